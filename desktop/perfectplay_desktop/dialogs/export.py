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
from perfectplay.line import Line
from perfectplay.wording import counted
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.dialogs.choose import choose_save_path
from perfectplay_desktop.dialogs.export_form import ExportForm
from perfectplay_desktop.dialogs.export_preview import Preview
from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.export.gif import shots
from perfectplay_desktop.export.options import STILL_FORMATS, Format
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.stills import check_pixels, pixel_size
from perfectplay_desktop.export.writers import clipboard_data, put_on_clipboard, write
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.games.registry import VIEWS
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
from perfectplay_desktop.worker import Lane, Worker


class ExportDialog(QDialog):
    saved = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        settings: Settings,
        shown: dict[tuple[str, Line | None, int], Diagram],
    ) -> None:
        """`shown` holds the open explanation as the user has left it, by name, line and ply."""
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        controller.playback.finish()
        study = controller.study
        assert study.line
        assert study.optimal
        self._settings, self._solver, self._view = (
            settings,
            controller.solver,
            VIEWS[controller.game],
        )
        self._own_line, self._optimal, self._document = study.line, study.optimal, study.document()
        self._diagrams = {subject: copy(diagram) for subject, diagram in shown.items()}
        self.picture: Picture | None = None
        self._worker = Worker(self)
        self.writing = Lane(self._worker)
        self._explaining = Lane(controller.worker)

        self.form = ExportForm(settings, self._view, study)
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
        key, solver = (name, line, options.move or 0), self._solver
        picture = Picture(self._view, line, options, self._document)
        if not name or key in self._diagrams:
            self._offer(replace(picture, diagram=self._diagrams.get(key)))
            return
        build = self._view.explanation(name).build
        self._explaining.start(
            lambda progress: [build(solver, line, key[2], progress)],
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
        self._copy.setEnabled(ready and self.form.format is not Format.GIF)
        self.form.setEnabled(not self.writing.busy)
        self.preview.set_paused(self.writing.busy)

    def _copy_image(self) -> None:
        def put(data: tuple[QImage, bytes]) -> None:
            put_on_clipboard(data)
            self.status.say_as("muted", "Copied.")

        self.form.confirm_typing()
        if picture := self.picture:
            self.writing.start(
                lambda progress: [clipboard_data(picture, progress)], put, self._report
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
        formats = [options.format, *(() if options.format is Format.GIF else STILL_FORMATS)]
        kinds = {each.name: f".{each}" for each in formats}
        path = choose_save_path(
            self, "Export", self._settings, "-".join(filter(None, parts)), kinds
        )

        def job(progress: Progress) -> Iterator[Path]:
            assert path
            write(
                replace(picture, options=replace(options, format=Format.of(path))), path, progress
            )
            yield path

        if path:
            self.writing.start(job, self._finish, self._report)

    def _finish(self, path: Path) -> None:
        self.saved.emit(f"Saved {path.name}")
        self.accept()


def _description(picture: Picture) -> str:
    """The size of the result, or a `LimitError` before any work."""
    options = picture.options
    options.check(picture.line.length)
    sheets = picture.sheets()
    if options.format is Format.PDF:
        size = counted(len(sheets), "page")
    else:
        if options.format is Format.PNG:
            check_pixels(sheets[0], options.pixel_width)
        pixels = pixel_size(sheets[0], options.pixel_width)
        size = f"{pixels.width()} × {pixels.height()} pixels"
    if options.format is Format.GIF:
        length = sum(shot.milliseconds for shot in shots(picture.plies, picture.line.length))
        size = f"A GIF of {round(length / 1000)} seconds, {size}"
    return f"{size}. The file carries the position: drop it on the window to reopen it."
