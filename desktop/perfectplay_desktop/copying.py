"""Put a picture, the line or the position on the clipboard, without holding up the window."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from perfectplay.game import Progress
from perfectplay.games import GAMES
from perfectplay.narration import as_text
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.writers import clipboard_data, put_on_clipboard
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.worker import Lane, Worker

MOST_COPIED_MOVES = 10_000
MadeT = TypeVar("MadeT")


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
            self._copy(lambda _: "\n".join(as_text(line)), "the line as text", _put_text)

    def position(self) -> None:
        start = self._controller.study.start
        self._copy(lambda _: GAMES[start.game].notation.to_text(start), "the position", _put_text)

    def close(self) -> None:
        self._worker.close()

    def _picture(self, move: int | None, name: str) -> None:
        study = self._controller.study
        assert study.line
        options = ExportOptions(move=move, theme=self._settings.export_theme)
        picture = Picture(VIEWS[self._controller.game], study.line, options, study.document())
        self._copy(lambda progress: clipboard_data(picture, progress), name, put_on_clipboard)

    def _copy(
        self, make: Callable[[Progress], MadeT], name: str, put: Callable[[MadeT], None]
    ) -> None:
        noticed = self._controller.noticed

        def finish(made: MadeT) -> None:
            put(made)
            noticed.emit(f"Copied {name}")

        self.lane.start(
            lambda progress: [make(progress)], finish, lambda error: noticed.emit(str(error))
        )


def _put_text(text: str) -> None:
    QApplication.clipboard().setText(text)
