"""A document as the text of a `.perfectplay` file. docs/files.md describes the format."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from perfectplay import InputError, LimitError, PerfectPlayError
from perfectplay.expectation import Expected
from perfectplay.games import GAMES
from perfectplay.line import Opening
from perfectplay.names import Names
from perfectplay.reading import MAX_TEXT_BYTES
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, MoveNote, View

SUFFIX = ".perfectplay"
FORMAT = "perfectplay"
VERSION = 2

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_ITEMS_A_CALL = 20_000
# Far more than a real document has, and few enough that parsing them needs little memory.
_MOST_BRACKETS = 1_000_000
_MOST_COMMAS = 5_000_000
_REQUIRED = object()
_to_json = json.JSONEncoder(ensure_ascii=False).encode


class NewerVersionError(InputError):
    """A document written by a later release."""


def is_document_file(path: Path) -> bool:
    """Only such a file is ever saved over. Any other is a source of positions."""
    return path.suffix.lower() == SUFFIX


def is_document(text: str) -> bool:
    return text[:1000].lstrip().startswith("{") and bool(_SIGNATURE.search(text))


class EntryTexts:
    """Keeps the text of the last document's entries, most of which the next one shares."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Entry, str]] = {}  # the entry is held so that its id is too

    def of(self, entries: Sequence[Entry]) -> list[str]:
        known = self._known
        pairs = [known.get(id(entry)) or (entry, _dump_entry(entry)) for entry in entries]
        self._known = {id(pair[0]): pair for pair in pairs}
        return [text for _, text in pairs]


def dump(document: Document, limited: bool = True, texts: EntryTexts | None = None) -> bytes:
    """Raises `LimitError` for a document that `parse` would refuse as too large."""
    positions = ",\n".join(f"    {text}" for text in (texts or EntryTexts()).of(document.entries))
    text = (
        f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n'
        f'  "names": {_to_json([document.names.first, document.names.second])},\n'
        f'  "current": {document.current},\n  "positions": [\n{positions}\n  ]\n}}\n'
    )
    data = text.encode(errors="backslashreplace")  # half a surrogate pair becomes a JSON escape
    if limited and (len(data) > MAX_TEXT_BYTES or _is_too_intricate(text)):
        raise LimitError("This is too much for one file. Remove some positions or long lines.")
    return data


def parse(text: str, limited: bool = True) -> Document:
    """Reads every version. Raises `InputError` for a damaged document or a newer one."""
    try:
        if limited and _is_too_intricate(text):
            raise InputError("It holds more than any document can.")
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError("It does not name its format.")
        return _parse_document(data)
    except NewerVersionError:
        raise
    except PerfectPlayError as error:
        raise InputError(f"This Perfect Play document is damaged. {error}") from error
    except (ValueError, RecursionError) as error:
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"This Perfect Play document is damaged{place}, or cut short.") from error


def _is_too_intricate(text: str) -> bool:
    return text.count("[") + text.count("{") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS


def _dump_entry(entry: Entry) -> str:
    notation, view = GAMES[entry.start.game].notation, entry.view
    moves = notation.moves_to_json
    unless_empty = {
        "title": entry.title,
        "note": entry.note,
        "variations": [moves(each) for each in entry.variations],
        "move_notes": [{"moves": moves(each), "note": text} for each, text in entry.move_notes],
        "played": moves(entry.played),
        "ties_win": entry.ties_win,
        "typed": entry.typed,
        "line": moves(view.line),
        "move": view.move,
    }
    unless_none = {"expected": entry.expected, "explanation": view.explanation, "step": view.step}
    fields = {name: value for name, value in unless_empty.items() if value}
    fields |= {name: value for name, value in unless_none.items() if value is not None}
    position = _long_list(notation.to_json(entry.start))
    others = f", {_to_json(fields)[1:-1]}" if fields else ""
    return f'{{"game": "{entry.start.game}", "position": {position}{others}}}'


def _long_list(items: Sequence[object]) -> str:
    # In parts, because the window cannot paint during one call into the JSON encoder.
    parts = (items[at : at + _ITEMS_A_CALL] for at in range(0, len(items), _ITEMS_A_CALL))
    return f"[{', '.join(_to_json(part)[1:-1] for part in parts)}]"


def _parse_document(data: dict[str, Any]) -> Document:
    version = _field(data, "version", int)
    if version > VERSION:
        raise NewerVersionError(
            f"This document is from a newer Perfect Play: it has format version {version}, "
            f"and this release reads up to {VERSION}. Update Perfect Play to open it."
        )
    if version < 2:
        # Version 1 held one position, whose keys stood beside the format's own.
        return Document((_parse_entry(data),))
    names = _field(data, "names", list, ["", ""])
    if [type(name) for name in names] != [str, str]:
        raise InputError("Its “names” must be two texts.")
    entries = []
    for number, fields in enumerate(_field(data, "positions", list), 1):
        try:
            entries.append(_parse_entry(fields))
        except PerfectPlayError as error:
            raise InputError(f"Position {number:,}: {error}") from error
    current = max(0, min(_field(data, "current", int, 0), len(entries) - 1))
    sample = None if entries else Document.blank().sample
    return Document(tuple(entries), Names.of(*names), current, sample)


def _parse_entry(data: Any) -> Entry:
    game = GAMES.get(_field(data, "game", str))
    if game is None:
        raise InputError(f"Its game must be one of {', '.join(GAMES)}.")
    start = game.notation.from_json(_field(data, "position", list))

    def opening(moves: object) -> Opening:
        return () if moves is None else game.notation.moves_from_json(moves, start)

    def move_note(fields: Any) -> MoveNote:
        text = _field(fields, "note", str)
        if moves := opening(fields.get("moves")):
            return MoveNote(moves, text)
        raise InputError("A note on a move must name its moves.")

    view = View(
        opening(data.get("line")),
        max(0, _field(data, "move", int, 0)),
        _field(data, "explanation", str, None),
        _field(data, "step", int, None),
    )
    entry = Entry(
        start,
        title=_field(data, "title", str, ""),
        note=_field(data, "note", str, ""),
        variations=tuple(map(opening, _field(data, "variations", list, []))),
        move_notes=tuple(map(move_note, _field(data, "move_notes", list, []))),
        played=opening(data.get("played")),
        expected=_expected(data.get("expected")),
        ties_win=_field(data, "ties_win", bool, False),
        typed=_field(data, "typed", str, ""),
        view=view,
    )
    return entry.with_line(view.line)


def _expected(value: object) -> Expected | None:
    match value:
        case None | int():
            return value
        case [int(first), int(second)]:
            return first, second
    raise InputError("Its “expected” must be true, false, a whole number or two.")


def _field(data: object, name: str, kind: type, default: object = _REQUIRED) -> Any:
    value = data.get(name, default) if isinstance(data, dict) else _REQUIRED
    if type(value) is not kind and (value is _REQUIRED or value is not default):
        raise InputError(f"Its “{name}” is missing or of the wrong kind.")
    return value
