"""Who would win with perfect play at each move of the line, and so where the game turned."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay import Value
from perfectplay.game import Player
from perfectplay.line import count_before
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

    def stretches(self, apart: int = 1) -> Iterator[tuple[range, Value]]:
        """Each run of positions with one value, which is for the first player.

        Short runs are left out where that keeps the others' beginnings about this far `apart`.
        """
        line, ply = self._controller.study.line, 0
        while line and ply <= line.length:
            made = count_before(line.mistakes, ply)
            start = line.mistakes[made - 1].ply + 1 if made else 0
            stop = (line.mistakes[made].ply if made < len(line.mistakes) else line.length) + 1
            yield range(start, stop), line.value_for(Player.ALICE, ply)
            ply = max(stop, ply + apart)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, playback = look.theme, look.px(TEXT_SIZE), self._controller.playback
        cell, height = self.width() / (playback.length + 1), self.height() - TICK
        with QPainter(self) as painter, saved(painter):
            for plies, value in self.stretches(apart=int(1 / cell)):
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
            for plies, value in islice(self.stretches(), 20)
        )
        self.setAccessibleDescription("" if self._controller.keeps_secrets else " ".join(told))
        self.update()
