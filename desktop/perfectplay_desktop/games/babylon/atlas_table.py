"""The atlas as a table that sorts by any column while its rows stream in."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from perfectplay.babylon.atlas import AtlasRow
from perfectplay.game import Player
from perfectplay_desktop.games.babylon.atlas_map import counts_text
from perfectplay_desktop.widgets.row_list import Index

_COLUMNS: dict[str, Callable[[AtlasRow], Any]] = {
    "Start": lambda row: row.counts,
    "Tiles": lambda row: sum(row.counts),
    "Colors": lambda row: len(row.counts),
    "Winner": lambda row: Player.ALICE if row.first_player_wins else Player.BOB,
    "Grundy": lambda row: row.grundy or 0,
}
TILES_COLUMN, GRUNDY_COLUMN = 1, 4


class AtlasTable(QAbstractTableModel):
    rows: Sequence[AtlasRow] = ()  # as sorted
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
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return list(_COLUMNS)[section] if wanted else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row, column = self.rows[index.row()], index.column()
        return str(list(_COLUMNS.values())[column](row)) if column else counts_text(row)
