"""Who wins every start of some size. It works on a thread of its own."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QWidget

from perfectplay import Babylon, PerfectPlayError
from perfectplay.babylon.atlas import AtlasRow, atlas
from perfectplay.game import Progress
from perfectplay.wording import number
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.atlas_csv import csv_header, csv_row
from perfectplay_desktop.export.diagram_sheets import diagram_sheet
from perfectplay_desktop.export.formats import STILL_FORMATS, format_of
from perfectplay_desktop.export.sheets import Heading, Output
from perfectplay_desktop.games.babylon.atlas_map import AtlasMap
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.session.worker import Job, Lane, Worker
from perfectplay_desktop.storage.atomic import replacing
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.widgets.basics import Text, column, order_tabs, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.diagram_view import DiagramView
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.window.atlas.request import RequestForm
from perfectplay_desktop.window.atlas.table import AtlasTable
from perfectplay_desktop.window.dialogs.choose import choose_save_path

REFRESH_MILLISECONDS = 200
EXPORT_MAP_WIDTH = 1500


class AtlasDialog(QDialog):
    """A click on a start puts it in the document."""

    def __init__(self, parent: QWidget, settings: Settings, editor: Editor) -> None:
        super().__init__(parent)
        self.setWindowTitle("Atlas of Babylon starts")
        self._settings, self._editor = settings, editor
        self.rows: list[AtlasRow] = []
        self._worker = Worker(self)
        self.lane = Lane(self._worker)
        self._refresh_soon = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._refresh_soon.timeout.connect(self._refresh)
        self.lane.busy_changed.connect(self._refresh)
        self._names = editor.names
        editor.changed.connect(self._follow_names)

        self.form = RequestForm()
        self.form.solve.clicked.connect(self._run)
        self.form.grundy.toggled.connect(self._offer_to_run)
        self._request = self.form.request  # that the rows answer
        self.table = AtlasTable()
        self.table.picked.connect(self._open)
        self.map = DiagramView("Map of the starts")
        self.map.followed.connect(self._open)
        self.status = Text(role="muted")
        self._savers = [
            Button("Export CSV…", self._save_csv),
            Button("Export image…", self._save_map),
        ]
        self.progress = LaneProgress(self.lane, self.lane.cancel, _describe_progress)
        views = row(self.table, self.map, spacing=16)
        views.setStretch(1, 1)
        footer = row(self.status, self.progress, *self._savers)
        footer.setStretch(0, 1)
        footer.setStretch(1, 1)
        layout = column(self.form, views, footer, spacing=14, margin=18)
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

    def _follow_names(self) -> None:
        if self._names != self._editor.names:
            self._names = self._editor.names
            self._refresh()

    def _offer_to_run(self) -> None:
        if not self.lane.busy:
            self.status.say_as("", "Press Solve all to apply that.")

    def _run(self) -> None:
        request, memory_mb = self.form.request, self._settings.preferences.memory_mb
        found: list[AtlasRow] = []

        def take(row: AtlasRow) -> None:
            # Only now, so that a refusal leaves the last atlas in place.
            self.rows, self._request = found, request
            found.append(row)
            if not self._refresh_soon.isActive():
                self._refresh_soon.start()

        self.lane.start(
            lambda progress: atlas(
                request.tiles,
                request.colors,
                grundy=request.grundy,
                memory_mb=memory_mb,
                progress=progress,
            ),
            take,
            self._report,
        )

    def _refresh(self) -> None:
        self.table.show_rows(self.rows[:], self._editor.names)
        shown = (
            AtlasMap(self.rows, self.map.width() - 12, self._editor.names) if self.rows else None
        )
        self.map.show_diagram(shown, follow_focus=False)
        self.form.solve.setEnabled(not self.lane.busy)
        for saver in self._savers:
            saver.setEnabled(bool(self.rows) and not self.lane.busy)
        if self.lane.busy or self.status.property("role") == "muted":
            whole = f"{shown.notes().heading} of {self._request.title}." if shown else ""
            self.status.say_as("muted", self._shortfall() or whole)

    def _shortfall(self) -> str:
        if len(self.rows) == self._request.starts:
            return ""
        share = f"{number(len(self.rows))} of {number(self._request.starts)} starts"
        return f"{share} so far." if self.lane.busy else f"Stopped after {share}."

    def _open(self, start: AtlasRow) -> None:
        self._editor.put_position(Babylon.of_counts(start.counts))

    def _save_csv(self) -> None:
        rows = self.table.rows
        lines = [csv_header(rows[0].grundy is not None), *map(csv_row, rows)]

        def write(path: Path, progress: Progress) -> None:
            with replacing(path) as file:
                file.write("".join(f"{line}\n" for line in lines).encode())

        self._save({"CSV": ".csv"}, write)

    def _save_map(self) -> None:
        diagram = AtlasMap(self.rows, EXPORT_MAP_WIDTH, self._editor.names)
        sheet = diagram_sheet(
            Heading("Babylon", f"Every start of {self._request.title}", self._shortfall()),
            diagram,
            LIGHT,
        )

        def write(path: Path, progress: Progress) -> None:
            kind = format_of(path)
            kind.write([sheet], Output(kind.default_width), path, progress)

        self._save({each.name: each.suffix for each in STILL_FORMATS.values()}, write)

    def _save(self, kinds: dict[str, str], write: Callable[[Path, Progress], None]) -> None:
        path = choose_save_path(
            self, "Export the atlas", self._settings.history, "babylon-atlas", kinds
        )
        if path:
            self.lane.start(
                _saving(path, write), lambda said: self.status.say_as("", said), self._report
            )

    def _report(self, error: PerfectPlayError) -> None:
        self.status.say_as("problem", str(error))


def _describe_progress(done: int, total: int | None) -> str:
    return f"{number(done)} positions searched for this start" if done else "Working…"


def _saving(path: Path, write: Callable[[Path, Progress], None]) -> Job[str]:
    def job(progress: Progress) -> Iterator[str]:
        write(path, progress)
        yield f"Saved {path.name}."

    return job
