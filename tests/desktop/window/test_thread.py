import threading
import time

import pytest
from PySide6.QtCore import QEvent, QObject, QThread
from PySide6.QtWidgets import QApplication

from perfectplay.babylon.solver import BabylonSolver
from perfectplay_desktop.model.study import Status
from perfectplay_desktop.session.worker import Lane, Worker
from tests.desktop.user import wait_until


class Gate:
    """Holds the solve of any 13 tiles until it is opened."""

    def __init__(self):
        self.entered, self.opened = threading.Event(), threading.Event()
        self.heeds_cancel = True
        self.thread = None


@pytest.fixture
def gate(monkeypatch):
    gate, value = Gate(), BabylonSolver.value

    def held_value(self, position, progress):
        if position.tiles == 13:
            gate.thread = QThread.currentThread()
            gate.entered.set()
            while not gate.opened.wait(0.002):
                if gate.heeds_cancel:
                    progress(3_000_000_000, 6_000_000_000)
        return value(self, position, progress if gate.heeds_cancel else lambda *_: None)

    monkeypatch.setattr(BabylonSolver, "value", held_value)
    yield gate
    gate.opened.set()


def begin_long_solve(user, gate):
    user.click("Add yellow", settle=False)
    wait_until(gate.entered.is_set)


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


@pytest.mark.repaints
def test_the_window_repaints_and_shows_progress_during_a_solve(user, gate):
    begin_long_solve(user, gate)
    assert gate.thread is user.controller.analysis.worker
    progress = user.body.results.card.progress
    wait_until(lambda: progress.isVisible() and progress.bar.value() == 500)
    counter = PaintCounter()
    user.body.canvas.installEventFilter(counter)
    wait_until(lambda: user.body.canvas.update() or counter.count >= 5)
    assert user.verdict == "Solving…"


def test_cancel_stops_the_solve_and_solve_takes_it_up(user, gate):
    begin_long_solve(user, gate)
    wait_until(user.body.results.card.progress.isVisible)
    user.click("Cancel")
    assert user.verdict == "Cancelled"
    gate.opened.set()
    user.click("Solve")
    assert user.study.status is Status.SOLVED


def test_a_result_for_an_earlier_position_is_never_shown(user, gate):
    gate.heeds_cancel = False
    shown = []
    user.controller.changed.connect(lambda: shown.append(user.verdict))
    begin_long_solve(user, gate)
    user.enter("5 3 4 5", settle=False)
    wait_until(lambda: user.controller.game == "stones")
    gate.opened.set()
    user.settle()
    assert set(shown) == {"Solving…", "Alice wins 9–8"}


def test_copying_the_line_takes_in_what_was_just_typed(user):
    user.press("Ctrl+L")
    user.type("[8, 15, 3, 7]")
    user.press("Ctrl+Shift+L", settle=False)
    wait_until(lambda: user.body.canvas.footer.notice == "Copied the line as text")
    assert "22–11" in QApplication.clipboard().text()


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_copy_waits_for_the_solve_of_its_own_position(user, gate, moves_on):
    QApplication.clipboard().setText("mine")
    begin_long_solve(user, gate)
    user.press("Ctrl+Shift+L", settle=False)
    assert user.body.canvas.footer.notice.startswith("Waiting")
    if moves_on:
        user.click("Add yellow", settle=False)
    gate.opened.set()
    user.settle()
    user.settle()
    assert (QApplication.clipboard().text() == "mine") == moves_on


@pytest.mark.parametrize("keys", ["Ctrl+Shift+L", "Ctrl+Shift+C", "Ctrl+E"])
def test_a_command_that_needs_the_line_says_why_there_is_none(user, monkeypatch, keys):
    monkeypatch.setattr(BabylonSolver, "estimate", lambda self, position: 60.0)
    user.press("Ctrl+K", keys)
    assert user.body.canvas.footer.notice.startswith("The board is empty")
    user.click("Add yellow")
    user.press(keys)
    assert user.body.canvas.footer.notice == "The position must be solved first."


def test_closing_in_mid_solve_ends_the_thread(user, gate):
    begin_long_solve(user, gate)
    user.window.close()
    assert user.controller.analysis.worker.isFinished()


def test_a_slow_solve_waits_for_a_click_even_when_restored(launch, monkeypatch):
    monkeypatch.setattr(BabylonSolver, "estimate", lambda self, position: 60.0)
    user = launch()
    assert user.verdict == "Ready to solve"
    user.press("Ctrl+Return")
    assert user.verdict == "Bob wins"


def test_a_position_past_the_memory_budget_is_drawn_and_declined(user):
    user.enter("6Y 6W 6G 6B 6R 6O 6P 6K")
    assert user.verdict == "Not solved"
    assert len(user.body.canvas.piece_boxes()) == 48


def test_a_result_already_on_its_way_is_dropped(qapp):
    worker, results, posted = Worker(), [], threading.Event()
    lane = Lane(worker)

    def old_job(progress):
        yield "old"
        posted.set()

    lane.start(old_job, results.append, pytest.fail)
    assert posted.wait(10)
    lane.start(lambda progress: ["new"], results.append, pytest.fail)
    wait_until(lambda: not lane.busy)
    worker.close()
    assert results == ["new"]


def test_a_patient_job_makes_way_and_then_starts_again(qapp):
    worker, results, started = Worker(), [], threading.Event()
    patient, urgent = Lane(worker, patient=True), Lane(worker)

    def long_job(progress):
        first_try = not started.is_set()
        started.set()
        while first_try:
            progress(0, None)
            time.sleep(0.001)
        yield "patient"

    patient.start(long_job, results.append, pytest.fail)
    assert started.wait(10)
    urgent.start(lambda progress: ["urgent"], results.append, pytest.fail)
    wait_until(lambda: not patient.busy)
    worker.close()
    assert results == ["urgent", "patient"]
