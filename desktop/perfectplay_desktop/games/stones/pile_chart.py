"""The piles as bars to drag. Only those in view are drawn, so the row may be of any length."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)

from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.games.stones.piles import profile_of, short
from perfectplay_desktop.widgets.keys import ENTER, SIDEWAYS, Key, KeyedArea
from perfectplay_desktop.widgets.look import SMALL, look
from perfectplay_desktop.widgets.wheel import Wheel

NARROWEST_SLOT, WIDEST_SLOT = 22, 38
LEAST_HEIGHT, FULL_HEIGHT = 52, 128
LOWEST_TOP = 15  # the pile that fills the chart's height, unless a larger one is in view
DRAG_DISTANCE = 4


@dataclass(eq=False)
class _Drag:
    """One gesture. Its first direction decides whether it sizes a pile or moves it."""

    start: QPointF
    pile: int
    top: int
    sizing: bool | None = None


class PileChart(KeyedArea):
    """Every signal is about the selected pile."""

    selection_changed = Signal()
    sized = Signal(object, object)  # its new size, and the gesture
    moved = Signal(int, object)  # its new index, and the gesture
    typing_wanted = Signal(str)  # any digit already typed
    insertion_wanted = Signal()
    removal_wanted = Signal()
    addition_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("Piles")
        self.row: tuple[int, ...] = ()
        self.selected = 0
        self._drag: _Drag | None = None
        self._wheel_gesture, self._wheel = object(), Wheel()
        self.setMinimumSize(100, look.px(LEAST_HEIGHT))
        self.setMaximumHeight(look.px(FULL_HEIGHT))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_row(self, row: tuple[int, ...]) -> None:
        self.row = row
        self.select(self.selected)

    def select(self, index: int) -> None:
        index = max(0, min(index, len(self.row) - 1))
        if index != self.selected:
            self.selected, self._wheel_gesture = index, object()
        bar, shown = self.horizontalScrollBar(), self._slots()
        bar.setRange(0, max(0, len(self.row) - shown))
        bar.setPageStep(shown)
        bar.setValue(min(index, max(bar.value(), index - shown + 1)))
        if self.row:
            self.setAccessibleDescription(f"Pile {index + 1} of {len(self.row)}: {self.row[index]}")
        self.viewport().update()
        self.selection_changed.emit()

    def column_of(self, index: int) -> QRectF:
        left = (index - self.horizontalScrollBar().value()) * self._slot()
        return QRectF(left, 0, self._slot(), self.viewport().height())

    def sizeHint(self) -> QSize:
        """It grows only into spare room, so that it never pushes the buttons out of view."""
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.select(self.selected)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, top = look.theme, self._drag.top if self._drag else self._top()
        with QPainter(self.viewport()) as painter, saved(painter):
            room = QRectF(self.viewport().rect())
            painter.fillRect(room, QColor(theme.window))
            if not self.row:
                draw_box(painter, grown(room, -1), 8, None, pen(theme.outline, 1, dashed=True))
                draw_text(painter, room, "Click to add a pile", look.px(SMALL), theme.muted)
            elif room.contains(self._add_box()):
                draw_box(painter, self._add_box(), 6, None, pen(theme.accent, 1, dashed=True))
                draw_text(painter, self._add_box(), "+", 17, theme.accent, bold=True)
            for index in self._in_view():
                pile, slot, chosen = self.row[index], self.column_of(index), index == self.selected
                height = max(3, min(1, abs(pile) / top) * self._span())
                bar = QRectF(slot.left() + 2, self._span() + 3 - height, slot.width() - 4, height)
                color = theme.accent if chosen else theme.stone
                if pile > 0:
                    draw_box(painter, bar, 4, color)
                else:
                    draw_box(painter, grown(bar, -0.75), 4, None, pen(color, 1.5))
                label = slot.adjusted(1, self._span() + 4, -1, 0)
                ink = theme.accent if chosen else theme.text
                draw_text(painter, label, short(pile, 4), look.px(SMALL), ink, bold=chosen)
            if self.hasFocus():
                ring = self.column_of(self.selected) if self.row else room
                draw_box(painter, grown(ring, -1), 5, None, pen(theme.text, 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton:
            self.select(index)
        elif not self.row or self._add_box().contains(event.position()):
            self.addition_wanted.emit()
        elif index < len(self.row):
            self.select(index)
            self._drag = _Drag(event.position(), self.row[index], self._top())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag = self._drag
        if drag is None:
            return
        shift = event.position() - drag.start
        if drag.sizing is None and shift.manhattanLength() >= DRAG_DISTANCE:
            drag.sizing = abs(shift.y()) >= abs(shift.x())
        if drag.sizing:
            size = drag.pile - round(shift.y() / self._span() * drag.top)
            self.sized.emit(max(1, size) if drag.pile > 0 else size, drag)
        elif drag.sizing is False:
            self.moved.emit(self._index_at(event.position()), drag)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.viewport().update()
        if drag and drag.sizing is None:
            self.typing_wanted.emit("")

    def wheelEvent(self, event: QWheelEvent) -> None:
        index, angle = self._index_at(event.position()), event.angleDelta()
        if abs(angle.x()) > abs(angle.y()) or index >= len(self.row):
            super().wheelEvent(event)
            return
        self.select(index)
        if notches := self._wheel.steps(event):
            self.sized.emit(self.row[index] + notches, self._wheel_gesture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, index = Key(event.key()), self.selected
        places = dict(zip(SIDEWAYS, (index - 1, index + 1, 0, len(self.row) - 1), strict=True))
        if not self.row:
            if key in (*ENTER, Key.Key_Insert):
                self.addition_wanted.emit()
        elif key in places and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.moved.emit(places[key], None)
        elif key in places:
            self.select(places[key])
        elif key in (Key.Key_Up, Key.Key_Down):
            self.sized.emit(self.row[index] + (1 if key == Key.Key_Up else -1), self._wheel_gesture)
        elif key in ENTER or event.text().isdigit() or event.text() == "-":
            self.typing_wanted.emit(event.text().strip())
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.removal_wanted.emit()
        elif key == Key.Key_Insert:
            self.insertion_wanted.emit()
        else:
            event.ignore()

    def _add_box(self) -> QRectF:
        return QRectF(self.column_of(len(self.row)).left() + 3, self._span() - 26, 28, 28)

    def _slots(self) -> int:
        return max(1, self.viewport().width() // self._narrowest_slot())

    def _narrowest_slot(self) -> int:
        """Wide enough for the longest number under a bar."""
        longest = len(short(profile_of(self.row).largest, 4))
        return look.px(max(NARROWEST_SLOT, longest * 9 + 4))

    def _slot(self) -> float:
        shown = max(1, min(len(self.row), self._slots()))
        return min(max(WIDEST_SLOT, self._narrowest_slot()), self.viewport().width() / shown)

    def _span(self) -> int:
        """The height of the tallest bar."""
        return self.viewport().height() - look.px(26)

    def _in_view(self) -> range:
        first = self.horizontalScrollBar().value()
        return range(first, min(len(self.row), first + self._slots()))

    def _top(self) -> int:
        return max([LOWEST_TOP, *(abs(self.row[index]) for index in self._in_view())])

    def _index_at(self, point: QPointF) -> int:
        return self.horizontalScrollBar().value() + int(point.x() // self._slot())
