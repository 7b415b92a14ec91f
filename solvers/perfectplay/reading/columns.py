"""Decides what each column of a table holds, from its name and its first cells."""

import re
from typing import NamedTuple

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.layout import Table
from perfectplay.reading.numerals import is_number
from perfectplay.reading.vocabulary import colors_of, words_of


class StackColumns(NamedTuple):
    color: int
    copies: int | None
    height: int | None
    unsure: bool  # whether the copies may be a height


def color_column(table: Table) -> int | None:
    headed = named(table, vocabulary.COLOR_NAMES)
    if not headed and named(table, vocabulary.PILE_NAMES):
        return None
    colored = [
        column
        for column in table.columns
        if table.share(column, colors_of) >= 0.5 and not _is_alphabet(table, column)
    ]
    return next(iter([c for c in headed if c in colored] or colored or headed), None)


def stack_columns(table: Table, color: int) -> StackColumns | None:
    """None if the colors are better read as running text."""
    numeric = _numeric(table)
    if not any(table.names) and (len(numeric) != 1 or table.is_loose):
        return None
    places = named(table, vocabulary.INDEX_NAMES | {"stack"})
    others = [
        column
        for column in table.columns
        if column != color
        and not (
            _counts_up(table, column)
            and (column in places or (any(table.names) and not table.names[column]))
        )
    ]
    height = next((c for c in named(table, vocabulary.HEIGHT_NAMES) if c in others), None)
    counts = [c for c in named(table, vocabulary.COUNT_NAMES) if c in others and c != height]
    if counts or height is not None:
        return StackColumns(color, next(iter(counts), None), height, unsure=False)
    unnamed = [column for column in numeric if column in others]
    if len(unnamed) > 1:
        raise InputError(
            "More than one column holds numbers. Name one of them “count” or “height”.",
            table.sample[0].span,
        )
    if not unnamed:
        return StackColumns(color, None, None, unsure=False)
    # Colors that head the columns, or that are listed once each with their "tiles", are a tally.
    is_tally = len(set(table.cells(color))) == len(table.sample) and (
        (table.is_turned and not any(table.names))
        or (unnamed[0] in named(table, vocabulary.UNITS) and not places)
    )
    return StackColumns(color, unnamed[0], None, unsure=not is_tally)


def pile_columns(table: Table) -> list[int]:
    """The columns that may hold the piles; none if the numbers are better read line by line."""
    numeric = _numeric(table)
    free = [column for column in numeric if not _counts_up(table, column)]
    if not any(table.names):
        return _unnamed_pile_columns(table, numeric, free)
    if len(free) == len(table.names) > 1 and (table.is_loose or len(table.sample) == 1):
        return []  # a title that happens to have as many words as the row has piles
    places = [c for c in named(table, vocabulary.INDEX_NAMES) if _counts_up(table, c)]
    stones = named(table, vocabulary.PILE_NAMES)
    values = [column for column in named(table, vocabulary.VALUE_NAMES) if column not in places]
    # In "stones,count" each row may be one pile or several.
    repeats = named(table, frozenset({"count", "copies", "times", "repeat", "quantity", "qty"}))
    if set(stones) & set(numeric) and set(repeats) & set(numeric) - set(stones):
        raise InputError(
            "A count beside the stones may repeat each pile. "
            "Remove that column, or write the piles as in [5] * 3 + [4].",
            table.sample[0].span,
        )
    # A column with the right name is taken even without numbers, so that its cells are refused.
    return (
        [column for column in stones if column in numeric]
        or stones
        or [column for column in values if column in numeric]
        or free
        or [column for column in numeric if column not in places][-1:]
        or values
        or numeric[-1:]
    )


def _unnamed_pile_columns(table: Table, numeric: list[int], free: list[int]) -> list[int]:
    """Without a header, only labels or an index show that each line is one pile."""
    labels = [
        column
        for column in table.columns
        if column not in numeric and table.share(column, bool) > 0.5
    ]
    if table.is_loose and not all(_are_alike(table.cells(column)) for column in labels):
        return []
    if len(numeric) == 1:
        return numeric if labels else []
    is_indexed = len(numeric) == 2 and numeric[0] not in free
    return numeric[1:] if is_indexed and (labels or len(table.sample) > 2) else []


def named(table: Table, names: frozenset[str]) -> list[int]:
    headings = enumerate(map(words_of, table.names))
    return [column for column, words in headings if words & names and len(words) <= 3]


def _numeric(table: Table) -> list[int]:
    return [column for column in table.columns if table.share(column, is_number) >= 0.5]


def _counts_up(table: Table, column: int) -> bool:
    cells = [cell.rstrip(".):") for cell in table.cells(column)]
    if len(cells) > 1 and not cells[-1]:  # beside an unnamed total
        cells.pop()
    return any(cells == [str(first + step) for step in range(len(cells))] for first in (0, 1))


def _is_alphabet(table: Table, column: int) -> bool:
    return [cell.upper() for cell in table.cells(column)[:2]] == ["A", "B"]


def _are_alike(labels: list[str]) -> bool:
    """True of "Pile 1" and "Pile 2", or "A" and "B", but not of the words of two sentences."""
    return len({re.sub(r"\d+|\b\w\b", "", label) for label in labels}) == 1
