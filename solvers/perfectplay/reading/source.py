"""The text being read, with what every stage needs: safe searching, quoting, notes and limits."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from perfectplay.errors import LimitError
from perfectplay.game import Progress

Span = tuple[int, int]
T = TypeVar("T")

# The most text for one call into C, which holds the GIL for as long as it runs.
BLOCK = 2**17
# Words and symbols cost far more time than the numbers of a plain list, so they have a limit.
MAX_SYMBOLS = 100_000
_LONGEST_MATCH = 256
_LONGEST_QUOTE = 30
_MAX_NOTES = 6


@dataclass
class Source:
    """`text` is cleaned step by step but keeps its length, so its offsets hold in `original`."""

    original: str
    game: str | None
    count_line: bool | None
    progress: Progress
    text: str = ""
    notes: list[str] = field(default_factory=list)
    _symbols: int = 0
    _furthest: int = 0

    def report(self, offset: int) -> None:
        """Let the caller cancel. There are several passes, and the figure never goes back."""
        self._furthest = max(self._furthest, offset)
        self.progress(self._furthest, len(self.original))

    def pause(self) -> None:
        """Let the caller cancel during a quick pass that is not worth showing."""
        self.report(0)

    def watched(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a chance to cancel after every thousand."""
        for count, item in enumerate(items, 1):
            if count % 1000 == 0:
                self.pause()
            yield item

    def count_symbol(self, offset: int, weight: int = 1) -> None:
        self._symbols += weight
        if self._symbols % 1024 < weight:
            self.pause()
        if self._symbols > MAX_SYMBOLS:
            raise LimitError(
                f"The text is past the limit of {MAX_SYMBOLS:,} words and symbols. "
                "Give only the position, as a plain list.",
                (offset, offset + 1),
            )

    def find_all(
        self, pattern: re.Pattern[str], span: Span, clues: Collection[str] = ("",)
    ) -> Iterator[re.Match[str]]:
        """Like `finditer`, a block at a time. The pattern must match only short texts.

        Every match holds one of the lower-case `clues`. Looking for those is many times quicker.
        """
        start, end = span
        while start < end:
            stop, limit = start + BLOCK, min(start + BLOCK + _LONGEST_MATCH, end)
            if any(map(self.text[start:limit].lower().__contains__, clues)):
                for match in pattern.finditer(self.text, start, limit):
                    if match.start() >= stop:
                        break
                    start = match.end()
                    yield match
            start = max(start, stop)
            self.pause()

    def find(
        self, pattern: re.Pattern[str], span: Span, clues: Collection[str] = ("",)
    ) -> re.Match[str] | None:
        return next(self.find_all(pattern, span, clues), None)

    def quote(self, span: Span) -> str:
        """The user's own words, fit for a message."""
        start, end = span
        return quoted(self.original[start : min(end, start + _LONGEST_MATCH)])

    def note(self, sentence: str) -> None:
        if sentence not in self.notes and len(self.notes) < _MAX_NOTES:
            self.notes.append(sentence)


def quoted(text: str) -> str:
    return f"“{shortened(text, _LONGEST_QUOTE)}”"


def shortened(text: str, length: int) -> str:
    """One printable line of at most `length` characters."""
    printable = (
        char if char.isprintable() or char.isspace() else "�" for char in text[:_LONGEST_MATCH]
    )
    line = " ".join("".join(printable).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
