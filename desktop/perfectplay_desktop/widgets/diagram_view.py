"""Shows a diagram: fitted, zoomed, dragged about and clicked."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from perfectplay_desktop.drawing.diagram import Diagram, fit
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.widgets.keys import ARROWS, ENTER, Key, KeyedArea
from perfectplay_desktop.widgets.look import look

ZOOM_STEP = 1.6
LARGEST_FIT, LARGEST_ZOOM = 1.2, 4.0
_ZOOM_KEYS = {Key.Key_Plus: ZOOM_STEP, Key.Key_Equal: ZOOM_STEP, Key.Key_Minus: 1 / ZOOM_STEP}
_BAR = 11
_USUAL_ROOM = QSizeF(640, 330)
_REVEALED_MARGIN = 44


class DiagramView(KeyedArea):
    """A viewer for any `Diagram`."""

    touched = Signal()  # the diagram has changed itself
    followed = Signal(object)  # what a click returned
    rescaled = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.diagram: Diagram | None = None
        self.scale = 1.0
        self._zoom: float | None = None  # nothing means fitted
        self._press: QPointF | None = None
        self._dragged = False
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(24)

    def show_diagram(self, diagram: Diagram | None, follow_focus: bool = True) -> None:
        if type(diagram) is not type(self.diagram):
            self._zoom = None
            self.horizontalScrollBar().setValue(0)
            self.verticalScrollBar().setValue(0)
        self.diagram = diagram
        self._rescale()
        if diagram and follow_focus and not diagram.focus().isNull():
            self._reveal(diagram.focus())

    @property
    def can_zoom_out(self) -> bool:
        return self._zoom is not None

    @property
    def can_zoom_in(self) -> bool:
        return self.scale < LARGEST_ZOOM

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """Never below the fitted scale, so the text stays readable."""
        if self.diagram is None:
            return
        point = self._to_diagram(around) if around else None
        self._zoom = min(LARGEST_ZOOM, self.scale * factor)
        self._rescale()
        anchor = around or QRectF(self.viewport().rect()).center()
        self._scroll_by(self.to_view(point or self.diagram.focus()) - anchor)

    def to_view(self, point: QPointF) -> QPointF:
        return point * self.scale + self._origin()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_diagram(self.diagram, follow_focus=self._zoom is None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            room = QRectF(self.viewport().rect())
            painter.fillRect(room, QColor(look.theme.window))
            if self.diagram:
                with saved(painter):
                    painter.translate(self._origin())
                    painter.scale(self.scale, self.scale)
                    visible = QRectF(self._to_diagram(QPointF()), room.size() / self.scale)
                    self.diagram.paint(painter, visible, self.scale, look.theme)
            if self.hasFocus():
                with saved(painter):
                    draw_box(painter, grown(room, -1), 6, None, pen(look.theme.text, 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        shift = self._press - event.position()
        if self._dragged or shift.manhattanLength() >= QApplication.startDragDistance():
            self._press, self._dragged = event.position(), True
            self._scroll_by(shift)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.diagram and self._press is not None and not self._dragged:
            self._after_acting(self.diagram.click(self._to_diagram(event.position())), False)
        self._press = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.diagram and event.key() in ARROWS:
            self.diagram.nudge(*ARROWS[Key(event.key())])
            self._after_acting(None, True)
        elif event.key() in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[Key(event.key())])
        elif self.diagram and event.key() in ENTER:
            self._after_acting(self.diagram.activate(), True)
        else:
            super().keyPressEvent(event)

    def _after_acting(self, destination: object, follow_focus: bool) -> None:
        self.show_diagram(self.diagram, follow_focus)
        self.touched.emit()
        if destination is not None:
            self.followed.emit(destination)

    def _content(self) -> QSizeF:
        return self.diagram.size() * self.scale if self.diagram else QSizeF(0, 0)

    def _room(self) -> QSizeF:
        """As if both scroll bars were there, so that they cannot come and go for ever."""
        return QSizeF(max(1, self.width() - _BAR), max(1, self.height() - _BAR))

    def _rescale(self) -> None:
        if self.diagram:
            roominess = (self.width() / _USUAL_ROOM.width(), self.height() / _USUAL_ROOM.height())
            largest = LARGEST_FIT * max(look.text_scale, sum(roominess) / 2)
            self.scale = fit(self.diagram, self._room(), largest)
            if self._zoom and self._zoom > self.scale * 1.01:
                self.scale = self._zoom
                self.diagram.arrange(self._room() / self.scale, self.scale)
            else:
                self._zoom = None
        content, room = self._content(), self.viewport().size()
        for bar, length, page in (
            (self.horizontalScrollBar(), content.width(), room.width()),
            (self.verticalScrollBar(), content.height(), room.height()),
        ):
            bar.setRange(0, max(0, round(length - page)))
            bar.setPageStep(page)
        self.viewport().update()
        self.rescaled.emit()

    def _origin(self) -> QPointF:
        spare = self.viewport().size().toSizeF() - self._content()
        return QPointF(
            max(0, spare.width() / 2) - self.horizontalScrollBar().value(),
            max(0, min(_BAR / 2, spare.height())) - self.verticalScrollBar().value(),
        )

    def _to_diagram(self, point: QPointF) -> QPointF:
        return (point - self._origin()) / self.scale

    def _scroll_by(self, shift: QPointF) -> None:
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + round(shift.x()))
        down.setValue(down.value() + round(shift.y()))

    def _reveal(self, point: QPointF) -> None:
        room, seen = QRectF(self.viewport().rect()), self.to_view(point)
        off = seen - room.center()
        self._scroll_by(
            QPointF(
                off.x() if abs(off.x()) > room.width() / 2 - _REVEALED_MARGIN else 0,
                off.y() if abs(off.y()) > room.height() / 2 - _REVEALED_MARGIN else 0,
            )
        )
