"""Exact solvers for Babylon and the Stone Game. The names below are the whole public API."""

from perfectplay.babylon.rules import Babylon, Merge, Stack
from perfectplay.errors import (
    AmbiguousInputError,
    IllegalMoveError,
    InputError,
    LimitError,
    PerfectPlayError,
)
from perfectplay.game import Choice, Outcome, Value
from perfectplay.solution import Solution, solve
from perfectplay.stones.rules import End, Stones

__version__ = "1.0.0"

__all__ = [
    "AmbiguousInputError",
    "Babylon",
    "Choice",
    "End",
    "IllegalMoveError",
    "InputError",
    "LimitError",
    "Merge",
    "Outcome",
    "PerfectPlayError",
    "Solution",
    "Stack",
    "Stones",
    "Value",
    "solve",
]
