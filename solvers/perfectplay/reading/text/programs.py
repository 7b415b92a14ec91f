"""Finds the parts of a program that hold no position: its solutions, and its tests' frames."""

import re
from collections.abc import Iterator

from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span, blanked
from perfectplay.reading.text.functions import functions_in
from perfectplay.reading.text.strings import descriptions_in

_CHECKS = regex(
    r"(?i:assert|expect|\btest|\b_*+main_*\b|output:)|Test|>>>|(?:print|log)\w{0,9}\(.*\("
)
# Numbers that are not only zeros, a list as an argument, a bare row, or values in quotes.
_LIST = regex(
    r"""[\[{(]\s*+(?![0, ]++[\])}])-?\d++,\s*+-?\d|\d \d|["']\d?[A-Z]++["' ]"""
    r"""|"\(\d++, ?[A-Z]\)|\((?:\[\d|range\([\d, ]++\))|(?<![\w\]"'])[\[{]\s*+["']|[(=] ?["']-?\d"""
    r"|(?:=|return) [1-9]\d*+[\s,;|]++\d++(?:,|[\s,;|]++\d)|(?:\[|return )[A-Z]++, ?[A-Z]"
)
_LONG_LIST = regex(r"""(?<!\d)(?!0, ?0)\d++(?:[, ]++-?\d++){2}|["'][A-Z\d ]{2,}+["']""")
_REST_OF_LIST = regex(rf"(?:-?\d{{1,20}}+)?(?:{_LIST.pattern}).*")
# These are more often a solution's own table than a position: [1] * n.
_OTHER_LIST = regex(
    r"(?:(?<![\w\])])\[\s*+(?!-1\b)[-+]?[1-9]|\{\s*+[1-9][\w.]*+,|(?<== )range\(\d++\)).*"
)
_ABOVE_ONE = regex(r"[2-9]|\d\d")
READS_INPUT = regex(
    r"\binput\(|\bcin ?>>|[sS]can(?:f|ln)?\(|\.stdin|stdin[.(]|System\.in\b|[rR]ead[lL](?:ine|n)\("
)
# Lines that each end, begin or are indented as code is.
_CODE = regex(
    r"""(?:^(?: .*[;{}] | [ \t]++[a-z].* | [a-z][\w.\[\], -]*+(?:[-+*^]?=|(?<![ ])\().*
              | (?:import|from|package|va[rl]|def|class|for|while|if|else)\b.* )
        [ ]*+(?:\n(?:[ \t]*+\n)*+|\Z))++""",
    re.VERBOSE | re.MULTILINE,
)
# Two values that end no sum, or what is assigned, unless it is a table of 0 or of -1.
_MAY_LIST = regex(
    r"(?<![\w+-])(?<![-+] )[1-9][\w.*]{0,30}+, ?-?\d|[=!] ?(?:[\[{]|range\()(?!-1\b)-?[1-9]"
)
_GIVEN_A_NUMBER = regex(r"\b(\w++) ?= ?-?[1-9]")
_NAME = regex(r"\b(?:[A-Z]++|[a-zA-Z]{3,}+)\b")  # unlike the variables r and br
_OPENER = r"(?:(?<![\w\])])\[|\{)"  # of no index
LIST_START = regex(rf"{_OPENER}\s*+-?\d")
_FILLED_LIST = regex(rf"{_OPENER}(?!(?:[0, ]++|-1)[\]}}])\s*+-?\d")  # unlike a new table
_DOCSTRING = regex(r'(?s)""".*?"""')
_FRAME = regex(
    r"""\b(?:require\(|fun[ ])(?P<name>"[^"\n]*+"|'[^'\n]*+'|`[^`\n]*+`)  # of a module or a test
      | \b(?:describe|it|test|Run)\(
        (?P<title>(["'`])(?:(?!\3).){0,200}+\3,[ ]?(?:async[ ])?(?:\(\)|(?=func)))
      | ^[ \t]*+(?P<loop>for(?:[ ]?\(|[ ][\w, ]{1,40}[ ](?:in|:=)[ ])  # over nothing that is listed
        (?!\d++,)(?:range\(|(?![\[{(][ ]?-?\d|\B[\[(](?:list\()?range\(|["']|[:{][ ]*+$).)*+)
        [:{][ ]*+$
      | (?:parametrize\(\s*+["']\w+["'][ ]?,|\.each\(|ValueSource\(\w+[ ]?=)  # one for each test
        \s*+(?P<numbers>[\[{][-\d,\s]++[\]}]|range\([-\d, ]++\))
      | \b(?P<table>\w++(?:\[(?!1\])\w++\])++[ ]?=[ ]?\{++0\}++  # that begins empty
          | (?:dp|memo)[ ]=[ ](?:vec!)?\[(?:0|-1)\w*+(?:\][ ]?\*[ ]?\d++|;[ ]\d++\]))
      | \b(?P<ids>ids[ ]?=[ ]?\[\s*+["'][^][]*+\])
      | ^(?P<banner>Python[ ]\d\.\d.*(?:\nType[ ].*)?)  # above its prompt
      | \b(?P<exit>return[ ]0;)""",
    re.VERBOSE | re.MULTILINE,
)
_GENERATES = r"\b[rR]and(?:om|int|range)?[.(]|\S[ ]for[ ]\w++[ ]in[ ]range\(|\][ ]?\*[ ]?[a-z]"
_EXPECTS_AN_ERROR = r"(?:[rR]aises|(?<!Not)(?<!not\.to)[tT]hrow)\w{0,9}+[(<]"
# A line that does either, with any block that it opens.
_NO_CASE = regex(
    rf"(?m)^([ \t]*+)(?=.{{0,200}}?(?:{_GENERATES}|{_EXPECTS_AN_ERROR}))"
    r"((?=.*: *+$).*+(?:\n\1[ \t].*+)++|.*+)"
)


def asides_in(source: Source, text: str) -> list[Span]:
    has_tests, has_list = _CHECKS.search(source.original), _FILLED_LIST.search(text)
    frames = _FRAME.finditer(text) if has_tests or (has_list and "range(" in text) else ()
    spans = [frame.span(str(frame.lastgroup)) for frame in frames]
    if has_tests or ("return" in text and (not has_list or _LONG_LIST.search(text))):
        solutions = list(_solutions(source))
        spans += solutions
        for span in solutions if has_list and not has_tests else ():
            source.report_skip(span)  # nothing shows that the function is only there to be called
    spans += _judges_solutions(source)
    spans += _other_tests(source, blanked(text, spans)) if has_tests else []
    return [*spans, *descriptions_in(source, blanked(text, spans))]


def _solutions(source: Source) -> Iterator[Span]:
    """Each function with no test and no list, or what follows the examples in its docstring.

    Beside a long list, a short one with no number above 1, such as [0, -1], is only reported.
    """
    text, done = source.text, 0
    has_long_list = _LONG_LIST.search(text)
    for start, end in functions_in(text):
        if start < done:  # inside a solution
            continue
        doc = _DOCSTRING.search(text, start, end)
        first = doc.end() if doc and _LIST.search(doc[0]) else start
        if _CHECKS.search(text, first, end):
            continue
        lists = [it.span() for it in _REST_OF_LIST.finditer(text, first, end)]
        is_real = (_LONG_LIST.search(text, *it) or _ABOVE_ONE.search(text, *it) for it in lists)
        if lists and (not has_long_list or any(is_real)):
            continue
        for span in lists or (it.span() for it in _OTHER_LIST.finditer(text, first, end)):
            source.report_skip(span)
        yield first, (done := end)


def _other_tests(source: Source, text: str) -> list[Span]:
    """Beside a long list, input that is generated, or bad on purpose, is only reported."""
    whole = (it for it in _NO_CASE.finditer(text) if _is_balanced(it[2]))
    spans = [(it.start(2), it.start(2) + len(it[2].rstrip())) for it in whole]
    if not spans or not _LONG_LIST.search(blanked(text, spans)):
        return []
    for span in spans:
        source.report_skip(span)
    return spans


def _is_balanced(code: str) -> bool:
    return all(code.count(opener) == code.count(closer) for opener, closer in ("()", "[]", "{}"))


def _judges_solutions(source: Source) -> Iterator[Span]:
    """Code that reads its position from its input, and whose own numbers list nothing."""
    for block in _CODE.finditer(source.text) if READS_INPUT.search(source.text) else ():
        code = block[0]
        if READS_INPUT.search(code) and re.search(r"\b\d", code) and not _may_list(source, code):
            yield block.start(), block.start() + len(code.rstrip())


def _may_list(source: Source, code: str) -> bool:
    return (
        any(pattern.search(code) for pattern in (_LIST, _MAY_LIST))
        or any(map(source.pieces.letters_of, _NAME.findall(code)))
        or not source.plain_game.names.isdisjoint(_GIVEN_A_NUMBER.findall(code))
    )
