"""The key to the atlas's marks, with a count of each."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay.game import Player
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.games.babylon.atlas.painting import draw_mark
from perfectplay_desktop.widgets.basics import STRETCH, Text, box, row
from perfectplay_desktop.widgets.look import look


class MarkKey(QWidget):
    """Its words are labels, so a screen reader finds them."""

    def __init__(self) -> None:
        super().__init__()
        self._labels = {winner: Text(wrap=False) for winner in (*Player, None)}
        self._entries = {
            winner: box(row(_Mark(winner), label, spacing=5))
            for winner, label in self._labels.items()
        }
        self.setLayout(row(*self._entries.values(), STRETCH, spacing=14))

    def show_tallies(self, tallies: Mapping[Player | None, str]) -> None:
        for winner, entry in self._entries.items():
            self._labels[winner].setText(tallies.get(winner, ""))
            entry.setVisible(winner in tallies)


class _Mark(QWidget):
    def __init__(self, winner: Player | None) -> None:
        super().__init__()
        self._winner = winner
        self.setFixedSize(look.px(16), look.px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_mark(painter, QRectF(self.rect()), self._winner, look.theme)
