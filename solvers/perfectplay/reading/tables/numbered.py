"""Reads a table whose headings number the items, so that each row lists them."""

from itertools import pairwise, takewhile

from perfectplay.game import AnyPosition
from perfectplay.reading.bulk.rows import Row
from perfectplay.reading.choices import position_of
from perfectplay.reading.tables.lines import places_in
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tables.tallies import Layout
from perfectplay.reading.tokens.numerals import counts_by_letter
from perfectplay.reading.vocabulary import RESULT_NAMES, ROW_NAMES


def numbered_layout(table: Table) -> Layout | None:
    """Under "Pile 1", "Pile 2" or "a", "b" or "Piles" and empty headings, each cell is a number."""
    source, names, answers = table.source, table.names, table.named(RESULT_NAMES)
    places = places_in(source, names)
    if source.plain_game.units.intersection(map(str.lower, names)):  # so P1 is a player
        places = {at: place for at, place in places.items() if names[at][1].isalpha()}
    if source.amounts.intersection(map(str.lower, names)):  # which outranks "Pile A"
        places = {at: place for at, place in places.items() if names[at][-1].isdigit()}
    columns = sorted(places, key=places.__getitem__)
    if answers and not columns and (merged := table.named(source.plain_game.names)[:1]):
        columns = [*merged, *takewhile(lambda at: not names[at], table.columns[merged[0] + 1 :])]
        columns = columns if set(columns[1:]) & set(table.numeric) else []  # or a spacer
    first, end = len(table.named(ROW_NAMES, [0])), min([*answers, len(names)])
    if not columns and (answers or not table.sample[1:]) and counts_by_letter(names[first:end]):
        columns = list(range(first, end))
    is_list = columns[1:] and table.unit != "row" and set(columns) & set(table.numeric)
    # A lone row may have more piles under other headings, such as "Last pile".
    others = {at for at in table.numeric if at or names[0]} - {*columns, *table.named(ROW_NAMES)}
    is_open = others and not (table.sample[1:] or answers)
    if not is_list or is_open:
        return None
    # Beside whole rows of numbered piles, colors name teams.
    are_rows = places and table.sample[1:] and {*columns} <= {*table.numeric}
    are_teams = are_rows and not table.named(source.named_game.headings)
    if not are_teams and source.pieces.column_in(table) is not None:
        return None
    for left, right in pairwise(columns if places else ()):
        if places[right] > places[left] + 1:  # as in "p1, p2, ..., p30"
            source.report(table.span_of_name(names[right]), "A column may be missing before {}.")

    def read(row: Row) -> AnyPosition:
        size = max((place for place, at in enumerate(columns, 1) if row.cell(at)), default=1)
        numbers = [table.number(row, at) for at in columns[:size]]
        return position_of(source, numbers, row.span)

    return columns, read
