"""Each case runs in a process of its own, since Qt starts once and would abort on failing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from perfectplay_desktop.cli.qt import DEBIAN_PACKAGES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="displays and libraries of Linux")

MISSING = "{}: cannot open shared object file: No such file or directory"
FAILING_IMPORT = """
class Finder:
    def find_spec(name, path, target):
        if name == "PySide6.QtWidgets":
            raise ImportError({!r})
sys.meta_path.insert(0, Finder)
"""
FAILING_PLUGIN = """
import ctypes
def load(path):
    raise {}
ctypes.CDLL = load
"""


@pytest.fixture(autouse=True)
def _no_desktop(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)


def launch(*words: str, first: str = "", **environment: str) -> subprocess.CompletedProcess[str]:
    program = f"import sys\n{first}\nfrom perfectplay_desktop.cli import main\nsys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", program, *words],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


def refusal(done: subprocess.CompletedProcess[str]) -> str:
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("perfectplay: ")
    assert len(done.stderr.splitlines()) <= 2
    return done.stderr


@pytest.mark.parametrize(
    ("environment", "said"),
    [
        ({}, "no display to open the window on. Run it from a desktop or set DISPLAY"),
        ({"DISPLAY": "nonsense"}, "The display nonsense cannot be reached"),
        ({"WAYLAND_DISPLAY": "absent"}, "The display absent cannot be reached"),
        ({"QT_QPA_PLATFORM": "nonsense"}, "'nonsense'. Unset QT_QPA_PLATFORM"),
    ],
)
def test_a_window_with_nowhere_to_open_says_why(environment: dict[str, str], said: str) -> None:
    assert said in refusal(launch(**environment))


@pytest.mark.parametrize("words", [(), ("export", "5,3", "-o", "game.png")])
def test_a_library_that_qt_lacks_is_named_with_the_remedy(words: tuple[str, ...]) -> None:
    said = refusal(launch(*words, first=FAILING_IMPORT.format(MISSING.format("libEGL.so.1"))))
    assert "libEGL.so.1 is missing" in said
    assert f"apt-get install {DEBIAN_PACKAGES}" in said


@pytest.mark.parametrize("raised", ["OSError({!r})", "OSError('in a bundle') from OSError({!r})"])
def test_a_library_that_only_the_window_lacks_is_named(raised: str) -> None:
    failing = FAILING_PLUGIN.format(raised.format(MISSING.format("libxcb-cursor.so.0")))
    assert "libxcb-cursor.so.0 is missing" in refusal(launch(first=failing, DISPLAY="nonsense"))


def test_a_broken_qt_is_not_blamed_on_the_system() -> None:
    said = refusal(launch(first=FAILING_IMPORT.format("undefined symbol")))
    assert "(undefined symbol). Reinstall" in said


def test_export_ignores_the_desktops_settings_for_qt(tmp_path: Path) -> None:
    desktop = {"QT_QPA_PLATFORM": "xcb", "QT_QPA_PLATFORMTHEME": "gtk3"}
    done = launch("export", "5,3", "-o", "game.png", **desktop)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "game.png").exists()


def test_a_program_with_no_console_fails_without_aborting() -> None:
    assert launch(first="sys.stdout = sys.stderr = None").returncode == 1
