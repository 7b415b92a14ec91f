"""Tells a table's titles, header and totals from its data."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.grid import Row
from perfectplay.reading.numerals import is_number
from perfectplay.reading.vocabulary import colors_of, is_missing_value, words_of

_NAMES = (
    vocabulary.VALUE_NAMES
    | vocabulary.INDEX_NAMES
    | vocabulary.COLOR_NAMES
    | vocabulary.HEIGHT_NAMES
    | vocabulary.COUNT_NAMES
    | vocabulary.LIST_NAMES
)
_NOT_IN_A_NAME = re.compile(r"[\d,;|\t]")
_NUMBERS = re.compile(r"-?\d+[ ,][-\d ,]*")
_UNIT = re.compile(r"[(\[]\D*[)\]]|-|units?|pcs|text|kg|%")


def is_name(cell: str) -> bool:
    """Whether a cell is a heading that we know, such as "Top color"."""
    words = words_of(cell)
    return len(words) <= 3 and bool(words & _NAMES) and not _NOT_IN_A_NAME.search(cell)


def is_value(cell: str) -> bool:
    return is_number(cell) or bool(colors_of(cell))


def is_header(row: Row) -> bool:
    return len(row.cells) > 1 and not any(
        is_number(cell) or _NUMBERS.fullmatch(cell) for cell in row.filled
    )


def is_total(row: Row) -> bool:
    headings = (words_of(cell) for cell in row.filled[:9] if not _NOT_IN_A_NAME.search(cell))
    return any(words & vocabulary.TOTAL_NAMES and len(words) <= 2 for words in headings)


def find_header(rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    """The header, if there is one, and the index of the first row of data."""
    header, first = None, 0
    for index, row in enumerate(rows[:-1]):
        if header and all(map(_UNIT.fullmatch, row.filled)):
            first += 1
        elif _is_known_header(row) and not (header and is_loose):
            header, first = row, index + 1  # of two in a row, the first names groups of columns
        elif header or sum(map(is_value, row.filled)) > 1 or _is_one_number(row, rows[index + 1]):
            break
    return (header, first) if header else _find_unknown_header(rows, is_loose)


def _is_known_header(row: Row) -> bool:
    cells = row.filled
    return (
        is_header(row)
        and any(is_name(cell) and cell not in ("H", "I", "N") for cell in cells)
        and not any(map(is_missing_value, cells))
        and not (row.cell(0).lower().startswith("pile ") and len(cells) == 1)
    )


def _is_one_number(*rows: Row) -> bool:
    return all(len(row.filled) == 1 and is_number(row.filled[0]) for row in rows)


def _find_unknown_header(rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    if rows[0].line.strip() == ",0" and rows[1].cell(0) == "0":
        return rows[0], 1  # a data frame's nameless column
    first = next((i for i, row in enumerate(rows) if _may_be_data(row, rows[i + 1 :])), len(rows))
    if not 0 < first < len(rows):
        return None, first
    above, top = rows[first - 1], rows[first]
    if len(above.cells) != len(top.cells) or not is_header(above):
        return None, first
    is_short = len(above.filled) < len(top.filled)
    is_label_alone = is_short and 0 < len(above.cell(0)) <= len(top.cell(0))
    if is_label_alone or any(map(is_missing_value, above.filled)):
        return None, first - 1  # data with a gap, to be refused
    return (None if is_loose else above), first


def _may_be_data(row: Row, below: list[Row]) -> bool:
    cells = row.filled
    if not any(map(is_value, cells)):
        return False
    is_title = cells[0].lower() in vocabulary.BEFORE_OTHER_NUMBERS
    return not is_title or (bool(below) and below[0].filled[:1] == cells[:1])
