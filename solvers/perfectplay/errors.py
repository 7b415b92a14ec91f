"""Everything that the library raises on purpose. Each message is fit to show to a user."""

from collections.abc import Sequence
from dataclasses import dataclass

from perfectplay.game import AnyPosition


class PerfectPlayError(Exception):
    """The base of all our errors."""


class InputError(PerfectPlayError):
    """Input that is not a position. `span` is the slice of the text at fault, where known."""

    def __init__(self, message: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.span = span


class LimitError(InputError):
    """A request past a documented limit."""


class MemoryBudgetError(LimitError):
    """A search that needs a larger memory budget, of at least `needed_mb`."""

    def __init__(self, message: str, needed_mb: int) -> None:
        super().__init__(message)
        self.needed_mb = needed_mb


@dataclass(frozen=True)
class Alternative:
    """One way to read an ambiguous text."""

    label: str
    position: AnyPosition
    remedy: str  # how to choose it on the command line: a flag, or text to write instead


class AmbiguousInputError(InputError):
    """Text that can be read in more than one way."""

    is_among_others = False  # if so, the alternatives leave out the text's other positions

    def __init__(
        self, message: str, span: tuple[int, int] | None, alternatives: Sequence[Alternative]
    ) -> None:
        super().__init__(message, span)
        self.alternatives = tuple(alternatives)


class SeveralPositionsError(AmbiguousInputError):
    """Text that holds more than one position, where one was asked for."""


class IllegalMoveError(PerfectPlayError):
    """A move that the rules forbid. The message says why."""
