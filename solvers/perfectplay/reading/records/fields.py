"""Finds records in JSON, YAML or TOML, and lays them out as a table with a column for each field.

`json` decodes each value. The keys are walked here, since every cell must know its place.
"""

import json
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from itertools import count

from perfectplay.errors import LimitError
from perfectplay.reading.bulk.blocks import BLOCK, match_at
from perfectplay.reading.bulk.rows import SAMPLE_ROWS, Row
from perfectplay.reading.limits import MAX_COLUMNS
from perfectplay.reading.patterns import regex
from perfectplay.reading.records.settings import WALKS, Field, Records
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.numerals import TWO_NUMBERS
from perfectplay.reading.vocabulary import RESULT_NAMES

_ROOM = 2**22  # characters, so that no value takes long to decode
_MAX_CELLS = 500_000
_LINES = regex(r"\s*+(?=\{(?:.*|(?s:.*?)\n)\}[ ,]*+\n\s*+\{)")
_LIST = regex(
    r"(?m)(?P<list>\[)\s*+(?=\{)|^(?P<yaml> *+)(?=- \w++:)|^(?=\{.*\} *+\n\{)"
    r"|^(?P<toml>\[\[[a-z][\w.]*+\]\])(?= *+$)|^(?P<flow> *+- )(?=\{\w++: )"
    r"|^(?=([a-z]\w*+:).*+(?:\n(?!---).*+){0,99}+\n--- *+(?:\n(?!---).*+){0,99}?\n\5)"
    r"(?P<documents>)"
)
_WHOLE = regex(r"\s*+(?:\w++ = )?(?=\{(?!\}))|(?:[- ]*+\n)*+(?P<yaml> *+)(?=[a-z_]++:)")
_CUT_SHORT = regex(
    r'(?m)^ *+(?:- )?(?P<record>\{(?P<key>"?\w++"?:)[^{}\n]*[^{}\[\s]) *+$'
    r"(?=\s*+(?:\Z|(?:- )?\{(?P=key)|\]\s*+\Z))"
)
_KEY = regex(r'\s*+[{,]\s*+(?:"([^"\n]*+)"|(\w++))\s*+:\s*+')
_ITEM = regex(r'\s*+(?:[\[{,]\s*+"?(\d++)"?\s*+:|[\[,])\s*+')  # perhaps after its index
_END = regex(r"\{?\s*+\}")
# Records may be the members of an object, each after its title.
_TITLE = r"""["'][^"'\n]*+["']:\s*+(?=\{)"""
_MEMBERS = regex(rf"\s*+(?:\w++ = )?\{{\s*+{_TITLE}")
_GAP = regex(rf"\s*+,?\s*+(?:{_TITLE})?")
_STRING = regex(r"""("(?:[^"\\\n]|\\.)*+"?)|'[^'\n]*+'""")
_OTHER_QUOTE = str.maketrans("'\"", "\"'")
_AS_JSON = {"True": "true", "False": "false", "None": "null", "(": "[", ")": "]"}
_DECODER = json.JSONDecoder(parse_float=len, parse_int=len)  # numbers are read as any cell is


def table_of_list(source: Source, span: Span) -> Table | None:
    """The first list of records, or their lines."""
    text, near = source.uncommented, (span[0], min(span[1], span[0] + 9999))
    if all(text.find(mark, *near) < 0 for mark in (":", "{", "[[")):  # far sooner than the patterns
        return None
    start = _LINES.match(text, *near) or _LIST.search(text, *near)
    if span[1] - span[0] > _ROOM or not (start or text.find('{"', *near) >= 0):
        return None
    _check_braces(source, span)
    if not start:
        return None
    if (place := (start.start(), span[1])) not in source.records:
        source.records[place] = _table(source, start, span[1])
    return source.records[place]


def _check_braces(source: Source, span: Span) -> None:
    """Among records of one line each, one may be cut short."""
    text = source.uncommented
    cut = (
        _CUT_SHORT.search(text, *span) if text.count("{", *span) > text.count("}", *span) else None
    )
    if cut and text.count("{" + cut["key"], *span) > 1:
        raise source.refusal(cut.span("record"), "The record {} is not closed. Add the rest.")


def table_of_members(source: Source) -> Table | None:
    """Unlike the parts of one record, such as "input" and "output", all of them have an answer."""
    start, end = _MEMBERS.match(source.uncommented), len(source.text)
    table = _table(source, start, end) if start and end < _ROOM else None
    answers = table.named(RESULT_NAMES) if table and table.sample[1:] else []
    return table if table and any(table.share(at, bool) == 1 for at in answers) else None


def table_of_whole(source: Source) -> Table | None:
    """A short text that is one record."""
    start, end = _WHOLE.match(source.uncommented), len(source.text)
    return _table(source, start, end) if start and end < BLOCK else None


def table_of_columns(source: Source) -> Table | None:
    """One record whose fields are lists of one length, as a data frame is written."""
    if not (whole := table_of_whole(source)) or not whole.names[1:]:
        return None
    try:
        columns = [list(_items(source, place)) for place in whole.sample[0].places]
        cells = [list(zip(*each, strict=True)) for each in zip(*columns, strict=True)]
    except (ValueError, RecursionError):
        return None
    rows = [Row(list(values), "", whole.span, places) for values, places in cells]
    table = replace(whole, sample=rows[:SAMPLE_ROWS], rows=rows.copy, opener="")
    return table if rows[1:] else None


def _items(source: Source, span: Span) -> Iterator[tuple[str, Span]]:
    written = source.uncommented[slice(*span)]
    text, at = _as_json(written), 0
    for index in count():
        if not (lead := match_at(source, _ITEM, (at, len(text)), text, span[0])):
            return
        if lead[1] not in (None, str(index)):
            raise ValueError(lead[1])
        cell, place, at = _value_at(written, text, lead.end(), span[0])
        yield cell, place


def _table(source: Source, start: re.Match[str], end: int) -> Table | None:
    walk = WALKS.get(str(start.lastgroup), _json_records)
    records: list[tuple[Span, list[Field]]] = []
    try:  # on a copy, since too many fields for records may still be a plain list
        for record in walk(copy(source), start, end):
            if len({name for name, _, _ in record[1]}) < len(record[1]):
                raise ValueError(record)  # two have run together
            records.append(record)
    except LimitError:
        return None
    except (ValueError, RecursionError):
        if records:
            source.sound_records = records[0][0][0], records[-1][0][1]
        return None
    names = list({name: None for _, fields in records for name, _, _ in fields})
    if not 0 < len(names) <= MAX_COLUMNS or len(names) * len(records) > _MAX_CELLS:
        return None
    is_yaml = start.lastgroup in ("yaml", "documents")
    if is_yaml and not _are_items(source, names, [it for _, it in records]):
        return None
    # Unlike a preface, the first of the documents has all the fields.
    if start.lastgroup == "documents" and len(records[0][1]) < len(names):
        return None
    rows = []
    for place, fields in records:
        known = {name: (value, at) for name, value, at in fields}
        cells, places = zip(*(known.get(name, ("", place)) for name in names), strict=True)
        rows.append(Row(list(cells), "", place, places))
    end = rows[-1].span[1]
    whole = start.start(), start.string.index("]", end) + 1 if start.lastgroup == "list" else end
    opener = "" if start.lastgroup == "toml" else source.text[start.start()]
    return Table(source, whole, names, rows[:SAMPLE_ROWS], rows.copy, unit="field", opener=opener)


def _are_items(source: Source, names: list[str], records: list[list[Field]]) -> bool:
    """Unlike the labelled lines of a text, they share a field, and have others or are amounts."""
    if not set(names).intersection(*({name for name, _, _ in fields} for fields in records)):
        return False
    firsts = [fields[0][1] for fields in records]
    single = [cell for cell in firsts if not TWO_NUMBERS.search(cell)]
    is_column = any(map(str.isdecimal, single)) and len(single) > 1 and " " not in "".join(firsts)
    return bool(names[1:]) or (is_column and names[0] in source.amounts)


def _json_records(source: Source, start: re.Match[str], end: int) -> Records:
    """An item of the list that is no record has no fields."""
    written, offset, at = start.string[start.end() : end], start.end(), 0
    text = _as_json(written)
    while not written.startswith("]", at) if start.lastgroup else text.startswith("{", at):
        first, fields = at, list[Field]()
        while key := match_at(source, _KEY, (at, len(text)), text, offset):
            cell, place, at = _value_at(written, text, key.end(), offset)
            fields.append((key[2] or key[1].strip(), cell, place))
        closer = _END.match(text, at)
        at = closer.end() if closer else _DECODER.raw_decode(text, first)[1]
        yield (offset + first, offset + at), fields
        gap = (
            _GAP.match(text, at)
            if fields
            else match_at(source, _GAP, (at, len(text)), text, offset)
        )
        at = (gap or start).end()


def _value_at(written: str, text: str, start: int, offset: int) -> tuple[str, Span, int]:
    """A value as a cell, its place in the source, and its end in `text`, which is plain JSON."""
    value, end = _DECODER.raw_decode(text, start)
    is_string = isinstance(value, str)
    left, right = start + is_string, end - is_string
    cell = "" if value is None else written[left:right]
    return value if is_string and "\\" in cell else cell, (offset + left, offset + right), end


def _as_json(text: str) -> str:
    """Python's and JavaScript's spellings as JSON's, in the same length."""
    if "'" in text:
        text = _STRING.sub(lambda string: string[1] or string[0].translate(_OTHER_QUOTE), text)
    for spelling, plain in _AS_JSON.items():
        text = text.replace(spelling, plain)
    return re.sub(r",(?=\s*+[\]}])", " ", text)
