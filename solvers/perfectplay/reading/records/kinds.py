"""Decides what records are: the items of one position, a position each, or something else."""

import re

from perfectplay.reading.bulk.rows import Row
from perfectplay.reading.pages.trials import may_hold_position
from perfectplay.reading.patterns import regex
from perfectplay.reading.records.fields import table_of_columns, table_of_list, table_of_whole
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.lines import places_in
from perfectplay.reading.tables.table import Table
from perfectplay.reading.text.programs import LIST_START
from perfectplay.reading.tokens.numerals import is_number
from perfectplay.reading.tokens.scanner import DATE_TIME_OR_ORDINAL
from perfectplay.reading.vocabulary import (
    ANSWER_NAMES,
    LIST_NAMES,
    RESULT_NAMES,
    ROW_NAMES,
    TOTAL_NAMES,
    words_of,
)

_NAME = regex(r"""\b(\w++)["']? ?[:=]\s*+\Z""")
_FIELD = regex(r"""\b(\w++)["']? ?[:=] ?(?=([\[{][^]}]{0,200}+|["'][^"']{0,200}+))""")
_ITEM = regex(rf"""{DATE_TIME_OR_ORDINAL}|(?<!\w)-?\d+|[^\s,:=?(){{}}\[\]"']+""")
_ONE_THING = regex(r"[A-Z](?:\d+|[a-z]+)|\d+(?:[a-zO]|,00|:\d+)")  # P1, Rob, 5g, 1O, 1:2
_NEXT_LIST = regex(r""",\s*+["'][^][]{0,999}+\[\s*+\d""")  # in a later field
_LIKE_A_RECORD = regex(r"(?m)[{}]|^(?:[ \t]++|- *+)[^\s-]|^\d++ *+$")
_KEYED = regex(r"[^:]*+:\s*+\{")  # so its fields are a data frame's columns
_RESULTS = ANSWER_NAMES | TOTAL_NAMES
BARE_ROW = regex(r"(?:[-\dA-Z ,?]|[a-z](?![a-z]{2}))++")  # with no word, bracket or label
_PAIR = regex(r"\W*+\d++\W++\d++\W*+")


def table_of_records(source: Source, span: Span) -> Table | None:
    """Records that are the items of a position, or that count its pieces."""
    if source.is_basic:
        return None
    table = table_of_list(source, span) or _lone_record(source, span)
    if not table or position_fields(table):
        return None
    names = table.names
    ours = table.named(source.headings - LIST_NAMES)
    is_nested = any(all(cell[:1] in ("[", "{") for cell in table.cells(at)) for at in ours)
    is_nested |= _has_records(table, source.list_names)
    is_uneven = len(set(map(str.lower, names))) < len(names)
    if is_nested or is_uneven or not _is_known(table) or _are_plain_pieces(table):
        return None
    name = _NAME.search(source.text, span[0], table.span[0])
    return None if _has_rival(table, span, name) else table


def _lone_record(source: Source, span: Span) -> Table | None:
    """A text such as {"id": 7, "Y": 2, "W": 1}, or one whose fields are the columns of a table."""
    if span != (0, len(source.text)) or not re.match(r"\s*+\{", source.text):
        return None
    if table := table_of_columns(source):
        has_rows = _KEYED.match(source.text) and _has_a_field_for_each_item(table)
        if has_rows or (table.names[2:] and _has_pieces(table)):
            return table
    table = table_of_whole(source)
    return table if table and _has_a_field_for_each_item(table) else None


def _has_rival(table: Table, span: Span, name: re.Match[str] | None) -> bool:
    """Whether the text around the records may hold the position, or more of it."""
    source, text, (start, end) = table.source, table.source.text, table.span
    before = text[span[0] : name.start() if name else start]
    after = text[end : min(span[1], end + 2000)]
    if table.opener != "[":  # so nothing marks where they end
        return any(
            _goes_on_in(table, source.uncommented[slice(*side)])
            for side in ((span[0], start), (end, end + len(after)))
        )
    is_in_text = "{" not in before and re.search(r"\w", before) and re.search(r"\w", after)
    if "(" in before or is_in_text or may_hold_position(source, before):
        return True
    words = words_of(name[1]) if name else source.list_names
    # Players and moves have stones too.
    may_be_theirs = words & {*ANSWER_NAMES, "players"} if name else re.search(r"[=(] ?\[", after)
    if may_be_theirs and may_hold_position(source, after):
        return True
    is_sure = _has_items(table)
    return _has_position_field(source, before) or (
        not words & source.list_names and _has_position_field(source, after, must_be_named=is_sure)
    )


def _goes_on_in(table: Table, text: str) -> bool:
    """Whether the lines beside records hold a position, or what is left of a damaged record."""
    names = (table.names[at] for at in table.numeric or table.columns)
    keys = "|".join(map(re.escape, [*names, *table.source.list_names]))
    has_value = re.search(rf"""\b(?:{keys})["']?: *+\S""", text)
    return bool(has_value or _LIKE_A_RECORD.search(text)) or may_hold_position(table.source, text)


def _has_position_field(source: Source, text: str, *, must_be_named: bool = False) -> bool:
    return any(
        (key.lower() in source.position_names and value[0] in "[{")
        or (not must_be_named and key not in _RESULTS and _is_position(source, value[1:]))
        for key, value in _FIELD.findall(text)
    )


def are_cases(table: Table, columns: list[int]) -> bool:
    """Unlike a game's moves. Fields of unknown names must all be there, and have no rival."""
    source, text, (start, end) = table.source, table.source.text, table.span
    if (name := _NAME.search(text, 0, start)) and name[1].lower() in ANSWER_NAMES:
        return False
    if table.named_as_positions(columns):
        return True
    if not all(all(table.cells(at)) for at in columns):
        return False
    around = text[:start] + text[end : end + 2000]
    return not (may_hold_position(source, around) or _has_position_field(source, around))


def position_fields(table: Table) -> list[int]:
    """Those that are named for a position and hold one, or else all that hold lists."""
    source, answers = table.source, table.named(ANSWER_NAMES | RESULT_NAMES)
    plain, named = source.plain_game, source.named_game
    amounts = set(table.named(source.amounts, table.numeric)) - set(answers)
    has_places = amounts or source.pieces.column_in(table) is not None
    of_a_game = table.named(plain.names | named.names | named.headings)

    def holds_positions(column: int) -> bool:
        cells = list(filter(None, table.cells(column)))
        # Beside an amount or a piece, a "position" such as [0, 1] only says where that is.
        if has_places and column not in of_a_game and all(map(_PAIR.fullmatch, cells)):
            return False
        return 2 * sum(_is_position(source, cell) for cell in cells) >= len(cells) > 0

    lists = [at for at in table.columns if at not in answers and holds_positions(at)]
    # Pieces and their numbers belong together, though one of the two lists may be damaged.
    pair = [at for at in table.named(named.headings) if table.cells(at)[0].startswith("[")]
    is_half_read = len(pair) == 2 and len(lists) == 1 and lists[0] in pair
    if is_half_read and table.named(source.pieces.nouns, pair):
        return pair
    if columns := table.named_as_positions(lists):
        return sorted({*columns, *table.named(named.headings, lists)})
    is_one = _has_records(table, plain.names) or (_has_items(table) and table.sample[1:])
    return [] if is_one else lists


def _has_records(table: Table, names: frozenset[str]) -> bool:
    return any(re.match(r"\[\s*+\{", table.cells(at)[0]) for at in table.named(names))


def _is_position(source: Source, cell: str) -> bool:
    """Whether a cell has a list, or several numbers or pieces, and no word but our names."""
    items = _ITEM.findall(cell[:200])[:20]
    items = [item for item in items if item.lower() not in source.headings and item != "-"]
    sizes = [is_number(item) or len(source.pieces.letters_of(item)) for item in items]
    if cell.startswith(("[", "{")):
        return LIST_START.search(cell[:200]) is not None or 2 * sum(map(bool, sizes)) > len(sizes)
    has_a_slip = len(sizes) > 3 and sizes.count(0) == sizes[1:-1].count(0) == 1
    is_row = all(sizes) or (has_a_slip and BARE_ROW.fullmatch(cell) is not None)
    return is_row and sum(sizes) > 1 and not (is_number(cell) or _ONE_THING.fullmatch(cell))


def _is_known(table: Table) -> bool:
    """By its fields, or since the numbers of several records in YAML would pass for one list."""
    if _has_a_field_for_each_item(table):
        return True
    source = table.source
    is_lone = not table.sample[1:] and not table.numeric[1:] and not _has_pieces(table)
    are_lines = table.sample[1:] and table.numeric[1:] and table.opener in ("", " ", "-")
    return not is_lone and bool(table.named(source.headings) or are_lines)


def _has_a_field_for_each_item(table: Table) -> bool:
    """Such as "p1" and "p2", or "Y" and "W" beside others."""
    names, pieces = table.names, table.headed_by_pieces
    has_others = len(pieces) < len(names) and table.sample[1:] and {*pieces} <= {*table.numeric}
    is_tally = pieces[1:] and (table.named(ROW_NAMES) or has_others)
    return bool(is_tally) or len(places_in(table.source, names)) > 1


def _has_items(table: Table) -> bool:
    """Whether each record is surely one item: so many stones, or a piece with its number."""
    return _has_pieces(table) or bool(table.named(table.source.plain_game.units, table.numeric))


def _has_pieces(table: Table) -> bool:
    nouns, headings = table.source.pieces.nouns, table.source.named_game.headings
    return bool(set(table.named(nouns)) - set(table.numeric) and table.named(headings - nouns))


def _are_plain_pieces(table: Table) -> bool:
    """Braces with only a piece and its numbers, which running text reads along with any answer."""

    def is_piece(row: Row) -> bool:
        cells = [row.cell(at) for at in table.columns if not row.lacks(at)]
        words = [cell for cell in cells if not cell.removesuffix(".0").isdecimal()]
        return len(cells) > 1 == len(words) and table.is_one_piece(words[0])

    source, end = table.source, table.span[1]
    are_ours = set(map(str.lower, table.names)) <= source.named_game.headings
    is_clear = table.opener in ("[", "{") and not _NEXT_LIST.match(source.text, end)
    return are_ours and is_clear and all(map(is_piece, table.rows()))
