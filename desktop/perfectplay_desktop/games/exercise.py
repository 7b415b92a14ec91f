"""What a worksheet needs of a game."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.theme import Theme


class Exercise:
    """One position as a question. Making one solves it, and may raise `LimitError`."""

    rules: str  # in brief
    prompts: tuple[str, ...]  # each gets a line to write on
    answers: tuple[str, ...]  # for the key, in whole sentences
    board_size: QSizeF | None  # None if the position is given as text
    working_size: QSizeF | None = None  # of a table to fill in, if it has one

    def paint_working(self, painter: QPainter, is_filled: bool, theme: Theme) -> None:
        """Only one that has a `working_size` is asked to."""
