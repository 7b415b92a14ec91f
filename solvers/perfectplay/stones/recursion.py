"""The calls that `minimax` makes, as a tree that can be folded and walked."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, eq=False)
class Call:
    """One call of the recursion, on the piles from `first` to `last`."""

    path: str  # the ends taken on the way here, as L and R
    first: int
    last: int
    children: tuple["Call", ...]

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def is_folded(self) -> bool:
        return self.size > 1 and not self.children

    @property
    def is_repeat(self) -> bool:
        """The recursion tries the left first, so it first meets each run by a path L…LR…R."""
        return "RL" in self.path


class Step(Enum):
    """What the recursion does next with a call."""

    RECURSE = auto()
    TRY_LEFT = auto()
    TRY_RIGHT = auto()
    RETURN = auto()


def call_tree(first: int, last: int, unfolded: Collection[str], path: str = "") -> Call:
    """The tree down to the calls whose paths are not in `unfolded`."""
    if first == last or path not in unfolded:
        return Call(path, first, last, ())
    left = call_tree(first + 1, last, unfolded, path + "L")
    right = call_tree(first, last - 1, unfolded, path + "R")
    return Call(path, first, last, (left, right))


def first_visits(levels: int) -> frozenset[str]:
    """The paths, in this many levels, of the calls that a memo cannot answer."""
    return frozenset(
        "L" * lefts + "R" * (depth - lefts) for depth in range(levels) for lefts in range(depth + 1)
    )


def walk(call: Call) -> Iterator[tuple[Step, Call]]:
    """What the recursion does, in order."""
    yield Step.RECURSE, call
    for step, child in zip((Step.TRY_LEFT, Step.TRY_RIGHT), call.children, strict=False):
        yield step, call
        yield from walk(child)
    yield Step.RETURN, call
