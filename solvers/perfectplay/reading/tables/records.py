"""Reads a JSON list of records as a table, with a column for each field."""

import json
import re

from perfectplay.reading.bulk import SAMPLE_ROWS, Row, match_at
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import MAX_COLUMNS, Table

# The list may have a name, or be the one field of an object.
_START = re.compile(r"""\s*+(?:\{\s*+["']\w+["']: ?|\w+ ?= ?)?(\[)\s*+(?=\{)""")
_AFTER_RECORD = re.compile(r"\s*+(?:,\s*+|(\]))")
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str)  # numbers are read as any cell is
_LONGEST_RECORD = 2000


def table_of_records(source: Source, span: Span) -> Table | None:
    match = start = _START.match(source.text, span[0], min(span[1], span[0] + 999))
    records: dict[Span, dict[str, object]] = {}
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
    names = list({name: None for record in records.values() for name in record})
    if not (start and match) or len(names) > MAX_COLUMNS:
        return None
    if any(all(isinstance(r.get(name), list | dict) for r in records.values()) for name in names):
        return None  # each record is a position of its own
    cells = ([record.get(name) for name in names] for record in records.values())
    texts = (["" if cell is None else str(cell) for cell in row] for row in cells)
    rows = [Row(row, "", place) for row, place in zip(texts, records, strict=True)]
    whole = start.start(1), match.end()
    table = Table(source, whole, names, rows[:SAMPLE_ROWS], rows.copy, unit="field")
    return table if table.named(source.headings) else None
