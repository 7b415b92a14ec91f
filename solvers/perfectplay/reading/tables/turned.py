"""Recognizes a table that runs by rows: a few long lines, each with its name in front."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.bulk.rows import SAMPLE_ROWS, WIDE_GAP, Row
from perfectplay.reading.limits import MAX_COLUMNS
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source
from perfectplay.reading.tables.lines import (
    is_header,
    is_name,
    is_remark,
    names_answers,
    values_in,
    with_corner,
)
from perfectplay.reading.tables.table import (
    LOOSE_DELIMITERS,
    SPACES,
    SUMMARY,
    Table,
    is_total,
    stem_of,
)
from perfectplay.reading.tokens.numerals import counts_up, is_number
from perfectplay.reading.vocabulary import RESULT_NAMES

_MAX_TURNED_ROWS = 4
_RUNS_ON = regex(r"( *+-?\d++)(\.? (?:\(|[A-Z][a-z]).* .*\S) *")


def turned_table(source: Source, rows: list[Row], delimiter: str) -> Table | None:
    """A few rows of one length: each with a name in front, or numbers under their labels."""
    is_miscut = any("|" in row.cells for row in rows)  # by spaces, though bars part its cells
    if delimiter == " " and rows[-2].line.endswith(":") and not source.is_basic:
        return None  # a sentence that leads to the last line
    if not (source.is_basic or is_miscut):
        rows = _turned_rows(source, rows, delimiter)
    block = [row for row in rows if len(row.cells) == len(rows[-1].cells) and row.filled[1:]]
    title = rows[: -len(block)]
    if not 2 <= len(block) <= _MAX_TURNED_ROWS or block != rows[-len(block) :]:
        return None
    if len({row.cell(1) == "=" for row in block}) > 1 and not source.is_basic:
        return None  # n = 2 above Tiles: Y W
    span, top, bottom = (block[0].span[0], block[-1].span[1]), block[0].filled, block[-1].filled
    columns = ([row.cell(at) for row in block] for at in range(len(block[0].cells)))
    turned = [Row(cells, " ".join(cells), span) for cells in columns if any(cells)]
    names, counts = turned[0].cells, [values_in(source, row.filled) for row in block]
    known = [count for name, count in zip(names, counts, strict=True) if is_name(source, name)]
    is_labelled = len(block) == 2 and is_header(block[0]) and all(map(is_number, bottom[1:]))
    # Only a long row of values can make up for names that we do not know.
    is_indexed = len(block) == 2 < len(top) and counts_up(top[1:])
    enough = 1 if is_indexed or len(known) == len(turned[0].filled) else 3
    if _has_one_row_of_values(source, block):
        enough = min(enough, 2)
    are_names = len(set(names)) == len(names) and max(known, default=0) >= enough
    # "Pile A,5" above "Pile B,3" labels each value.
    is_long = bool(top[2:]) or source.is_basic
    are_names &= is_long or not frozenset.intersection(*map(vocabulary.words_of, names))
    if is_labelled and is_number(bottom[0]) and len(top) == len(bottom) and not known:
        if delimiter == " " and _is_about_pieces(source, block[0]):
            return None
        names = ["", ""]
    elif are_names or (is_labelled and bottom[3:] and not values_in(source, bottom[:1])):
        del turned[0]
    else:
        return None
    if delimiter == WIDE_GAP and not top[0][-1].isdigit() and names[-1][-1:].isdigit():
        return None  # "Coins 15" is a name and the first value
    sample = [row for row in turned[:SAMPLE_ROWS] if not is_total(row)]
    has_header = any(cell[1:] and is_name(source, cell) for cell in top[any(names) : MAX_COLUMNS])
    has_header |= is_labelled and _begins_with_its_number(top, bottom)
    has_header |= not source.is_basic and _heads_tallies(source, block)
    are_results = top[0].lower() in RESULT_NAMES  # so that a "win" among them is no heading
    has_header |= delimiter not in LOOSE_DELIMITERS and names_answers(top) and not are_results
    above = (row.line.split() if delimiter == WIDE_GAP else row.filled for row in title)
    if has_header or not sample or any(values_in(source, cells) > 1 for cells in above):
        return None
    return Table(source, span, names, sample, turned.copy, delimiter, "row", title=title)


def _turned_rows(source: Source, rows: list[Row], delimiter: str) -> list[Row]:
    """Without what closes the table, and with the empty corner that spaces do not show."""
    # Unless rows are named as columns are, a line without the delimiter may be a damaged one.
    has_names = any(row.cells[1:] and is_name(source, row.cell(0)) for row in rows[1:])

    def closes(row: Row) -> bool:
        is_uncut = has_names and delimiter not in SPACES and not row.cells[1:]
        words = re.findall(r"[^\W\d]{3,}", row.line) if is_uncut else []
        return is_remark(source, row) or not all(map(source.pieces.letters_of, words))

    width = next((len(row.cells) for row in reversed(rows) if not closes(row)), 0)
    while rows[2:] and len(rows[-1].cells) != width and closes(rows[-1]):
        rows = rows[:-1]
    last = _without_remark(source, rows[-1])
    rows = [*rows[:-1], last]
    is_blank = last.cells[1:] and not last.filled[1:] and is_remark(source, last)
    rows = rows[:-1] if is_blank or SUMMARY.search(last.line) else rows
    if delimiter not in SPACES or rows[-1].cell(1).lower() in source.headings:  # "Stone count"
        return rows
    return [with_corner(row, rows[-1]) for row in rows]


def _without_remark(source: Source, row: Row) -> Row:
    """A sentence may run on from the last value of all. It is then left to be reported."""
    if not (row.cells[2:] and (remark := _RUNS_ON.fullmatch(row.cells[-1]))):
        return row
    sentence = row._replace(cells=[], line=remark[2])
    if not (is_name(source, row.cell(0)) and is_remark(source, sentence)):
        return row
    end = len(row.line.rstrip()) - len(remark[2])
    return Row([*row.cells[:-1], remark[1]], row.line[:end], (row.span[0], row.span[0] + end))


def _has_one_row_of_values(source: Source, block: list[Row]) -> bool:
    """Whether only labels and an index stand beside a full row that is called an amount."""
    filled = (row.filled for row in block)
    rows = [cells for cells in filled if values_in(source, cells) and not counts_up(cells[1:])]
    if source.is_basic or len(rows) != 1 or rows[0][0].lower() not in source.amounts:
        return False
    return all(map(is_number, rows[0][1:])) and all(len(it.filled) <= len(rows[0]) for it in block)


def _is_about_pieces(source: Source, row: Row) -> bool:
    """True of "Red vs Blue", which has as many words as the row below it only by chance."""
    words = row.cells[:MAX_COLUMNS]
    has_pieces = 2 * sum(bool(source.pieces.letters_of(word)) for word in words) >= len(words)
    return has_pieces and any(map(source.is_plain_word, words[1:-1])) and not row.has_wide_gap


def _begins_with_its_number(labels: list[str], row: list[str]) -> bool:
    """True of 7,5,3 below Game,A,B."""
    is_titled = len(labels) > 2 and labels[0].lower() in vocabulary.NUMBERED and is_number(row[0])
    return is_titled and stem_of(labels[1]) == stem_of(labels[2])


def _heads_tallies(source: Source, block: list[Row]) -> bool:
    """True of Name,Y,W above Ann,3,2, but not above Height,3,2."""
    corner, *headings = block[0].filled[:MAX_COLUMNS]
    pieces = list(filter(None, map(source.pieces.letters_of, headings)))
    if corner.lower() not in vocabulary.ROW_NAMES or not 1 < len(set(pieces)) == len(pieces):
        return False
    is_named = any(is_name(source, row.filled[0]) or is_total(row) for row in block[1:])
    return not is_named and all(is_number(row.filled[1]) for row in block[1:])
