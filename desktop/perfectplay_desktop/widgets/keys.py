"""Let the control that has the focus keep keys that are otherwise the window's shortcuts."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
SIDEWAYS = (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End)


def claims(event: QEvent, keys: Collection[Qt.Key]) -> bool:
    """Call it from `event`. Such controls take the focus by Tab alone, so that after a click
    Space and the arrows still drive the animation."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if event.key() in keys:
        event.accept()
    return event.key() in keys


class KeyedArea(QAbstractScrollArea):
    """A surface that paints itself and a focus ring, and has its own use for the arrows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()  # for the focus ring
        return claims(event, SIDEWAYS) or super().event(event)
