"""Places cells under their headings, in a table that is lined up with spaces.

Spaces show an empty cell only by the gap under its heading.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import pairwise

from perfectplay.reading.bulk.rows import WIDE_GAP, Row, Taker
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

_CELL = regex(r"\S+(?: \S+)*")
_LATER_WORD = regex(r"(?<=\S )\S+")


def with_frame_headings(rows: list[Row]) -> list[Row]:
    """A data frame may put one space between two headings, but each ends where its cells do."""
    header, *body = rows
    if body[0].cell(0) != "0" or header.indent <= body[0].indent:
        return rows
    ends = {cell.end() for row in body for cell in _CELL.finditer(row.line)}
    fullest, line = max(body, key=lambda row: len(row.cells)), header.line.rstrip()
    if len(line) not in ends or _CELL.findall(fullest.line) != fullest.cells:
        return rows
    cut = re.sub(r"(?<=\S) ", lambda gap: WIDE_GAP if gap.start() in ends else " ", line)
    return [header._replace(cells=["", *_CELL.findall(cut)]), *body]


class Alignment:
    """The first heading is blank if the first row begins under none, as an index may."""

    def __init__(self, source: Source, header: Row, rows: list[Row]) -> None:
        self._source, places = source, list(_places_of(header))
        corner = next(_CELL.finditer(rows[0].line)).end()
        self._places: list[Span] = [(0, corner)] * (corner < places[0][0]) + places
        names = {at: header.line[slice(*at)].strip() for at in self._places}
        if all(placed := list(map(self.cells_of, rows))):
            # An empty column is left out, unless its heading is an item, such as "Pile 2" or "Y".
            for (at, name), cells in zip(names.items(), zip(*placed, strict=True), strict=True):
                if not (any(cells) or name[-1:].isdigit() or source.pieces.letters_of(name)):
                    self._places.remove(at)
        self.names = [names[at] for at in self._places]

    def cells_of(self, row: Row) -> list[str]:
        """One for each heading, or none unless each of the row's is nearest to its own."""
        cells = [""] * len(self._places)
        for cell in _CELL.finditer(row.line):
            first = max(0, bisect(self._places, (cell.end(), 0)) - 2)
            near = self._places[first : first + 3]
            gaps = [max(start - cell.end(), cell.start() - end, -1) for start, end in near]
            if gaps.count(min(gaps)) == 1:
                cells[first + gaps.index(min(gaps))] = cell[0]
        return cells if list(filter(None, cells)) == row.cells else []

    def filled_out(self, row: Row) -> Row:
        """Lone words at the start of their line are left as they are, as they may be a remark."""
        is_row = row.cells[1:] or row.indent or row.cell(0).isdecimal()
        if len(row.cells) >= len(self.names) or not (is_row or row.cell(0)[-1:].isdecimal()):
            return row
        self._source.count_symbols(row.span[0], len(row.cells))  # since this is slow
        placed = self.cells_of(row) if is_row else []
        return row._replace(cells=placed or self._cut_at_headings(row))

    def _cut_at_headings(self, row: Row) -> list[str]:
        """The longest cell of a column may leave only one space before the next."""
        starts, ends = map(set, zip(*self._places, strict=True))
        words = _LATER_WORD.finditer(row.line)
        cuts = [word.start() for word in words if word.start() in starts or word.end() in ends]
        parts = (row.line[slice(*each)] for each in pairwise([0, *cuts, None]))
        cells = [cell for part in parts for cell in _CELL.findall(part)]
        return cells if len(cells) == len(self.names) else row.cells

    def rows(self, cut: Callable[..., Iterator[Row]], take: Taker | None = None) -> Iterator[Row]:
        width = len(self.names)
        return (row if len(row.cells) == width else self.filled_out(row) for row in cut(take))


def _places_of(header: Row) -> Iterator[Span]:
    """A heading of two words is one, even where single spaces have cut the line."""
    end, is_cut = 0, header.cells == header.line.split()
    for cell in _CELL.findall(header.line) if is_cut else header.filled:
        start = header.line.index(cell, end)
        yield start, (end := start + len(cell))
