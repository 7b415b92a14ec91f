"""A list of moves that makes only the rows in view, so a million cost no more than ten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from perfectplay import Outcome
from perfectplay.game import Player
from perfectplay_desktop.drawing.chips import Chip, chips_width, draw_chips
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text, text_width
from perfectplay_desktop.widgets.keys import ENTER
from perfectplay_desktop.widgets.look import BODY, SMALL, look

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT, TALL_ROW_HEIGHT = 31, 52
_LONGEST_ONE_LINE = 28  # characters
_SIGNS = {Outcome.WIN: "✓ ", Outcome.LOSS: "✗ ", Outcome.TIE: "= "}
_DEEPEST_INDENT = 4


@dataclass(frozen=True)
class Row:
    spoken: str  # the whole row, for a screen reader and the tooltip
    chips: Sequence[Chip]
    note: str = ""
    tone: Outcome | None = None  # makes the note a colored pill
    number: str = ""
    player: Player | None = None
    depth: int = 0


class RowList(QTableView):
    """A table, because a QListView visits every row to lay itself out."""

    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows = _Rows(self)
        self.marked: int | None = None
        self.widest_number = ""
        self.is_tall = False  # long numbers put a row's note on a line of its own
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.picked.emit(index.row()))

    def show_rows(self, count: int, row_at: Callable[[int], Row]) -> None:
        resized = count != self.rows.count
        if resized:
            self.rows.beginResetModel()
        self.rows.count, self.rows.row_at = count, row_at
        if resized:
            self.rows.endResetModel()
            self.marked = None
        ends = [row_at(0), row_at(count - 1)] if count else []
        self.is_tall = any(
            len(row.note) + len(row.chips[0].text) > _LONGEST_ONE_LINE for row in ends
        )
        self.verticalHeader().setDefaultSectionSize(
            look.px(TALL_ROW_HEIGHT if self.is_tall else ROW_HEIGHT)
        )
        self.viewport().update()

    def fit_rows(self, count: int) -> None:
        self.setFixedHeight(count * self.verticalHeader().defaultSectionSize())

    def mark(self, index: int | None) -> None:
        if index != self.marked:
            self.marked = index
            self.updateGeometries()  # new rows have no scroll range until then
            self.scrollTo(self.rows.index(index or 0))
            self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.picked.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.marked is not None:
            self.scrollTo(self.rows.index(self.marked))


class _Rows(QAbstractListModel):
    count = 0
    row_at: Callable[[int], Row]

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        wanted = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
        return self.row_at(index.row()).spoken if wanted and index.isValid() else None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, box = look.theme, QRectF(option.rect).adjusted(0, 1, 0, -1)
        with saved(painter):
            if index.row() == self._view.marked:
                draw_box(painter, box, 7, theme.tint)
            elif option.state & QStyle.StateFlag.State_MouseOver:
                draw_box(painter, box, 7, theme.control)
            if option.state & QStyle.StateFlag.State_HasFocus:
                draw_box(painter, grown(box, -1), 7, None, pen(theme.text, 2))
            row, box = self._view.rows.row_at(index.row()), box.adjusted(6, 0, -6, 0)
            if self._view.is_tall:
                half = box.height() / 2
                self._paint_row(
                    painter, box.adjusted(0, 0, 0, -half), replace(row, note="", tone=None)
                )
                self._paint_row(
                    painter, box.adjusted(0, half - 3, 0, 0), Row("", (), row.note, row.tone)
                )
            else:
                self._paint_row(painter, box, row)

    def _paint_row(self, painter: QPainter, box: QRectF, row: Row) -> None:
        theme, body, small = look.theme, look.px(BODY), look.px(SMALL)

        def take(width: float) -> QRectF:
            taken = QRectF(box.left(), box.top(), width + 1, box.height())
            box.setLeft(box.left() + width + 9)
            return taken

        box.setLeft(box.left() + 10 * min(row.depth, _DEEPEST_INDENT))
        if row.number:
            width = text_width(self._view.widest_number, small)
            draw_text(painter, take(width), row.number, small, theme.muted, align=RIGHT)
        if row.player:
            room = take(text_width(Player.ALICE, body, True))
            draw_text(
                painter, room, row.player, body, theme.ink_of(row.player), bold=True, align=LEFT
            )
        note = _SIGNS[row.tone] + row.note if row.tone else row.note
        wanted = text_width(note, small, bool(row.tone)) + (20 if row.tone else 2) if note else 0
        width = min(wanted, max(box.width() * 0.4, box.width() - chips_width(row.chips, body) - 6))
        room = QRectF(box.right() - width, box.top() + 3, width, box.height() - 6)
        draw_chips(painter, box.adjusted(0, 0, -width - 6, 0), row.chips, body, theme)
        if row.tone:
            ink, ground = theme.tones(row.tone)
            draw_box(painter, room, room.height(), ground)
            draw_text(painter, room.adjusted(5, 0, -5, 0), note, small, ink, bold=True)
        elif note:
            draw_text(painter, room, note, small, theme.muted, align=RIGHT)
