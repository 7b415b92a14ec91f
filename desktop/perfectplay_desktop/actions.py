"""Every command of the menu bar, in one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from perfectplay.games import GAMES
from perfectplay_desktop.controller import Mode
from perfectplay_desktop.dialogs import help as help_dialogs
from perfectplay_desktop.games.registry import VIEWS

if TYPE_CHECKING:
    from perfectplay_desktop.window import MainWindow

Standard = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None


class Recent:
    """Stands for the submenu of recent files."""


SEPARATOR = None
COPY_IMAGE = ("Copy the &whole solution", "Copy this &frame")


def _table(window: "MainWindow") -> dict[str, list[Command | Recent | None]]:
    controller, coach, settings = window.controller, window.coach, window.settings
    playback, filing, copying = controller.playback, window.filing, window.copying

    def exportable() -> bool:
        return controller.may_export

    def watching() -> bool:
        return controller.mode is Mode.WATCH

    def editing() -> bool:
        return controller.mode is not Mode.PRACTICE

    def history(direction: str) -> Callable[[], bool]:
        return lambda: editing() and getattr(controller.histories[controller.game], direction)

    def has_moves() -> bool:
        return playback.length > 0

    def off_the_optimal_line() -> object:
        return watching() and controller.study.line and controller.study.line.departures

    def option(
        text: str, choose: Callable[[], object], on: Callable[[], bool], *keys: str
    ) -> Command:
        return Command(text, choose, keys, checked=on)

    def is_game(name: str) -> bool:
        return controller.game == name

    def is_mode(mode: Mode) -> bool:
        return controller.mode is mode

    def looks(appearance: str) -> bool:
        return settings.appearance == appearance

    games = [
        option(
            game.title, partial(controller.switch_game, name), partial(is_game, name), f"Ctrl+{n}"
        )
        for n, (name, game) in enumerate(GAMES.items(), 1)
    ]
    modes = [
        option(
            mode.capitalize(),
            partial(controller.set_mode, mode),
            partial(is_mode, mode),
            f"Ctrl+{n}",
        )
        for n, mode in enumerate(Mode, len(GAMES) + 1)
    ]
    appearances = [
        option(
            f"&{name.capitalize()} theme",
            partial(window.set_appearance, name),
            partial(looks, name),
        )
        for name in ("system", "light", "dark")
    ]
    tools = [
        Command(text, partial(window.open_tool, tool))
        for view in VIEWS.values()
        for text, tool in view.tools.items()
    ]
    return {
        "&File": [
            Command("&Open…", filing.open, [Standard.Open]),
            Recent(),
            Command("&Save", filing.save, [Standard.Save]),
            Command("Save &as…", filing.save_as, ["Ctrl+Shift+S"]),
            SEPARATOR,
            Command("&Export…", window.export, ["Ctrl+E"], exportable),
            SEPARATOR,
            Command("&Quit", window.close, ["Ctrl+Q"]),
        ],
        "&Edit": [
            Command("&Undo", controller.undo, [Standard.Undo], history("can_undo")),
            Command("&Redo", controller.redo, [Standard.Redo, "Ctrl+Y"], history("can_redo")),
            SEPARATOR,
            Command("&Copy the position", copying.position, [Standard.Copy]),
            Command(COPY_IMAGE[0], copying.storyboard, ["Ctrl+Shift+C"], exportable),
            Command(COPY_IMAGE[1], copying.frame, ["Ctrl+Shift+F"], exportable),
            Command("Copy the &line as text", copying.line, ["Ctrl+Shift+L"], exportable),
            Command("&Paste a position", window.paste, [Standard.Paste]),
            SEPARATOR,
            Command("&Type a position", window.focus_text, ["Ctrl+L"], editing),
            Command("Ra&ndom position", window.input.enter_random, ["Ctrl+R"], editing),
            Command("Cl&ear the board", window.input.clear, [Standard.New], editing),
        ],
        "&Game": [
            *games,
            SEPARATOR,
            *modes,
            SEPARATOR,
            Command("&Hint", controller.hint, ["H"], lambda: not controller.shows_choice_values),
            Command(
                "&Take back",
                coach.take_back,
                ["Backspace"],
                lambda: coach.take_back_point() is not None,
            ),
            Command(
                "Back to the &optimal line",
                controller.return_to_optimal,
                ["O"],
                off_the_optimal_line,
            ),
            Command(
                "&Remove your lines",
                controller.forget_variations,
                (),
                lambda: watching() and controller.study.variations,
            ),
            SEPARATOR,
            *tools,
            Command("&Memory budget…", window.ask_memory),
        ],
        "&Playback": [
            Command("&Play or pause", playback.toggle, ["Space"], has_moves),
            Command("Step &forward", partial(playback.step, 1), ["Right", "PgDown"], has_moves),
            Command("Step &back", partial(playback.step, -1), ["Left", "PgUp"], has_moves),
            Command("Go to the &start", partial(playback.seek, 0), ["Home"], has_moves),
            Command("Go to the &end", playback.seek_end, ["End"], has_moves),
            SEPARATOR,
            Command("F&aster", partial(playback.change_speed, 1), ["]"]),
            Command("S&lower", partial(playback.change_speed, -1), ["["]),
            option("A&nimate moves", window.toggle_animation, lambda: settings.animated),
        ],
        "&View": [
            Command(
                "&Explanation", window.tabs.toggle, ["E"], watching, lambda: bool(window.tabs.name)
            ),
            option(
                "&Presentation", window.toggle_presentation, lambda: window.presenting, "F5", "F11"
            ),
            SEPARATOR,
            *appearances,
        ],
        "&Help": [
            Command("&Rules", window.show_rules, ["F1"]),
            Command("&Keyboard shortcuts", window.show_shortcuts, ["Ctrl+/"]),
            Command("&About Perfect Play", partial(help_dialogs.show_about, window)),
        ],
    }


class Menus:
    """Builds the menu bar from the table, and keeps each action enabled and checked."""

    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.actions: dict[str, tuple[Command, QAction]] = {}
        for title, entries in _table(window).items():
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
            (text.replace("&", "").rstrip("…"), action.shortcut().toString(native))
            for text, (_, action) in self.actions.items()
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
