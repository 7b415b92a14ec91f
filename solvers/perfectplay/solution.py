"""Solve a position of either game in one call."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from perfectplay.babylon import solver as babylon
from perfectplay.babylon.rules import Babylon
from perfectplay.errors import InputError
from perfectplay.game import (
    DEFAULT_MEMORY_MB,
    AnySolver,
    Choice,
    MoveT,
    Outcome,
    Position,
    Progress,
    Value,
    no_progress,
)
from perfectplay.stones import solver as stones
from perfectplay.stones.rules import Stones

METHODS = {Babylon.game: babylon.METHODS, Stones.game: stones.METHODS}


@dataclass(frozen=True)
class Solution(Generic[MoveT]):
    """A solved position. Values are for the player to move."""

    value: Value
    choices: Sequence[Choice[MoveT]]
    line: Sequence[MoveT]

    @property
    def first_player_wins(self) -> bool:
        return self.value.outcome is Outcome.WIN


def new_solver(
    game: str, method: str | None = None, memory_mb: int = DEFAULT_MEMORY_MB
) -> AnySolver:
    if method is not None and method not in METHODS[game]:
        raise InputError(
            f"The method {method!r:.20} does not solve this game. "
            f"Use one of: {', '.join(METHODS[game])}."
        )
    if game == Babylon.game:
        return babylon.BabylonSolver(method, memory_mb)
    return stones.StonesSolver(method)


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
    )


def grundy(
    position: Babylon,
    *,
    memory_mb: int = DEFAULT_MEMORY_MB,
    progress: Progress = no_progress,
) -> int:
    """The Grundy value of a Babylon position: 0 exactly when the player to move loses."""
    if not isinstance(position, Babylon):
        raise InputError("Only a Babylon position has a Grundy value.")
    return babylon.BabylonSolver(memory_mb=memory_mb).grundy(position, progress)
