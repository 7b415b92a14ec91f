"""The timing of a line as an animation."""

from collections.abc import Iterator
from typing import NamedTuple

FRAME_MILLISECONDS = 40
FIRST_HOLD, LAST_HOLD = 1400, 3000
MOST_LEISURELY_MOVES = 48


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
