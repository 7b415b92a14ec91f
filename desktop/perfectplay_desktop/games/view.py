"""What the window needs of a game: a form, a painter and its explanations."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from perfectplay import InputError
from perfectplay.game import AnyPosition, Move
from perfectplay.line import Line
from perfectplay_desktop.drawing.chips import Chip
from perfectplay_desktop.drawing.diagram import Diagram, Explanation
from perfectplay_desktop.drawing.frame import Board
from perfectplay_desktop.files.settings import Settings


class Form(QWidget):
    """Enters a position by clicking. It keeps none of its own, but is shown the controller's."""

    edited = Signal(object, object)  # a position, and the gesture that it is part of
    refused = Signal(str)

    def show_position(self, position: Any) -> None:
        raise NotImplementedError

    def propose(self, build: Callable[[], AnyPosition], gesture: object = None) -> None:
        try:
            position = build()
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self.edited.emit(position, gesture)


@dataclass(frozen=True)
class Example:
    title: str
    lesson: str
    position: AnyPosition


@dataclass(frozen=True)
class Rule:
    """A rule, with a position and some moves from it that show it."""

    title: str
    text: str
    position: AnyPosition
    moves: Sequence[Move] = ()
    t: float = 1.0  # how far the last of them has gone


# Makes a window of a game's own from a parent, the settings, and a way to open a position.
Tool = Callable[[QWidget, Settings, Callable[[AnyPosition], None]], QDialog]


@dataclass(frozen=True)
class GameView:
    form: Callable[[], Form]
    board: Board
    chips: Callable[[Any, Move], Sequence[Chip]]
    how_to_move: str
    placeholder: str
    steps: str  # what a solve's progress counts
    examples: Sequence[Example]
    rules: Sequence[Rule]
    explanations: Sequence[Explanation]
    first_tab: str = ""  # the explanation that is open until the user chooses
    # One picture of some moves of a line, for when they are too many for a storyboard.
    summary: Callable[[Line, range], Diagram] | None = None
    tools: Mapping[str, Tool] = field(default_factory=dict)

    def explanation(self, name: str) -> Explanation:
        for each in self.explanations:
            if name.casefold().replace("-", " ") in (each.name, each.title.casefold()):
                return each
        names = ", ".join(each.name for each in self.explanations)
        raise InputError(f"This game has no view {name!r:.30}. Choose from: {names}.")
