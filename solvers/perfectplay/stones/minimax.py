"""`minimax`: the plain recursion, which solves the same runs again and again. For teaching."""

from collections.abc import Sequence

from perfectplay.game import Progress, no_progress
from perfectplay.stones.rules import End

MAX_PILES = 24
REPORTING_LENGTH = 12


def call_count(piles: int) -> int:
    """How many calls the recursion makes on this many piles."""
    return (1 << piles) - 1


def margin(piles: Sequence[int], progress: Progress = no_progress) -> int:
    calls = 0

    def best(first: int, last: int) -> int:
        nonlocal calls
        if first == last:
            return piles[first]
        if last - first + 1 == REPORTING_LENGTH:
            calls += call_count(REPORTING_LENGTH)
            progress(calls, call_count(len(piles)))
        return max(piles[first] - best(first + 1, last), piles[last] - best(first, last - 1))

    return best(0, len(piles) - 1) if piles else 0


def line(piles: Sequence[int], progress: Progress = no_progress) -> list[End]:
    moves = []
    while piles:
        left = piles[0] - margin(piles[1:], progress)
        right = piles[-1] - margin(piles[:-1], progress)
        moves.append(End.LEFT if left >= right else End.RIGHT)
        piles = piles[1:] if left >= right else piles[:-1]
    return moves
