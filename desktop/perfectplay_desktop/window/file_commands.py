"""Open, Save and Save As, with the dialogs that they need."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from perfectplay import PerfectPlayError
from perfectplay.games import GAMES
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.storage.document_format import SUFFIX
from perfectplay_desktop.window.dialogs.choose import choose_open_path, choose_save_path, warn


class FileCommands:
    """Asks for the paths. What happens to the document is up to `Documents`."""

    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session
        self._documents, self._history = session.documents, session.settings.history

    def open(self) -> None:
        if path := choose_open_path(self._window, self._history):
            self._session.loader.take_file(path)

    def revert(self) -> None:
        if self._documents.file:
            self._session.loader.take_file(self._documents.file.path)

    def save(self) -> None:
        self._session.loader.finish()
        if self._documents.file:
            self._write(self._documents.save)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._session.loader.finish()
        kinds = {"Perfect Play document": SUFFIX}
        if path := choose_save_path(self._window, "Save as", self._history, self._stem(), kinds):
            self._write(lambda: self._documents.save_as(path))

    def _stem(self) -> str:
        document, file = self._session.editor.document, self._documents.file
        if file:
            return file.path.stem
        start = document.shown.start
        return "positions" if document.entries[1:] else GAMES[start.game].notation.file_stem(start)

    def _write(self, write: Callable[[], Path | None]) -> None:
        try:
            if path := write():
                self._session.controller.noticed.emit(f"Saved {path.name}")
        except PerfectPlayError as error:
            warn(self._window, str(error))
