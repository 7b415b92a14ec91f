"""The `.perfectplay` document: a position and the lines studied from it. See docs/files.md."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from perfectplay import InputError, LimitError, PerfectPlayError
from perfectplay.game import AnyPosition
from perfectplay.games import GAMES
from perfectplay.line import Opening
from perfectplay.reading import MAX_TEXT_BYTES
from perfectplay_desktop.files.atomic import replacing

SUFFIX = ".perfectplay"
FORMAT = "perfectplay"
VERSION = 1

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_ITEMS_A_CALL = 20_000
# Far more than a real document has, and few enough that parsing them needs little memory.
_MOST_BRACKETS = 1_000_000
_MOST_COMMAS = 3_000_000


class NewerVersionError(InputError):
    """A document written by a later release."""


@dataclass(frozen=True)
class Document:
    start: AnyPosition
    line: Opening = ()  # the one being viewed
    move: int = 0  # how many of its moves are on the board
    variations: tuple[Opening, ...] = ()
    played: Opening = ()  # the game so far in Play


def is_document(text: str) -> bool:
    return text[:1000].lstrip().startswith("{") and bool(_SIGNATURE.search(text))


def dump(document: Document) -> bytes:
    notation = GAMES[document.start.game].notation
    fields = {
        "format": json.dumps(FORMAT),
        "version": json.dumps(VERSION),
        "game": json.dumps(document.start.game),
        "position": _long_list(notation.to_json(document.start)),
        "line": json.dumps(notation.moves_to_json(document.line)),
        "move": json.dumps(document.move),
        "variations": json.dumps([notation.moves_to_json(each) for each in document.variations]),
        "played": json.dumps(notation.moves_to_json(document.played)),
    }
    body = ",\n".join(f'  "{name}": {value}' for name, value in fields.items())
    data = f"{{\n{body}\n}}\n".encode()
    if len(data) > MAX_TEXT_BYTES:
        raise LimitError("These lines are too long to store together. Remove some of your lines.")
    return data


def parse(text: str) -> Document:
    try:
        if text.count("[") + text.count("{") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS:
            raise InputError("It holds more than any position can.")
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError("It does not name its format.")
        return _from_fields(data)
    except NewerVersionError:
        raise
    except PerfectPlayError as error:
        raise InputError(f"This Perfect Play document is damaged. {error}") from error
    except (ValueError, RecursionError) as error:
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"This Perfect Play document is damaged{place}, or cut short.") from error


def save(document: Document, path: Path) -> None:
    data = dump(document)
    with replacing(path) as file:
        file.write(data)


def _from_fields(data: dict[str, Any]) -> Document:
    version = _field(data, "version", int)
    if version > VERSION:
        raise NewerVersionError(
            f"This document is from a newer Perfect Play: it has format version {version}, "
            f"and this release reads up to {VERSION}. Update Perfect Play to open it."
        )
    game = GAMES.get(_field(data, "game", str))
    if game is None:
        raise InputError(f"Its game must be one of {', '.join(GAMES)}.")
    start = game.notation.from_json(_field(data, "position", list))

    def opening(moves: object) -> Opening:
        return () if moves is None else game.notation.moves_from_json(moves, start)

    return Document(
        start,
        opening(data.get("line")),
        max(0, _field(data, "move", int, 0)),
        tuple(map(opening, _field(data, "variations", list, []))),
        opening(data.get("played")),
    )


def _field(data: dict[str, Any], name: str, kind: type, default: object = None) -> Any:
    value = data.get(name, default)
    if type(value) is not kind:
        raise InputError(f"Its “{name}” is missing or of the wrong kind.")
    return value


def _long_list(items: Sequence[object]) -> str:
    # In parts, because the window cannot paint during one call into the JSON encoder.
    parts = (items[at : at + _ITEMS_A_CALL] for at in range(0, len(items), _ITEMS_A_CALL))
    return f"[{', '.join(json.dumps(part)[1:-1] for part in parts)}]"
