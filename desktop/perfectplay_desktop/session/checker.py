"""Check the user's program off the main thread. Only `run` ever starts it."""

import shlex
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from perfectplay import InputError, PerfectPlayError
from perfectplay.checking.command_program import CommandProgram
from perfectplay.checking.lesson import Lesson
from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import PROBLEMS
from perfectplay.checking.program import Program
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Failure, Report
from perfectplay.checking.search import check
from perfectplay.checking.source import WhichFunctionError, functions_in, read_source, tidied
from perfectplay.game import Progress
from perfectplay_desktop.session.code_keeper import CodeKeeper
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.kept_code import CodeFolder, KeptCode


@dataclass(frozen=True)
class Finding:
    """A report on a program, and which of its failures is being looked at."""

    program: Program
    report: Report
    failure: Failure | None = None
    lesson: Lesson | None = None


class Checker(QObject):
    """It has a `finding`, a `refusal`, or neither."""

    changed = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.keeper = CodeKeeper(CodeFolder(folder), self)
        self._worker = Worker(self)
        self.checking = Lane(self._worker)
        self.finding: Finding | None = None
        self.refusal: PerfectPlayError | None = None
        self.was_cancelled = False
        self._checked: KeptCode | None = None
        self.checking.busy_changed.connect(self.changed)

    @property
    def is_outdated(self) -> bool:
        """Whether the code or its settings have changed since they were checked."""
        return self._checked not in (None, self.keeper.kept)

    def run(self, **choices: str) -> None:
        """`choices` are changes to make first, such as the answer to a question."""
        self.keeper.change(**choices)
        self.keeper.save()
        self._checked = kept = self.keeper.kept
        self.finding, self.refusal, self.was_cancelled = None, None, False
        self.checking.start(partial(_findings, kept), self._take, self._refuse)

    def cancel(self) -> None:
        if self.checking.busy:
            self.was_cancelled = True
            self.checking.cancel()

    def clear(self) -> None:
        self.checking.cancel()
        self.finding, self.refusal, self.was_cancelled, self._checked = None, None, False, None
        self.changed.emit()

    def look_at(self, failure: Failure) -> None:
        assert self.finding
        self._take(_looking_at(self.finding, failure))

    def ask_for_function(self, names: list[str]) -> None:
        self._refuse(WhichFunctionError("Each of these takes a list.", names))

    def close(self) -> None:
        """Returns once the program and its children have been ended."""
        self._worker.close()
        self.keeper.save()

    def _take(self, finding: Finding) -> None:
        self.finding = finding
        self.changed.emit()

    def _refuse(self, error: PerfectPlayError) -> None:
        self.finding, self.refusal = None, error
        self.changed.emit()


def arguments_in(command: str) -> list[str]:
    """Quotes hold words together. Nothing else is special, not even a Windows path's backslash."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return list(words)
    except ValueError as error:
        raise InputError("A quotation mark in the command is not closed.") from error


def _program(kept: KeptCode) -> Program:
    if not kept.has_program:
        raise InputError("There is nothing to run yet.")
    problem = PROBLEMS.get(kept.problem)
    if kept.origin == "command":
        return CommandProgram(arguments_in(kept.command), problem)
    path = Path(kept.path) if kept.origin == "file" else None
    source = read_source(path) if path else kept.code
    is_there = any(each.full_name == kept.function for each in functions_in(tidied(source)))
    return PythonProgram(source, problem, kept.function if is_there else None, path)


def _findings(kept: KeptCode, progress: Progress) -> Iterator[Finding]:
    program = _program(kept)
    with closing(check(program, Limits(kept.seconds), progress=progress)) as reports:
        for report in reports:
            finding = Finding(program, report)
            yield _looking_at(finding, report.failure) if report.is_finished else finding


def _looking_at(finding: Finding, failure: Failure | None) -> Finding:
    lesson = Lesson.of(finding.report.problem, failure.row) if failure else None
    return replace(finding, failure=failure, lesson=lesson)
