"""Open, Save, Save As and Recent."""

from collections import deque
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from perfectplay import PerfectPlayError
from perfectplay.game import AnyPosition
from perfectplay.games import GAMES
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.dialogs.choose import choose_open_path, choose_save_path, warn
from perfectplay_desktop.files.document import SUFFIX, save
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.intake import Intake, Receipt

MOST_LANDMARKS = 24  # positions at which the open file changed


class Filing(QObject):
    changed = Signal()  # which file is open, or the recent ones

    def __init__(
        self, window: QWidget, controller: Controller, intake: Intake, settings: Settings
    ) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        self._intake, self._settings = intake, settings
        self._saved = {
            game: study.document()
            for game, study in controller.workspace.studies.items()
            if game not in settings.unsaved
        }
        self._landmarks = deque[tuple[AnyPosition, str]](maxlen=MOST_LANDMARKS)
        intake.finished.connect(self._note_receipt)
        controller.changed.connect(self._compare)
        controller.edited.connect(self._follow_undo)
        controller.began.connect(self._detach)

    @property
    def path(self) -> Path | None:
        """The document that Save writes to. A puzzle has none."""
        name = self._settings.files.get(self._controller.game)
        return Path(name) if name and self._controller.mode is not Mode.PRACTICE else None

    @property
    def is_modified(self) -> bool:
        return self.path is not None and self._controller.game in self._settings.unsaved

    def open(self) -> None:
        if path := choose_open_path(self._window, self._settings):
            self._intake.take_file(path)

    def save(self) -> None:
        if self.path:
            self._write(self.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        start = self._controller.study.start
        stem = self.path.stem if self.path else GAMES[start.game].notation.file_stem(start)
        kinds = {"Perfect Play document": SUFFIX}
        if path := choose_save_path(self._window, "Save as", self._settings, stem, kinds):
            self._write(path)

    def adopt(self, path: Path) -> None:
        """Note a file that was opened or saved. Save never writes over one of another kind."""
        if self._controller.mode is not Mode.PRACTICE:
            self._settings.files[self._controller.game] = str(path) if path.suffix == SUFFIX else ""
            self._landmarks.append(
                (self._controller.entered, self._settings.files[self._controller.game])
            )
            self._saved[self._controller.game] = self._controller.study.document()
            self._compare()
        self._settings.remember_file(path)
        self.changed.emit()

    def _write(self, path: Path) -> None:
        try:
            save(self._controller.study.document(), path)
        except PerfectPlayError as error:
            warn(self._window, str(error))
        else:
            self.adopt(path)
            self._controller.noticed.emit(f"Saved {path.name}")

    def _detach(self, replaced: AnyPosition) -> None:
        """A new position is not the open document, until Undo goes back across it."""
        name = self._settings.files.pop(self._controller.game, "")
        self._landmarks += [(replaced, name), (self._controller.entered, "")]
        self.changed.emit()

    def _follow_undo(self) -> None:
        for position, name in reversed(self._landmarks):
            if position is self._controller.entered:
                self._settings.files[self._controller.game] = name
                self.changed.emit()
                return

    def _compare(self) -> None:
        """Only the position and its lines count, and not which move is on the board."""
        game = self._controller.game
        saved, now = self._saved.get(game), self._controller.workspace.studies[game].document()
        same = saved is not None and (saved.start, saved.variations) == (now.start, now.variations)
        others = [each for each in self._settings.unsaved if each != game]
        self._settings.unsaved = others if same else [*others, game]

    def _note_receipt(self, receipt: Receipt) -> None:
        if receipt.path and receipt.loaded:
            self.adopt(receipt.path)
