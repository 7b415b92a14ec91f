"""How many colors a game can end with, and which of those counts the winner can force."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import cast

from perfectplay.babylon.colors import buried_by, colors_on_top, is_safe
from perfectplay.babylon.rules import Babylon
from perfectplay.babylon.shape import Shape, shape_of, successors, tiles_of
from perfectplay.game import Player, Progress, no_progress
from perfectplay.line import Line

EFFORT = 60_000  # how many moves one question may try before it is left open


@dataclass(frozen=True)
class Ending:
    """A count of colors with which the game may end."""

    colors: int
    winner: Player
    is_forced: bool | None  # whether that player can force exactly this; None if too hard to tell


@dataclass(frozen=True)
class Fate:
    """What becomes of a color along a line. Both numbers count the moves made by then."""

    color: str
    buried_at: int | None = None
    safe_at: int | None = None
    maybe_safe_earlier: bool = False


class _TooHard(Exception):
    """A search has used up its effort."""


def endings(
    position: Babylon, wins: Callable[[Shape], bool], progress: Progress = no_progress
) -> list[Ending]:
    """Fewest colors first. A count is left out once it is known that no game ends with it."""
    shape, mover = shape_of(position.stacks), Player.at(position.ply)
    victor = mover if wins(shape) else mover.other
    fewest = max(1, sum(bool(is_safe(position, color)) for color in colors_on_top(position)))
    # Every move removes a stack, so the count that is left tells who moved last.
    winners = {
        colors: mover if (position.size - colors) % 2 else mover.other
        for colors in range(fewest, len(shape) + 1)
        if _can_end_with(shape, colors, progress) is not False
    }
    has_choice = list(winners.values()).count(victor) > 1
    return [
        Ending(
            colors,
            winner,
            winner is victor and (not has_choice or _can_force(shape, colors, wins, progress)),
        )
        for colors, winner in winners.items()
    ]


def fates(line: Line) -> list[Fate]:
    """Of each color that is on top at the start."""
    positions = cast(list[Babylon], line.positions)
    burials = {buried_by(positions[ply], move): ply + 1 for ply, move in enumerate(line.moves)}

    def fate(color: str) -> Fate:
        if color in burials:
            return Fate(color, buried_at=burials[color])
        # A color that is safe stays so, and at the end all are. So look back from there.
        for ply in range(line.length, 0, -1):
            if not (earlier := is_safe(positions[ply - 1], color, EFFORT // 10)):
                return Fate(color, safe_at=ply, maybe_safe_earlier=earlier is None)
        return Fate(color, safe_at=0)

    return [fate(color) for color in colors_on_top(positions[0])]


def _can_end_with(start: Shape, colors: int, progress: Progress) -> bool | None:
    if tiles_of(start) < colors * (colors + 1) // 2:
        return False  # the last stacks all differ in height
    moves = _rationed_moves(EFFORT // 4, progress)

    @cache
    def can(shape: Shape) -> bool:
        if len(shape) < colors:
            return False
        # With colors to spare, try first the moves that come nearest to burying one.
        afters = sorted(moves(shape), key=_nearness_to_burial, reverse=len(shape) == colors)
        return any(map(can, afters)) if afters else len(shape) == colors

    try:
        return can(start)
    except _TooHard:
        return None


def _nearness_to_burial(shape: Shape) -> tuple[int, int, int]:
    return len(shape), min(map(len, shape)), max(map(max, shape))


def _can_force(
    start: Shape, colors: int, wins: Callable[[Shape], bool], progress: Progress
) -> bool | None:
    moves = _rationed_moves(EFFORT, progress)

    @cache
    def can(shape: Shape, winner_moves: bool) -> bool:
        if len(shape) < colors or wins(shape) != winner_moves:
            return False
        if winner_moves:
            return any(can(after, False) for after in moves(shape))
        afters = set(moves(shape))
        return all(can(after, True) for after in sorted(afters)) if afters else len(shape) == colors

    try:
        return can(start, wins(start))
    except _TooHard:
        return None


def _rationed_moves(effort: int, progress: Progress) -> Callable[[Shape], Iterator[Shape]]:
    """`successors`, until it has given this many in all."""
    tried = 0

    def moves(shape: Shape) -> Iterator[Shape]:
        nonlocal tried
        progress(tried, None)
        for after in successors(shape):
            tried += 1
            if tried > effort:
                raise _TooHard
            yield after

    return moves
