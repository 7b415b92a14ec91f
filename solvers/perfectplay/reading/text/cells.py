"""Tells whether a mark only stands in a table's cell or a record's field, before either is cut.

There a # begins no comment, and "Answer:" no section.
"""

import re
from functools import cached_property
from typing import NamedTuple

from perfectplay.reading.bulk.rows import cells_in
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, line_after, line_before
from perfectplay.reading.vocabulary import OF_OUR_ANSWER, words_of

_HEADINGS = regex(r"(?m)^[^\n,;|\t:/=]*+([,;|\t]) ?[^\s\d][^\n:/]*+(?=\n)")
_OPEN_FIELD = regex(r'"(\w++)": ?"(?:[^"\\]|\\.)*+\Z')
_VALUE = regex(r"\W*+\d")
_REACH = 999


class _Headings(NamedTuple):
    end: int
    delimiter: str
    are_ours: list[bool]


class Cells:
    """A cell or a field is free if its name has nothing to do with a position or an answer."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def end_of_address(self, address: re.Match[str]) -> int:
        """It may have commas, but not below headings that commas part."""
        start, end = address.span()
        if (top := self._headings) and top.end < start and top.delimiter in address[0]:
            return address.string.index(top.delimiter, start)
        return end

    def is_in_free_field(self, offset: int) -> bool:
        source = self._source
        field = not source.is_basic and _OPEN_FIELD.search(line_before(source.text, offset))
        return bool(field and not self._is_ours(field[1]))

    def is_in_free_cell(self, offset: int) -> bool:
        """A cell that begins with a number may be a value and its comment."""
        if not (top := self._headings) or offset < top.end:
            return False
        before, after = (it(self._source.text, offset, _REACH) for it in (line_before, line_after))
        lead, cells = (cells_in(line, top.delimiter) for line in (f"{before}_", before + after))
        is_free = len(cells) == len(top.are_ours) and not top.are_ours[len(lead) - 1]
        return is_free and not _VALUE.match(lead[-1])

    @cached_property
    def _headings(self) -> _Headings | None:
        """The first line with cells of words, one of which is just a name of ours."""
        source = self._source
        for line in () if source.is_basic else _HEADINGS.finditer(source.text, 0, _REACH):
            names = cells_in(line[0], line[1])
            if any(name.strip().lower() in source.headings for name in names):
                return _Headings(line.end(), line[1], list(map(self._is_ours, names)))
        return None

    def _is_ours(self, name: str) -> bool:
        source = self._source
        known = source.headings, source.position_names, OF_OUR_ANSWER
        is_known = any(words_of(name) & each for each in known) or source.pieces.letters_of(name)
        return bool(is_known) or not name.strip()  # as beyond Markdown's last bar
