"""A long game in one picture: the running score, and who took what."""

import math
from typing import cast

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPolygonF

from perfectplay.game import Player
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.stones.rules import Replay
from perfectplay.stones.words import score
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.diagram import Diagram, Notes
from perfectplay_desktop.drawing.shapes import pen
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.cells import CELL_HEIGHT, NAMELESS_HEIGHT, Cells, draw_cell
from perfectplay_desktop.games.stones.piles import short

MOST_CELLS, MOST_NAMED_CELLS = 1_000, 120
MOST_POINTS = 500
CHART_HEIGHT, LOWEST_CHART, UNDER_CHART = 190, 90, 40
TITLE_HEIGHT = 36
NARROWEST, WIDEST_SHAPE, USUAL_CELL_WIDTH = 600, 1.45, 72
AXIS_WIDTH = 64


class SummaryDiagram(Diagram):
    """Stands in for a storyboard of too many moves."""

    is_wide = True

    def __init__(self, line: Line, plies: range, names: Names) -> None:
        self._names = names
        self._replay, self._plies = cast(Replay, line.positions), plies
        self._row = self._replay[0].row
        self._has_cells = len(self._row) <= MOST_CELLS
        self._chart_height: float = CHART_HEIGHT
        self._cell_height = CELL_HEIGHT if len(self._row) <= MOST_NAMED_CELLS else NAMELESS_HEIGHT
        self.arrange(QSizeF(NARROWEST, NARROWEST), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        """In a low room, many cells spread sideways. In a tall one, such as pages, downward."""
        count, height, top = len(self._row), self._cell_height, self._chart_pitch + TITLE_HEIGHT
        shape = min(WIDEST_SHAPE, room.width() / room.height())
        spread = math.sqrt(count * height * USUAL_CELL_WIDTH * shape)
        self._width = max(NARROWEST, room.width(), spread if self._has_cells else 0)
        self._cells = None
        if self._has_cells:
            self._cells = Cells(self._replay[0], QPointF(0, top), self._width, height)

    def simplify(self, room: QSizeF) -> str:
        """The chart is lowered for the cells, which give way to a second chart if too many."""
        spare = room.height() - 2 * TITLE_HEIGHT - UNDER_CHART
        for self._cell_height in (CELL_HEIGHT, NAMELESS_HEIGHT):
            cells = Cells(self._replay[0], QPointF(), room.width(), self._cell_height)
            self._chart_height = spare - cells.bounds.height()
            if self._chart_height >= LOWEST_CHART:
                return ""
        self._has_cells, self._chart_height = False, (spare - UNDER_CHART) / 2
        return ""

    @property
    def _chart_pitch(self) -> float:
        return TITLE_HEIGHT + self._chart_height + UNDER_CHART

    def size(self) -> QSizeF:
        if self._cells is None:
            return QSizeF(self._width, 2 * self._chart_pitch)
        return QSizeF(self._width, self._cells.bounds.bottom())

    def notes(self) -> Notes:
        first, last = self._replay[self._plies.start], self._replay[self._plies.stop]
        return Notes(
            f"Moves {number(self._plies.start + 1)} to {number(self._plies.stop)}",
            (
                f"{counted(last.left - first.left, 'pile')} taken from the left and "
                f"{number(first.right - last.right)} from the right. "
                f"The score after them: {score(*last.scores)}.",
            ),
        )

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        plies, width = self._plies, self.size().width()
        points = min(MOST_POINTS, len(plies) // 2)
        # After whole rounds, or the lead would zigzag with every move.
        rounds = (plies.start + len(plies) // 2 * point // points * 2 for point in range(points))
        positions = [self._replay[ply] for ply in (*rounds, plies.stop)]
        chart = QRectF(AXIS_WIDTH, TITLE_HEIGHT, width - AXIS_WIDTH - 4, self._chart_height)
        leads = [position.scores[0] - position.scores[1] for position in positions]
        self._paint_chart(
            painter, chart, self._names.fill("{first}’s lead over {second}"), leads, theme
        )
        if self._cells is None:
            chart.translate(0, self._chart_pitch)
            lefts = [position.left for position in positions]
            self._paint_chart(painter, chart, "Piles taken from the left", lefts, theme)
            return
        title = QRectF(2, self._cells.origin.y() - TITLE_HEIGHT, width, 28)
        text = self._names.fill("The move that took each pile. {first} makes the odd moves")
        draw_text(painter, title, text, 17, theme.text, bold=True, align=LEFT)
        for index, pile in enumerate(self._row):
            if not visible.intersects(self._cells.box(index)):
                continue
            ply = self._replay.ply_taking(index)
            draw_cell(
                painter,
                self._cells.box(index),
                pile,
                ply if ply in plies else None,
                self._names,
                theme,
            )

    def _paint_chart(
        self, painter: QPainter, chart: QRectF, title: str, values: list[int], theme: Theme
    ) -> None:
        heading = QRectF(2, chart.top() - TITLE_HEIGHT, chart.width(), 24)
        draw_text(painter, heading, title, 17, theme.text, bold=True, align=LEFT)
        low, high = min(0, *values), max(1, *values)

        def y_of(value: int) -> float:
            return chart.bottom() - chart.height() * (value - low) / (high - low)

        for level in {0, low, high}:
            if level == 0 or abs(y_of(level) - y_of(0)) > 18:
                painter.setPen(pen(theme.border if level else theme.outline))
                painter.drawLine(QLineF(chart.left(), y_of(level), chart.right(), y_of(level)))
                label = QRectF(0, y_of(level) - 10, AXIS_WIDTH - 8, 20)
                draw_text(painter, label, short(level), 14, theme.muted, align=RIGHT)
        pitch = chart.width() / (len(values) - 1)
        painter.setPen(pen(theme.ink_of(Player.ALICE), 2.4))
        painter.drawPolyline(
            QPolygonF([QPointF(chart.left() + n * pitch, y_of(v)) for n, v in enumerate(values)])
        )
        axis = QRectF(chart.left(), chart.bottom() + 4, chart.width(), 20)
        for ply, side in ((self._plies.start, LEFT), (self._plies.stop, RIGHT)):
            text = f"move {number(ply)}" if ply else "start"
            draw_text(painter, axis, text, 14, theme.muted, align=side)
