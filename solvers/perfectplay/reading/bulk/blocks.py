"""Searches a text a block at a time, and counts each match as a symbol."""

import re
from collections.abc import Collection, Iterator

from perfectplay.reading.source import Source, Span

BLOCK = 2**17


def blocks(source: Source, span: Span) -> Iterator[tuple[int, str]]:
    """The text in parts, with their offsets. Each ends before a line break, if it holds one."""
    start, end = span
    while start < end:
        stop = source.text.rfind("\n", start + 1, start + BLOCK) if end - start > BLOCK else end
        stop = start + BLOCK if stop < 0 else stop
        quote = source.text.rfind('"', max(start, stop - 999), stop) if stop < end else -1
        if quote > 0 and source.text.count('"', start, stop) % 2:  # within a cell of several lines
            above = source.text.rfind("\n", start + 1, quote)
            stop = above if above > 0 else stop
        yield start, source.text[start:stop]
        source.pause()
        start = stop


def match_at(
    source: Source, pattern: re.Pattern[str], span: Span, text: str = "", offset: int = 0
) -> re.Match[str] | None:
    """Like `match`, for what counts as a symbol, or as several if it is long.

    `text` stands for the source's from `offset` on.
    """
    if match := pattern.match(text or source.text, *span):
        source.count_symbols(offset + span[0], 1 + len(match[0].strip()) // 20)
    return match


def find_all(
    source: Source, pattern: re.Pattern[str], span: Span, clues: Collection[str]
) -> Iterator[re.Match[str]]:
    """Like `finditer`, for short matches that each hold one of the lower-case `clues`."""
    for start, block in blocks(source, span):
        lower = block.encode(errors="replace").lower()  # far sooner than a text with accents
        if tries := sum(lower.count(clue) for clue in map(str.encode, clues) if clue[0] in lower):
            # A failed match takes time too, but each row of a table may cause a few.
            source.count_symbols(start, max(0, tries - 2 * lower.count(b"\n")) // 20)
            end = start + len(block)
            for match in pattern.finditer(source.text, start, min(end + 256, span[1])):
                if match.start() < end:
                    source.count_symbols(match.start())
                    yield match
