"""Babylon as a fight over colors: which a move buries, and which can no longer be buried.

Two stacks of one color can always be joined, so a game ends with one stack of each color that is
still on top. Nothing here needs a solver.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from perfectplay.babylon.rules import COLORS, Babylon, Merge
from perfectplay.babylon.shape import Shape, shape_of, subset_sums, successors, tiles_of
from perfectplay.wording import counted

# How many moves a search for a burial may try. Few enough to call while painting, and enough to
# settle every position of up to 12 tiles.
QUICK_EFFORT = 1_000

# The heights under one color, and the shape of all the other stacks.
_Fight = tuple[tuple[int, ...], Shape]


def colors_on_top(position: Babylon) -> list[str]:
    """In the order Y, W, G, B, R…"""
    present = {stack.color for stack in position.stacks}
    return [color for color in COLORS if color in present]


def buried_by(position: Babylon, move: Merge) -> str | None:
    """The color whose last stack the move covers."""
    moved, under = position.kind_of(move)
    is_last = sum(stack.color == under.color for stack in position.stacks) == 1
    return under.color if is_last and moved.color != under.color else None


def is_safe(position: Babylon, color: str, effort: int = QUICK_EFFORT) -> bool | None:
    """Whether no sequence of moves can bury a color that is on top; None if too hard to tell."""
    own = tuple(sorted(height for height, top in position.stacks if top == color))
    others = shape_of(stack for stack in position.stacks if stack.color != color)
    return _is_safe((own, others), effort)


def made_safe_by(position: Babylon, move: Merge) -> list[str]:
    """The colors that are known to be safe after the move, and known not to be before it."""
    after = position.play(move)
    return [
        color
        for color in colors_on_top(after)
        if is_safe(after, color) and is_safe(position, color) is False
    ]


def reason(position: Babylon, move: Merge) -> str:
    """What the move does in the fight: "buries blue, leaving 3 colors". Empty if nothing."""
    if color := buried_by(position, move):
        left = len(colors_on_top(position)) - 1
        return f"buries {COLORS[color]}, leaving {counted(left, 'color')}"
    safe = made_safe_by(position, move)
    return f"makes {color_names(safe)} safe" if safe else ""


def brief_reason(position: Babylon, move: Merge) -> str:
    """The `reason` in two or three words."""
    if color := buried_by(position, move):
        return f"buries {COLORS[color]}"
    safe = made_safe_by(position, move)
    if len(safe) > 1:
        return f"{len(safe)} colors safe"
    return f"makes {COLORS[safe[0]]} safe" if safe else ""


def color_names(colors: Iterable[str]) -> str:
    """As a list in a sentence: "yellow, white and blue"."""
    *others, last = (COLORS[color] for color in colors)
    return f"{', '.join(others)} and {last}" if others else last


@lru_cache(maxsize=4096)
def _is_safe(start: _Fight, effort: int) -> bool | None:
    """Depth first, without recursion, through every position until one has the color buried."""
    seen = {start}
    path = [iter(()) if _is_out_of_reach(start) else _moves(start)]
    while path:
        fight = next(path[-1], None)
        if fight is None:
            path.pop()
            continue
        if not fight[0]:
            return False
        effort -= 1
        if effort < 0:
            return None
        if fight not in seen and not _is_out_of_reach(fight):
            path.append(_moves(fight))
        seen.add(fight)
    return True


def _is_out_of_reach(fight: _Fight) -> bool:
    """Two quick proofs of safety."""
    own, others = fight
    if 2 * own[-1] > sum(own) + tiles_of(others):
        return True  # one stack is taller than all the rest together
    rivals = (height for heights in others for height in heights)
    return subset_sums(own) & subset_sums(rivals) == 1  # no heights can ever match


def _moves(fight: _Fight) -> Iterator[_Fight]:
    """Those that cover the color come first, and the tallest of those, to find a burial soon."""
    own, others = fight
    meetings = [
        (height, index)
        for height in sorted(set(own), reverse=True)
        for index, heights in enumerate(others)
        if height in heights
    ]
    for height, index in meetings:
        rival = _changed(others[index], (height,), 2 * height)
        yield _changed(own, (height,)), _replaced(others, index, rival)
    for pair in sorted(set(combinations(own, 2))):
        yield _changed(own, pair, sum(pair)), others
    for after in successors(others):
        yield own, after
    for height, index in meetings:
        rival = _changed(others[index], (height,))
        yield _changed(own, (height,), 2 * height), _replaced(others, index, rival)


def _changed(heights: tuple[int, ...], removed: Iterable[int], *added: int) -> tuple[int, ...]:
    result = [*heights, *added]
    for height in removed:
        result.remove(height)
    return tuple(sorted(result))


def _replaced(shape: Shape, index: int, heights: tuple[int, ...]) -> Shape:
    return tuple(sorted(filter(None, (*shape[:index], heights, *shape[index + 1 :]))))
