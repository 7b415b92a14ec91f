"""Everything that one window runs on, put together."""

from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from perfectplay_desktop.model.contest import Mode
from perfectplay_desktop.session.computer import Computer
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.documents import Confirm, Documents
from perfectplay_desktop.session.expectations import Expectations
from perfectplay_desktop.session.loader import Loader
from perfectplay_desktop.session.verdicts import Verdicts
from perfectplay_desktop.session.when_solved import WhenSolved
from perfectplay_desktop.storage.store import Store

if TYPE_CHECKING:
    from perfectplay_desktop.session.checker import Checker


class Session(QObject):
    """`chance` is the only source of randomness, so that a test can seed it."""

    def __init__(self, store: Store, confirm: Confirm, chance: Random, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings = store.load_settings()
        self.chance = chance
        self.documents = Documents(store, settings, confirm, self)
        self.editor = self.documents.editor
        self.loader = Loader(self.documents, settings.history)
        self.controller = Controller(self.editor, settings, self)
        self.computer = Computer(self.controller, chance)
        self.verdicts = Verdicts(self.controller)
        self.expectations = Expectations(self.editor, self.verdicts)
        self.when_solved = WhenSolved(self.controller)
        self._code_folder = store.folder / "code"
        self._checker: Checker | None = None

    @property
    def checker(self) -> "Checker":
        """Made when it is first wanted, since most runs of the app check no code."""
        if self._checker is None:
            from perfectplay_desktop.session.checker import Checker

            self._checker = Checker(self._code_folder, self)
        return self._checker

    @property
    def shows_tally(self) -> bool:
        """Only for a list with expected answers, and not while it could give a game away."""
        is_list = len(self.editor.document.entries) > 1
        return is_list and self.expectations.tally.total > 0 and not self.controller.keeps_secrets

    def start(self) -> None:
        """Begin solving, which also has every panel show the study for the first time."""
        self.documents.changed.emit()
        self.expectations.follow_document()
        self.controller.set_mode(Mode(self.settings.session.mode))

    def save_now(self) -> None:
        """Put on the disk whatever is waiting for that."""
        if self._checker:
            self._checker.keeper.save()
        self.documents.autosave.save_now()

    def close(self) -> bool:
        """False if the user would rather stay."""
        self.loader.finish()
        self.controller.playback.finish()
        if not self.documents.close():
            return False
        for owner in (self._checker, self.loader, self.verdicts, self.controller.analysis):
            if owner:
                owner.close()
        return True
