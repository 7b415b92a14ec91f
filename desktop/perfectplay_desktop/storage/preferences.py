"""What the user has chosen, and where the app was left. Both are kept between runs."""

from dataclasses import dataclass, field
from pathlib import Path

from perfectplay.game import DEFAULT_MEMORY_MB
from perfectplay.games import GAMES
from perfectplay.opponent import LEVELS, STRENGTHS
from perfectplay_desktop.model.contest import SIDES, Mode
from perfectplay_desktop.model.practice import SEATS, PracticeRecord
from perfectplay_desktop.storage.records import one_of

APPEARANCES = ("system", "light", "dark")
SPEEDS = (0.5, 1.0, 2.0, 4.0, 16.0)
THEME_NAMES = ("light", "dark", "print")
PAPERS = ("a4", "letter")
WORKSHEET_PAGES = ("questions", "key", "both")
MEMORY_RANGE_MB = range(16, 1_000_001)
MOST_RECENT = 10


@dataclass
class ExportPreferences:
    """The last choices made in the export dialog."""

    preset: str = "storyboard"
    subjects: dict[str, str] = field(default_factory=dict)  # by preset
    formats: dict[str, str] = field(default_factory=dict)  # by preset
    widths: dict[str, int] = field(default_factory=dict)  # for "still" and for "moving" pictures
    theme: str = one_of(THEME_NAMES, "light")
    transparent: bool = False
    paper: str = one_of(PAPERS, "a4")
    with_code: bool = False
    # Of a worksheet. They are kept so that a key made later answers the same questions.
    pages: str = one_of(WORKSHEET_PAGES, "both")
    game: str = one_of(("", *GAMES), "")  # until one is chosen, that on the board
    level: int = one_of((0, 1, 2), 0)
    amount: int = 8
    seed: int = 1


@dataclass
class Preferences:
    """Choices that the user made on purpose."""

    appearance: str = one_of(APPEARANCES, "system")
    animated: bool = True
    speed: float = one_of(SPEEDS, 1.0)
    memory_mb: int = one_of(MEMORY_RANGE_MB, DEFAULT_MEMORY_MB)
    side: str = one_of(SIDES, "alice")
    strength: str = one_of(STRENGTHS, "perfect")
    export: ExportPreferences = field(default_factory=ExportPreferences)


@dataclass
class History:
    """The files and the folder that were used last."""

    recent: list[str] = field(default_factory=list)
    folder: str = ""

    def remember(self, path: Path) -> None:
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:MOST_RECENT]
        self.folder = str(path.parent)


@dataclass
class SessionState:
    """Where the app was left."""

    draft: str = ""  # of the document that was open
    dismissed: list[str] = field(default_factory=list)  # drafts whose banner was closed
    mode: str = one_of(list(Mode), Mode.WATCH.value)
    checking: bool = False  # Check my code was showing, over that mode
    tabs: dict[str, str] = field(default_factory=dict)  # by game, the explanation chosen last
    level: int = one_of(range(len(LEVELS)), 0)
    seat: str = one_of(SEATS, "first")
    geometry: str = ""
    splitters: dict[str, str] = field(default_factory=dict)


@dataclass
class Settings:
    """All that `settings.json` holds."""

    preferences: Preferences = field(default_factory=Preferences)
    history: History = field(default_factory=History)
    session: SessionState = field(default_factory=SessionState)
    practice: PracticeRecord = field(default_factory=PracticeRecord)
