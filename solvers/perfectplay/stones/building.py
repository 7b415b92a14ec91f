"""Builds the Stone Game's positions and moves from what the reader found."""

import re
from functools import partial

from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.building import Building
from perfectplay.reading.choices import MAX_OFFERED, Option, choose, position_of
from perfectplay.reading.source import Source, Span, shortened
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.numerals import GROUPED, whole_number
from perfectplay.reading.tokens.token import Kind, Parts, Token, rewrite, shape, span_of
from perfectplay.stones.rules import MAX_PILES, End, Stones

_STONES = vocabulary.nouns("stone coin")
_VALUES = vocabulary.VALUE_NAMES | {"piles"}
_PILES = vocabulary.nouns("pile stack tower heap")
_LETTERS = (
    dict.fromkeys(_PILES, "s")
    | dict.fromkeys(vocabulary.JOINERS, ",")
    | dict.fromkeys(["height", "heights", "size"], "h")
    | {"a": "a", "an": "a", "of": "o", "with": "o", "on": "o", "each": "e"}
)
_LIKE_PILES = (
    "(?P<count>[na])s[o,]h?(?P<size>n)u?e",  # 3 piles, 5 stones each
    "(?P<count>[na])soh?(?P<size>n)u?+(?!,{0,2}[nr](?!s))",  # 3 piles of 5, but not of 5, 4, 2
)
_MOVE = re.compile(r" takes? (?:the last pile, (-?[\d,]+)|(-?[\d,]+) from the (left|right))\.")


def _rewrite(source: Source, tokens: list[Token]) -> list[Token]:
    if not any(token.word in _PILES for token in tokens):
        return tokens
    letters = _LETTERS | dict.fromkeys(source.units, "u")
    for match in re.finditer("soh?(n,n)(?!,?[nr])", shape(tokens, letters)):
        start, end = span_of(tokens[slice(*match.span(1))])
        if re.fullmatch(GROUPED, source.text[start:end]):
            message = "The comma in {} may mark thousands. Remove it, or put a space after it."
            raise source.refusal((start, end), message)
    for pattern in [] if Kind.PIECE in shape(tokens) else _LIKE_PILES:
        tokens = rewrite(tokens, shape(tokens, letters), pattern, partial(_like_piles, source))
    return tokens


def _like_piles(source: Source, parts: Parts, span: Span) -> list[Token]:
    if source.game not in (None, Stones.game):
        raise source.refusal(span, f"{{}} has no {source.pieces.noun}. {source.advice}")
    given = parts["count"][0]
    count = 1 if given.word else whole_number(given.text, given.span)
    if count < 1:
        raise InputError("A count of piles starts at 1. Correct it or remove it.", span)
    source.count_values(count, span)
    if source.count_line is None:
        source.count_line = False  # a pile that is called one is not a count
    return [Token(Kind.NUMBER, *span, parts["size"][0].text, size=count)]


def _from_table(source: Source, table: Table) -> AnyPosition | None:
    if not (columns := _pile_columns(table)):
        return None
    table.take(columns)
    unit, span = table.unit, table.sample[0].span

    def read_column(column: int) -> AnyPosition:
        return position_of(source, table.numbers(column), table.span)

    options, remedy = [], f"name that {unit} “stones”"
    for column in columns[:MAX_OFFERED]:
        label = f"{unit.capitalize()} {shortened(table.names[column], 20) or column + 1}"
        options.append(Option(label, remedy, partial(read_column, column)))
    message = f"More than one {unit} holds numbers. Choose one, or name it “stones”."
    position = choose(source, span, message, options)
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
        stems = ({re.sub(r"\d+|\b\w\b", "", cell) for cell in table.cells(at)} for at in labels)
        if table.is_loose and any(len(each) > 1 for each in stems):
            return []
        is_indexed = len(numeric) == 2 and numeric[0] not in free
        if is_indexed and (labels or len(table.sample) > 2):
            return numeric[1:]
        return numeric if len(numeric) == 1 and labels else []
    if len(free) == len(table.names) > 1 and (table.is_loose or len(table.sample) == 1):
        return []  # a title that happens to have as many words as the row has piles
    places = list(filter(table.counts_up, table.named(vocabulary.INDEX_NAMES | {"pile"})))
    stones = table.named(_STONES)
    values = [column for column in table.named(_VALUES) if column not in places]
    repeats = table.named(vocabulary.words("count copies times repeat quantity qty"))
    if set(stones) & set(numeric) and set(repeats) & set(numeric) - set(stones):
        message = "A count beside the stones may repeat each pile. Remove that column,"
        raise InputError(f"{message} or write the piles as in [5] * 3 + [4].", table.sample[0].span)
    # A column with the right name is taken even without numbers, so that its cells are refused.
    return (
        [column for column in stones if column in numeric]
        or stones
        or [column for column in values if column in numeric]
        or free
        or [column for column in numeric if column not in places][-1:]
        or values
        or numeric[-1:]
    )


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
    rewrite=_rewrite,
    from_numbers=Stones.of,
    from_table=_from_table,
    contents=lambda position: ", ".join(map(str, position.row[:32])),
    move_in=_move_in,
)
