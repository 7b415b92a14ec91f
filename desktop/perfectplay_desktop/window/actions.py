"""Commands as Qt actions, found by their ids and kept in step with the window."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

SEPARATOR = "-"


@dataclass(frozen=True)
class Command:
    """Something that the user can do from a menu, a button or the keyboard."""

    id: str
    text: str
    run: Callable[[], object]
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    group: str = ""  # of commands of which one is checked


class Actions(QObject):
    """Panels are given this before it is filled, and name a command only when it is wanted."""

    about_to_run = Signal()
    refreshed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._groups: dict[str, QActionGroup] = {}

    def __getitem__(self, command_id: str) -> QAction:
        return self._actions[command_id]

    def add(self, command: Command) -> None:
        def run() -> None:
            self.about_to_run.emit()
            if command.enabled():
                command.run()
            self.refresh()

        action = QAction(command.text, self, checkable=command.checked is not None)
        # The same key twice on one action would be ambiguous, and do nothing.
        keys = {each.toString(): each for key in command.keys for each in _sequences(key)}
        action.setShortcuts(list(keys.values()))
        action.triggered.connect(run)
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self)
            self._groups[command.group].addAction(action)
        self._window.addAction(action)  # so that its keys work while the menu bar is hidden
        self._commands[command.id], self._actions[command.id] = command, action

    def runner(self, command_id: str) -> Callable[[], None]:
        return lambda: self[command_id].trigger()

    def fill(self, menu: QMenu, items: Iterable[str | QMenu]) -> None:
        """Put commands, separators and submenus in a menu, in place of what it held."""
        menu.clear()
        for item in items:
            if isinstance(item, QMenu):
                menu.addMenu(item)
            elif item == SEPARATOR:
                menu.addSeparator()
            else:
                menu.addAction(self[item])

    def menu(self, parent: QWidget, items: Sequence[str]) -> QMenu:
        menu = QMenu(parent)
        menu.aboutToShow.connect(lambda: self.fill(menu, items))
        return menu

    def refresh(self) -> None:
        for command_id, command in self._commands.items():
            self[command_id].setEnabled(bool(command.enabled()))
            if command.checked:
                self[command_id].setChecked(command.checked())
        self.refreshed.emit()

    def shortcuts(self) -> list[tuple[str, str]]:
        """Each command that has keys, with those keys as the system writes them."""
        native = QKeySequence.SequenceFormat.NativeText
        return [
            (
                command.text.replace("&", "").rstrip("…"),
                ", ".join(each.toString(native) for each in keys[: len(command.keys)]),
            )
            for command in self._commands.values()
            if (keys := self[command.id].shortcuts())
        ]


def _sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
