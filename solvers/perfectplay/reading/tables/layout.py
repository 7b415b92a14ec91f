"""Recognizes a table from its first rows: the delimiter, the header, and which way it runs."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from perfectplay.reading.bulk import Row, rows_of
from perfectplay.reading.choices import Candidate
from perfectplay.reading.pages.answers import answer_in
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables import headers
from perfectplay.reading.tables.records import read_records
from perfectplay.reading.tables.table import ANSWER_COLUMNS, LOOSE_DELIMITERS, SUMMARY, Table
from perfectplay.reading.tokens.numerals import GROUPED, is_number

_SAMPLE_ROWS = 40
_MAX_COLUMNS = 200
_MAX_TURNED_ROWS = 4
# The start of a list in brackets, which makes a text code rather than a table.
_LIST = re.compile(r"""[\[{]\s{0,99}[-\d"'(\[{]|\((?:-?\d+|["']\w+["']|[A-Z]), ?[-\w"']""")
_YAML_FIELD = re.compile(r"""(?im)\b(\w+): ["']?([a-z]+)["']? *$""")
_THREE_NUMBERS = re.compile(r"\d[ ,;]{1,9}-?\d{1,20}[ ,;]{1,9}-?\d")


def read_table(source: Source, span: Span) -> list[Candidate]:
    """The position in a table or in records, or none if the text is neither."""
    if found := read_records(source, span):
        return found
    for table in _possible_tables(source, span):
        if _lists_positions(table):
            return []
        if found := table.read():
            if table.is_loose and all(re.fullmatch(GROUPED, r.line.strip()) for r in table.sample):
                message = "Took {} as an index and a value, but it may be one number."
                source.report(table.sample[0].span, message)
            return found
        if source.pieces.column_in(table) is not None:
            break
    return []


def _lists_positions(table: Table) -> bool:
    """Whether each row is a position of its own, beside its answer."""
    for column, name in enumerate(table.names):
        verdicts = table.share(column, lambda cell: isinstance(answer_in(cell), bool)) == 1
        if name.lower() in ANSWER_COLUMNS or (verdicts and column and not name):
            return True
        test = _THREE_NUMBERS.search if name else headers.NUMBERS_IN_A_CELL.fullmatch
        if table.share(column, test) >= 0.5 > table.share(column, is_number):
            return not name or name.lower() in table.source.list_names
    return False


def _possible_tables(source: Source, span: Span) -> Iterator[Table]:
    """The text as a table under each delimiter that makes it one, the likeliest first."""
    head = source.text[span[0] : min(span[1], span[0] + 4096)]
    if ("\n" not in head.strip() and span[1] - span[0] <= len(head)) or _LIST.search(head):
        return
    for name, value in _YAML_FIELD.findall(head):
        if name.lower() in source.named_game.headings and source.pieces.letters_of(value):
            return
    for delimiter in filter(head.__contains__, ("\t", "|", ";", ",", *LOOSE_DELIMITERS)):
        rows = list(islice(rows_of(source, span, delimiter), _SAMPLE_ROWS))
        source.count_symbols(span[0], len(rows))
        if len(rows) < 2 or not rows[-1].cells:
            return
        if table := _by_rows(source, rows, delimiter) or _by_columns(source, span, rows, delimiter):
            yield table


def _span(rows: list[Row]) -> Span | None:
    return (rows[0].span[0], rows[-1].span[1]) if rows else None


def _by_rows(source: Source, rows: list[Row], delimiter: str) -> Table | None:
    """A few rows of one length: each with a name in front, or numbers under their labels."""
    width = len(rows[-1].cells)
    block = [row for row in rows if len(row.cells) == width > 1]
    if len(block) > _MAX_TURNED_ROWS + 2 or len(rows) == _SAMPLE_ROWS:
        return None
    block = [row for row in block if len(row.filled) > 1]
    title = rows[: -len(block)]
    if not 2 <= len(block) <= _MAX_TURNED_ROWS or block != rows[-len(block) :]:
        return None
    if any(headers.count_values(source, row.filled) > 1 for row in title):
        return None
    top, bottom = block[0].filled, block[-1].filled
    indent = next(column for column in range(width) if any(row.cell(column) for row in block))
    names = [row.cell(indent) for row in block]
    has_names = [len(cell) > 1 and headers.is_name(source, cell) for cell in top[:_MAX_COLUMNS]]
    is_labelled = (
        len(block) == 2 and headers.is_header(block[0]) and all(map(is_number, bottom[1:]))
    )
    named = [row for name, row in zip(names, block, strict=True) if headers.is_name(source, name)]
    # Only a long row of values can make up for names that we do not know.
    enough = 1 if len(named) == len(list(filter(None, names))) else 3
    are_names = (
        is_labelled and len(bottom) > 3 and not headers.count_values(source, bottom[:1])
    ) or (
        len(set(names)) == len(names)
        and any(headers.count_values(source, row.filled) >= enough for row in named)
    )
    if are_names and not any(has_names[1:]):
        indent += 1
    elif is_labelled and is_number(bottom[0]) and not any(has_names) and len(top) == len(bottom):
        names = ["", ""]
    else:
        return None
    span = block[0].span[0], block[-1].span[1]
    columns = ([row.cell(column) for row in block] for column in range(indent, width))
    turned = [Row(cells, " ".join(cells), span) for cells in columns if any(cells)]
    sample = [row for row in turned[:_SAMPLE_ROWS] if not headers.is_total(row)]
    if not sample:
        return None
    return Table(source, span, names, sample, lambda: turned, delimiter, "row", _span(title))


def _by_columns(source: Source, span: Span, rows: list[Row], delimiter: str) -> Table | None:
    if any(len(row.cells) > _MAX_COLUMNS for row in rows):
        return None
    is_loose = delimiter in LOOSE_DELIMITERS
    header, first = headers.find_header(source, rows, is_loose)
    body = [row for row in rows[first:] if not (headers.is_total(row) or SUMMARY.search(row.line))]
    sample = [row for row in body if len(row.cells) > 1]
    if 2 * len(sample) <= len(body):
        return None
    width = len(sample[0].cells)
    regular = sum(len(row.cells) == width for row in sample)
    if (is_loose or not header) and regular < max(2, len(sample) - 1):
        return None
    if is_loose and any(re.fullmatch(GROUPED, cell) for row in sample for cell in row.filled):
        return None  # "Case 1: 100 200" is two numbers
    names = [header.cell(column) for column in range(len(header.cells))] if header else []
    if delimiter == " " and len(names) == width - 1:
        names.insert(0, "")  # a data frame's index has no heading
    is_key = delimiter == ":" and names[1:] == [""]  # a name above its entries
    if not names or is_key or (delimiter == " " and len(names) != width):
        names = [""] * width
    if len(sample[0].filled) > len(names) and all(map(is_number, sample[0].filled)):
        return None  # a title with a comma, above a row of numbers
    if is_loose and any(_THREE_NUMBERS.search(row.line) for row in rows[:first]):
        return None  # the position is above, and this is a remark on it
    top = rows.index(header) if header else first
    data = partial(rows_of, source, (rows[first].span[0], span[1]), delimiter)
    whole = rows[top].span[0], span[1]
    return Table(source, whole, names, sample, data, delimiter, title=_span(rows[:top]))
