"""Choose what to export while seeing it, then save or copy it off the main thread."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from perfectplay import PerfectPlayError
from perfectplay.game import Progress
from perfectplay.games import GAMES
from perfectplay.wording import counted
from perfectplay_desktop.drawing.diagram import Diagram, Scene
from perfectplay_desktop.export.bitmap import check_pixels
from perfectplay_desktop.export.formats import STILL_FORMATS, format_of
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.widgets.basics import (
    STRETCH,
    Scroller,
    Text,
    column,
    order_tabs,
    row,
)
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.progress import LaneProgress, percent
from perfectplay_desktop.window.clipboard import put_picture
from perfectplay_desktop.window.dialogs.choose import choose_save_path
from perfectplay_desktop.window.dialogs.export_form import ExportForm
from perfectplay_desktop.window.dialogs.export_preview import Preview


class ExportDialog(QDialog):
    """Exports the position that was on the board when it opened."""

    saved = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        settings: Settings,
        shown: dict[tuple[str, Scene], Diagram],
    ) -> None:
        """`shown` holds the open explanation as the user has left it, by name and scene."""
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        study = controller.study
        assert study.line
        assert study.optimal
        self._history, self._solver = settings.history, controller.analysis.solver
        self._view, self._names = VIEWS[controller.game], controller.editor.names
        self._own_line, self._optimal, self._entry = study.line, study.optimal, controller.entry
        self._diagrams = {subject: copy(diagram) for subject, diagram in shown.items()}
        self.picture: Picture | None = None
        self._worker = Worker(self)
        self.writing = Lane(self._worker)
        self._explaining = Lane(controller.analysis.worker)

        self.form = ExportForm(settings.preferences.export, self._view, study)
        self.preview = Preview(self._worker)
        self.status = Text(role="muted")
        self._copy = Button("Copy image", self._copy_image, tip="Always on its background")
        self._save = Button("Save…", self._save_file, "primary")
        self._save.setDefault(True)
        self._save.setShortcut(QKeySequence.StandardKey.Save)
        self.progress = LaneProgress(self.writing, self.reject, percent)
        footer = row(
            self.status, self.progress, self._copy, Button("Close", self.reject), self._save
        )
        footer.setStretch(0, 1)
        footer.setStretch(1, 1)
        body = row(Scroller(column(self.form, STRETCH), "Options"), self.preview, spacing=14)
        body.setStretch(1, 1)
        layout = column(body, footer, spacing=12, margin=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        order_tabs(self)
        self.resize(1000, 610)
        self.form.changed.connect(self._compose)
        self.writing.busy_changed.connect(self._enable)
        self._compose()
        self._save.setFocus()

    def reject(self) -> None:
        """Esc and Close stop an export that is running, and only then close."""
        if self.writing.busy:
            self.writing.cancel()
            self.status.say_as("muted", "Cancelled. Nothing was saved.")
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._explaining.cancel()
        self._explaining.deleteLater()
        self._worker.close()
        super().done(result)

    def _compose(self) -> None:
        self._explaining.cancel()
        self._offer(None)
        line = self._optimal if self.form.wants_optimal_line else self._own_line
        options, name = self.form.options(line.length), self.form.explanation
        key, solver = (name, Scene(line, options.move or 0, self._names)), self._solver
        picture = Picture(self._entry, line, options, self._names)
        if not name or key in self._diagrams:
            self._offer(replace(picture, diagram=self._diagrams.get(key)))
            return
        build = self._view.explanation(name).build
        self._explaining.start(
            lambda progress: [build(solver, key[1], progress)],
            lambda diagram: self._offer(replace(picture, diagram=diagram)),
            self._refuse,
        )

    def _offer(self, picture: Picture | None) -> None:
        self.picture = picture
        self._enable()
        if picture is None:
            return
        try:
            self.status.say_as("muted", _description(picture))
            self.preview.show_picture(picture)
        except PerfectPlayError as error:
            self._refuse(error)

    def _refuse(self, error: PerfectPlayError) -> None:
        self._offer(None)
        self.preview.show_picture(None)
        self._report(error)

    def _report(self, error: PerfectPlayError) -> None:
        self.status.say_as("problem", str(error))

    def _enable(self) -> None:
        ready = self.picture is not None and not self.writing.busy
        self._save.setEnabled(ready)
        self._copy.setEnabled(ready and not self.form.format.is_animated)
        self.form.setEnabled(not self.writing.busy)
        self.preview.set_paused(self.writing.busy)

    def _copy_image(self) -> None:
        def put(data: tuple[QImage, bytes]) -> None:
            put_picture(data)
            self.status.say_as("muted", "Copied.")

        self.form.confirm_typing()
        if picture := self.picture:
            self.writing.start(
                lambda progress: [picture.for_clipboard(progress)], put, self._report
            )

    def _save_file(self) -> None:
        self.form.confirm_typing()
        picture = self.picture
        if picture is None:
            return
        start, options = picture.line.start, picture.options
        parts = [GAMES[start.game].notation.file_stem(start), self.form.explanation]
        parts.append("" if options.move is None else f"move-{options.move}")
        # A name that ends like another kind of still picture gets that kind.
        formats = [options.format, *(() if options.format.is_animated else STILL_FORMATS.values())]
        kinds = {each.name: each.suffix for each in formats}
        path = choose_save_path(self, "Export", self._history, "-".join(filter(None, parts)), kinds)

        def job(progress: Progress) -> Iterator[Path]:
            assert path
            replace(picture, options=replace(options, format=format_of(path))).write(path, progress)
            yield path

        if path:
            self.writing.start(job, self._finish, self._report)

    def _finish(self, path: Path) -> None:
        self.saved.emit(f"Saved {path.name}")
        self.accept()


def _description(picture: Picture) -> str:
    """The size of the result, or a `LimitError` before any work."""
    options = picture.options
    sheets = picture.sheets()
    if options.format.is_paged:
        size = counted(len(sheets), "page")
    else:
        if options.format.is_bitmap:
            check_pixels(sheets[0], options.pixel_width)
        pixels = sheets[0].pixel_size(options.pixel_width)
        size = f"{pixels.width()} × {pixels.height()} pixels"
    if options.format.is_animated:
        length = sum(sheet.milliseconds for sheet in sheets)
        size = f"A GIF of {round(length / 1000)} seconds, {size}"
    return f"{size}. The file carries the position: drop it on the window to reopen it."
