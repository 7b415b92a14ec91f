"""Replaces PyInstaller's hook, which takes every Qt plugin, and GTK and QML along with them."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# Screen readers need no plugin: Qt reaches them from QtGui and the platform plugin.
WANTED = {
    "platforms": "xcb|wayland|offscreen|windows|cocoa",
    "platformthemes": "xdgdesktopportal",  # the system's dark mode and file dialogs
    "platforminputcontexts": "compose|ibus",
    "wayland-shell-integration": "xdg-shell",
    "wayland-decoration-client": "adwaita|bradient",
    "imageformats": "svg",
    "iconengines": "svg",
}


def is_wanted(plugin: Path) -> bool:
    names = WANTED.get(plugin.parent.name)
    return bool(names and re.search(names, plugin.name))


hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted(Path(source))]
