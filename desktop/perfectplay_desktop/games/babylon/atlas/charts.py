"""Give each start a place in a grid.

With three colors or more, each size is a chart. The size fixes the largest count, so the second
goes across, the third goes down, and there is a grid for each choice of the counts after those:

    8 tiles    0      1      2      3      4          4th: 1    1        2        3
         0     8      7,1    6,2    5,3    4,4             1    5,1,1,1  4,2,1,1  3,3,1,1
         1            6,1,1  5,2,1  4,3,1                  2             3,2,2,1
         2                   4,2,2  3,3,2

With two colors a size would be a single row, and with one a single cell, so there all the sizes
share one chart instead.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from perfectplay.babylon.atlas import starts
from perfectplay.babylon.rules import MAX_TILES
from perfectplay.wording import counted
from perfectplay_desktop.games.babylon.atlas.selection import Counts, Selection, counts_text

Places = Mapping[Counts, tuple[int, int]]  # the numbers on the two axes, across and then down


@dataclass(frozen=True, eq=False)
class Grid:
    """Starts that differ in two numbers. `places` is in reading order."""

    title: str
    across: range
    down: range
    places: Places


@dataclass(frozen=True)
class Chart:
    """Grids under one heading. The only chart of an atlas needs no title."""

    title: str
    grids: tuple[Grid, ...]
    is_stacked: bool = False  # the grids share their axis across, so none stands beside another

    @property
    def starts(self) -> list[Counts]:
        return [counts for grid in self.grids for counts in grid.places]


def charts_of(selection: Selection) -> list[Chart]:
    sizes, colors = selection.sizes, selection.colors
    if colors >= 3:
        return [
            Chart(counted(tiles, "tile") if len(sizes) > 1 else "", _grids_of_size(tiles, colors))
            for tiles in sizes
        ]
    return [Chart("", _grids_across_sizes(sizes[-1], colors), is_stacked=True)] if sizes else []


def axes_legend(colors: int) -> str:
    if colors == 1:
        return "Across: the last digit of the number of tiles. Down: its tens."
    if colors == 2:
        return "Across: the number of tiles. Down: the smaller count."
    rest = {3: "", 4: " There is a grid for each fourth count."}
    return "Across: the second-largest count. Down: the third." + rest.get(
        colors, " There is a grid for each choice of the rest."
    )


@lru_cache(maxsize=MAX_TILES)
def starts_of_size(tiles: int, colors: int) -> tuple[Counts, ...]:
    """Kept, since with many colors they are slow to list."""
    return tuple(starts(tiles, colors))


@lru_cache(maxsize=MAX_TILES)
def _grids_of_size(tiles: int, colors: int) -> tuple[Grid, ...]:
    by_rest: defaultdict[Counts, dict[Counts, tuple[int, int]]] = defaultdict(dict)
    for counts in starts_of_size(tiles, colors):
        _, second, third, *_ = (*counts, 0, 0)
        by_rest[counts[3:]][counts] = (second, third)
    rests = sorted(by_rest, key=lambda rest: (len(rest), rest))
    return tuple(_grid(_rest_title(rest, colors), by_rest[rest]) for rest in rests)


def _rest_title(rest: Counts, colors: int) -> str:
    if colors == 3:
        return ""
    return f"{'4th' if colors == 4 else 'Rest'}: {counts_text(rest) or 'none'}"


@lru_cache(maxsize=1)
def _grids_across_sizes(most: int, colors: int) -> tuple[Grid, ...]:
    sizes = range(1, most + 1)
    if colors == 1:
        return (_grid("", {(tiles,): (tiles % 10, tiles // 10) for tiles in sizes}),)
    singles = _grid("One color", {(tiles,): (tiles, 0) for tiles in sizes})
    pairs: Places = {
        counts: (tiles, counts[1]) for tiles in sizes for counts in starts(tiles, colors)[1:]
    }
    return (_grid("Two colors", pairs, leftmost=1), singles) if pairs else (singles,)


def _grid(title: str, places: Places, leftmost: int | None = None) -> Grid:
    across, down = zip(*places.values(), strict=True)
    return Grid(
        title,
        range(leftmost or min(across), max(across) + 1),
        range(min(down), max(down) + 1),
        dict(sorted(places.items(), key=lambda item: item[1][::-1])),
    )
