"""Accepts what is dragged in from another program."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def accept_a_copy(event: QDropEvent) -> None:
    """An editor may propose to move its text, and would then delete it.

    Call it while the drag hovers too, since on X11 the source acts on that answer.
    """
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
