"""Refuses a bad cell among rows that have no headings, before they are read as running text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import filterfalse, islice

from perfectplay.reading.limits import MAX_POSITIONS, MAX_WORDED
from perfectplay.reading.pages.answers import is_verdict
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source
from perfectplay.reading.tables.table import SPACES, Table, is_total, pieces_in
from perfectplay.reading.tokens.numerals import counts_by_letter, is_number

# Unlike a label or a sentence beside a value, or a piece of code.
_SLIP = regex(r"[^][\s:=(){}]*+|-?\d++[ ,]\d++")


def check_grid(table: Table) -> None:
    """A row may not have a slip in just one of the columns where the others have numbers."""
    if any(table.names) or not (rows_left_by := table.rows_left_by):
        return
    top = table.sample[0]
    # The headings a, b, c pass for a row, since b is a piece.
    if table.sample[2:] and counts_by_letter(top.cells):
        table = replace(table, sample=table.sample[1:])
    # More lines than these are refused anyway.
    is_too_long = table.source.text.count("\n", *table.span) > 2 * MAX_POSITIONS
    if is_too_long or not (columns := _columns_of_numbers(table))[1:]:
        return
    for row in islice(rows_left_by(partial(_odd_lines, table.delimiter)), MAX_WORDED):
        odd = [at for at in columns if not is_number(row.cell(at))]
        if len(odd) != 1 or len(row.cells) != len(table.names) or is_total(row):
            continue
        cell = row.cell(at := odd[0])
        is_corner = at == 0 and row == top  # of headings that are numbers
        is_short = at == columns[-1] and (not cell or is_verdict(cell))
        if _SLIP.fullmatch(cell) and not (is_corner or is_short):
            table.number(row, at)


def _columns_of_numbers(table: Table) -> list[int]:
    """Two rows, or rows with spaces, may line up by chance, so all else in them must be numbers.

    In the smallest, a word or a sign is too often a remark: "5 3 4" above "9 to 8".
    """
    numeric, is_spaced = table.numeric, table.is_loose or table.delimiter in SPACES
    if table.sample[2:] and not is_spaced:
        return [at for at in numeric if table.share(at, is_number) > 0.5]
    cells = (cell for at in (table.columns if is_spaced else numeric) for cell in table.cells(at))
    odd = list(filterfalse(is_number, cells))
    is_small = not numeric[2:] or (is_spaced and not table.sample[2:])
    may_be_meant = is_small and not all(_is_mistyped(table.source, cell) for cell in odd)
    return [] if odd[1:] or may_be_meant else numeric


def _is_mistyped(source: Source, cell: str) -> bool:
    """True of "x" and "4e", but not of a word, a piece, or a label such as "p1"."""
    is_like_a_number = re.fullmatch(r"[a-zA-Z]|\d++[a-zA-Z]\d*+", cell)
    is_word = source.is_plain_word(cell) or cell.lower() in source.headings
    return bool(is_like_a_number) and not (is_word or pieces_in(source, cell))


def _odd_lines(delimiter: str, lines: list[str]) -> Iterator[int]:
    """Those with more than plain numbers. The others need not be cut."""
    plain = re.compile(rf"-?\d++(?:{re.escape(delimiter)} ?-?\d++)*+ *+")
    return (at for at, line in enumerate(lines) if not plain.fullmatch(line))
