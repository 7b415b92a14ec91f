"""Recognizes a table from its first rows: the delimiter, the header, and which way it runs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from perfectplay.reading.grid import (
    DELIMITERS,
    LOOSE_DELIMITERS,
    SPACES,
    LongLineError,
    Row,
    rows_of,
)
from perfectplay.reading.headers import find_header, is_header, is_name, is_total, is_value
from perfectplay.reading.numerals import GROUPED, is_number
from perfectplay.reading.source import Source, Span

_SAMPLE_ROWS = 40
_MAX_COLUMNS = 200
_MAX_TURNED_ROWS = 4
# The start of a list in brackets, which makes a text code rather than a table.
_LIST = re.compile(r"""[\[{]\s{0,99}[-\d"'(\[{]|\((?:-?\d+|["']\w+["']|[A-Z]), ?[-\w"']""")
# A field of a record in YAML.
_RECORD = re.compile(r"""(?im)\b(?:colou?r|top): ["']?[a-z]+["']? *$""")
_THREE_NUMBERS = re.compile(r"\d[ ,;]{1,9}-?\d{1,20}[ ,;]{1,9}-?\d")


@dataclass(frozen=True)
class Table:
    """A table by columns. One that was written by rows has been turned."""

    names: list[str]  # one for each column, and empty where there is no header
    sample: list[Row]
    rows: Callable[[], Iterator[Row]]
    title: Span | None
    delimiter: str
    is_turned: bool = False

    @property
    def columns(self) -> range:
        return range(len(self.names))

    @property
    def direction(self) -> str:
        """What the user calls one of our columns."""
        return "row" if self.is_turned else "column"

    @property
    def is_loose(self) -> bool:
        return self.delimiter in LOOSE_DELIMITERS and not self.is_turned

    def cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.sample]

    def share(self, column: int, test: Callable[[str], object]) -> float:
        """The share of the sampled cells of a column that pass a test."""
        return sum(bool(test(cell)) for cell in self.cells(column)) / len(self.sample)


def possible_tables(source: Source, span: Span) -> Iterator[Table]:
    """The text as a table under each delimiter that makes it one, the likeliest first."""
    start, end = span
    head = source.text[start : min(end, start + 4096)]
    if _LIST.search(head) or _RECORD.search(head):
        return
    for delimiter in filter(head.__contains__, DELIMITERS):
        try:
            rows = list(islice(rows_of(source, span, delimiter), _SAMPLE_ROWS))
        except LongLineError:
            return
        if len(rows) < 2:
            return
        if table := _by_rows(rows, delimiter) or _by_columns(source, end, rows, delimiter):
            yield table


def _title(rows: list[Row]) -> Span | None:
    return (rows[0].span[0], rows[-1].span[1]) if rows else None


def _by_rows(rows: list[Row], delimiter: str) -> Table | None:
    """A few rows of one length: each with a name in front, or numbers under their labels."""
    width = len(rows[-1].cells)
    block = [row for row in rows if len(row.cells) == width and len(row.cells) > 1]
    if len(block) > _MAX_TURNED_ROWS + 2:
        return None
    block = [row for row in block if len(row.filled) > 1]
    title = rows[: -len(block)]
    if not 2 <= len(block) <= _MAX_TURNED_ROWS or block != rows[-len(block) :]:
        return None
    if any(sum(map(is_value, row.filled[:_MAX_COLUMNS])) > 1 for row in title):
        return None
    top, bottom = block[0].filled, block[-1].filled
    indent = next(column for column in range(width) if any(row.cell(column) for row in block))
    names = [row.cell(indent) for row in block]
    if _are_row_names(names, block) and not _has_names(top[1:]):
        indent += 1
    elif len(block) == 2 and is_header(block[0]) and all(map(is_number, bottom)):
        if _has_names(top) or len(top) != len(bottom):
            return None
        names = ["", ""]
    else:
        return None
    span = (block[0].span[0], block[-1].span[1])
    columns = ([row.cell(column) for row in block] for column in range(indent, width))
    turned = [Row(cells, " ".join(cells), span) for cells in columns if any(cells)]
    sample = [row for row in turned[:_SAMPLE_ROWS] if not is_total(row)]
    if not sample:
        return None
    return Table(names, sample, partial(iter, turned), _title(title), delimiter, is_turned=True)


def _are_row_names(names: list[str], block: list[Row]) -> bool:
    bottom = block[-1].filled
    has_label = len(bottom) > 3 and not is_value(bottom[0]) and all(map(is_number, bottom[1:]))
    if len(block) == 2 and is_header(block[0]) and has_label:
        return True
    named = [row for name, row in zip(names, block, strict=True) if is_name(name)]
    # Only a long row of values can make up for names that we do not know.
    enough = 1 if len(named) == len(list(filter(None, names))) else 3
    return len(set(names)) == len(names) and any(
        sum(map(is_value, row.filled[:_MAX_COLUMNS])) >= enough for row in named
    )


def _has_names(cells: list[str]) -> bool:
    return any(len(cell) > 1 and is_name(cell) for cell in cells[:_MAX_COLUMNS])


def _by_columns(source: Source, end: int, rows: list[Row], delimiter: str) -> Table | None:
    if any(len(row.cells) > _MAX_COLUMNS for row in rows):
        return None
    is_loose = delimiter in LOOSE_DELIMITERS
    header, first = find_header(rows, is_loose)
    body = [row for row in rows[first:] if not is_total(row) and "dtype" not in row.line]
    sample = [row for row in body if len(row.cells) > 1]
    if 2 * len(sample) <= len(body):
        return None
    width = len(sample[0].cells)
    regular = sum(len(row.cells) == width for row in sample)
    if (is_loose or not header) and regular < max(2, len(sample) - 1):
        return None
    if is_loose and any(re.fullmatch(GROUPED, cell) for row in sample for cell in row.filled):
        return None  # "Case 1: 100 200" is two piles
    names = [header.cell(column) for column in range(len(header.cells))] if header else []
    if delimiter == SPACES and len(names) == width - 1:
        names.insert(0, "")  # a data frame's index has no heading
    is_key = delimiter == ":" and names[1:] == [""]  # "tiles:" above its entries
    if not names or is_key or (delimiter == SPACES and len(names) != width):
        names = [""] * width
    if len(sample[0].filled) > len(names) and all(map(is_number, sample[0].filled)):
        return None  # a title with a comma, above a row of piles
    if is_loose and any(_THREE_NUMBERS.search(row.line) for row in rows[:first]):
        return None  # the piles are above, and this is a remark on them
    title = _title(rows[: rows.index(header) if header else first])
    all_rows = partial(rows_of, source, (rows[first].span[0], end), delimiter)
    return Table(names, sample, all_rows, title, delimiter)
