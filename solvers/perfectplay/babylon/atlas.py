"""Who wins every start of single tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from perfectplay.babylon.rules import COLORS, MAX_TILES, Babylon
from perfectplay.babylon.shape import shape_of
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.errors import InputError, LimitError
from perfectplay.game import DEFAULT_MEMORY_MB, Progress, no_progress


@dataclass(frozen=True)
class AtlasRow:
    """One start, and who wins it."""

    counts: tuple[int, ...]  # the tiles of each color, largest first
    first_player_wins: bool
    grundy: int | None


def starts(tiles: int, colors: int) -> list[tuple[int, ...]]:
    """Every way to share the tiles among at most that many colors, the most uneven first."""
    _check(range(tiles, tiles + 1), colors)
    return list(_shares(tiles, colors, tiles))


@cache
def count_starts(tiles: int, colors: int) -> int:
    """Those that leave a color out, and those with a tile of every color to take away."""
    if tiles <= 0 or colors == 0:
        return int(tiles == 0)
    return count_starts(tiles, colors - 1) + count_starts(tiles - colors, colors)


def atlas(
    tiles: int | range,
    colors: int = 4,
    *,
    grundy: bool = False,
    memory_mb: int = DEFAULT_MEMORY_MB,
    progress: Progress = no_progress,
) -> Iterator[AtlasRow]:
    """A row for each of the `starts`, as soon as it is known. A refusal comes at the call."""
    totals = tiles if isinstance(tiles, range) else range(tiles, tiles + 1)
    _check(totals, colors)
    solver = BabylonSolver(memory_mb=memory_mb)
    (solver.estimate_grundy if grundy else solver.estimate)(_evenest(max(totals), colors))
    return (row for total in totals for row in _rows(total, colors, grundy, memory_mb, progress))


def _rows(
    tiles: int, colors: int, grundy: bool, memory_mb: int, progress: Progress
) -> Iterator[AtlasRow]:
    # The evenest start has the most colors, so its search serves all the others.
    solver = BabylonSolver(memory_mb=memory_mb)
    search = solver.search_for(_evenest(tiles, colors), progress, grundy=grundy)
    for counts in starts(tiles, colors):
        shape = shape_of(Babylon.of_counts(counts).stacks)
        if grundy:
            value = search.grundy(shape, progress)
            yield AtlasRow(counts, value != 0, value)
        else:
            yield AtlasRow(counts, search.wins(shape, progress), None)


def _evenest(tiles: int, colors: int) -> Babylon:
    return Babylon.of_counts([(tiles + color) // colors for color in range(colors)])


def _check(totals: range, colors: int) -> None:
    if not totals or min(totals[0], totals[-1]) < 1:
        raise InputError("An atlas needs at least 1 tile, and a range that runs from low to high.")
    if max(totals[0], totals[-1]) > MAX_TILES:
        raise LimitError(f"An atlas has at most {MAX_TILES} tiles. Ask for fewer.")
    if colors < 1:
        raise InputError("An atlas needs at least 1 color.")
    if colors > len(COLORS):
        raise LimitError(f"An atlas has at most {len(COLORS)} colors. Ask for fewer.")


def _shares(tiles: int, colors: int, most: int) -> Iterator[tuple[int, ...]]:
    if not tiles:
        yield ()
    elif tiles <= colors * most:
        for first in range(min(tiles, most), 0, -1):
            for rest in _shares(tiles - first, colors - 1, first):
                yield (first, *rest)
