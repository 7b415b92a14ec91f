"""The card at the top of the results: how the check stands, or the question that it has."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from perfectplay import PerfectPlayError
from perfectplay.checking import words
from perfectplay.checking.problems import PROBLEMS, Problem, Row
from perfectplay.checking.report import Failure, Kind
from perfectplay.checking.source import WhichFunctionError, WhichProblemError
from perfectplay.names import Names
from perfectplay.wording import counted
from perfectplay_desktop.session.checker import Checker, Finding
from perfectplay_desktop.widgets.basics import Text, box, column, restyle, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.window.check.parts import CodeText, Section

LONGEST_SHOWN_INPUT = 150  # characters
_INTRODUCTION = (
    "Your program is tried against the solver on many inputs, smallest first. "
    "If it fails, you see the input and the move that it missed."
)


class CheckCard(QFrame):
    """Its color follows the result, which its title also states."""

    def __init__(self, checker: Checker) -> None:
        super().__init__()
        self.setObjectName("card")
        self._checker = checker
        self.lead, self.title, self.detail = Text(role="muted"), Text(role="title"), Text()
        self.input, self.code_line = CodeText(), CodeText()
        self.got, self.expected = Text(role="strong"), Text(role="strong")
        pairs = (("Your code", self.got), ("Correct", self.expected))
        self._answers = box(row(*(column(Text(name, "muted"), x, spacing=0) for name, x in pairs)))
        self.choices = Section(spacing=0)
        self.progress = LaneProgress(checker.checking, checker.cancel, lambda *_: self._so_far())
        parts = (self.lead, self.title, self.input, self.detail, self.code_line, self._answers)
        self.setLayout(column(*parts, self.choices, self.progress, spacing=7, margin=14))

    def refresh(self, names: Names) -> None:
        checker, finding = self._checker, self._checker.finding
        for part in (self.lead, self.input, self.code_line, self._answers, self.choices):
            part.hide()
        if checker.refusal:
            self._show_refusal(checker.refusal)
        elif finding and finding.failure:
            self._show_failure(finding, finding.failure)
        elif finding and finding.report.is_finished:
            self.lead.say(finding.report.problem.title)
            self._say("✓ Passed", words.no_proof(finding.report), "good")
        elif checker.checking.busy:
            is_shrinking = finding and finding.report.failure
            self._say("Narrowing it down…" if is_shrinking else "Checking…", "")
        elif checker.was_cancelled:
            self._say("Cancelled", "Your program has been stopped.")
        else:
            problem = PROBLEMS.get(checker.keeper.kept.problem)
            task = f"{names.fill(problem.task)}\n\n" if problem else ""
            self._say("Find where it fails", task + _INTRODUCTION)

    def _say(self, title: str, detail: str, tone: str = "") -> None:
        self.title.setText(title)
        self.detail.say(detail)
        restyle(self, "tone", tone)
        restyle(self.title, "tone", tone)

    def _show_failure(self, finding: Finding, failure: Failure) -> None:
        report, is_wrong = finding.report, failure.kind is Kind.WRONG
        self.lead.say(words.claim(report) if failure is report.failure else "Another that fails")
        trouble = "" if is_wrong else words.trouble(failure)
        self._say(words.headline(report.problem, failure), trouble, "bad")
        self.input.say(_abridged(report.problem, failure.row))
        self.code_line.say(words.failing_line(finding.program, failure)[:LONGEST_SHOWN_INPUT])
        self.got.setText(words.said(failure.got) if is_wrong else "no answer")
        self.expected.setText(words.said(failure.expected))
        self._answers.show()

    def _show_refusal(self, refusal: PerfectPlayError) -> None:
        run = self._checker.run
        links: list[QWidget] = []
        if isinstance(refusal, WhichFunctionError):
            self._say("Which function?", str(refusal))
            links = [
                Button(f"→ Check {name}", partial(run, function=name), "link")
                for name in refusal.choices
            ]
        elif isinstance(refusal, WhichProblemError):
            self._say("Which problem?", str(refusal))
            links = [
                Button(f"→ {each.title}", partial(run, problem=each.name), "link")
                for each in PROBLEMS.values()
            ]
        else:
            self._say("It cannot be run", str(refusal), "bad")
        self.choices.show_rows("", links)

    def _so_far(self) -> str:
        finding = self._checker.finding
        return f"{counted(finding.report.tried, 'input')} tried" if finding else "Starting…"


def _abridged(problem: Problem, tried: Row) -> str:
    text, half = problem.as_json(tried), LONGEST_SHOWN_INPUT // 2
    if len(text) <= LONGEST_SHOWN_INPUT:
        return text
    return f"{text[:half].rpartition(',')[0]}, … ,{text[-half:].partition(',')[2]}"
