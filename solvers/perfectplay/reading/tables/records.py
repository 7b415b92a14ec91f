"""Reads a JSON list of records as a table, with a column for each field."""

import json
import re

from perfectplay.reading.bulk import SAMPLE_ROWS, Row, match_at
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import MAX_COLUMNS, Table

Record = dict[str, object]

# The list may have a name, or be the one field of an object.
_START = re.compile(r"""\s*+(?:\{\s*+["']\w+["']: ?|\w+ ?= ?)?(\[)\s*+(?=\{)""")
_AFTER_RECORD = re.compile(r"\s*+(?:,\s*+|(\]))")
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
    keys = {name.lower(): name for record in records.values() for name in record}
    if not (start and match) or len(keys) > MAX_COLUMNS:
        return None
    fields = [{name.lower(): cell for name, cell in each.items()} for each in records.values()]
    texts = (["" if each.get(key) is None else str(each[key]) for key in keys] for each in fields)
    rows = [Row(row, "", place) for row, place in zip(texts, records, strict=True)]
    whole, names = (start.start(1), match.end()), list(keys.values())
    table = Table(source, whole, names, rows[:SAMPLE_ROWS], rows.copy, unit="field")
    if _are_positions(table, fields) or _are_unlike_pieces(source, fields):
        return None
    return table if table.named(source.headings) else None


def _are_positions(table: Table, records: list[Record]) -> bool:
    """Whether each record is a position of its own. One that lacks its list is refused."""
    keys = [name.lower() for name in table.names]
    ours = [keys[column] for column in table.named(table.source.list_names | {"input"})]
    cells = [cell for each in records for cell in map(each.get, ours) if cell]
    if 2 * sum(isinstance(cell, list) for cell in cells) >= len(cells) > 0:
        for row, record in zip(table.rows(), records, strict=True):
            if not any(map(record.get, ours)):
                raise table.refusal(row, len(keys), "")  # no cell, so a value is missing
        return True
    return any(all(isinstance(each.get(key), list | dict) for each in records) for key in keys)


def _are_unlike_pieces(source: Source, records: list[Record]) -> bool:
    """Whether each has a piece and its numbers, though one leaves out what another has."""

    def is_piece(record: Record) -> bool:
        words = [str(cell) for cell in record.values() if not str(cell).isdecimal()]
        is_whole = len(record) > 1 == len(words) and record.keys() <= source.named_game.headings
        return is_whole and len(source.pieces.letters_of(words[0])) == 1

    return any(each.keys() != records[0].keys() for each in records) and all(map(is_piece, records))
