"""Choose what to export while seeing it, then save, copy or print it."""

from collections.abc import Callable
from copy import copy
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from perfectplay import PerfectPlayError
from perfectplay.game import Progress
from perfectplay.wording import counted
from perfectplay_desktop.drawing.diagram import Diagram, Scene
from perfectplay_desktop.export.bitmap import check_pixels
from perfectplay_desktop.export.formats import PDF, PNG, STILL_FORMATS, Format, format_of
from perfectplay_desktop.export.presets import DOCUMENT, PRESETS, PRINT_PRESETS, Source
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane
from perfectplay_desktop.storage.preferences import ExportPreferences, History
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, column, order_tabs, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.progress import LaneProgress, percent
from perfectplay_desktop.window.clipboard import put_picture
from perfectplay_desktop.window.dialogs.choose import choose_save_path
from perfectplay_desktop.window.dialogs.export_form import ExportForm
from perfectplay_desktop.window.dialogs.export_preview import Preview
from perfectplay_desktop.window.dialogs.printing import print_publication

FORM_WIDTH = 270
MadeT = TypeVar("MadeT")


class ExportDialog(QDialog):
    """Exports what was in the window when it opened. For printing, it has fewer presets."""

    saved = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        preferences: ExportPreferences,
        history: History,
        shown: dict[tuple[str, Scene], Diagram],
        is_for_printing: bool = False,
    ) -> None:
        """`shown` holds the open explanation as the user has left it, by name and scene."""
        super().__init__(parent)
        self.setWindowTitle("Print" if is_for_printing else "Export")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        analysis, diagrams = controller.analysis, {key: copy(each) for key, each in shown.items()}
        self._history = history
        self._source = Source(
            controller.editor.document, controller.entry, analysis.solver_for, diagrams
        )
        self.publication: Publication | None = None
        # Both are on the solvers' thread, since another format may need other solving.
        self._composing, self.writing = Lane(analysis.worker), Lane(analysis.worker)

        presets = PRINT_PRESETS if is_for_printing else PRESETS
        self.form = ExportForm(
            presets, preferences, view_of(controller.game), controller.study, controller.entry.title
        )
        self.preview = Preview()
        self.status = Text(role="muted")
        self._copy = Button("Copy image", self._copy_image, tip="Always on its background")
        self._print = Button("Print…", self._print_pages, "primary" * is_for_printing)
        self._save = Button("Save…", self._save_file, "primary" * (not is_for_printing))
        self._save.setShortcut(QKeySequence.StandardKey.Save)
        main = self._print if is_for_printing else self._save
        main.setDefault(True)
        self.progress = LaneProgress(self.writing, self.reject, percent)
        others = (self._copy, self._save if is_for_printing else self._print)
        footer = row(self.status, self.progress, *others, Button("Close", self.reject), main)
        footer.setStretch(0, 1)
        footer.setStretch(1, 1)
        options = column(self.form, STRETCH)
        options.addStrut(FORM_WIDTH)
        body = row(Scroller(options, "Options"), self.preview, spacing=14)
        body.setStretch(1, 1)
        layout = column(row(self.form.presets, STRETCH), body, footer, spacing=12, margin=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        order_tabs(self)
        self.resize(1000, 610)
        self.form.changed.connect(self._compose)
        self.writing.busy_changed.connect(self._enable)
        self._compose()
        main.setFocus()

    def reject(self) -> None:
        """Esc and Close stop an export that is running, and only then close."""
        if self.writing.busy:
            self.writing.cancel()
            self.status.say_as("muted", "Cancelled. Nothing was saved.")
        else:
            super().reject()

    def done(self, result: int) -> None:
        for lane in (self._composing, self.writing):
            lane.cancel()
            lane.deleteLater()
        self.preview.stop()
        super().done(result)

    def _compose(self) -> None:
        request, source = self.form.request(), self._source

        def job(progress: Progress) -> list[tuple[Publication, str]]:
            publication = source.publication(request, progress)
            return [(publication, _description(publication))]

        self.status.say_as("muted", "Working…")
        self._composing.start(job, lambda made: self._offer(*made), self._refuse)
        self._enable()

    def _offer(self, publication: Publication | None, description: str) -> None:
        self._composing.cancel()
        self.publication = publication
        self.status.say_as("muted", description)
        self.preview.show_publication(publication)
        self._enable()

    def _refuse(self, error: PerfectPlayError) -> None:
        self._offer(None, "")
        self._report(error)

    def _report(self, error: PerfectPlayError) -> None:
        self.status.say_as("problem", str(error))

    def _enable(self) -> None:
        is_ready = (self.publication is not None or self._composing.busy) and not self.writing.busy
        self._save.setEnabled(is_ready)
        self._copy.setEnabled(is_ready and PNG in self._formats())
        self._print.setEnabled(is_ready and not self._formats()[0].is_animated)
        for part in (self.form, self.form.presets):
            part.setEnabled(not self.writing.busy)
        self.preview.set_paused(self.writing.busy)

    def _formats(self) -> list[Format]:
        """The chosen one, and then any others that the same request can be saved as."""
        request = self.form.request()
        is_fixed = request.preset.has_fixed_format or request.subject == DOCUMENT
        return [request.options.format, *(() if is_fixed else STILL_FORMATS.values())]

    def _run(
        self,
        kind: Format,
        use: Callable[[Publication, Progress], MadeT],
        then: Callable[[MadeT], None],
    ) -> None:
        request, source = self.form.request().as_format(kind), self._source
        self.writing.start(
            lambda progress: [use(source.publication(request, progress), progress)],
            then,
            self._report,
        )

    def _copy_image(self) -> None:
        def put(data: tuple[QImage, bytes]) -> None:
            put_picture(data)
            self.status.say_as("muted", "Copied.")

        self.form.confirm_typing()
        self._run(PNG, Publication.for_clipboard, put)

    def _print_pages(self) -> None:
        def send(publication: Publication) -> None:
            self.writing.cancel()
            if print_publication(self, publication):
                self._finish("Sent to the printer")

        self.form.confirm_typing()
        self._run(PDF, lambda publication, progress: publication, send)

    def _save_file(self) -> None:
        self.form.confirm_typing()
        # A name that ends like another kind of still picture gets that kind.
        kinds, stem = (
            {each.name: each.suffix for each in self._formats()},
            self.form.request().file_stem(),
        )
        if path := choose_save_path(self, "Export", self._history, stem, kinds):
            self._run(
                format_of(path),
                lambda publication, progress: publication.write(path, progress),
                lambda _: self._finish(f"Saved {path.name}"),
            )

    def _finish(self, notice: str) -> None:
        self.saved.emit(notice)
        self.accept()


def _description(publication: Publication) -> str:
    """The size of the result, or a `LimitError` before any work."""
    options, sheets = publication.options, publication.sheets
    if options.format.is_bitmap:
        check_pixels(sheets[0], options.pixel_width)
    pixels = sheets[0].pixel_size(options.pixel_width)
    size = f"{options.format.name}, {pixels.width()} × {pixels.height()} pixels"
    if options.format.is_paged:
        size = f"{options.format.name}, {counted(len(sheets), 'page')}"
    if options.format.is_animated:
        size += f", {counted(round(sum(each.milliseconds for each in sheets) / 1000), 'second')}"
    return f"{size}. Drop the file on the window to reopen what it shows."
