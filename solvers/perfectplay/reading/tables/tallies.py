"""Reads a table whose headings are pieces, so that each row counts them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.bulk.rows import WIDE_GAP, Row
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.numerals import is_number
from perfectplay.reading.vocabulary import RESULT_NAMES, ROW_NAMES

# The columns that hold each position, and how to read a row.
Layout = tuple[list[int], Callable[[Row], AnyPosition]]

_NO_PIECES = vocabulary.TOTAL_NAMES | RESULT_NAMES | {"n", "count"}


def with_header(table: Table) -> Table:
    """A header of pieces looks like a row of data."""
    if any(table.names) or not table.sample[1:]:
        return table
    names = [table.sample[0].cell(at) for at in table.columns]

    def data() -> Iterable[Row]:
        return islice(table.rows(), 1, None)

    return replace(table, names=names, sample=table.sample[1:], rows=data)


def tally_layout(table: Table) -> Layout | None:
    """Under a header of pieces, each row counts them."""
    source, names, pieces = table.source, table.names, table.headed_by_pieces
    counted = set(pieces) & set(table.numeric)
    is_lined_up = WIDE_GAP in table.top and all(row.has_wide_gap for row in table.sample)
    may_be_words = table.is_loose and not is_lined_up  # as in "Red vs Blue"
    are_unlike = len({names[at] for at in pieces}) == len(pieces)  # unlike the turns A B A B
    if counted and are_unlike and table.unit != "row" and not table.named(source.headings):
        _check_headings(table, pieces, range(0) if may_be_words else range(pieces[0], pieces[-1]))
    if not pieces[1:] or len(counted) < (len(pieces) if may_be_words else 1):
        return None
    # Words before the counts may say that they are none: "height", or "yellow and".
    known = table.named(ROW_NAMES - {"#"} | _NO_PIECES)
    nameless = (at for at in table.columns[pieces[-1] :] if not names[at])
    amounts = table.named(source.plain_game.units | {"value"})
    outside = (at for at in table.columns if not pieces[0] < at < pieces[-1])
    indices = (at for at in outside if at not in amounts and table.counts_up(at))
    others = {*table.numeric, *range(pieces[-1])} - {*known, *nameless, *indices}
    others = {at for at in others.difference(pieces) if any(table.cells(at))}
    others -= {at for at in others if at < pieces[0] and _holds_names(table, at)}
    if table.unit == "field":  # a field that has none of our names is only reported
        others = set(table.named(source.headings, others))
    if others:
        return None
    for at in set(table.numeric) - set(pieces):  # a title may have run into it: "Stone game Y"
        if table.is_one_piece(names[at].rpartition(" ")[2]):
            message = f"Skipped the {table.title_of(at)}, which may count a color."
            source.report(table.span_of_cell(table.sample[0], at), message)

    def read(row: Row) -> AnyPosition:
        # A record has its own order, and may leave a piece out.
        own = [at for at in pieces if not row.lacks(at)] or pieces
        if row.places:
            own = sorted(own, key=row.places.__getitem__)
        if empty := [at for at in own if not row.cell(at)]:
            raise InputError(
                f"A value is missing in {table.title_of(empty[0])}. Write 0 for none.", row.span
            )
        pairs = [Row([names[at], row.cell(at)], "", row.span) for at in own]
        tally = Table(source, row.span, ["", ""], pairs, pairs.copy, unit="row")
        if (position := source.named_game.from_table(source, tally)) is None:
            raise source.not_understood(row.span)
        return position

    return pieces, read


def _check_headings(table: Table, pieces: list[int], among: range) -> None:
    """A column of numbers among those of pieces, or named like one, is meant as a piece's."""
    source, known = table.source, table.named(ROW_NAMES | _NO_PIECES)
    # A key may be misspelled in one record only.
    own = (at for at in table.columns if table.unit == "field" and table.share(at, is_number))
    for at in sorted({*table.numeric, *own} - {*pieces, *known}):
        name = table.names[at]
        is_letter = pieces[1:] and name.isupper() and not name[1:] and not table.counts_up(at)
        is_placed = at in table.numeric and (is_letter or at in among)
        if name and (is_placed or source.pieces.is_like_one(name)):
            raise source.refusal(table.span_of_name(name), source.pieces.unknown)


def _holds_names(table: Table, column: int) -> bool:
    """True of Ann and Ben under "Student"."""
    words = {word for cell in table.cells(column) for word in vocabulary.words_of(cell)}
    is_plain = table.names[column] and not table.is_loose and column not in table.numeric
    return bool(is_plain) and words.isdisjoint(table.source.headings)
