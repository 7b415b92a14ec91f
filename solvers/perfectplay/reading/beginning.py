"""Tells from its beginning that a long text is past a limit, before all of it is cut."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.bulk.blocks import blocks
from perfectplay.reading.choices import check_count
from perfectplay.reading.limits import MAX_POSITIONS
from perfectplay.reading.patterns import regex
from perfectplay.reading.reader import read_all
from perfectplay.reading.source import Source, Span
from perfectplay.reading.vocabulary import NUMBER_WORDS

_DIGITS = regex("[0-9]{1,30}")
_PIECE = "\0"
_LETTERS = regex(r"[^\W\d]+")
_REACH = 1_000_000  # characters, since looking further is slower than meeting the limit on symbols


def try_beginning(source: Source, head: Span, end: int) -> None:
    """If each line that recurs there holds a position, so does each later line of the same form."""
    forms = Counter(_forms(source, head))
    like = {form for form, count in forms.items() if count > 1}
    later = islice(_forms(source, (head[0], min(end, head[0] + _REACH))), 2 * MAX_POSITIONS)
    lines = sum(form in like for form in later) if like else 0
    may_fill_a_position = any(_PIECE in form and set(form).isdisjoint("([{") for form in forms)
    positions = _try_part(source, head) if lines > MAX_POSITIONS or may_fill_a_position else 0
    if positions >= sum(forms[each] for each in like):
        check_count(source, lines, (head[1], end))


def _forms(source: Source, span: Span) -> Iterator[str]:
    """Of the lines that have letters."""
    for _, block in blocks(source, span):
        yield from (_form(source, line) for line in filter(_LETTERS.search, block.split("\n")))


def _form(source: Source, text: str) -> str:
    """With one sign for any number, and another for any pieces."""

    def form_of(word: re.Match[str]) -> str:
        is_piece = source.pieces.letters_of(word[0])
        return _PIECE if is_piece else "zero" if word[0] in NUMBER_WORDS else word[0]

    return _LETTERS.sub(form_of, _DIGITS.sub("0", text.strip()))


def _try_part(source: Source, span: Span) -> int:
    """How many positions a part holds by itself. If it is past a limit, the text is refused."""
    offset, text = span[0], source.text[slice(*span)]
    try:
        return len(read_all(text, game=source.game))
    except LimitError as error:
        start, end = error.span or (0, len(text))
        raise LimitError(str(error), (offset + start, offset + end)) from None
    except InputError:
        return 0  # it may need its surroundings, or an earlier part may be wrong too
