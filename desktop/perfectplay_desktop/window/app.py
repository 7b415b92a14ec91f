"""Run the window until it is closed."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from perfectplay_desktop.storage.loading import Loaded
from perfectplay_desktop.storage.store import Store
from perfectplay_desktop.window.main_window import MainWindow


def make_window(loaded: Loaded | None, path: Path | None) -> MainWindow:
    """It opens on what was loaded, or on `path`, or where the app was left."""
    QApplication.setApplicationName("perfectplay")
    QApplication.setDesktopFileName("perfectplay")
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation)
    window = MainWindow(Store(Path(folder)))
    window.session.loader.start_on(loaded, path)
    return window


def run_window(window: MainWindow) -> bool:
    """True after Ctrl-C."""
    report_exceptions_in(window)
    signals: list[int] = []

    def stop(number: int, frame: object) -> None:
        signals.append(number)
        QTimer.singleShot(0, window.close)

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
    return signal.SIGINT in signals


def report_exceptions_in(window: MainWindow) -> None:
    """An exception in a slot would otherwise be printed where no user looks."""

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        if sys.stderr:
            traceback.print_exception(error)
        window.show_crash(error)

    sys.excepthook = report


class _FinderOpener(QObject):
    """macOS names a double-clicked file in an event, not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._loader = window.session.loader
        if app := QApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._loader.take_file(Path(event.file()))
        return False
