"""One file that unpacks itself at each start. Build it with --distpath dist/single-file."""

import shutil
import sys
from pathlib import Path

from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])
from description import analyse, executables

work = Path(CONF["workpath"])
executables(analyse(work), work, single_file=True)
# The copy inside can be read only while the program runs.
shutil.copytree(work / "licenses", Path(CONF["distpath"], "licenses"), dirs_exist_ok=True)
