"""Finds what a text calls each of its positions."""

import re
from itertools import takewhile

from perfectplay.reading import vocabulary
from perfectplay.reading.choices import Found
from perfectplay.reading.pages.answers import LIST_TYPE
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import LONGEST_TITLE, Source, Span, line_before, shortened

# A title that the end of a record follows belongs to that record.
_TITLE = regex(
    r"(?is)\b(example|sample|test|case)(?: input| case)?[ _#]{0,2}(\d{1,5})(?!\d|.*[})],)"
)
# The name of a test, or the title of a test, a record or a case. Each form has one group.
_NAME = regex(
    rf"""\b(?:def|fn|func|void)[ ]([Tt]est\w+)\(.* | (?:@Test|\[Test\])\s[\w\s]*?void[ ](\w+)\(.*
      | (?:\b(?:it|test|Run)\(|\b(?:name|title)["']?[ ]?[:=][ ]*+)["'`]((?:[^"'`\n]|\b'\b)++)["'`],
      | (?<![\w!])[({{]["']([^"'\n]++)["'],\s*+{LIST_TYPE}["']?\Z""",
    re.VERBOSE,
)
_CLOSED = regex(r"\([^()]*\)|\[[^][]*\]")
# A few words and a colon right before a position, or else "Game 3" at the start of a line.
_LABELS = (
    regex(r"""(?<![^\r\n{,])[ "'*-]*+([^\W\d]\w*+(?: \w++){0,2})["'*]*+:[\s"'*]*+\Z"""),
    regex(rf"(?i)(?<![^\r\n])[ #*]*+((?:{'|'.join(vocabulary.NUMBERED)}) #?\d++)(?![.,]?\d)"),
)
_TELLING = vocabulary.PLAYERS | vocabulary.VERDICT_NAMES | vocabulary.words("loses losing tie draw")


def titles_in(source: Source, found: list[Found], leads: list[Span]) -> list[str]:
    """`leads` has the stretch before each position. Labels count only if they tell all apart."""
    labels = list(takewhile(bool, (_label_in(source, lead) for lead in leads))) if found[1:] else []
    if len(set(labels)) < len(found):
        labels = [""] * len(found)
    return [
        each.title or _title_in(source, lead) or label
        for each, lead, label in zip(found, leads, labels, strict=True)
    ]


def _label_in(source: Source, gap: Span) -> str:
    """None that could give the answer away, or that only says what kind of list follows."""
    near = max(gap[0], gap[1] - LONGEST_TITLE), gap[1]
    labels = (label for form in _LABELS for label in form.findall(source.original, *near)[::-1])
    plain = (label for label in labels if _TELLING.isdisjoint(vocabulary.words_of(label)))
    return next((label for label in plain if label.lower() not in source.input_names), "")


def _title_in(source: Source, gap: Span) -> str:
    """The last title such as "Example 1" just before a position, or the name of its test."""
    if titles := _TITLE.findall(source.original, max(gap[0], gap[1] - 80), gap[1]):
        return " ".join(titles[-1]).capitalize()
    for name in reversed([*_NAME.finditer(source.original, max(gap[0], gap[1] - 160), gap[1])]):
        rest = _CLOSED.sub("", source.original[name.end() : gap[1]])
        is_comment = re.search("#|//", line_before(source.original, name.start()))
        if not is_comment and not re.search("[)}]", rest):  # or its test or record has ended
            return shortened("".join(name.groups("")), LONGEST_TITLE)
    return ""
