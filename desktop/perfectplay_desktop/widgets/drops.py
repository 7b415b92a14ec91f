"""Accepts what is dragged in from another program."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFrame, QWidget


def accept_a_copy(event: QDropEvent) -> None:
    """An editor may propose to move its text, and would then delete it.

    Call it while the drag hovers too, since on X11 the source acts on that answer.
    """
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


class DropFrame(QFrame):
    """A border around a widget, for as long as a drag that it accepts hovers over it."""

    def __init__(self, target: QWidget) -> None:
        # In a splitter it would become a pane, so it belongs to the window.
        super().__init__(window := target.window())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(QRect(target.mapTo(window, QPoint()), target.size()))
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DragEnter, QEvent.Type.DragLeave, QEvent.Type.Drop):
            self.hide()
            self.deleteLater()
        return False
