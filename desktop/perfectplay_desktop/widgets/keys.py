"""Let the control that has the focus keep keys that are otherwise the window's shortcuts."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from perfectplay_desktop.widgets.basics import give_viewport

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
SIDEWAYS = (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End)


def claims(event: QEvent, keys: Collection[int]) -> bool:
    """Whether the event asks about one of these keys, which the control then gets.

    Call it from `event`. Most such controls take the focus only by Tab, so that after a click
    Space and the arrows still drive the animation.
    """
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    if event.key() in keys:
        event.accept()
    return event.key() in keys


def claims_typing(event: QEvent) -> bool:
    """Qt gives the letters that are typed in a read-only field to the window's shortcuts."""
    if not isinstance(event, QKeyEvent) or event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
        return False
    return event.text() != "" and event.text().isprintable() and claims(event, [event.key()])


def neighbor(boxes: Mapping[int, QRectF], start: int | None, direction: tuple[int, int]) -> int:
    """The box that an arrow key leads to, among boxes that stand in rows on their bottom edges.

    Sideways it goes in reading order. Up and down go to the nearest box of the next row, or in
    reading order if there is only one row. Both wrap round.
    """
    order = sorted(boxes, key=lambda key: (round(boxes[key].bottom()), boxes[key].left()))
    rows = sorted({round(box.bottom()) for box in boxes.values()})
    step = sum(direction)
    if start is None or start not in boxes:
        return order[min(0, step)]
    if direction[0] or len(rows) == 1:
        return order[(order.index(start) + step) % len(order)]
    row = rows[(rows.index(round(boxes[start].bottom())) + step) % len(rows)]
    in_row = (key for key in order if round(boxes[key].bottom()) == row)
    return min(in_row, key=lambda key: abs(boxes[key].center().x() - boxes[start].center().x()))


def is_submit(event: QKeyEvent) -> bool:
    """Enter ends the typing in a field of several lines, and Shift+Enter starts a new line."""
    return event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier


def is_undo_or_redo(event: QEvent) -> bool:
    """A field that writes straight to the document leaves these keys to the window."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return any(map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)))


class KeyedArea(QAbstractScrollArea):
    """A surface that paints itself and a focus ring, and has its own use for the arrows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        give_viewport(self)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()  # for the focus ring
        return claims(event, SIDEWAYS) or super().event(event)
