"""`memo`: memoized search in plain Python."""

from itertools import count

from perfectplay.babylon.shape import Shape, successors
from perfectplay.game import Progress, no_progress

REPORT_EVERY = 128


class Memo:
    """Remembers every shape that it has settled."""

    def __init__(self) -> None:
        self._wins: dict[Shape, bool] = {}
        self._grundy: dict[Shape, int] = {}

    def wins(self, shape: Shape, progress: Progress = no_progress) -> bool:
        """Whether the player to move wins: so, whether some move leaves a lost position."""
        if shape not in self._wins:
            self._wins[shape] = not all(self.wins(after, progress) for after in successors(shape))
            if len(self._wins) % REPORT_EVERY == 0:
                progress(len(self._wins), None)
        return self._wins[shape]

    def grundy(self, shape: Shape, progress: Progress = no_progress) -> int:
        """The least number that is not the Grundy value of a position one move away."""
        if shape not in self._grundy:
            reached = {self.grundy(after, progress) for after in successors(shape)}
            self._grundy[shape] = next(value for value in count() if value not in reached)
            if len(self._grundy) % REPORT_EVERY == 0:
                progress(len(self._grundy), None)
        return self._grundy[shape]
