"""Who wins every start of single tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

from perfectplay.babylon.rules import COLORS, MAX_TILES, Babylon
from perfectplay.babylon.solver import DEFAULT_MEMORY_MB, BabylonSolver
from perfectplay.errors import InputError, LimitError
from perfectplay.game import Outcome, Progress, no_progress


@dataclass(frozen=True)
class AtlasRow:
    counts: tuple[int, ...]  # the tiles of each color, largest first
    first_player_wins: bool
    grundy: int | None


def starts(tiles: int, colors: int) -> list[tuple[int, ...]]:
    """Every way to share the tiles among at most that many colors, the most uneven first."""
    _check(range(tiles, tiles + 1), colors)
    return list(_shares(tiles, colors, tiles))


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
    hardest = Babylon.of_counts(starts(max(totals), colors)[-1])
    (solver.estimate_grundy if grundy else solver.estimate)(hardest)

    def row(counts: tuple[int, ...]) -> AtlasRow:
        position = Babylon.of_counts(counts)
        if grundy:
            value = solver.grundy(position, progress)
            return AtlasRow(counts, value != 0, value)
        return AtlasRow(counts, solver.value(position, progress).outcome is Outcome.WIN, None)

    return (row(counts) for total in totals for counts in starts(total, colors))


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
