"""Cuts lines into cells: CSV, TSV, Markdown, and columns lined up with spaces."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from perfectplay.errors import InputError
from perfectplay.reading.source import BLOCK, Source, Span

SPACES = " "
# These occur in sentences too, so a table that they cut must be very regular.
LOOSE_DELIMITERS = (":", "=", SPACES)
DELIMITERS = ("\t", "|", ";", ",", *LOOSE_DELIMITERS)
_PADDING = " \t*`"
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"[^"]{0,999}+"(?= {0,9}(?:[\n,;\t]|\Z))')


class Row(NamedTuple):
    cells: list[str]
    line: str
    span: Span

    def cell(self, column: int) -> str:
        return self.cells[column].strip(_PADDING) if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip(_PADDING))]


class LongLineError(InputError):
    """A line too long to be a row of a table."""


def rows_of(source: Source, span: Span, delimiter: str) -> Iterator[Row]:
    """The rows that are neither blank nor a ruled line."""
    start, end = span
    while start < end:
        stop = end if end - start <= BLOCK else source.text.rfind("\n", start, start + BLOCK)
        if stop < 0:
            raise LongLineError(
                "This line is too long for a row of the table. Remove it.", (start, start + BLOCK)
            )
        for line in _lines(source.text[start:stop]):
            first, start = start, start + len(line) + 1
            content = line.strip(' \t,;|"')
            if content and (content[-1] not in "-=:+─" or not _is_rule(content)):
                yield Row(_cells(line, delimiter), line, (first, start - 1))
        source.report(stop)


def span_of_cell(source: Source, row: Row, cell: str) -> Span:
    """The cell's own place if its text occurs once in the row, and otherwise the row's."""
    if source.text.count(cell, *row.span) == 1:
        start = source.text.index(cell, *row.span)
        return start, start + len(cell)
    return row.span


def _lines(text: str) -> list[str]:
    """A line break inside a quoted cell does not end the row."""
    lines = text.split("\n")
    if '"' in text and any(line.count('"') % 2 for line in lines):
        return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")
    return lines


def _is_rule(line: str) -> bool:
    return "--" in line.replace("=", "-").replace("─", "-") and not line.strip("-=+|:─┼ ")


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == SPACES:
        return line.split()
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
