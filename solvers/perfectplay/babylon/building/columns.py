"""Builds a position from columns: those of a table, or lists of colors and of numbers."""

from collections.abc import Iterator
from itertools import repeat

from perfectplay.babylon.building import names
from perfectplay.babylon.building.stacks import LikeStacks, babylon_of
from perfectplay.babylon.rules import COLORS
from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading.limits import past_limit
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.lists import numbers_of_list
from perfectplay.reading.prose.neighbors import stray
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.amounts import check_totals
from perfectplay.reading.tables.skipped import doubt_headings, take_columns
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.token import Token, letters_in, shape
from perfectplay.reading.vocabulary import INDEX_NAMES

_MAY_COUNT = regex(r"(?i)(?:n[or]\.?|#)?")
_SEVERAL_TILES = (
    "{} is several tiles, not one color. If each row is a position, name the columns "
    "“tiles” and “expected”."
)


def from_lists(source: Source, lists: list[list[int]], span: Span) -> AnyPosition:
    """[[3, 1], [2]] is yellow stacks of 3 and 1, and a white one of 2."""
    if len(lists) > len(COLORS):
        raise past_limit(f"{len(COLORS)} colors", span)
    pairs = zip(COLORS, lists, strict=False)
    groups = (LikeStacks(1, height, color, span) for color, each in pairs for height in each)
    return babylon_of(source, groups, span)


def from_fields(source: Source, fields: dict[str, Token]) -> AnyPosition | None:
    """The stacks of colors = ["Y", "B"] and heights = [2, 1]."""
    colors, heights, counts = (
        next((token for name, token in fields.items() if name in known and token.inner), None)
        for known in (names.COLOR_NAMES, names.HEIGHT_NAMES, names.COUNT_NAMES)
    )
    if not colors or not (numbers := heights or counts) or not (letters := letters_in([colors])):
        return None
    values, span = numbers_of_list(source, numbers), numbers.span
    if other := next((it for it in colors.inner or [] if it.word), None):
        raise stray(source, other, of_pieces=True)
    if len(letters) != len(values) or shape(colors.inner or []).strip("p,/"):
        raise InputError("The two lists differ in length. Give each color a number.", span)
    copies, tiles = (repeat(1), values) if heights else (values, repeat(1))
    return babylon_of(source, map(LikeStacks, copies, tiles, letters, repeat(span)), span)


def color_column(table: Table) -> int | None:
    headed, plain = table.named(names.COLOR_NAMES), table.source.plain_game
    # Under another name, such as "owner", a record's colors only describe its amount.
    is_described = table.unit == "field" and not table.named(table.source.named_game.names)
    amounts = plain.headings - names.COUNT_NAMES if is_described else frozenset()
    if not headed and table.named(plain.units | amounts):
        return None
    # A column that goes A, B holds labels, though B is also blue.
    labels = {at for at in table.columns if " ".join(table.cells(at)[:2]).upper() == "A B"}
    if is_described and not table.named(names.HEIGHT_NAMES):  # as does a record's lettered label
        labels.update(at for at in table.named({"label", "id"}) if not table.cells(at)[0][1:])
    if table.unit == "field" and table.named(plain.headings, table.numeric):
        ours = table.named(table.source.named_game.names | names.COLOR_NAMES)
        labels.update(at for at in table.columns if at not in ours and _holds_flags(table, at))
    others = (column for column in table.columns if column not in labels)
    colored = [column for column in others if table.share(column, names.colors_of) >= 0.5]
    return next(iter(table.named(names.COLOR_NAMES, colored) or colored or headed), None)


def _holds_flags(table: Table, column: int) -> bool:
    """True of left and right, or of yes and no, though R and Y are also colors."""
    letters = set(map(str.upper, table.cells(column)))
    is_tally = len(letters) == 1 and table.named({"count", "height"})
    return not is_tally and any(letters <= set(pair) for pair in ("LR", "YN"))


def from_table(source: Source, table: Table) -> AnyPosition | None:
    """None if there are no colors, or they are better read as running text."""
    color, numeric, has_names = color_column(table), table.numeric, any(table.names)
    if color is None or not (has_names or (len(numeric) == 1 and not table.is_loose)):
        return None
    places = table.named(INDEX_NAMES | {"pile", "stack"})
    indices = [at for at in table.columns if at in places or (has_names and not table.names[at])]
    others = set(table.columns) - {color, *filter(table.counts_up, indices)}
    heights = table.named(names.HEIGHT_NAMES, others)[:1]
    counts, unsure = table.named(names.COUNT_NAMES, others - set(heights))[:1], False
    if not (heights or counts):
        counts = [column for column in numeric if column in others]
        if counts[1:]:
            message = "More than one column holds numbers. Name one of them “count” or “height”."
            raise InputError(message, table.sample[0].span)
        # Colors that head the columns, or are listed once each with their "tiles", are a tally.
        heads_columns = table.unit == "row" and not has_names
        is_tally = heads_columns or (table.named(source.units, counts) and not places)
        unsure = not is_tally or len(set(table.cells(color))) < len(table.sample)
    if not (counts or heights):
        # An index comes first, or has a name that no count has.
        may_count = [at for at in numeric if at > color and _MAY_COUNT.fullmatch(table.names[at])]
        if table.is_loose and color - 1 in numeric:
            if table.share(color + 1, names.UNIT.match) == 1:  # "2 red tiles" below a title
                return None
            may_count += [] if table.named(source.headings, [color]) else [color - 1]
        if may_count:
            span = table.span_of_cell(table.sample[-1], may_count[0])
            source.report(span, "Took {} as an index, but it may be a count.")
    name = source.text[max(0, table.span[0] - 12) : table.span[0] + 9].lower()  # of its records
    if counts and not (heights or unsure) and (table.named({"stack"}) or "stack" in name):
        message = "Took {} as a count of single tiles. If it is one stack, call it “height”."
        source.report(table.span_of_cell(table.sample[0], counts[0]), message)
    take_columns(table, columns := [color, *counts, *heights])
    if table.unit == "column" and names.colors_of(table.names[color]):
        doubt_headings(table)

    def groups() -> Iterator[LikeStacks]:
        for row in table.data(max(columns)):
            picture, _, name = (cell := row.cell(color)).partition(" ")
            is_pictured = name[1:] and names.colors_of(name) == picture  # by now, its letter
            if len(letter := picture if is_pictured else names.colors_of(cell)) != 1:
                raise table.refusal(row, color, _SEVERAL_TILES if letter else names.NOT_A_COLOR)
            copies, tiles = (table.number(row, at[0]) if at else 1 for at in (counts, heights))
            yield LikeStacks(copies, tiles, letter, row.span, unsure)

    position = babylon_of(source, groups(), table.span)
    if len(columns) == 2:  # so its one column of numbers adds up to the tiles
        check_totals(table, columns[1], source.named_game.total_of(position))
    return position
