"""A script that opens a window, and leaves once that has painted what its user is waiting for.

With `--empty` it is an empty Qt window. Otherwise it is the app, and it waits for a verdict or,
given a document, for the line. It prints the modules that were loaded by then, and imports nothing
sooner than the app would.
"""

import os
import sys


def leave():
    print(*sys.modules, flush=True)
    os._exit(0)


def leave_once_painted(widget, is_ready):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint and is_ready():
                QTimer.singleShot(0, leave)  # after the rest of the frame
            return False

    widget.installEventFilter(Watcher(widget))
    QTimer.singleShot(120_000, widget.window().close)


def open_empty_window():
    from PySide6.QtWidgets import QApplication, QMainWindow

    app = QApplication([])
    window = QMainWindow()
    window.resize(1360, 860)
    leave_once_painted(window, lambda: True)
    window.show()
    app.exec()


def open_app():
    from perfectplay_desktop.cli import main, open_window

    start_qt = open_window.start_qt

    def start_qt_and_watch(with_display):
        start_qt(with_display)
        from perfectplay_desktop.window import app

        run_window = app.run_window

        def watch_and_run(window):
            controller, verdict = window.session.controller, window.body.results.card.verdict
            if sys.argv[1:]:
                leave_once_painted(window.body.results.moves.strip, lambda: controller.study.line)
            else:
                leave_once_painted(verdict, lambda: "wins" in verdict.text())
            return run_window(window)

        app.run_window = watch_and_run

    open_window.start_qt = start_qt_and_watch
    main()


if __name__ == "__main__":
    open_empty_window() if sys.argv[1:] == ["--empty"] else open_app()
    sys.exit("The window closed before it had painted.")
