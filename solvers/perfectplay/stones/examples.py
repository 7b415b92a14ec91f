"""Rows that each teach one thing. The Stone Game opens on the first."""

from perfectplay.game import Example
from perfectplay.stones.rules import Stones

EXAMPLES = (
    Example(
        "Greedy loses",
        "Taking the larger end hands {second} the best pile, and the game.",
        Stones.of([8, 15, 3, 7, 12, 4]),
    ),
    Example(
        "The classic",
        "It ends 9–8. The 10–7 that is often quoted is not {second}’s best play.",
        Stones.of([5, 3, 4, 5]),
    ),
    Example(
        "An odd row can be lost",
        "With an odd count, the answer is no longer always true.",
        Stones.of([3, 2, 7, 4, 3]),
    ),
    Example(
        "Parity wins, but not by most",
        "Taking every other pile wins by less than best play does.",
        Stones.of([9, 2, 2, 7, 1, 2]),
    ),
    Example("A tie", "Neither player can get ahead.", Stones.of([5, 10, 3, 2, 4])),
)
