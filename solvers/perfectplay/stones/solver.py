"""The Stone Game's verdict, choices and line, by any of its methods."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from perfectplay.errors import LimitError
from perfectplay.game import (
    DEFAULT_MEMORY_MB,
    Choice,
    Outlook,
    Progress,
    Value,
    no_progress,
    one_by_one,
)
from perfectplay.stones import dp, linear, minimax, parity
from perfectplay.stones.rules import MAX_PILES, End, Stones
from perfectplay.stones.valley import Valley


class _Method(NamedTuple):
    margin: Callable[[Sequence[int], Progress], int]
    line: Callable[[Sequence[int], Progress], list[End]]
    max_piles: int
    steps: Callable[[int], int]


_METHODS = {
    "linear": _Method(linear.margin, linear.line, MAX_PILES, lambda piles: piles),
    "dp": _Method(dp.margin, dp.line, dp.MAX_PILES, lambda piles: piles**2 // 2),
    "minimax": _Method(minimax.margin, minimax.line, minimax.MAX_PILES, minimax.call_count),
}
METHODS = (*_METHODS, "parity")
SECONDS_A_STEP = 1e-6


class StonesSolver:
    """Solves by one of `METHODS`. It keeps no tables, so the memory budget does not bind it."""

    def __init__(self, method: str | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        self._name = method or "linear"

    def estimate(self, position: Stones) -> float:
        return self._method_for(position).steps(position.size) * SECONDS_A_STEP

    def value(self, position: Stones, progress: Progress = no_progress) -> Value:
        if self._name == "parity" and not position.lead:
            return parity.value(position.piles)
        margin = self._method_for(position).margin(position.piles, progress)
        return Value.of_margin(position.lead + margin)

    def choices(self, position: Stones, progress: Progress = no_progress) -> list[Choice[End]]:
        self._method_for(position)
        return [Choice(end, -self.value(position.play(end), progress)) for end in position.moves()]

    def line(self, position: Stones, progress: Progress = no_progress) -> list[End]:
        moves = self._method_for(position).line(position.piles, progress)
        if moves:
            moves[-1] = End.LEFT  # the last pile is at both ends, and we always name this one
        return moves

    def along(
        self, position: Stones, moves: Sequence[End], progress: Progress = no_progress
    ) -> Outlook[End]:
        if self._name != "linear":
            return one_by_one(self, position, moves, progress)
        positions, valley = position.replay(moves), Valley(position.piles, moves, progress)

        def outlook(made: int) -> tuple[Value, Iterator[End]]:
            progress(made, len(moves))
            valley.advance_to(made)
            return Value.of_margin(positions[made].lead + valley.margin()), valley.line()

        return outlook

    def _method_for(self, position: Stones) -> _Method:
        if self._name == "parity":
            raise LimitError(
                "The parity method proves a win but finds no score or line. Use linear for those."
            )
        method = _METHODS[self._name]
        if position.size > method.max_piles:
            raise LimitError(
                f"{position.size:,} piles are past the {self._name} method's limit of "
                f"{method.max_piles:,}. Use linear."
            )
        return method
