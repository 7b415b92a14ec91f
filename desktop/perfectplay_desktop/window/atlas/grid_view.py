"""The atlas's grids on screen. The mouse or the arrows point at a start, and a tip names it."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)

from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.games.babylon.atlas.layout import (
    SMALLEST_WITH_AXES,
    Page,
    Plot,
    fitted,
    flowed,
)
from perfectplay_desktop.games.babylon.atlas.painting import (
    SMALLEST_WITH_GRUNDY,
    draw_ring,
    paint_page,
)
from perfectplay_desktop.games.babylon.atlas.selection import Counts
from perfectplay_desktop.games.babylon.atlas.survey import Survey
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.keys import ENTER, Key, KeyedArea
from perfectplay_desktop.widgets.look import look

SMALLEST_CELL = 5  # past this the grids scroll
_MARGIN, _BAR = 6, 10
_TIP_SIZE, _TIP_HEIGHT = 13, 28
_FOCUSED_BY_KEYS = Qt.WidgetAttribute.WA_KeyboardFocusChange


class GridView(KeyedArea):
    """It works in the units of the layout, which are pixels at the usual size of text."""

    picked = Signal(object)  # the counts of a start

    def __init__(self) -> None:
        super().__init__("Grids of the starts")
        self.survey: Survey | None = None
        self.page = Page()
        self.pointed: Counts | None = None
        self._plots: dict[Counts, Plot] = {}
        self._pointer_box = QRectF()  # the ring and the tip, as they were last painted
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.viewport().setMouseTracking(True)

    def show_survey(self, survey: Survey) -> None:
        before, self.survey = self.survey, survey
        if self.pointed not in survey.shown:
            self._point_at(None)
        self.setAccessibleDescription(survey.summary())
        if before and (before.selection, before.names) == (survey.selection, survey.names):
            self._repaint_changes(before, survey)
        else:
            self._lay_out()

    def place_of(self, counts: Counts) -> QPointF:
        """The middle of a start's cell, in the viewport."""
        return self._to_view().map(self._box_of(counts).center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        stale = self._to_view().inverted()[0].mapRect(QRectF(event.rect()))
        with QPainter(self.viewport()) as painter, saved(painter):
            painter.fillRect(event.rect(), QColor(theme.window))
            painter.setTransform(self._to_view())
            if self.survey:
                paint_page(painter, self.page, self.survey, grown(stale, _MARGIN), theme)
            if self.survey and self.pointed:
                cell, (text, tip) = self._box_of(self.pointed), self._tip(self.survey, self.pointed)
                self._pointer_box = tip | cell
                draw_ring(painter, cell, self.survey.winner(self.pointed), theme)
                draw_box(painter, tip, 8, theme.text)
                draw_text(painter, tip, text, _TIP_SIZE, theme.window, bold=True)
            if self.hasFocus() and self.window().testAttribute(_FOCUSED_BY_KEYS):
                draw_box(painter, grown(self._visible(), -1), 6, None, pen(theme.text, 2))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._start_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._start_at(event.position()))
        if self.pointed and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self.pointed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Key.Key_Space):
            if self.pointed:
                self.picked.emit(self.pointed)
        elif self.survey and (target := self._target_of(event.key(), list(self.survey.shown))):
            self._point_at(target)
            self._reveal(self._box_of(target))
            announce(self, self.survey.describe(target))
        else:
            super().keyPressEvent(event)

    def _target_of(self, key: int, order: list[Counts]) -> Counts | None:
        """Left and Right go in reading order, so they reach every start."""
        if not order:
            return None
        if key in (Key.Key_Home, Key.Key_End):
            return order[0 if key == Key.Key_Home else -1]
        step = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -1, Key.Key_Down: 1}.get(Key(key))
        if step is None:
            return None
        if self.pointed is None:
            return order[0]
        if key in (Key.Key_Left, Key.Key_Right):
            return order[max(0, min(len(order) - 1, order.index(self.pointed) + step))]
        here = self._box_of(self.pointed).center()
        offsets = {counts: self._box_of(counts).center() - here for counts in order}
        return min(
            (counts for counts, offset in offsets.items() if offset.y() * step > 0),
            key=lambda counts: offsets[counts].manhattanLength(),
            default=self.pointed,
        )

    def _box_of(self, counts: Counts) -> QRectF:
        return self._plots[counts].box_of(counts)

    def _start_at(self, position: QPointF) -> Counts | None:
        point = position / look.text_scale + self._visible().topLeft()
        panels = (panel for panel in self.page.panels if panel.box.contains(point))
        plots = (plot for panel in panels for plot in panel.plots if plot.cells.contains(point))
        hits = (counts for plot in plots for counts, box in plot.boxes() if box.contains(point))
        return next(
            (counts for counts in hits if self.survey and counts in self.survey.shown), None
        )

    def _point_at(self, counts: Counts | None) -> None:
        if counts != self.pointed:
            self.pointed = counts
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if counts else Qt.CursorShape.ArrowCursor
            )
            self._repaint_pointer()

    def _tip(self, survey: Survey, counts: Counts) -> tuple[str, QRectF]:
        text, cell, room = survey.describe(counts), self._box_of(counts), grown(self._visible(), -3)
        width = min(room.width(), text_width(text, _TIP_SIZE, True) + 22)
        left = max(room.left(), min(room.right() - width, cell.center().x() - width / 2))
        above = cell.top() - _TIP_HEIGHT - 7
        top = above if above >= room.top() else cell.bottom() + 7
        return text, QRectF(left, top, width, _TIP_HEIGHT)

    def _repaint_changes(self, before: Survey, after: Survey) -> None:
        """To paint every cell for each new result would keep the solver waiting."""
        for panel in self.page.panels:
            if before.remarks[panel.chart] != after.remarks[panel.chart]:
                self._repaint(panel.box)
        for counts, _ in before.shown.items() - after.shown.items():
            self._repaint(self._box_of(counts))
        self._repaint_pointer()

    def _repaint_pointer(self) -> None:
        self._repaint(self._pointer_box)
        if self.survey and self.pointed:
            self._repaint(self._tip(self.survey, self.pointed)[1] | self._box_of(self.pointed))

    def _repaint(self, box: QRectF) -> None:
        self.viewport().update(self._to_view().mapRect(grown(box, _MARGIN)).toAlignedRect())

    def _lay_out(self) -> None:
        # As if the scroll bar were there, so that it cannot come and go for ever.
        room = QSizeF(self.width() - _BAR, self.height()) / look.text_scale
        room = (room - QSizeF(2 * _MARGIN, 2 * _MARGIN)).expandedTo(QSizeF(1, 1))
        charts = self.survey.charts if self.survey else []
        grundy = bool(self.survey and self.survey.selection.grundy)
        readable = SMALLEST_WITH_GRUNDY if grundy else SMALLEST_WITH_AXES
        # To see several sizes at once is worth losing the numbers on the axes.
        page = fitted(charts, room, SMALLEST_CELL if len(charts) > 1 and not grundy else readable)
        endless = QSizeF(room.width(), math.inf)
        self.page = page or flowed(charts, endless, readable, columns=2)[0]
        self._plots = {counts: plot for plot in self.page.plots for counts in plot.grid.places}
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, math.ceil((self.page.height - room.height()) * look.text_scale)))
        bar.setPageStep(self.height())
        self.viewport().update()

    def _visible(self) -> QRectF:
        corner = QPointF(-_MARGIN, self.verticalScrollBar().value() / look.text_scale - _MARGIN)
        return QRectF(corner, self.viewport().size().toSizeF() / look.text_scale)

    def _to_view(self) -> QTransform:
        corner = self._visible().topLeft()
        return QTransform.fromScale(look.text_scale, look.text_scale).translate(
            -corner.x(), -corner.y()
        )

    def _reveal(self, cell: QRectF) -> None:
        wanted, visible, bar = grown(cell, 60), self._visible(), self.verticalScrollBar()
        shift = min(0, wanted.top() - visible.top()) or max(0, wanted.bottom() - visible.bottom())
        bar.setValue(bar.value() + round(shift * look.text_scale))
