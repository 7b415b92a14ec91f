"""Picks the position out of the phrases of a text, and accounts for all that it leaves.

The danger is to skip something that was meant as a pile or a tile. So a stray value needs a
reason to be left out, and a stray word must not look like an item of the list beside it.
"""

from functools import partial
from itertools import pairwise

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.choices import (
    Found,
    NothingFoundError,
    Option,
    offer,
    position_of_numbers,
    several_positions,
)
from perfectplay.reading.edges import check_edges, check_gap, is_suspect, stray
from perfectplay.reading.lines import read_lines
from perfectplay.reading.lists import read_lists
from perfectplay.reading.phrases import Phrase, find_phrases
from perfectplay.reading.piles import numbers_in
from perfectplay.reading.source import Source, Span
from perfectplay.reading.syntax import not_run, surface_tokens
from perfectplay.reading.tiles import has_colors, read_tiles
from perfectplay.reading.tokens import BREAKS, NUMBERS, VALUES, Kind, Scanner, Token, span_of
from perfectplay.stones.rules import Stones


def read_prose(source: Source, span: Span) -> Found:
    tokens = surface_tokens(Scanner(source, span))
    phrases = find_phrases(source, tokens)
    if any(phrase.is_bracketed and not phrase.is_lone for phrase in phrases):
        contenders = _lists_among(phrases)
    else:
        contenders = _bare_lists_among(source, phrases)
    if not contenders:
        raise _why_nothing(source, tokens, span)
    if len(contenders) > 1:
        builders = (partial(_read_phrase, source, phrase) for phrase in contenders)
        raise several_positions(builders, contenders[1].span)
    position = _read_phrase(source, contenders[0])
    _check_stated_count(source, phrases, contenders[0], position)
    _note_the_rest(source, contenders[0])
    return position


def _read_phrase(source: Source, phrase: Phrase) -> Found:
    check_edges(source, phrase)
    tokens = phrase.tokens
    if has_colors(tokens):
        hints = {token.word for token in phrase.context[max(0, phrase.first - 9) : phrase.last + 9]}
        return read_tiles(source, tokens, hints)
    if any(token.kind is Kind.GROUP for token in tokens):
        return read_lists(source, tokens)
    return read_lines(source, tokens, named=phrase.is_named)


def _lists_among(phrases: list[Phrase]) -> list[Phrase]:
    """Beside a list in brackets, only another list is a rival."""
    rivals = [
        phrase
        for phrase in phrases
        if not phrase.is_lone
        and (phrase.is_bracketed or phrase.fills_its_line or _count_values(phrase) > 2)
    ]
    return [phrase for phrase in rivals if phrase.tokens[0].inner != []] or rivals


def _bare_lists_among(source: Source, phrases: list[Phrase]) -> list[Phrase]:
    lists = [phrase for phrase in phrases if not phrase.is_lone]
    of_tiles = any(has_colors(phrase.tokens) for phrase in lists)
    relevant = [
        phrase
        for phrase in phrases
        if not phrase.is_lone or not _is_explained(phrase, lists, of_tiles)
    ]
    for left, right in pairwise(relevant):
        check_gap(source, left, right)
    strays = [phrase for phrase in relevant if phrase.is_lone]
    if len(relevant) == 1 and strays:
        return strays if _stands_alone(strays[0], phrases) else []
    if strays:
        _ask_about(source, strays[0], relevant, lists)
    # Of a row "pile,1,2,3" and a row "stones,5,3,4", the first is only an index.
    return [
        phrase for phrase in lists if len(lists) != 2 or phrase.label not in vocabulary.INDEX_NAMES
    ] or lists


def _count_values(phrase: Phrase) -> int:
    return sum(token.size for token in phrase.tokens if token.kind in VALUES)


def _is_explained(lone: Phrase, lists: list[Phrase], of_tiles: bool) -> bool:
    """Whether the words around a lone value show that it is no part of the position."""
    if lone.tokens[0].kind is Kind.COLOR:
        return (bool(lists) and not of_tiles) or lone.after(1).kind is Kind.LINK
    if (
        lone.label in vocabulary.BEFORE_OTHER_NUMBERS
        or lone.before(1).text == "#"
        or lone.after(1).word in vocabulary.AFTER_OTHER_NUMBERS
        or lone.after(1).kind is Kind.LINK
    ):
        return not lone.fills_its_line
    if not lists or lone.fills_its_line:
        return False
    if lone.before(1).kind is Kind.LINK and not lone.is_named:
        return True
    # A title or a footer, unless it could be the end of a column.
    start, end = (lone.last, lists[0].first)
    if start > end:
        start, end = lists[-1].last, lone.first
    if not 0 < end - start < 200:
        return end > start
    breaks = [token for token in lone.context[start:end] if token.kind is Kind.NEWLINE]
    is_column = lists[0].is_column or of_tiles
    return sum(token.text.count("\n") for token in breaks) > is_column


def _stands_alone(lone: Phrase, phrases: list[Phrase]) -> bool:
    if lone.fills_its_line:
        return True
    words = [token for side in (-1, 1) for token in lone.neighbors(side) if token.word]
    return len(phrases) == 1 and (lone.is_named or len(words) <= 1)


def _ask_about(source: Source, lone: Phrase, relevant: list[Phrase], lists: list[Phrase]) -> None:
    message = f"{source.quote(lone.span)} stands apart, and may or may not belong to the position."
    values = [token for phrase in relevant for token in phrase.tokens if token.kind in VALUES]
    if has_colors(values):
        raise InputError(f"{message} Write the tiles together, as in 3Y 2W.", lone.span)
    if any(token.kind not in NUMBERS for token in values):
        raise InputError(f"{message} Write it without brackets, with - for a minus.", lone.span)

    def everything() -> Found:
        return position_of_numbers(source, numbers_in(source, values), span_of(values))

    options = [Option("All numbers: {contents}", everything, "write only the numbers")]
    options += [
        Option("Only {contents}", partial(_read_phrase, source, phrase), "remove the other numbers")
        for phrase in lists[:2]
    ]
    raise offer(f"{message} Write the piles together, as in 5 3 4 5.", lone.span, options)


def _check_stated_count(
    source: Source, phrases: list[Phrase], chosen: Phrase, position: Found
) -> None:
    """Hold "n = 4" or "4 piles" just before a row against its length."""
    earlier = [phrase for phrase in phrases if phrase.last < chosen.first]
    if not earlier or not isinstance(position, Stones):
        return
    stated = earlier[-1]
    count = stated.tokens[0].text
    is_count = stated.after(1).word == "piles" or (
        stated.label == "n" and stated.before(1).text == "="
    )
    if stated.is_lone and is_count and count.isdecimal() and int(count) != position.size:
        raise InputError(
            f"The text announces {source.quote(stated.span)} piles, but the list has "
            f"{position.size:,}. Correct one of them.",
            stated.span,
        )


def _note_the_rest(source: Source, phrase: Phrase) -> None:
    sides = phrase.context[: phrase.first], phrase.context[phrase.last + 1 :]
    before, after = (
        [token for token in side if token.kind is Kind.WORD or token.kind in VALUES]
        for side in sides
    )
    if phrase.is_bracketed:
        if any(token.kind in VALUES for token in before + after):
            source.note(f"Took the list {source.quote(phrase.span)} and skipped the rest.")
        return
    if before and not (len(before) == 1 and phrase.before(1).kind is Kind.LINK):
        what = "" if phrase.neighbors(-1) else "the heading "
        source.note(f"Skipped {what}{source.quote(span_of(before))}.")
    if after:
        source.note(f"Skipped {source.quote(span_of(after))}.")


def _why_nothing(source: Source, tokens: list[Token], span: Span) -> InputError:
    items = [token for token in tokens if token.kind not in BREAKS]
    for token in items:
        if token.word.endswith("()"):
            return not_run(source, token)
    if len(items) == 1 and is_suspect(items[0]):
        return stray(source, items[0], of_tiles=items[0].text.isupper())
    return NothingFoundError(span_of(items) if items else span)
