"""The left side: the game's form, Random and Clear, the text field, and examples."""

from functools import partial
from random import Random

from perfectplay.games import GAMES
from perfectplay_desktop.coach import Coach
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.games.view import Example
from perfectplay_desktop.intake import Intake
from perfectplay_desktop.panels.contest import PracticeSetup
from perfectplay_desktop.panels.text_entry import TextEntry
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button


class InputPanel(Scroller):
    def __init__(self, controller: Controller, intake: Intake, coach: Coach) -> None:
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
        self._editing = box(
            column(*self.forms.values(), buttons, 4, self.text, 4, examples, spacing=10)
        )
        self.practice = PracticeSetup(controller, coach)
        super().__init__(column(self._editing, self.practice, STRETCH, margin=16), "Input")

        for form in self.forms.values():
            form.edited.connect(controller.edit)
            form.refused.connect(self.text.show_problem)
        intake.finished.connect(self._reveal_problem)
        controller.edited.connect(self._show_position)
        controller.changed.connect(self._refresh)
        self._show_position()
        self._refresh()

    def enter_random(self) -> None:
        self._controller.edit(GAMES[self._controller.game].puzzles.random_position(self.chance))

    def clear(self) -> None:
        self._controller.edit(GAMES[self._controller.game].empty)

    def _example_button(self, example: Example) -> Button:
        return Button(example.title, partial(self._open, example), "item", example.lesson)

    def _open(self, example: Example) -> None:
        self._controller.edit(example.position)
        if self._controller.mode is Mode.WATCH:
            self._controller.noticed.emit(example.lesson)

    def _reveal_problem(self) -> None:
        if self.text.problem.text():
            if self._controller.mode is Mode.PRACTICE:
                self._controller.set_mode(Mode.WATCH)
            self.ensureWidgetVisible(self.text)

    def _show_position(self) -> None:
        for game, form in self.forms.items():
            form.setVisible(game == self._controller.game)
            self._examples[game].setVisible(game == self._controller.game)
        self.forms[self._controller.game].show_position(self._controller.entered)

    def _refresh(self) -> None:
        controller = self._controller
        self._editing.setVisible(controller.mode is not Mode.PRACTICE)
        self.practice.setVisible(controller.mode is Mode.PRACTICE)
        self._undo.setEnabled(controller.histories[controller.game].can_undo)
        self._redo.setEnabled(controller.histories[controller.game].can_redo)
