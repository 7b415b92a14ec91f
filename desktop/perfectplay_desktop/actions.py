"""Every command of the menu bar, in one table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QKeySequence

from perfectplay.games import GAMES
from perfectplay_desktop.controller import Mode
from perfectplay_desktop.dialogs import help as help_dialogs
from perfectplay_desktop.files.settings import APPEARANCES
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.panels.footer import SOLVE_KEYS

if TYPE_CHECKING:
    from perfectplay_desktop.window import MainWindow

ValueT = TypeVar("ValueT")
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


def commands(window: "MainWindow") -> dict[str, list[Command | Recent | None]]:
    controller, coach, settings = window.controller, window.coach, window.settings
    playback, filing, copying = controller.playback, window.filing, window.copying

    def exportable() -> bool:
        return controller.may_export

    def watching() -> bool:
        return controller.mode is Mode.WATCH

    def editing() -> bool:
        return controller.mode is not Mode.PRACTICE

    def can_undo() -> bool:
        return editing() and controller.workspace.can_undo

    def can_redo() -> bool:
        return editing() and controller.workspace.can_redo

    def has_moves() -> bool:
        return playback.length > 0

    def off_the_optimal_line() -> object:
        return watching() and controller.study.line and controller.study.line.departures

    def unsolved() -> bool:
        return controller.study.awaits_click

    def has_own_lines() -> object:
        return watching() and controller.study.variations

    def can_take_back() -> bool:
        return coach.take_back_point() is not None

    games = _one_of(
        {name: game.title for name, game in GAMES.items()},
        controller.switch_game,
        lambda: controller.game,
        first_digit=1,
    )
    modes = _one_of(
        {mode: mode.capitalize() for mode in Mode},
        controller.set_mode,
        lambda: controller.mode,
        first_digit=len(games) + 1,
    )
    appearances = _one_of(
        {name: f"&{name.capitalize()} theme" for name in APPEARANCES},
        window.set_appearance,
        lambda: settings.appearance,
    )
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
            Command("&Undo", controller.undo, [Standard.Undo], can_undo),
            Command("&Redo", controller.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], can_redo),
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
            Command("&Solve", partial(controller.resume, consented=True), [SOLVE_KEYS], unsolved),
            Command("&Hint", controller.hint, ["H"], lambda: not controller.shows_choice_values),
            Command("&Take back", coach.take_back, ["Backspace"], can_take_back),
            Command(
                "Back to the &optimal line",
                controller.return_to_optimal,
                ["O"],
                off_the_optimal_line,
            ),
            Command("&Remove your lines", controller.forget_variations, (), has_own_lines),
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
            Command("A&nimate moves", window.toggle_animation, checked=lambda: settings.animated),
        ],
        "&View": [
            Command(
                "&Explanation", window.tabs.toggle, ["E"], watching, lambda: bool(window.tabs.name)
            ),
            Command("&Next explanation", window.tabs.choose_next, ["N"], watching),
            Command(
                "&Presentation",
                window.toggle_presentation,
                ["F5", "F11"],
                checked=lambda: window.presenting,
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


def _one_of(
    titles: Mapping[ValueT, str],
    choose: Callable[[ValueT], object],
    current: Callable[[], ValueT],
    first_digit: int | None = None,
) -> list[Command]:
    """Commands of which one is checked, with the keys Ctrl+digit counting up if asked."""

    def command(index: int, value: ValueT) -> Command:
        keys = [] if first_digit is None else [f"Ctrl+{first_digit + index}"]
        return Command(
            titles[value], partial(choose, value), keys, checked=lambda: current() == value
        )

    return [command(index, value) for index, value in enumerate(titles)]
