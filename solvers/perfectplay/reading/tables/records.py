"""Reads a JSON list of records as a table, with a column for each field."""

import json
import re

from perfectplay.reading.bulk import SAMPLE_ROWS, Row, match_at
from perfectplay.reading.choices import check_count
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import MAX_COLUMNS, Table
from perfectplay.reading.tokens.numerals import is_number
from perfectplay.reading.vocabulary import ANSWER_NAMES, words_of

Record = dict[str, object]

# The list may have a name, or be the one field of an object.
_START = re.compile(
    r"""\s*+(?:\{\s*+["'](?P<key>\w+)["']: ?|(?P<name>\w+) ?= ?)?(?P<list>\[)\s*+(?=\{)"""
)
_AFTER_RECORD = re.compile(r"\s*+(?:,\s*+|(\]))")
_FIELD = re.compile(r"""\b(\w++)["']? ?[:=] ?([\[{][^]}]*+|["'][^"']*+)""")
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str)  # numbers are read as any cell is
_LONGEST_RECORD = 2000


def table_of_records(source: Source, span: Span) -> Table | None:
    match = start = _START.match(source.text, span[0], min(span[1], span[0] + 999))
    records: dict[Span, Record] = {}
    while match and (match is start or not match[1]):
        at = match.end()
        text = source.text[at : at + _LONGEST_RECORD]
        if '"' not in text:  # as Python prints them
            text = text.replace("'", '"').replace("None", "null")
        try:
            record, length = _DECODER.raw_decode(text)
        except (ValueError, RecursionError):
            return None
        records[at, at + length] = record if isinstance(record, dict) else {}
        match = match_at(source, _AFTER_RECORD, (at + length, span[1]))
    fields = list(records.values())
    names = list({name: None for record in fields for name in record})
    if not (start and match) or len(names) > MAX_COLUMNS:
        return None
    if _has_rival(source, start["key"] or start["name"], (match.end(), span[1])):
        return None
    cells = ([record.get(name) for name in names] for record in fields)
    texts = (["" if cell is None else str(cell) for cell in row] for row in cells)
    rows = [Row(row, "", place) for row, place in zip(texts, records, strict=True)]
    whole = start.start("list"), match.end()
    table = Table(source, whole, names, rows[:SAMPLE_ROWS], rows.copy, unit="field")
    if lists := _fields_of_lists(table, fields):
        _check_positions(table, fields, lists)
        return None
    is_nested = any(all(isinstance(r.get(name), list | dict) for r in fields) for name in names)
    is_uneven = len(set(map(str.lower, names))) < len(names) or _are_unlike_pieces(source, fields)
    return table if _has_columns(table) and not (is_nested or is_uneven) else None


def _has_rival(source: Source, name: str | None, rest: Span) -> bool:
    """Whether records have a name such as "players", and a field after them has a position."""
    if not name or words_of(name) & source.list_names:
        return False
    fields = _FIELD.findall(source.text, rest[0], min(rest[1], rest[0] + _LONGEST_RECORD))
    values = (re.sub("[\"':{]", " ", value) for key, value in fields if key not in ANSWER_NAMES)
    is_named = any(key in source.list_names and value[0] == "[" for key, value in fields)
    return is_named or any(_has_several(source, value.strip()) for value in values)


def _has_columns(table: Table) -> bool:
    """One record makes no column, but it may be a piece. A name may stand beside a tally."""
    source = table.source
    if "name" in table.names and sum(map(bool, map(source.pieces.letters_of, table.names))) > 1:
        return True
    if table.sample[1:]:
        return bool(table.named(source.headings))
    return any(at not in table.numeric for at in table.named(source.pieces.nouns)) and bool(
        table.numeric
    )


def _fields_of_lists(table: Table, records: list[Record]) -> list[str]:
    """Those that are named for a position, if at least half of their values are lists."""
    source = table.source
    names = [table.names[at] for at in table.named(source.list_names | {"input"})]
    cells = [cell for each in records for cell in map(each.get, names) if cell]
    # Beside an amount, a "position" such as "0,1" only says where that is.
    has_amounts = table.named(source.plain_game.headings | source.plain_game.units, table.numeric)
    texts = (it for it in cells if isinstance(it, str) and (not has_amounts or it[-1].isalpha()))
    lists = sum(isinstance(it, list) for it in cells) + sum(
        _has_several(source, it) for it in texts
    )
    return names if 2 * lists >= len(cells) > 0 else []


def _has_several(source: Source, cell: str) -> bool:
    """Whether a cell has several numbers or pieces, and no other word."""
    items = re.findall(r"\d+|[^\d\s,()\[\]]+", cell[:200])
    sizes = [item.isdecimal() or len(source.pieces.letters_of(item)) for item in items]
    return all(sizes) and sum(sizes) > 1 and not is_number(cell)


def _check_positions(table: Table, records: list[Record], names: list[str]) -> None:
    """Running text reads a position in each record, but would only skip one that has none."""

    def may_be_position(cell: object) -> bool:
        words = re.findall("[A-Z]+|[a-z]+", text := str(cell))
        is_list = text[0] in "[{" or _has_several(table.source, text)
        return is_list or any(map(table.source.pieces.letters_of, words))

    check_count(table.source, len(records), table.span)
    for row, record in zip(table.rows(), records, strict=True):
        if not any(cell and may_be_position(cell) for cell in map(record.get, names)):
            raise table.refusal(row, table.names.index(names[0]), "{} is no position. Correct it.")


def _are_unlike_pieces(source: Source, records: list[Record]) -> bool:
    """Whether each has a piece and its numbers, though one leaves out what another has."""

    def is_piece(record: Record) -> bool:
        words = [str(cell) for cell in record.values() if not is_number(str(cell))]
        is_whole = len(record) > 1 == len(words) and record.keys() <= source.named_game.headings
        return is_whole and len(source.pieces.letters_of(words[0])) == 1

    return any(each.keys() != records[0].keys() for each in records) and all(map(is_piece, records))
