"""Replace a file whole, or not at all."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from perfectplay import PerfectPlayError

# Windows will not replace a file while a virus scanner, or another window, is reading it.
_PAUSES = (0.01, 0.04, 0.15, 0.3) if sys.platform == "win32" else ()


class WriteError(PerfectPlayError):
    """A file could not be written. Whatever was there is unharmed."""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    partial = target.parent / f".perfectplay-{os.urandom(6).hex()}.part"
    try:
        # A rename would get around the protection of a read-only file.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        _rename(partial, target)
    except OSError as error:
        raise WriteError(
            f"Could not write {path}: {error.strerror or error}. Choose another place or name."
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _rename(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def write_own_file(path: Path, data: bytes) -> None:
    """Replace one of the app's own files, making its folder if need be."""
    with suppress(OSError):  # the write then fails, and says why
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)
