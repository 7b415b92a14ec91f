"""The tabs under the canvas, and the drawer that shows the chosen one for the current move."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from perfectplay import PerfectPlayError
from perfectplay.wording import number
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.worker import Lane
from perfectplay_desktop.storage.preferences import SessionState
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button, IconButton, Segments
from perfectplay_desktop.widgets.diagram_view import ZOOM_STEP, DiagramView
from perfectplay_desktop.widgets.inputs import Slider

WORDY = 200  # characters, past which the facts stand in paragraphs
WALK_MILLISECONDS = 700
LONGEST_WALK_MILLISECONDS = 20_000
# The last move's figure stays this long while the next is made, so that stepping does not flicker.
GRACE_MILLISECONDS = 300


class ExplanationTabs(QFrame):
    """Each position remembers its tab. A new one takes its game's latest."""

    chosen = Signal()

    def __init__(self, controller: Controller, state: SessionState) -> None:
        super().__init__()
        self.setObjectName("underBar")
        self._controller, self._state = controller, state
        self.segments = {
            game: Segments("Explanations", {each.name: each.title for each in view.explanations})
            for game, view in VIEWS.items()
        }
        for segments in self.segments.values():
            segments.chosen.connect(self.choose)
        self._toggle = IconButton("up", "Show the explanation", self.toggle, "bare")
        self.setLayout(row(*self.segments.values(), STRETCH, self._toggle, spacing=0, margin=8))
        controller.changed.connect(self._refresh)

    @property
    def name(self) -> str:
        """Of the explanation to show, or nothing."""
        game = self._controller.game
        name = self._controller.entry.view.explanation
        if name is None:
            name = self._state.tabs.get(game, VIEWS[game].first_tab)
        return name if name in self.segments[game].buttons and self._allowed() else ""

    def choose(self, name: str) -> None:
        editor = self._controller.editor
        self._state.tabs[editor.game] = name
        editor.look(replace(editor.entry.view, explanation=name, step=None))
        self._refresh()
        self.chosen.emit()

    def toggle(self) -> None:
        self.choose("" if self.name else VIEWS[self._controller.game].explanations[0].name)

    def choose_next(self) -> None:
        names = list(self.segments[self._controller.game].buttons)
        self.choose(names[(names.index(self.name) + 1) % len(names) if self.name else 0])

    def _allowed(self) -> bool:
        return self._controller.contest is None

    def _refresh(self) -> None:
        self.setVisible(self._allowed())
        for game, segments in self.segments.items():
            segments.setVisible(game == self._controller.game)
            segments.show_choice(self.name)
        verb = "Hide" if self.name else "Show"
        self._toggle.show_icon("down" if self.name else "up", f"{verb} the explanation")


class ExplanationDrawer(QWidget):
    """A figure, its controls, and its notes."""

    lit = Signal(object)  # the pieces that the figure is about

    def __init__(self, controller: Controller, tabs: ExplanationTabs) -> None:
        super().__init__()
        self._controller, self._tabs = controller, tabs
        self.subject: tuple[str, Scene | None] = ("", None)
        self.lane = Lane(controller.analysis.worker, patient=True)
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MILLISECONDS)
        self._grace.timeout.connect(partial(self._say, "Working it out…"))
        self._walking = QTimer(self)
        self._walking.timeout.connect(partial(self._step, 1))

        self.view = DiagramView("Explanation")
        self.view.touched.connect(self._follow_hand)
        self.view.followed.connect(controller.visit)
        self.heading, self.facts, self.legend = Text(role="strong"), Text(), Text(role="muted")
        self.link = Button("", self._follow_link, "link")
        notes = column(self.heading, self.facts, self.link, self.legend, STRETCH, spacing=6)
        notes.setContentsMargins(0, 2, 4, 0)

        self._walk = IconButton("play", "Walk through the steps", self._toggle_walk, side=26)
        self.slider = Slider("Step")
        self.slider.valueChanged.connect(self._go_to_step)
        self._counter = Text(role="muted", wrap=False)
        back = IconButton("back", "Previous step", partial(self._step, -1), side=26)
        forward = IconButton("forward", "Next step", partial(self._step, 1), side=26)
        self._stepping = box(
            row(back, self._walk, forward, 2, self.slider, self._counter, spacing=3)
        )
        smaller = IconButton("minus", "Zoom out", partial(self.view.zoom, 1 / ZOOM_STEP), side=26)
        larger = IconButton("plus", "Zoom in", partial(self.view.zoom, ZOOM_STEP), side=26)
        controls = row(self._stepping, STRETCH, smaller, larger, spacing=3)
        controls.setStretch(0, 1000)
        self._figure = box(column(self.view, controls, spacing=4))
        layout = row(self._figure, Scroller(notes, "Notes"), spacing=14)
        layout.setContentsMargins(10, 8, 8, 8)
        layout.setStretch(0, 62)
        layout.setStretch(1, 38)
        self.setLayout(layout)

        controller.changed.connect(self._follow_study)
        tabs.chosen.connect(self._follow_study)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), 170)

    def finished_diagrams(self) -> dict[tuple[str, Scene], Diagram]:
        """The figure as the user has left it, by its subject, unless it is still being made."""
        (name, scene), diagram = self.subject, self.view.diagram
        return {(name, scene): diagram} if scene and diagram and not self.lane.busy else {}

    def _follow_study(self) -> None:
        study, solver, name = (
            self._controller.study,
            self._controller.analysis.solver,
            self._tabs.name,
        )
        self.setVisible(bool(name))
        scene = Scene(study.line, study.cursor, self._controller.names) if study.line else None
        earlier, self.subject = self.subject, (name, scene)
        if self.subject == earlier and scene is not None:
            return
        self.lane.cancel()
        self._walking.stop()
        self.lit.emit(range(0))
        if not name or scene is None:
            self._say("This appears once the position is solved.")
            return
        if name != earlier[0] or not earlier[1] or earlier[1].line.start is not scene.line.start:
            self._say("")
        self._grace.start()
        build = VIEWS[self._controller.game].explanation(name).build
        self.lane.start(lambda progress: [build(solver, scene, progress)], self._show, self._refuse)

    def _show(self, diagram: Diagram) -> None:
        self._grace.stop()
        self._figure.show()
        if (step := self._controller.entry.view.step) is not None:
            diagram.go_to_step(max(0, min(diagram.steps, step)))
        self.view.show_diagram(diagram)
        self._refresh()

    def _refuse(self, error: PerfectPlayError) -> None:
        self._say(str(error))

    def _say(self, message: str) -> None:
        self._grace.stop()
        self.view.show_diagram(None)
        self._figure.hide()
        self._show_notes(Notes("", legend=message))
        self.link.hide()

    def _refresh(self) -> None:
        diagram = self.view.diagram
        if diagram is None:
            return
        self._show_notes(diagram.notes())
        self.link.setVisible(diagram.link is not None)
        self.link.relabel(diagram.link.label if diagram.link else "")
        self._stepping.setVisible(diagram.steps > 0)
        self.slider.show_value(diagram.step, diagram.steps)
        self._counter.setText(f"{number(diagram.step)}/{number(diagram.steps)}")
        walking = self._walking.isActive()
        self._walk.show_icon(
            *(("pause", "Stop") if walking else ("play", "Walk through the steps"))
        )

    def _follow_hand(self) -> None:
        """The user has stepped or clicked the figure. Only now do its pieces light up."""
        self._refresh()
        if diagram := self.view.diagram:
            editor = self._controller.editor
            step = diagram.step if diagram.steps else None
            editor.look(replace(editor.entry.view, explanation=self._tabs.name, step=step))
            self.lit.emit(diagram.lit())

    def _show_notes(self, notes: Notes) -> None:
        self.heading.say(notes.heading)
        wordy = sum(map(len, notes.facts)) > WORDY
        self.facts.say(("\n\n" if wordy else "\n").join(notes.facts))
        self.legend.say(f"{notes.legend} {notes.invitation}".strip())
        self.view.setAccessibleDescription(" ".join((f"{notes.heading}.", *notes.facts)))

    def _go_to_step(self, step: int) -> None:
        if diagram := self.view.diagram:
            diagram.go_to_step(max(0, min(diagram.steps, step)))
            if diagram.step == diagram.steps:
                self._walking.stop()
            self.view.show_diagram(diagram)
            self._follow_hand()

    def _step(self, by: int) -> None:
        self._go_to_step(self.slider.value() + by)

    def _toggle_walk(self) -> None:
        steps, step = self.slider.maximum(), self.slider.value()
        if self._walking.isActive():
            self._walking.stop()
        else:
            self._walking.start(min(WALK_MILLISECONDS, LONGEST_WALK_MILLISECONDS // steps))
        self._go_to_step(0 if step == steps else step)

    def _follow_link(self) -> None:
        if self.view.diagram and self.view.diagram.link:
            self._controller.visit(self.view.diagram.link.opening)
