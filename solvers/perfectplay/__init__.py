"""Exact solvers for Babylon and the Stone Game. The public API: see docs/python.md."""

from typing import TYPE_CHECKING

from perfectplay.babylon.rules import Babylon, Merge, Stack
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

if TYPE_CHECKING:
    from perfectplay.babylon.atlas import AtlasRow, atlas
    from perfectplay.babylon.strategy import Strategy, strategy
else:

    def __getattr__(name: str) -> object:
        """These four bring Babylon's solver with them, which a Stone Game should not wait for."""
        if name in ("AtlasRow", "atlas"):
            import perfectplay.babylon.atlas as home
        elif name in ("Strategy", "strategy"):
            import perfectplay.babylon.strategy as home
        else:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(home, name)

    def __dir__() -> list[str]:
        return list({*globals(), *__all__})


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
