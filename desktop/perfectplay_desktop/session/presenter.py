"""Go through a whole document with two keys."""

from collections.abc import Callable
from copy import copy

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay import PerfectPlayError
from perfectplay_desktop.drawing.diagram import Diagram, Explanation, Scene
from perfectplay_desktop.model.study import Status
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane

FindExplanation = Callable[[str, str], Explanation | None]  # from a game and a name
MOST_STEPS = 60  # after which a long explanation jumps to its end, so that a clicker gets past it


class Presenter(QObject):
    """Each position shows its question, its answer, and then its moves or its explanation.

    The controller knows whether the answer is out, and the playback which move is on the board.
    """

    changed = Signal()

    def __init__(self, controller: Controller, find: FindExplanation, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._editor, self._find = controller, controller.editor, find
        self.diagram: Diagram | None = None  # while the explanation is being shown
        self._finished_diagram: Diagram | None = None
        self._explanation: Explanation | None = None
        self._is_going_to_the_end = False
        self.has_ended = False  # whether the last key asked for more than there is
        self._lane = Lane(controller.analysis.worker, patient=True)

    @property
    def is_on(self) -> bool:
        return self._controller.is_presenting

    @property
    def is_revealed(self) -> bool:
        return self._controller.contest is None

    @property
    def is_off_the_line(self) -> bool:
        """Whether the board shows a suggested move, or what followed it."""
        line = self._controller.study.line
        return self.is_revealed and bool(line and line.opening != self._editor.entry.view.line)

    def start(self) -> None:
        self._controller.set_presenting(True)
        self._editor.switched.connect(self._prepare)
        self._controller.changed.connect(self._carry_on)
        self._prepare()

    def stop(self) -> None:
        self._editor.switched.disconnect(self._prepare)
        self._controller.changed.disconnect(self._carry_on)
        self._lane.cancel()
        self._lane.deleteLater()
        self._controller.set_presenting(False)

    def forward(self) -> None:
        controller = self._controller
        study, playback = controller.study, controller.playback
        if not study.start.size or (self.is_revealed and study.status is Status.REFUSED):
            self.skip(1)
        elif not self.is_revealed:
            controller.reveal()
        elif study.line is None or controller.analysis.solving.busy:
            if study.awaits_click:
                controller.analysis.solve(consented=True)
        elif self._explanation and not self.is_off_the_line:
            self._step_explanation(1)
        elif playback.target < playback.length:
            playback.step(1)
        elif self.is_off_the_line:
            controller.return_to_own_line()
        else:
            self.skip(1)

    def back(self) -> None:
        controller, self.has_ended = self._controller, False
        if self.diagram:
            self._step_explanation(-1)
        elif self.is_off_the_line:
            controller.return_to_own_line()
        elif controller.playback.target:
            controller.playback.step(-1)
        elif self.is_revealed:
            controller.ask()
        else:
            self.skip(-1, to_its_end=True)

    def start_again(self) -> None:
        """Back to the start of the position's own line, as after trying a move."""
        self.has_ended = False
        self._show(-1)
        if self.is_revealed:
            self._controller.reveal()
        else:
            self._controller.ask()

    def skip(self, step: int, to_its_end: bool = False) -> None:
        """Go to the next position, or the one before."""
        document = self._editor.document
        index = document.current + step
        if document.sample or not 0 <= index < len(document.entries):
            self.has_ended = step > 0
            self.changed.emit()
            return
        self._editor.select(index)
        if to_its_end and self._editor.entry.start.size:
            self._is_going_to_the_end = True
            self._controller.reveal(consented=False)

    def _prepare(self) -> None:
        entry = self._editor.entry
        self._lane.cancel()
        self.diagram = self._finished_diagram = None
        self._is_going_to_the_end = self.has_ended = False
        self._explanation = self._find(entry.start.game, entry.view.explanation or "")
        self._carry_on()
        self.changed.emit()

    def _carry_on(self) -> None:
        """Make the explanation ahead of time, and finish a step back into this position."""
        controller, study = self._controller, self._controller.study
        if study.optimal is None:
            return
        if self._explanation and not self._finished_diagram and not self._lane.busy:
            build, solver = self._explanation.build, controller.analysis.solver
            scene = Scene(study.optimal, 0, self._editor.names)
            self._lane.start(
                lambda progress: [build(solver, scene, progress)], self._take, self._give_up
            )
        if self._is_going_to_the_end:  # once the controller has asked for the position's line
            QTimer.singleShot(0, self, self._go_to_the_end)

    def _go_to_the_end(self) -> None:
        controller = self._controller
        is_ready = self._finished_diagram or not self._explanation
        if self._is_going_to_the_end and is_ready and not controller.analysis.solving.busy:
            self._is_going_to_the_end = False
            if self._finished_diagram:
                self._show(self._finished_diagram.steps)
            else:
                controller.playback.seek_end()

    def _take(self, diagram: Diagram) -> None:
        self._finished_diagram = diagram
        self._carry_on()

    def _give_up(self, error: PerfectPlayError) -> None:
        self._explanation = None  # the moves are shown instead
        self._carry_on()

    def _step_explanation(self, by: int) -> None:
        if self._finished_diagram is None:
            self._controller.noticed.emit("The explanation is on its way.")
            return
        last = self._finished_diagram.steps
        stops = [-1, *range(min(last, MOST_STEPS)), last]  # −1 is the board
        place = stops.index(self.diagram.step if self.diagram else -1) + by
        if place < len(stops):
            self._show(stops[place])
        else:
            self.skip(1)

    def _show(self, step: int) -> None:
        self.diagram = copy(self._finished_diagram) if step >= 0 else None
        if self.diagram:
            self.diagram.go_to_step(step)
        self.changed.emit()
