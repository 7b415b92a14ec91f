"""The commands of the transport and the explanations."""

from collections.abc import Callable

from perfectplay_desktop.session.session import Session
from perfectplay_desktop.window.actions import Command
from perfectplay_desktop.window.stage import Stage

# Groups of command ids, as the menu bar lists them.
PLAYBACK_GROUPS = ["play forward back start end", "faster slower animate"]
EXPLANATION_GROUP = "explanation next-explanation enlarge"


def stage_commands(session: Session, stage: Stage) -> list[Command]:
    playback, tabs = session.controller.playback, stage.tabs

    def watching() -> bool:
        return session.controller.contest is None

    def has_moves() -> bool:
        return stage.playback.length > 0

    def step_by(direction: int) -> Callable[[], None]:
        return lambda: stage.playback.step(direction)

    return [
        Command("play", "&Play or pause", lambda: stage.playback.toggle(), ["Space"], has_moves),
        Command("forward", "Step &forward", step_by(1), ["Right", "PgDown"], has_moves),
        Command("back", "Step &back", step_by(-1), ["Left", "PgUp"], has_moves),
        Command("start", "Go to the &start", lambda: stage.playback.seek(0), ["Home"], has_moves),
        Command("end", "Go to the &end", lambda: stage.playback.seek_end(), ["End"], has_moves),
        Command("faster", "F&aster", lambda: stage.playback.change_speed(1), ["]"]),
        Command("slower", "S&lower", lambda: stage.playback.change_speed(-1), ["["]),
        Command(
            "animate",
            "A&nimate moves",
            lambda: playback.set_animated(not playback.animated),
            checked=lambda: playback.animated,
        ),
        Command(
            "explanation", "&Explanation", tabs.toggle, ["E"], watching, lambda: bool(tabs.name)
        ),
        Command("next-explanation", "&Next explanation", tabs.choose_next, ["N"], watching),
        Command(
            "enlarge",
            "Enlar&ge the explanation",
            lambda: stage.set_enlarged(not stage.is_enlarged),
            ["Shift+E"],
            watching,
            lambda: stage.is_enlarged,
        ),
    ]
