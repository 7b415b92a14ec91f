"""Replace a file whole, or not at all."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from perfectplay import PerfectPlayError


class WriteError(PerfectPlayError):
    """A file could not be written. Whatever was there is unharmed."""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.parent / f".perfectplay-{uuid.uuid4().hex[:12]}.part"
    try:
        # A rename would get around the protection of a read-only file.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise WriteError(
            f"Could not write {path}: {error.strerror or error}. Choose another place or name."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
