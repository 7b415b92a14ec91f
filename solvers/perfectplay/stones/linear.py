"""`linear`: the fusion principle, known from Tomasz Idziaszek's work on this game.

Where a pile M is at least as large as both its neighbors x and y, whoever takes one neighbor sees
the opponent take M, and then takes the other. So the three act as one block worth x − M + y.
Fusing every such peak leaves a valley, in which taking the larger end is optimal.
"""

from collections.abc import Sequence

from perfectplay.game import Progress, no_progress
from perfectplay.stones.rules import End

REPORT_EVERY = 1 << 14


def margin(piles: Sequence[int], progress: Progress = no_progress) -> int:
    return valley_margin(_fuse(piles, progress)[0])


def valley_margin(worths: list[int]) -> int:
    worths.sort(reverse=True)  # the order in which a valley is taken
    return sum(worths[::2]) - sum(worths[1::2])


def line(piles: Sequence[int], progress: Progress = no_progress) -> list[End]:
    worths, starts = _fuse(piles, progress)
    starts.append(len(piles))
    moves: list[End] = []
    first, last = 0, len(worths) - 1
    while first <= last:
        if worths[first] >= worths[last]:
            block, end, first = first, End.LEFT, first + 1
        else:
            block, end, last = last, End.RIGHT, last - 1
        moves += [end] * (starts[block + 1] - starts[block])
        if (last - first) % REPORT_EVERY == 0:
            progress(len(moves), len(piles))
    return moves


def _fuse(piles: Sequence[int], progress: Progress) -> tuple[list[int], list[int]]:
    """The worth of each block of the valley, and the index of its first pile."""
    worths: list[int] = []
    starts: list[int] = []
    for offset in range(0, len(piles), REPORT_EVERY):
        progress(offset, len(piles))
        for start, worth in enumerate(piles[offset : offset + REPORT_EVERY], offset):
            while len(worths) > 1 and worths[-2] <= worths[-1] >= worth:
                worth -= worths.pop() - worths.pop()
                del starts[-1]
                start = starts.pop()
            worths.append(worth)
            starts.append(start)
    return worths, starts
