"""`memo`: memoized search in plain Python."""

from itertools import chain, count
from math import cbrt, factorial, prod, sqrt

from perfectplay.babylon.shape import Shape, fixed_length, successors
from perfectplay.game import Progress, no_progress

MAX_TILES = 20  # in more than a few stacks
REPORT_EVERY = 128
GRUNDY_SLOWDOWN = 20  # a Grundy value needs every move, not only one that wins
KEPT_SHAPES = 200_000  # about 50 MB


class Memo:
    """Remembers every shape that it has settled."""

    def __init__(self) -> None:
        self._wins: dict[Shape, bool] = {}
        self._grundy: dict[Shape, int] = {}

    def knows(self, shape: Shape) -> bool:
        """Whether the shape and all its moves are settled."""
        return all(
            each in self._wins or fixed_length(each) is not None
            for each in chain([shape], successors(shape))
        )

    def make_room(self, shape: Shape) -> None:
        """Forget a large store, unless the search about to begin carries on from it."""
        for store in (self._wins, self._grundy):
            if len(store) > KEPT_SHAPES and shape not in store:
                store.clear()

    def wins(self, shape: Shape, progress: Progress = no_progress) -> bool:
        """Whether the player to move wins: so, whether some move leaves a lost position."""
        if shape not in self._wins:
            if (length := fixed_length(shape)) is not None:
                return length % 2 == 1
            self._wins[shape] = not all(self.wins(after, progress) for after in successors(shape))
            if len(self._wins) % REPORT_EVERY == 0:
                progress(len(self._wins), None)
        return self._wins[shape]

    def grundy(self, shape: Shape, progress: Progress = no_progress) -> int:
        """The least number that is not the Grundy value of a position one move away."""
        if shape not in self._grundy:
            if (length := fixed_length(shape)) is not None:
                return length % 2
            reached = {self.grundy(after, progress) for after in successors(shape)}
            self._grundy[shape] = next(value for value in count() if value not in reached)
            if len(self._grundy) % REPORT_EVERY == 0:
                progress(len(self._grundy), None)
        return self._grundy[shape]


def seconds_for(shape: Shape) -> float:
    """A rough time for a whole solve, fitted to the times of random positions."""
    if fixed_length(shape) is not None:
        return 0.0
    moves = sum(1 for _ in successors(shape))
    orders = prod(factorial(len(heights)) for heights in shape)
    return 1e-6 * moves**2 * 1.37 ** sum(map(len, shape)) * cbrt(sqrt(orders))
