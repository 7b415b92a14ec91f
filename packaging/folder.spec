"""dist/perfectplay/, and on macOS dist/Perfect Play.app."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])
from description import RESOURCES, ROOT, analyse, executables, icon
from macos import IDENTIFIER, INFO_PLIST

work = Path(CONF["workpath"])
analysis = analyse(work)
programs = executables(analysis, work, single_file=False, app_bundle=sys.platform == "darwin")
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="perfectplay")

if sys.platform == "linux":
    desktop = Path(folder.name, "desktop")
    shutil.copytree(ROOT / "packaging/linux", desktop)
    shutil.copy(RESOURCES / "icon.svg", desktop / "perfectplay.svg")
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Perfect Play.app",
        icon=icon(work, ".icns"),
        bundle_identifier=IDENTIFIER,
        info_plist=INFO_PLIST,
    )
