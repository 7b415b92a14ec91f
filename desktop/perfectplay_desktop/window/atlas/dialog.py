"""Who wins every start of some sizes. Each change of a control solves what is missing."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from perfectplay import Babylon, LimitError, PerfectPlayError
from perfectplay.babylon.atlas import AtlasRow
from perfectplay.errors import MemoryBudgetError
from perfectplay.game import Progress
from perfectplay.wording import counted
from perfectplay_desktop.export.atlas_csv import table_csv
from perfectplay_desktop.export.atlas_sheets import atlas_pages, atlas_picture
from perfectplay_desktop.export.formats import STILL_FORMATS, format_of
from perfectplay_desktop.export.sheets import Output
from perfectplay_desktop.games.babylon.atlas.selection import Counts, counts_text
from perfectplay_desktop.games.babylon.atlas.survey import Survey
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.atomic import replacing
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.widgets.basics import (
    STRETCH,
    Scroller,
    Text,
    column,
    order_tabs,
    row,
    titled,
)
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.window.atlas.controls import Controls
from perfectplay_desktop.window.atlas.grid_view import GridView
from perfectplay_desktop.window.atlas.key import MarkKey
from perfectplay_desktop.window.atlas.size_slider import SizeSlider
from perfectplay_desktop.window.atlas.sweep import Sweep
from perfectplay_desktop.window.atlas.table import AtlasTable
from perfectplay_desktop.window.dialogs.choose import choose_save_path

REFRESH_MILLISECONDS = 150
REFRESH_SHARE = 0.1  # the most of the time that showing new results may take from the solver
USUAL_SIZE = QSize(1280, 820)
SIDE_WIDTH = 210


class AtlasDialog(QDialog):
    """A click on a start puts it in the document. Results go into `known`, which outlives it."""

    def __init__(
        self, parent: QWidget, settings: Settings, editor: Editor, known: dict[Counts, AtlasRow]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Atlas of Babylon starts")
        self._settings, self._editor, self._known = settings, editor, known
        self._names = editor.names
        self._refusal = ""
        self._worker = Worker(self)
        self.sweep, self._saving = Sweep(self._worker, known), Lane(self._worker)
        self._refresh_soon = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._budget_watch = QTimer(self, interval=REFRESH_MILLISECONDS)  # while a size is refused

        self.controls, self.sizes = Controls(), SizeSlider()
        self.grids, self.table = GridView(), AtlasTable()
        self.title, self._key = Text(role="title"), MarkKey()
        self._legend, self.status = Text(role="muted"), Text(role="muted")
        self.progress = LaneProgress(self.sweep.lane, self._cancel, self._describe_progress)
        self._resume = Button("Solve the rest", self._solve, role="primary")
        self._savers = [
            Button("Export grids…", self._save_grids, tip="As PDF pages, or as one PNG or SVG"),
            Button("Export CSV…", self._save_csv),
        ]
        self._view_choice = Segments("View", {"grids": "Grids", "table": "Table"})
        self._view_choice.show_choice("grids")
        self.message = Text()  # in place of a view that would be empty
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = QStackedWidget()
        self._lay_out()

        self._refresh_soon.timeout.connect(self._refresh)
        self.sweep.advanced.connect(self._note_progress)
        self.sweep.lane.busy_changed.connect(self._note_progress)
        self.sweep.failed.connect(self._report)
        self.controls.changed.connect(self._solve)
        self.sizes.slider.valueChanged.connect(self._solve)
        self.grids.picked.connect(self._open)
        self.table.picked.connect(self._open)
        self._view_choice.chosen.connect(self._refresh)
        editor.changed.connect(self._follow_names)
        self._budget_watch.timeout.connect(self._follow_budget)
        self._solve()

    def done(self, result: int) -> None:
        self._budget_watch.stop()
        self._worker.close()
        super().done(result)

    def _lay_out(self) -> None:
        for view in (self.grids, self.table, self.message):
            self._views.addWidget(view)
        side = Scroller(
            column(self.controls, titled("View", self._view_choice), STRETCH), "Choices"
        )
        side.setFixedWidth(look.px(SIDE_WIDTH))
        work = column(self.status, self.progress, self._resume, *self._savers, spacing=6)
        work.setContentsMargins(0, 0, 10, 0)  # in line with the controls, beside their scroll bar
        heading = row(self.title, self._key, spacing=18)
        heading.setStretch(0, 1)
        heading.setContentsMargins(6, 0, 0, 0)
        main = column(heading, self._views, self._legend, 2, self.sizes, spacing=6)
        main.setStretch(1, 1)
        layout = row(column(side, work), main, spacing=10, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        order_tabs(self)
        self.sizes.slider.setFocus()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))

    def _solve(self) -> None:
        self._selection = self.controls.selection(self.sizes.slider.value())
        self._refusal, self._memory_mb = "", self._settings.preferences.memory_mb
        self.status.say_as("muted", "")
        self._budget_watch.stop()
        try:
            self.sweep.solve(self._selection, self._memory_mb)
        except LimitError as error:
            self._refusal = str(error)
            if isinstance(error, MemoryBudgetError):
                self._refusal += " You can raise it in the Game menu."
                self._budget_watch.start()
            self.sweep.lane.cancel()
        self._refresh()

    def _cancel(self) -> None:
        self.sweep.lane.cancel()
        self.status.say_as("muted", "Stopped. What is solved is kept.")

    def _note_progress(self) -> None:
        if not self.sweep.lane.busy:
            self._refresh()
        elif not self._refresh_soon.isActive():
            self._refresh_soon.start()

    def _follow_names(self) -> None:
        if self._names != self._editor.names:
            self._names = self._editor.names
            self._refresh()

    def _follow_budget(self) -> None:
        if self._memory_mb != self._settings.preferences.memory_mb:
            self._solve()

    def _refresh(self) -> None:
        began = time.thread_time()
        # Starts that are out of reach can be very many, so they are not laid out.
        selection = replace(self._selection, tiles=0) if self._refusal else self._selection
        self.survey = survey = Survey(selection, self._known, self._names)
        rows, tallies, is_idle = survey.rows, survey.tallies(), not self.sweep.lane.busy
        self.title.setText(self._selection.title)
        self._key.show_tallies(tallies if survey.shown else {})
        self._legend.setText(survey.legend())
        self.grids.show_survey(survey)
        self.table.show_rows(rows, self._names)
        self.message.setText(self._refusal or "No start passes these filters.")
        view = self.grids if self._view_choice.value == "grids" else self.table
        self._views.setCurrentWidget(view if survey.shown else self.message)
        self._legend.setVisible(self._views.currentWidget() is self.grids)
        self.controls.show_names(self._names)
        self.sizes.bars.show_shares(self._selection, self._known)
        self._resume.setVisible(is_idle and None in tallies)
        for saver in self._savers:
            saver.setEnabled(is_idle and bool(rows))
        pause = 1000 * (time.thread_time() - began) / REFRESH_SHARE
        self._refresh_soon.stop()
        self._refresh_soon.setInterval(max(REFRESH_MILLISECONDS, round(pause)))

    def _describe_progress(self, done: int, total: int | None) -> str:
        return f"{counted(self.sweep.tiles, 'tile')}: {100 * done // (total or 1)}%"

    def _open(self, counts: Counts) -> None:
        self._editor.put_position(Babylon.of_counts(counts))
        self.status.say_as("muted", f"{counts_text(counts)} is on the board.")

    def _save_csv(self) -> None:
        text = table_csv(self.table.rows, self._selection.grundy)

        def write(path: Path, progress: Progress) -> None:
            with replacing(path) as file:
                file.write(text.encode())

        self._save({"CSV": ".csv"}, write)

    def _save_grids(self) -> None:
        survey, paper = self.survey, self._settings.preferences.export.paper

        def write(path: Path, progress: Progress) -> None:
            kind = format_of(path)
            sheets = atlas_pages(survey, paper) if kind.is_paged else [atlas_picture(survey)]
            kind.write(sheets, Output(kind.default_width, paper=paper), path, progress)

        paged_first = sorted(STILL_FORMATS.values(), key=lambda kind: not kind.is_paged)
        self._save({kind.name: kind.suffix for kind in paged_first}, write)

    def _save(self, kinds: dict[str, str], write: Callable[[Path, Progress], None]) -> None:
        history = self._settings.history
        path = choose_save_path(self, "Export the atlas", history, "babylon-atlas", kinds)
        if path is None:
            return

        def job(progress: Progress) -> Iterator[str]:
            write(path, progress)
            yield f"Saved {path.name}."

        self.status.say_as("muted", f"Saving {path.name}…")
        self._saving.start(job, lambda said: self.status.say_as("", said), self._report)

    def _report(self, error: PerfectPlayError) -> None:
        self.status.say_as("problem", str(error))
