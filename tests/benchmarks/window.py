"""What a frame costs to paint, and how smoothly the window runs while it works."""

import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter

from perfectplay import Babylon, Stones
from perfectplay.games import GAMES
from perfectplay.line import optimal_line
from perfectplay.names import Names
from perfectplay.narration import Caption
from perfectplay.solution import new_solver
from perfectplay_desktop.cli.qt import start_qt
from perfectplay_desktop.drawing.frame import Frame, paint_frame
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.open_document import OpenDocument
from perfectplay_desktop.model.study import Status
from perfectplay_desktop.storage.store import Store
from perfectplay_desktop.window.main_window import MainWindow
from tests.benchmarks.measure import Result, seconds

CANVAS = QRectF(0, 0, 768, 660)  # its size in the window as that first opens
FRAME_SECONDS = 1 / 60


def measure():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt(with_display=True)
    yield from _painting()
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Store(Path(folder)))
        window.resize(1360, 860)
        window.show()
        yield from _smoothness(window)
        yield from _long_list(window)
        window.close()


def _random_row(count):
    return Stones.of(Random(1).choices(range(1, 501), k=count))


def _paint_seconds(frame):
    image = QImage(CANVAS.size().toSize(), QImage.Format.Format_RGB32)

    def paint():
        with QPainter(image) as painter:
            painter.fillRect(CANVAS, QColor(LIGHT.board))
            paint_frame(painter, CANVAS, view_of(frame.after.game).board, frame, LIGHT)

    return seconds(paint, repeats=3)


def _first_move_in_flight(start):
    move = start.moves()[0]
    caption = Caption("Alice puts yellow 1 on yellow 1", "Same height and color.")
    return Frame(start.replay([move]), 1, move, 0.5, caption, Names())


def _halfway(start):
    line = optimal_line(new_solver(start.game), start)
    return Frame.at(line, line.length // 2 + 0.5, Names())


def _painting():
    frames = {
        "opening": _first_move_in_flight(GAMES["babylon"].examples[0].position),
        "48 tiles": _first_move_in_flight(Babylon.of_counts([12] * 4)),
        "500 piles": _halfway(_random_row(500)),
        "a million piles": _halfway(_random_row(1_000_000)),
    }
    # In turns, so that a slow spell of the machine falls on all of them alike.
    rounds = [list(map(_paint_seconds, frames.values())) for _ in range(40)]
    costs = dict(zip(frames, map(median, zip(*rounds, strict=True)), strict=True))
    opening = costs.pop("opening")
    for name, cost in costs.items():
        met = cost <= min(3 * opening, FRAME_SECONDS)
        yield Result(f"Painting a frame of {name}", cost, opening, "3× at most, and 16.7 ms", met)


class _PaintClock(QObject):
    def __init__(self):
        super().__init__()
        self.times = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(time.perf_counter())
        return False


def _frames_until(window, done):
    """The times of the canvas's paints, while it is asked for 60 a second."""
    clock, loop, timer = _PaintClock(), QEventLoop(), QTimer(interval=16)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: loop.quit() if done() else window.body.canvas.update())
    window.body.canvas.installEventFilter(clock)
    timer.start()
    loop.exec()
    window.body.canvas.removeEventFilter(clock)
    return clock.times


def _longest_gap(times):
    return max(later - earlier for earlier, later in pairwise(times))


def _smoothness(window):
    controller = window.session.controller
    controller.editor.edit(Babylon.of_counts([9] * 4))
    controller.analysis.cancel()
    settled = time.perf_counter() + 0.5
    _frames_until(window, lambda: time.perf_counter() > settled)
    controller.analysis.solve(consented=True)
    busy = _frames_until(window, lambda: controller.study.value is not None)
    _frames_until(window, lambda: controller.study.status is Status.SOLVED)
    as_long = time.perf_counter() + busy[-1] - busy[0]
    idle = _longest_gap(_frames_until(window, lambda: time.perf_counter() > as_long))
    gap = _longest_gap(busy)
    yield Result(
        "Longest gap between frames, 36-tile solve", gap, idle, "2× at most", gap <= 2 * idle
    )

    window.session.loader.take_text(" ".join(map(str, _random_row(1_000_000).row)))
    pasted = _frames_until(window, lambda: controller.game == "stones" and controller.study.line)
    yield Result("Longest gap between frames, a million pasted piles", _longest_gap(pasted), idle)


def _long_list(window):
    """Go down the list a position at each frame, while autosave and the verdicts run."""
    editor, gaps = window.session.editor, {}
    for count in (200, 10_000):
        rows = (Random(seed).choices(range(1, 99), k=8) for seed in range(count))
        editor.open(OpenDocument(Document(tuple(Entry(Stones.of(row)) for row in rows))))

        def go_on():
            editor.select(editor.document.current + 1)
            return editor.document.current == 199

        times = _frames_until(window, go_on)
        gaps[count] = sorted(later - earlier for earlier, later in pairwise(times))
    for name, share in (("Usual", 0.5), ("Long (95th percentile)", 0.95)):
        short, long = (each[int(len(each) * share)] for each in gaps.values())
        work = f"{name} gap between frames, going down 10,000 positions"
        yield Result(work, long, short, "2× at most", long <= 2 * short)
