"""The timing of a line as an animation."""

from collections.abc import Iterator
from typing import NamedTuple

FRAME_MILLISECONDS = 40
FIRST_HOLD, LAST_HOLD = 1400, 3000
MOST_LEISURELY_MOVES = 48
MOST_STEPS = 1_000  # of an explanation


class Shot(NamedTuple):
    """One frame of an animation: the moment of the line that it shows, and for how long."""

    time: float
    milliseconds: int
    ending: bool = False


def shots(plies: range, length: int) -> Iterator[Shot]:
    """A long game is shown faster."""
    frames, hold = (20, 900) if len(plies) <= MOST_LEISURELY_MOVES else (5, 160)
    yield Shot(plies.start, FIRST_HOLD)
    for ply in plies:
        for frame in range(1, frames):
            yield Shot(ply + frame / frames, FRAME_MILLISECONDS)
        yield Shot(ply + 1, hold)
    yield Shot(plies.stop, LAST_HOLD, ending=plies.stop == length)


def step_milliseconds(step: int, steps: int) -> int:
    """For an explanation. One of many steps is shown faster, to last about a minute in all."""
    if step in (0, steps):
        return LAST_HOLD if step else FIRST_HOLD
    return max(100, min(900, 60_000 // steps // 10 * 10))
