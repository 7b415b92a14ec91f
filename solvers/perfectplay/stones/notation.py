"""The Stone Game's positions and moves as text and as JSON."""

from collections.abc import Sequence
from typing import Any

from perfectplay.errors import InputError
from perfectplay.game import Value
from perfectplay.stones.rules import End, Stones, final_scores

_ENDS = {"L": End.LEFT, "R": End.RIGHT}
_LETTERS = {end: letter for letter, end in _ENDS.items()}


def to_text(position: Stones) -> str:
    return ", ".join(map(str, position.piles))


def file_stem(position: Stones) -> str:
    if position.size <= 10 and all(0 <= pile < 1000 for pile in position.piles):
        return "-".join(["stones", *map(str, position.piles)])
    return f"stones-{position.size}-piles"


def to_json(position: Stones) -> Sequence[object]:
    return position.piles


def from_json(data: list[Any]) -> Stones:
    return Stones.of(data)


def moves_to_json(moves: Sequence[End]) -> object:
    return "".join(map(_LETTERS.__getitem__, moves))


def moves_from_json(data: object, start: Stones) -> tuple[End, ...]:
    if not isinstance(data, str) or len(data) > start.size or not set(data) <= set(_ENDS):
        raise InputError("Moves must be the letters L and R, at most one for each pile.")
    return tuple(map(_ENDS.__getitem__, data))


def report(start: Stones, moves: Sequence[End]) -> Sequence[object]:
    return moves


def scores(start: Stones, value: Value) -> tuple[int, int]:
    return final_scores(start, value)
