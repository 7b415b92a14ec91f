"""What the window needs of a game: a form, a painter and its explanations."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from perfectplay import InputError
from perfectplay.game import AnyPosition, AnySolver, Move, Progress
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay_desktop.drawing.chips import Chip
from perfectplay_desktop.drawing.diagram import Diagram, Explanation
from perfectplay_desktop.drawing.frame import Board
from perfectplay_desktop.games.exercise import Exercise


class Form(QWidget):
    """Enters a position by clicking. It keeps none of its own, but is shown the document's."""

    edited = Signal(object, object)  # a position, and the gesture that it is part of
    refused = Signal(str)

    def show_position(self, position: Any) -> None:
        raise NotImplementedError

    def finish_typing(self) -> None:
        """Take in any number that is half typed, as before saving."""

    def propose(self, build: Callable[[], AnyPosition], gesture: object = None) -> None:
        try:
            position = build()
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self.edited.emit(position, gesture)


class Rule(NamedTuple):
    """A rule, with a position and some moves from it that show it."""

    title: str
    text: str  # a template for `Names.fill`
    position: AnyPosition
    moves: Sequence[Move] = ()
    t: float = 1.0  # how far the last of them has gone


class GameView(NamedTuple):
    """One game's entry in the window's table of games."""

    form: Callable[[], Form]
    board: Board
    chips: Callable[[Any, Move], Sequence[Chip]]
    how_to_move: str
    placeholder: str
    steps: str  # what a solve's progress counts
    rules: Sequence[Rule]
    explanations: Sequence[Explanation]
    exercise: Callable[[AnySolver, Any, Names, Progress], Exercise]
    first_tab: str = ""  # the explanation that is open until the user chooses
    # One picture of some moves of a line, for when they are too many for a storyboard.
    summary: Callable[[Line, range, Names], Diagram] | None = None

    def find_explanation(self, name: str) -> Explanation | None:
        wanted = name.casefold().replace("-", " ")
        return next((e for e in self.explanations if wanted in (e.name, e.title.casefold())), None)

    def explanation(self, name: str) -> Explanation:
        if found := self.find_explanation(name):
            return found
        names = ", ".join(each.name for each in self.explanations)
        raise InputError(f"This game has no view {name!r:.30}. Choose from: {names}.")
