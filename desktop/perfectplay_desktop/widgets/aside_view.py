"""Shows the block among an explanation's notes: its code, or rows that lead to the board."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from perfectplay_desktop.drawing.diagram import Aside
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.widgets.keys import ENTER, Key
from perfectplay_desktop.widgets.look import look

_ARROWS = {Key.Key_Up: -1, Key.Key_Down: 1}


class AsideView(QWidget):
    """As tall as its content needs, so that it never scrolls by itself."""

    followed = Signal(object)  # the opening of a row
    pointed = Signal(int)  # how far down the row is that the keys have reached

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.aside: Aside | None = None
        self._row: int | None = None  # under the mouse, or chosen by the keys

    def show_aside(self, aside: Aside | None) -> None:
        if aside is None or (self._row or 0) >= len(aside.openings):
            self._row = None
        self.aside = aside
        self.setVisible(aside is not None)
        self.setAccessibleDescription(aside.description if aside else "")
        self._take_height()

    def boxes(self) -> list[QRectF]:
        """Of the rows, in the aside's own coordinates."""
        return self.aside.boxes(self._width()) if self.aside else []

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._take_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.aside is None:
            return
        with QPainter(self) as painter, saved(painter):
            painter.scale(self._scale(), self._scale())
            self.aside.paint(painter, self._width(), look.theme)
            whole = QRectF(0, 0, self._width(), self.aside.height(self._width()))
            box = grown(whole if self._row is None else self.boxes()[self._row], -1)
            if self.hasFocus():
                draw_box(painter, box, 7, None, pen(look.theme.text, 2))
            elif self._row is not None:
                draw_box(painter, box, 7, None, pen(look.theme.outline))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._row_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._row_at(event.position()))
        self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        boxes = self.boxes()
        if boxes and event.key() in _ARROWS:
            row = 0 if self._row is None else self._row + _ARROWS[Key(event.key())]
            self._point_at(row % len(boxes))
            self.pointed.emit(round(boxes[row % len(boxes)].center().y() * self._scale()))
        elif event.key() in ENTER:
            self._follow()
        else:
            super().keyPressEvent(event)

    def _scale(self) -> float:
        """It grows with the system's text, as far as it has room."""
        room = self.width() / self.aside.narrowest if self.aside else 1
        return max(1, min(look.text_scale, room))

    def _width(self) -> float:
        return self.width() / self._scale()

    def _take_height(self) -> None:
        if self.aside:
            self.setFixedHeight(round(self.aside.height(self._width()) * self._scale()))
        self.update()

    def _row_at(self, point: QPointF) -> int | None:
        inside = point / self._scale()
        return next((row for row, box in enumerate(self.boxes()) if box.contains(inside)), None)

    def _point_at(self, row: int | None) -> None:
        self._row = row
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if row is None else shapes.PointingHandCursor)
        self.update()

    def _follow(self) -> None:
        if self.aside and self._row is not None:
            self.followed.emit(self.aside.openings[self._row])
