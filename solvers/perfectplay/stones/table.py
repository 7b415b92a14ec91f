"""The whole n² table of a row, and the strategies that the explanations play out with it."""

from collections.abc import Callable
from dataclasses import dataclass

from perfectplay.errors import LimitError
from perfectplay.game import Progress, no_progress
from perfectplay.stones import dp, parity
from perfectplay.stones.puzzles import obvious_move
from perfectplay.stones.rules import End, Stones

MAX_PILES = 1_000

Strategy = Callable[[Stones], End]


class Table:
    """The best margin on every run of a row. Raises `LimitError` for a row that is too long."""

    def __init__(self, row: tuple[int, ...], progress: Progress = no_progress) -> None:
        if len(row) > MAX_PILES:
            raise LimitError(
                f"{len(row):,} piles are too many to explain here: the limit is {MAX_PILES:,}."
            )
        self.row = row
        self.diagonals = list(dp.diagonals(row, progress))

    def margin(self, first: int, last: int) -> int:
        """By how much the player to move wins on the piles from `first` to `last` alone."""
        return self.diagonals[last - first + 1][first]

    def final_margin(self, position: Stones) -> int:
        """The same for the whole game, with what both players have taken so far."""
        return position.lead + self.margin(position.left, position.right - 1)

    def best_move(self, position: Stones) -> End:
        return min(position.moves(), key=lambda end: self.final_margin(position.play(end)))


def play_out(position: Stones, mover: Strategy, opponent: Strategy) -> list[End]:
    moves: list[End] = []
    while position.size:
        moves.append((opponent if len(moves) % 2 else mover)(position))
        position = position.play(moves[-1])
    return moves


def forcing_strategy(start: Stones) -> Strategy:
    """For an even count: always take the end that belongs to the larger set of places."""
    wanted = start.index_at(parity.forcing_end(start.piles)) % 2
    return lambda position: End.LEFT if position.left % 2 == wanted else End.RIGHT


@dataclass(frozen=True)
class GreedyGame:
    """The player to move always takes the larger end; the opponent plays perfectly."""

    moves: list[End]
    first_error: int | None  # an index into `moves`
    first_cost: int  # the margin that the first error gives away


def greedy_game(table: Table, position: Stones) -> GreedyGame:
    moves = play_out(position, obvious_move, table.best_move)
    positions = position.replay(moves)
    for made in range(0, len(moves), 2):
        cost = table.final_margin(positions[made]) + table.final_margin(positions[made + 1])
        if cost:
            return GreedyGame(moves, made, cost)
    return GreedyGame(moves, None, 0)
