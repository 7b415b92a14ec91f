"""Bring forward what version 1 kept: flat settings, and a last position for each game."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from perfectplay import InputError
from perfectplay.games import GAMES
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.open_document import OpenDocument, SavedFile
from perfectplay_desktop.model.practice import PuzzleId
from perfectplay_desktop.storage.document_file import read_file
from perfectplay_desktop.storage.document_format import SUFFIX
from perfectplay_desktop.storage.drafts import set_aside
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.storage.records import from_fields, one_of


@dataclass
class _Filing:
    game: str = one_of(GAMES, next(iter(GAMES)))
    files: dict[str, str] = field(default_factory=dict)  # by game
    unsaved: list[str] = field(default_factory=list)  # the games that differed from those files


def settings_from(stored: dict[str, Any]) -> Settings:
    export = {name: stored.get(f"export_{name}") for name in ("theme", "transparent", "paper")}
    widths = {"still": stored.get("export_width"), "moving": stored.get("export_gif_width")}
    export["widths"] = {kind: width for kind, width in widths.items() if type(width) is int}
    subject = str(stored.get("export_subject", "storyboard"))
    export["preset"] = "animation" if subject == "animation" else "storyboard"
    export["subjects"] = {} if subject == export["preset"] else {"storyboard": subject}
    export["formats"] = {"storyboard": stored.get("export_format")}
    strength = "easy" if stored.get("easy") is True else "perfect"
    preferences = {**stored, "strength": strength, "export": export}
    settings = from_fields(
        Settings, {"preferences": preferences, "history": stored, "session": stored}
    )
    if type(number := stored.get("puzzle")) is int:  # one number served both games
        for game in GAMES:
            settings.practice.visit(PuzzleId(game, settings.session.level, "first", number))
    return settings


def last_position_files(folder: Path) -> dict[str, Path]:
    return {game: path for game in GAMES if (path := folder / f"{game}{SUFFIX}").is_file()}


def documents_from(folder: Path, stored: dict[str, Any], troubles: list[str]) -> list[OpenDocument]:
    """The document to open, followed by those to offer as recovered."""
    filing = from_fields(_Filing, stored)
    titled: list[OpenDocument] = []
    loose: dict[str, Document] = {}
    for game, path in last_position_files(folder).items():
        try:
            last = read_file(path)[0]
        except InputError:
            troubles.append(set_aside(path, f"Your last {GAMES[game].title} position"))
            continue
        name = filing.files.get(game)
        opened = _with_file(last, Path(name), game in filing.unsaved) if name else None
        if opened:
            titled.insert(0 if game == filing.game else len(titled), opened)
        if opened is None or opened.document != last:
            loose[game] = last
    if not loose:
        return titled
    current = list(loose).index(filing.game) if filing.game in loose else 0
    entries = tuple(last.shown for last in loose.values())
    return [*titled, OpenDocument(Document(entries, current=current))]


def _with_file(last: Document, path: Path, unsaved: bool) -> OpenDocument:
    # Version 1 did not note what the file held, so Save must ask before replacing it.
    unchecked = OpenDocument(last, SavedFile(path, "", None))
    try:
        on_disk, file = read_file(path)
    except InputError:
        return unchecked
    # A game in Play did not count as a change to the file.
    if on_disk.entries == (replace(last.shown, played=on_disk.shown.played),):
        return OpenDocument(last, file)
    return unchecked if unsaved else OpenDocument(on_disk, file)
