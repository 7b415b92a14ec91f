"""What a start loads and how it first looks. Only a new process can show either."""

import os
import subprocess
import sys

import pytest

import perfectplay
from tests import first_frame

SOLVE = (
    "from perfectplay_desktop.cli import main; main(['solve', '[5,3,4,5]']); print(*sys.modules)"
)
# Only the first window of a process is built before there is a style sheet.
TWO_WINDOWS = """
import os
from pathlib import Path
from PySide6.QtWidgets import QApplication, QLabel, QPushButton
from perfectplay_desktop.storage.store import Store
from perfectplay_desktop.window.main_window import MainWindow

os.environ["QT_SCALE_FACTOR"] = "0.5"  # for a screen with room to spare
app = QApplication([])
for name in ("first", "second"):
    window = MainWindow(Store(Path(name)))
    window.session.controller.analysis.cancel()
    window.show()
    app.processEvents()
    parts = window.findChildren(QLabel) + window.findChildren(QPushButton)
    print(hash(tuple((p.font().family(), p.geometry().getRect()) for p in parts if p.isVisible())))
    window.close()
"""
NEEDED_BY_NEITHER = ("PIL", "pygments", "psutil", "tqdm", "chardet", "subprocess")


@pytest.fixture
def words_from(tmp_path):
    def run(*arguments):
        environment = os.environ | {
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_CONFIG_HOME": str(tmp_path),
        }
        return subprocess.check_output(
            [sys.executable, *arguments], env=environment, cwd=tmp_path, text=True, timeout=60
        ).split()

    return run


def among(modules, *beginnings):
    return [name for name in modules if name.startswith(beginnings)]


def test_a_stone_game_is_solved_without_the_window_or_babylons_solver(words_from):
    answer, *modules = words_from("-c", f"import sys; {SOLVE}")
    assert answer == "true"
    assert not among(
        modules,
        *NEEDED_BY_NEITHER,
        *("PySide6", "concurrent", "ctypes", "hashlib", "logging", "uuid"),
        *("perfectplay.babylon.solver", "perfectplay.checking", "perfectplay.opponent"),
        *("perfectplay_desktop.cli.export", "perfectplay_desktop.storage.preferences"),
    )


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would open the user's settings")
def test_the_first_verdict_waits_for_no_dialog_export_explanation_or_check(words_from):
    modules = words_from(first_frame.__file__)
    assert "perfectplay_desktop.window.panels.verdict" in modules
    later = (
        *("export.formats", "session.checker", "games.babylon.why", "games.stones"),
        *("window.atlas", "window.check.", "window.dialogs.export", "window.presentation"),
        "window.panels.explanations",
    )
    assert not among(
        modules,
        *NEEDED_BY_NEITHER,
        *("perfectplay.checking", "perfectplay.reading.stages"),
        *(f"perfectplay_desktop.{name}" for name in later),
    )


def test_the_first_window_has_the_fonts_and_sizes_of_a_later_one(words_from):
    first, second = words_from("-c", TWO_WINDOWS)
    assert first == second


def test_every_public_name_is_listed_and_can_be_had():
    assert set(perfectplay.__all__) <= set(dir(perfectplay))
    assert all(getattr(perfectplay, name).__name__ == name for name in perfectplay.__all__)
    assert not hasattr(perfectplay, "absent")
