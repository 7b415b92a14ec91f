"""Meets a limit early in a long text, which takes seconds to read in order."""

from collections import defaultdict

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.patterns import regex
from perfectplay.reading.reader import read_all
from perfectplay.reading.source import Source, Span

MANY_PARTS = 1000
_SMALL = 2000  # characters
_MOST_KINDS = 200
_PLAIN = frozenset("0123456789, \n")
_DIGITS = regex("[0-9]{1,30}")


def try_largest(source: Source, parts: list[Span]) -> None:
    """Of many small positions, first try those that are likeliest to pass a limit."""
    if len(parts) <= MANY_PARTS:
        return
    starts = {source.text[start:end]: start for start, end in parts if end - start < _SMALL}
    alike = defaultdict(list)  # by their signs, since 1e30 and 99Y are small beside 500 300
    for text in starts:
        alike[frozenset(text) - _PLAIN].append(text)
    kinds = sorted(alike.values(), key=len)[:_MOST_KINDS]
    for text in dict.fromkeys(max(kind, key=by) for kind in kinds for by in (len, _sum)):
        try_part(source, (starts[text], starts[text] + len(text)))


def try_part(source: Source, span: Span) -> None:
    """Refuse the text if this part of it is past a limit by itself."""
    offset, text = span[0], source.text[slice(*span)]
    try:
        read_all(text, game=source.game)
    except LimitError as error:
        start, end = error.span or (0, len(text))
        raise LimitError(str(error), (offset + start, offset + end)) from None
    except InputError:
        return  # it may need its surroundings, or an earlier part may be wrong too


def _sum(text: str) -> int:
    return sum(map(int, _DIGITS.findall(text)))
