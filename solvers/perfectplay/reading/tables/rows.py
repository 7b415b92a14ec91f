"""Reads a table in which each row is a position of its own, perhaps beside its answer."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain, islice

from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.bulk import SAMPLE_ROWS, Row
from perfectplay.reading.choices import Found, NothingFoundError, check_count, position_of
from perfectplay.reading.pages.answers import answer_in
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.reader import MAX_POSITIONS
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.numerals import is_number

# The columns that hold each position, and how to read a row.
Layout = tuple[list[int], Callable[[Row], AnyPosition]]

_LIST = r"\[.*\]|-?\d+(?:[ ,]+-?\d+){2,}+(?<![ ,]\d{3})"
_SHORT_LIST = r"-?\d+[ ,]+-?(?!\d{3}$)\d[-\d ,]*"
_PIECES = r"(?=..)[\W\d]*[A-Z][\W\dA-Z]*"
_ANSWER_NAMES = vocabulary.EXPECTED_NAMES | vocabulary.words("result score verdict winner wins")


def read_rows(table: Table) -> list[Found]:
    if not (layout := _tallies(table) or _numbered(table) or _lists(table)):
        return []
    columns, read = layout
    is_headed_by_data = not any(table.names) and len(columns) > 1
    rows = list(islice(table.data(columns[0]), is_headed_by_data, MAX_POSITIONS + 2))
    check_count(len(rows), table.span)
    found = [Found(row.span, read(row)) for row in rows]
    if (answers := _answer_column(table, columns)) is not None:
        for each, row in zip(found, rows, strict=True):
            each.expected = answer_in(row.cell(answers))
            if each.expected is None and row.cell(answers):
                table.source.report(table.span_of_cell(row, answers), "Skipped the answer {}.")
    sizes = [str(each.position.size) for each in found[:SAMPLE_ROWS]]
    others = (at for at in table.columns if at not in (*columns, answers))
    table.report_skipped(at for at in others if table.cells(at) != sizes)
    table.source.taken.append(table.span)
    return found


def _answer_column(table: Table, columns: list[int]) -> int | None:
    """The one that is named so, or else a nameless one that follows the positions."""
    named = table.named(vocabulary.EXPECTED_NAMES) + table.named(_ANSWER_NAMES)
    following = (at for at in table.columns[columns[-1] + 1 :] if not table.names[at])
    nameless = (at for at in following if answer_in(table.sample[-1].cell(at)) is not None)
    inverted = table.named({"second", "bob", "wrong"})
    return next((at for at in chain(named, nameless) if at not in inverted), None)


def _tallies(table: Table) -> Layout | None:
    """Under a header of pieces, each row counts them."""
    source = table.source
    names = table.names if any(table.names) else [table.sample[0].cell(c) for c in table.columns]
    pieces = [at for at in table.columns if source.pieces.letters_of(names[at])]
    if not pieces[1:] or set(pieces).isdisjoint(table.numeric):
        return None
    # Words before the counts may say that they are none: "height", or "yellow and".
    indices = table.named(vocabulary.INDEX_NAMES | vocabulary.NUMBERED, table.numeric)
    others = {*table.numeric, *range(pieces[-1])} - {*pieces, *indices, *table.named(_ANSWER_NAMES)}
    if not all(table.counts_up(at) or not any(table.cells(at)) for at in others):
        return None

    def read(row: Row) -> AnyPosition:
        pairs = [Row([names[at], row.cell(at)], "", row.span) for at in pieces]
        tally = Table(source, row.span, ["", ""], pairs, pairs.copy, unit="row")
        if (position := source.named_game.from_table(source, tally)) is None:
            raise source.not_understood(row.span)
        return position

    return pieces, read


def _numbered(table: Table) -> Layout | None:
    """Under "Pile 1", "Pile 2" or "p1", "p2", each row has a number a cell, and may end early."""
    noun = table.source.noun
    heading = re.compile(rf"(?i)(?:{noun}|{noun[0]})[ _]?\d+")
    columns = [at for at in table.columns if heading.fullmatch(table.names[at])]
    is_list = columns[1:] and table.unit != "row" and table.share(columns[0], is_number) == 1
    is_one_row = not table.sample[1:] and not table.named(_ANSWER_NAMES)  # under its labels
    if not is_list or is_one_row or table.source.pieces.column_in(table) is not None:
        return None

    def read(row: Row) -> AnyPosition:
        last = max((at for at in columns if row.cell(at)), default=columns[0])
        numbers = [table.number(row, at) for at in columns if at <= last]
        return position_of(table.source, numbers, row.span)

    return columns, read


def _lists(table: Table) -> Layout | None:
    """One cell of each row holds a whole position."""
    source, has_header, answers = table.source, any(table.names), table.named(_ANSWER_NAMES)
    named = table.named(source.list_names | {"input", "row"})
    # Beside its answer a list may be short, and beside a verdict it may be of pieces.
    forms = [_LIST, *([_SHORT_LIST] if answers else [])]
    forms += [_PIECES] if named and set(answers) - set(table.numeric) else []
    is_position = re.compile("|".join(forms)).fullmatch
    lists = (at for at in table.columns if table.share(at, is_position) >= 0.5)
    columns = [at for at in lists if at not in answers]
    if len(columns) != 1 or table.unit != "column" or table.named(source.units, table.numeric):
        return None
    (column,) = columns
    are_labels = all(table.counts_up(at) or at not in table.numeric for at in range(column))
    is_labelled = column and are_labels and not table.is_loose
    if not (has_header or is_labelled) or source.pieces.column_in(table) not in (None, column):
        return None
    if has_header and column not in named and source.numbers_game is source.plain_game:
        span = table.span_of_cell(table.sample[0], column)
        source.report(span, f"Took the {table.title_of(column)} as {source.noun}s.")
    source.count_line = source.count_line or False  # a cell has no room for a count
    return [column], partial(_read_cell, table, column)


def _read_cell(table: Table, column: int, row: Row) -> AnyPosition:
    source, end = table.source, row.span[0]
    if not row.cell(column):
        raise table.refusal(row, column, "")
    for cell in map(row.cell, range(column + 1)):
        end = max(source.text.find(cell, end, row.span[1]), end) + len(cell)
    try:
        found, *more = read_prose(source, span := (end - len(cell), end))
    except NothingFoundError:
        raise source.not_understood(span) from None
    if more or found.span != span:
        raise source.not_understood(span)
    return found.position
