import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFileDialog
from shiboken6 import isValid

from perfectplay_desktop.files.store import Store
from perfectplay_desktop.window import MainWindow
from perfectplay_desktop.worker import Worker
from tests.desktop.user import User, wait_until


@pytest.fixture
def launch(qapp, tmp_path):
    """Opens the real window on settings of its own, and checks that closing leaves nothing."""
    windows = []

    def open_window(size=(1280, 800), animated=False, settle=True):
        window = MainWindow(Store(tmp_path / "config"))
        windows.append(window)
        window.controller.playback.animated = window.settings.animated = animated
        if size:
            window.resize(*size)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        user = User(window)
        if settle:
            user.settle()
        return user

    yield open_window
    for window in filter(isValid, windows):
        window.close()
        assert not any(worker.isRunning() for worker in window.findChildren(Worker))
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not any(isinstance(widget, MainWindow) for widget in QApplication.topLevelWidgets())


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def file_dialog(monkeypatch):
    """Answers the system's file dialog with a path, and notes what it suggested."""
    suggestions = []

    def answer_with(path):
        def answer(parent, title, suggestion, filters):
            suggestions.append(suggestion)
            return str(path), filters.split(";;")[0]

        monkeypatch.setattr(QFileDialog, "getSaveFileName", answer)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", answer)
        return suggestions

    return answer_with
