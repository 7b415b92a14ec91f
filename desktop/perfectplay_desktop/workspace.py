"""The user's own position in each game, with undo and redo. No Qt."""

from collections import deque
from collections.abc import Mapping

from perfectplay_desktop.files.document import Document
from perfectplay_desktop.study import Study

MOST_STEPS = 200
MOST_PIECES = 20_000_000  # in all steps together; it binds only for rows of very many piles


class Workspace:
    """Read it freely. Only the controller changes it."""

    def __init__(self, documents: Mapping[str, Document], game: str) -> None:
        self.game = game
        self.studies = {name: Study(document) for name, document in documents.items()}
        self.gesture: object = None  # of the last edit. One gesture, such as a drag, is one step
        self._gesture_game: str | None = None  # whose past holds that step
        self._pasts = {name: deque[Document](maxlen=MOST_STEPS) for name in documents}
        self._futures: dict[str, list[Document]] = {name: [] for name in documents}

    @property
    def study(self) -> Study:
        return self.studies[self.game]

    @property
    def can_undo(self) -> bool:
        return bool(self._pasts[self.game])

    @property
    def can_redo(self) -> bool:
        return bool(self._futures[self.game])

    def switch(self, game: str) -> None:
        self.game = game
        self.continue_gesture(None)

    def continue_gesture(self, gesture: object) -> None:
        if gesture is None or gesture is not self.gesture:
            self.gesture, self._gesture_game = gesture, None

    def replace(self, document: Document, gesture: object = None) -> None:
        self.continue_gesture(gesture)
        if earlier := self._gesture_game:
            # Text may change games while it is typed, and must leave the other game as it was.
            self.studies[earlier] = Study(self._pasts[earlier].pop())
        self.game = self._gesture_game = document.start.game
        past = self._pasts[self.game]
        past.append(self.study.document())
        while sum(step.start.size for step in past) > MOST_PIECES:
            past.popleft()
        self._futures[self.game].clear()
        self.studies[self.game] = Study(document)

    def undo(self) -> None:
        self._futures[self.game].append(self.study.document())
        self._restore(self._pasts[self.game].pop())

    def redo(self) -> None:
        self._pasts[self.game].append(self.study.document())
        self._restore(self._futures[self.game].pop())

    def _restore(self, document: Document) -> None:
        self.continue_gesture(None)
        self.studies[self.game] = Study(document)
