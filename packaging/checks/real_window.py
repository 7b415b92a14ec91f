"""Open the window on the system's own display, and close it as the system would."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
from main_job import TIMEOUT_SECONDS, empty_environment, expect

TITLE = "Perfect Play"
WM_CLOSE = 0x0010
# Titles need a permission on macOS; the numbers of the owning processes do not.
MACOS_WINDOW_OWNERS = """
ObjC.import("CoreGraphics");
const windows = $.CGWindowListCopyWindowInfo($.kCGWindowListOptionOnScreenOnly, 0);
ObjC.deepUnwrap(ObjC.castRefToObject(windows)).map(each => each.kCGWindowOwnerPID).join("\\n");
"""


def check_window(program: Path, scratch: Path) -> None:
    log = scratch / "window.log"
    with log.open("wb") as errors:
        app = subprocess.Popen(
            [program, "open", "8,15,3,7"], cwd=scratch, env=_environment(scratch), stderr=errors
        )
    try:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not _is_showing(app):
            if app.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"FAILED: no window appeared.\n{log.read_text()}")
            time.sleep(0.1)
        _ask_to_close(app)
        status = app.wait(TIMEOUT_SECONDS)
    finally:
        app.kill()
    said = log.read_text()
    expect(f"closing the window\n{said}", (status, "Traceback" in said), (0, False))
    expect("positions saved on closing", len(list(scratch.rglob("*.draft"))), 1)


def _environment(scratch: Path) -> dict[str, str]:
    """The display, and a scratch folder in place of the user's settings."""
    if sys.platform == "win32":
        (scratch / "AppData/Local").mkdir(parents=True)
        needed = {"USERPROFILE": str(scratch)}
    elif sys.platform == "darwin":
        needed = {"CFFIXED_USER_HOME": str(scratch)}
    else:
        needed = {name: os.environ.get(name, "") for name in ("DISPLAY", "XAUTHORITY")}
        needed["XDG_CONFIG_HOME"] = str(scratch)
    return empty_environment(scratch) | needed


def _is_showing(app: subprocess.Popen[bytes]) -> bool:
    if sys.platform == "win32":
        user32 = ctypes.windll.user32
        return bool(user32.IsWindowVisible(user32.FindWindowW(None, TITLE)))
    if sys.platform == "darwin":
        script = ["osascript", "-l", "JavaScript", "-e", MACOS_WINDOW_OWNERS]
        owners = subprocess.check_output(script, text=True).split()
        started = psutil.Process(app.pid)  # a single file leaves the window to its child
        return any(str(each.pid) in owners for each in (started, *started.children()))
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{TITLE}$"]
    return subprocess.run(search, capture_output=True).returncode == 0


def _ask_to_close(app: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":  # terminate() there is a kill
        user32 = ctypes.windll.user32
        user32.PostMessageW(user32.FindWindowW(None, TITLE), WM_CLOSE, 0, 0)
    else:
        app.terminate()
