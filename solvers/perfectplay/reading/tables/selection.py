"""Decides what a table holds: one position, or one in each of its rows."""

import re
from itertools import islice

from perfectplay.reading import vocabulary
from perfectplay.reading.bulk import Row
from perfectplay.reading.choices import Found
from perfectplay.reading.pages.answers import answer_in
from perfectplay.reading.reader import MAX_POSITIONS
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.layout import THREE_NUMBERS, possible_tables
from perfectplay.reading.tables.table import Table
from perfectplay.reading.text.cleaning import blanked
from perfectplay.reading.tokens.numerals import GROUPED

_NUMBERS_IN_A_CELL = re.compile(r"-?\d+[ ,][-\d ,]*")
_ROW = re.compile(r"\[-?\d[-\d ,]*\]|-?\d+(?:[ ,]+-?\d+){2,}+(?<![ ,]\d{3})")


def read_table(source: Source, span: Span) -> list[Found]:
    """The position in a table or in records, or none if the text is neither."""
    for table in filter(None, possible_tables(source, span)):
        if _lists_positions(table):
            break
        if found := _read_tallies(table) or table.read():
            if table.is_loose and all(re.fullmatch(GROUPED, r.line.strip()) for r in table.sample):
                message = "Took {} as an index and a value, but it may be one number."
                source.report(table.sample[0].span, message)
            return found
        if source.pieces.column_in(table) is not None:
            break
    return []


def _lists_positions(table: Table) -> bool:
    """Whether each row is a position of its own, beside its answer."""
    if table.named(table.source.units, table.numeric):
        return False
    if table.unit == "column" and not table.is_loose and _set_labels_aside(table):
        return True
    enough = 1 if table.unit == "field" else 0.5  # running text would skip a damaged record
    for column, name in enumerate(table.names):
        verdicts = table.share(column, lambda cell: isinstance(answer_in(cell), bool)) == 1
        is_last = column > max(table.numeric, default=0)  # else "first" is a label
        if name.lower() in vocabulary.EXPECTED_NAMES or (verdicts and is_last and not name):
            return True
        test = THREE_NUMBERS.search if name else _NUMBERS_IN_A_CELL.fullmatch
        if table.share(column, test) >= enough and column not in table.numeric:
            return not name or name.lower() in table.source.list_names
    return False


def _set_labels_aside(table: Table) -> bool:
    """Where a cell of each row holds a list, blank the index or the labels that precede it."""
    column = next((at for at in table.columns if table.share(at, _ROW.fullmatch) >= 0.5), 0)
    if not column or not (any(table.names) or all(map(table.counts_up, range(column)))):
        return False
    leads = []
    for row in islice(table.rows(), MAX_POSITIONS + 1):
        start = 0
        for cell in row.cells[:column]:
            start = row.line.find(table.delimiter, row.line.find(cell, start) + len(cell)) + 1
        leads.append((row.span[0], row.span[0] + start))
    table.report_skipped(at for at in range(column) if table.names[at].lower() != "n")
    table.source.text = blanked(table.source.text, leads)
    return True


def _read_tallies(table: Table) -> list[Found]:
    """Under a header of pieces, each row counts those of one position, perhaps before a verdict."""
    source, found, has_header = table.source, list[Found](), any(table.names)
    names = table.names if has_header else [table.sample[0].cell(at) for at in table.columns]
    pieces = [at for at in table.columns if source.pieces.letters_of(names[at])]
    if not pieces[1:] or set(pieces).isdisjoint(table.numeric):
        return []
    # Words before the counts may say that they are none: "height", or "yellow and".
    indices = table.named(vocabulary.INDEX_NAMES | vocabulary.NUMBERED, table.numeric)
    others = {*table.numeric, *range(pieces[-1])} - {*pieces, *indices}
    if not all(table.counts_up(at) or not any(table.cells(at)) for at in others):
        return []
    for row in islice(table.data(pieces[-1]), not has_header, MAX_POSITIONS + 2):
        pairs = [Row([names[at], row.cell(at)], "", row.span) for at in pieces]
        tally = Table(source, row.span, ["", ""], pairs, pairs.copy, unit="row")
        if (position := source.named_game.from_table(source, tally)) is None:
            raise source.not_understood(row.span)
        verdict = answer_in(row.cell(pieces[-1] + 1))
        found.append(Found(row.span, position, verdict if isinstance(verdict, bool) else None))
    table.report_skipped(at for at in table.columns if at not in pieces)
    source.taken.append(table.span)
    return found
