"""Tells whether a mark only stands in a table's cell or a record's field, before either is cut.

There a # begins no comment, and "Answer:" no section.
"""

import csv
import re

from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, line_after, line_before
from perfectplay.reading.vocabulary import OF_OUR_ANSWER, words_of

_HEADINGS = regex(r"\s*+([^\n,;|\t:/]*+([,;|\t])[^\s\d][^\n:/]*+)\n")
_OPEN_FIELD = regex(r'"(\w++)": ?"(?:[^"\\]|\\.)*+\Z')
_REACH = 999


def end_of_address(address: re.Match[str]) -> int:
    """It may have commas, but not below headings that commas part."""
    headings = _HEADINGS.match(address.string, 0, _REACH)
    cut = address.string.find(headings[2], *address.span()) if headings else -1
    return address.end() if cut < 0 else cut


def is_in_free_field(source: Source, offset: int) -> bool:
    """Whether it is in a string whose key has nothing to do with a position."""
    field = not source.is_basic and _OPEN_FIELD.search(line_before(source.text, offset))
    return bool(field and not _is_ours(source, field[1]))


def is_in_free_cell(source: Source, offset: int) -> bool:
    """Whether it is among words, under a heading that has nothing to do with a position."""
    headings = not source.is_basic and _HEADINGS.match(source.text, 0, min(offset, _REACH))
    if not headings:
        return False
    before, after = (part(source.text, offset, _REACH) for part in (line_before, line_after))
    lines = headings[1], f"{before}_", before + after
    names, lead, cells = (next(csv.reader([it], delimiter=headings[2]), []) for it in lines)
    ours = [_is_ours(source, name) for name in names]
    fits = any(ours) and len(cells) == len(names)
    return fits and not ours[len(lead) - 1] and not re.match(r"\W*+\d", lead[-1])


def _is_ours(source: Source, name: str) -> bool:
    known = source.headings, source.position_names, OF_OUR_ANSWER
    return not all(map(words_of(name).isdisjoint, known)) or bool(source.pieces.letters_of(name))
