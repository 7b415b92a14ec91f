"""What both games have in common: players, values, and the shape of a position and a solver."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

DEFAULT_MEMORY_MB = 1024  # that a solver may keep in tables

MoveT = TypeVar("MoveT")
PositionT_contra = TypeVar("PositionT_contra", contravariant=True)

# Long work calls this every few milliseconds with the steps done and, where known, the most that
# there can be. To cancel the work, raise from it.
Progress = Callable[[int, int | None], None]


def no_progress(done: int, total: int | None) -> None:
    """The `Progress` of a caller who does not watch."""


class Player(Enum):
    """Who moves first and who second. What to call them in a sentence comes from `Names`."""

    ALICE = auto()
    BOB = auto()

    @staticmethod
    def at(ply: int) -> "Player":
        """Whose turn it is after `ply` moves."""
        return Player.BOB if ply % 2 else Player.ALICE

    @property
    def other(self) -> "Player":
        return Player.BOB if self is Player.ALICE else Player.ALICE


class Outcome(StrEnum):
    """How a game ends for one player."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


@dataclass(frozen=True, slots=True)
class Value:
    """How a game ends under perfect play, for one player. Only the Stone Game has a margin."""

    outcome: Outcome
    margin: int | None = None

    @staticmethod
    def of_margin(margin: int) -> "Value":
        outcome = Outcome.WIN if margin > 0 else Outcome.LOSS if margin < 0 else Outcome.TIE
        return Value(outcome, margin)

    @property
    def worth(self) -> int:
        """A number to compare values by: more is better."""
        if self.margin is not None:
            return self.margin
        return 1 if self.outcome is Outcome.WIN else -1

    def __neg__(self) -> "Value":
        """The same ending, for the other player."""
        if self.margin is not None:
            return Value.of_margin(-self.margin)
        return Value(Outcome.LOSS if self.outcome is Outcome.WIN else Outcome.WIN)


@dataclass(frozen=True, slots=True)
class Choice(Generic[MoveT]):
    """A move, and its value for the player who makes it."""

    move: MoveT
    value: Value


# From a count of moves made, the `value` and the `line` there. The counts must rise, and each line
# is good only until the next call.
Outlook = Callable[[int], tuple[Value, Iterator[MoveT]]]


class Position(Protocol[MoveT]):
    """An immutable state of a game."""

    game: ClassVar[str]
    can_tie: ClassVar[bool]

    @property
    def ply(self) -> int:
        """How many moves have been made since the position was entered."""

    @property
    def size(self) -> int:
        """How many stacks or piles are on the board."""

    def moves(self) -> list[MoveT]:
        """Each distinct legal move once. The game is over when there is none."""

    def kind_of(self, move: MoveT) -> Hashable:
        """Equal for two moves that differ only in which of some identical pieces they use."""

    def result_of(self, move: MoveT) -> Hashable:
        """Equal for two moves that lead to the same position, however its pieces are named."""

    def play(self, move: MoveT) -> Self:
        """The position after a move; `IllegalMoveError` says why if there is none."""

    def replay(self, moves: Sequence[MoveT]) -> Sequence[Self]:
        """This position and the one after each move."""


class Solver(Protocol[PositionT_contra, MoveT]):
    """Solves positions of one game, and may remember its work from one call to the next."""

    def estimate(self, position: PositionT_contra) -> float:
        """A rough count of the seconds that a solve takes, or `LimitError`. Answers at once."""

    def value(self, position: PositionT_contra, progress: Progress = ...) -> Value:
        """How the game ends, for the player to move."""

    def choices(self, position: PositionT_contra, progress: Progress = ...) -> list[Choice[MoveT]]:
        """Every move of `position.moves()`, in that order, with its value."""

    def line(self, position: PositionT_contra, progress: Progress = ...) -> Sequence[MoveT]:
        """Perfect play to the end of the game; the same moves on every run."""

    def along(
        self, position: PositionT_contra, moves: Sequence[MoveT], progress: Progress = ...
    ) -> Outlook[MoveT]:
        """For solving many positions of the game that these moves play."""


# For code that serves any game, and so passes moves along without looking inside them.
Move = Any
AnyPosition = Position[Any]
AnySolver = Solver[Any, Any]


def one_by_one(
    solver: AnySolver, start: AnyPosition, moves: Sequence[Move], progress: Progress
) -> Outlook[Move]:
    """The `along` of a solver that has no quicker way."""
    positions = start.replay(moves)
    return lambda made: (
        solver.value(positions[made], progress),
        iter(solver.line(positions[made], progress)),
    )


class Example(NamedTuple):
    """A position that comes with the app, and what it shows."""

    title: str
    lesson: str  # a template for `Names.fill`
    position: AnyPosition
