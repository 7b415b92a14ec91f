"""Drafts: a copy of each open document, saved or not, that outlives a quit or a crash.

A draft is one line of JSON that describes it, and then the document. docs/files.md has more.
"""

import json
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, repeat
from pathlib import Path

from perfectplay import InputError
from perfectplay.games import words_for
from perfectplay.wording import counted
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.open_document import OpenDocument, SavedFile
from perfectplay_desktop.storage.atomic import write_own_file
from perfectplay_desktop.storage.document_file import read_file
from perfectplay_desktop.storage.document_format import EntryTexts, dump, parse
from perfectplay_desktop.storage.records import from_json

SUFFIX = ".draft"


@dataclass(frozen=True)
class Draft:
    """The first line of a draft: enough to list it without reading its document."""

    name: str = ""  # of its own file
    label: str = ""  # what to call it in a list
    path: str = ""  # of the document's file, if it has one
    checksum: str = ""  # of what that file held
    is_modified: bool = True
    is_offered: bool = True  # as a recovered document, when it is not open
    ends_with_sample: bool = False
    current: int = 0
    written_at: float = field(default_factory=time.time, compare=False)

    @property
    def dated_label(self) -> str:
        """Two windows may each have left a draft of one file."""
        with suppress(OverflowError, ValueError, OSError):
            return (
                f"{self.label} ({time.strftime('%d %b, %H:%M', time.localtime(self.written_at))})"
            )
        return self.label


def new_draft_name() -> str:
    return os.urandom(16).hex()


def describe(name: str, opened: OpenDocument) -> Draft:
    document, file, modified = opened.document, opened.file, opened.is_modified
    return Draft(
        name,
        file.path.name if file else _label(document),
        str(file.path) if file else "",
        file.checksum if file else "",
        is_modified=modified,
        is_offered=modified,
        ends_with_sample=document.sample is not None,
        current=document.current,
    )


class Drafts:
    """The folder of drafts."""

    def __init__(self, folder: Path) -> None:
        self._texts = EntryTexts()
        self.folder = folder

    def all(self) -> list[Draft]:
        """The newest first."""
        drafts = map(self._first_line, self.folder.glob(f"*{SUFFIX}"))
        return sorted(drafts, key=lambda draft: -draft.written_at)

    def write(self, draft: Draft, document: Document) -> None:
        """Raises `WriteError`. No limit on size applies, since a refusal would lose work."""
        stored = document.adding(document.sample) if document.sample else document
        first_line = json.dumps(asdict(draft)).encode()
        text = dump(stored, limited=False, texts=self._texts)
        write_own_file(self._path(draft.name), b"\n".join((first_line, text)))

    def delete(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    def restore(self, draft: Draft) -> tuple[OpenDocument, str]:
        """The document, and a warning if its file is no longer what it was.

        With no unsaved work, that is the file as it now is. Raises `InputError`.
        """
        document = self._read(draft)
        if not draft.path:
            return OpenDocument(document), ""
        path = Path(draft.path)
        remembered = OpenDocument(document, SavedFile(path, draft.checksum, None))
        try:
            on_disk, file = read_file(path)
        except InputError as error:
            return remembered, f"{path.name}: {error} This is the copy that the app kept."
        if file.checksum == draft.checksum:
            # Entries that are the same object compare at once, and they are compared often.
            pairs = zip(on_disk.entries, chain(document.entries, repeat(None)), strict=False)
            shared = tuple(own if own and own == saved else saved for saved, own in pairs)
            file = replace(file, document=replace(on_disk, entries=shared))
            return OpenDocument(document, file), ""
        if not draft.is_modified or on_disk == document:
            return OpenDocument(on_disk, file), ""
        return remembered, f"{path.name} on disk differs from your unsaved work, which is shown."

    def _read(self, draft: Draft) -> Document:
        path = self._path(draft.name)
        try:
            document = parse(path.read_bytes().partition(b"\n")[2].decode(), limited=False)
        except (OSError, UnicodeError, InputError) as error:
            raise InputError(set_aside(path, "A document that the app kept")) from error
        if draft.ends_with_sample and document.entries:
            *entries, sample = document.entries
            current = max(0, min(draft.current, len(entries) - 1))
            return Document(tuple(entries), document.names, current, sample)
        return document

    def _first_line(self, path: Path) -> Draft:
        try:
            with path.open("rb") as file:
                draft = from_json(Draft, file.readline(100_000))
        except OSError:
            draft = Draft()
        return replace(draft, name=path.stem, label=draft.label or "Untitled")

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}{SUFFIX}"


def set_aside(path: Path, subject: str) -> str:
    """Rename a file that cannot be read, since a newer release may have written it. Says so."""
    with suppress(OSError):
        path.rename(path.with_name(f"{path.name}.unreadable-{time.strftime('%Y%m%d-%H%M%S')}"))
    return f"{subject} could not be read. Its file is set aside in the settings folder."


def _label(document: Document) -> str:
    first = document.entries[0] if document.entries else document.shown
    described = words_for(first.start).title(first.start) if first.start.size else "an empty board"
    more = len(document.entries) - 1
    subject = " ".join((first.title or described).split())[:60]
    return f"Untitled: {subject}" + (f" and {counted(more, 'more position')}" if more > 0 else "")
