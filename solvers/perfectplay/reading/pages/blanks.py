"""Reports a label with nothing after it, where those like it each have a position."""

import re
from itertools import zip_longest

from perfectplay.reading.choices import Found
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span, line_before
from perfectplay.reading.vocabulary import (
    ANSWER_NAMES,
    NUMBERED,
    RESULT_NAMES,
    TOTAL_NAMES,
    words_of,
)

_REACH = 200  # characters after a position
_EMPTY = regex(
    r"(?m)^(?P<name>\w++(?: \w++)?) ?(?P<link>[:=]) *+(?:\[\] *+)?$\s*+(?=\Z|(?<=\n)\w.*[:=])"
)
# "Game 2" or "b)" on a line of its own, above the next one of its kind or the end.
_EMPTY_NUMBER = regex(
    rf"""(?im)^[ \#]*+(?:(?P<name>(?P<word>{"|".join(NUMBERED - {"page", "player"})})[ ]\d++)
                        (?=\s*+(?:\Z|^[ \#]*+(?P=word)[ ]\d))
                      | (?P<letter>\(?[a-z]\))(?=\s*+(?:\Z|^[ ]*+\(?[a-z]\))))""",
    re.VERBOSE,
)
_TO_FILL_IN = ANSWER_NAMES | RESULT_NAMES | TOTAL_NAMES


def report_empty_labels(source: Source, found: list[Found]) -> None:
    for each, below in () if source.is_page else zip_longest(found, found[1:]):
        first, last = each.span
        gap = last, min(below.span[0] if below else len(source.text), last + _REACH)
        if source.original[slice(*gap)].strip():  # so that a plain list compiles nothing
            for span in filter(None, (_heading(source, first, gap), _label(source, first, gap))):
                source.report(span, "Skipped {}, which has no position.")


def _heading(source: Source, start: int, gap: Span) -> Span | None:
    """An empty one in the gap, if its like stands above the position at `start`."""
    empty = _EMPTY_NUMBER.search(source.original, gap[0], gap[1] + 20)
    if not empty or empty.end() > gap[1]:
        return None
    is_like = (empty["word"] or ")") in source.original[max(0, start - _REACH) : start]
    return empty.span("name" if empty["word"] else "letter") if is_like else None


def _label(source: Source, start: int, gap: Span) -> Span | None:
    """An empty one in the gap, if the position at `start` has its like."""
    text = source.uncommented
    empty = _EMPTY.search(text, *gap)
    if not empty or empty.end() == gap[1] < len(text):  # or it labels what follows
        return None
    lead, words = line_before(text, start), words_of(empty["name"])
    is_like = lead.startswith(empty["name"]) if empty["link"] == "=" else ":" in lead
    is_heading = words & NUMBERED - words_of(lead)  # "Game 2:" above "Piles: 5 3"
    is_meant = is_like and not is_heading and words.isdisjoint(_TO_FILL_IN)
    return empty.span("name") if is_meant else None
