"""The position as text, kept in step with the clicks, and how that text was read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from perfectplay.games import GAMES, words_for
from perfectplay.narration import read_as
from perfectplay.wording import counted
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.session.load_result import LoadResult, marks_of
from perfectplay_desktop.session.loader import Loader
from perfectplay_desktop.session.marked_text import Passage
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.basics import Text, column, plain_tip
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.position_field import PositionField
from perfectplay_desktop.widgets.progress import LaneProgress, percent
from perfectplay_desktop.window.panels.field_heading import FieldHeading

# After a short pause the board follows the text. An error or a change of game waits for a long one,
# since half-typed text is often either.
SHORT_PAUSE_MILLISECONDS, LONG_PAUSE_MILLISECONDS = 300, 1400
MOST_LISTED = 1_000
SPACING = 4
USUAL_READING_LINES = 3
MOST_ALTERNATIVES = 4
MOST_REPORTS_IN_TIP = 20


class TextEntry(QWidget):
    """Until it has been read, typed text is kept in the document, so it cannot be lost."""

    code_handed_over = Signal(str)

    def __init__(self, editor: Editor, loader: Loader) -> None:
        super().__init__()
        self._editor, self._loader = editor, loader
        self._gesture = object()  # one spell of typing, which is undone as one edit
        # For several positions or a refused paste, an edit starts again from this document.
        self._before: Document | None = None
        # The document as typing left it, and what `_before` was then.
        self._left: tuple[Document | None, Document | None] = None, None
        self._refused_in: Document | None = None  # while a refused paste shows, the document then
        self._is_own_change = False
        self._shown_text = ""  # the entry's typed text, as the field last showed or stored it
        self._result = LoadResult()
        self._place = 0  # which of the result's marks is shown
        # Texts with reports, kept for another look, by the id of each position that they hold.
        self._reported: dict[int, LoadResult] = {}

        self.field = PositionField()
        self.field.textChanged.connect(self._store_typed)
        self.field.submitted.connect(self._submit)
        self.field.typing_ended.connect(self.finish_typing)
        self.field.about_to_be_replaced.connect(self._let_go)
        self.field.reverted.connect(self._revert)
        self.field.handed_over.connect(self._hand_over)
        self.problem, self.reading = Text(role="problem"), Text(role="muted")
        self.skipped = Text(role="caution")
        self.problem.setObjectName("problem")
        self.reading.setObjectName("reading")
        self.offers = [
            Button("", partial(self._choose, index), "link") for index in range(MOST_ALTERNATIVES)
        ]
        self.check_offer = Button("→ Open it in Check my code", self._hand_over_code, "link")
        self.marks_offer = Button("", self._show_marks, "link")
        self.heading = FieldHeading()
        self.heading.stepped.connect(self._step)
        self.heading.closed.connect(self.show_entry)
        progress = LaneProgress(loader.reading, loader.reading.cancel, percent)
        # Messages stand above the field, which is at the foot of the panel and so stays still.
        self.reading.setMinimumHeight(2 * self.reading.fontMetrics().lineSpacing())
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._messages = (
            self.problem,
            self.check_offer,
            self.skipped,
            self.marks_offer,
            *self.offers,
            progress,
        )
        parts = (*self._messages, self.heading, self.field, self.reading)
        self.setLayout(column(*parts, spacing=SPACING))

        self._short_pause = QTimer(self, singleShot=True)
        self._long_pause = QTimer(self, singleShot=True)
        self._short_pause.timeout.connect(partial(self._read, tentative=True))
        self._long_pause.timeout.connect(partial(self._read, tentative=False))
        editor.switched.connect(self._follow_switch)
        editor.changed.connect(self._follow_change)
        loader.finished.connect(self._show_result)
        self.show_entry()

    @property
    def has_just_refused(self) -> bool:
        """Whether a refused paste, which is in no step of undo, is the last thing that happened."""
        return self._refused_in == self._editor.document

    def show_entry(self) -> None:
        """Show the entry's own text, in place of whatever is in the field."""
        self._short_pause.stop()
        self._long_pause.stop()
        self._gesture = object()
        start, self._shown_text = self._editor.entry.start, self._editor.entry.typed
        listed = start.size <= MOST_LISTED
        text = self._shown_text or (GAMES[start.game].notation.to_text(start) if listed else "")
        too_long = "Too long to list here. Type or paste to replace it."
        self.field.setPlaceholderText(view_of(start.game).placeholder if listed else too_long)
        left, before = self._left
        is_resumed = self._shown_text and left == self._editor.document
        self._show_result(LoadResult(text=text, before=before if is_resumed else None))
        if self._shown_text:
            self._long_pause.start(0)

    def begin_typing(self) -> None:
        if self.field.isReadOnly():
            self.show_entry()
        self.field.setFocus()
        self.field.selectAll()

    def height_of_messages(self) -> int:
        """The room that they take, with that of an unusually long reading."""
        usual = USUAL_READING_LINES * self.reading.fontMetrics().lineSpacing()
        unusual = max(0, self.reading.heightForWidth(self.width()) - usual)
        shown = (each for each in self._messages if not each.isHidden())
        heights = (
            each.heightForWidth(self.width())
            if each.hasHeightForWidth()
            else each.sizeHint().height()
            for each in shown
        )
        return unusual + sum(height + SPACING for height in heights)

    def show_problem(self, problem: str) -> None:
        self.problem.say(problem)
        announce(self, problem)

    def finish_typing(self) -> None:
        if self._long_pause.isActive():
            self._read(tentative=False)
        self._gesture = object()

    def _let_go(self) -> None:
        """What the text gave stays, whatever comes into the field next."""
        self.finish_typing()
        self._before = None

    def _follow_switch(self) -> None:
        if not self._is_own_change:  # what the user typed stays as they typed it
            self.show_entry()

    def _follow_change(self) -> None:
        # Starting again from the earlier document would undo this change.
        if self._result.before or self._editor.entry.typed != self._shown_text:
            self._follow_switch()

    def _store_typed(self) -> None:
        self._loader.reading.cancel()
        self._refused_in = None
        self._change(partial(self._editor.set_typed, self.field.toPlainText(), self._gesture))
        if not self._shown_text:  # what was said of the text goes with it
            has_switched = self._editor.game_before(self._gesture) != self._editor.game
            if self._before or has_switched:
                self._gesture = object()
            self._show_result(LoadResult())
        self._short_pause.start(SHORT_PAUSE_MILLISECONDS)
        self._long_pause.start(LONG_PAUSE_MILLISECONDS)

    def _read(self, tentative: bool) -> None:
        self._short_pause.stop()
        if not tentative:
            self._long_pause.stop()
        text = self.field.toPlainText()
        self._change(partial(self._loader.take_typed, text, self._gesture, tentative, self._before))

    def _change(self, change: Callable[[], None]) -> None:
        self._is_own_change = True
        try:
            change()
        finally:
            self._is_own_change, self._shown_text = False, self._editor.entry.typed
            self._left = self._editor.document, self._before

    def _submit(self) -> None:
        self.finish_typing()
        self.window().setFocus()  # on to the board, where Space plays

    def _revert(self) -> None:
        if self.field.toPlainText() == self._editor.entry.typed:
            self._editor.set_typed("")  # a step of its own, so that Undo brings the text back
        self.show_entry()

    def _hand_over(self, data: QMimeData) -> None:
        self.finish_typing()
        if self.field.hasFocus():  # the user selected their text in order to replace it
            self._editor.set_typed("")
        self._loader.take_mime(data, in_field=self.field.hasFocus())

    def _show_result(self, result: LoadResult, place: int = 0) -> None:
        is_stale = self.field.isReadOnly() or self._refused_in
        is_refused_paste = bool(result.problem) and not result.was_typed
        if result.text is None and (is_stale or (is_refused_paste and self._before)):
            self.show_entry()  # in place of an earlier text
        self._result, self._place = result, place
        is_in_field = result.was_typed or result.text is not None
        self._before = result.before if is_in_field else None
        self._keep_reports(result)
        if result.text is not None and not result.was_typed:
            self.field.show_text(result.text)
        self.reading.say(self._reading_of(result))
        notes = " ".join(result.loaded.notes) if result.loaded else ""
        self.reading.setToolTip(notes and plain_tip(notes))
        # Code that holds no position is most likely meant for Check my code, and has no fault.
        self._show_place(is_open=bool(result.loaded or not result.code))
        if result.loaded and result.text and not (result.was_typed or result.before):
            self._gesture = result.gesture  # so that mending the text replaces what it gave
        self.show_problem(result.problem)
        self.check_offer.setVisible(bool(result.code))
        for index, offer in enumerate(self.offers):
            offer.setVisible(index < len(result.alternatives))
            if index < len(result.alternatives):
                offer.relabel(f"→ {result.alternatives[index].label}")
                offer.setToolTip(read_as(result.alternatives[index].position))

    def _keep_reports(self, result: LoadResult) -> None:
        for entry in result.loaded.document.entries if result.loaded else ():
            if result.marked:
                self._reported[id(entry.start)] = result
            else:
                self._reported.pop(id(entry.start), None)

    def _show_place(self, is_open: bool = True) -> None:
        """Show one of the marked places: in the whole text if that is there, or in an excerpt."""
        result, index = self._result, self._place
        marked = result.marked if is_open else None
        is_excerpt = marked is not None and result.text is None and not result.was_typed
        passage = Passage("", [])
        if marked:
            passage = marked.excerpt(index) if is_excerpt else marked.whole(index)
        if is_excerpt:
            self._short_pause.stop()
            self._long_pause.stop()
            self.field.show_text(passage.text, is_excerpt=True)
        is_wrong = bool(result.problem and (marked or result.text))
        self._refused_in = (
            self._editor.document if result.problem and not result.was_typed else None
        )
        self.field.mark(passage, is_wrong)
        reports = marked.reports if marked else ()
        self.heading.show_place(index, len(reports), is_excerpt)
        self.skipped.say(marked.message(index) if marked and result.loaded else "")
        told = (report.message for report in reports[index : index + MOST_REPORTS_IN_TIP])
        self.skipped.setToolTip(plain_tip(" ".join(told)))
        announce(self, self.skipped.text())
        offer = "" if marked else self._offer_of_marks()
        self.marks_offer.relabel(offer)
        self.marks_offer.setVisible(bool(offer))

    def _offer_of_marks(self) -> str:
        if self._result.marked:
            return "→ Show why it was not read"
        reported = self._text_of_entry()
        if reported.marked and reported.loaded:
            is_clean = reported.loaded.owners and self._first_own_report() is None
            warnings = counted(len(reported.marked.reports), "warning")
            return f"→ Show {warnings}{' on other positions' if is_clean else ''}"
        return ""

    def _text_of_entry(self) -> LoadResult:
        return self._reported.get(id(self._editor.entry.start), LoadResult())

    def _first_own_report(self) -> int | None:
        loaded = self._text_of_entry().loaded
        return loaded.first_report_on(self._editor.entry.start) if loaded else None

    def _show_marks(self) -> None:
        """Always as excerpts, since the document may have changed since the text was read."""
        if fault := self._result.marked:
            self._show_place()
            self.show_problem(fault.message(0))
        else:
            reported, place = self._text_of_entry(), self._first_own_report() or 0
            self._show_result(LoadResult(reported.loaded, marked=reported.marked), place)

    def _step(self, by: int) -> None:
        if marked := self._result.marked:
            self._place = (self._place + by) % len(marked.reports)
            if not self._before:  # the click ended the typing
                self._gesture = self._result.gesture or self._gesture
            self._show_place()

    def _reading_of(self, result: LoadResult) -> str:
        start, loaded = self._editor.entry.start, result.loaded
        if not start.size:
            return "The board is empty."
        reading, described = read_as(start), words_for(start).describe(start)
        if result.problem:
            return f"The board is unchanged, with {described}."
        if loaded is None or result.file:
            return reading
        if loaded.has_several:
            took = counted(len(loaded.document.entries), "position")
            return f"Took {took}. This one has {described}."
        # A note may tell of the same text as a report, or call the answer that was taken skipped.
        is_answered = self._editor.entry.expected is not None
        notes = (it for it in loaded.notes if not (is_answered and "skipped" in it.lower()))
        return reading if loaded.reports else " ".join((reading, *notes))

    def _hand_over_code(self) -> None:
        code = self._result.code
        self._revert()  # so that the document does not keep it as half-typed text
        self.code_handed_over.emit(code)

    def _choose(self, index: int) -> None:
        offer = self._result.alternatives[index]
        self._loader.choose(offer, self._result)
        if offer.whole:
            self._keep_reports(LoadResult(offer.whole, marked=marks_of(offer.whole)))
        self.show_entry()
