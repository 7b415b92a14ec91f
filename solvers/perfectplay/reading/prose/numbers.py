"""Reads a flat list of numbers, and watches for commas that may not separate them."""

import re
from itertools import pairwise

from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading.bulk.runs import numbers_in
from perfectplay.reading.choices import Option, position_of, question
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.neighbors import stray
from perfectplay.reading.source import Source, missing_value
from perfectplay.reading.tokens.numerals import FULL_GROUPS, MAY_BE_SEVERAL
from perfectplay.reading.tokens.token import NUMBERS, Kind, Token, shape, span_of

_FIRST_GROUP = regex(r"[-+]?[1-9][0-9]{0,2}(?:[, ][0-9]{3}){0,7}")
_LATER_GROUP = regex(r"[0-9]{3}(?:\.0+)?")
_PADDED = regex(r"0[0-9]{2}|[0-9, ]{25}")  # not a number with its digits grouped


def check_list(source: Source, tokens: list[Token]) -> None:
    """Refuse all but numbers and their separators.

    Separators at either end of a line are a spreadsheet's empty columns, and do no harm.
    """
    kinds = shape(tokens)
    if other := re.search("[^nr,/]", kinds):
        raise stray(source, tokens[other.start()])
    for gap in re.finditer("(?<=[nr]),*+(?=[nr])", kinds):
        left, right = tokens[gap.start() - 1], tokens[gap.end()]
        if (len(gap[0]) or source.text.count("\t", left.end, right.start)) > 1:
            raise missing_value((left.end, right.start))
        if left.end == right.start and right.text[:1].isdigit():
            raise stray(source, Token(Kind.WORD, left.start, right.end))


def check_thousands(source: Source, tokens: list[Token]) -> None:
    """Ask where commas or spaces may group digits, as in "1,000" and "1 500; 2 500"."""
    numbers = [token for token in tokens if token.kind in NUMBERS]
    gaps = [_gap(source, left, right) for left, right in pairwise(numbers)]
    kinds = set(gaps)
    for mark in sorted(kinds & {",", " "}, reverse=True):
        joined = _join_groups(numbers, gaps, mark)
        joins = len(numbers) - len(joined)
        if not joins or any(_PADDED.match(token.text) for token in joined):
            continue
        # Without leading zeros, only a second kind of separator gives grouping away.
        contrast = kinds - {mark, "", ",\n"} - ({"\n"} if mark == " " else set())
        zeros = any(f"{mark}0" in token.text for token in joined)
        if zeros or (contrast and joins == gaps.count(mark)):
            raise _groups_question(source, joined, numbers)
    for token in filter(lambda token: FULL_GROUPS.fullmatch(token.text), numbers):
        source.report(token.span, MAY_BE_SEVERAL)
    if {",", ";"} <= kinds:
        raise InputError("Commas among semicolons may be decimals. Use one kind.", span_of(numbers))
    if len(numbers) == 1 and re.search("[, ][1-9]", numbers[0].text):  # "100,200" in quotes
        parts = re.split("[, ]", numbers[0].text)
        apart = [Token(Kind.NUMBER, *numbers[0].span, part) for part in parts]
        raise _groups_question(source, numbers, apart)


def all_of(source: Source, tokens: list[Token]) -> AnyPosition:
    """The position of all the numbers among the tokens."""
    return position_of(source, numbers_in(source, tokens), span_of(tokens))


def _gap(source: Source, left: Token, right: Token) -> str:
    """The kind of separator between two numbers. A run holds the one before it."""
    gap = source.text[left.end : min(right.start, left.end + 99)]
    if "\n" in gap:
        return ",\n" if "," in gap and ";" not in gap else "\n"
    return ";" if ";" in gap else gap if gap.strip(" ") or len(gap) < 2 else ""


def _join_groups(numbers: list[Token], gaps: list[str], mark: str) -> list[Token]:
    joined, is_open = numbers[:1], numbers[0].text.lstrip("+-").isdecimal()
    for gap, token in zip(gaps, numbers[1:], strict=True):
        last = joined[-1]
        fits = is_open and gap == mark and _LATER_GROUP.fullmatch(token.text)
        if fits and _FIRST_GROUP.fullmatch(last.text):
            joined[-1] = Token(Kind.NUMBER, last.start, token.end, last.text + mark + token.text)
        else:
            joined.append(token)
            is_open = token.text.lstrip("+-").isdecimal()
    return joined


def _groups_question(source: Source, joined: list[Token], apart: list[Token]) -> InputError:
    first = next(token for token in joined if re.search("[, ]", token.text))
    grouped = Option("Thousands", lambda: all_of(source, joined))
    separate = Option("Apart", lambda: all_of(source, apart))
    message = f"{{}} may be thousands or several {source.noun}s. Write each number in digits only."
    return question(source, first.span, message, grouped, separate)
