"""What the search needs of a program, and what it gets back for an input."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from perfectplay.checking.limits import Limits, OverrunError, TooSlowError
from perfectplay.checking.problems import Answer, Problem, Row

Pulse = Callable[[], None]  # called often while a program works; raise from it to cancel

KEPT_BYTES = 2000  # of each end of what is printed for one input
IS_BINARY = getattr(sys, "frozen", False)


@dataclass(frozen=True)
class Reply:
    """An answer, or else the `error` that stood in its way."""

    answer: Answer = None
    printed: str = ""
    error: str = ""
    line: int | None = None
    is_too_slow: bool = False

    @staticmethod
    def stopped_by(error: OverrunError) -> "Reply":
        return Reply(error=str(error), is_too_slow=isinstance(error, TooSlowError))


class Program(Protocol):
    """Making one runs nothing. Once it has been asked, it must be closed."""

    problem: Problem

    def load(self, limits: Limits, pulse: Pulse) -> None:
        """Get ready for the first input, as `ask` otherwise would."""

    def ask(self, row: Row, limits: Limits, pulse: Pulse) -> Reply:
        """Raises `InputError` if the program cannot be loaded at all."""

    def forget(self) -> None:
        """Let the next input be the first that the program sees."""

    def test(self, rows: Sequence[Row]) -> str:
        """Text that runs the program on these inputs, with the right answers."""

    def close(self) -> None: ...


class Excerpt:
    """The start and the end of what is printed, however much that is."""

    def __init__(self) -> None:
        self._kept, self._size = b"", 0

    def add(self, block: bytes) -> None:
        self._size += len(block)
        self._kept += block
        if len(self._kept) > 2 * KEPT_BYTES:
            self._kept = self._kept[:KEPT_BYTES] + self._kept[-KEPT_BYTES:]

    def __str__(self) -> str:
        kept, missing = self._kept, self._size - len(self._kept)
        gap = f"\n… {missing:,} more bytes …\n".encode() if missing else b""
        text = (kept[:KEPT_BYTES] + gap + kept[KEPT_BYTES:]).decode(errors="replace")
        return re.sub(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)
