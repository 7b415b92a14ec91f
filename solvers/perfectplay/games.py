"""The table of games: how each is written down, told in words, and practised."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from perfectplay.babylon import notation as babylon_notation
from perfectplay.babylon import puzzles as babylon_puzzles
from perfectplay.babylon import words as babylon_words
from perfectplay.babylon.rules import Babylon
from perfectplay.game import AnyPosition, AnySolver, Move, Progress, Value
from perfectplay.line import Line
from perfectplay.stones import notation as stones_notation
from perfectplay.stones import puzzles as stones_puzzles
from perfectplay.stones import words as stones_words
from perfectplay.stones.rules import Stones

# Each protocol below is met by a module of each game, whose functions take that game's positions.


class Notation(Protocol):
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


class Words(Protocol):
    def describe(self, position: Any, /) -> str:
        """What follows "Read as"."""

    def title(self, position: Any, /) -> str:
        """The position in a heading."""

    def board(self, position: Any, /) -> str:
        """What stands on the board, for someone who cannot see it."""

    def piece(self, position: Any, index: int, /) -> str: ...
    def headline(self, start: Any, value: Value, /) -> str: ...
    def summary(self, line: Line, /) -> str: ...

    def oddity(self, start: Any, /) -> str:
        """How the position lies outside the classic question, or nothing."""

    def move_name(self, position: Any, move: Move, /) -> str: ...
    def caption(self, position: Any, move: Move, /) -> str: ...

    def fact(self, line: Line, ply: int, /) -> str:
        """A remark on a move that gives nothing away."""

    def insight(self, line: Line, ply: int, /) -> str:
        """A remark on what one of the solver's moves is worth."""

    def margin_note(self, line: Line, ply: int, with_values: bool, /) -> str:
        """A word or two beside the move in a list."""

    def ending(self, position: Any, /) -> tuple[str, str]:
        """The result of a finished game, and why it is over."""


class Puzzles(Protocol):
    def random_position(self, chance: Random, /) -> AnyPosition: ...
    def candidate(self, chance: Random, level: int, /) -> AnyPosition: ...

    def obvious_move(self, position: Any, /) -> Move:
        """What someone plays who does not look ahead."""

    def is_hard(self, solver: AnySolver, position: Any, level: int, progress: Progress, /) -> bool:
        """Whether a won position is worth setting at this level."""


@dataclass(frozen=True)
class Game:
    title: str
    empty: AnyPosition
    notation: Notation
    words: Words
    puzzles: Puzzles


GAMES = {
    Babylon.game: Game("Babylon", Babylon.of([]), babylon_notation, babylon_words, babylon_puzzles),
    Stones.game: Game("Stone Game", Stones.of([]), stones_notation, stones_words, stones_puzzles),
}


def words_for(position: AnyPosition) -> Words:
    return GAMES[position.game].words
