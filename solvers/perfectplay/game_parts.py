"""What each game supplies to the table of games.

A module of each game meets each protocol, with functions that take that game's positions.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from perfectplay.game import AnyPosition, AnySolver, Move, Progress, Value
from perfectplay.line import Line
from perfectplay.names import Names


class Notation(Protocol):
    """Positions and moves as text and as JSON."""

    def to_text(self, position: Any, /) -> str:
        """Text that reads back as the same position."""

    def file_stem(self, position: Any, /) -> str:
        """A short name for a file about the position."""

    def to_json(self, position: Any, /) -> Sequence[object]: ...
    def from_json(self, data: list[Any], /) -> AnyPosition: ...

    def moves_to_json(self, moves: Sequence[Move], /) -> object:
        """Moves as a document stores them."""

    def moves_from_json(self, data: object, start: Any, /) -> tuple[Move, ...]: ...

    def report(self, start: Any, moves: Sequence[Move], /) -> Sequence[object]:
        """Moves as `solve --json` prints them."""

    def scores(self, start: Any, value: Value, /) -> tuple[int, int] | None:
        """Both players' at the end, if the game keeps a score."""


class Words(Protocol):
    """Sentences about positions, moves and results."""

    GOAL: str  # the rules in one line

    def describe(self, position: Any, /) -> str:
        """What follows "Read as"."""

    def title(self, position: Any, /) -> str:
        """The position in a heading."""

    def board(self, position: Any, /) -> str:
        """What stands on the board, for someone who cannot see it."""

    def piece(self, position: Any, index: int, /) -> str: ...
    def headline(self, start: Any, value: Value, names: Names, /) -> str: ...
    def summary(self, line: Line, names: Names, /) -> str: ...

    def oddity(self, start: Any, /) -> str:
        """How the position lies outside the classic question, or nothing."""

    def move_name(self, position: Any, move: Move, /) -> str: ...
    def caption(self, position: Any, move: Move, names: Names, /) -> str: ...

    def reason(self, position: Any, move: Move, /) -> str:
        """What the move achieves, to follow "It" or "which". Empty if there is nothing to claim."""

    def brief_reason(self, position: Any, move: Move, /) -> str:
        """The same in two or three words."""

    def fact(self, line: Line, ply: int, /) -> str:
        """A remark on a move that gives nothing away."""

    def insight(self, line: Line, ply: int, /) -> str:
        """A remark on what one of the solver's moves is worth."""

    def margin_note(self, line: Line, ply: int, with_values: bool, /) -> str:
        """A word or two beside the move in a list."""

    def why_over(self, position: Any, names: Names, /) -> str:
        """Why a finished game cannot go on, in one sentence."""

    def ending(self, position: Any, names: Names, /) -> tuple[str, str]:
        """The result of a finished game; and why it is over, with any scores."""


class Puzzles(Protocol):
    """Positions made by chance."""

    def random_position(self, chance: Random, /) -> AnyPosition: ...
    def candidate(self, chance: Random, level: int, is_second_seat: bool, /) -> AnyPosition:
        """A start that may make a puzzle. For the second seat, one move is made from it first."""

    def obvious_move(self, position: Any, /) -> Move:
        """What someone plays who does not look ahead."""

    def is_hard(self, solver: AnySolver, position: Any, level: int, progress: Progress, /) -> bool:
        """Whether a won position is worth setting at this level."""


class Edits(Protocol):
    """Changes to one piece of a starting position. Each may raise `InputError`."""

    SIZE_NAME: str  # what the size of a piece is called
    ADDITIONS: dict[str, str]  # the kinds of piece that can be added, each with a sentence

    def place_for(self, position: Any, kind: str, /) -> int:
        """The index that a new piece of this kind gets."""

    def add(self, position: Any, kind: str, /) -> AnyPosition: ...

    def colorings(self, position: Any, index: int, /) -> Mapping[str, tuple[str, AnyPosition]]:
        """By kind, the name of each color that a piece can have, and the position then."""

    def as_start(self, position: Any, /) -> AnyPosition:
        """What is on the board in the middle of a game, as the start of a new one."""

    def size_of(self, position: Any, index: int, /) -> int:
        """The height of a stack, or the stones in a pile."""

    def resize(self, position: Any, index: int, size: int, /) -> AnyPosition: ...
    def insert(self, position: Any, index: int, /) -> AnyPosition: ...
    def remove(self, position: Any, index: int, /) -> AnyPosition: ...
