"""A text that was read, and the places in it that were skipped, assumed or refused."""

from typing import NamedTuple

from perfectplay.reading import Report
from perfectplay_desktop.storage.loading import place_of

Span = tuple[int, int]

CONTEXT = 1_000  # characters on each side of a mark in an excerpt
MARKED_NEIGHBORS = 100  # reports on each side of the one that is shown
SHORT_LINE = 80


class Passage(NamedTuple):
    """Text for the field. The first of its `spans` is the one to scroll to."""

    text: str
    spans: list[Span]


class MarkedText(NamedTuple):
    """The text may be far too long to show, so it is shown around one report at a time."""

    text: str
    reports: tuple[Report, ...]
    files: tuple[tuple[int, str], ...] = ()  # where each begins, and its name, if there are several

    def message(self, index: int) -> str:
        """With its line and column, unless the whole text can be seen at a glance."""
        report = self.reports[index]
        if self.files and report.span:
            start, name = max(file for file in self.files if file[0] <= report.span[0])
            return f"{name}: {place_of(report.span, self.text, start)}{report.message}"
        is_short = len(self.text) <= SHORT_LINE and len(self.text.strip().splitlines()) <= 1
        return ("" if is_short else place_of(report.span, self.text)) + report.message

    def whole(self, index: int) -> Passage:
        return Passage(self.text, self._spans_near(index))

    def excerpt(self, index: int) -> Passage:
        """An ellipsis stands wherever the text was cut."""
        mark = (self.reports[index].span or (0, 0))[0]
        start, end = max(0, mark - CONTEXT), mark + CONTEXT
        before, after = "…" * (start > 0), "…" * (end < len(self.text))
        shift = len(before) - start
        spans = [
            (max(first, start) + shift, min(last, end) + shift)
            for first, last in self._spans_near(index)
            if first < end and last >= start
        ]
        return Passage(before + self.text[start:end] + after, spans)

    def _spans_near(self, index: int) -> list[Span]:
        earlier = self.reports[max(0, index - MARKED_NEIGHBORS) : index]
        near = (*self.reports[index : index + MARKED_NEIGHBORS], *earlier)
        return [report.span for report in near if report.span]
