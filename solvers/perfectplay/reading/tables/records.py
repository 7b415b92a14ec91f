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
_ONE_THING = re.compile(r"[A-Z](?:\d+|[a-z]+)|\d+[a-z]")  # P1, Rob, 5g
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
    if is_nested or is_uneven or not (table.named(source.headings) or _is_named_tally(table)):
        return None
    if _has_items(table):
        return table
    # Running text finds a position in a string of the only record, or in a field after the list.
    name = start["key"] or start["name"]
    values = [] if rows[1:] else rows[0].cells
    is_other = name and not words_of(name) & source.list_names
    has_rival = is_other and _has_position_in(source, (match.end(), span[1]))
    return None if has_rival or any(_has_several(source, it) for it in values) else table


def _is_named_tally(table: Table) -> bool:
    pieces = [name for name in table.names if table.source.pieces.letters_of(name)]
    return "name" in table.names and len(pieces) > 1


def _has_items(table: Table) -> bool:
    """Whether each record is surely one item: so many stones, or a piece with its number."""
    source = table.source
    if set(table.named(source.pieces.nouns)) - set(table.numeric):
        return bool(table.named(source.named_game.headings, table.numeric))
    return bool(table.named(source.plain_game.units, table.numeric))


def _has_position_in(source: Source, span: Span) -> bool:
    for key, value in _FIELD.findall(source.text, span[0], min(span[1], span[0] + _LONGEST_RECORD)):
        is_named = key in source.list_names and value[0] in "[{"
        if is_named or (key not in ANSWER_NAMES and _has_several(source, value[1:])):
            return True
    return False


def _fields_of_lists(table: Table, records: list[Record]) -> list[str]:
    """Those that are named for a position, if at least half of their values are lists."""
    source = table.source
    names = [table.names[at] for at in table.named(source.list_names | {"input"})]
    cells = [cell for each in records for cell in map(each.get, names) if cell]
    lists = sum(isinstance(cell, list) for cell in cells)
    if 2 * lists < len(cells) and not _has_items(table):  # they may be written in strings
        # Beside an amount or a piece, a "position" such as "0,1" only says where that is.
        amounts = table.named(source.plain_game.headings, table.numeric)
        may_be_place = amounts or table.named(source.pieces.nouns)
        texts = (it for it in map(str, cells) if not may_be_place or re.search("[A-Za-z]", it))
        lists = sum(_has_several(source, text) for text in texts)
    return names if 2 * lists >= len(cells) > 0 else []


def _has_several(source: Source, cell: str) -> bool:
    """Whether a cell has several numbers or pieces, and no other word."""
    items = re.findall(r"""\d+|[^\d\s,()\[\]"']+""", cell[:200])
    sizes = [item.isdecimal() or len(source.pieces.letters_of(item)) for item in items]
    return all(sizes) and sum(sizes) > 1 and not (is_number(cell) or _ONE_THING.fullmatch(cell))


def _check_positions(table: Table, records: list[Record], names: list[str]) -> None:
    """Running text reads a position in each record, but would only skip one that has none."""
    check_count(table.source, len(records), table.span)
    are_strings = not any(isinstance(each.get(name), list) for each in records for name in names)

    def may_be_position(cell: object) -> bool:
        words = re.findall("[A-Z]+|[a-z]+", text := str(cell))
        is_list = text[0] in "[{" or (are_strings and re.search(r"\d", text) is not None)
        return is_list or any(map(table.source.pieces.letters_of, words))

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
