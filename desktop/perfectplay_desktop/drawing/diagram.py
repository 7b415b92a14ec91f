"""An explanation: a figure with a few sentences beside it. It knows nothing of widgets."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import AnySolver, Progress
from perfectplay.line import Line, Opening
from perfectplay.names import Names
from perfectplay_desktop.drawing.theme import Theme


@dataclass(frozen=True)
class Scene:
    """What an explanation is about: the position after `ply` moves of a line."""

    line: Line
    ply: int
    names: Names


@dataclass(frozen=True)
class Notes:
    """The words beside a figure."""

    heading: str
    facts: tuple[str, ...] = ()  # about this position
    legend: str = ""  # how to read the figure
    invitation: str = ""  # what a click does; left out of an export


@dataclass(frozen=True)
class Link:
    """A line that the notes offer to show on the board."""

    label: str
    opening: Opening


class Diagram(ABC):
    """Painted in coordinates of its own, from (0, 0) to `size`; a viewer pans and zooms."""

    legible_scale = 0.72  # below this, a viewer scrolls rather than shrinks
    steps = 0  # how many there are to walk through
    step = 0
    link: Link | None = None  # a line that the notes invite you to see on the board

    @abstractmethod
    def size(self) -> QSizeF: ...

    @abstractmethod
    def notes(self) -> Notes: ...

    @abstractmethod
    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None: ...

    def focus(self) -> QPointF:
        """The point to keep in view."""
        return QPointF()

    def lit(self) -> range:
        """The pieces on the board that the figure is about."""
        return range(0)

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


@dataclass(frozen=True)
class Explanation:
    """One tab under the board."""

    name: str  # for --view
    title: str
    # Runs off the main thread. May raise LimitError.
    build: Callable[[AnySolver, Scene, Progress], Diagram]
