"""Cuts a table into rows, and takes the numbers of its plain rows all at once."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, compress, count, islice, repeat
from operator import not_
from typing import NamedTuple

from perfectplay.reading.bulk.blocks import BLOCK, blocks
from perfectplay.reading.bulk.runs import PLAIN_NUMBER, sound_numbers
from perfectplay.reading.limits import MAX_DIGITS
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

SAMPLE_ROWS = 40
WIDE_GAP = "  "  # as a delimiter, two spaces or more, so that a cell may hold single ones
_QUOTED_CELL = regex(r'(?<![^\n,;\t])"[^"]{0,999}+"(?= {0,9}(?:[\n,;\t]|\Z))')
_SPACED_CELL = regex(r"\[[^][\n]*\](?!\S)|\S+")
_WIDE_GAPS = regex(" {2,}")
_RULED_LINE = regex(r"(?=.*[-=─-╿]{2})[-=+|:─-╿ ]+")
_TOTALS = "otal", "OTAL", "Sum", "sum", "SUM", "Mean", "mean", "verage", "dtype", "row)", "rows)"
_ENDING = "s?(?![a-z])"
MAY_BE_TOTAL = regex(f"(?:{'|'.join(map(re.escape, _TOTALS))}){_ENDING}")
_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_POWER_SIGNS = b"e", b"E", b"*", b"^"
_LARGE_EXPONENT = rb"\+?0?(?:1[89]|[2-9][0-9]|[1-9][0-9]{2})"
_AROUND_A_NUMBER = str.maketrans("", "", '$€£"_ ')

# Given the lines of a block, it takes what it can, and yields the index of each that it leaves.
Taker = Callable[[list[str]], Iterable[int]]


class Row(NamedTuple):
    """A line of a table, cut into cells."""

    cells: list[str]
    line: str
    span: Span
    places: Sequence[Span] = ()  # of a record's cells

    def cell(self, column: int) -> str:
        return self.cells[column].strip(" \t`") if column < len(self.cells) else ""

    def lacks(self, column: int) -> bool:
        """Whether it is a record without that field, rather than with an empty one."""
        return bool(self.places) and self.places[column] == self.span

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip(" \t`"))]

    @property
    def has_wide_gap(self) -> bool:
        return WIDE_GAP in self.line.strip()

    @property
    def indent(self) -> int:
        return len(self.line) - len(self.line.lstrip(" "))


def first_rows(source: Source, span: Span, delimiter: str) -> list[Row]:
    """The rows from which a table is recognized."""
    rows = list(islice(rows_of(source, span, delimiter), SAMPLE_ROWS))
    source.count_symbols(span[0], len(rows))
    return rows


def rows_of(source: Source, span: Span, delimiter: str, take: Taker | None = None) -> Iterator[Row]:
    """The rows that are neither blank nor a ruled line. A space stands for any white space."""
    for start, block in blocks(source, span):
        if len(block) == BLOCK and "\n" not in block[1:]:
            yield Row([], "", (start, start + BLOCK))  # too long a line has no cells
            return
        lines = block.split("\n")
        if '"' in block and any(quotes % 2 for quotes in {*map(str.count, lines, repeat('"'))}):
            lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), block).split("\n")
        edges = list(accumulate(map(len, lines), initial=start))  # but for the line breaks
        for at in take(lines) if take else range(len(lines)):
            if not _is_blank(line := lines[at]):
                yield Row(cells_in(line, delimiter), line, (edges[at] + at, edges[at + 1] + at))
        source.pause(start + len(block))


def lines_with_large_numbers(source: Source, span: Span) -> Iterator[Span]:
    """The first of each block that may be past the limit on digits, by its length or its power."""
    for start, block in blocks(source, span):
        plain = block.encode("ascii", "replace")  # of the same length
        at = plain.translate(_AS_ZEROS).find(b"0" * (MAX_DIGITS + 1))
        signs = filter(plain.__contains__, _POWER_SIGNS)
        powers = (re.search(re.escape(sign) + _LARGE_EXPONENT, plain) for sign in signs)
        at = next((power.start() for power in powers if power), at)
        if at >= 0:
            yield start + block.rfind("\n", 0, at) + 1, start + f"{block}\n".find("\n", at)


def _is_blank(line: str) -> bool:
    if not (content := line.strip(' \t,;|"')).strip():
        return True
    return not content[-1].isalnum() and _RULED_LINE.fullmatch(content) is not None


def cells_in(line: str, delimiter: str) -> list[str]:
    if delimiter == WIDE_GAP:
        return _WIDE_GAPS.split(line.strip())
    if delimiter == " ":
        return _SPACED_CELL.findall(line)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace='"' in line))


def _plain_row(delimiter: str, width: int, column: int) -> re.Pattern[str]:
    """It matches each line, and holds the column's number unless the row needs a closer look."""
    after, pad = f"{{{width - column - 1}}}", ""
    if delimiter == WIDE_GAP:
        cell, gap, number = r"\S++(?: \S++)*+", "  ++", _amount(", ")
    elif delimiter == " ":
        cell, gap, number = f"(?>{_SPACED_CELL.pattern})", " ++", _amount(",")
    else:  # where a row may leave out its last cells, or have more empty ones
        gap = re.escape(delimiter)
        cell = rf'[^"{gap}\n]*+(?![^{gap}\n])| *+"[^"\n]*+"'
        marks = " " if delimiter == ";" else ", "  # beside semicolons, a comma is for decimals
        bare = _amount(marks.replace(delimiter, ""), has_cents=delimiter != ",")
        number = f' *+(?:{bare} *+|"{_amount(marks)}")'
        after, pad = f"{{{int(not column)},{width - column - 1}}}", f"{gap}*+" * (delimiter != "|")
    indent = " *+" * (delimiter in (" ", WIDE_GAP))
    row = f"(?:(?:{cell}){gap}){{{column}}}({number})(?:{gap}(?:{cell})){after}{pad}"
    return re.compile(rf"\n(?:{indent}{row}{indent}(?![^\n])|.*+)")


def _amount(marks: str, *, has_cents: bool = True) -> str:
    """The common spellings of a number. One of the `marks` may group its digits."""
    grouped = rf"(?:_[0-9]{{3}}){{1,5}}+|(?:[{marks}][0-9]{{3}}){{1,5}}+(?:\.00?)?"
    forms = [PLAIN_NUMBER, f"-?[1-9][0-9]{{0,2}}+(?:{grouped})", *["-?[0-9]{1,18}+,00"] * has_cents]
    return rf"[$€£]?(?:\+(?!-))?(?:{'|'.join(forms)})"


def take_plain_rows(
    numbers: list[int], delimiter: str, width: int, column: int, lines: list[str]
) -> Iterator[int]:
    """A `Taker` that adds to `numbers`, in turn with the rows that it leaves.

    It also leaves the last of each stretch of plain rows, so that the caller sees where one ends.
    """
    cells = _plain_row(delimiter, width, column).findall(text := "\n".join(["", *lines]))
    for word in filter(text.__contains__, _TOTALS):  # one word is found far sooner than any of them
        at, offset = -1, 0
        for total in re.finditer(re.escape(word) + _ENDING, text):
            at, offset = at + text.count("\n", offset, total.start()), total.start()
            cells[at] = ""
    blank, done = {"", *filter(_is_blank, lines[:9])}, 0
    others = (at for at in compress(count(), map(not_, cells)) if lines[at] not in blank)
    for other in *others, len(lines):
        last = next(filter(cells.__getitem__, range(other - 1, done, -1)), done)
        values = _values_of(cells[done:last]) if last > done else []
        numbers += values
        yield from range(last if values else done, min(other + 1, len(lines)))
        done = other + 1


def _values_of(cells: list[str]) -> list[int]:
    plain = "\n".join([*cells, ""]).translate(_AROUND_A_NUMBER)
    return sound_numbers(plain.replace(",00\n", "\n").replace(",", ""))
