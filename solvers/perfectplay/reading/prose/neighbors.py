"""Refuses a list without brackets if a word or a sign stands where one of its items would."""

import re
from difflib import get_close_matches

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.prose.phrases import Phrase
from perfectplay.reading.source import Source
from perfectplay.reading.tokens.numerals import not_a_number
from perfectplay.reading.tokens.token import BREAKS, Kind, Token, shape, span_of

_DAMAGED_NUMBER = re.compile(r"-?\d+(?!st|nd|rd|th)[^\W\d]\w*|[lIO]\d+")
_PUNCTUATION = (".", "?", "!", ":", "=", "->", "=>", "→", "==", "")


def stray(source: Source, token: Token, *, of_pieces: bool = False) -> Exception:
    """The error for a token that has no place in a list."""
    if token.text.startswith(("..", "…")):
        message = "The dots show that some values are left out. Give them all."
    elif token.kind is Kind.DASH:
        message = "This dash may be a minus sign. Put it right before its number, or remove it."
    elif token.text in ("]", ")", "}"):
        message = "This bracket was never opened, so the text may be cut short. Add the start."
    elif of_pieces and (not token.text or token.word in source.companions | source.headings):
        return source.not_understood(token.span)
    else:
        text = source.original[token.start : min(token.end, token.start + 99)]
        return (source.pieces.refusal if of_pieces else not_a_number)(text, token.span)
    return InputError(message, token.span)


def check_only_word(source: Source, items: list[Token]) -> None:
    """A text of one word may be a damaged value, or a row of pieces with a wrong letter."""
    if len(items) == 1 and (_is_damaged(items[0]) or items[0].text.isupper()):
        raise stray(source, items[0], of_pieces=not _is_damaged(items[0]))


def check_gap(source: Source, left: Phrase, right: Phrase) -> None:
    """What parts two stretches of values on a line must be able to end a list."""
    between = left.up_to(right)
    gap = [token for token in between if token.kind not in BREAKS]
    of_pieces, kinds = left.has_pieces or right.has_pieces, shape(between)
    if not gap or Kind.ANSWER in kinds or any(token.word in ("or", "vs") for token in gap):
        return
    is_item = len(gap) == 1 and gap[0].text not in _PUNCTUATION and gap[0].word != "for"
    heads_a_row = "/" in kinds and right.first < right.last and not right.is_column
    words = shape(left.neighbors(-1) + right.neighbors(1)).count(Kind.WORD)
    if is_item and not heads_a_row and not (of_pieces and words and gap[0].word):
        raise stray(source, gap[0], of_pieces=of_pieces)
    if of_pieces and not kinds.strip("_,") and (is_item or not (left.is_lone or right.is_lone)):
        raise source.not_understood(span_of(gap))


def check_neighbors(source: Source, phrase: Phrase) -> None:
    if phrase.is_bracketed and not (phrase.has_pieces and phrase.first < phrase.last):
        return
    for direction in (-1, 1):
        if token := _bad_neighbor(source, phrase, direction):
            if phrase.is_lone and not phrase.has_pieces and token.text.isalpha() and direction > 0:
                message = f"{{}} is neither a number nor a color. {source.advice}"
                raise source.refusal(token.span, message)
            raise stray(source, token, of_pieces=phrase.has_pieces)
    if phrase.first == 1 and phrase.beside(-1).text == "," and "/" not in shape(phrase.tokens):
        message = "A value is missing before this comma. Add it, or remove the comma."
        raise InputError(message, phrase.beside(-1).span)


def _is_damaged(token: Token) -> bool:
    is_number = bool(token.word) and _DAMAGED_NUMBER.fullmatch(token.text) is not None
    return is_number or vocabulary.is_missing_value(token.text) or token.text[:2] in ("..", "…")


def _bad_neighbor(source: Source, phrase: Phrase, direction: int) -> Token | None:
    neighbors = phrase.neighbors(direction)
    if not neighbors:
        return _bad_line(source, phrase, direction)
    nearest, is_listed = neighbors[0], phrase.beside(direction).kind is Kind.SEPARATOR
    if _is_damaged(nearest):
        return nearest
    if nearest.kind is not Kind.WORD:
        return nearest if _is_bad_sign(phrase, neighbors, direction, is_listed) else None
    if nearest.word in source.companions or nearest.text == "_" or phrase.is_bracketed:
        return None
    if _is_letter(nearest) and (is_listed or direction > 0 or phrase.has_pieces):
        return nearest
    if neighbors[1:] and (direction > 0 or neighbors[1].kind is not Kind.LINK):
        return None
    # The only word beside a list is one of its items, unless it heads a spreadsheet's row.
    heads_row = direction < 0 and is_listed and not phrase.has_pieces
    is_number = get_close_matches(nearest.word, vocabulary.NUMBER_WORDS, cutoff=0.8)
    return None if heads_row and not is_number else nearest


def _is_letter(token: Token) -> bool:
    return len(token.word) == 1 and token.text not in ("I", "a")


def _is_bad_sign(phrase: Phrase, neighbors: list[Token], direction: int, is_listed: bool) -> bool:
    sign, (start, end) = neighbors[0], phrase.span
    if sign.kind in (Kind.ANSWER, Kind.LINK) or (sign.text == "?" and is_listed):
        return sign.text == "?"
    if direction < 0:
        touches = sign.end == start and sign.text not in ("", "#", ">", "*", "@", "→", "->", "=>")
        return touches or (sign.kind is Kind.DASH and (is_listed or len(neighbors) == 1))
    touches = sign.start == end or is_listed
    return sign.text in ("]", ")", "}") or (touches and sign.text not in (*_PUNCTUATION, "*", "<"))


def _bad_line(source: Source, phrase: Phrase, direction: int) -> Token | None:
    """A bad value at the top or the foot of a column, where it could pass for a heading."""
    steps = range(direction, 40 * direction, direction)
    at = next((step for step in steps if phrase.beside(step).kind not in BREAKS), direction)
    token = phrase.beside(at)
    if phrase.beside(at + direction).kind not in BREAKS or token.word in source.companions:
        return None
    if token.text.startswith("##") and not phrase.is_column:
        return None  # a ruled line
    is_item = (direction > 0 and phrase.is_column) or (phrase.has_pieces and _is_letter(token))
    return token if (is_item and token.word) or _is_damaged(token) else None
