"""Who wins each position in the list. They are solved off the main thread as they are asked for."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from perfectplay import LimitError, Value
from perfectplay.game import AnyPosition, Progress
from perfectplay.games import GAMES
from perfectplay.solution import new_solver
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.study import PATIENCE_SECONDS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import REPORT_INTERVAL, Lane, Worker

MEMORY_MB = 128  # apart from the budget, and more than any solve that needs no wait takes
# Thousands of short solves add up, so after this long a survey takes only the instant ones.
SURVEY_SECONDS, INSTANT_SECONDS = 20.0, 0.005
MOST_IN_A_STEP = 500


class _Finding(NamedTuple):
    """`value` is None if the solve was predicted to take longer than `patience` seconds."""

    key: int
    start: AnyPosition
    value: Value | None
    patience: float


class Verdicts(QObject):
    """It has its own thread and solvers, so that it never holds up the position on the board."""

    found = Signal(object)  # the keys of the entries

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._worker = Worker(self)
        self._lane, self._survey_lane = Lane(self._worker), Lane(self._worker, patient=True)
        self._solvers = {game: new_solver(game, memory_mb=MEMORY_MB) for game in GAMES}
        self._known: dict[int, _Finding] = {}  # by the entry's key
        self._wanted: list[int] = []
        self._survey_ends: float | None = None  # when it begins to take only the instant ones
        controller.changed.connect(self._learn_from_board)

    def value_of(self, entry: Entry) -> Value | None:
        finding = self._finding_for(entry)
        return finding.value if finding else None

    def was_passed_over(self, entry: Entry) -> bool:
        """Whether it was too slow to solve unasked."""
        finding = self._finding_for(entry)
        return finding is not None and finding.value is None

    def want(self, entries: Sequence[Entry]) -> None:
        """Work on these now, in place of any that were wanted before."""
        on_board = self._controller.study.start
        missing = [e for e in entries if not self._is_settled(e) and e.start is not on_board]
        wanted = [id(entry.start) for entry in missing]
        if not missing:
            self._lane.cancel()
        elif not (self._lane.busy and set(wanted) <= set(self._wanted)):
            self._wanted = wanted
            self._lane.start(
                lambda progress: ([self._solve(e, PATIENCE_SECONDS, progress)] for e in missing),
                self._learn,
                lambda error: None,
            )

    def survey(self, entries: Sequence[Entry]) -> None:
        """Solve the first few of these when nothing else is wanted.

        Call it again with the rest once they are found, so that findings never pile up.
        """
        if not entries:
            self._survey_lane.cancel()
            self._survey_ends = None
        elif not self._survey_lane.busy:
            self._survey_ends = self._survey_ends or time.monotonic() + SURVEY_SECONDS
            patience = PATIENCE_SECONDS if time.monotonic() < self._survey_ends else INSTANT_SECONDS
            self._survey_lane.start(
                lambda progress: [self._solve_first_few(entries, patience, progress)],
                self._learn_from_survey,
                lambda error: None,
            )

    def close(self) -> None:
        self._worker.close()

    def _finding_for(self, entry: Entry) -> _Finding | None:
        finding = self._known.get(entry.key)
        return finding if finding and finding.start is entry.start else None

    def _is_settled(self, entry: Entry) -> bool:
        finding = self._finding_for(entry)
        return finding is not None and bool(finding.value or finding.patience >= PATIENCE_SECONDS)

    def _solve(self, entry: Entry, patience: float, progress: Progress) -> _Finding:
        start, solver = entry.start, self._solvers[entry.start.game]
        try:
            is_quick = start.size > 0 and solver.estimate(start) <= patience
            value = solver.value(start, progress) if is_quick else None
        except LimitError:
            value = None
        return _Finding(entry.key, start, value, patience)

    def _solve_first_few(
        self, entries: Sequence[Entry], patience: float, progress: Progress
    ) -> list[_Finding]:
        findings, began = [], time.monotonic()
        for entry in entries[:MOST_IN_A_STEP]:
            progress(0, None)
            findings.append(self._solve(entry, patience, progress))
            if time.monotonic() - began > REPORT_INTERVAL:
                break
        return findings

    def _learn_from_survey(self, findings: Sequence[_Finding]) -> None:
        self._survey_lane.cancel()  # so that the next step can start at once
        self._learn(findings)
        self._learn_from_board()  # in case a finding for its earlier start has displaced it

    def _learn(self, findings: Sequence[_Finding]) -> None:
        for finding in findings:
            known = self._known.get(finding.key)
            if finding.value or not (known and known.value and known.start is finding.start):
                self._known[finding.key] = finding
        entries = self._controller.editor.document.entries
        if len(self._known) > 2 * len(entries) + 10:  # or it would keep every position ever shown
            self._known = {e.key: self._known[e.key] for e in entries if e.key in self._known}
        self.found.emit([finding.key for finding in findings])

    def _learn_from_board(self) -> None:
        study, entry = self._controller.study, self._controller.editor.entry
        if study.value and study.start is entry.start and self.value_of(entry) is None:
            self._learn([_Finding(entry.key, entry.start, study.value, PATIENCE_SECONDS)])
