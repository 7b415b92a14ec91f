"""The drawer that shows the chosen explanation for the current move."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from perfectplay import PerfectPlayError
from perfectplay.line import Opening
from perfectplay_desktop.drawing.diagram import Aside, Diagram, Notes, Scene
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.playback import StepPlayback
from perfectplay_desktop.session.worker import Lane
from perfectplay_desktop.widgets.basics import STRETCH, box, column, row
from perfectplay_desktop.widgets.buttons import IconButton
from perfectplay_desktop.widgets.diagram_view import ZOOM_STEP, DiagramView
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.panels.explanation_notes import NotesColumn
from perfectplay_desktop.window.panels.explanation_tabs import ExplanationTabs
from perfectplay_desktop.window.panels.transport import StepBar

# The last move's figure stays this long while the next is made, so that stepping does not flicker.
GRACE_MILLISECONDS = 300
NOTES_SHARE, LEAST_NOTES_SHARE, CODE_SHARE = 0.4, 0.28, 0.44
WIDEST_NOTES = 330  # unless that is less than their least share
NARROWEST_BESIDE_CODE = 380
NOTES_UNDER_CODE = 50  # enough for a heading and a line
SCROLL_BAR = 16


class ExplanationDrawer(QWidget):
    """A figure, its controls, and its notes."""

    lit = Signal(object, object)  # the pieces that the figure is about, and labels for them
    enlargement_wanted = Signal(bool)

    def __init__(self, controller: Controller, tabs: ExplanationTabs, clock: StepPlayback) -> None:
        super().__init__()
        self._controller, self._tabs, self._clock = controller, tabs, clock
        self._is_enlarged = False
        self.subject: tuple[str, Scene | None] = ("", None)
        self.lane = Lane(controller.analysis.worker, patient=True)
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MILLISECONDS)
        self._grace.timeout.connect(partial(self._say, "Working it out…"))

        self.view = DiagramView("Explanation")
        self.view.touched.connect(self._follow_hand)
        self.view.followed.connect(self._go_to)
        self.view.rescaled.connect(self._enable_zoom)
        self.notes = NotesColumn()
        self.notes.followed.connect(self._go_to)
        self.notes.code_wanted.connect(partial(self.enlargement_wanted.emit, True))
        self._step_bar = StepBar(clock)
        self._zooms = [
            IconButton(icon, name, partial(self.view.zoom, factor), side=26)
            for icon, name, factor in (
                ("minus", "Zoom out", 1 / ZOOM_STEP),
                ("plus", "Zoom in", ZOOM_STEP),
            )
        ]
        controls = row(self._step_bar, STRETCH, *self._zooms, spacing=3)
        controls.setStretch(0, 1000)
        self._figure = box(column(self.view, controls, spacing=4))
        self._layout = row(self._figure, self.notes, spacing=14)
        self._layout.setContentsMargins(10, 4, 8, 6)
        self.setLayout(self._layout)

        controller.explained_reply = self._reply_to
        clock.moved.connect(self._follow_clock)
        controller.changed.connect(self._follow_study)
        tabs.chosen.connect(self._follow_study)
        self._follow_study()

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 150)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def set_enlarged(self, enlarged: bool) -> None:
        self._is_enlarged = enlarged
        self.notes.set_large(enlarged)
        self._refresh()
        self._light(enlarged)

    def finished_diagrams(self) -> dict[tuple[str, Scene], Diagram]:
        """The figure as the user has left it, by its subject, unless it is still being made."""
        (name, scene), diagram = self.subject, self.view.diagram
        return {(name, scene): diagram} if scene and diagram and not self.lane.busy else {}

    def _follow_study(self) -> None:
        study, solver = self._controller.study, self._controller.analysis.solver
        name = self._tabs.name
        scene = Scene(study.line, study.cursor, self._controller.names) if study.line else None
        earlier, self.subject = self.subject, (name, scene)
        if self.subject == earlier and scene is not None:
            return
        self.lane.cancel()
        self._clock.finish()
        self._light(False)
        if not name or scene is None:
            self._say("This appears once the position is solved.")
            return
        if name != earlier[0] or not earlier[1] or earlier[1].line.start is not scene.line.start:
            self._say("")
        self._grace.start()
        build = view_of(self._controller.game).explanation(name).build
        self.lane.start(lambda progress: [build(solver, scene, progress)], self._show, self._refuse)

    def _show(self, diagram: Diagram) -> None:
        self._grace.stop()
        self._figure.show()
        step = self._controller.entry.view.step if diagram.steps else None
        if step is not None:
            diagram.go_to_step(max(0, min(diagram.steps, step)))
        self.view.show_diagram(diagram)
        self._set_clock()
        self._refresh()
        self._light(self._is_enlarged or step is not None)

    def _refuse(self, error: PerfectPlayError) -> None:
        self._say(str(error))

    def _say(self, message: str) -> None:
        self._grace.stop()
        self.view.show_diagram(None)
        self._figure.hide()
        self._set_clock()
        self.notes.show_notes(Notes("", legend=message))

    def _refresh(self) -> None:
        diagram = self.view.diagram
        if diagram is None:
            return
        notes, aside = diagram.notes(), diagram.aside()
        has_room = aside is not None and aside.listing is not None and self._has_room_for(aside)
        self.notes.show_notes(notes, diagram.link(), aside, has_room)
        self.view.setAccessibleDescription(" ".join((f"{notes.heading}.", *notes.facts)))
        self._step_bar.setVisible(diagram.steps > 0 and not self._is_enlarged)
        for button in self._zooms:
            button.setVisible(not diagram.legible_scale)
        self._share_width(aside if has_room or (aside and not aside.listing) else None)

    def _share_width(self, aside: Aside | None) -> None:
        """The notes take their share, or more if what stands among them needs it."""
        margins = self._layout.contentsMargins()
        width = self.width() - margins.left() - margins.right() - self._layout.spacing()
        beside = min(width * NOTES_SHARE, max(look.px(WIDEST_NOTES), width * LEAST_NOTES_SHARE))
        if aside and aside.listing:
            beside = width * CODE_SHARE
            tallest = self.height() - 3 * NOTES_UNDER_CODE  # smaller code leaves room for words
            while beside > aside.narrowest and aside.height(beside) > tallest:
                beside -= SCROLL_BAR
        beside = math.ceil(max(beside, aside.narrowest + SCROLL_BAR if aside else 0))
        self._layout.setStretch(0, max(1, width - beside))
        self._layout.setStretch(1, beside)

    def _has_room_for(self, code: Aside) -> bool:
        return self._is_enlarged or (
            self.width() >= code.narrowest + NARROWEST_BESIDE_CODE
            and self.height() >= code.height(code.narrowest) + NOTES_UNDER_CODE
        )

    def _enable_zoom(self) -> None:
        self._zooms[0].setEnabled(self.view.can_zoom_out)
        self._zooms[1].setEnabled(self.view.can_zoom_in)

    def _set_clock(self) -> None:
        diagram = self.view.diagram
        self._clock.unit = diagram.step_name if diagram else ""
        steps, step = (diagram.steps, diagram.step) if diagram else (0, 0)
        self._clock.reset(steps, step)

    def _follow_clock(self) -> None:
        diagram = self.view.diagram
        if diagram and diagram.step != self._clock.time:
            diagram.go_to_step(int(self._clock.time))
            self.view.show_diagram(diagram)
            self._note_step()

    def _follow_hand(self) -> None:
        self._set_clock()
        self._note_step()

    def _note_step(self) -> None:
        """The user has stepped or clicked the figure."""
        self._refresh()
        self._light(True)
        if diagram := self.view.diagram:
            editor = self._controller.editor
            step = diagram.step if diagram.steps else None
            editor.look(replace(editor.entry.view, explanation=self._tabs.name, step=step))

    def _light(self, wanted: bool) -> None:
        """Unasked, lit pieces would only distract from the game."""
        diagram = self.view.diagram if wanted else None
        self.lit.emit(*((diagram.lit(), diagram.labels()) if diagram else (range(0), {})))

    def _reply_to(self, opening: Opening) -> Opening:
        return self.view.diagram.reply_to(opening) if self.view.diagram else ()

    def _go_to(self, destination: Opening | int) -> None:
        if isinstance(destination, int):
            self._clock.seek(destination)
            return
        if self._clock.length:  # this figure keeps its own time, so only the board can show that
            self.enlargement_wanted.emit(False)
        self._controller.visit(destination)
