"""Babylon's positions and moves as text and as JSON."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from perfectplay.babylon.rules import Babylon, Merge
from perfectplay.errors import InputError
from perfectplay.game import Value


def to_text(position: Babylon) -> str:
    if position.tiles == position.size:
        runs = groupby(stack.color for stack in position.stacks)
        return " ".join(f"{len(list(run))}{color}" for color, run in runs)
    return " ".join(f"({height}, {color})" for height, color in position.stacks)


def file_stem(position: Babylon) -> str:
    if position.tiles == position.size and len(to_text(position)) < 40:
        return "-".join(["babylon", *to_text(position).split()])
    return f"babylon-{position.size}-stacks"


def to_json(position: Babylon) -> Sequence[object]:
    return position.stacks


def from_json(data: list[Any]) -> Babylon:
    if not _is_list_of_pairs(data):
        raise InputError("Each stack must be a [height, color] pair.")
    return Babylon.of(data)


def moves_to_json(moves: Sequence[Merge]) -> object:
    return list(moves)


def moves_from_json(data: Any, start: Babylon) -> tuple[Merge, ...]:
    if not _is_list_of_pairs(data) or any(type(end) is not int for move in data for end in move):
        raise InputError("Each move must be a pair of places.")
    moves = tuple(Merge(*move) for move in data)
    start.replay(moves)  # raises unless every move is legal
    return moves


def report(start: Babylon, moves: Sequence[Merge]) -> Sequence[object]:
    return list(map(Babylon.kind_of, start.replay(moves), moves))


def scores(start: Babylon, value: Value) -> None:
    return None


def _is_list_of_pairs(data: object) -> bool:
    return isinstance(data, list) and all(type(item) is list and len(item) == 2 for item in data)
