"""Reads a table in which each row is a position of its own, perhaps beside its answer."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, islice, takewhile

from perfectplay.errors import InputError
from perfectplay.expectation import Expected
from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.bulk import SAMPLE_ROWS, Row
from perfectplay.reading.choices import Found, NothingFoundError, check_count, position_of
from perfectplay.reading.pages.answers import answer_in, is_verdict
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.reader import MAX_POSITIONS
from perfectplay.reading.source import LONGEST_TITLE, missing_value, shortened
from perfectplay.reading.tables.layout import PAIR
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.numerals import counts_by_letter
from perfectplay.reading.vocabulary import RESULT_NAMES, VERDICT_NAMES, words_of

# The columns that hold each position, and how to read a row.
Layout = tuple[list[int], Callable[[Row], AnyPosition]]

_LIST = r"[\[{](?=.*(?:[\d,]|\b[A-Z]+\b)).*[\]}]|-?\d+(?:[ ,]+-?\d+){2,}+(?<![ ,]\d{3})"
_SHORT_LIST = r"-?\d+[ ,]+-?(?!\d{3}$)\d[-\d ,]*"
_PAIRS = rf"(?:{PAIR} ?){{2,}}"
_PIECES = r"(?=..)[\W\d]*[A-Z][\W\dA-Z]*"
_ROW_NAMES = vocabulary.INDEX_NAMES | vocabulary.NUMBERED | vocabulary.words("name title label")
_TITLE_NAMES = vocabulary.words("name title label id example test case problem exercise question")
# Any other word in a heading may ask another question: "Bob wins", "Student answer".
_OF_OUR_ANSWER = RESULT_NAMES | vocabulary.words(
    "correct right final total maximum possible difference sample key bool out return who does is "
    "s p st want"
)
_OF_OUR_ANSWER |= vocabulary.SOLVING | vocabulary.BESIDE_SOLVING | vocabulary.VALUE_NAMES
_SHORT_VERDICTS = dict.fromkeys("ytw", True) | dict.fromkeys("nfl", False)


def read_rows(table: Table) -> list[Found]:
    if layout := _tallies(headed := _with_header(table)):
        table = headed
    elif not (layout := _numbered(table) or _lists(table)):
        return []
    columns, read = layout
    rows = list(islice(table.data(columns[0]), MAX_POSITIONS + 1))
    check_count(table.source, len(rows), table.span)
    found = [Found(row.span, read(row)) for row in rows]
    take_other_columns(table, columns, rows, found)
    table.source.taken.append(table.span)
    return found


def take_other_columns(
    table: Table, columns: list[int], rows: list[Row], found: list[Found]
) -> None:
    """Give each position its answer and its title, and report the values that remain."""
    table.source.has_fields, answers = True, _answer_column(table, columns)
    titles = sorted(set(table.named(_TITLE_NAMES)) - {*columns, answers, *table.numeric})
    titles = [at for at in titles if not table.share(at, lambda cell: cell[:1] in ("[", "{"))]
    for each, row in zip(found, rows, strict=True):
        if answers is not None and row.cell(answers):
            each.expected = _answer(table, row, answers)
        each.title = shortened(row.cell(titles[0]), LONGEST_TITLE) if titles else ""
    sizes = [str(each.position.size) for each in found[:SAMPLE_ROWS]]
    others = (at for at in table.columns if at not in (*columns, answers, *titles[:1]))
    skipped = [at for at in others if table.cells(at) != sizes]
    for column in skipped:
        named = list(filter(table.names_pieces, cells := table.cells(column)))
        if named == cells or any(cell[1:] for cell in named):  # unlike the labels A, B
            table.report_pieces(column)
    table.report_skipped(skipped, lambda cell: answer_in(cell) is not None)


def read_as_one(table: Table) -> list[Found]:
    """A table of one position may have its answer beside the first item, and nothing below."""
    column, (first, *rest) = _answer_column(table, list(table.columns)), table.sample
    if column is not None and rest and not any(row.cell(column) for row in rest):
        table.answer_column = column
    if found := table.read():
        found[0].expected = _answer(table, first, table.answer_column)
    return found


def _with_header(table: Table) -> Table:
    """A header of pieces looks like a row of data."""
    if any(table.names) or not table.sample[1:]:
        return table
    names = [table.sample[0].cell(at) for at in table.columns]

    def data() -> Iterable[Row]:
        return islice(table.rows(), 1, None)

    return replace(table, names=names, sample=table.sample[1:], rows=data)


def _answer_column(table: Table, columns: list[int]) -> int | None:
    """The one that is named so, or else a nameless one that follows the positions."""
    named = map(
        table.named, ({"expected", "correct", "want"}, vocabulary.EXPECTED_NAMES, RESULT_NAMES)
    )
    following = (at for at in table.columns[columns[-1] + 1 :] if not table.names[at])
    kinds = bool if columns[1:] else (int, tuple)  # a number may be one more of them
    nameless = (at for at in following if isinstance(answer_in(table.sample[-1].cell(at)), kinds))
    headings = ((at, re.sub(r"\b\w/\w\b", "", table.names[at])) for at in chain(*named, nameless))
    ours = ((at, name) for at, name in headings if words_of(name) <= _OF_OUR_ANSWER)
    return next((at for at, name in ours if not re.search(r"(?i)2|correct\?", name)), None)


def _answer(table: Table, row: Row, column: int | None) -> Expected | None:
    if column is None or not (cell := row.cell(column).lower().removesuffix(".0")):
        return None
    heading = words_of(table.names[column])
    answer = _SHORT_VERDICTS.get(cell, answer_in(cell))
    if heading & VERDICT_NAMES and not is_verdict(cell) and cell not in _SHORT_VERDICTS:
        # A winner's number may count from 0 or from 1.
        answer = {"1": True, "0": False}.get(cell) if heading & {"win", "wins"} else None
    if answer is None:
        table.source.report(table.span_of_cell(row, column), "Skipped the answer {}.")
    return answer


def _tallies(table: Table) -> Layout | None:
    """Under a header of pieces, each row counts them."""
    source, names = table.source, table.names
    pieces = [at for at in table.columns if source.pieces.letters_of(names[at])]
    counted = set(pieces) & set(table.numeric)
    if not pieces[1:] or len(counted) < (len(pieces) if table.is_loose else 1):
        return None
    # Words before the counts may say that they are none: "height", or "yellow and".
    known = table.named(_ROW_NAMES - {"#"} | vocabulary.TOTAL_NAMES | RESULT_NAMES)
    nameless = (at for at in table.columns[pieces[-1] :] if not names[at])
    indices = (
        at for at in table.columns if not pieces[0] < at < pieces[-1] and table.counts_up(at)
    )
    others = {*table.numeric, *range(pieces[-1])} - {*known, *nameless, *indices}
    if any(any(table.cells(at)) for at in others.difference(pieces)):
        return None

    def read(row: Row) -> AnyPosition:
        if empty := [at for at in pieces if not row.cell(at)]:
            raise InputError(
                f"A value is missing in {table.title_of(empty[0])}. Write 0 for none.", row.span
            )
        pairs = [Row([names[at], row.cell(at)], "", row.span) for at in pieces]
        tally = Table(source, row.span, ["", ""], pairs, pairs.copy, unit="row")
        if (position := source.named_game.from_table(source, tally)) is None:
            raise source.not_understood(row.span)
        return position

    return pieces, read


def _numbered(table: Table) -> Layout | None:
    """Under "Pile 1", "Pile 2" or "a", "b" or "Piles" and empty headings, each cell is a number."""
    source, names, answers = table.source, table.names, table.named(RESULT_NAMES)
    heading = rf"(?i)(?:{'|'.join(source.plain_game.names)}|{source.noun[0]})[ _]?(\d{{1,9}})"
    places = {at: int(m[1]) for at in table.columns if (m := re.fullmatch(heading, names[at]))}
    columns = sorted(places, key=places.__getitem__)
    if answers and not columns and (merged := table.named(source.plain_game.names)[:1]):
        columns = [*merged, *takewhile(lambda at: not names[at], table.columns[merged[0] + 1 :])]
        columns = columns if any(any(table.cells(at)) for at in columns[1:]) else []  # or a spacer
    if answers and not columns and counts_by_letter(names[: answers[0]]):
        columns = list(range(answers[0]))
    is_list = columns[1:] and table.unit != "row" and set(columns) & set(table.numeric)
    is_one_row = not table.sample[1:] and not answers  # under its labels
    if not is_list or is_one_row or source.pieces.column_in(table) is not None:
        return None

    def read(row: Row) -> AnyPosition:
        size = max((place for place, at in enumerate(columns, 1) if row.cell(at)), default=1)
        numbers = [table.number(row, at) for at in columns[:size]]
        return position_of(source, numbers, row.span)

    return columns, read


def _lists(table: Table) -> Layout | None:
    """One cell of each row holds a whole position."""
    source, has_header, answers = table.source, any(table.names), table.named(RESULT_NAMES)
    named = table.named(source.list_names | {"input", "row"})
    # Beside its answer a list may be short, and in a table of words it may be of pieces.
    forms = [_LIST, _PAIRS, *([_SHORT_LIST] if answers else [])]
    is_in_words = all(map(table.counts_up, table.numeric))
    forms += [_PIECES] if is_in_words and table.named({"position", "input"}) + answers else []
    is_position = re.compile("|".join(forms)).fullmatch
    lists = (at for at in table.columns if table.share(at, is_position) >= 0.5)
    columns = [at for at in lists if at not in answers]
    # YYW under "tiles", unless each row is called a stack.
    if is_in_words and not columns and not table.named({source.noun, source.named_game.noun}):
        tiles, letters_of = table.named(source.named_game.units), source.pieces.letters_of
        columns = [at for at in tiles if all(letters_of(cell)[1:] for cell in table.cells(at))]
    columns = [at for at in columns if at in named] or columns
    if len(columns) != 1 or table.unit != "column" or table.named(source.units, table.numeric):
        return None
    (column,) = columns
    are_labels = all(table.counts_up(at) or at not in table.numeric for at in range(column))
    is_labelled = column and are_labels and not table.is_loose
    has_piece_column = source.pieces.column_in(table) not in (None, column, *answers)
    if has_piece_column or not (has_header or is_labelled):
        return None
    span, rows = table.span_of_cell(table.sample[0], column), map(str.split, table.cells(column))
    are_piles = source.numbers_game is source.plain_game and not table.share(column, str.isupper)
    if has_header and column not in named and are_piles:
        source.report(span, f"Took the {table.title_of(column)} as {source.noun}s.")
    if source.count_line is None and all(row[:1] == [str(len(row) - 1)] for row in rows):
        source.report(span, f"Took all of {{}} as {source.noun}s, but a count may begin it.")
    source.count_line = source.count_line or False  # a cell has no room for a count
    return [column], partial(_read_cell, table, column)


def _read_cell(table: Table, column: int, row: Row) -> AnyPosition:
    source, span = table.source, table.span_of_cell(row, column)
    if not row.cell(column):
        raise missing_value(span)
    try:
        found, *more = read_prose(source, span)
    except NothingFoundError:
        raise source.not_understood(span) from None
    if more or found.span != span:
        raise source.not_understood(span)
    if found.expected is not None:
        source.report((span[1], row.span[1]), "Skipped the answer {}.")
    return found.position
