"""Knows the texts whose answers or explanations have headings, but whose positions have none.

No heading would end such a section there, so they are read as running text.
"""

from itertools import pairwise

from perfectplay.reading.pages.answers import ANSWER, ARROW, answer_in
from perfectplay.reading.pages.headings import Heading
from perfectplay.reading.pages.strays import strays_in
from perfectplay.reading.pages.trials import has_several_items
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.doubts import is_marked
from perfectplay.reading.source import Source, blanked, line_after, line_before
from perfectplay.reading.tokens.numerals import TWO_NUMBERS
from perfectplay.reading.vocabulary import words_of

_ROW_BELOW = regex(r"\S\s*\n.{0,30}(?:\[|\d[ ,]+-?\d|\b\d?[A-Z]+\b)")
_NOTE = regex(r"[A-Z].*\S")
_YAML_KEY = regex(r"(?: +[a-z]|\Ae)\Z")  # indented, or an "expected" that comes first
# An answer below a heading, or else the rest of its line, which may begin with a verdict.
_SAID = regex(
    rf"""(?imx)\A(?:\s*+(?!\[(?:[^],]*+,){{2}}){ANSWER}(?:[ ]-?\d+)?[ ]*+$
                  | (?P<verdict>[ ]*+(?=[a-z]){ANSWER}[,.;]?)?.*)"""
)
_ROOM = 300  # characters below a heading


def is_running_text(source: Source, headings: list[Heading]) -> bool:
    """True of a worksheet, whose unclear answers are then blanked, and of a record's fields."""
    if not headings or any(each.role in ("input", "example") for each in headings):
        return False
    is_worksheet = _alternate_with_positions(source, headings) or _list_goes_on(source, headings)
    if is_worksheet:
        _blank_unclear(source, headings)
    return is_worksheet or (_is_field(source, headings[0]) and not source.is_basic)


def _is_field(source: Source, heading: Heading) -> bool:
    text, start = source.text, heading.start
    is_in_braces = text.count("{", 0, start) > text.count("}", 0, start)
    return is_in_braces or bool(_YAML_KEY.match(text, text.rfind("\n", 0, start) + 1, start + 1))


def _alternate_with_positions(source: Source, headings: list[Heading]) -> bool:
    """A position in words takes a trial to find, so only the first few like headings get one."""
    text, answers = source.text, [each for each in headings if each.is_answer]
    if any(
        _ROW_BELOW.search(text, a.end, min(b.start, a.end + 9999)) for a, b in pairwise(answers)
    ):
        return True
    rests = (
        _SAID.sub("", text[a.end : min(b.start, a.end + _ROOM)])
        for a, b in pairwise(answers[:4])
        if text[a.start : a.end] == text[b.start : b.end]
    )
    return any(has_several_items(source, rest) for rest in rests)


def _list_goes_on(source: Source, headings: list[Heading]) -> bool:
    """Whether a position below an explanation has the form of the one above, or its own."""
    text, start = source.text, headings[0].start
    notes = [each for each in headings if not each.is_answer]
    recurs = len({text[each.start : each.end] for each in notes}) < len(notes)
    # A heading with nothing beside it speaks of the lines below.
    if not (recurs or any(line_after(text, each.end).strip() for each in notes)):
        return False
    above = text[max(0, start - 200) : start].rstrip().rpartition("\n")[2]
    is_listed = source.has_items and is_marked(source, text.rfind(above.lstrip(), 0, start))
    return any(
        recurs
        or (it.has_verdict and ARROW.search(above))
        or (it.label and it.label <= words_of(above))
        or (is_listed and is_marked(source, it.span[0]))
        for it in strays_in(source, [(start, len(text))], [(0, start)], headings)
        if it.label is not None
    )


def _blank_unclear(source: Source, headings: list[Heading]) -> None:
    """An explanation, what follows a blank, or the numbers of "Alice wins, 8 to 4" mislead."""
    text = source.text
    lines = (_NOTE.match(text, each.start) for each in headings if not each.is_answer)
    spans = [it.span() for it in lines if it and not line_before(text, it.start()).strip()]
    for start, end in spans:
        if text[end - 1] != ".":  # so it may go on below
            source.report_skip((start, end))
    for heading in (each for each in headings if each.is_answer and text[each.start].isupper()):
        said = next(_SAID.finditer(text[heading.end : heading.end + _ROOM]))
        start = heading.end + said.end(1) if said[1] else heading.start
        span = start, heading.end + len(said[0].rstrip())
        has_numbers = TWO_NUMBERS.search(said[0]) and not line_before(text, heading.start).strip()
        if not said[0].strip("_. "):
            spans.append(span)
        elif has_numbers and answer_in(said[0].rstrip(" ,;")) is None:
            spans.append(span)
            source.report_skip(span)
    source.text = blanked(text, spans)
