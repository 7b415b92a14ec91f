"""Put a picture, the line or the position on the clipboard, without holding up the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from perfectplay.game import Progress
from perfectplay.games import GAMES
from perfectplay.narration import as_text
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.writers import clipboard_image
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.worker import Lane, Worker

MOST_COPIED_MOVES = 10_000


class Copying(QObject):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__(controller)
        self._controller, self._settings = controller, settings
        self._worker = Worker(self)
        self.lane = Lane(self._worker)

    def storyboard(self) -> None:
        self._picture(None, "the whole solution")

    def frame(self) -> None:
        self._picture(self._controller.playback.moves_begun, "this frame")

    def line(self) -> None:
        line = self._controller.study.line
        assert line
        if line.length > MOST_COPIED_MOVES:
            self._controller.noticed.emit(
                f"Over {MOST_COPIED_MOVES:,} moves are too many to copy. Use solve --explain."
            )
        else:
            self._copy(lambda _: "\n".join(as_text(line)), "the line as text")

    def position(self) -> None:
        start = self._controller.study.start
        self._copy(lambda _: GAMES[start.game].notation.to_text(start), "the position")

    def close(self) -> None:
        self._worker.close()

    def _picture(self, move: int | None, name: str) -> None:
        study = self._controller.study
        assert study.line
        options = ExportOptions(move=move, theme=self._settings.export_theme)
        picture = Picture(VIEWS[self._controller.game], study.line, options, study.document())
        self._copy(lambda progress: clipboard_image(picture, progress), name)

    def _copy(self, make: Callable[[Progress], QImage | str], name: str) -> None:
        noticed = self._controller.noticed

        def put(made: QImage | str) -> None:
            if isinstance(made, str):
                QApplication.clipboard().setText(made)
            else:
                QApplication.clipboard().setImage(made)
            noticed.emit(f"Copied {name}")

        self.lane.start(
            lambda progress: [make(progress)], put, lambda error: noticed.emit(str(error))
        )
