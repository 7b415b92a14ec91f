"""How much work memoization and symmetry save from a Babylon position."""

from collections import Counter
from dataclasses import dataclass

from perfectplay.babylon.rules import Babylon, Stack
from perfectplay.babylon.shape import shape_of
from perfectplay.errors import LimitError
from perfectplay.game import Progress, no_progress

MAX_STACKS = 14
MAX_POSITIONS = 60_000

_Stacks = tuple[Stack, ...]


@dataclass(frozen=True)
class Census:
    """Counts of all that can follow a position, the position included."""

    tree_nodes: int  # with no memory: once for every sequence of distinct moves
    positions: int  # with memoization on the sorted stacks
    shapes: int  # with the names of the colors ignored too


def census(position: Babylon, progress: Progress = no_progress) -> Census:
    if position.size > MAX_STACKS:
        raise LimitError(f"Positions are counted only from {MAX_STACKS} stacks down.")
    ways = Counter({tuple(sorted(position.stacks)): 1})  # to reach each position of this move
    tree_nodes = positions = shapes = 0
    while ways:
        tree_nodes += ways.total()
        shapes += len(set(map(shape_of, ways)))
        following: Counter[_Stacks] = Counter()
        for stacks, count in ways.items():
            positions += 1
            progress(positions, None)
            for after in _after_each_move(stacks):
                following[after] += count
            if positions + len(following) > MAX_POSITIONS:
                raise LimitError(f"Over {MAX_POSITIONS:,} positions follow: too many to count.")
        ways = following
    return Census(tree_nodes, positions, shapes)


def _after_each_move(stacks: _Stacks) -> list[_Stacks]:
    results = []
    for moved in set(stacks):
        others = list(stacks)
        others.remove(moved)
        for under in filter(moved.fits, set(others)):
            rest = others.copy()
            rest[rest.index(under)] = Stack(moved.height + under.height, moved.color)
            results.append(tuple(sorted(rest)))
    return results
