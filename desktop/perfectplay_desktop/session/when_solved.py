"""Run a command that needs the solved line, though the solve may still be under way."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt

from perfectplay_desktop.model.study import Status, Study
from perfectplay_desktop.session.controller import Controller

WAITING = "Waiting for the position to be solved…"
EMPTY = "The board is empty. Enter a position first."
UNSOLVED = "The position must be solved first."


class WhenSolved(QObject):
    """Only the latest command waits, and only for the position that it was given on."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._waiting: tuple[Study, Callable[[], None]] | None = None
        # Queued, so that the panels have shown the line before a dialog opens on it.
        controller.changed.connect(self._take_up, Qt.ConnectionType.QueuedConnection)

    def run(self, command: Callable[[], None]) -> None:
        """Now, or once the solve ends. If no solve is under way, it says why not."""
        study, self._waiting = self._controller.study, None
        if self._controller.may_export:
            command()
        elif study.status is Status.SOLVING:
            self._waiting = study, command
            self._controller.noticed.emit(WAITING)
        else:
            self._controller.noticed.emit(EMPTY if study.status is Status.EMPTY else UNSOLVED)

    def _take_up(self) -> None:
        if self._waiting is None:
            return
        study, command = self._waiting
        if study is not self._controller.study or self._controller.keeps_secrets:
            self._waiting = None
        elif study.status is not Status.SOLVING:
            self._controller.noticed.emit("")
            self.run(command)
