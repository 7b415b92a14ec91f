"""Builds the Stone Game's positions and moves from what the reader found."""

from functools import partial

from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.building import Building
from perfectplay.reading.bulk.runs import numbers_in
from perfectplay.reading.choices import MAX_OFFERED, Option, choose, position_of
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.amounts import amounts_in
from perfectplay.reading.tables.skipped import (
    report_skipped,
    take_columns,
)
from perfectplay.reading.tables.table import Table, stem_of
from perfectplay.reading.tokens.descriptions import Parts
from perfectplay.reading.tokens.numerals import counts_by_letter
from perfectplay.reading.tokens.token import Kind, Token
from perfectplay.stones.rules import MAX_PILES, End, Stones

_STONES = vocabulary.nouns("stone coin")
_VALUES = vocabulary.VALUE_NAMES | {"piles"}
_REPEATS = vocabulary.words("count copies times repeat quantity qty")
_LIKE_PILES = (
    "(?P<count>[na])s[ow,]h?(?P<size>n)u?e",  # 3 piles, 5 stones each
    "(?P<count>[na])s[ow]h?(?P<size>n)u?+(?!,{0,2}[nr](?!s))",  # 3 piles of 5, but not of 5, 4, 2
)
_MOVE = regex(r" takes? (?:the last pile, (-?[\d,]+)|(-?[\d,]+) from the (left|right))\.")


def _like_piles(source: Source, parts: Parts, span: Span) -> list[Token]:
    (count,) = numbers_in(source, parts["count"]) or [1]
    if count < 1 or source.game not in (None, Stones.game):
        raise source.not_understood(span)
    source.count_values(count, span)
    if source.count_line is None:
        source.count_line = False  # a pile that is called one is not a count
    return [Token(Kind.NUMBER, *span, parts["size"][0].text, size=count)]


def _from_table(source: Source, table: Table) -> AnyPosition | None:
    if not (columns := _pile_columns(table)):
        return None
    take_columns(table, columns)
    unit, span = table.unit, table.sample[0].span

    def read_column(column: int) -> AnyPosition:
        return position_of(source, amounts_in(table, column), table.span)

    options = (
        Option(table.title_of(column), partial(read_column, column), f"name that {unit} “stones”")
        for column in columns[:MAX_OFFERED]
    )
    message = f"More than one {unit} holds numbers. Choose one, or name it “stones”."
    if table.named(vocabulary.RESULT_NAMES):
        message += " For a position in each row, name them “Pile 1”, “Pile 2”."
    position = choose(span, message, options) if columns[1:] else read_column(columns[0])
    report_skipped(table, columns[1:], bool)  # though equal to the first, they may be more piles
    for name in [] if table.named(_STONES) else table.names:
        source.pieces.check_numbers(source, name, "", position, span)
    return position


def _pile_columns(table: Table) -> list[int]:
    """The columns that may hold the piles; none if the numbers are better read line by line."""
    numeric = table.numeric
    free = [column for column in numeric if not table.counts_up(column)]
    if not any(table.names):  # only labels or an index show that each line is one pile
        labels = [at for at in table.columns if at not in numeric and table.share(at, bool) > 0.5]
        # Labels are alike as "Pile 1" and "Pile 2" are, but not the words of two sentences.
        stems = (set(map(stem_of, table.cells(at))) for at in labels)
        if table.is_loose and any(len(each) > 1 for each in stems):
            return []
        if any(map(table.has_pieces, labels)):
            return []
        is_indexed = len(numeric) == 2 and numeric[0] not in free
        if is_indexed and (labels or len(table.sample) > 2):
            return numeric[1:]
        return numeric if len(numeric) == 1 and labels else []
    if len(free) == len(table.names) > 1 and not table.has_clear_columns:
        return []  # a title that happens to have as many words as the row has piles
    labels = [at for at in table.named(_STONES) if _names_each_stone(table, at)]
    named = [at for at in table.named(_STONES) if at not in labels]
    if stones := [at for at in named if at in numeric]:
        if set(table.named(_REPEATS, numeric)) - set(stones):
            message = "A count beside the stones may repeat each pile. Remove it, or write [5] * 3."
            raise InputError(message, table.sample[0].span)
        return stones
    places = filter(table.counts_up, table.named(vocabulary.INDEX_NAMES | {"pile"}))
    others = set(table.columns) - {*labels, *places}
    amounts = [column for column in numeric if column in others]
    if not (free or table.named(_VALUES, numeric)) and any(map(table.has_pieces, table.columns)):
        return []  # the numbers only count the rows of another game
    likeliest = table.named(_VALUES, amounts) or free or amounts[-1:]
    # A column with the right name is taken even without numbers, so that its cells are refused.
    return named or likeliest or table.named(_VALUES, others) or numeric[-1:]


def _names_each_stone(table: Table, column: int) -> bool:
    """True of 1, 2, 3 or A, B, C under "Coin", beside the values."""
    is_one = f"{table.names[column].lower()}s" in _STONES
    is_index = table.counts_up(column) or counts_by_letter(table.cells(column))
    return is_one and is_index and bool(table.sample[1:] and table.named(_VALUES, table.numeric))


def _move_in(position: Stones, sentence: str) -> End | None:
    for match in _MOVE.finditer(sentence) if position.size else ():
        end = End(match[3] or End.LEFT)
        is_there = (match[1] or match[2]).replace(",", "") == str(position.pile_at(end))
        if is_there and (match[3] or position.size == 1):
            return end
    return None


BUILDING = Building(
    game=Stones.game,
    noun="pile",
    limit=MAX_PILES,
    example="piles as in 5 3 4 5",
    titles=vocabulary.words("stone"),
    names=_STONES | vocabulary.nouns("pile"),
    units=_STONES,
    headings=_VALUES,
    descriptions=[(pattern, _like_piles) for pattern in _LIKE_PILES],
    from_numbers=Stones.of,
    total_of=lambda position: position.total,
    from_table=_from_table,
    move_in=_move_in,
)
