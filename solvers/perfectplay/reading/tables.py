"""Reads the position from the rows of a table."""

import re
from collections.abc import Iterator
from functools import partial

from perfectplay.errors import InputError
from perfectplay.reading.choices import MAX_OFFERED, Found, Option, choose, position_of_numbers
from perfectplay.reading.columns import (
    StackColumns,
    color_column,
    named,
    pile_columns,
    stack_columns,
)
from perfectplay.reading.doubts import check_not_heights
from perfectplay.reading.grid import Row, span_of_cell
from perfectplay.reading.headers import is_total
from perfectplay.reading.layout import Table, possible_tables
from perfectplay.reading.lots import Lot, babylon_of, not_a_color
from perfectplay.reading.numerals import too_many_piles, whole_number
from perfectplay.reading.piles import missing_value
from perfectplay.reading.source import BLOCK, Source, Span, quoted, shortened
from perfectplay.reading.vocabulary import PILE_NAMES, colors_of, words_of
from perfectplay.stones.rules import MAX_PILES

_MAY_BE_TOTAL = re.compile("otal|OTAL|[Ss]um|SUM|[Mm]ean|[Aa]verage|dtype")
_LINE_WITH_A_DIGIT = re.compile(r"[0-9].*")
_ROOM_FOR_HEADINGS = 1000
_ZERO_DECIMALS = re.compile(r",00?\Z")


def read_table(source: Source, span: Span) -> Found | None:
    """The position in a table, or None if the text is no table."""
    for table in possible_tables(source, span):
        if (color := color_column(table)) is not None:
            if not (stacks := stack_columns(table, color)):
                return None
            _note_columns(source, table, [column for column in stacks[:3] if column is not None])
            return babylon_of(source, _lots(source, table, stacks), span)
        if columns := pile_columns(table):
            _note_columns(source, table, columns)
            position = _read_piles(source, table, columns, span)
            if not named(table, PILE_NAMES):
                for name in table.names:
                    check_not_heights(source, name, position, table.sample[0].span)
            return position
    return None


def _note_columns(source: Source, table: Table, columns: list[int]) -> None:
    if table.title:
        source.note(f"Skipped the heading {source.quote(table.title)}.")
    names = [table.names[column] for column in sorted(columns)]
    if all(names):
        plural = "s" if len(names) > 1 else ""
        source.note(f"Took the {table.direction}{plural} {' and '.join(map(quoted, names))}.")
    elif len(columns) < len(table.names):
        source.note("Skipped the labels of the piles.")


def _read_piles(source: Source, table: Table, columns: list[int], span: Span) -> Found:
    _check_length(source, span)
    direction = table.direction
    options = [
        Option(
            f"{direction.capitalize()} {shortened(table.names[column], 20) or column + 1}",
            partial(_read_column, source, table, column, span),
            f"name that {direction} “stones”",
        )
        for column in columns[:MAX_OFFERED]
    ]
    message = f"More than one {direction} holds numbers. Choose one, or name it “stones”."
    return choose(message, table.sample[0].span, options)


def _check_length(source: Source, span: Span) -> None:
    """Refuse far too many rows before the slow work of cutting them into cells."""
    start, end = span
    rows = 0
    for offset in range(start, end, BLOCK):
        rows += len(_LINE_WITH_A_DIGIT.findall(source.text, offset, min(offset + BLOCK, end)))
        if rows > MAX_PILES + _ROOM_FOR_HEADINGS:
            raise too_many_piles(span)
        source.pause()


def _read_column(source: Source, table: Table, column: int, span: Span) -> Found:
    numbers: list[int] = []
    last = table.sample[0]
    for last in _data_rows(source, table, column):
        numbers.append(_number(source, table, last, column))
    filled = [sum(bool(cell.strip()) for cell in row.cells) for row in (table.sample[0], last)]
    if filled[1] == 1 < filled[0] and 2 * numbers[-1] == sum(numbers):
        source.note("Skipped the totals.")
        numbers.pop()
    return position_of_numbers(source, numbers, span)


def _lots(source: Source, table: Table, columns: StackColumns) -> Iterator[Lot]:
    for row in _data_rows(source, table, max(column or 0 for column in columns[:3])):
        source.count_symbol(row.span[0], 2)
        cell = row.cell(columns.color)
        if not cell:
            raise missing_value(*row.span)
        if len(color := colors_of(cell)) != 1:
            raise not_a_color(cell, span_of_cell(source, row, cell))
        copies, height = (
            1 if column is None else _number(source, table, row, column)
            for column in (columns.copies, columns.height)
        )
        yield Lot(copies, height, color, row.span, columns.unsure)


def _data_rows(source: Source, table: Table, last_needed: int) -> Iterator[Row]:
    """The rows without totals and footers. A row that does not fit the table is refused."""
    width = len(table.names)
    footer: Row | None = None
    for row in table.rows():
        cells = row.cells
        is_marked = _MAY_BE_TOTAL.search(row.line) is not None
        if is_marked or len(cells) <= last_needed or not cells[last_needed]:
            source.count_symbol(row.span[0], 4)
            if is_total(row):
                source.note("Skipped the totals.")
                continue
            if "dtype" in row.line or _is_remark(row):
                footer = footer or row
                continue
        if len(cells) > width and "".join(cells[width:]).strip():
            raise InputError(
                "This row has more cells than the others. "
                "Remove one, or quote a number that holds a comma.",
                row.span,
            )
        if footer:
            raise missing_value(*footer.span)
        yield row
    if footer:
        source.note(f"Skipped {source.quote(footer.span)}.")


def _is_remark(row: Row) -> bool:
    """A sentence in the first cell, with nothing beside it."""
    return len(words_of(row.cell(0))) > 2 and not "".join(row.cells[1:]).strip()


def _number(source: Source, table: Table, row: Row, column: int) -> int:
    cell = row.cell(column)
    if not cell:
        raise missing_value(*row.span)
    try:
        # Where semicolons part the cells, a comma is most often a decimal mark.
        if "," in cell and table.delimiter == ";" and "," in (cell := _ZERO_DECIMALS.sub("", cell)):
            raise InputError(
                f"The comma in {quoted(cell)} may mark decimals or thousands. "
                "Write a whole number without it."
            )
        return whole_number(cell, None)
    except InputError as error:
        error.span = span_of_cell(source, row, cell)
        raise
