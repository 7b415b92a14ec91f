"""How many positions can follow a Babylon position."""

from perfectplay.babylon.rules import Babylon
from perfectplay.babylon.shape import shape_of, successors
from perfectplay.game import Progress, no_progress

MOST_COUNTED = 5_000


def count_positions(position: Babylon, progress: Progress = no_progress) -> int | None:
    """Up to order and color names, the position included. None if over `MOST_COUNTED`."""
    waiting = [shape_of(position.stacks)]
    seen = set(waiting)
    while waiting:
        progress(len(seen), None)
        new = set(successors(waiting.pop())) - seen
        seen |= new
        waiting += new
        if len(seen) > MOST_COUNTED:
            return None
    return len(seen)
