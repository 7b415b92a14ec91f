"""How much a program may use, and how long the search goes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The first three are for each input."""

    seconds: float = 4.0  # of processor time, so that a busy machine makes no program too slow
    memory_mb: int = 1024
    output_mb: int = 32
    search_seconds: float = 8.0  # for inputs beyond the essential ones


class OverrunError(Exception):
    """A program went past a limit. The message says which."""


class TooSlowError(OverrunError):
    """A program went past the limit on time."""
