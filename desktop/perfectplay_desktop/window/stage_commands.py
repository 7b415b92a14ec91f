"""The commands of the transport and the explanations."""

from functools import partial

from perfectplay_desktop.session.session import Session
from perfectplay_desktop.window.actions import Command
from perfectplay_desktop.window.stage import Stage

# Groups of command ids, as the menu bar lists them.
PLAYBACK_GROUPS = ["play forward back start end", "faster slower animate"]
EXPLANATION_GROUP = "explanation next-explanation"


def stage_commands(session: Session, stage: Stage) -> list[Command]:
    playback, tabs = session.controller.playback, stage.tabs

    def watching() -> bool:
        return session.controller.contest is None

    def has_moves() -> bool:
        return playback.length > 0

    return [
        Command("play", "&Play or pause", playback.toggle, ["Space"], has_moves),
        Command(
            "forward", "Step &forward", partial(playback.step, 1), ["Right", "PgDown"], has_moves
        ),
        Command("back", "Step &back", partial(playback.step, -1), ["Left", "PgUp"], has_moves),
        Command("start", "Go to the &start", partial(playback.seek, 0), ["Home"], has_moves),
        Command("end", "Go to the &end", playback.seek_end, ["End"], has_moves),
        Command("faster", "F&aster", partial(playback.change_speed, 1), ["]"]),
        Command("slower", "S&lower", partial(playback.change_speed, -1), ["["]),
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
    ]
