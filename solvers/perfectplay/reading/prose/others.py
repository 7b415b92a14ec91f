"""Reports what was taken as one of several positions, but may only tell of another."""

import re
from collections.abc import Iterator
from itertools import pairwise

from perfectplay.reading.choices import Found
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.doubts import is_marked
from perfectplay.reading.prose.phrases import Phrase
from perfectplay.reading.source import Source, line_before
from perfectplay.reading.tokens.numerals import counts_up
from perfectplay.reading.tokens.token import letters_in, span_of
from perfectplay.reading.vocabulary import NUMBERED, words, words_of

_WORD = regex(r"\w+")
_SMALL_WORD = regex(r"""(?<!["'])[a-z]+""")
_WORDS = regex(r"""(?<!["'])[A-Z]?[a-z][a-zA-Z ,]*""")
_ANY_LIST = words("input row list array start")
_INDICES = words("id ids index idx")
_MAY = "Took {{}} as a position, but it may {}.".format


def report_others(
    source: Source, found: list[Found], phrases: list[Phrase], unanswered: list[Phrase]
) -> None:
    report_among(source, found, are_apart=len(phrases) > 1)
    if phrases[1:]:
        _report_labels(source, phrases)
        _report_other_names(source, phrases, unanswered)
        _report_one_name_each(source, unanswered)


def report_among(source: Source, found: list[Found], *, are_apart: bool = True) -> None:
    """The doubts that need no labels. Positions `are_apart` if words stand between them."""
    for above, below in pairwise(found):
        for each, doubt in _doubts_about_pair(source, above, below):
            source.report(each.span, _MAY(doubt))
    _report_chat(source, found)
    if are_apart:
        _report_keys(source, found)
        _report_parts(source, found)


def _doubts_about_pair(source: Source, above: Found, below: Found) -> Iterator[tuple[Found, str]]:
    """A bare row may count the pieces beside it, add up to the row above, or number its items."""
    upper, plain = above.position, source.plain_game
    missing = upper.size - len(below.row)
    if upper.game != below.position.game:
        if missing == 0 or (missing > 0 and below.row and _has_a_word_for_each(source, above)):
            yield below, "count the line above"
        elif len(above.row) == below.position.size and _has_a_word_for_each(source, below):
            yield above, "count the line below"
    elif upper.game == plain.game and above.expected is None and not source.has_items:
        is_pair = len(below.row) == 2 < upper.size
        if is_pair and plain.total_of(upper) == sum(below.row):
            yield below, "be two scores"
    for each in (above, below) if upper.size == below.position.size > 2 else ():
        if each.row and each.row[0] == 0 and counts_up(each.row):
            yield each, "hold an index"


def _has_a_word_for_each(source: Source, found: Found) -> bool:
    pieces = map(source.pieces.letters_of, _WORD.findall(source.text, *found.span))
    return sum(len(each) == 1 for each in pieces) == found.position.size


def _report_chat(source: Source, found: list[Found]) -> None:
    """The only position in small letters may be chat such as "gg", or a title: "Red and Blue"."""
    named = [each for each in found if each.position.game == source.named_game.game]
    form = _WORDS if named == found[:1] else _SMALL_WORD
    small = [each for each in named if form.fullmatch(source.text, *each.span)]
    if len(small) == 1 and small[0].position.size > 1 and small[0].expected is None:
        source.report(small[0].span, _MAY("be other text"))


def _report_keys(source: Source, found: list[Found]) -> None:
    """Lone numbers that count up may be an index, as in PHP's "[0] => 5" and "[1] => 3"."""
    plain, positions = source.plain_game, [each.position for each in found[:99]]
    are_lone = all(each.game == plain.game and each.size == 1 for each in positions)
    is_judged = isinstance(found[0].expected, bool)
    if are_lone and not is_judged and counts_up(list(map(plain.total_of, positions))):
        source.report(found[0].span, _MAY("be an index"))


def _report_parts(source: Source, found: list[Found]) -> None:
    """A worked example goes on to list some of its values: "Remaining piles: [3, 4]"."""
    text, (start, end) = source.text, found[0].span
    whole = _WORD.findall(text, start, min(end, start + 999))
    names = words_of(line_before(text, start))
    for each in found[1:9]:
        is_row = each.position.game == source.plain_game.game and each.expected is None
        if is_row and each.position.size < min(found[0].position.size, len(whole)):
            rest, own = iter(whole), words_of(line_before(text, each.span[0])) - names - NUMBERED
            is_part = all(value in rest for value in _WORD.findall(text, *each.span))
            if is_part and any(word[1:] for word in own):
                source.report(each.span, _MAY("be part of the first"))


def _report_labels(source: Source, phrases: list[Phrase]) -> None:
    """The bg of "bg: YYW" names tiles, but more likely labels what follows it."""
    for phrase, following in pairwise(phrases):
        if phrase.has_pieces and phrase.beside(1).text == ":" != following.beside(1).text:
            source.report(phrase.span, _MAY("label the next"))


def _report_other_names(source: Source, phrases: list[Phrase], unanswered: list[Phrase]) -> None:
    """Beside the piles, a list with another name may be a table, a result or a setting."""

    def words_in(phrase: Phrase) -> set[str]:
        return {word for token in phrase.name for word in words_of(token.text)}

    ours = source.list_names | source.titles | NUMBERED | _ANY_LIST
    first, second, *_ = phrases
    has_piles = not first.name or (not second.name and first.has_pieces != second.has_pieces)
    has_piles |= any(words_in(it) & source.list_names for it in phrases)
    are_unlike = words_in(first) != words_in(second)
    for phrase in (each for each in unanswered if each.name):
        span = span_of(phrase.name)
        lead = source.text[span[0] : phrase.span[0]]
        is_constant = len(unanswered) < len(phrases) and re.search(r"\b[A-Z_]{2,} ?=", lead)
        is_exercise = re.search(r"\d:|__", lead)  # by its number, or by a blank to fill in
        theirs = source.pieces.nouns if phrase.has_pieces else source.named_game.names
        known = ours - theirs if is_constant or are_unlike else ours
        # A variable is ours if it names the piles, or if all its words are: not start_times.
        own = words_of(phrase.name[-1].text)
        is_other = own - known and own & known and not own & source.list_names
        is_known = words_in(phrase) & known and not is_other
        if (has_piles or is_constant or own & _INDICES) and not is_exercise and not is_known:
            source.report(span, "Took what follows {}, but it may be no position.")


def _report_one_name_each(source: Source, phrases: list[Phrase]) -> None:
    """The groups of "Group A: 3 yellow" and "Group B: 2 white" may be one position."""
    names = [set(letters_in(phrase.tokens)) for phrase in phrases[:9]]
    if names[1:] and all(len(each) == 1 for each in names) and names[0] != names[1]:
        source.report(phrases[0].span, _MAY("belong with the next"))


def report_unmarked(source: Source, found: list[Found]) -> None:
    """Below a line with a bullet, a number or a label, a line without one may be the rest of it."""
    start = found[0].span[0]
    if not (found[1:] and is_marked(source, start)):
        return
    lead = line_before(source.text, start).strip()
    for each in found[1:] if not lead or lead.endswith(":") else ():
        if not is_marked(source, each.span[0]) and source.text[each.span[0]] not in "[{":
            source.report(each.span, _MAY("end the line above"))


def report_lone_pieces(source: Source, found: list[Found]) -> None:
    """Records with other fields between them may be the pieces of one position."""
    named = (each for each in found if each.position.game == source.named_game.game)
    lone = [each for each in named if each.position.size == 1 and each.expected is None]
    if lone[1:]:
        source.report(lone[0].span, _MAY("belong with the next"))
    elif lone and any(each.position.game == source.plain_game.game for each in found):
        source.report(lone[0].span, _MAY("be a name"))
