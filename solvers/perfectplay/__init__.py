"""Exact solvers for Babylon and the Stone Game. The public API: see docs/python.md."""

from perfectplay.babylon.atlas import AtlasRow, atlas
from perfectplay.babylon.rules import Babylon, Merge, Stack
from perfectplay.babylon.strategy import Strategy, strategy
from perfectplay.errors import (
    AmbiguousInputError,
    IllegalMoveError,
    InputError,
    LimitError,
    PerfectPlayError,
)
from perfectplay.game import Choice, Outcome, Value
from perfectplay.reading import Reading, read, read_all
from perfectplay.solution import Solution, grundy, solve
from perfectplay.stones.rules import End, Stones

__version__ = "1.0.0"

__all__ = [
    "AmbiguousInputError",
    "AtlasRow",
    "Babylon",
    "Choice",
    "End",
    "IllegalMoveError",
    "InputError",
    "LimitError",
    "Merge",
    "Outcome",
    "PerfectPlayError",
    "Reading",
    "Solution",
    "Stack",
    "Stones",
    "Strategy",
    "Value",
    "atlas",
    "grundy",
    "read",
    "read_all",
    "solve",
    "strategy",
]
