"""Positions that each teach one thing. The app opens on the first."""

from perfectplay.babylon.rules import Babylon
from perfectplay.game import Example

EXAMPLES = (
    Example(
        "The boxed game",
        "The game as it is sold is a win for the second player.",
        Babylon.of_counts([3, 3, 3, 3]),
    ),
    Example(
        "Only one winning move",
        "Just one of {first}’s first moves wins.",
        Babylon.of_counts([4, 4, 3, 1]),
    ),
    Example(
        "One color: parity decides",
        "Every move is legal until one stack is left, so no choice matters.",
        Babylon.of_counts([5]),
    ),
    Example(
        "Two colors: three is enough",
        "With an even total, {first} wins only if the rarer color has at most two tiles.",
        Babylon.of_counts([5, 3]),
    ),
    Example(
        "Which one goes on top?",
        "The same two stacks win one way round and lose the other.",
        Babylon.of([(2, "Y"), (2, "W"), (1, "Y")]),
    ),
)
