"""Reports a label with nothing after it, where those like it each have a position."""

import re
from itertools import zip_longest

from perfectplay.reading.choices import Found
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, line_before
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
_NO_POSITION = "Skipped {}, which has no position."
_TO_FILL_IN = ANSWER_NAMES | RESULT_NAMES | TOTAL_NAMES


def report_empty_labels(source: Source, found: list[Found]) -> None:
    text = source.uncommented
    for each, below in () if source.is_page else zip_longest(found, found[1:]):
        end = min(below.span[0] if below else len(text), each.span[1] + _REACH)
        number = _EMPTY_NUMBER.search(source.original, each.span[1], end + 20)
        above = source.original[max(0, each.span[0] - _REACH) : each.span[0]]
        if number and number.end() <= end and (number["word"] or ")") in above:
            source.report(number.span("name" if number["word"] else "letter"), _NO_POSITION)
        empty = _EMPTY.search(text, each.span[1], end)
        if not empty or empty.end() == end < len(text):  # or it labels what follows
            continue
        lead, words = line_before(text, each.span[0]), words_of(empty["name"])
        is_like = lead.startswith(empty["name"]) if empty["link"] == "=" else ":" in lead
        is_heading = words & NUMBERED - words_of(lead)  # "Game 2:" above "Piles: 5 3"
        if is_like and not is_heading and words.isdisjoint(_TO_FILL_IN):
            source.report(empty.span("name"), _NO_POSITION)
