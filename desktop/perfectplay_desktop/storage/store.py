"""The folder in which the app keeps its settings and its drafts."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from perfectplay_desktop.storage import version_1
from perfectplay_desktop.storage.atomic import WriteError, write_own_file
from perfectplay_desktop.storage.drafts import Drafts, describe, new_draft_name
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.storage.records import from_fields, json_object

VERSION = 2
_MOST_BYTES = 10_000_000


class Store:
    """Loading never fails: what is damaged takes its default, or is set aside."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drafts = Drafts(folder / "drafts")
        self.troubles: list[str] = []  # met while loading, for the window to mention
        self._settings_path = folder / "settings.json"

    def load_settings(self) -> Settings:
        stored: dict[str, Any] = {}
        with suppress(OSError), self._settings_path.open("rb") as file:
            stored = json_object(file.read(_MOST_BYTES))
        is_old = "preferences" not in stored
        settings = version_1.settings_from(stored) if is_old else from_fields(Settings, stored)
        try:
            self._migrate_last_positions(stored, settings)
        except (WriteError, OSError) as error:
            self.troubles.append(f"Your last positions could not be brought forward. {error}")
        return settings

    def save_settings(self, data: bytes) -> None:
        """`data` comes from `dump_settings`. Raises `WriteError`."""
        write_own_file(self._settings_path, data)

    def _migrate_last_positions(self, stored: dict[str, Any], settings: Settings) -> None:
        documents = version_1.documents_from(self.folder, stored, self.troubles)
        for opened in reversed(documents):
            settings.session.draft = name = new_draft_name()
            draft = describe(name, opened)
            offered = draft.is_offered or opened is not documents[0]
            self.drafts.write(replace(draft, is_offered=offered), opened.document)
        if documents:
            self.save_settings(dump_settings(settings))
        # Only now, so that a crash on the way loses nothing.
        for path in version_1.last_position_files(self.folder).values():
            path.replace(path.with_name(f"{path.name}.version-1"))


def dump_settings(settings: Settings) -> bytes:
    return json.dumps({"version": VERSION, **asdict(settings)}, indent=2).encode()
