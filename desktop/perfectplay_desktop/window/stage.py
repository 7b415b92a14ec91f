"""The middle of the window: the board, the transport, and the explanation."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from perfectplay_desktop.session.session import Session
from perfectplay_desktop.widgets.basics import box, column
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.panels.canvas import Canvas
from perfectplay_desktop.window.panels.explanations import ExplanationDrawer, ExplanationTabs
from perfectplay_desktop.window.panels.transport import Transport


class Stage(QSplitter):
    """The board above, and the explanation below."""

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        controller = session.controller
        self.canvas = Canvas(controller)
        self.transport = Transport(controller.playback)
        self.tabs = ExplanationTabs(controller, session.settings.session)
        self.drawer = ExplanationDrawer(controller, self.tabs)
        self.drawer.lit.connect(self.canvas.light)
        self.tabs.chosen.connect(actions.refresh)
        self.addWidget(box(column(self.canvas, self.transport, self.tabs, spacing=0)))
        self.addWidget(self.drawer)
        self.setStretchFactor(0, 3)
        self.setStretchFactor(1, 2)
        self.setSizes([580, 420])
