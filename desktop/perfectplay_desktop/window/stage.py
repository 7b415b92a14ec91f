"""The middle of the window: the board, the transport, and the explanation."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle

from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.playback import Playback, StepPlayback
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.widgets.basics import box, column
from perfectplay_desktop.widgets.divider import THICKNESS, Divider
from perfectplay_desktop.widgets.on_demand import OnDemand
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.panels.canvas import Canvas
from perfectplay_desktop.window.panels.explanation_tabs import ExplanationTabs
from perfectplay_desktop.window.panels.transport import Transport

if TYPE_CHECKING:
    from perfectplay_desktop.window.panels.explanations import ExplanationDrawer

BOARD_ABOVE_ENLARGED = 262
LOWEST_WITH_BOARD = 780  # in a lower stage, an enlarged explanation takes the board's room too
NO_LIMIT = (1 << 24) - 1  # Qt's largest size


class Stage(QSplitter):
    """The board above and the explanation below, until that is enlarged to take the stage."""

    enlarged_changed = Signal(bool)

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=THICKNESS)
        self._controller = controller = session.controller
        self._actions = actions
        self.is_enlarged = False
        self.steps = StepPlayback(session.settings.preferences, self)  # of the explanation
        self.canvas = Canvas(controller)
        self.transport = Transport(controller.playback)
        self.tabs = ExplanationTabs(controller, session.settings.session, actions.runner("enlarge"))
        self._drawer = OnDemand(self._make_drawer)
        self._above = column(self.canvas, self.transport, spacing=0)
        self._below = column(self.tabs, self._drawer, spacing=0)
        for layout, stretched, share in ((self._above, 0, 5), (self._below, 1, 4)):
            layout.setStretch(stretched, 1)
            self.addWidget(box(layout))
            self.setStretchFactor(self.count() - 1, share)
        self.setSizes([540, 460])

        self.steps.state_changed.connect(self._choose_clock)
        self.tabs.chosen.connect(actions.refresh)
        self.tabs.chosen.connect(self._arrange)
        controller.changed.connect(self._arrange)

    @property
    def drawer(self) -> "ExplanationDrawer":
        return self._drawer.part

    @property
    def playback(self) -> Playback:
        """The clock that the transport and its keys work: the explanation's, or the board's."""
        return self.transport.playback

    def set_enlarged(self, enlarged: bool) -> None:
        """Enlarging opens an explanation if none is open. There is none during a contest."""
        if enlarged and not self.tabs.name and self._controller.contest is None:
            self.tabs.toggle()
        enlarged = enlarged and self._can_enlarge()
        if enlarged == self.is_enlarged:
            return
        self.is_enlarged = enlarged
        # Whatever hands the keys to the board must reach the stage while the board is away.
        self.canvas.setFocusProxy(self.drawer if enlarged else None)  # type: ignore[arg-type]
        self.canvas.setFocus()
        (self._below if enlarged else self._above).addWidget(self.transport)
        self.tabs.show_enlarged(enlarged)
        self.drawer.set_enlarged(enlarged)
        self._arrange()
        self._choose_clock()
        self.enlarged_changed.emit(enlarged)
        self._actions.refresh()

    def restoreState(self, state: QByteArray | bytes | bytearray | memoryview) -> bool:
        restored = super().restoreState(state)
        self.setHandleWidth(THICKNESS)  # which Qt keeps in the state too
        return restored

    def createHandle(self) -> QSplitterHandle:
        return Divider(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_enlarged:
            self.set_enlarged(False)
        else:
            super().keyPressEvent(event)

    def _can_enlarge(self) -> bool:
        return bool(self.tabs.name and self._controller.study.start.size)

    def _make_drawer(self) -> "ExplanationDrawer":
        from perfectplay_desktop.window.panels.explanations import ExplanationDrawer

        drawer = ExplanationDrawer(self._controller, self.tabs, self.steps)
        drawer.lit.connect(self.canvas.light)
        drawer.enlargement_wanted.connect(self.set_enlarged)
        return drawer

    def _choose_clock(self) -> None:
        """A figure without steps follows the game, so the game's moves are its steps."""
        stepping = self.is_enlarged and self.steps.length > 0
        clock = self.steps if stepping else self._controller.playback
        if clock is not self.playback:
            self.transport.drive(clock)
            self.canvas.footer.has_transport = not stepping
            self.canvas.update()
            self._actions.refresh()

    def _arrange(self) -> None:
        """By limits alone, so that the sizes that the user dragged come back afterwards."""
        name, above, below = self.tabs.name, self.widget(0), self.widget(1)
        assert above
        assert below
        if not self._can_enlarge():
            self.set_enlarged(False)
        self._drawer.show_if(bool(name))
        keeps_board = bool(name) and view_of(self._controller.game).explanation(name).keeps_board
        above.setVisible(
            not self.is_enlarged or (keeps_board and self.height() >= LOWEST_WITH_BOARD)
        )
        above.setMinimumHeight(BOARD_ABOVE_ENLARGED if self.is_enlarged else 0)
        above.setMaximumHeight(BOARD_ABOVE_ENLARGED if self.is_enlarged else NO_LIMIT)
        below.setVisible(self._controller.contest is None)
        below.setMaximumHeight(NO_LIMIT if name else self.tabs.sizeHint().height())
        self.handle(1).setEnabled(bool(name) and not self.is_enlarged)
