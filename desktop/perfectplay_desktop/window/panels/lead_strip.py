"""Who would win with perfect play at each move of the line, and so where the game turned."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay import Value
from perfectplay.game import Player
from perfectplay.wording import number, winner
from perfectplay_desktop.drawing.shapes import draw_box, pen, saved
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.look import look

HEIGHT, TEXT_SIZE, TICK = 24, 12, 5


class LeadStrip(QWidget):
    """It has a cell for each position, from the start to the end. A click goes there."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName("Who is ahead")
        self.setToolTip("Who wins with perfect play, move by move. Click to go there.")
        self.setFixedHeight(look.px(HEIGHT))
        controller.changed.connect(self._refresh)
        controller.playback.moved.connect(self.update)

    def stretches(self) -> list[tuple[range, Value]]:
        """Each run of positions with one value, which is for the first player."""
        line = self._controller.study.line
        if line is None:
            return []
        turns = [each for each in line.departures if each.is_mistake]
        edges = pairwise([0, *(turn.ply + 1 for turn in turns), line.length + 1])
        values = [line.value, *(t.value if t.player is Player.ALICE else -t.value for t in turns)]
        return [(range(*edge), value) for edge, value in zip(edges, values, strict=True)]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, playback = look.theme, look.px(TEXT_SIZE), self._controller.playback
        cell, height = self.width() / (playback.length + 1), self.height() - TICK
        with QPainter(self) as painter, saved(painter):
            for plies, value in self.stretches():
                box = QRectF(plies.start * cell, 0, max(1, len(plies) * cell - 2), height)
                victor = winner(value)
                draw_box(painter, box, 4, theme.tint_of(victor) if victor else theme.control)
                fitting = (
                    t for t in self._labels(value) if text_width(t, size, True) < box.width()
                )
                draw_text(painter, box, next(fitting, ""), size, theme.text, bold=True)
            x = (playback.time + 0.5) * cell - 1
            reach = max(2, cell / 2 - 3)
            painter.setPen(pen(theme.text, 2.5))
            painter.drawLine(QLineF(x - reach, height + TICK / 2, x + reach, height + TICK / 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        playback = self._controller.playback
        playback.seek(int(event.position().x() / self.width() * (playback.length + 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _labels(self, value: Value) -> list[str]:
        """The longest first."""
        victor, names = winner(value), self._controller.names
        if victor is None:
            return ["Tie", "="]
        margin = f" +{number(abs(value.margin))}" if value.margin else ""
        return [names[victor] + margin, names.short(victor), names[victor][0]]

    def _refresh(self) -> None:
        told = (
            f"{self._labels(value)[0]} from move {number(plies.start)}."
            for plies, value in self.stretches()[:20]
        )
        self.setAccessibleDescription("" if self._controller.keeps_secrets else " ".join(told))
        self.update()
