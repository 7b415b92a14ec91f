"""What the window's commands do while the page hides the document."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from perfectplay.games import GAMES
from perfectplay_desktop.window.actions import Command
from perfectplay_desktop.window.check.page import CheckPage

# By how their ids begin. Any command that is named nowhere in this file is off.
_UNCHANGED = ("quit", "save", "theme-", "animate", "names", "shortcuts", "about", "mode-check")
_LEAVING = ("mode-", "new-document")


def beside_the_page(command: Command, page: CheckPage, leave: Callable[[], None]) -> Command:
    """The same command, but for what it does while the page shows."""
    if command.id.startswith(_UNCHANGED):
        return command

    def leave_and_run() -> None:
        leave()
        command.run()

    if command.id.startswith(_LEAVING):
        there = replace(command, run=leave_and_run, checked=lambda: False)
    elif command.id == "paste":
        there = replace(command, run=partial(page.paste, otherwise=command.run))
    else:
        off = replace(command, enabled=lambda: False)
        there = next((each for each in _of_the_page(page) if each.id == command.id), off)

    def current() -> Command:
        return command if page.isHidden() else there

    return replace(
        command,
        run=lambda: current().run(),
        enabled=lambda: current().enabled(),
        checked=command.checked and (lambda: (current().checked or bool)()),
    )


def _of_the_page(page: CheckPage) -> list[Command]:
    playback = page.playback
    moving: dict[str, Callable[[], None]] = {
        "play": playback.toggle,
        "forward": partial(playback.step, 1),
        "back": partial(playback.step, -1),
        "start": partial(playback.seek, 0),
        "end": playback.seek_end,
    }

    def is_current(game: str) -> bool:
        return page.game == game

    return [
        *(Command(name, "", run, enabled=lambda: playback.length) for name, run in moving.items()),
        Command("faster", "", partial(playback.change_speed, 1)),
        Command("slower", "", partial(playback.change_speed, -1)),
        Command("open", "", page.code.choose_file),
        Command("rules", "", page.show_rules),
        *(
            Command(
                f"game-{game}",
                "",
                partial(page.switch_game, game),
                checked=partial(is_current, game),
            )
            for game in GAMES
        ),
    ]
