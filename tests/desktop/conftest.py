from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox
from shiboken6 import isValid

from perfectplay_desktop.session.worker import Worker
from perfectplay_desktop.storage.store import Store
from perfectplay_desktop.window.main_window import MainWindow
from tests.desktop.user import User, wait_until


class Questions:
    """Answers every question box. With no answer set, a question fails the test."""

    def __init__(self):
        self.asked, self.answer = [], None

    def reply(self, box):
        self.asked.append(box.text())
        assert self.answer is not None, f"asked: {box.text()}"
        agree = next(each for each in box.buttons() if each is not box.defaultButton())
        (agree if self.answer else box.defaultButton()).click()


@pytest.fixture
def questions(monkeypatch):
    questions = Questions()
    monkeypatch.setattr(QMessageBox, "exec", lambda box: questions.reply(box))
    return questions


class NoRepaint(QObject):
    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.UpdateRequest


@pytest.fixture
def launch(qapp, tmp_path, questions, request):
    """Opens the real window on settings of its own, and checks that closing leaves nothing."""
    windows = []

    def delete_closed_windows():
        for window in filter(isValid, windows):
            if not window.isVisible():
                assert not any(worker.isRunning() for worker in window.findChildren(Worker))
                window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_window(size=(1280, 800), animated=False, settle=True, seed=1):
        delete_closed_windows()
        if not any(map(isValid, windows)):
            qapp.setStyleSheet("")  # as in a new process; under a sheet it builds far more slowly
        window = MainWindow(Store(tmp_path / "config"), Random(seed))
        windows.append(window)
        window.session.settings.preferences.animated = animated
        if size:
            window.resize(*size)
        if request.config.getoption("no_repaint") and "repaints" not in request.keywords:
            window.installEventFilter(NoRepaint(window))
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        user = User(window)
        if settle:
            user.settle()
        return user

    yield open_window
    questions.answer = True
    for window in filter(isValid, windows):
        window.close()
    delete_closed_windows()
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
