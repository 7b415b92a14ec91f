"""What to export, and the limits on it. Imports no Qt."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from perfectplay import InputError, LimitError
from perfectplay.wording import counted

THEME_NAMES = ("light", "dark", "print")
PAPERS = ("a4", "letter")
MIN_WIDTH = 320
MAX_WIDTH = 8_000
MAX_GIF_WIDTH = 1_920
MAX_GIF_MOVES = 1_000
MAX_PIXELS = 64_000_000


class Format(StrEnum):
    PNG = "png"
    SVG = "svg"
    PDF = "pdf"
    GIF = "gif"

    @staticmethod
    def of(path: Path) -> "Format":
        try:
            return Format(path.suffix.lower().removeprefix("."))
        except ValueError:
            raise InputError(f"{path}: the name must end in .png, .svg, .pdf or .gif.") from None

    @property
    def default_width(self) -> int:
        return 800 if self is Format.GIF else 1920

    @property
    def max_width(self) -> int:
        return MAX_GIF_WIDTH if self is Format.GIF else MAX_WIDTH


STILL_FORMATS = (Format.PNG, Format.SVG, Format.PDF)


@dataclass(frozen=True)
class ExportOptions:
    format: Format = Format.PNG
    move: int | None = None  # show only the position after this many moves
    moves: range | None = None  # show only these, numbered from 1
    width: int | None = None
    theme: str = "light"
    transparent: bool = False
    paper: str = "a4"

    def __post_init__(self) -> None:
        if not MIN_WIDTH <= self.pixel_width <= self.format.max_width:
            raise LimitError(
                f"A width of {self.pixel_width:,} is outside the limits for {self.format.name}: "
                f"choose from {MIN_WIDTH} to {self.format.max_width:,} pixels."
            )

    @property
    def pixel_width(self) -> int:
        return self.width or self.format.default_width

    def plies(self, length: int) -> range:
        """The moves to show, numbered from 0, of a line of this length."""
        if self.move is not None:
            return range(self.move, self.move)
        if self.moves is None:
            return range(length)
        return range(max(0, self.moves.start - 1), self.moves.stop - 1)

    def check(self, length: int) -> None:
        plies = self.plies(length)
        if plies.start < 0 or plies.stop > length:
            raise InputError(f"This line has {counted(length, 'move')}. Choose from 0 to {length}.")
        if self.format is Format.GIF and len(plies) > MAX_GIF_MOVES:
            raise LimitError(
                f"{len(plies):,} moves are past a GIF's limit of {MAX_GIF_MOVES:,}. "
                "Choose a range of moves."
            )
