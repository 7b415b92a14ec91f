"""Reports an empty place where a position would stand: in a list, or after a label."""

import re
from collections.abc import Iterator
from itertools import islice

from perfectplay.reading.choices import Found
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span, gaps_in, line_before
from perfectplay.reading.vocabulary import (
    ANSWER_NAMES,
    NUMBERED,
    RESULT_NAMES,
    TOTAL_NAMES,
    words_of,
)

_REACH = 200  # characters of each gap between positions
_MOST = 99
_EMPTY = r"""\{\}|\[\]|""|''"""
_NOTHING = rf"{_EMPTY}|\.\.\.|\?++"
# In a list, after a bullet, after a key in quotes, or between two commas.
_EMPTY_ITEM = regex(
    rf"""[,\[]\s*+({_EMPTY})(?:\s*+[,\]}}]|(?<=["'])\))
      | ^[ ]*+(?:-|\d++\.)[ ]++({_EMPTY})[ ]*+$
      | ["']:\s*+({_NOTHING})\s*+[,}}] | (["']\w++["']):\s*+[,}}]
      | (?:(?<=[\]"]),|\A\[)\s++(,)""",
    re.VERBOSE | re.MULTILINE,
)
# Above the end, a section or another label, past any dividing line.
# A label that is indented further would be its value.
_EMPTY_LABEL = regex(
    rf"""^(?P<indent>[ ]*+)(?P<name>\w++(?:[ ]\w++)?)[ ]?(?<!http)(?<!https)(?P<link>[:=])
        [ ]*+(?P<value>{_NOTHING})?[ ]*+
        $(?=(?:\s*+[-=*_.]{{3,}}+)*+
            (?:\s*+\Z|\s*\n(?!(?P=indent)[ ])[ ]*+(?:\[\w++\]|\w.{{0,80}}[:=])))""",
    re.VERBOSE | re.MULTILINE,
)
# "Game 2" or "b)" on a line of its own, above the next one of its kind or the end.
_EMPTY_NUMBER = regex(
    rf"""(?im)^[ \#]*+(?:(?P<name>(?P<word>{"|".join(NUMBERED - {"page", "player"})})[ ]\d++)
                        (?=\s*+(?:\Z|^[ \#]*+(?P=word)[ ]\d))
                      | (?P<letter>\(?[a-z]\))(?=\s*+(?:\Z|^[ ]*+\(?[a-z]\))))""",
    re.VERBOSE,
)
_TO_FILL_IN = ANSWER_NAMES | RESULT_NAMES | TOTAL_NAMES
_NO_POSITION = "Skipped {}, which has no position."


def report_blanks(source: Source, found: list[Found], rest: str) -> None:
    """`rest` is the text without what is known to be harmless."""
    for (start, end), message in islice(_blanks(source, found, rest), _MOST):
        if not any(first <= start and end <= last for first, last in source.reports):
            source.report((start, end), message)


def _blanks(source: Source, found: list[Found], rest: str) -> Iterator[tuple[Span, str]]:
    text = source.uncommented
    for index, (start, end) in enumerate(gaps_in((0, len(text)), (it.span for it in found))):
        gap, near = (start, min(end, start + _REACH)), found[max(0, index - 1)].span[0]
        if not source.original[slice(*gap)].strip():  # so that a plain list compiles nothing
            continue
        if item := _EMPTY_ITEM.search(text, *gap):
            span = item.span(item.lastindex or 0)
            if rest[slice(*span)].strip():
                yield span, "Skipped an empty value."
        for label in _EMPTY_LABEL.finditer(text, start, gap[1] + 99):
            is_aside = rest[label.start("name")] == " " and (label["indent"] or source.is_page)
            is_inside = label.end() < gap[1] or gap[1] == len(text)
            if is_inside and not is_aside and _is_like(label, near, has_several=len(found) > 1):
                yield label.span("name"), _NO_POSITION
        if index and not source.is_page and (heading := _heading(source, near, gap)):
            yield heading, _NO_POSITION


def _heading(source: Source, start: int, gap: Span) -> Span | None:
    """An empty one in the gap, if its like stands above the position at `start`."""
    empty = _EMPTY_NUMBER.search(source.original, gap[0], gap[1] + 20)
    if not empty or empty.end() > gap[1]:
        return None
    is_like = (empty["word"] or ")") in source.original[max(0, start - _REACH) : start]
    return empty.span("name" if empty["word"] else "letter") if is_like else None


def _is_like(label: re.Match[str], start: int, *, has_several: bool) -> bool:
    """Whether the position at `start` has such a label, and this is no title or variable."""
    lead, name = line_before(label.string, start), label["name"]
    if label["link"] not in lead or words_of(name) & (_TO_FILL_IN | NUMBERED - words_of(lead)):
        return False
    if re.match(rf" *{name} ?[:=]", lead):
        return True
    if label["link"] == "=":
        return has_several or not re.fullmatch(_EMPTY, label["value"] or "")
    return label.start() > start or bool(label["value"] or (has_several and name.islower()))
