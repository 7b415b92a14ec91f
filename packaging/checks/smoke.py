"""Try a built binary as a user would: somewhere else, and with nothing in the environment."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import move
from tempfile import TemporaryDirectory

from checking_job import check_checking
from desktop_entry import check_desktop_entry
from main_job import check_main_job
from real_window import check_window

DIST = Path(__file__).resolve().parents[2] / "dist"
LIMITS_MB = {"folder": 150, "single-file": 60}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=LIMITS_MB)
    kind = parser.parse_args().kind
    built, console, windowed = _layout(kind)
    megabytes = _size(built if kind == "folder" else built / console) / 1e6
    if megabytes > LIMITS_MB[kind]:
        sys.exit(f"FAILED: {megabytes:.1f} MB is past the limit of {LIMITS_MB[kind]} MB.")
    with TemporaryDirectory() as name, _moved(built, Path(name, "moved à part")) as folder:
        scratch = Path(name)
        check_main_job(folder / console, scratch)
        for program in {console, windowed}:  # each starts itself to run a user's code
            check_checking(folder / program, scratch)
        check_window(folder / windowed, scratch)
        if kind == "folder" and sys.platform == "linux":
            check_desktop_entry(folder, scratch)
    print(f"{kind}: {megabytes:.1f} MB; it solves, exports, checks code, and opens its window.")


def _layout(kind: str) -> tuple[Path, str, str]:
    """The folder that was built, and in it the programs for the command line and the window."""
    built = DIST / ("perfectplay" if kind == "folder" else "single-file")
    if sys.platform == "win32":
        return built, "perfectplay.exe", "Perfect Play.exe"
    if sys.platform == "darwin" and kind == "folder":
        return DIST / "Perfect Play.app", "Contents/MacOS/perfectplay", "Contents/MacOS/perfectplay"
    return built, "perfectplay", "perfectplay"


def _size(path: Path) -> int:
    return sum(file.lstat().st_size for file in (path, *path.rglob("*")) if file.is_file())


@contextmanager
def _moved(folder: Path, parent: Path) -> Iterator[Path]:
    """Not a copy, which could still be leaning on the original."""
    parent.mkdir()
    moved = Path(move(folder, parent))
    try:
        yield moved
    finally:
        move(moved, folder)


if __name__ == "__main__":
    main()
