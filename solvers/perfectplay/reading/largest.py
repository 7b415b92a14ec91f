"""Meets a limit early in a long text, which takes seconds to read in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from operator import mul

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.bulk import blocks
from perfectplay.reading.choices import check_count
from perfectplay.reading.patterns import regex
from perfectplay.reading.reader import MAX_POSITIONS, read_all
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.numerals import MAX_DIGITS
from perfectplay.reading.vocabulary import NUMBER_WORDS

MANY_PARTS = 1000
_SMALL = 2000  # characters
_MOST_KINDS = 200
_COMMON_KINDS = 10
_PLAIN = frozenset("0123456789, \n")
_DIGITS = regex("[0-9]{1,30}")
_AFTER_A_SIGN = regex(r"""([^-0-9 \t\n,;|."']) ?([0-9]{1,30})""")
_REPEATED = regex(r"\[([^][]*+)\] ?\* ?([0-9]{1,30})")
_PIECE = "\0"
_LETTERS = regex(r"[^\W\d]+")


def try_largest(source: Source, parts: list[Span]) -> None:
    """Of many small positions, first try those that are likeliest to pass a limit."""
    if len(parts) <= MANY_PARTS:
        return
    starts = {source.text[start:end]: start for start, end in parts if end - start < _SMALL}
    alike = defaultdict(list)  # by their signs and words, since 99Y is small beside 500 300
    for text in starts:
        alike[frozenset(_form(source, text)) - _PLAIN].append(text)
    kinds = sorted(alike.values(), key=len)[:_MOST_KINDS]
    largest = [max(kind, key=by) for kind in kinds for by in (len, partial(_weight, source))]
    for kind in kinds[-_COMMON_KINDS:]:  # in which a large part hides best
        columns = zip(*map(_products, kind), strict=True)
        largest += [kind[column.index(max(column))] for column in columns]
    for text in dict.fromkeys([*_largest_after_each_sign(starts), *largest]):
        _try_part(source, (starts[text], starts[text] + len(text)))


def _largest_after_each_sign(texts: Iterable[str]) -> list[str]:
    """A sum hardly shows an exponent or a factor. The start of a text counts as a sign."""
    signed = {pair: text for text in texts for pair in _AFTER_A_SIGN.findall(f"\0{text}")}
    rising = sorted(signed, key=lambda pair: int(pair[1]))
    return [*{pair[0]: signed[pair] for pair in rising}.values()][:_MOST_KINDS]


def try_beginning(source: Source, head: Span, end: int) -> None:
    """If each line that recurs there holds a position, so does each later line of the same form."""
    forms = Counter(_forms(source, head))
    like = {form for form, count in forms.items() if count > 1}
    lines = sum(form in like for form in _forms(source, (head[0], end))) if like else 0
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


def _weight(source: Source, text: str) -> tuple[bool, int]:
    """How many pieces, if each number counts one of them. Too long a number outweighs any sum."""
    words = _LETTERS.findall(text)
    spelled = filter(None, map(NUMBER_WORDS.get, words))
    numbers = [*map(int, _DIGITS.findall(text)), *spelled]
    pieces = len("".join(map(source.pieces.letters_of, words)))
    return max(numbers, default=0) >= 10**MAX_DIGITS, pieces + sum(numbers) - len(numbers)


def _products(text: str) -> tuple[int, ...]:
    """Its size if its numbers pair up as counts and heights, in either order, or repeat lists."""
    numbers = list(map(int, _DIGITS.findall(text)))
    firsts, seconds = numbers[::2], numbers[1::2]
    repeated = sum((items.count(",") + 1) * int(times) for items, times in _REPEATED.findall(text))
    return sum(firsts), sum(seconds), sum(map(mul, firsts, seconds)), repeated
