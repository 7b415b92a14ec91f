"""The key to the atlas's marks, with a count of each."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from perfectplay.game import Player
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.games.babylon.atlas.painting import draw_mark
from perfectplay_desktop.widgets.basics import Text
from perfectplay_desktop.widgets.look import look


class MarkKey(QHBoxLayout):
    """Its words are labels, so a screen reader finds them."""

    def __init__(self) -> None:
        super().__init__()
        self._entries = {winner: (_Mark(winner), Text(wrap=False)) for winner in (*Player, None)}
        self.setSpacing(5)
        for mark, label in self._entries.values():
            label.setContentsMargins(0, 0, 10, 0)
            self.addWidget(mark)
            self.addWidget(label)

    def show_tallies(self, tallies: Mapping[Player | None, str]) -> None:
        for winner, (mark, label) in self._entries.items():
            mark.setVisible(winner in tallies)
            label.say(tallies.get(winner, ""))


class _Mark(QWidget):
    def __init__(self, winner: Player | None) -> None:
        super().__init__()
        self._winner = winner
        self.setFixedSize(look.px(16), look.px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_mark(painter, QRectF(self.rect()), self._winner, look.theme)
