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
from perfectplay.reading.doubts import check_not_heights
from perfectplay.reading.edges import check_edges, check_gap, is_suspect, stray
from perfectplay.reading.lines import read_lines
from perfectplay.reading.lists import read_lists
from perfectplay.reading.phrases import Phrase, find_phrases
from perfectplay.reading.piles import numbers_in
from perfectplay.reading.relevance import is_explained, lists_among, repeated_field, stands_alone
from perfectplay.reading.scanner import Scanner
from perfectplay.reading.source import Source, Span, quoted
from perfectplay.reading.syntax import not_run, surface_tokens
from perfectplay.reading.tiles import read_paired, read_tiles
from perfectplay.reading.tokens import BREAKS, NUMBERS, VALUES, Kind, Token, has_colors, span_of
from perfectplay.stones.rules import Stones


def read_prose(source: Source, span: Span) -> Found:
    tokens = surface_tokens(Scanner(source, span))
    phrases = find_phrases(source, tokens)
    if fields := repeated_field(phrases):
        source.note(f"Took every {quoted(fields[0].label)} value.")
        values = [phrase.tokens[0] for phrase in fields]
        return position_of_numbers(source, numbers_in(source, values), span_of(values))
    if any(phrase.is_bracketed and not phrase.is_lone for phrase in phrases):
        contenders = lists_among(phrases)
    else:
        contenders = _bare_lists_among(source, phrases)
    if not contenders:
        raise _why_nothing(source, tokens, span)
    if paired := _read_pair(source, contenders):
        return paired
    if len(contenders) > 1:
        _check_sentence(source, contenders)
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
        position = read_lists(source, tokens)
    else:
        position = read_lines(source, tokens, named=phrase.is_named)
    lead = phrase.context[max(0, phrase.first - 4) : phrase.first]
    name = " ".join(token.text for token in lead if token.word)
    check_not_heights(source, name, position, phrase.span)
    return position


def _read_pair(source: Source, phrases: list[Phrase]) -> Found | None:
    """The stacks of colors = ["Y", "B"] and heights = [2, 1]."""
    if len(phrases) != 2 or not all(p.first == p.last and p.tokens[0].inner for p in phrases):
        return None
    numbers, colors = sorted(phrases, key=lambda phrase: has_colors(phrase.tokens))
    are_heights = numbers.label in vocabulary.HEIGHT_NAMES
    is_paired = are_heights or numbers.label in vocabulary.COUNT_NAMES
    if not is_paired or colors.label not in vocabulary.COLOR_NAMES or not has_colors(colors.tokens):
        return None
    return read_paired(source, colors.tokens[0], numbers.tokens[0], are_heights=are_heights)


def _check_sentence(source: Source, phrases: list[Phrase]) -> None:
    """Tiles that words part from other values are one position, not several to choose from."""
    for left, right in pairwise(phrases):
        between = left.context[left.last + 1 : right.first]
        is_broken = all(token.word or token.kind is Kind.SEPARATOR for token in between)
        if not is_broken or left.is_bracketed or right.is_bracketed:
            continue
        is_choice = any(token.word in ("or", "vs") for token in between)
        if not is_choice and has_colors(left.tokens + right.tokens):
            raise InputError(
                f"{source.quote(span_of(between))} is not understood here. "
                "Write tiles as in 3Y, and stacks as in (3, Y).",
                span_of(between),
            )


def _bare_lists_among(source: Source, phrases: list[Phrase]) -> list[Phrase]:
    lists = [phrase for phrase in phrases if not phrase.is_lone]
    of_tiles = any(has_colors(phrase.tokens) for phrase in lists)
    relevant = [
        phrase
        for phrase in source.watched(phrases)
        if not phrase.is_lone or not is_explained(phrase, lists, of_tiles)
    ]
    for left, right in pairwise(relevant):
        check_gap(source, left, right)
    strays = [phrase for phrase in relevant if phrase.is_lone]
    if len(relevant) == 1 and strays:
        return strays if stands_alone(strays[0], phrases) else []
    if strays:
        _ask_about(source, strays[0], relevant, lists)
    # Of a row "pile,1,2,3" and a row "stones,5,3,4", the first is only an index.
    return [
        phrase for phrase in lists if len(lists) != 2 or phrase.label not in vocabulary.INDEX_NAMES
    ] or lists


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
