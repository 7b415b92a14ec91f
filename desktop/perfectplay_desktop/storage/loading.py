"""From whatever the user hands over (text, a document, an exported picture) to a document."""

from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path

from perfectplay import InputError
from perfectplay.game import Progress, no_progress
from perfectplay.reading import MAX_TEXT_BYTES, decode, read, read_limited
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.storage import embedded
from perfectplay_desktop.storage.document_file import is_document_file
from perfectplay_desktop.storage.document_format import is_document, parse

_HEAD_BYTES = 2048


@dataclass(frozen=True)
class Loaded:
    """The positions in some input, and notes on how its text was read."""

    document: Document
    notes: tuple[str, ...] = ()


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
) -> Loaded:
    if isinstance(contents, str) and len(contents) <= MAX_TEXT_BYTES and is_document(contents):
        contents = parse(contents)
    if isinstance(contents, Document):
        if not contents.entries:
            raise InputError("This document holds no position.")
        return Loaded(contents)
    reading = read(contents, game=game, count_line=count_line, progress=progress)
    return Loaded(Document((Entry(reading.position),)), reading.notes)


def place_of(error: InputError, contents: str | Document) -> str:
    """Where in the text the fault lies: "Line 3, column 5: ", or nothing."""
    if error.span is None or not isinstance(contents, str) or not contents:
        return ""
    before = contents[: error.span[0]].replace("\r\n", "\n").replace("\r", "\n")
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    return f"Line {line:,}, column {column:,}: "
