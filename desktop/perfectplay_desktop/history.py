"""Undo and redo of edits to one game's position."""

from collections import deque

from perfectplay_desktop.files.document import Document

MOST_STEPS = 200
MOST_PIECES = 20_000_000  # in all steps together; it binds only for rows of very many piles


class History:
    def __init__(self) -> None:
        self._past: deque[Document] = deque(maxlen=MOST_STEPS)
        self._future: list[Document] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, replaced: Document) -> None:
        self._past.append(replaced)
        self._future.clear()
        while sum(step.start.size for step in self._past) > MOST_PIECES:
            self._past.popleft()

    def retract(self) -> Document:
        """Take the last edit back as if it had never been made."""
        return self._past.pop()

    def undo(self, current: Document) -> Document:
        self._future.append(current)
        return self._past.pop()

    def redo(self, current: Document) -> Document:
        self._past.append(current)
        return self._future.pop()
