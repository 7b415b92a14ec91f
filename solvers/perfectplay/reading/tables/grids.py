"""Refuses a bad cell among rows that have no headings, before they are read as running text."""

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.pages.answers import is_verdict
from perfectplay.reading.patterns import regex
from perfectplay.reading.tables.table import SPACES, Table, is_total
from perfectplay.reading.tokens.numerals import is_number

# Unlike a label or a sentence beside a value, or a piece of code.
_SLIP = regex(r"[^][\s:=(){}]*+|-?\d++[ ,]\d++")


def check_grid(table: Table) -> None:
    """A row may not have a slip in just one of the columns where the others have numbers."""
    has_cells = table.unit == "column" and not (table.is_loose or table.delimiter in SPACES)
    if not has_cells or any(table.names) or table.span[1] - table.span[0] > BLOCK:
        return
    columns = [at for at in table.numeric if table.share(at, is_number) > 0.5]
    for row in table.rows() if columns[1:] else ():
        odd = [at for at in columns if not is_number(row.cell(at))]
        if len(odd) != 1 or len(row.cells) != len(table.names) or is_total(row):
            continue
        cell = row.cell(at := odd[0])
        is_corner = at == 0 and row == table.sample[0]  # of headings that are numbers
        is_short = at == columns[-1] and (not cell or is_verdict(cell))
        if _SLIP.fullmatch(cell) and not (is_corner or is_short):
            table.number(row, at)
