"""Solve the position on the board, and move about its tree of lines."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay import PerfectPlayError
from perfectplay.game import AnySolver
from perfectplay.games import GAMES
from perfectplay.line import Line, Opening, follow
from perfectplay.solution import new_solver
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.study import Choices, Finding, Solved, Status, Study, findings
from perfectplay_desktop.session.playback import Playback
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.preferences import Preferences

# A quick solve is shown once, whole. A slower one shows each finding this long after it is made.
GATHERING_MILLISECONDS = 30


class Analysis(QObject):
    """The only writer of the study. It knows nothing of documents or contests."""

    solved = Signal()  # the study has its lines, and one of them should now be shown
    changed = Signal()  # anything in the study, the cursor included
    noticed = Signal(str)

    def __init__(self, entry: Entry, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.study = Study(entry)
        self.worker = Worker(self)
        self.solving = Lane(self.worker)
        self.playback = Playback(preferences, self)
        self._preferences = preferences
        self._solvers: dict[str, AnySolver] = {}
        self._choosing = Lane(self.worker)
        self._gathering = QTimer(self, singleShot=True, interval=GATHERING_MILLISECONDS)
        self._gathering.timeout.connect(self.changed)
        self.changed.connect(self._gathering.stop)
        self._make_solvers()
        self.playback.moved.connect(self._follow_playback)

    @property
    def solver(self) -> AnySolver:
        return self.solver_for(self.study.start.game)

    def solver_for(self, game: str) -> AnySolver:
        """For jobs on `worker` alone."""
        return self._solvers[game]

    def open(self, entry: Entry) -> None:
        self._drop_work()
        self.study = Study(entry)
        self.playback.reset(0, 0)
        self.solve()

    def solve(self, consented: bool = False) -> None:
        """Take up a solve that has not ended. A slow one waits for consent."""
        study, solver = self.study, self.solver
        if study.line is None and study.start.size:
            study.status = Status.SOLVING
            self.solving.start(
                lambda progress: findings(solver, study.opened, consented, progress),
                self._learn,
                self._refuse,
            )
        self.changed.emit()

    def cancel(self) -> None:
        self._drop_work()
        if self.study.status is Status.SOLVING:
            self.study.status = Status.CANCELLED
        self.changed.emit()

    def set_memory(self, memory_mb: int) -> None:
        self._preferences.memory_mb = memory_mb
        self._make_solvers()
        self.solve()

    def follow(self, opening: Opening, on_found: Callable[[Line], None]) -> None:
        """Find the line that begins with these moves."""
        solver, known = self.solver, list(filter(None, (self.study.line, self.study.optimal)))
        self._drop_work()
        self.solving.start(
            lambda progress: [follow(solver, opening, known, progress)], on_found, self._refuse
        )
        self.changed.emit()

    def show(self, line: Line, cursor: int, reach: int | None = None) -> None:
        """Put a line on the board. With `reach`, only that many of its moves can be seen."""
        self._drop_work()
        self.study.view(line)
        self.study.cursor = cursor
        self.playback.reset(line.length if reach is None else reach, cursor)
        self._fetch_choices()
        self.changed.emit()

    def close(self) -> None:
        self.playback.finish()
        self._gathering.stop()
        self.worker.close()

    def _make_solvers(self) -> None:
        memory_mb = self._preferences.memory_mb
        self._solvers = {game: new_solver(game, memory_mb=memory_mb) for game in GAMES}

    def _drop_work(self) -> None:
        self.solving.cancel()
        self._choosing.cancel()

    def _learn(self, finding: Finding) -> None:
        self.study.learn(finding)
        if isinstance(finding, Solved):
            self.solved.emit()
        elif self.study.status is not Status.SOLVING:
            self.changed.emit()
        elif not self._gathering.isActive():
            self._gathering.start()

    def _refuse(self, error: PerfectPlayError) -> None:
        if self.study.line is None:
            self.study.status, self.study.refusal = Status.REFUSED, error
        else:
            self.noticed.emit(str(error))
        self.changed.emit()

    def _follow_playback(self) -> None:
        cursor = math.floor(self.playback.time)
        if cursor != self.study.cursor:
            self.study.cursor = cursor
            self._fetch_choices()
            self.changed.emit()

    def _fetch_choices(self) -> None:
        """A long line leaves its choices to be worked out as they are reached."""
        study, solver = self.study, self.solver
        position, ply = study.position, study.cursor
        self._choosing.cancel()
        if study.line and study.choices is None and position.moves():
            self._choosing.start(
                lambda progress: [Choices(ply, solver.choices(position, progress))],
                self._learn,
                self._refuse,
            )
