"""The computer's part in a contest: it makes its moves, and sets the puzzles."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer

from perfectplay import PerfectPlayError
from perfectplay.game import Player, Progress
from perfectplay.opponent import choose_move, puzzle, second_seat_puzzle
from perfectplay_desktop.model.contest import Puzzle
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.practice import PuzzleId
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane

THINKING_MILLISECONDS = 350


class Computer(QObject):
    """It watches the controller, and acts whenever it is its turn."""

    def __init__(self, controller: Controller, chance: Random) -> None:
        super().__init__(controller)
        self._controller, self._chance = controller, chance
        self._lane = Lane(controller.analysis.worker)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move)
        controller.changed.connect(self._consider)
        controller.playback.state_changed.connect(self._consider)

    @property
    def is_busy(self) -> bool:
        return self._pause.isActive() or self._lane.busy

    def _consider(self) -> None:
        controller, contest = self._controller, self._controller.contest
        self._lane.cancel()
        self._pause.stop()
        if isinstance(contest, Puzzle) and not contest.entry.start.size:
            self._set(contest.id)
        elif self._is_its_turn():
            self._pause.start(THINKING_MILLISECONDS if controller.playback.animated else 0)

    def _is_its_turn(self) -> bool:
        controller, contest = self._controller, self._controller.contest
        return (
            contest is not None
            and controller.study.line is not None
            and controller.keeps_secrets
            and not controller.analysis.solving.busy
            and controller.playback.at_rest
            and controller.playback.time == len(contest.played)
            and Player.at(len(contest.played)) not in contest.humans
        )

    def _move(self) -> None:
        controller = self._controller
        assert controller.contest
        solver, position = controller.analysis.solver, controller.study.position
        # A generator of its own for each job, so that a cancelled job leaves no trace in ours.
        strength, chance = controller.contest.strength, Random(self._chance.random())
        self._lane.start(
            lambda progress: [choose_move(solver, position, strength, chance, progress)],
            controller.try_move,
            self._report,
        )

    def _set(self, wanted: PuzzleId) -> None:
        solver, recipe = (
            self._controller.analysis.solver,
            (wanted.game, wanted.level, wanted.number),
        )

        def find(progress: Progress) -> list[Entry]:
            if wanted.seat == "first":
                return [Entry(puzzle(solver, *recipe, progress))]
            start, opening = second_seat_puzzle(solver, *recipe, progress)
            return [Entry(start, played=opening)]

        self._lane.start(find, partial(self._controller.open_puzzle, wanted), self._report)

    def _report(self, error: PerfectPlayError) -> None:
        self._controller.noticed.emit(str(error))
