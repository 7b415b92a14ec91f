"""Tells a table's titles, header and totals from its data."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.bulk import Row
from perfectplay.reading.source import Source
from perfectplay.reading.tokens.numerals import is_number
from perfectplay.reading.vocabulary import is_missing_value, words_of

NUMBERS_IN_A_CELL = re.compile(r"-?\d+[ ,][-\d ,]*")
_NOT_IN_A_NAME = re.compile(r"[\d,;|\t]")
_UNIT = re.compile(r"[(\[]\D*[)\]]|-|units?|pcs|text|kg|%")


def is_name(source: Source, cell: str) -> bool:
    """Whether a cell is a heading that we know."""
    words = words_of(cell)
    is_known = words & source.headings or words & vocabulary.INDEX_NAMES
    return len(words) <= 3 and bool(is_known) and not _NOT_IN_A_NAME.search(cell)


def count_values(source: Source, cells: list[str]) -> int:
    return sum(is_number(cell) or bool(source.pieces.letters_of(cell)) for cell in cells[:200])


def is_header(row: Row) -> bool:
    has_numbers = any(is_number(cell) or NUMBERS_IN_A_CELL.fullmatch(cell) for cell in row.filled)
    return len(row.cells) > 1 and not has_numbers


def is_total(row: Row) -> bool:
    headings = (words_of(cell) for cell in row.filled[:9] if not _NOT_IN_A_NAME.search(cell))
    return any(words & vocabulary.TOTAL_NAMES and len(words) <= 2 for words in headings)


def find_header(source: Source, rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    """The header, if there is one, and the index of the first row of data."""
    header, first = None, 0
    for index, row in enumerate(rows[:-1]):
        cells = row.filled
        is_known = (
            any(is_name(source, cell) and cell not in ("H", "I", "N") for cell in cells)
            and is_header(row)
            and not any(map(is_missing_value, cells))
            and not (row.cell(0).lower().startswith(f"{source.noun} ") and len(cells) == 1)
        )
        pair = cells + rows[index + 1].filled
        is_column = len(cells) == 1 and len(pair) == 2 and all(map(is_number, pair))
        if header and all(map(_UNIT.fullmatch, cells)):
            first += 1
        elif is_known and not (header and is_loose):
            header, first = row, index + 1  # of two in a row, the first names groups of columns
        elif header or is_column or count_values(source, cells) > 1:
            break
    return (header, first) if header else _unknown_header(source, rows, is_loose)


def _unknown_header(source: Source, rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    if rows[0].line.strip() == ",0" and rows[1].cell(0) == "0":
        return rows[0], 1  # a data frame's nameless column
    for first, row in enumerate(rows):
        if count_values(source, row.filled):
            is_title = row.filled[0].lower() in vocabulary.BEFORE_OTHER_NUMBERS
            if not is_title or any(r.filled[:1] == row.filled[:1] for r in rows[first + 1 :][:1]):
                break
    else:
        return None, len(rows)
    above = rows[first - 1]
    if not first or len(above.cells) != len(row.cells) or not is_header(above):
        return None, first
    is_short = len(above.filled) < len(row.filled) and 0 < len(above.cell(0)) <= len(row.cell(0))
    if is_short or any(map(is_missing_value, above.filled)):
        return None, first - 1  # data with a gap, to be refused
    return (None if is_loose else above), first
