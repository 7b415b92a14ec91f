"""Who wins each position in the list. They are solved off the main thread as they are asked for."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from perfectplay import LimitError, Value
from perfectplay.game import AnyPosition, Progress
from perfectplay.games import GAMES
from perfectplay.solution import new_solver
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.study import PATIENCE_SECONDS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane, Worker

MEMORY_MB = 128  # apart from the budget, and more than any solve that needs no wait takes


class Verdicts(QObject):
    """It has its own thread and solvers, so that it never holds up the position on the board."""

    found = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._worker = Worker(self)
        self._lane = Lane(self._worker)
        self._solvers = {game: new_solver(game, memory_mb=MEMORY_MB) for game in GAMES}
        # By the entry's key. The value is None for a position that is too slow to solve unasked.
        self._known: dict[int, tuple[AnyPosition, Value | None]] = {}
        self._wanted: list[int] = []
        controller.changed.connect(self._learn_from_board)

    def value_of(self, entry: Entry) -> Value | None:
        return self._known[entry.key][1] if self.is_settled(entry) else None

    def is_settled(self, entry: Entry) -> bool:
        return entry.key in self._known and self._known[entry.key][0] is entry.start

    def want(self, entries: Sequence[Entry]) -> None:
        """Work on these now, in place of any that were wanted before."""
        on_board = self._controller.study.start
        missing = [e for e in entries if not self.is_settled(e) and e.start is not on_board]
        wanted = [id(entry.start) for entry in missing]
        if not missing:
            self._lane.cancel()
        elif not (self._lane.busy and set(wanted) <= set(self._wanted)):
            self._wanted = wanted
            self._lane.start(
                lambda progress: self._solve(missing, progress), self._learn, lambda error: None
            )

    def close(self) -> None:
        self._worker.close()

    def _solve(
        self, entries: Sequence[Entry], progress: Progress
    ) -> Iterator[tuple[Entry, Value | None]]:
        for entry in entries:
            start, solver = entry.start, self._solvers[entry.start.game]
            try:
                is_quick = start.size > 0 and solver.estimate(start) <= PATIENCE_SECONDS
            except LimitError:
                is_quick = False
            yield entry, solver.value(start, progress) if is_quick else None

    def _learn(self, finding: tuple[Entry, Value | None]) -> None:
        entry, value = finding
        self._known[entry.key] = (entry.start, value)
        entries = self._controller.editor.document.entries
        if len(self._known) > 2 * len(entries) + 10:  # or it would keep every position ever shown
            self._known = {e.key: self._known[e.key] for e in entries if e.key in self._known}
        self.found.emit()

    def _learn_from_board(self) -> None:
        study, entry = self._controller.study, self._controller.editor.entry
        if study.value and study.start is entry.start and self.value_of(entry) is None:
            self._learn((entry, study.value))
