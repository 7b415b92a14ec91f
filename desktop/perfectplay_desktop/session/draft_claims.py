"""Which drafts are open in a window, in this process or another."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile


class DraftClaims:
    """Each window holds a lock on its own draft. The system frees it if the window is killed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: QLockFile | None = None

    def claim(self, name: str) -> bool:
        """Hold this draft in place of the last, unless another window has it."""
        lock = self._lock(name)
        if lock:
            self.release()
            self._own = lock
        return lock is not None

    def is_free(self, name: str) -> bool:
        lock = self._lock(name)
        if lock:
            lock.unlock()
        return lock is not None

    def release(self) -> None:
        if self._own:
            self._own.unlock()
            self._own = None

    def _lock(self, name: str) -> QLockFile | None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._folder / f"{name}.lock"))
        # Qt then tries to remove any lock file, and the system refuses while its owner lives.
        lock.setStaleLockTime(1)
        # Any other error means a folder that no window can write to.
        is_taken = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
        return None if is_taken else lock
