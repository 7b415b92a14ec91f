"""Play and Practice: the computer's moves, take-backs, and the supply of puzzles."""

from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay import PerfectPlayError
from perfectplay.game import AnyPosition, Move, Player, Progress
from perfectplay.line import Departure
from perfectplay.opponent import easy_move, perfect_move, puzzle
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.files.settings import Settings
from perfectplay_desktop.worker import Lane

SIDES = {
    "alice": frozenset({Player.ALICE}),
    "bob": frozenset({Player.BOB}),
    "both": frozenset(Player),
}
THINKING_MILLISECONDS = 350


class Coach(QObject):
    changed = Signal()  # a setting

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__(controller)
        self.settings = settings
        self.chance = Random()
        self._controller = controller
        self._thinking = Lane(controller.worker)
        self._composing = Lane(controller.worker)
        self._set_puzzles: dict[str, tuple[str, int, int]] = {}  # by game
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._think)
        controller.changed.connect(self._consider)
        controller.playback.state_changed.connect(self._consider)
        self._consider()

    def set_side(self, side: str) -> None:
        """The game goes on with the sides changed, unless it is over."""
        self.settings.side = side
        self._settings_changed()
        if not self._controller.contest_is_on:
            self.restart()

    def set_easy(self, easy: bool) -> None:
        self.settings.easy = easy
        self._settings_changed()

    def set_puzzle(self, level: int, number: int) -> None:
        self.settings.level, self.settings.puzzle = level, number
        self._settings_changed()

    def next_puzzle(self) -> None:
        self.set_puzzle(self.settings.level, self.settings.puzzle + 1)

    def restart(self) -> None:
        self.retry_from(0)

    def retry_from(self, ply: int) -> None:
        study = self._controller.study
        if study.line and self._controller.mode is not Mode.WATCH:
            self._controller.rewind_to(study.played[:ply])

    def take_back_point(self) -> int | None:
        """The latest move that a person made."""
        controller = self._controller
        earlier = range(controller.study.reach if controller.mode is not Mode.WATCH else 0)[-2:]
        return max((ply for ply in earlier if Player.at(ply) in controller.humans), default=None)

    def take_back(self) -> None:
        if (ply := self.take_back_point()) is not None:
            self.retry_from(ply)

    def deciding_mistake(self) -> Departure | None:
        """The last move that changed the outcome: the one that lost the game, or the win."""
        line = self._controller.study.line
        turns = line.departures if line else ()
        return next((turn for turn in reversed(turns) if turn.changes_outcome), None)

    def _settings_changed(self) -> None:
        self._consider()
        self.changed.emit()

    def _consider(self) -> None:
        controller = self._controller
        practising = controller.mode is Mode.PRACTICE
        controller.humans = SIDES["alice" if practising else self.settings.side]
        self._thinking.cancel()
        self._pause.stop()
        self._supply_puzzle()
        if self._is_computers_turn():
            self._pause.start(THINKING_MILLISECONDS if controller.playback.animated else 0)

    def _is_computers_turn(self) -> bool:
        controller, study = self._controller, self._controller.study
        return (
            study.line is not None
            and controller.contest_is_on
            and not controller.solving.busy
            and not self._composing.busy
            and controller.playback.at_rest
            and controller.playback.time == study.reach
            and Player.at(study.reach) not in controller.humans
        )

    def _think(self) -> None:
        controller = self._controller
        solver, position = controller.solver, controller.study.position
        easy = self.settings.easy and controller.mode is Mode.PLAY

        def choose(progress: Progress) -> list[Move]:
            if easy:
                return [easy_move(solver, position, self.chance, progress)]
            return [perfect_move(solver, position, progress)]

        self._thinking.start(choose, controller.try_move, self._report)

    def _supply_puzzle(self) -> None:
        controller, solver = self._controller, self._controller.solver
        game, level, number = wanted = (controller.game, self.settings.level, self.settings.puzzle)

        def set_up(position: AnyPosition) -> None:
            self._composing.cancel()
            self._set_puzzles[game] = wanted
            controller.set_puzzle(position)

        if controller.mode is Mode.PRACTICE and self._set_puzzles.get(game) != wanted:
            self._composing.start(
                lambda progress: [puzzle(solver, game, level, number, progress)],
                set_up,
                self._report,
            )
        else:
            self._composing.cancel()

    def _report(self, error: PerfectPlayError) -> None:
        self._controller.noticed.emit(str(error))
