"""An explanation: a figure with a few sentences beside it. It knows nothing of widgets."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Line, Opening
from perfectplay.listing import Listing
from perfectplay.names import Names
from perfectplay_desktop.drawing.theme import Theme

_SMALLEST_SCALE = 0.001
_CLOSE_ENOUGH = 1.01


class Scene(NamedTuple):
    """What an explanation is about: the position after `ply` moves of a line."""

    line: Line
    ply: int
    names: Names


class Notes(NamedTuple):
    """The words beside a figure."""

    heading: str
    facts: tuple[str, ...] = ()  # about this position
    legend: str = ""  # how to read the figure, in a paragraph for each line
    invitation: str = ""  # what a click does; left out of an export
    player: Player | None = None  # whose color the heading takes


class Link(NamedTuple):
    """Somewhere that the notes offer to go: a line on the board, or a step of the figure."""

    label: str
    destination: Opening | int


class Aside(ABC):
    """A block that is painted among the notes, at whatever width they have."""

    narrowest = 0.0  # it needs this width
    listing: Listing | None = None  # if it shows code
    openings: Sequence[Opening] = ()  # where each of its rows leads
    description = ""  # for someone who cannot see it

    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def paint(self, painter: QPainter, width: float, theme: Theme) -> None: ...

    def boxes(self, width: float) -> list[QRectF]:
        """Of the rows that `openings` belong to."""
        return []


class Diagram(ABC):
    """Painted in coordinates of its own, from (0, 0) to `size`; a viewer pans and zooms.

    Its methods rebind attributes and never change what those hold, so a shallow `copy` can be
    stepped, arranged and painted apart from the original.
    """

    legible_scale = 1.0  # below this its text is under 12 pixels, so a viewer scrolls instead
    is_wide = False  # whether an export puts the notes above it, and not beside it
    steps = 0  # how many there are to walk through
    step = 0
    step_name = "Step"

    @abstractmethod
    def size(self) -> QSizeF: ...

    @abstractmethod
    def notes(self) -> Notes: ...

    @abstractmethod
    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None: ...

    def arrange(self, room: QSizeF, scale: float) -> None:
        """Lay the figure out for a room of this size in its own coordinates, if it can adapt."""
        return

    def simplify(self, room: QSizeF) -> str:
        """For a slide, which cannot scroll: leave out what would not fit the room at full size.

        Returns a sentence that says what is missing, if the figure would mislead without one.
        """
        return ""

    def room_wanted(self) -> QSizeF:
        """What must fit before the figure is shown larger. It should not vary with the step."""
        return self.size()

    def aside(self) -> Aside | None:
        return None

    def link(self) -> Link | None:
        return None

    def reply_to(self, opening: Opening) -> Opening:
        """The move that the figure would make after the last of these, if it has one."""
        return ()

    def pages(self, paper: QSizeF) -> Sequence["Diagram"]:
        """Pages in the shape of the paper, which is in pixels, if the figure is meant for print."""
        return ()

    def focus(self) -> QPointF:
        """The point to keep in view; (0, 0) for none."""
        return QPointF()

    def lit(self) -> range:
        """The pieces on the board that the figure is about."""
        return range(0)

    def labels(self) -> Mapping[int, str]:
        """What to write under pieces on the board."""
        return {}

    def go_to_step(self, step: int) -> None:
        self.step = step

    def click(self, point: QPointF) -> object:
        """Act on a click. Whatever is returned is somewhere to go, such as an opening."""
        return None

    def nudge(self, across: int, down: int) -> None:
        """Act on an arrow key."""
        self.go_to_step(max(0, min(self.steps, self.step + across + down)))

    def activate(self) -> object:
        """Act on the Enter key."""
        return self.click(self.focus())


class Explanation(NamedTuple):
    """One tab under the board."""

    name: str  # for --view
    title: str
    diagram: str  # its class, as "module:name", so that the app starts without loading it
    has_steps: bool = False  # and so can be animated
    has_code: bool = False  # then it is a run of that code, which knows the answer only at its end
    keeps_board: bool = False  # whether the board stays above it when it is enlarged

    @property
    def build(self) -> Callable[[AnySolver, Scene, Progress], Diagram]:
        """Call it off the main thread. It may raise `LimitError`."""
        build: Callable[[AnySolver, Scene, Progress], Diagram] = resolve_name(self.diagram)
        return build


def fit(diagram: Diagram, room: QSizeF, largest: float) -> float:
    """Arrange a diagram at the largest scale that fits the room, but never below legible."""

    def fits(scale: float) -> bool:
        diagram.arrange(room / scale, scale)
        wanted = diagram.room_wanted() * scale
        return wanted.width() <= room.width() + 0.5 and wanted.height() <= room.height() + 0.5

    low = max(_SMALLEST_SCALE, diagram.legible_scale)
    high = max(low, largest)
    if not fits(low):
        return low
    if fits(high):
        return high
    while high > low * _CLOSE_ENOUGH:
        middle = math.sqrt(low * high)
        low, high = (middle, high) if fits(middle) else (low, middle)
    diagram.arrange(room / low, low)
    return low
