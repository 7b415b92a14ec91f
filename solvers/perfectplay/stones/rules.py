"""The Stone Game's positions and moves."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import ClassVar, overload

from perfectplay.errors import IllegalMoveError, InputError, LimitError
from perfectplay.game import Value
from perfectplay.stones.sketch import sketch

MAX_PILES = 1_000_000
MAX_DIGITS = 18
MAX_PILE = 10**MAX_DIGITS - 1
_MOST_PRINTED = 30
_PILES_A_CALL = 50_000


class End(StrEnum):
    """A move in the Stone Game: the end of the row to take a pile from."""

    LEFT = "left"
    RIGHT = "right"


def check_count(piles: int) -> None:
    if piles > MAX_PILES:
        raise LimitError(f"{piles:,} piles are past the limit of {MAX_PILES:,}. Remove some.")


@dataclass(frozen=True, slots=True)
class Stones:
    """A row of piles, of which `row[left:right]` remain. Build one with `Stones.of`.

    All positions of a game share the row, so a move costs the same however long that is.
    """

    game: ClassVar[str] = "stones"
    can_tie: ClassVar[bool] = True

    row: tuple[int, ...]
    total: int  # of the whole row; kept, since a million piles take too long to add up per frame
    left: int
    right: int
    scores: tuple[int, int] = (0, 0)  # Alice's and Bob's

    @staticmethod
    def of(piles: Iterable[int]) -> "Stones":
        """The position with these piles, Alice to move."""
        row = tuple(piles)
        check_count(len(row))
        total = 0
        # In parts, because no other thread runs during one call over a million piles.
        for first in range(0, len(row), _PILES_A_CALL):
            part = row[first : first + _PILES_A_CALL]
            if set(map(type, part)) != {int}:
                raise InputError("Every pile must be a whole number.")
            if max(max(part), -min(part)) > MAX_PILE:
                raise LimitError(f"A pile is past the limit of {MAX_DIGITS} digits.")
            total += sum(part)
        return Stones(row, total, 0, len(row))

    def __str__(self) -> str:
        piles, half = self.piles, _MOST_PRINTED // 2
        listed = piles if self.size <= _MOST_PRINTED else (*piles[:half], "…", *piles[-half:])
        count = f" ({self.size:,} piles)" if self.size > _MOST_PRINTED else ""
        score = " (score {} to {})".format(*self.scores) if self.ply else ""
        return f"Stone Game: {', '.join(map(str, listed))}".strip() + count + score

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return sketch(self.piles, str(self))

    @property
    def piles(self) -> tuple[int, ...]:
        return self.row[self.left : self.right]

    @property
    def size(self) -> int:
        return self.right - self.left

    @property
    def ply(self) -> int:
        return len(self.row) - self.size

    @property
    def lead(self) -> int:
        """How far ahead the player to move is."""
        return self.scores[self.ply % 2] - self.scores[1 - self.ply % 2]

    def index_at(self, end: End) -> int:
        return self.left if end == End.LEFT else self.right - 1

    def pile_at(self, end: End) -> int:
        return self.row[self.index_at(end)]

    def moves(self) -> list[End]:
        return [End.LEFT, End.RIGHT][: self.size]

    def kind_of(self, move: End) -> int:
        return self.index_at(move)

    def result_of(self, move: End) -> int:
        """The two ends always count as different, so that each keeps its place in a list."""
        return self.index_at(move)

    def play(self, move: End) -> "Stones":
        if not self.size:
            raise IllegalMoveError("No pile is left to take.")
        if move not in (End.LEFT, End.RIGHT):
            raise IllegalMoveError("Only the pile at either end can be taken.")
        alice, bob = self.scores
        pile = self.pile_at(move)
        scores = (alice, bob + pile) if self.ply % 2 else (alice + pile, bob)
        if move == End.LEFT:
            return Stones(self.row, self.total, self.left + 1, self.right, scores)
        return Stones(self.row, self.total, self.left, self.right - 1, scores)

    def replay(self, moves: Sequence[End]) -> "Replay":
        return Replay(self, moves)


class Replay(Sequence[Stones]):
    """The positions along a line, built on demand from running totals: a million stay cheap."""

    def __init__(self, start: Stones, moves: Sequence[End]) -> None:
        if len(moves) > start.size:
            raise IllegalMoveError("No pile is left to take.")
        self._start = start
        piles, left = start.piles, End.LEFT
        from_left, from_right = iter(piles), reversed(piles)
        taken = [next(from_left if move == left else from_right) for move in moves]
        self._lefts = array("q", accumulate((move == left for move in moves), initial=start.left))
        # Each player's score after each of their own moves.
        self._totals = [
            list(accumulate(taken[(player - start.ply) % 2 :: 2], initial=start.scores[player]))
            for player in (0, 1)
        ]

    def __len__(self) -> int:
        return len(self._lefts)

    @overload
    def __getitem__(self, index: int) -> Stones: ...
    @overload
    def __getitem__(self, index: slice) -> list[Stones]: ...
    def __getitem__(self, index: int | slice) -> Stones | list[Stones]:
        if isinstance(index, slice):
            return [self[made] for made in range(len(self))[index]]
        made = range(len(self))[index]
        start, left = self._start, self._lefts[made]
        alice = self._totals[0][(made + 1 - start.ply % 2) // 2]
        bob = self._totals[1][(made + start.ply % 2) // 2]
        return Stones(start.row, start.total, left, left + start.size - made, (alice, bob))

    def ply_taking(self, index: int) -> int:
        """Which move of the game, from 0, takes the pile at `index`. The line must take it."""
        lefts, start = self._lefts, self._start
        if index < lefts[-1]:
            made = bisect_left(lefts, index + 1)
        else:
            made = bisect_left(range(len(lefts)), start.size - index, key=lambda n: n - lefts[n])
        return start.ply + made - 1


def final_scores(start: Stones, value: Value) -> tuple[int, int]:
    """Alice's and Bob's, in a game that has this value for Alice."""
    alice = (start.total + value.worth) // 2
    return alice, start.total - alice
