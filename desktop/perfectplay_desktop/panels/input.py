"""The left side: the game's form, Random and Clear, examples, and the text field."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from perfectplay.games import GAMES
from perfectplay_desktop.coach import Coach
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.games.view import Example
from perfectplay_desktop.intake import Intake
from perfectplay_desktop.panels.contest import PracticeSetup
from perfectplay_desktop.panels.text_entry import TextEntry
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button

NARROWEST = 200


class InputPanel(QWidget):
    def __init__(self, controller: Controller, intake: Intake, coach: Coach) -> None:
        super().__init__()
        self._controller, self.chance = controller, Random()
        self.forms = {game: view.form() for game, view in VIEWS.items()}
        self.text = TextEntry(controller, intake)
        self._examples = {
            game: box(column(*map(self._example_button, view.examples), spacing=0))
            for game, view in VIEWS.items()
        }
        self._undo = Button("Undo", controller.undo, tip="Take back the last edit")
        self._redo = Button("Redo", controller.redo, tip="Make that edit again")
        random = Button("Random", self.enter_random, tip="Enter a random position")
        clear = Button("Clear", self.clear, tip="Empty the board")
        buttons = column(
            row(random, clear, spacing=6), row(self._undo, self._redo, spacing=6), spacing=6
        )
        examples = column(Text("Examples", "heading"), *self._examples.values(), spacing=3)
        self._editing = box(column(*self.forms.values(), buttons, 4, examples, spacing=10))
        self.practice = PracticeSetup(controller, coach)
        content = column(self._editing, self.practice, STRETCH, margin=16)
        content.addStrut(NARROWEST)
        scroller = Scroller(content, "Input")
        # Outside the scroller, so that how the text was read is always in view.
        self._entry = box(column(self.text, margin=12), "underBar")
        self._entry.setContentsMargins(4, 0, 4, 0)
        layout = column(scroller, self._entry, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        for form in self.forms.values():
            form.edited.connect(controller.edit)
            form.refused.connect(self.text.show_problem)
        intake.finished.connect(self._reveal_problem)
        controller.edited.connect(self._show_position)
        controller.changed.connect(self._refresh)
        self._show_position()
        self._refresh()

    def enter_random(self) -> None:
        puzzles = GAMES[self._controller.game].puzzles
        self._controller.begin(Document(puzzles.random_position(self.chance)))

    def clear(self) -> None:
        if self._controller.entered.size:
            self._controller.begin(Document(GAMES[self._controller.game].empty))
        self.text.show_position()

    def _example_button(self, example: Example) -> Button:
        return Button(example.title, partial(self._open, example), "item", example.lesson)

    def _open(self, example: Example) -> None:
        self._controller.begin(Document(example.position))
        if self._controller.mode is Mode.WATCH:
            self._controller.noticed.emit(example.lesson)

    def _reveal_problem(self) -> None:
        if self.text.problem.text() and self._controller.mode is Mode.PRACTICE:
            self._controller.set_mode(Mode.WATCH)

    def _show_position(self) -> None:
        for game, form in self.forms.items():
            form.setVisible(game == self._controller.game)
            self._examples[game].setVisible(game == self._controller.game)
        self.forms[self._controller.game].show_position(self._controller.entered)

    def _refresh(self) -> None:
        controller = self._controller
        self._editing.setVisible(controller.mode is not Mode.PRACTICE)
        self._entry.setVisible(controller.mode is not Mode.PRACTICE)
        self.practice.setVisible(controller.mode is Mode.PRACTICE)
        self._undo.setEnabled(controller.workspace.can_undo)
        self._redo.setEnabled(controller.workspace.can_redo)
