"""Start Qt, or say what the machine lacks. Left to itself, Qt would abort."""

import ctypes
import os
import re
import sys
from pathlib import Path

from perfectplay import PerfectPlayError

DEBIAN_PACKAGES = (
    "libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
NO_DISPLAY = (
    "There is no display to open the window on. Run it from a desktop or set DISPLAY; "
    "`perfectplay solve` and `perfectplay export` need none."
)
# How long a busy thread may keep the window waiting, each time that the window needs Python.
SWITCH_INTERVAL = 0.0002


class MachineError(PerfectPlayError):
    """The machine lacks something that Qt needs."""


def start_qt(with_display: bool) -> None:
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise _missing_library(error) from error
    if QApplication.instance():
        return
    if with_display:
        _check_display()
        sys.setswitchinterval(SWITCH_INTERVAL)

    def leave_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"perfectplay: {NO_DISPLAY}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns

    qInstallMessageHandler(leave_if_fatal)
    QApplication(["perfectplay"] if with_display else ["perfectplay", "-platform", "offscreen"])
    qInstallMessageHandler(None)


def _check_display() -> None:
    if sys.platform != "linux" or os.environ.get("WAYLAND_DISPLAY"):
        return
    if os.environ.get("QT_QPA_PLATFORM", "xcb") not in ("", "xcb"):
        return
    if not os.environ.get("DISPLAY"):
        raise MachineError(NO_DISPLAY)
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms/libqxcb.so")
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        raise _missing_library(error.__cause__ or error) from error


def _missing_library(error: BaseException) -> MachineError:
    library = re.search(r"(lib\S+\.so[.\d]*): cannot open", str(error))
    if library is None:
        return MachineError(f"Qt could not be loaded ({error}). Reinstall PySide6-Essentials.")
    return MachineError(
        f"The system library {library[1]} is missing. On Debian or Ubuntu, run:\n"
        f"sudo apt-get install {DEBIAN_PACKAGES}"
    )
