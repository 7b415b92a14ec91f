"""The atlas as a table that sorts by any column while its rows stream in."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from perfectplay.babylon.atlas import AtlasRow
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay_desktop.games.babylon.atlas.selection import counts_text
from perfectplay_desktop.games.babylon.atlas.survey import winner_of
from perfectplay_desktop.widgets.long_list import Index
from perfectplay_desktop.widgets.look import look

_COLUMNS: dict[str, Callable[[AtlasRow], Any]] = {
    "Start": lambda row: row.counts,
    "Tiles": lambda row: sum(row.counts),
    "Colors": lambda row: len(row.counts),
    "Winner": lambda row: not row.first_player_wins,
    "Grundy": lambda row: row.grundy or 0,
}
TILES_COLUMN, WINNER_COLUMN, GRUNDY_COLUMN = 1, 3, 4
_ARROWS = {Qt.SortOrder.AscendingOrder: "↑", Qt.SortOrder.DescendingOrder: "↓"}


class AtlasTable(QTableView):
    """One row for each start."""

    picked = Signal(object)  # the counts of a start

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName("Table of the starts")
        self.setTabKeyNavigation(False)
        self.setSortingEnabled(True)
        self.sortByColumn(TILES_COLUMN, Qt.SortOrder.AscendingOrder)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSortIndicatorShown(False)  # it would stand beside the next column's name
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.picked.emit(self.rows[index.row()].counts))

    @property
    def rows(self) -> Sequence[AtlasRow]:
        """As they are sorted."""
        return self._model.rows

    def show_rows(self, rows: Sequence[AtlasRow], names: Names) -> None:
        self._model.names = names
        scrolled = self.verticalScrollBar().value()
        self._model.show_rows(rows)
        self.verticalScrollBar().setValue(scrolled)
        self.setColumnHidden(GRUNDY_COLUMN, not rows or rows[0].grundy is None)


class _Model(QAbstractTableModel):
    rows: Sequence[AtlasRow] = ()
    names = ALICE_AND_BOB
    _found: Sequence[AtlasRow] = ()
    _order = (TILES_COLUMN, Qt.SortOrder.AscendingOrder)

    def show_rows(self, rows: Sequence[AtlasRow]) -> None:
        self._found = rows
        self.sort(*self._order)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self.beginResetModel()
        descending = order == Qt.SortOrder.DescendingOrder
        self.rows = sorted(self._found, key=list(_COLUMNS.values())[column], reverse=descending)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(_COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal or role != Qt.ItemDataRole.DisplayRole:
            return None
        name, (column, order) = list(_COLUMNS)[section], self._order
        return f"{name} {_ARROWS[order]}" if section == column else name

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QColor | None:
        row, column = self.rows[index.row()], index.column()
        if role == Qt.ItemDataRole.ForegroundRole and column == WINNER_COLUMN:
            return QColor(look.theme.ink_of(winner_of(row)))
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if column == WINNER_COLUMN:
            return self.names.first if row.first_player_wins else self.names.second
        return str(list(_COLUMNS.values())[column](row)) if column else counts_text(row.counts)
