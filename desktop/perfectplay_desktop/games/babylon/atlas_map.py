"""The atlas as a map: a band for each number of tiles, and a cell for each start."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.babylon.atlas import AtlasRow
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.chips import draw_claim
from perfectplay_desktop.drawing.diagram import Diagram, Notes
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import LEFT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.grundy import DEFINITION

CELL_HEIGHT, LABEL_WIDTH, BAND_GAP, NARROWEST = 45, 64, 10, 520


def counts_text(row: AtlasRow) -> str:
    return ", ".join(map(str, row.counts))


class AtlasMap(Diagram):
    """The starts as cells, laid out for this width."""

    def __init__(self, rows: Sequence[AtlasRow], width: float, names: Names) -> None:
        self._names = names
        self.rows = list(rows)
        widest = text_width(max(map(counts_text, rows), key=len), 16, True)
        cell = QSizeF(max(58, widest + 16), CELL_HEIGHT)
        columns = max(1, int((max(NARROWEST, width) - LABEL_WIDTH) // cell.width()))
        self.boxes: list[QRectF] = []
        self._bands: dict[int, float] = {}
        top = 2.0
        for tiles, band in groupby(rows, key=lambda row: sum(row.counts)):
            self._bands[tiles] = top
            for index, _ in enumerate(band):
                line, place = divmod(index, columns)
                corner = QPointF(LABEL_WIDTH + place * cell.width(), top + line * CELL_HEIGHT)
                self.boxes.append(grown(QRectF(corner, cell), -1.5))
            top = self.boxes[-1].bottom() + BAND_GAP
        self._size, self._columns = QSizeF(LABEL_WIDTH + columns * cell.width(), top), columns
        self._pointed: int | None = None

    def size(self) -> QSizeF:
        return self._size

    def notes(self) -> Notes:
        won = sum(row.first_player_wins for row in self.rows)
        return Notes(
            f"{self._names.first} wins {number(won)} of {counted(len(self.rows), 'start')}",
            legend="Each cell is a start: its count of single tiles in each color, and who wins."
            + ("" if self.rows[0].grundy is None else f" The Grundy value follows. {DEFINITION}"),
        )

    def focus(self) -> QPointF:
        return QPointF() if self._pointed is None else self.boxes[self._pointed].center()

    def click(self, point: QPointF) -> AtlasRow | None:
        hits = (row for row, box in zip(self.rows, self.boxes, strict=True) if box.contains(point))
        return next(hits, None)

    def nudge(self, across: int, down: int) -> None:
        wanted = 0 if self._pointed is None else self._pointed + across + down * self._columns
        self._pointed = max(0, min(len(self.rows) - 1, wanted))

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        for tiles, top in self._bands.items():
            label = QRectF(2, top, LABEL_WIDTH - 6, CELL_HEIGHT)
            draw_text(
                painter, label, counted(tiles, "tile"), 13, theme.muted, bold=True, align=LEFT
            )
        for row, box in zip(self.rows, self.boxes, strict=True):
            if visible.intersects(box):
                victor = Player.ALICE if row.first_player_wins else Player.BOB
                name = self._names.short(victor)
                name += "" if row.grundy is None else f" · {row.grundy}"
                draw_claim(painter, box, counts_text(row), name, victor, theme)
        if self._pointed is not None:
            draw_box(painter, grown(self.boxes[self._pointed], 1), 7, None, pen(theme.text, 2))
