"""The only writer of the study. Forms call it; it starts the worker; panels listen to it."""

import math
from collections.abc import Callable, Mapping
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from perfectplay import PerfectPlayError
from perfectplay.game import AnyPosition, AnySolver, Move, Player
from perfectplay.games import GAMES
from perfectplay.line import Departure, Line, Opening, follow
from perfectplay.narration import advice, appraisal
from perfectplay.solution import new_solver
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.playback import Playback
from perfectplay_desktop.study import Choices, Finding, Solved, Status, Study, findings
from perfectplay_desktop.worker import Lane, Worker
from perfectplay_desktop.workspace import Workspace


class Mode(StrEnum):
    WATCH = "watch"
    PLAY = "play"
    PRACTICE = "practice"


class Controller(QObject):
    edited = Signal()  # the position that was entered is another, or the game is
    began = Signal(object)  # a position came in whole, in place of this one
    changed = Signal()  # anything in the study, the cursor included
    noticed = Signal(str)  # a passing remark for the board

    def __init__(
        self, documents: Mapping[str, Document], game: str, memory_mb: int, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.workspace = Workspace(documents, game)
        self.mode = Mode.WATCH
        self.humans = frozenset({Player.ALICE})  # who moves by hand, outside Watch
        self._puzzles = {name: Study(Document(GAMES[name].empty)) for name in documents}
        self._solvers = {name: new_solver(name, memory_mb=memory_mb) for name in documents}
        self._hinted = False

        self.worker = Worker(self)
        self.solving = Lane(self.worker)
        self._choosing = Lane(self.worker)
        self.playback = Playback(self)
        self.playback.moved.connect(self._track_playback)

    # What there is to see

    @property
    def game(self) -> str:
        return self.workspace.game

    @property
    def study(self) -> Study:
        return self._puzzles[self.game] if self.mode is Mode.PRACTICE else self.workspace.study

    @property
    def entered(self) -> AnyPosition:
        """The user's own position, even while a puzzle is on the board."""
        return self.workspace.study.start

    @property
    def solver(self) -> AnySolver:
        """For jobs on `worker` alone."""
        return self._solvers[self.game]

    @property
    def blunder(self) -> Departure | None:
        """In Practice, the move that failed the puzzle."""
        departures = self.study.line.departures if self.study.line else ()
        mistakes = (each for each in departures if each.is_mistake)
        return next(mistakes, None) if self.mode is Mode.PRACTICE else None

    @property
    def contest_is_on(self) -> bool:
        """Whether a game or a puzzle is under way, so that the rest of the line is secret."""
        line = self.study.line
        if self.mode is Mode.WATCH or self.blunder:
            return False
        return line is None or self.study.reach < line.length

    @property
    def shows_choice_values(self) -> bool:
        return self._hinted or not self.contest_is_on

    @property
    def may_export(self) -> bool:
        return self.study.line is not None and not self.contest_is_on

    @property
    def hinted_move(self) -> Move | None:
        line, ply, choices = self.study.line, self.study.cursor, self.study.choices
        if not (self._hinted and line and choices):
            return None
        best = max(choices, key=lambda choice: choice.value.worth).move
        return best if line.departure_at(ply) else line.moves[ply]  # that one is the best try

    @property
    def may_move(self) -> bool:
        if self.study.line is None or self.solving.busy or not self.study.position.moves():
            return False
        if self.mode is Mode.WATCH:
            return True
        return self.contest_is_on and Player.at(self.study.cursor) in self.humans

    # Editing

    def edit(self, position: AnyPosition, gesture: object = None) -> None:
        """Edits with the same `gesture`, such as one drag, are undone as one."""
        if position == self.entered:
            self.workspace.continue_gesture(gesture)
            self.edited.emit()  # text that was refused must still make way for it
        else:
            self.workspace.replace(Document(position), gesture)
            self._take_up_edit()

    def begin(self, document: Document, gesture: object = None) -> None:
        """Start on something else: an example, a paste, a file."""
        replaced = self.workspace.studies[document.start.game].start
        self.workspace.replace(document, gesture)
        self.began.emit(replaced)
        self._take_up_edit()

    def undo(self) -> None:
        self.workspace.undo()
        self._take_up_edit()

    def redo(self) -> None:
        self.workspace.redo()
        self._take_up_edit()

    def switch_game(self, game: str) -> None:
        if game != self.game:
            self.workspace.switch(game)
            self.resume()
            self.edited.emit()

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode = mode
            self.resume()

    def set_puzzle(self, position: AnyPosition) -> None:
        self._puzzles[position.game] = Study(Document(position))
        self.resume()

    def set_memory(self, memory_mb: int) -> None:
        self._solvers = {name: new_solver(name, memory_mb=memory_mb) for name in self._solvers}
        self.resume()

    def _take_up_edit(self) -> None:
        if self.mode is Mode.PRACTICE:
            self.mode = Mode.WATCH
        self.resume()
        self.edited.emit()

    # Solving

    def resume(self, consented: bool = False) -> None:
        """Drop all work in hand, and take up whatever the current study lacks."""
        study, solver = self.study, self.solver
        self._drop_work()
        self.noticed.emit("")
        if study.line is None and study.start.size:
            study.status, document = Status.SOLVING, study.document()
            self.solving.start(
                lambda progress: findings(solver, document, consented, progress),
                self._learn,
                self._refuse,
            )
        self._present()

    def cancel(self) -> None:
        self._drop_work()
        if self.study.status is Status.SOLVING:
            self.study.status = Status.CANCELLED
        self.changed.emit()

    def close(self) -> None:
        self.playback.finish()
        self.worker.close()

    def _drop_work(self) -> None:
        self._hinted = False
        self.solving.cancel()
        self._choosing.cancel()

    def _present(self) -> None:
        study = self.study
        if study.optimal and self.mode is not Mode.WATCH:
            # Nothing of the last line may show until the game's own line is back.
            study.reach = study.cursor = 0
            study.view(study.optimal)
            self._refresh()
            self.rewind_to(study.played)
        else:
            self._refresh()

    def _learn(self, finding: Finding) -> None:
        self.study.learn(finding)
        if isinstance(finding, Solved):
            self.solving.cancel()
            self._present()
        else:
            self.changed.emit()

    def _refuse(self, error: PerfectPlayError) -> None:
        if self.study.line is None:
            self.study.status, self.study.refusal = Status.REFUSED, error
        else:
            self.noticed.emit(str(error))
        self.changed.emit()

    # Moving about the tree

    def try_move(self, move: Move) -> None:
        """Make a move at the cursor. In Watch, the best reply follows it."""
        study = self.study
        assert study.line
        ply = study.cursor
        self.playback.seek(ply)

        def show(line: Line) -> None:
            if self.mode is Mode.WATCH:
                self._view(line, ply)
                self.playback.glide_to(ply + 2)
                self.noticed.emit(appraisal(line, ply))
            else:
                self._view(line, ply, played=ply + 1)
                self.playback.glide_to(ply + 1)
            if self.blunder:
                self.playback.play()  # the refutation

        self._follow((*study.line.moves[:ply], move), show)

    def visit(self, opening: Opening) -> None:
        """Show the line that begins so, as the last of those moves is made."""

        def show(line: Line) -> None:
            self._view(line, max(0, len(opening) - 1))
            self.playback.glide_to(len(opening))

        self._follow(opening, show)

    def rewind_to(self, played: Opening) -> None:
        """Carry on a game from these moves."""
        self._follow(played, lambda line: self._view(line, len(played), played=len(played)))

    def return_to_optimal(self) -> None:
        study = self.study
        if study.optimal and study.line and study.line.departures and self.mode is Mode.WATCH:
            self._view(study.optimal, min(study.cursor, study.line.departures[0].ply))

    def forget_variations(self) -> None:
        self.workspace.replace(Document(self.entered))
        self._take_up_edit()

    def hint(self) -> None:
        self._hinted = True
        self.changed.emit()
        if self.study.line and (move := self.hinted_move):
            self.noticed.emit(advice(self.study.line, self.study.cursor, move))

    def _follow(self, opening: Opening, show: Callable[[Line], None]) -> None:
        study, solver = self.study, self.solver
        known = [line for line in (study.line, study.optimal) if line]
        self._drop_work()
        self.solving.start(
            lambda progress: [follow(solver, opening, known, progress)], show, self._refuse
        )
        self.changed.emit()

    def _view(self, line: Line, cursor: int, played: int | None = None) -> None:
        self._drop_work()
        self.noticed.emit("")
        study = self.study
        study.view(line)
        study.cursor = cursor
        if played is not None:
            study.played, study.reach = tuple(line.moves[:played]), played
        self._refresh()

    def _refresh(self) -> None:
        study = self.study
        length = study.line.length if study.line else 0
        self.playback.reset(study.reach if self.contest_is_on else length, study.cursor)
        self._fetch_choices()
        self.changed.emit()

    def _track_playback(self) -> None:
        cursor = math.floor(self.playback.time)
        if cursor != self.study.cursor:
            self.study.cursor, self._hinted = cursor, False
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
