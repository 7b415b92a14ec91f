"""What the check found, beside the board."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from perfectplay.checking import words
from perfectplay.checking.problems import PREDICT_WINNER
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Kind
from perfectplay.checking.source import functions_in
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.session.checker import Checker, Finding
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.window.check.board import CheckBoard
from perfectplay_desktop.window.check.card import CheckCard
from perfectplay_desktop.window.check.parts import CodeText, InputRow, MoveRow, Section, trial_row

MOST_PRINTED_LINES = 24
EXAMPLE = '''\
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        """Greedy: each player takes the larger end. Is that always best?"""
        row, scores = deque(nums), [0, 0]
        for turn in range(len(nums)):
            scores[turn % 2] += row.popleft() if row[0] >= row[-1] else row.pop()
        return scores[0] >= scores[1]
'''


class CheckResults(Scroller):
    """One scrolling column."""

    def __init__(self, checker: Checker, editor: Editor, board: CheckBoard) -> None:
        content = column(spacing=14, margin=14)
        super().__init__(content, "Results of the check")
        self._checker, self._editor, self._board = checker, editor, board
        self._shown: object = None

        self.card = CheckCard(checker)
        self.status = Text(role="muted")
        self.example = Button("→ Try a greedy solution", self._take_example, "link")
        copy = Button("Copy as a test", self._copy_test, "tight")
        self.add = Button("Add to positions", self._add_position, "tight")
        self._buttons = box(row(copy, self.add, spacing=6))
        self.advice, self.moves, self.others = Section(2), Section(2), Section(2)
        self.trials, self._scope, self.printed = Section(6), Section(2), Section()
        top = column(self.card, self._buttons, self.status, self.example, spacing=6)
        sections = (self.advice, self.moves, self.printed, self.trials, self._scope, self.others)
        content.addLayout(column(top, *sections, STRETCH, spacing=16))

        for source in (checker, checker.keeper, editor):
            source.changed.connect(self._refresh)
        board.changed.connect(self._mark_move)
        self._refresh()

    def _refresh(self) -> None:
        checker, finding = self._checker, self._checker.finding
        kept, is_busy = checker.keeper.kept, checker.checking.busy
        self.example.setVisible(kept.origin == "editor" and not kept.has_program)
        # Rebuilding the rows would take the focus from them, so only what they show does it.
        subject = finding or checker.refusal or kept.problem
        shown = (subject, is_busy, checker.was_cancelled, self._editor.names)
        if shown != self._shown:
            self._shown = shown
            self._rebuild(finding)
            if self.isVisible() and not is_busy:
                announce(self, f"{self.card.title.text()}. {self.card.detail.text()}")
        self._say("")

    def _say(self, notice: str) -> None:
        outdated = "You have made changes since this check." if self._checker.is_outdated else ""
        self.status.setText(notice or outdated)
        # Beside a result it keeps its room, so that the rows under it stay where they are.
        self.status.setVisible(bool(outdated or self._checker.finding))

    def _rebuild(self, finding: Finding | None) -> None:
        focused = QApplication.focusWidget()
        if focused and self.isAncestorOf(focused) and focused is not self.card.progress.cancel:
            self._board.setFocus()  # its row is about to go
        self.card.refresh(self._editor.names)
        self._buttons.setVisible(bool(finding and finding.failure))
        self.add.setEnabled(True)
        trials = words.trials(finding.report) if finding else []
        self.trials.show_rows("Tried, smallest first", map(trial_row, trials))
        done = finding if finding and finding.report.is_finished else None
        for section, heading, rows in (
            (self.advice, "", self._advice),
            (self.moves, f"{self._editor.names.first}’s first moves, and the replies", self._moves),
            (self._scope, "", self._what_was_checked),
            (self.others, "Other failures of this size", self._others),
            (self.printed, "What your code printed", self._printed),
        ):
            section.show_rows(heading, rows(done) if done else ())
        if not trials or done:
            self.verticalScrollBar().setValue(0)

    def _advice(self, finding: Finding) -> Iterator[QWidget]:
        checker, program = self._checker, finding.program
        for each in words.advice(program, finding.report, self._editor.names):
            yield Text(each.text)
            if each.problem:
                run = partial(checker.run, problem=each.problem.name)
                yield Button(f"→ Check it as {each.problem.title}", run, "link")

    def _what_was_checked(self, finding: Finding) -> Iterator[QWidget]:
        program = finding.program
        yield Text(words.scope(program, finding.report), "muted")
        functions = functions_in(program.source) if isinstance(program, PythonProgram) else []
        if functions[1:]:
            ask = partial(self._checker.ask_for_function, [each.full_name for each in functions])
            yield Button("→ Choose another function", ask, "link")

    def _moves(self, finding: Finding) -> Iterator[QWidget]:
        lesson, failure = finding.lesson, finding.failure
        if lesson and failure and failure.kind is Kind.WRONG:
            for move in lesson.first_moves:
                yield MoveRow(lesson, move, self._editor.names, partial(self._board.play, move))

    def _others(self, finding: Finding) -> Iterator[QWidget]:
        report = finding.report
        for each in (report.failure, *report.others):
            if each and each is not finding.failure:
                show = partial(self._checker.look_at, each)
                yield InputRow(report.problem.as_json(each.row), show)

    def _printed(self, finding: Finding) -> Iterator[QWidget]:
        printed = (finding.failure or finding.report).printed.rstrip()
        lines, half = printed.split("\n"), MOST_PRINTED_LINES // 2
        if len(lines) > MOST_PRINTED_LINES:
            lines[half:-half] = ["…"]
        if printed and not finding.failure:
            yield Text("For the first input that made it print:", "muted")
        yield CodeText("\n".join(lines)) if printed else Text("Nothing.", "muted")
        if printed:
            yield Button("Copy the output", partial(self._copy, printed, "the output"), "link")

    def _mark_move(self) -> None:
        for each in self.moves.findChildren(MoveRow):
            each.setChecked(each.first_move is self._board.chosen)

    def _take_example(self) -> None:
        self._checker.keeper.take_code(EXAMPLE)

    def _copy_test(self) -> None:
        finding = self._checker.finding
        assert finding
        assert finding.failure
        self._copy(words.as_test(finding.program, finding.failure), "the test")

    def _copy(self, text: str, what: str) -> None:
        QApplication.clipboard().setText(text)
        self._say(f"Copied {what}.")

    def _add_position(self) -> None:
        finding = self._checker.finding
        assert finding
        assert finding.lesson
        problem = finding.report.problem
        title = words.headline(problem, finding.failure)
        entry = Entry(finding.lesson.optimal.start, title, ties_win=problem is PREDICT_WINNER)
        if refusal := self._editor.put(Document((entry,))):
            self._say(refusal)
            return
        self._board.setFocus()
        self.add.setEnabled(False)
        self._say(f"Added as “{title}”. Go to Watch to study it.")
