"""Babylon's verdict, choices and line, from a search that says who wins a shape."""

from fractions import Fraction

from perfectplay.babylon.memo import Memo
from perfectplay.babylon.rules import FEW_STACKS, Babylon, Merge
from perfectplay.babylon.shape import shape_of
from perfectplay.errors import LimitError
from perfectplay.game import Choice, Outcome, Progress, Value, no_progress

METHODS = ("memo", "ranked")
DEFAULT_MEMORY_MB = 1024
MEMO_TILES = 20


class MemoryBudgetError(LimitError):
    """A search that needs a larger memory budget, of at least `needed_mb`."""

    def __init__(self, message: str, needed_mb: int) -> None:
        super().__init__(message)
        self.needed_mb = needed_mb


class BabylonSolver:
    def __init__(self, method: str | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        self._memo = Memo()

    def estimate(self, position: Babylon) -> float:
        if position.size > FEW_STACKS and position.tiles > MEMO_TILES:
            raise LimitError(f"{position.tiles} tiles are past the limit of {MEMO_TILES}.")
        return 1.0

    def estimate_grundy(self, position: Babylon) -> float:
        return self.estimate(position)

    def value(self, position: Babylon, progress: Progress = no_progress) -> Value:
        self.estimate(position)
        wins = self._memo.wins(shape_of(position.stacks), progress)
        return Value(Outcome.WIN if wins else Outcome.LOSS)

    def grundy(self, position: Babylon, progress: Progress = no_progress) -> int:
        self.estimate(position)
        return self._memo.grundy(shape_of(position.stacks), progress)

    def choices(self, position: Babylon, progress: Progress = no_progress) -> list[Choice[Merge]]:
        self.estimate(position)
        return [
            Choice(move, -self.value(position.play(move), progress)) for move in position.moves()
        ]

    def line(self, position: Babylon, progress: Progress = no_progress) -> list[Merge]:
        moves = []
        while position.moves():
            moves.append(self._best_move(position, progress))
            position = position.play(moves[-1])
        return moves

    def _best_move(self, position: Babylon, progress: Progress) -> Merge:
        """The first winning move, or else the best try: the one that is hardest to answer."""
        for choice in self.choices(position, progress):
            if choice.value.outcome is Outcome.WIN:
                return choice.move
        return min(
            position.moves(), key=lambda move: self._winning_share(position.play(move), progress)
        )

    def _winning_share(self, position: Babylon, progress: Progress) -> Fraction:
        replies = self.choices(position, progress)
        return Fraction(sum(reply.value.outcome is Outcome.WIN for reply in replies), len(replies))
