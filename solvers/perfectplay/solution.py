"""Solve a position of either game in one call."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Generic

from perfectplay.errors import InputError
from perfectplay.game import (
    DEFAULT_MEMORY_MB,
    AnyPosition,
    AnySolver,
    Choice,
    MoveT,
    Outcome,
    Position,
    Progress,
    Value,
    no_progress,
)
from perfectplay.games import GAMES, words_for
from perfectplay.names import ALICE_AND_BOB
from perfectplay.wording import counted, result

MOST_PRINTED_MOVES = 48


@dataclass(frozen=True)
class Solution(Generic[MoveT]):
    """A solved position. Values are for the player to move."""

    value: Value
    choices: Sequence[Choice[MoveT]]
    line: Sequence[MoveT]
    position: AnyPosition | None = field(default=None, repr=False, compare=False)

    @property
    def first_player_wins(self) -> bool:
        return self.value.outcome is Outcome.WIN

    def __str__(self) -> str:
        return "\n".join(self._sentences())

    def _repr_html_(self) -> str:
        """What a notebook shows: the position as a picture, above the result and the line."""
        picture = getattr(self.position, "_repr_svg_", str)()
        return picture + "".join(f"<div>{escape(sentence)}</div>" for sentence in self._sentences())

    def _sentences(self) -> list[str]:
        position, names = self.position, ALICE_AND_BOB
        if position is None:
            return [f"The player to move {result(self.value)}."]
        words, moves = words_for(position), self.line[:MOST_PRINTED_MOVES]
        value = -self.value if position.ply % 2 else self.value
        told = [
            f"{before.ply + 1}. {words.caption(before, move, names)}."
            for before, move in zip(position.replay(moves), moves, strict=False)
        ]
        more = len(self.line) - len(moves)
        rest = [f"… and {counted(more, 'more move')}."] if more else []
        return [f"{words.headline(position, value, names)} with perfect play.", *told, *rest]


def new_solver(
    game: str, method: str | None = None, memory_mb: int = DEFAULT_MEMORY_MB
) -> AnySolver:
    methods = GAMES[game].methods
    if method is not None and method not in methods:
        raise InputError(
            f"The method {method!r:.20} does not solve this game. Use one of: {', '.join(methods)}."
        )
    return GAMES[game].solver(method, memory_mb)


def solve(
    position: Position[MoveT],
    *,
    method: str | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    progress: Progress = no_progress,
) -> Solution[MoveT]:
    """The verdict, the value of every move, and a whole optimal line."""
    if isinstance(position, str | list):
        raise TypeError("Make a position first, with read(text).position, Stones.of or Babylon.of.")
    solver = new_solver(position.game, method, memory_mb)
    return Solution(
        solver.value(position, progress),
        solver.choices(position, progress),
        solver.line(position, progress),
        position,
    )


def grundy(
    position: AnyPosition,
    *,
    memory_mb: int = DEFAULT_MEMORY_MB,
    progress: Progress = no_progress,
) -> int:
    """The Grundy value of a Babylon position: 0 exactly when the player to move loses."""
    game = GAMES.get(getattr(position, "game", ""))
    if game is None or game.grundy is None:
        raise InputError("Only a Babylon position has a Grundy value.")
    return game.grundy(game.solver(None, memory_mb), position, progress)
