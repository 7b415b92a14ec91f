"""Babylon's positions and moves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, permutations
from typing import ClassVar, NamedTuple

from perfectplay.babylon.shape import Shape, shape_of
from perfectplay.babylon.sketch import sketch
from perfectplay.errors import IllegalMoveError, InputError, LimitError

COLORS = {
    "Y": "yellow",
    "W": "white",
    "G": "green",
    "B": "blue",
    "R": "red",
    "O": "orange",
    "P": "purple",
    "K": "black",
}
MAX_TILES = 48
# A position of few stacks is easy however tall they are.
FEW_STACKS = 12
MAX_TILES_IN_FEW_STACKS = 10_000


class Stack(NamedTuple):
    """A stack of tiles, as far as the rules care: its height and its top color."""

    height: int
    color: str  # of the top tile: a key of COLORS

    def fits(self, other: "Stack") -> bool:
        return self.height == other.height or self.color == other.color


class Merge(NamedTuple):
    """Put the stack at place `source` on the stack at place `target`."""

    source: int
    target: int


def check_size(stacks: int, tiles: int) -> None:
    if tiles > (MAX_TILES_IN_FEW_STACKS if stacks <= FEW_STACKS else MAX_TILES):
        raise LimitError(
            f"{tiles:,} tiles are past the limit of {MAX_TILES} tiles "
            f"(or {MAX_TILES_IN_FEW_STACKS:,} in at most {FEW_STACKS} stacks). Remove some."
        )


@dataclass(frozen=True)
class Babylon:
    """A table of stacks. Build one with `Babylon.of` or `Babylon.of_counts`.

    A stack keeps its place for the whole game. Each place lists, from the bottom up, the opening
    stacks that now stand on it, so that a picture can show the colors underneath.
    """

    game: ClassVar[str] = "babylon"
    can_tie: ClassVar[bool] = False

    places: tuple[tuple[Stack, ...], ...]

    @staticmethod
    def of(stacks: Iterable[tuple[int, str]]) -> "Babylon":
        """The position with these (height, color) stacks, Alice to move."""
        checked = [_checked(height, color) for height, color in stacks]
        check_size(len(checked), sum(stack.height for stack in checked))
        return Babylon(tuple((stack,) for stack in checked))

    @staticmethod
    def of_counts(counts: Sequence[int]) -> "Babylon":
        """The start with this many single tiles of each color, in the order Y, W, G, B, R…"""
        if len(counts) > len(COLORS):
            raise LimitError(f"{len(counts):,} colors are past the limit of {len(COLORS)}.")
        if any(type(count) is not int or count < 0 for count in counts):
            raise InputError("A count of tiles is a whole number from 0 up.")
        check_size(sum(counts), sum(counts))
        pairs = zip(COLORS, counts, strict=False)
        return Babylon.of((1, color) for color, count in pairs for _ in range(count))

    def __str__(self) -> str:
        return f"Babylon: {' '.join(f'{color}·{height}' for height, color in self.stacks)}".strip()

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return sketch(self.stacks, str(self))

    @cached_property
    def standing(self) -> dict[int, Stack]:
        """The stack on each place that has one."""
        return {
            place: Stack(sum(layer.height for layer in layers), layers[-1].color)
            for place, layers in enumerate(self.places)
            if layers
        }

    @property
    def stacks(self) -> tuple[Stack, ...]:
        return tuple(self.standing.values())

    @property
    def tiles(self) -> int:
        return sum(stack.height for stack in self.stacks)

    @property
    def size(self) -> int:
        return len(self.places) - self.ply

    @property
    def ply(self) -> int:
        return self.places.count(())

    def moves(self) -> list[Merge]:
        distinct: dict[tuple[Stack, Stack], Merge] = {}
        for (source, moved), (target, under) in permutations(self.standing.items(), 2):
            if (moved, under) not in distinct and moved.fits(under):
                distinct[moved, under] = Merge(source, target)
        return list(distinct.values())

    def kind_of(self, move: Merge) -> tuple[Stack, Stack]:
        """The moved stack and the one underneath."""
        return self.standing[move.source], self.standing[move.target]

    def result_of(self, move: Merge) -> Shape:
        return shape_of(self.play(move).stacks)

    def play(self, move: Merge) -> "Babylon":
        source, target = move
        if source == target or source not in self.standing or target not in self.standing:
            raise IllegalMoveError("A move needs two different stacks.")
        moved, under = self.standing[source], self.standing[target]
        if not moved.fits(under):
            raise IllegalMoveError(
                f"{name_of(moved).capitalize()} cannot go on {name_of(under)}: "
                "they share neither height nor color."
            )
        places = list(self.places)
        places[target] += places[source]
        places[source] = ()
        return Babylon(tuple(places))

    def replay(self, moves: Sequence[Merge]) -> Sequence["Babylon"]:
        return list(accumulate(moves, Babylon.play, initial=self))


def name_of(stack: Stack) -> str:
    return f"{COLORS[stack.color]} {stack.height:,}"


def _checked(height: int, color: str) -> Stack:
    if type(height) is not int or height < 1:
        raise InputError(f"{height!r:.20} is not a height: use a whole number from 1 up.")
    if not isinstance(color, str) or color not in COLORS:
        raise InputError(f"{color!r:.20} is not a color: use one of {', '.join(COLORS)}.")
    return Stack(height, color)
