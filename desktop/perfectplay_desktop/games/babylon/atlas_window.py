"""Who wins every start of some size. It works on a thread of its own."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QHeaderView, QTableView, QWidget

from perfectplay import Babylon, PerfectPlayError
from perfectplay.babylon.atlas import AtlasRow, atlas
from perfectplay.babylon.rules import COLORS, MAX_TILES
from perfectplay.game import AnyPosition, Progress
from perfectplay.phrases import number
from perfectplay_desktop.dialogs.choose import choose_save_path
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.options import ExportOptions, Format
from perfectplay_desktop.export.sheets import Heading, diagram_sheet
from perfectplay_desktop.export.stills import write_stills
from perfectplay_desktop.files.atlas_csv import csv_header, csv_row
from perfectplay_desktop.files.atomic import replacing
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.games.babylon.atlas_map import AtlasMap
from perfectplay_desktop.games.babylon.atlas_table import GRUNDY_COLUMN, TILES_COLUMN, AtlasTable
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, order_tabs, restyle, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.diagram_view import DiagramView
from perfectplay_desktop.widgets.inputs import Stepper
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.worker import Job, Lane, Worker

REFRESH_MILLISECONDS = 200
EXPORT_MAP_WIDTH = 1500


class AtlasWindow(QDialog):
    def __init__(
        self, parent: QWidget, settings: Settings, open_position: Callable[[AnyPosition], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Atlas of Babylon starts")
        self._settings, self._open_position = settings, open_position
        self.rows: list[AtlasRow] = []
        self._worker = Worker(self)
        self.lane = Lane(self._worker)
        self._refresh_soon = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._refresh_soon.timeout.connect(self._refresh)
        self.lane.busy_changed.connect(self._refresh)

        self.fewest = Stepper("Fewest tiles", 1, MAX_TILES)
        self.most = Stepper("Most tiles", 1, MAX_TILES)
        self.colors = Stepper("Colors", 1, len(COLORS))
        self.most.show_value(12)
        self.colors.show_value(4)
        self.fewest.changed.connect(lambda n: self.most.show_value(max(n, self.most.value)))
        self.most.changed.connect(lambda n: self.fewest.show_value(min(n, self.fewest.value)))
        self.grundy = QCheckBox("Grundy values")
        self.grundy.setAccessibleName("Grundy values")
        steppers = {
            "From tiles": self.fewest,
            "To tiles": self.most,
            "Colors, at most": self.colors,
        }
        labelled = (
            column(Text(name, "heading", False), each, spacing=3) for name, each in steppers.items()
        )
        run = column(
            STRETCH, row(self.grundy, Button("Solve all", self._run, "primary"), spacing=16)
        )

        self.model = AtlasTable(self)
        self.table = self._build_table()
        self.map = DiagramView("Map of the starts")
        self.map.followed.connect(self._open)
        self.status = Text(role="muted")
        self._savers = [
            Button("Export CSV…", self._save_csv),
            Button("Export image…", self._save_map),
        ]
        self.progress = LaneProgress(self.lane, self.lane.cancel, self._describe_progress)
        views, footer = (
            row(self.table, self.map, spacing=16),
            row(self.status, self.progress, *self._savers),
        )
        views.setStretch(1, 1)
        footer.setStretch(0, 1)
        footer.setStretch(1, 1)
        layout = column(
            row(*labelled, STRETCH, run, spacing=16), views, footer, spacing=14, margin=18
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        order_tabs(self)
        self.resize(1010, 600)
        self._run()

    def done(self, result: int) -> None:
        self._worker.close()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh_soon.start()

    def _build_table(self) -> QTableView:
        table = QTableView(showGrid=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName("Table of the starts")
        table.setModel(self.model)
        table.setSortingEnabled(True)
        table.sortByColumn(TILES_COLUMN, Qt.SortOrder.AscendingOrder)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setFixedWidth(min(520, look.px(420)))
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(look.px(76))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.clicked.connect(self._open_index)
        table.activated.connect(self._open_index)
        return table

    def _run(self) -> None:
        tiles, colors = range(self.fewest.value, self.most.value + 1), self.colors.value
        grundy, memory_mb = self.grundy.isChecked(), self._settings.memory_mb
        found: list[AtlasRow] = []

        def take(row: AtlasRow) -> None:
            self.rows = found  # only now, so that a refusal leaves the last atlas in place
            found.append(row)
            if not self._refresh_soon.isActive():
                self._refresh_soon.start()

        self.lane.start(
            lambda progress: atlas(
                tiles, colors, grundy=grundy, memory_mb=memory_mb, progress=progress
            ),
            take,
            self._report,
        )

    def _refresh(self) -> None:
        if len(self.rows) != len(self.model.rows) or not self.lane.busy:
            scrolled = self.table.verticalScrollBar().value()
            self.model.show_rows(self.rows[:])
            self.table.verticalScrollBar().setValue(scrolled)
        self.table.setColumnHidden(GRUNDY_COLUMN, not self.rows or self.rows[0].grundy is None)
        shown = AtlasMap(self.rows, self.map.width() - 12) if self.rows else None
        self.map.show_diagram(shown, follow_focus=False)
        for saver in self._savers:
            saver.setEnabled(bool(self.rows) and not self.lane.busy)
        if self.lane.busy or self.status.property("role") == "muted":
            self._say(f"{shown.notes().heading}. Click one to open it." if shown else "", "muted")

    def _describe_progress(self, done: int, total: int | None) -> str:
        return f"{number(done)} positions searched" if done else "Working…"

    def _open_index(self, index: QModelIndex) -> None:
        self._open(self.model.rows[index.row()])

    def _open(self, start: AtlasRow) -> None:
        self._open_position(Babylon.of_counts(start.counts))

    def _save_csv(self) -> None:
        rows = self.model.rows
        lines = [csv_header(rows[0].grundy is not None), *map(csv_row, rows)]

        def write(path: Path, progress: Progress) -> None:
            with replacing(path) as file:
                file.write("".join(f"{line}\n" for line in lines).encode())

        self._save({"CSV": ".csv"}, write)

    def _save_map(self) -> None:
        diagram = AtlasMap(self.rows, EXPORT_MAP_WIDTH)
        sheet = diagram_sheet(Heading("Babylon", "Atlas of starts", ""), diagram, LIGHT, whole=True)

        def write(path: Path, progress: Progress) -> None:
            write_stills([sheet], ExportOptions(Format.of(path)), [], path, progress)

        self._save({"PNG image": ".png", "SVG image": ".svg", "PDF": ".pdf"}, write)

    def _save(self, kinds: dict[str, str], write: Callable[[Path, Progress], None]) -> None:
        path = choose_save_path(self, "Export the atlas", self._settings, "babylon-atlas", kinds)
        if path:
            self.lane.start(_saving(path, write), lambda said: self._say(said, ""), self._report)

    def _report(self, error: PerfectPlayError) -> None:
        self._say(str(error), "problem")

    def _say(self, text: str, role: str) -> None:
        self.status.setText(text)
        restyle(self.status, "role", role)


def _saving(path: Path, write: Callable[[Path, Progress], None]) -> Job[str]:
    def job(progress: Progress) -> Iterator[str]:
        write(path, progress)
        yield f"Saved {path.name}."

    return job
