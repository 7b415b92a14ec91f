"""The code that is being checked, kept between runs and apart from every document."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import PROBLEMS
from perfectplay_desktop.storage.atomic import write_own_file
from perfectplay_desktop.storage.records import from_json, one_of

ORIGINS = ("editor", "file", "command")
TIME_LIMITS = (1.0, 2.0, Limits.seconds, 10.0, 30.0)


@dataclass(frozen=True)
class KeptCode:
    """What to check, and how. `origin` says which of the next three counts."""

    origin: str = one_of(ORIGINS, "editor")
    code: str = ""
    path: str = ""
    command: str = ""
    problem: str = one_of(("", *PROBLEMS), "")  # empty to go by the function's name
    function: str = ""  # the answer given when there was a choice
    seconds: float = one_of(TIME_LIMITS, Limits.seconds)

    @property
    def has_program(self) -> bool:
        texts = {"editor": self.code, "file": self.path, "command": self.command}
        return bool(texts[self.origin].strip())


class CodeFile(NamedTuple):
    """One file of kept code, as it was when read."""

    path: Path
    kept: KeptCode
    written: float


class CodeFolder:
    """Each window writes a file of its own, so that two never write over each other.

    That file replaces the one that the window began from, unless another has changed it since.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own = self._new_path()
        self._began_from: CodeFile | None = None

    def others(self) -> list[CodeFile]:
        """All but this window's, the newest first."""
        mine = (self._own, self._began_from and self._began_from.path)
        files = (_read(path) for path in self._folder.glob("*.json") if path not in mine)
        return sorted(filter(None, files), key=lambda each: each.written, reverse=True)

    def begin_from(self, file: CodeFile | None) -> None:
        """Whatever this window has written so far stays, as one of the `others`."""
        self._own, self._began_from = self._new_path(), file

    def write(self, kept: KeptCode) -> None:
        """Raises `WriteError`."""
        write_own_file(self._own, json.dumps(asdict(kept), indent=2).encode())
        if self._began_from:
            self.discard(self._began_from)
            self._began_from = None

    def discard(self, file: CodeFile) -> None:
        if _read(file.path) == file:
            with suppress(OSError):
                file.path.unlink()

    def _new_path(self) -> Path:
        return self._folder / f"{os.urandom(6).hex()}.json"


def _read(path: Path) -> CodeFile | None:
    with suppress(OSError):
        return CodeFile(path, from_json(KeptCode, path.read_bytes()), path.stat().st_mtime)
    return None
