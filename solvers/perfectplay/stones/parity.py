"""`parity`: with an even count, the mover can take all the odd places, or all the even ones.

With an odd total one of the two sets is larger. That proves a win, but not the best margin.
"""

from collections.abc import Sequence

from perfectplay.errors import LimitError
from perfectplay.game import Outcome, Value
from perfectplay.stones.rules import End


def sums(piles: Sequence[int]) -> tuple[int, int]:
    """The stones on the odd places (1st, 3rd…) and on the even places."""
    return sum(piles[::2]), sum(piles[1::2])


def forcing_end(piles: Sequence[int]) -> End:
    """The end of an even row at which the larger set lies."""
    odd, even = sums(piles)
    return End.LEFT if odd >= even else End.RIGHT


def check(piles: Sequence[int]) -> None:
    if len(piles) % 2 or sum(piles) % 2 == 0:
        raise LimitError("The parity method needs an even count and an odd total. Use linear.")


def value(piles: Sequence[int]) -> Value:
    check(piles)
    return Value(Outcome.WIN)
