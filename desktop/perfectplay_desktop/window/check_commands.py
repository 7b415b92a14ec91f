"""What the window's commands do while Check my code hides the document."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from perfectplay.games import GAMES
from perfectplay_desktop.window.actions import Command
from perfectplay_desktop.window.body import Body

# By how their ids begin. Any command that is named nowhere in this file is off.
_UNCHANGED = ("quit", "save", "theme-", "animate", "names", "shortcuts", "about", "mode-check")
_LEAVING = ("mode-", "new-document")


def beside_the_page(command: Command, body: Body) -> Command:
    """The same command, but for what it does while the page shows."""
    if command.id.startswith(_UNCHANGED):
        return command

    def leave_and_run() -> None:
        body.set_checking(False)
        command.run()

    @cache
    def there() -> Command:
        if command.id.startswith(_LEAVING):
            return replace(command, run=leave_and_run, checked=lambda: False)
        if command.id == "paste":
            return replace(command, run=partial(body.check.paste, otherwise=command.run))
        off = replace(command, enabled=lambda: False)
        return next((each for each in _of_the_page(body) if each.id == command.id), off)

    def current() -> Command:
        return there() if body.is_checking else command

    return replace(
        command,
        run=lambda: current().run(),
        enabled=lambda: current().enabled(),
        checked=command.checked and (lambda: (current().checked or bool)()),
    )


def _of_the_page(body: Body) -> list[Command]:
    page, playback = body.check, body.check.playback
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
