"""Recognizes a table from its first rows: the delimiter, the header, and which way it runs."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from perfectplay.reading import vocabulary
from perfectplay.reading.bulk import SAMPLE_ROWS, WIDE_GAP, Row, first_rows, rows_of
from perfectplay.reading.pages.answers import is_verdict
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.records import table_of_records
from perfectplay.reading.tables.table import (
    LOOSE_DELIMITERS,
    MAX_COLUMNS,
    SUMMARY,
    Table,
    is_total,
    pieces_in,
    stem_of,
)
from perfectplay.reading.tokens.numerals import AMOUNT, GROUPED, NUMERAL, PAIR, counts_up, is_number
from perfectplay.reading.vocabulary import RESULT_NAMES, is_missing_value, words_of

_MAX_TURNED_ROWS = 4
_SPACES = " ", WIDE_GAP
_TITLE = regex(rf"(?i)(?:position|{'|'.join(vocabulary.NUMBERED)}) +(?:\d+|[a-z]) *")
# The start of a list in brackets makes a text code, unless it is a cell after another.
_LIST = regex(
    r"""(?<!,")[\[{]\s{0,99}[-\d"'(\[{]|\[\w++\(|\w\("|\((?:-?\d+|["']\w+["']|[A-Z]), ?[-\w"']"""
)
_INDEXED_LIST = regex(r"\w *[|\t][ `]*[\[({][^|\t\n]*|\w;\[[^;\n]*|(?m:^)\d+  +\[.*")
_POSITION_HEADING = regex(
    r'(?im)^(?=.*[,;|\t])[a-z" ,;|\t]*?\b(?:position|stacks|tiles)\b[a-z" ,;|\t]*+$'
)
# Running text finds an answer only at the end of its line, so these headings make a table.
_ANSWER_BETWEEN = regex(
    r'(?im)^[ |]*+[a-z "]++([;|\t]|,(?=.*\n"))'
    r'[ "]?(?:expected|answer)[a-z "]*+\1[ "]?[a-z][^\n\d]*+(?:\n\D*+.++){2}'
)
# "A: 5, B: 3" is a list with keys, wherever its lines end.
_KEYED_LIST = regex(r"\s*+((?:\w++ )?)[Aa01] ?[:=] ?\d++[,;]\s++\1[Bb12] ?[:=]")
_YAML_FIELD = regex(
    r"""(?m)(?:^[^:\n]*|- |\{\w+: \d+, )\b(\w+): """
    r"""(?:["']?(?!height|size|h\b)[a-z]+["']? *(?:$|(?:, \w+: \d+)?\})|(\[))"""
)
THREE_NUMBERS = regex(r"\d[ ,;]{1,9}-?\d{1,20}[ ,;]{1,9}-?\d")
# "5", "5 3", "Piles: 5", "[5, 3]"
_DATA_CELL = regex(rf"(?:\D*[:=] ?|\[)?(?:{NUMERAL})(?:[ ,][-\d ,.]*\]?|\?)?")
_NUMBERED = regex(r"(?i)(?:pile|p)[ _]?\d+")
_TIME = regex(r"\d:\d\d\b")  # whose colon parts no cells
_QUOTED_ROW = regex(r'"-?\d++(?: -?\d++){2,}+"')  # whose spaces part no cells
_UNIT = regex(r"[(\[]\D*[)\]]|-|units?|pcs|text|kg|%")


def possible_tables(source: Source, span: Span) -> Iterator[Table | None]:
    """The text as records, and as a table under each delimiter, the likeliest first."""
    yield table_of_records(source, span)
    head = source.text[span[0] : min(span[1], span[0] + 4096)]
    is_one_line = "\n" not in head.strip() and span[1] - span[0] <= len(head)
    if is_one_line or _KEYED_LIST.match(head):
        return
    # In a column of positions, a pair is no code.
    code = re.sub(PAIR, "", head) if _POSITION_HEADING.search(head) else head
    if _LIST.search(_INDEXED_LIST.sub("", code)) and not _ANSWER_BETWEEN.search(head):
        return
    fields, pieces = _YAML_FIELD.findall(head.lower()), source.pieces
    if any(name in (pieces.nouns if is_list else pieces.keys) for name, is_list in fields):
        return
    # Commas that do not part the headings may stand within cells.
    are_decimal = 2 * head.count(",00") > head.count(",") and not source.is_basic
    below = (WIDE_GAP, " ", ",") if are_decimal else (WIDE_GAP, ",")
    either = (",", WIDE_GAP) if "," in head.lstrip().partition("\n")[0] else below
    for delimiter in filter(head.__contains__, ("\t", "|", ";", *either, *LOOSE_DELIMITERS)):
        rows = first_rows(source, span, delimiter)
        if len(rows) < 2 or not rows[-1].cells:
            return
        table = _by_rows(source, rows, delimiter) or _by_columns(source, span, rows, delimiter)
        yield None if table and delimiter == WIDE_GAP and _joins_columns(table) else table


def _joins_columns(table: Table) -> bool:
    """Whether single spaces part columns too, as words that line up in every line show."""
    text = table.source.text[table.span[0] : table.sample[-1].span[1]]
    lines = ([word.span() for word in re.finditer(r"\S+", line)] for line in text.split("\n"))
    return re.search(r"\S \S", text) is not None and all(
        any(len({word[side] for word in column}) == 1 for side in (0, 1))
        for column in zip_longest(*filter(None, lines), fillvalue=(-1, -1))
    )


def _by_rows(source: Source, rows: list[Row], delimiter: str) -> Table | None:
    """A few rows of one length: each with a name in front, or numbers under their labels."""
    is_miscut = any("|" in row.cells for row in rows)  # by spaces, though bars part its cells
    if not (source.is_basic or is_miscut):
        rows = _turned_rows(source, rows, delimiter)
    block = [row for row in rows if len(row.cells) == len(rows[-1].cells) and row.filled[1:]]
    title = rows[: -len(block)]
    if not 2 <= len(block) <= _MAX_TURNED_ROWS or block != rows[-len(block) :]:
        return None
    span, top, bottom = (block[0].span[0], block[-1].span[1]), block[0].filled, block[-1].filled
    columns = ([row.cell(at) for row in block] for at in range(len(block[0].cells)))
    turned = [Row(cells, " ".join(cells), span) for cells in columns if any(cells)]
    names, counts = turned[0].cells, [_values_in(source, row.filled) for row in block]
    known = [count for name, count in zip(names, counts, strict=True) if _is_name(source, name)]
    is_labelled = len(block) == 2 and _is_header(block[0]) and all(map(is_number, bottom[1:]))
    # Only a long row of values can make up for names that we do not know.
    is_indexed = len(block) == 2 < len(top) and counts_up(top[1:])
    enough = 1 if is_indexed or len(known) == len(turned[0].filled) else 3
    are_names = len(set(names)) == len(names) and max(known, default=0) >= enough
    if is_labelled and is_number(bottom[0]) and len(top) == len(bottom) and not known:
        names = ["", ""]
    elif are_names or (is_labelled and bottom[3:] and not _values_in(source, bottom[:1])):
        del turned[0]
    else:
        return None
    sample = [row for row in turned[:SAMPLE_ROWS] if not is_total(row)]
    has_header = any(cell[1:] and _is_name(source, cell) for cell in top[any(names) : MAX_COLUMNS])
    has_header |= is_labelled and _begins_with_its_number(top, bottom)
    are_results = top[0].lower() in RESULT_NAMES  # so that a "win" among them is no heading
    has_header |= delimiter not in LOOSE_DELIMITERS and _names_answers(top) and not are_results
    above = (row.line.split() if delimiter == WIDE_GAP else row.filled for row in title)
    if has_header or not sample or any(_values_in(source, cells) > 1 for cells in above):
        return None
    return Table(source, span, names, sample, turned.copy, delimiter, "row", title)


def _turned_rows(source: Source, rows: list[Row], delimiter: str) -> list[Row]:
    """Without what closes the table, and with the empty corner that spaces do not show."""

    def closes(row: Row) -> bool:
        is_uncut = delimiter not in _SPACES and not row.cells[1:]
        words = re.findall(r"[^\W\d]{3,}", row.line) if is_uncut else []
        return _is_remark(source, row) or not all(map(source.pieces.letters_of, words))

    width = next((len(row.cells) for row in reversed(rows) if not closes(row)), 0)
    while rows[2:] and len(rows[-1].cells) != width and closes(rows[-1]):
        rows = rows[:-1]
    last = rows[-1]
    is_blank = last.cells[1:] and not last.filled[1:] and _is_remark(source, last)
    rows = rows[:-1] if is_blank or SUMMARY.search(last.line) else rows
    if delimiter not in _SPACES or rows[-1].cell(1).lower() in source.headings:  # "Stone count"
        return rows
    return [_with_corner(row, rows[-1]) for row in rows]


def _with_corner(row: Row, last: Row) -> Row:
    is_short = row.is_indented and len(row.cells) == len(last.cells) - 1
    return row._replace(cells=["", *row.cells]) if is_short else row


def _begins_with_its_number(labels: list[str], row: list[str]) -> bool:
    """True of 7,5,3 below Game,A,B, and of a 1 below any such title."""
    is_titled = len(labels) > 2 and labels[0].lower() in vocabulary.NUMBERED and is_number(row[0])
    return is_titled and (row[0] == "1" or stem_of(labels[1]) == stem_of(labels[2]))


def _by_columns(source: Source, span: Span, rows: list[Row], delimiter: str) -> Table | None:
    if any(len(row.cells) > MAX_COLUMNS for row in rows):
        return None
    is_loose = delimiter in LOOSE_DELIMITERS
    header, first = _find_header(source, rows, is_loose)
    is_whole = first + 1 < len(rows) < SAMPLE_ROWS and not source.is_basic
    has_remark = False
    while delimiter in _SPACES and is_whole and _ends_in_words(source, rows[first:], header):
        has_remark, span = True, (span[0], rows.pop().span[0] - 1)  # so that it is reported
    body = [row for row in rows[first:] if not _is_footer(row)]
    sample = [row for row in body if row.cells[1:] not in ([], [","], [";"])]
    if 2 * len(sample) <= len(body):
        return None
    if delimiter == WIDE_GAP and _is_remark(source, body[0]):
        return None  # the two spaces are a title's, and any headings stand below it
    width = len(sample[0].cells)
    regular = sum(len(row.cells) == width for row in sample)
    if (is_loose or not header) and regular < max(2, len(sample) + has_remark - 1):
        return None
    is_spaced = WIDE_GAP in rows[0].line.partition(":")[0].strip()
    if delimiter == " " and _QUOTED_ROW.search(sample[0].line):
        return None
    if delimiter == ":" and is_spaced and all(_TIME.search(row.line) for row in sample):
        return None
    if is_loose and any(re.fullmatch(GROUPED, cell) for row in sample for cell in row.filled):
        return None  # "Case 1: 100 200" is two numbers
    names = [header.cell(column) for column in range(len(header.cells))] if header else []
    may_hide_cells = delimiter in _SPACES and not source.is_basic
    if may_hide_cells and header and header.has_wide_gap and (names[width:] or header.is_indented):
        names = _headings_over(header, body) or names
    may_have_index = delimiter == " " or re.match('"?[01]"?."', sample[0].line)
    if may_have_index and len(names) == width - 1:
        names.insert(0, "")  # a data frame's index has no heading
    is_key = delimiter == ":" and names[1:] == [""]  # a name above its entries
    if not names or is_key or (delimiter == " " and len(names) != width):
        names = [""] * width
    if len(sample[0].filled) > len(names) and all(map(is_number, sample[0].filled)):
        return None  # a title with a comma, above a row of numbers
    if is_loose and any(THREE_NUMBERS.search(row.line) for row in rows[:first]):
        return None  # the position is above, and this is a remark on it
    top = rows.index(header) if header else first
    data = partial(rows_of, source, (rows[first].span[0], span[1]), delimiter)
    whole = rows[top].span[0], span[1]
    return Table(source, whole, names, sample, data, delimiter, title=rows[:top])


def _headings_over(header: Row, rows: list[Row]) -> list[str]:
    """Spaces show no empty cell, but the others stand under the same headings in every row."""
    headings = list(re.finditer(r"^ +(?=  )|\S+(?: \S+)*", header.line))
    over = {tuple(it[0] for it in headings if row.line[slice(*it.span())].strip()) for row in rows}
    names = [name.strip() for name in over.pop()]
    return names if not over and len(names) == len(rows[0].cells) else []


def _is_name(source: Source, cell: str) -> bool:
    """Whether a cell is a heading that we know."""
    words = words_of(cell)
    is_known = words & source.headings or words & vocabulary.INDEX_NAMES
    return len(words) <= 3 and bool(is_known) and not re.search(r"(?i)[\d,;|\t]|n/a", cell)


def _names_answers(cells: list[str]) -> bool:
    last_words = (cell.lower().rstrip("?").rpartition(" ")[2] for cell in cells[1:MAX_COLUMNS])
    return not RESULT_NAMES.isdisjoint(last_words)


def _fits_under(source: Source, header: Row, row: Row) -> bool:
    """True of "Two tiles,YY,Alice" and "Pile A,Red", though "tiles" and "pile" are headings too."""
    verdicts, values = sum(map(is_verdict, row.filled)), _values_in(source, row.filled)
    sizes = [len(source.pieces.letters_of(row.cell(at))) for at in range(len(row.cells))]
    name = header.cell(sizes.index(1)) if sizes.count(1) == 1 else ""
    has_piece = not source.pieces.nouns.isdisjoint(words_of(name))
    has_answer = _names_answers(header.filled) and 1 <= verdicts <= 1 + values
    return has_piece or has_answer or _has_bad_piece(source, header, row)


def _has_bad_piece(source: Source, header: Row, row: Row) -> bool:
    """Below a column of pieces, a line with no plain heading is a row: "Pile A,pink"."""
    nouns = source.pieces.nouns
    upper, lower = ({*map(str.lower, each.filled)} for each in (header, row))
    has_heading = lower & source.headings or nouns & words_of(row.line)
    return bool(nouns & upper) and len(upper) == len(lower) > 1 and not has_heading


def _values_in(source: Source, cells: list[str]) -> int:
    letters_of = source.pieces.letters_of
    return sum(is_number(it) or bool(letters_of(it) or AMOUNT.fullmatch(it)) for it in cells[:200])


def _has_pieces(source: Source, row: Row) -> bool:
    return any(pieces_in(source, cell.lower()) > 1 for cell in row.filled[:9])


def _counts_pieces(source: Source, row: Row) -> bool:
    """True of 3Y 2W and of 3 red, 2 blue, which neither head a table nor stand above one."""
    counted = re.findall(r"\b\d ?([^\W\d]+)", row.line[:200])
    return sum(bool(source.pieces.letters_of(word)) for word in counted) > 1


def _is_header(row: Row) -> bool:
    return len(row.cells) > 1 and not any(map(_DATA_CELL.fullmatch, row.filled))


def _has_data(source: Source, row: Row) -> bool:
    return any(map(is_verdict, row.filled[1:])) or not _is_remark(source, row)


def _is_footer(row: Row) -> bool:
    has_headings = _is_header(row) and any(map(words_of, row.filled[1:]))
    return bool(SUMMARY.search(row.line)) or (is_total(row) and not has_headings)


def _is_remark(source: Source, row: Row) -> bool:
    """A line with no value in it, apart from the number of a title such as "Page 1"."""
    if _TITLE.fullmatch(row.line):
        return True
    has_value = _values_in(source, row.filled) or pieces_in(source, row.line)
    return not (has_value or _values_in(source, row.line.split()) > 1 or re.search(r"\d", row.line))


def _ends_in_words(source: Source, rows: list[Row], header: Row | None) -> bool:
    """The last line is no row if it asks or exclaims, or if its words do not fit the columns."""
    row, top = rows[-1], header or rows[0]
    if not rows[1:]:
        return False
    is_under_values = not row.is_indented and _values_in(source, rows[0].cells[:1])
    is_unlike = len(row.cells) != len(rows[0].cells) or _values_in(source, rows[0].cells) > 1
    if is_under_values and is_unlike and _is_remark(source, row):
        return True
    is_spaced = row.has_wide_gap and top.has_wide_gap
    words, headings = len(row.line.split()), len(top.cells)
    is_label = ":" in row.line or words_of(row.line) & RESULT_NAMES  # as in "Winner ?"
    has_cell = header and not is_label and re.fullmatch(r"\?|#\S+", row.cells[-1])
    if (is_spaced or words == headings) and (has_cell or _values_in(source, row.line.split())):
        return False
    is_long = words >= headings + (row.has_wide_gap or not top.has_wide_gap)
    return (is_long or row.cells[-1][-1] in "?!") and not re.search(r"\d", row.line)


def _find_header(source: Source, rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    """The header, if there is one, and the index of the first row of data."""
    header, first = None, 0
    for index, row in enumerate(rows[:-1]):
        cells, key = row.filled, row.cell(0).rstrip(":") + ":"
        if _counts_pieces(source, row):
            break
        is_named = any(_is_name(source, cell) and cell not in ("H", "I", "N") for cell in cells)
        is_known = (
            (is_named or (not is_loose and _names_answers(cells) and not _has_pieces(source, row)))
            and _is_header(row)
            and not any(map(is_missing_value, cells))
            and not source.pieces.letters_of(row.cell(0).lower())[1:]
            and not all(key in it.line for it in rows[index : index + 2])
            and not (header and _fits_under(source, header, row))
            and not (len(cells) == 1 and _is_title(source, row, rows[index + 1]))
        )
        if header and all(map(_UNIT.fullmatch, cells)) and not _is_late_dash(header, row):
            first += 1
        elif is_known and not (header and is_loose and (source.is_basic or _has_data(source, row))):
            header, first = row, index + 1  # of two, the first is a title or names groups
        elif header or _values_in(source, cells) > 1:
            break
    return (header, first) if header else _unknown_header(source, rows, is_loose)


def _is_late_dash(header: Row, row: Row) -> bool:
    """Dashes are a rule or units right below the headings, and further down a missing value."""
    return set(row.filled) == {"-"} and row.span[0] > header.span[1] + 1


def _is_title(source: Source, row: Row, below: Row) -> bool:
    """Whether a line of one cell labels a pile, or stands above the real headings."""
    are_numbered = below.filled[1:] and all(_NUMBERED.fullmatch(it) for it in below.filled[1:])
    return bool(are_numbered) or row.cell(0).lower().startswith(f"{source.noun} ")


def _unknown_header(source: Source, rows: list[Row], is_loose: bool) -> tuple[Row | None, int]:
    if rows[0].line.strip(" ") in (",0", ";0", "\t0") and rows[1].cell(0) == "0":
        return rows[0], 1  # a data frame's nameless column
    for first, row in enumerate(rows):
        if _values_in(source, row.filled):
            is_title = row.filled[0].lower() in vocabulary.BEFORE_OTHER_NUMBERS
            if not is_title or any(r.filled[:1] == row.filled[:1] for r in rows[first + 1 :][:1]):
                break
    else:
        return None, len(rows)
    above = rows[first - 1]
    is_tally = _is_header(row) and _values_in(source, row.filled) > 1  # a header of pieces
    if not first or len(above.cells) != len(row.cells) or not _is_header(above) or is_tally:
        return None, first
    is_short = len(above.filled) < len(row.filled) and 0 < len(above.cell(0)) <= len(row.cell(0))
    is_second = first > 1 and len(rows[first - 2].filled) == len(row.filled) and not is_loose
    is_damaged = is_second and _has_bad_number(above, row)
    if is_short or is_damaged or any(map(is_missing_value, above.filled)):
        return None, first - 1  # data with a gap, to be refused
    return (None if is_loose else above), first


def _has_bad_number(above: Row, row: Row) -> bool:
    """Whether what stands over a number is neither a word nor a unit."""
    cells = (above.cell(at) for at in range(1, len(row.cells)) if is_number(row.cell(at)))
    are_units = all(map(_UNIT.fullmatch, above.filled))
    return not are_units and any(re.fullmatch(r"[-?]*|\d+\D?", cell) for cell in cells)
