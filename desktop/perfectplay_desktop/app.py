"""Run the window until it is closed."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from perfectplay_desktop.cli.terminal import ANSWERED, INTERRUPTED
from perfectplay_desktop.files.loading import Loaded
from perfectplay_desktop.files.store import Store
from perfectplay_desktop.window import MainWindow


def run_window(loaded: Loaded | None, path: Path | None) -> int:
    """Open on what was loaded; or on `path`, to be read now; or where the app was left."""
    QApplication.setApplicationName("perfectplay")
    QApplication.setDesktopFileName("perfectplay")
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation)
    window = MainWindow(Store(Path(folder)))
    if loaded:
        window.controller.begin(loaded.document)
        if path:
            window.filing.adopt(path.absolute())
    elif path:
        window.intake.take_file(path)

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        if sys.stderr:
            traceback.print_exception(error)
        window.show_crash(error)

    interrupted: list[int] = []

    def stop(number: int, frame: object) -> None:
        interrupted.append(number)
        QTimer.singleShot(0, window.close)

    sys.excepthook = report
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    # Python sees a signal only when it runs, which it does not while Qt waits for events.
    heartbeat = QTimer(window, interval=80)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    if sys.platform == "darwin":
        _FinderOpener(window)
    window.show()
    QApplication.exec()
    return INTERRUPTED if signal.SIGINT in interrupted else ANSWERED


class _FinderOpener(QObject):
    """macOS names a double-clicked file in an event, not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        if app := QApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.intake.take_file(Path(event.file()))
        return False
