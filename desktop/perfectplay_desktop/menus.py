"""The menu bar, built from the table of commands and kept in step with the window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from perfectplay_desktop.actions import COPY_IMAGE, Command, Recent, commands

if TYPE_CHECKING:
    from perfectplay_desktop.window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.actions: dict[str, tuple[Command, QAction]] = {}
        for title, entries in commands(window).items():
            menu = window.menuBar().addMenu(title)
            for entry in entries:
                if isinstance(entry, Command):
                    menu.addAction(self._action(entry))
                elif isinstance(entry, Recent):
                    self.recent = menu.addMenu("Open &recent")
                else:
                    menu.addSeparator()
        window.top_bar.copy_menu.addActions([self.actions[text][1] for text in COPY_IMAGE])
        self.show_recent()
        self.refresh()

    def refresh(self) -> None:
        for command, action in self.actions.values():
            action.setEnabled(bool(command.enabled()))
            if command.checked:
                action.setChecked(command.checked())

    def show_recent(self) -> None:
        for action in self.recent.actions():
            self.recent.removeAction(action)
            action.deleteLater()  # not at once: it may be the one that was chosen
        for name in self._window.settings.recent:
            opening = partial(self._window.intake.take_file, Path(name))
            self.recent.addAction(name.replace("&", "&&"), opening)
        self.recent.setEnabled(bool(self._window.settings.recent))

    def shortcuts(self) -> list[tuple[str, str]]:
        native = QKeySequence.SequenceFormat.NativeText
        return [
            (
                text.replace("&", "").rstrip("…"),
                ", ".join(
                    keys.toString(native) for keys in action.shortcuts()[: len(command.keys)]
                ),
            )
            for text, (command, action) in self.actions.items()
            if action.shortcuts()
        ]

    def _action(self, command: Command) -> QAction:
        def run() -> None:
            command.run()
            self.refresh()

        action = QAction(command.text, self._window, checkable=command.checked is not None)
        # The same key twice on one action would be ambiguous, and do nothing.
        keys = {
            sequence.toString(): sequence for key in command.keys for sequence in _sequences(key)
        }
        action.setShortcuts(list(keys.values()))
        action.triggered.connect(run)
        self._window.addAction(action)  # so that its keys work while the menu bar is hidden
        self.actions[command.text] = (command, action)
        return action


def _sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
