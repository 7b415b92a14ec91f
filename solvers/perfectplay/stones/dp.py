"""`dp`: the n² table. margin(i, j) = max(p[i] − margin(i+1, j), p[j] − margin(i, j−1))."""

from collections import deque
from collections.abc import Iterator, Sequence
from operator import ge, sub

from perfectplay.game import Progress, no_progress
from perfectplay.stones.rules import End

MAX_PILES = 5_000


def diagonals(piles: Sequence[int], progress: Progress = no_progress) -> Iterator[list[int]]:
    """For each length from 0 up, the margin of every run of that length, by its first pile."""
    margins = [0] * (len(piles) + 1)
    yield margins
    for length in range(1, len(piles) + 1):
        progress(length, len(piles))
        margins = list(map(max, *_both_ends(piles, margins, length)))
        yield margins


def margin(piles: Sequence[int], progress: Progress = no_progress) -> int:
    return deque(diagonals(piles, progress), maxlen=1)[0][0]


def line(piles: Sequence[int], progress: Progress = no_progress) -> list[End]:
    # One byte a cell is all that the way back needs.
    left_is_best = [
        bytes(map(ge, *_both_ends(piles, shorter, length)))
        for length, shorter in enumerate(diagonals(piles, progress), 1)
    ]
    moves, first = [], 0
    for diagonal in reversed(left_is_best[:-1]):
        moves.append(End.LEFT if diagonal[first] else End.RIGHT)
        first += diagonal[first]
    return moves


def _both_ends(
    piles: Sequence[int], shorter: list[int], length: int
) -> tuple[Iterator[int], Iterator[int]]:
    """The margins of taking the left pile, and the right, from every run of `length` piles."""
    return map(sub, piles, shorter[1:]), map(sub, piles[length - 1 :], shorter)
