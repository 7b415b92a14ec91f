"""Knows the texts whose answers have headings, but whose positions have none.

No heading would end an answer's section there, so they are read as running text.
"""

import re
from itertools import pairwise

from perfectplay.reading.pages.answers import ANSWER, answer_in
from perfectplay.reading.pages.headings import Heading
from perfectplay.reading.pages.solutions import sizes_in
from perfectplay.reading.source import Source, blanked, line_before

_ROW_BELOW = re.compile(r"\S\s*\n.{0,30}(?:\[|\d[ ,]+-?\d|\b\d?[A-Z]+\b)")
_YAML_KEY = re.compile(r"(?: +[a-z]|\Ae)\Z")  # indented, or an "expected" that comes first
# An answer below a heading, or else the rest of its line, which may begin with a verdict.
_SAID = re.compile(rf"(?im)\A(?:\s*+(?!\[){ANSWER} *+$|(?P<verdict> *+(?=[a-z]){ANSWER}[,.;])?.*)")
_ROOM = 999


def is_running_text(source: Source, headings: list[Heading]) -> bool:
    """True of a worksheet, whose unclear answers are then blanked, and of a record's fields."""
    if not headings or any(each.role in ("input", "example") for each in headings):
        return False
    answers = [each for each in headings if each.is_answer]
    if is_worksheet := _alternate_with_positions(source, answers):
        _blank_unclear(source, answers)
    return is_worksheet or (_is_field(source, headings[0]) and not source.is_for_notes)


def _is_field(source: Source, heading: Heading) -> bool:
    text, start = source.text, heading.start
    is_in_braces = text.count("{", 0, start) > text.count("}", 0, start)
    return is_in_braces or bool(_YAML_KEY.match(text, text.rfind("\n", 0, start) + 1, start + 1))


def _alternate_with_positions(source: Source, answers: list[Heading]) -> bool:
    """A position in words takes a trial to find, so only the first few gaps get one."""
    gaps = [(above.end, below.start) for above, below in pairwise(answers)]
    if any(_ROW_BELOW.search(source.text, *gap) for gap in gaps):
        return True
    rests = (_SAID.sub("", source.text[start : min(end, start + _ROOM)]) for start, end in gaps[:3])
    return any(size > 1 for rest in rests for size in sizes_in(source, rest))


def _blank_unclear(source: Source, answers: list[Heading]) -> None:
    """The numbers of "Answer: Alice wins, 8 to 4" would pass for a position."""
    text, spans = source.text, []
    for _, _, _, start, end in answers:
        said = next(_SAID.finditer(text[end : end + _ROOM]))
        is_blank = not said[0].strip("_. ")
        is_field = not text[start].isupper() or (line_before(text, start).strip() and not is_blank)
        if not is_field and answer_in(said[0].rstrip(" ,;")) is None:
            spans.append((end + said.end(1) if said[1] else start, end + len(said[0].rstrip())))
            if not is_blank:
                source.report(spans[-1])
    source.text = blanked(text, spans)
