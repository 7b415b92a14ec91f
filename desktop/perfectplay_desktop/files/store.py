"""The folder in which the app keeps its settings and each game's last position."""

import time
from contextlib import suppress
from pathlib import Path

from perfectplay import InputError
from perfectplay.games import GAMES
from perfectplay_desktop.files.atomic import WriteError, replacing
from perfectplay_desktop.files.document import SUFFIX, Document, save
from perfectplay_desktop.files.loading import contents_of
from perfectplay_desktop.files.settings import Settings, load_settings


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.troubles: list[str] = []  # met while loading, for the window to mention

    def load_settings(self) -> Settings:
        return load_settings(self.folder / "settings.json")

    def load_document(self, game: str) -> Document | None:
        path = self._path_of(game)
        with suppress(OSError):
            if not path.exists():
                return None
        try:
            document = contents_of(path)
            if isinstance(document, Document) and document.start.game == game:
                return document
        except InputError:
            pass
        # Set aside, not overwritten: a newer release may have written it.
        aside = path.with_stem(f"{game}-unreadable-{time.strftime('%Y%m%d-%H%M%S')}")
        with suppress(OSError):
            path.rename(aside)
            self.troubles.append(
                f"Your last {GAMES[game].title} position could not be read. "
                "Its file is set aside in the settings folder."
            )
        return None

    def save_settings(self, data: bytes) -> None:
        self._make_folder()
        with replacing(self.folder / "settings.json") as file:
            file.write(data)

    def save_document(self, document: Document) -> None:
        self._make_folder()
        save(document, self._path_of(document.start.game))

    def _path_of(self, game: str) -> Path:
        return self.folder / f"{game}{SUFFIX}"

    def _make_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise WriteError(f"Could not create {self.folder}: {error.strerror}.") from error
