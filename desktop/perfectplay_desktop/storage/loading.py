"""From whatever the user hands over (text, a document, an exported picture) to a document."""

from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from perfectplay import InputError
from perfectplay.game import AnyPosition, Progress, no_progress
from perfectplay.reading import (
    MAX_TEXT_BYTES,
    Reading,
    Report,
    decode,
    read,
    read_all,
    read_limited,
)
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View
from perfectplay_desktop.storage import embedded
from perfectplay_desktop.storage.document_format import is_document, is_document_file, parse

_HEAD_BYTES = 2048


class Loaded(NamedTuple):
    """The positions in some input, and what the reader said of its text."""

    document: Document
    notes: tuple[str, ...] = ()
    reports: tuple[Report, ...] = ()
    text: str | None = None  # None for a document
    owners: tuple[int, ...] = ()  # for each report, the place of its position
    is_of_877: bool = False  # the problem in which a tie is no win

    @property
    def is_text(self) -> bool:
        return self.text is not None

    @property
    def has_several(self) -> bool:
        return len(self.document.entries) > 1

    def first_report_on(self, start: AnyPosition) -> int | None:
        """Its place among the reports."""
        entries = self.document.entries
        return next((at for at, own in enumerate(self.owners) if entries[own].start is start), None)


def contents_of(path: Path) -> str | Document:
    try:
        with path.open("rb") as file:
            contents = contents_from(file)
    except OSError as error:
        raise InputError(f"The file cannot be opened: {error.strerror}.") from error
    return parse(contents) if isinstance(contents, str) and is_document_file(path) else contents


def contents_from(stream: BufferedReader) -> str | Document:
    if embedded.is_picture(stream.peek(_HEAD_BYTES)):
        # An export carries its document first, so the rest may be of any size.
        return embedded.extract(stream.read(MAX_TEXT_BYTES))
    return decode(read_limited(stream))


def load(
    contents: str | Document,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
    takes_all: bool = True,
) -> Loaded:
    """Unless it `takes_all`, a text of several positions is refused."""
    if isinstance(contents, str) and len(contents) <= MAX_TEXT_BYTES and is_document(contents):
        contents = parse(contents)
    if isinstance(contents, Document):
        if not contents.entries:
            raise InputError("This document holds no position.")
        return Loaded(contents)
    if takes_all:
        readings = read_all(contents, game=game, count_line=count_line, progress=progress)
    else:
        readings = [read(contents, game=game, count_line=count_line, progress=progress)]
    return Loaded(
        Document(
            tuple(
                _entry_of(each, f"Case {n}" if readings[1:] else "")
                for n, each in enumerate(readings, 1)
            )
        ),
        () if readings[1:] else readings[0].notes,
        tuple(report for reading in readings for report in reading.reports),
        contents,
        tuple(at for at, reading in enumerate(readings) for _ in reading.reports),
    )


def _entry_of(reading: Reading, default_title: str) -> Entry:
    title = reading.title or default_title
    entry = Entry(reading.position, title, expected=reading.expected, ties_win=reading.ties_win)
    return replace(entry, view=View(reading.moves)).with_line(reading.moves)


def place_of(span: tuple[int, int] | None, contents: str | Document, first: int = 0) -> str:
    """Where a slice begins in the text from `first` on: "Line 3, column 5: ", or nothing."""
    if span is None or not isinstance(contents, str) or not contents:
        return ""
    # Counted in place, since copying 30 MB would stall the window.
    at = span[0]
    ends = contents.count("\n", first, at)
    if (last_return := contents.rfind("\r", first, at)) >= 0:
        ends += contents.count("\r", first, at) - contents.count("\r\n", first, at)
    line, column = ends + 1, at - max(last_return, contents.rfind("\n", 0, at))
    return f"Line {line:,}, column {column:,}: "
