"""The solutions that a textbook gives, to measure ours against."""

from functools import cache
from itertools import permutations

from tests.benchmarks.measure import seconds
from tests.known import merged


@cache
def textbook(stacks):
    pairs = ((a, b) for a, b in permutations(stacks, 2) if a[0] == b[0] or a[1] == b[1])
    return any(not textbook(merged(stacks, a, b)) for a, b in pairs)


@cache
def textbook_seconds(each: int, repeats: int = 1) -> float:
    """The time of its verdict for that many single tiles in each of four colors."""
    stacks = tuple(sorted((1, color) for color in "YWGB" * each))
    times = []
    for _ in range(repeats):
        times.append(seconds(lambda: textbook(stacks)))
        textbook.cache_clear()
    return min(times)


def square_table(piles):
    margins = [[0] * len(piles) for _ in piles]
    for first in reversed(range(len(piles))):
        margins[first][first] = piles[first]
        for last in range(first + 1, len(piles)):
            margins[first][last] = max(
                piles[first] - margins[first + 1][last], piles[last] - margins[first][last - 1]
            )
    return margins[0][-1]
