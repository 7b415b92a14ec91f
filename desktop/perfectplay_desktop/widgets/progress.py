"""A progress bar with Cancel, which appears only when the work lasts."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from perfectplay_desktop.session.worker import Lane
from perfectplay_desktop.widgets.basics import Text, column, row
from perfectplay_desktop.widgets.buttons import Button

DELAY_MILLISECONDS = 250
_STEPS = 1000


class LaneProgress(QWidget):
    """Follows the jobs of one lane."""

    def __init__(
        self,
        lane: Lane,
        on_cancel: Callable[[], object],
        describe: Callable[[int, int | None], str],
    ) -> None:
        super().__init__()
        self._lane, self._describe = lane, describe
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self._label = Text(role="muted")
        self.cancel = Button("Cancel", on_cancel)
        layout = row(column(self.bar, self._label, spacing=5), self.cancel, spacing=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._delay.timeout.connect(self.show)
        lane.busy_changed.connect(self._restart)
        lane.progressed.connect(self._advance)
        self._restart()

    def _restart(self) -> None:
        self.hide()
        self.bar.setMaximum(0)
        self._label.setText("Working…")
        if self._lane.busy:
            self._delay.start()
        else:
            self._delay.stop()

    def _advance(self, done: int, total: int | None) -> None:
        self.bar.setMaximum(_STEPS if total else 0)
        self.bar.setValue(min(_STEPS, done * _STEPS // total) if total else 0)
        self._label.setText(self._describe(done, total))


def percent(done: int, total: int | None) -> str:
    return f"{100 * done // total}% done" if total else "Working…"
