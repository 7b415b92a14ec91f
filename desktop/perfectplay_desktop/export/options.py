"""What to export, and the limits on it."""

from dataclasses import dataclass
from enum import Enum, auto

from perfectplay import InputError, LimitError
from perfectplay.wording import counted
from perfectplay_desktop.export.formats import MIN_WIDTH, PNG, Format

MAX_ANIMATED_MOVES = 1_000


class Layout(Enum):
    """How much stands around the figure."""

    PLAIN = auto()  # a heading, and as much room as it needs
    SLIDE = auto()
    BARE = auto()  # nothing, and it is cut to its bounds


@dataclass(frozen=True)
class ExportOptions:
    """Raises `LimitError` for a width that the format does not allow."""

    format: Format = PNG
    move: int | None = None  # show only the position after this many moves
    moves: range | None = None  # show only these, numbered from 1
    width: int | None = None
    theme: str = "light"
    transparent: bool = False
    paper: str = "a4"
    layout: Layout = Layout.PLAIN
    title: str = ""  # in place of the position's own
    with_answer: bool = True
    with_code: bool = False  # on a slide, where it takes half of the room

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
        if self.format.is_animated and len(plies) > MAX_ANIMATED_MOVES:
            raise LimitError(
                f"{len(plies):,} moves are past a GIF's limit of {MAX_ANIMATED_MOVES:,}. "
                "Choose a range of moves."
            )
