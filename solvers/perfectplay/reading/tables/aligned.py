"""Places cells under their headings, in a table that is lined up with spaces.

Spaces show an empty cell only by the gap under its heading.
"""

from collections.abc import Callable, Iterator

from perfectplay.reading.bulk import Row
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

_CELL = regex(r"\S+(?: \S+)*")


class Alignment:
    """The first heading is blank if the first row begins under none, as an index may."""

    def __init__(self, source: Source, header: Row, rows: list[Row], *, is_whole: bool) -> None:
        places = [each.span() for each in _CELL.finditer(header.line)]
        corner = next(_CELL.finditer(rows[0].line)).end()
        self._places: list[Span] = [(0, corner)] * (corner < places[0][0]) + places
        names = {at: header.line[slice(*at)].strip() for at in self._places}
        if is_whole and all(placed := list(map(self.cells_of, rows))):
            # An empty column is left out, unless its heading is an item, such as "Pile 2" or "Y".
            for (at, name), cells in zip(names.items(), zip(*placed, strict=True), strict=True):
                if not (any(cells) or name[-1:].isdigit() or source.pieces.letters_of(name)):
                    self._places.remove(at)
        self.names = [names[at] for at in self._places]

    def cells_of(self, row: Row) -> list[str]:
        """One for each heading, or none unless each of the row's is nearest to its own."""
        cells = [""] * len(self._places)
        for cell in _CELL.finditer(row.line):
            gaps = [max(start - cell.end(), cell.start() - end, -1) for start, end in self._places]
            if gaps.count(min(gaps)) == 1:
                cells[gaps.index(min(gaps))] = cell[0]
        return cells if list(filter(None, cells)) == row.cells else []

    def filled_out(self, row: Row) -> Row:
        """A lone cell at the start of its line is left as it is, since it may be a remark."""
        is_short = len(row.cells) < len(self.names) and (row.cells[1:] or row.indent)
        return row._replace(cells=self.cells_of(row) or row.cells) if is_short else row

    def rows(self, unplaced: Callable[[], Iterator[Row]]) -> Iterator[Row]:
        return map(self.filled_out, unplaced())
