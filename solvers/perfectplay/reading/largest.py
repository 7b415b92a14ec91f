"""Meets a limit early in a text of many positions, which takes seconds to read in order."""

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.patterns import regex
from perfectplay.reading.reader import read_all
from perfectplay.reading.source import Source, Span

MANY_PARTS = 1000
_SMALL = 2000  # characters
_DIGITS = regex("[0-9]{1,30}")


def try_largest(source: Source, parts: list[Span]) -> None:
    """Of many small positions, first try those that are likeliest to pass a limit."""
    if len(parts) <= MANY_PARTS:
        return
    starts = {source.text[start:end]: start for start, end in parts if end - start < _SMALL}
    for weigh in len, lambda text: sum(map(int, _DIGITS.findall(text))):
        try:
            read_all(text := max(starts, key=weigh, default=""))
        except LimitError as error:
            start, end = error.span or (0, len(text))
            raise LimitError(str(error), (starts[text] + start, starts[text] + end)) from None
        except InputError:
            continue  # it may need its surroundings, or an earlier one may be wrong too
