"""Finds the answer that a text gives for a position: a verdict, a number or two scores."""

import re
from bisect import bisect

from perfectplay.expectation import Expected
from perfectplay.reading.bulk import find_all
from perfectplay.reading.choices import Found
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.token import Kind, Token, shape
from perfectplay.reading.vocabulary import words, words_of

_WINS, _LOSES = "true|truthy|yes|first|alice|win", "false|falsy|no|second|bob|lose|loss"
_VERDICT = rf"\b(?:{_WINS}|{_LOSES})(?:[ ]player)?(?:[ ](?:wins|loses))?\b"
CLEAR_VERDICT = r"true|false|(?:first|alice|second|bob)(?:[ ]player)?[ ](?:wins|loses)"
_NUMBER = r"-?\d{1,30}+(?!\.\d)L?"
_LIST = rf"[\[({{][ ]?{_NUMBER}(?:,[ ]?{_NUMBER}){{0,999}}[ ]?[\])}}]"
_ANSWER = rf"(?:{_VERDICT}|{_NUMBER}|{_LIST})"
_FILL = r"""[ \t"'`]{0,40}+"""
_MESSAGE = r"""(?:,[ ]?(?:\w+=)?["'][^\n"']{0,80}["'](?=\)|\Z))?"""  # of an assertion
_END = rf"(?={_MESSAGE}{_FILL}[.;,|]?{_FILL}(?:[\n)\]}}]|\Z))"
# Each form holds its answer in one unnamed group.
_AFTER = re.compile(
    rf"""[\s"'`,;|]{{0,80}}+(?P<labelled>(?:expected|output|answer|want|first_player_wins)
            {_FILL}[:=]?{_FILL}({_ANSWER})(?![ ,]*-?\d|[ ]*:))
      | {_FILL}(?:===?|->|=>|→|is\b){_FILL}(?P<linked>({_ANSWER})(?![ ]*[-+*/\w]|,[ ]?-?\d))
      | \.(?P<matcher>[\w.]{{0,20}}(?:be|is|eq|equal|equalto)
            \(?({_ANSWER}|true|truthy|false|falsy)\(?\))
      | {_FILL}(?:[,;|]{{2,40}}+(?=[a-z])|[,;|:=]|\n(?=true|false))?{_FILL}
            (?:(?P<verdict>({_VERDICT}))|(?P<loose>({_NUMBER})(?:[ \t,;|]+{_VERDICT})?)){_END}""",
    re.VERBOSE | re.IGNORECASE,
)
_ONLY_CLOSERS = re.compile(r"""[ "')};]{0,99}$""", re.MULTILINE)
# A comment on a call may be any answer, and one on a bare position only a verdict.
_COMMENT = re.compile(
    rf"""[\]}}"']*(?P<call>\))?[ );,]*(?:\#|//)(?P<label>[ ]?(?:expected|output|returns?|->|=>):?)*
        [ ]?(?P<answer>(?(call){_ANSWER}|(?:{CLEAR_VERDICT})))[ ]*(?:\(.*)?\r?$""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# Not "result = 0", which only begins a variable.
_NAMED = re.compile(
    rf"(?i)\b(?:expected\w*|want|(?:output|answer|result)(?:s|(?!{_FILL}=))){_FILL}[:=]{_FILL}"
)
_NAMED_ANSWER = re.compile(rf"""(?i)\[(?P<items>(?:[\s"',]*+{_ANSWER})++)[\s"',]*+\]|{_ANSWER}""")
_CALLED = re.compile(r"\w\((?:new \w+\[\] ?)?$")
_TEST = re.compile(r"(?i)(?:assert|expect)[\w.]*(?= ?[!(]| \w)")
_EQUALITY = words(
    "assert expect expected that true is same eq equal equals strict deep list tuple array"
)
_NEGATED = re.compile(r"(?:\bnot |\bif\b.*|(?<!\w)! ?)[\w.:()]*\w\([^,]*$")
_ASSERTED = re.compile(
    rf"(?i)(?:assert|expect)_?(?:eq\w*!?\(({_ANSWER}),|(?:(false)|true)?!?[ (]+(not |!)?)"
)


def answer_in(text: str) -> Expected | None:
    """The answer that a short text is, if it is nothing else."""
    text = text.strip(" \t\n\"'`.").lower()
    text = re.sub("^player ?2", "second", re.sub("^player ?1", "first", text))
    if re.fullmatch(f"(?:not )?{_VERDICT}", text):
        return bool(re.match(f"{_WINS}|not (?:{_LOSES})", text)) != text.endswith(" loses")
    if not re.fullmatch(rf"(?i){_LIST}|{_NUMBER}(?:,? {_NUMBER})?", text) or text.count(",") > 1:
        return None
    first, *second = map(int, re.findall(r"-?\d+", text))
    return (first, second[0]) if second else first


def answer_after(source: Source, tokens: list[Token], end: int) -> list[Token]:
    """The answer that follows the last token, if any."""
    value = tokens[-1]
    if not (match := _AFTER.match(source.text, value.end, end)):
        return []
    form, text = str(match.lastgroup), [*filter(None, match.groups())][-1]
    if form == "matcher" and "not." in match[form]:
        text = f"not {text}"  # which is an answer only if it is a verdict
    gap = source.text[max(value.start, value.end - 40) : match.start(form)]
    if form == "labelled":  # a bullet before it begins another record
        fits = "-" not in source.original[value.end : match.start(form)]
    elif form == "loose" and value.kind is Kind.GROUP:
        # After one number in brackets, a space does not set an answer apart: "(1) 5".
        fits = bool(re.search(r"\d[ ,]+-?\d+[\])}]|\d[\])}]+[,\t]", gap)) and "=" not in gap
    elif form == "loose":
        # A colon or an equals sign does so after three bare numbers or more.
        fits = bool(re.search("[:=]", gap) and re.search("(?:n,?n|r),?n$", shape(tokens[-5:])))
    else:
        is_list = value.kind is Kind.GROUP or re.search("[nr],?n$", shape(tokens[-3:])) is not None
        fits = form != "linked" or text[0].isalpha() or is_list  # "5 -> 9" may be a row
    return [Token(Kind.ANSWER, *match.span(form), text, is_bare=form == "loose")] if fits else []


def take_answer(
    source: Source, found: Found, tokens: list[Token], name: str, is_regular: bool
) -> None:
    """Give a position the answer after it, or that of its assertion, or of a comment on its call.

    A bare number is surely an answer only in an assertion, or if every position has one.
    """
    text, (start, end) = source.text, _place_of_use(source, found, tokens, name)
    line = max(text.rfind("\n", max(0, start - 200), start), start - 200, 0)
    lead, asserted = text[line:start], _ASSERTED.search(text, line, start)
    is_argument = _CALLED.search(lead) is not None
    if is_argument and (length := re.compile(rf", ?{found.position.size}\b").match(text, end)):
        source.harmless.append(length.span())
        end = length.end()
    tokens = [tokens[0], *(token for token in tokens[1:] if token.end > end)]
    if following := re.match(".(?:[^/]*?|[b/]*)=", shape(tokens)):  # on its line, or past brackets
        before, answer = tokens[following.end() - 2 : following.end()]
        is_tested = text[before.end - 1] == ")" and _TEST.search(lead) is not None
        is_sure = not answer.is_bare or is_tested or (is_regular and not is_argument)
        said, span, whole = answer.text, answer.span, (before.end, answer.end)
    elif asserted and asserted[1]:
        said, span, whole, is_sure = asserted[1], asserted.span(1), asserted.span(1), True
    elif asserted and "(" in lead and _ONLY_CLOSERS.match(text, end):
        found.expected = bool(asserted[2]) == bool(asserted[3])
        return
    elif comment := _COMMENT.match(source.original, end):
        said, span, whole = comment["answer"], comment.span("answer"), comment.span()
        is_sure = bool(comment["label"]) or said[0].isalpha() or "print" in lead
    else:
        return
    found.expected = answer_in(said) if _says_equal(lead) else None
    source.harmless.append(whole)
    if found.expected is None:
        source.report(span, "Skipped the answer {}.")
    elif not is_sure:
        source.report(span, "Took {} as the expected answer.")


def take_named_answers(source: Source, span: Span, found: list[Found]) -> None:
    """Answers may also stand in a list of their own, or each in a field near its position."""
    names = find_all(source, _NAMED, span, ("expected", "output", "answer", "want", "result"))
    values = [each for name in names if (each := _NAMED_ANSWER.match(source.text, name.end()))]
    values = [each for each in values if each.span() not in {found[0].span, found[-1].span}]
    starts = [each.span[0] for each in found]
    places = [bisect(starts, each.start()) for each in values]
    if places in (list(range(len(found))), list(range(1, len(found) + 1))):
        answers = [each[0] for each in values]
    elif len(values) == 1 and values[0]["items"]:
        answers = re.findall(f"(?i){_ANSWER}", values[0]["items"])
    else:
        return
    source.harmless += [each.span() for each in values]
    expected = list(map(answer_in, answers))
    if len(expected) != len(found) or None in expected:
        source.report(values[0].span(), "Skipped the answers {}, which do not fit the positions.")
        expected = [None] * len(found)
    for position, answer in zip(found, expected, strict=True):
        position.expected = answer


def _place_of_use(source: Source, found: Found, tokens: list[Token], name: str) -> Span:
    """A list that is given a name is tested or printed where that name is passed to a function."""
    test = name and re.compile(rf"(?i)(?:assert|expect|print|log).*\(({re.escape(name)})\)")
    answers = [token.start for token in tokens if token.kind is Kind.ANSWER]
    if test and (use := test.search(source.text, found.span[1], min([*answers, tokens[-1].end]))):
        source.harmless.append(use.span())
        return use.span(1)
    return found.span


def _says_equal(lead: str) -> bool:
    """Whether the code before a list, if any, says that its answer is the one that follows."""
    tests_equality = all(words_of(test) <= _EQUALITY for test in _TEST.findall(lead))
    return tests_equality and not _NEGATED.search(lead)
