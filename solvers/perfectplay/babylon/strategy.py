"""The winner's whole strategy: a small set of positions that the winner can always leave.

From each of them, every move has a reply that is in the set again. So the winner always has a
move, and the set is a proof that can be checked from the rules alone.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from perfectplay.babylon.cases import move_to
from perfectplay.babylon.rules import COLORS, Babylon, Merge
from perfectplay.babylon.shape import Shape, shape_of, successors
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.errors import InputError, LimitError
from perfectplay.game import DEFAULT_MEMORY_MB, Progress, no_progress

MAX_TILES = 20  # in more than MAX_STACKS
MAX_STACKS = 13


@dataclass(frozen=True)
class Strategy:
    """The positions that the winner always leaves, from the most stacks to the fewest.

    Each stands for every order of its stacks and every renaming of its colors.
    """

    first_player_wins: bool
    positions: tuple[Babylon, ...]


class Goal(NamedTuple):
    """One position of a strategy, as some game by that strategy reaches it."""

    position: Babylon
    moves: tuple[Merge, ...]  # from where the strategy begins


def strategy(
    position: Babylon, *, memory_mb: int = DEFAULT_MEMORY_MB, progress: Progress = no_progress
) -> Strategy:
    """The winner's strategy. Raises `LimitError` past 20 tiles in more than 13 stacks."""
    if not isinstance(position, Babylon):
        raise InputError("Only a Babylon position has a strategy to list.")
    goals = goals_from(position, BabylonSolver(memory_mb=memory_mb), progress)
    order = list(COLORS)
    positions = (
        Babylon.of(sorted(goal.position.stacks, key=lambda s: (order.index(s.color), -s.height)))
        for goal in goals.values()
    )
    return Strategy(shape_of(position.stacks) not in goals, tuple(positions))


def is_within_limit(position: Babylon) -> bool:
    return position.tiles <= MAX_TILES or position.size <= MAX_STACKS


def goals_from(
    start: Babylon, solver: BabylonSolver, progress: Progress = no_progress
) -> dict[Shape, Goal]:
    """Level by level: all that the loser can reach, then few positions that answer all those."""
    if not is_within_limit(start):
        raise LimitError(
            f"{start.tiles} tiles in {start.size} stacks are past a strategy’s limit of "
            f"{MAX_TILES} tiles or {MAX_STACKS} stacks."
        )
    search, root = solver.search_for(start, progress), shape_of(start.stacks)
    goals: dict[Shape, Goal] = {}

    @cache
    def is_lost(shape: Shape) -> bool:
        return not search.wins(shape, progress)

    def report() -> None:
        progress(len(goals), None)

    if is_lost(root):
        goals[root] = Goal(start, ())
    # Each position that the winner may face, with a goal that it follows, or else the start.
    faced = dict.fromkeys(successors(root) if goals else [root], Goal(start, ()))
    while faced:
        level = {}
        for shape, source in _cover(list(faced), is_lost, report):
            report()
            before = faced[source] if source == root else _advanced(faced[source], source)
            level[shape] = _advanced(before, shape)
        goals |= level
        faced = {after: goal for shape, goal in level.items() for after in successors(shape)}
    return goals


def _cover(
    faced: list[Shape], is_lost: Callable[[Shape], bool], report: Callable[[], None]
) -> Iterator[tuple[Shape, Shape]]:
    """Lost positions that between them answer all of `faced`, each with one that it answers.

    Greedy: the one that answers most of those left, and of equals the one with fewest moves.
    """
    answered: defaultdict[Shape, set[Shape]] = defaultdict(set)
    for source in faced:
        report()
        for shape in filter(is_lost, set(successors(source))):
            answered[shape].add(source)
    # A rank only ever gets worse, so it is worked out anew only when it comes to the top.
    ranks = [(-len(sources), 0, shape) for shape, sources in answered.items()]
    heapq.heapify(ranks)
    left = set(faced)
    while left:
        report()
        rank = heapq.heappop(ranks)
        shape = rank[2]
        if not (sources := answered[shape] & left):
            continue
        true_rank = (-len(sources), rank[1] or len(set(successors(shape))), shape)
        if true_rank == rank:
            left -= sources
            yield shape, min(sources)
        else:
            heapq.heappush(ranks, true_rank)


def _advanced(goal: Goal, shape: Shape) -> Goal:
    move = move_to(goal.position, lambda after: after == shape)
    assert move
    return Goal(goal.position.play(move), (*goal.moves, move))
