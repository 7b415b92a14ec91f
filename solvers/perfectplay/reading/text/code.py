"""Strips a program down to its positions and its tests, each laid out as plain text would be."""

import re

from perfectplay.reading.bulk import BLOCK, find_all
from perfectplay.reading.source import Source, blanked

# A function with parameters, in any language whose bodies are indented.
_FUNCTION = re.compile(
    r"""^(?P<indent>[ \t]*+)
        (?: def[ ]\w++\((?!(?:self)?\)).*
          | (?!(?:if|else|for|foreach|while|switch|match|try|new)\b)\w[^\s().]*+[ ][^().{\n]++
            (?:\([^()\n]++\)[^(){\n]*+|(?<=\w[ ]=>[ ])) (?:\n(?P=indent))?(?P<brace>\{)[ ]*+$ )
        (?:\n(?:[ \t]*+\n)*+(?P=indent)[ \t].*)++ (?(brace)\s*+\})""",
    re.VERBOSE | re.MULTILINE,
)
_CHECKS = re.compile(r"(?i:assert|expect|\btest|\bmain\b|output:)|Test|(?:print|log)\w{0,9}\(.*\(")
# Numbers that are not only zeros, a list as an argument, or pieces in quotes.
_LIST = re.compile(r"""[\[{(]\s*+(?![0, ]++[\])}])-?\d++,\s*+-?\d|\(\[\d|["']\d?[A-Z]++["' ]""")
# The path of a module, and the title of a test before its function.
_NAME_IN_QUOTES = re.compile(
    r"""\b(?:(?P<alone>require\(|fun[ ])|(?:describe|it|test|Run)\()
        (?P<name>(["'`])(?:(?!\3).){0,200}+\3 (?(alone)|,[ ]?(?:async[ ])?(?:\(\)|(?=func))))""",
    re.VERBOSE,
)
# Lines of numbers in a string, as a test gives them to a judge's program.
_NUMBERS_IN_QUOTES = re.compile(
    r'(?<=[=:])(?P<quote> {0,2}"{1,3}+)(?P<lines>[-\d ]++(?:\\[rn]|\n)(?:[-\d\s]|\\[rn])*+)(?=")'
)
# A formatter breaks a statement after a comma or an opening bracket, or before a sign.
_WRAPPED_ASSERTION = re.compile(
    r"""(?:assert[\w.]{0,40}+(?=[!( ])|expect\w{0,40}+(?=\())
        (?:(?:.*?[(\[,][ ]*+\n|.*+\n(?=[ \t]*+(?:[)\]]|[=!]=|\.\w)))
            (?!.*(?:assert|expect\w{0,40}+\()))*+.*+""",
    re.VERBOSE | re.IGNORECASE,
)
_BREAK_IN_NO_LIST = re.compile(r"\n(?:(?<!\d,\n)(?<!\d, \n)|(?![ \t]*+-?\d))")


def blank_scaffolding(source: Source) -> None:
    """Blank the names of tests, and each solution: a function with no test and no list."""
    text = source.text
    if len(text) >= BLOCK or not _CHECKS.search(source.original):
        return
    functions = _FUNCTION.finditer(text)
    solutions = [
        it.span() for it in functions if not (_CHECKS.search(it[0]) or _LIST.search(it[0]))
    ]
    names = [it.span("name") for it in _NAME_IN_QUOTES.finditer(text)]
    source.text, source.has_solution = blanked(text, solutions + names), bool(solutions)


def unquote_lines(source: Source) -> None:
    """Give each line of numbers in a string a line of its own, where a count is known as one."""
    if len(source.text) < BLOCK:
        source.text = _NUMBERS_IN_QUOTES.sub(_as_lines, source.text)


def _as_lines(string: re.Match[str]) -> str:
    lines = string["lines"].replace("\\r", "  ").replace("\\n", " \n")
    return ("\n" if "\n" in lines.strip() else " ").rjust(len(string["quote"])) + lines


def join_assertions(source: Source) -> None:
    """Put each assertion on one line, where its answer is looked for."""
    text = source.text
    tests = find_all(source, _WRAPPED_ASSERTION, (0, len(text)), ("assert", "expect"))
    breaks = (at.span() for test in tests for at in _BREAK_IN_NO_LIST.finditer(text, *test.span()))
    source.text = blanked(text, breaks)
