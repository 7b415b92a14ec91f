"""A position up to the order of its stacks and the names of its colors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from operator import itemgetter

# The sorted heights under each color, themselves sorted: Y1 W2 Y3 is ((1, 3), (2,)).
Shape = tuple[tuple[int, ...], ...]


def shape_of(stacks: Iterable[tuple[int, str]]) -> Shape:
    heights = defaultdict(list)
    for height, color in stacks:
        heights[color].append(height)
    return _canonical([tuple(sorted(group)) for group in heights.values()])


def tiles_of(shape: Shape) -> int:
    return sum(map(sum, shape))


def subset_sums(heights: Iterable[int]) -> int:
    """Bit n is set if some of the heights add up to n."""
    sums = 1
    for height in heights:
        sums |= sums << height
    return sums


def fixed_length(shape: Shape) -> int | None:
    """How many moves every game lasts, if no two colors can ever have stacks of one height."""
    taken = 1
    for sums in map(subset_sums, shape):
        if sums & taken != 1:
            return None
        taken |= sums
    return sum(map(len, shape)) - len(shape)


def successors(shape: Shape) -> Iterator[Shape]:
    """The shapes one move away. One may come more than once."""
    return map(itemgetter(0), counted_successors(shape))


def counted_successors(shape: Shape) -> Iterator[tuple[Shape, int]]:
    """Each of the `successors`, with the number of distinct moves that it stands for."""
    for color, heights in enumerate(shape):
        for low, high in set(combinations(heights, 2)):
            groups = list(shape)
            groups[color] = _with(_without(_without(heights, low), high), low + high)
            yield _canonical(groups), 1 if low == high else 2
    # Both directions count: the color of the moved stack ends on top.
    for (top, moved), (bottom, under) in permutations(enumerate(shape), 2):
        for height in set(moved).intersection(under):
            groups = list(shape)
            groups[top] = _with(_without(moved, height), 2 * height)
            groups[bottom] = _without(under, height)
            yield _canonical(groups), 1


def _canonical(groups: list[tuple[int, ...]]) -> Shape:
    return tuple(sorted(filter(None, groups)))


def _with(heights: tuple[int, ...], height: int) -> tuple[int, ...]:
    return tuple(sorted((*heights, height)))


def _without(heights: tuple[int, ...], height: int) -> tuple[int, ...]:
    index = heights.index(height)
    return heights[:index] + heights[index + 1 :]
