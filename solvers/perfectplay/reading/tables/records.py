"""Reads a JSON list of records as a table, with a column for each field."""

import json
import re

from perfectplay.errors import InputError
from perfectplay.reading.bulk import Row
from perfectplay.reading.choices import Found
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import Table
from perfectplay.reading.vocabulary import EXPECTED_NAMES

# The list may have a name, or be the one field of an object.
_START = re.compile(r"""\s*+(?:\{\s*+["']\w+["']: ?|\w+ ?= ?)?(\[)\s*+(?=\{)""")
_AFTER_RECORD = re.compile(r"\s*+(?:,\s*+|(\]))")
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str)  # numbers are read as any cell is
_LONGEST_RECORD = 2000


def read_records(source: Source, span: Span) -> list[Found]:
    """The position in the records, or none if the text is not such a list."""
    match = start = _START.match(source.text, span[0], min(span[1], span[0] + 999))
    records: dict[Span, dict[str, object]] = {}
    while match and (match is start or not match[1]):
        source.count_symbols(at := match.end(), 2)
        text = source.text[at : at + _LONGEST_RECORD]
        if '"' not in text:  # as Python prints them
            text = text.replace("'", '"').replace("None", "null")
        try:
            record, length = _DECODER.raw_decode(text)
        except (ValueError, RecursionError):
            return []
        records[at, at + length] = record if isinstance(record, dict) else {}
        match = _AFTER_RECORD.match(source.text, at + length, span[1])
    names = list({name: None for record in records.values() for name in record})
    if not (start and match) or len(names) > 200 or EXPECTED_NAMES & set(names):
        return []
    if any(all(isinstance(r.get(name), list | dict) for r in records.values()) for name in names):
        return []  # each record is a position of its own
    cells = ([record.get(name) for name in names] for record in records.values())
    texts = (["" if cell is None else str(cell) for cell in row] for row in cells)
    rows = [Row(row, "", place) for row, place in zip(texts, records, strict=True)]
    whole = start.start(1), match.end()
    table = Table(source, whole, names, rows[:40], lambda: rows, unit="field")
    try:
        return table.read() if table.named(source.headings) else []
    except InputError as error:
        if type(error) is InputError and error.span:
            number = sum(place[0] <= error.span[0] for place in records)
            error.args = (f"Record {number:,}: {error}",)
        raise
