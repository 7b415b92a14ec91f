"""The row above the text field: what it holds, and the way among the places marked in it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from perfectplay.wording import number
from perfectplay_desktop.widgets.basics import Text, row
from perfectplay_desktop.widgets.buttons import IconButton
from perfectplay_desktop.widgets.look import look

INVITATION, SHORT_INVITATION = "Type, paste or drop positions", "Type or paste"
LARGE_TEXT = 1.2  # from this scale on, the longer one would take a second line
BUTTON_SIDE = 22


class FieldHeading(QWidget):
    """Its buttons show only for several places, or for an excerpt."""

    stepped = Signal(int)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._invitation = INVITATION if look.text_scale < LARGE_TEXT else SHORT_INVITATION
        self.title = Text(self._invitation, "heading")
        self._arrows = [
            IconButton("up", "Previous place", lambda: self.stepped.emit(-1), "bare", BUTTON_SIDE),
            IconButton("down", "Next place", lambda: self.stepped.emit(1), "bare", BUTTON_SIDE),
        ]
        self._close = IconButton(
            "cross", "Close the excerpt", self.closed.emit, "bare", BUTTON_SIDE
        )
        self.setLayout(row(self.title, *self._arrows, self._close, spacing=0))

    def show_place(self, index: int, count: int, is_excerpt: bool) -> None:
        if count > 1:
            title = f"{'Excerpt' if is_excerpt else 'Place'} {number(index + 1)} of {number(count)}"
        else:
            title = "Excerpt of your text" if is_excerpt else self._invitation
        self.title.setText(title)
        for arrow in self._arrows:
            arrow.setVisible(count > 1)
        self._close.setVisible(is_excerpt)
