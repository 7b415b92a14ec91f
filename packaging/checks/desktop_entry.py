"""The Linux desktop entry must start the program from any folder, and hand it a file."""

import os
import shutil
import subprocess
from pathlib import Path

from main_job import TIMEOUT_SECONDS, expect

# An entry, or the shell that it starts, gives a meaning to each of these signs.
AWKWARD_NAME = """100% à %f $HOME "a=b" it's `c` \\n; & #"""
# It stands in for the app, so that what it was given can be seen.
ECHO = '#!/bin/sh\nprintf "%s\\n" "$0" "$@"\n'


def check_desktop_entry(built: Path, scratch: Path) -> None:
    folder, data = scratch / AWKWARD_NAME, scratch / "share"
    program, document = folder / "perfectplay", scratch / "week 1, 50%.perfectplay"
    entry = data / "applications/perfectplay.desktop"
    shutil.copytree(built / "desktop", folder / "desktop")
    program.write_text(ECHO)
    program.chmod(0o755)
    document.touch()
    environment = {"XDG_DATA_HOME": str(data), "XDG_DATA_DIRS": str(data), "PATH": os.defpath}

    def lines_of(*command: str | Path) -> list[str]:
        said = subprocess.check_output(command, env=environment, timeout=TIMEOUT_SECONDS)
        return said.decode().splitlines()

    lines_of(folder / "desktop/install.sh")
    expect("remarks on the desktop entry", lines_of("desktop-file-validate", entry), [])
    started = lines_of("gio", "launch", entry, document)
    expect("what the desktop entry starts", started, [str(program), str(document)])
    lines_of(folder / "desktop/install.sh", "--remove")
    expect("the desktop entry after its removal", entry.exists(), False)
