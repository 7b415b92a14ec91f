"""Tell a screen reader what has changed, once things have come to rest."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.window.panels.canvas import Canvas
from perfectplay_desktop.window.panels.results import ResultsPanel

PAUSE_MILLISECONDS = 120


class Announcer(QObject):
    """Says the move, the verdict and the choices in one breath, leaving out what is unchanged."""

    def __init__(
        self, window: QWidget, controller: Controller, canvas: Canvas, results: ResultsPanel
    ) -> None:
        super().__init__(window)
        self._window, self._canvas, self._results = window, canvas, results
        self._said: list[str] = []
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._speak)
        for signal in (controller.changed, controller.playback.state_changed):
            signal.connect(lambda: self._pause.start())

    def _speak(self) -> None:
        parts = [self._canvas.accessibleDescription(), *self._results.spoken()]
        announce(self._window, " ".join(part for part in parts if part not in self._said))
        self._said = parts
