"""A list that makes only the rows in view, so a million cost no more than ten."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QCursor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.widgets.basics import give_viewport, plain_tip
from perfectplay_desktop.widgets.look import look

Index = QModelIndex | QPersistentModelIndex


class LongList(QTableView):
    """A subclass says and paints each row. It is a table because a QListView visits every row."""

    def __init__(self, name: str) -> None:
        super().__init__()
        give_viewport(self)
        self.count = 0
        self.marked: int | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def spoken(self, index: int) -> str:
        """The whole row in words, for a screen reader and the tooltip."""
        raise NotImplementedError

    def paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        raise NotImplementedError

    @property
    def row_height(self) -> int:
        return self.verticalHeader().defaultSectionSize()

    def row_under_mouse(self) -> int:
        if not self.viewport().underMouse():
            return -1
        return self.rowAt(self.viewport().mapFromGlobal(QCursor.pos()).y())

    def index_at(self, row: int) -> QModelIndex:
        return self._model.index(row)

    def show_count(self, count: int, row_height: int) -> None:
        if count != self.count:
            scrolled = self.verticalScrollBar().value()
            self._model.beginResetModel()
            self.count, self.marked = count, None
            self._model.endResetModel()
            self.updateGeometries()  # new rows have no scroll range until then
            self.verticalScrollBar().setValue(scrolled)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.viewport().update()

    def mark(self, index: int | None) -> None:
        """Highlight a row, and scroll to it."""
        if index != self.marked:
            self.marked = index
            self.updateGeometries()
            self.scrollTo(self.index_at(index or 0))
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The marked row stays in view, unless the user has scrolled away from it."""
        top, earlier = self.rowViewportPosition(self.marked or 0), event.oldSize().height()
        was_in_view = earlier <= 0 or -self.row_height < top < earlier
        super().resizeEvent(event)
        if self.marked is not None and was_in_view:
            self.scrollTo(self.index_at(self.marked))


class _Model(QAbstractListModel):
    def __init__(self, view: LongList) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index | None = None) -> int:
        return self._view.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self._view.spoken(index.row())
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self._view.spoken(index.row()))
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, view: LongList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, box = look.theme, QRectF(option.rect).adjusted(0, 1, 0, -1)
        with saved(painter):
            if index.row() == self._view.marked:
                draw_box(painter, box, 7, theme.tint)
            elif index.row() == self._view.row_under_mouse():
                draw_box(painter, box, 7, theme.control)
            if self._view.hasFocus() and index == self._view.currentIndex():
                draw_box(painter, grown(box, -1), 7, None, pen(theme.accent, 2))
            self._view.paint_row(painter, box, index.row())
