"""The position as text, kept in step with the clicks, and how that text was read."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from perfectplay.errors import Alternative
from perfectplay.games import GAMES
from perfectplay.narration import read_as
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.intake import Intake, Receipt
from perfectplay_desktop.widgets.basics import Text, column
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.position_field import PositionField
from perfectplay_desktop.widgets.progress import LaneProgress, percent

# After a short pause the board follows the text. An error or a change of game waits for a long one,
# since half-typed text is often either.
SHORT_PAUSE_MILLISECONDS, LONG_PAUSE_MILLISECONDS = 300, 1400
MOST_LISTED = 1_000
MOST_ALTERNATIVES = 4


class TextEntry(QWidget):
    def __init__(self, controller: Controller, intake: Intake) -> None:
        super().__init__()
        self._controller, self._intake = controller, intake
        self._gesture: object = None  # one spell of typing, which is undone as one edit
        self._gesture_is_over = False
        self._game_before_typing = controller.game
        self._alternatives: tuple[Alternative, ...] = ()
        self._offer_gesture: object = None

        self.field = PositionField()
        self.field.textChanged.connect(self._typed)
        self.field.submitted.connect(self._submit)
        self.field.spell_ended.connect(self._end_typing)
        self.field.reverted.connect(self.show_position)
        self.field.handed_over.connect(intake.take_mime)
        self.problem, self.reading = Text(role="problem"), Text(role="muted")
        self.problem.setObjectName("problem")
        self.reading.setObjectName("reading")
        self.offers = [
            Button("", partial(self._choose, index), "link") for index in range(MOST_ALTERNATIVES)
        ]
        heading = Text("Type, paste or drop a position", "heading")
        progress = LaneProgress(intake.reading, intake.reading.cancel, percent)
        parts = (heading, self.field, progress, self.problem, *self.offers, self.reading)
        self.setLayout(column(*parts, spacing=5))

        self._short_pause = QTimer(self, singleShot=True, interval=SHORT_PAUSE_MILLISECONDS)
        self._long_pause = QTimer(self, singleShot=True, interval=LONG_PAUSE_MILLISECONDS)
        self._short_pause.timeout.connect(partial(self._read, tentative=True))
        self._long_pause.timeout.connect(partial(self._read, tentative=False))
        controller.edited.connect(self._follow_edit)
        intake.finished.connect(self._show_receipt)
        self.show_position()

    def show_position(self) -> None:
        self._short_pause.stop()
        self._long_pause.stop()
        self._gesture = None
        start = self._controller.entered
        listed = start.size <= MOST_LISTED
        self._set_text(GAMES[start.game].notation.to_text(start) if listed else "")
        too_long = "Too long to list here. Type or paste to replace it."
        self.field.setPlaceholderText(VIEWS[start.game].placeholder if listed else too_long)
        self.field.mark(False, None)
        self._report()

    def show_problem(self, problem: str) -> None:
        self.problem.say(problem)

    def _follow_edit(self) -> None:
        # What the user typed stays as they typed it.
        if self._gesture is None or self._controller.workspace.gesture is not self._gesture:
            self.show_position()

    def _typed(self) -> None:
        if self._gesture is None or self._gesture_is_over:
            self._gesture, self._game_before_typing = object(), self._controller.game
            self._gesture_is_over = False
        self._intake.reading.cancel()
        self._short_pause.start()
        self._long_pause.start()

    def _read(self, tentative: bool) -> None:
        self._short_pause.stop()
        text = self.field.toPlainText()
        self._intake.take_typed(text, self._gesture, self._game_before_typing, tentative)

    def _submit(self) -> None:
        self._end_typing()
        self.window().setFocus()  # on to the board, where Space plays

    def _end_typing(self) -> None:
        self._gesture_is_over = True
        if self._long_pause.isActive():
            self._long_pause.stop()
            self._read(tentative=False)

    def _show_receipt(self, receipt: Receipt) -> None:
        if receipt.text is not None:
            self._gesture = None
            self._set_text(receipt.text)
        elif receipt.loaded and not self._long_pause.isActive():
            # It is a step of undo now, unless it is a lone "4" that may yet become "4 yellow".
            self._gesture_is_over |= receipt.loaded.document.start.size > 1
        self._offer_gesture = receipt.gesture
        notes = receipt.loaded.notes if receipt.loaded else ()
        self._report(receipt.problem, notes, receipt.alternatives)
        in_field = receipt.text is not None or receipt.gesture is self._gesture
        self.field.mark(bool(receipt.problem) and in_field, receipt.span)

    def _report(
        self,
        problem: str = "",
        notes: tuple[str, ...] = (),
        alternatives: tuple[Alternative, ...] = (),
    ) -> None:
        start = self._controller.entered
        reading = read_as(start) if start.size else "The board is empty."
        if problem and start.size:
            reading = f"The board is unchanged. {reading}"
        self.reading.say(" ".join((reading, *notes)))
        self.problem.say(problem)
        self._alternatives = alternatives
        for index, offer in enumerate(self.offers):
            offer.setVisible(index < len(alternatives))
            if index < len(alternatives):
                offer.relabel(f"→ {alternatives[index].label}")
                offer.setToolTip(read_as(alternatives[index].position))

    def _choose(self, index: int) -> None:
        # As part of the same gesture, it also takes back a switch of game that the text made.
        self._controller.edit(self._alternatives[index].position, self._offer_gesture)
        self.show_position()

    def _set_text(self, text: str) -> None:
        was_blocked = self.field.blockSignals(True)
        self.field.setPlainText(text)
        self.field.blockSignals(was_blocked)
