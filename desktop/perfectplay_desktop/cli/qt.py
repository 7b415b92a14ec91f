"""Start Qt, or say what the machine lacks. Left to itself, Qt would abort."""

import builtins
import os
import re
import sys
from pathlib import Path

from perfectplay import PerfectPlayError

# packaging/system-packages.sh reads this too, before anything is installed.
DEBIAN_PACKAGES = (
    "libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
# How long a busy thread may keep the window waiting, each time that the window needs Python.
SWITCH_INTERVAL = 0.0002
_NEED_NO_DISPLAY = "`perfectplay solve` and `perfectplay export` need none."


class MachineError(PerfectPlayError):
    """The machine lacks something that Qt needs."""


def start_qt(with_display: bool) -> None:
    plain_import = builtins.__import__
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise MachineError(_why_not_loaded(error)) from error
    # PySide's own reads the source of each later module, in search of a `__feature__` import.
    # It also serves `import *` from PySide, which the app never does.
    builtins.__import__ = plain_import
    if QApplication.instance():
        return
    if with_display:
        sys.setswitchinterval(SWITCH_INTERVAL)

    def leave_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            why = _why_no_window() if with_display else None
            why = why or f"Qt could not start. {message.splitlines()[0]}"
            print(f"perfectplay: {why}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns

    qInstallMessageHandler(leave_if_fatal)
    QApplication(["perfectplay", "-style", "Fusion", *_arguments_for_qt(with_display)])
    qInstallMessageHandler(None)


def _arguments_for_qt(with_display: bool) -> list[str]:
    if with_display:
        # macOS sends our own arguments as files to open, and Qt drops only those that it is given.
        # It would take a flag for one of its own, and can hold only valid Unicode.
        words = (word for word in sys.orig_argv if not word.startswith("-"))
        return [word.encode(errors="replace").decode() for word in words]
    if sys.platform == "win32":  # it needs no display, and offscreen finds no fonts there
        return ["-platform", "windows"]
    # A desktop's own theme, such as GTK's, would look for the display again.
    return ["-platform", "offscreen", "-platformtheme", "offscreen"]


def _why_no_window() -> str | None:
    """Qt's own message is the same whatever the cause, and blames the installation."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform not in ("", "xcb"):
        return f"Qt could not start on the platform {platform!r}. Unset QT_QPA_PLATFORM."
    if sys.platform != "linux":
        return None
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return (
            "There is no display to open the window on. Run it from a desktop or set DISPLAY; "
            + _NEED_NO_DISPLAY
        )
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms/libqxcb.so"))
    except OSError as error:
        # A bundle wraps the loader's error, which is the one that names the library.
        return _why_not_loaded(error.__cause__ or error)
    return (
        f"The display {display} cannot be reached. Run it from a desktop or correct DISPLAY; "
        + _NEED_NO_DISPLAY
    )


def _why_not_loaded(error: BaseException) -> str:
    library = re.match(r"(lib\S+\.so[.\d]*): cannot open", str(error))
    if library is None:
        return f"Qt could not be loaded ({error}). Reinstall Perfect Play."
    return (
        f"The system library {library[1]} is missing. On Debian or Ubuntu, run:\n"
        f"sudo apt-get install {DEBIAN_PACKAGES}"
    )
