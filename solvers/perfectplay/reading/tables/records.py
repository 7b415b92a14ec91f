"""Reads a JSON list of records as a table, with a column for each field."""

import json
import re

from perfectplay.errors import InputError
from perfectplay.reading.bulk import Row
from perfectplay.reading.choices import Candidate
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import Table

# The list may have a name, or be the one field of an object.
_START = re.compile(r'\s{0,999}+(?:\{\s{0,99}"\w+": ?|\w{1,99} ?= ?)?(\[)\s{0,99}(?=\{)')
# A record of plain values, with what follows it.
_RECORD = re.compile(
    r'(\{(?:[^][{}"]|"(?:[^"\\]|\\.){0,999}+"){0,9999}+\})\s{0,99}(?:,\s{0,99}|(\]))'
)


def read_records(source: Source, span: Span) -> list[Candidate]:
    """The position in the records, or none if the text is not such a list."""
    if not (start := _START.match(source.text, *span)):
        return []
    records: list[tuple[dict[str, object], Span]] = []
    match = start
    while match is start or not match[2]:
        if not (following := _RECORD.match(source.text, match.end(), span[1])):
            return []
        match = following
        source.count_symbols(match.start(), 2)
        try:
            fields = json.loads(match[1], object_pairs_hook=list, parse_float=str, parse_int=str)
        except ValueError:
            return []
        if len(dict(fields)) < len(fields):
            raise source.refusal(match.span(1), "The record {} has a field twice. Remove one.")
        records.append((dict(fields), match.span(1)))
    names = list({name: None for record, _ in records for name in record})
    if len(names) > 200 or {"expected", "answer", "output"} & set(names):
        return []
    rows = [
        Row(["" if record.get(name) is None else str(record[name]) for name in names], "", place)
        for record, place in records
    ]
    table = Table(
        source, (start.start(1), match.end()), names, rows[:40], lambda: rows, unit="field"
    )
    if not table.named(source.headings):
        return []
    try:
        return table.read()
    except InputError as error:
        if type(error) is not InputError or not error.span:
            raise
        number = sum(place[0] <= error.span[0] for _, place in records)
        raise InputError(f"Record {max(number, 1):,}: {error}", error.span) from None
