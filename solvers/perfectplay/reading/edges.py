"""Refuses a list whose neighbors look like a damaged part of it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from perfectplay.babylon.rules import COLORS
from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.lots import not_a_color
from perfectplay.reading.numerals import not_a_number
from perfectplay.reading.phrases import Phrase
from perfectplay.reading.source import Source, quoted
from perfectplay.reading.syntax import not_run
from perfectplay.reading.tokens import BREAKS, Kind, Token, has_colors, token_at

_DAMAGED_NUMBER = re.compile(r"-?\d+(?!st|nd|rd|th)[^\W\d]\w*|[lIO]\d+")
_SIGNS = (".", "-", "/", "±", "~", "^", "<", "√", "≈", "%")
_SENTENCE_MARKS = (".", "?", "!", ":", "=", "->", "=>", "→", "==", "")


def stray(source: Source, token: Token, *, of_tiles: bool) -> InputError:
    """The error for a token that has no place in a list."""
    text = source.original[token.start : min(token.end, token.start + 99)]
    if token.text.startswith(("..", "…")):
        return InputError("The dots show that some values are left out. Give them all.", token.span)
    if token.kind is Kind.DASH:
        return InputError(
            "This dash may be a minus sign. Put it right before its number, or remove it.",
            token.span,
        )
    if token.text in ("]", ")", "}"):
        return InputError(
            "This bracket was never opened, so the text may be cut short. "
            "Add the start, or remove it.",
            token.span,
        )
    if of_tiles:
        return not_a_color(text, token.span)
    if _may_be_a_color(token.word.lstrip("0123456789")):
        return InputError(
            f"{quoted(text)} is neither a number nor a color. Write piles as in 5 3, "
            "or tiles as in 4 yellow.",
            token.span,
        )
    return not_a_number(text, token.span)


def _may_be_a_color(word: str) -> bool:
    """Half typed, misspelled, or one that the game lacks."""
    begins = bool(word) and any(name.startswith(word) for name in vocabulary.COLOR_WORDS)
    return begins or word in vocabulary.OTHER_COLORS or _is_close(word, COLORS.values())


def _is_close(word: str, words: Iterable[str]) -> bool:
    return bool(get_close_matches(word, words, cutoff=0.8))


def is_suspect(token: Token) -> bool:
    """Whether a token is more likely a bad value than a word of the surrounding text."""
    if token.kind is not Kind.WORD:
        return token.text.startswith(("..", "…"))
    letters = token.text
    return (
        vocabulary.is_missing_value(letters)
        or token.word in vocabulary.OTHER_COLORS
        or _DAMAGED_NUMBER.fullmatch(letters) is not None
        or (letters.isupper() and 3 * sum(map(letters.count, COLORS)) >= 2 * len(letters))
    )


def check_gap(source: Source, left: Phrase, right: Phrase) -> None:
    """One word between two stretches of values is a bad value, not the end of a list."""
    between = left.context[left.last + 1 : right.first]
    gap = [token for token in between if token.kind not in BREAKS]
    if len(gap) != 1 or gap[0].text in _SENTENCE_MARKS or gap[0].word in ("or", "vs", "for"):
        return
    heads_a_row = right.tokens[1:2] and right.tokens[1].kind is not Kind.NEWLINE
    if not (heads_a_row and any(token.kind is Kind.NEWLINE for token in between)):
        raise stray(source, gap[0], of_tiles=has_colors(left.tokens + right.tokens))


def check_edges(source: Source, phrase: Phrase) -> None:
    if phrase.is_bracketed:
        _check_code(source, phrase)
    of_tiles = has_colors(phrase.tokens)
    for direction in (-1, 1):
        token = _bad_neighbor(phrase, direction, of_tiles)
        if token is not None:
            raise stray(source, token, of_tiles=of_tiles)
    if phrase.before(1).text == "," and not phrase.neighbors(-1):
        lines = sum(token.kind is Kind.NEWLINE for token in phrase.tokens)
        if not lines and phrase.first == 1:
            raise InputError(
                "A value is missing before this comma. Add it, or remove the comma.",
                phrase.before(1).span,
            )


def _check_code(source: Source, phrase: Phrase) -> None:
    """Refuse a list that the code around it goes on to change: sorted([5, 3]), [1] * n."""
    for token in phrase.neighbors(-1) + phrase.neighbors(1):
        name = token.word.removesuffix("()")
        is_call = name != token.word or source.text.startswith("(", token.end)
        if is_call and name in vocabulary.LIST_CHANGERS:
            raise not_run(source, token)
    later = phrase.context[phrase.last + 1 :]
    for owner, dot, method in zip(later, later[1:], later[2:], strict=False):
        is_changed = dot.text == "." and method.word.removesuffix("()") in vocabulary.LIST_CHANGERS
        if is_changed and owner.word and owner.word == phrase.label:
            raise not_run(source, method)
        if owner.word and owner.word == phrase.label and dot.text == "_" and method.text == "=":
            raise not_run(source, Token(Kind.OTHER, owner.start, method.end))  # piles[0] = 9
    if [token.text for token in phrase.neighbors(1)[:2]] == ["", "*"]:
        raise not_run(source, Token(Kind.OTHER, phrase.span[0], phrase.neighbors(1)[-1].end))
    for near, far in (phrase.after(1), phrase.after(2)), (phrase.before(1), phrase.before(2)):
        if near.kind in (Kind.TIMES, Kind.PLUS) and far.kind in (Kind.WORD, Kind.OTHER):
            raise not_run(source, far)


def _bad_neighbor(phrase: Phrase, direction: int, of_tiles: bool) -> Token | None:
    neighbors = phrase.neighbors(direction)
    if phrase.is_bracketed and not of_tiles:
        return None
    if not neighbors:
        return _bad_line(phrase, direction, of_tiles)
    nearest = neighbors[0]
    if of_tiles and direction < 0 and phrase.tokens[0].kind is Kind.COLOR:
        for token in neighbors[:2]:
            if token.word in vocabulary.VAGUE_AMOUNTS:
                return token
    if is_suspect(nearest):
        return nearest
    if nearest.kind is not Kind.WORD:
        return nearest if _is_bad_symbol(phrase, nearest, direction) else None
    if nearest.word in vocabulary.COMPANIONS or nearest.text == "_" or phrase.is_bracketed:
        return None
    is_listed = (phrase.after(1) if direction > 0 else phrase.before(1)).kind is Kind.SEPARATOR
    if _looks_like_an_item(nearest, of_tiles) and (is_listed or direction > 0 or of_tiles):
        return nearest
    if len(neighbors) > 1 and neighbors[1].kind is not Kind.LINK:
        return None
    # The only word beside a list is one of its items, unless it heads a spreadsheet's row.
    heads_row = direction < 0 and is_listed and not of_tiles
    heads_row = heads_row and not _is_close(nearest.word, vocabulary.NUMBER_WORDS)
    is_label = direction > 0 and len(neighbors) > 1
    return None if is_label or heads_row else nearest


def _looks_like_an_item(word: Token, of_tiles: bool) -> bool:
    if len(word.text) == 1:
        return word.text not in ("I", "a")
    return of_tiles and _is_close(word.word, COLORS.values())


def _is_bad_symbol(phrase: Phrase, symbol: Token, direction: int) -> bool:
    start, end = phrase.span
    if direction < 0:
        # A sign or a point that the number did not take: "- 5 3", ".5 3", "±5 3".
        touches = symbol.end == start and symbol.text in _SIGNS
        is_item = symbol.text in ("?", "-", "*") and phrase.before(1).text in (",", ";")
        return touches or is_item or (symbol.kind is Kind.DASH and len(phrase.neighbors(-1)) == 1)
    if symbol.text in ("]", ")", "}"):
        return True
    if symbol.text == "?":
        return phrase.after(1).kind is Kind.SEPARATOR
    touches = symbol.start == end or phrase.after(1).kind is Kind.SEPARATOR
    return touches and symbol.text not in (*_SENTENCE_MARKS, "*", "<")


def _bad_line(phrase: Phrase, direction: int, of_tiles: bool) -> Token | None:
    """A bad value at the top or the foot of a column, where it could pass for a heading."""
    tokens, index = phrase.context, phrase.last if direction > 0 else phrase.first
    index += direction
    while 0 <= index < len(tokens) and tokens[index].kind in BREAKS:
        index += direction
    token, beyond = token_at(tokens, index), token_at(tokens, index + direction)
    if beyond.kind not in BREAKS or token.word in vocabulary.COMPANIONS:
        return None
    ends_column = direction > 0 and phrase.is_column
    is_item = token.word and (ends_column or (of_tiles and _looks_like_an_item(token, of_tiles)))
    return token if is_item or is_suspect(token) else None
