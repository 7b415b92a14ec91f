"""What the app remembers between runs. A damaged entry falls back to its default, alone."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from perfectplay.game import DEFAULT_MEMORY_MB
from perfectplay.games import GAMES
from perfectplay.opponent import LEVELS
from perfectplay_desktop.export.options import MAX_WIDTH, MIN_WIDTH, PAPERS, THEME_NAMES, Format

VERSION = 1
APPEARANCES = ("system", "light", "dark")
MOST_RECENT = 10
MOST_PUZZLES = 999_999
MEMORY_RANGE_MB = range(16, 1_000_001)
_MOST_BYTES = 1_000_000


@dataclass
class Settings:
    game: str = next(iter(GAMES))
    mode: str = "watch"
    tabs: dict[str, str] = field(default_factory=dict)  # by game; "" when the drawer is shut
    files: dict[str, str] = field(default_factory=dict)  # by game, the document that is open
    unsaved: list[str] = field(default_factory=list)  # the games that differ from those files
    recent: list[str] = field(default_factory=list)
    folder: str = ""
    geometry: str = ""
    splitters: dict[str, str] = field(default_factory=dict)
    appearance: str = "system"
    animated: bool = True
    speed: float = 1.0
    memory_mb: int = DEFAULT_MEMORY_MB
    side: str = "alice"
    easy: bool = False
    level: int = 0
    puzzle: int = 1
    export_subject: str = "storyboard"
    export_format: str = Format.PNG.value
    export_width: int = Format.PNG.default_width
    export_gif_width: int = Format.GIF.default_width
    export_theme: str = "light"
    export_transparent: bool = False
    export_paper: str = "a4"

    def remember_file(self, path: Path) -> None:
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:MOST_RECENT]
        self.folder = str(path.parent)


def _all_text(values: Any) -> bool:
    items = values.values() if isinstance(values, dict) else values
    return all(isinstance(item, str) and "\0" not in item for item in items)


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "game": GAMES.__contains__,
    "mode": ("watch", "play", "practice").__contains__,
    "tabs": _all_text,
    "files": _all_text,
    "unsaved": _all_text,
    "recent": _all_text,
    "splitters": _all_text,
    "appearance": APPEARANCES.__contains__,
    "speed": lambda speed: 0.1 <= speed <= 100,
    "memory_mb": MEMORY_RANGE_MB.__contains__,
    "side": ("alice", "bob", "both").__contains__,
    "level": range(len(LEVELS)).__contains__,
    "puzzle": range(1, MOST_PUZZLES + 1).__contains__,
    "export_format": list(Format).__contains__,
    "export_width": range(MIN_WIDTH, MAX_WIDTH + 1).__contains__,
    "export_gif_width": range(MIN_WIDTH, Format.GIF.max_width + 1).__contains__,
    "export_theme": THEME_NAMES.__contains__,
    "export_paper": PAPERS.__contains__,
}


def load_settings(path: Path) -> Settings:
    settings = Settings()
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return settings
    for name, default in asdict(settings).items():
        value = stored.get(name) if isinstance(stored, dict) else None
        if type(value) is type(default) and (name not in _CHECKS or _CHECKS[name](value)):
            setattr(settings, name, value)
    return settings


def dump_settings(settings: Settings) -> bytes:
    return json.dumps({"version": VERSION, **asdict(settings)}, indent=2).encode()
