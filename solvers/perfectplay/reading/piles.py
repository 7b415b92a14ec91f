"""Reads a flat list of numbers, and watches for commas that may not separate piles."""

import re
from contextlib import suppress
from itertools import pairwise

from perfectplay.errors import InputError
from perfectplay.reading.choices import Found, Option, offer, position_of_numbers
from perfectplay.reading.edges import stray
from perfectplay.reading.numerals import whole_number
from perfectplay.reading.scanner import words_in_run
from perfectplay.reading.source import Source
from perfectplay.reading.tokens import NUMBERS, Kind, Token, span_of
from perfectplay.stones.rules import check_count

_WORD_IN_RUN = re.compile(r"""[^\s,;|"']+""")
_FIRST_GROUP = re.compile(r"[-+]?[1-9][0-9]{0,2}")
_PADDED = re.compile(r"0[0-9]{2}|[0-9, ]{25}")  # not a number with its digits grouped
_LATER_GROUP = re.compile(r"[0-9]{3}(?:\.0+)?")


def size_of(tokens: list[Token]) -> int:
    return sum(token.size for token in tokens if token.kind in NUMBERS)


def check_piles(count: int, tokens: list[Token]) -> None:
    try:
        check_count(count)
    except InputError as error:
        error.span = span_of(tokens)
        raise


def numbers_in(source: Source, tokens: list[Token]) -> list[int]:
    """The values of the numbers among the tokens."""
    check_piles(size_of(tokens), tokens)
    numbers: list[int] = []
    for token in source.watched(tokens):
        if token.kind is Kind.NUMBER:
            numbers += [whole_number(token.text, token.span)] * token.size
        elif token.kind in NUMBERS:
            numbers += _numbers_in_run(source, token)
            source.pause()
    return numbers


def read_numbers(source: Source, tokens: list[Token]) -> list[int]:
    """The values of a list that must hold nothing but numbers and their separators."""
    check_separators(source, tokens)
    check_thousands(source, tokens)
    return numbers_in(source, tokens)


def read_piles(source: Source, tokens: list[Token]) -> Found:
    return position_of_numbers(source, read_numbers(source, tokens), span_of(tokens))


def check_separators(source: Source, tokens: list[Token]) -> None:
    """Separators at either end of a line are a spreadsheet's empty columns, and do no harm."""
    previous: Token | None = None
    separators: list[Token] = []
    for token in source.watched(tokens):
        if token.kind is Kind.SEPARATOR:
            separators.append(token)
        elif token.kind is Kind.NEWLINE:
            previous = None
        elif token.kind not in NUMBERS:
            raise stray(source, token, of_tiles=False)
        else:
            if previous is not None:
                _check_gap(source, previous, separators, token)
            previous, separators = token, []


def missing_value(start: int, end: int) -> InputError:
    return InputError("A value is missing here. Add it, or remove the empty place.", (start, end))


def _check_gap(source: Source, left: Token, separators: list[Token], right: Token) -> None:
    tabs = 0 if separators else source.text.count("\t", left.end, right.start)
    if len(separators) > 1 or tabs > 1:
        raise missing_value(left.end, right.start)
    if left.end == right.start and right.kind is Kind.NUMBER and right.text[0].isdigit():
        raise stray(source, Token(Kind.WORD, left.start, right.end), of_tiles=False)


def check_thousands(source: Source, tokens: list[Token]) -> None:
    """Ask where commas or spaces may group digits, as in "1,000" and "1 500; 2 500"."""
    numbers = [token for token in tokens if token.kind in NUMBERS]
    gaps = [_gap(source, left, right) for left, right in pairwise(source.watched(numbers))]
    kinds = set(gaps)
    for mark, name in (",", "commas"), (" ", "spaces"):
        if mark not in kinds:
            continue
        source.pause()
        joined = _join_groups(numbers, gaps, mark)
        joins = len(numbers) - len(joined)
        # Without leading zeros, only a second kind of separator gives grouping away.
        contrast = kinds - {mark, "", ",\n"} - ({"\n"} if mark == " " else set())
        zeros = any(f"{mark}0" in token.text for token in joined)
        if any(_PADDED.match(token.text) for token in joined):
            continue
        if joins and (zeros or (contrast and joins == gaps.count(mark))):
            raise _ask_about_groups(source, name, joined, numbers)
    if {",", ";"} <= kinds:
        raise InputError(
            "Commas among semicolons may be decimal marks. Use whole numbers and one separator.",
            span_of(numbers),
        )
    if len(numbers) == 1 and re.search("[, ][1-9]", numbers[0].text):  # "100,200" in quotes
        start, end = numbers[0].span
        parts = re.finditer("[^, ]+", numbers[0].text)
        apart = [Token(Kind.NUMBER, start, end, part[0]) for part in parts]
        raise _ask_about_groups(source, "marks", numbers, apart)


def _gap(source: Source, left: Token, right: Token) -> str:
    """The kind of separator between two numbers. A run holds the one before it."""
    gap = source.text[left.end : min(right.start, left.end + 99)]
    if ";" in gap:
        return "\n" if "\n" in gap else ";"
    if "\n" in gap:
        return ",\n" if "," in gap else "\n"
    return gap if gap.strip(" ") or len(gap) < 2 else ""


def _join_groups(numbers: list[Token], gaps: list[str], mark: str) -> list[Token]:
    joined, is_open = [numbers[0]], _FIRST_GROUP.fullmatch(numbers[0].text) is not None
    for gap, token in zip(gaps, numbers[1:], strict=True):
        last = joined[-1]
        if is_open and gap == mark and _LATER_GROUP.fullmatch(token.text) and len(last.text) < 30:
            joined[-1] = Token(Kind.NUMBER, last.start, token.end, last.text + mark + token.text)
        else:
            joined.append(token)
            is_open = _FIRST_GROUP.fullmatch(token.text) is not None
    return joined


def _ask_about_groups(
    source: Source, marks: str, joined: list[Token], apart: list[Token]
) -> InputError:
    def option(label: str, numbers: list[Token], remedy: str) -> Option:
        return Option(
            label,
            lambda: position_of_numbers(source, numbers_in(source, numbers), span_of(numbers)),
            remedy,
        )

    first = next(token for token in joined if "," in token.text or " " in token.text)
    return offer(
        f"The {marks} in {source.quote(first.span)} may separate thousands or piles. "
        "Write each number without them.",
        first.span,
        [
            option("Thousands: {contents}", joined, f"remove the {marks} inside numbers"),
            option("{size}: {contents}", apart, "use one separator and no leading zeros"),
        ],
    )


def _numbers_in_run(source: Source, run: Token) -> list[int]:
    words = words_in_run(source, run)
    # From the quickest way to the one that reads every numeral and can point at a bad one.
    with suppress(ValueError):
        return list(map(int, words))
    with suppress(ValueError):
        return [int(word.removesuffix("L").removesuffix(".0")) for word in words]
    matches = _WORD_IN_RUN.finditer(source.text, run.start, run.end)
    return [whole_number(match[0], match.span()) for match in matches]
