"""`ranked`: a table of one bit a position, which the compiled kernel fills from the end backward.

No move adds a stack to any color. So a position needs only the part of the table whose *profile*,
the count of stacks in each color, its own can shrink to, and profiles are the unit of work.
With many colors it is quicker to search depth first, and fill in only what one answer needs.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count
from threading import Event

from perfectplay.babylon.shape import Shape, tiles_of
from perfectplay.errors import LimitError
from perfectplay.game import Progress, no_progress

try:
    from perfectplay.babylon import kernel
except ImportError:
    BUILT = False  # installed without a C compiler
else:
    BUILT = True

Profile = tuple[int, ...]  # largest first, with a number for every color of the table

THREADS = min(os.cpu_count() or 1, 8)
REPORT_SECONDS = 0.025
LINKS_A_REPORT = 1 << 14
POSITIONS_A_SPELL = 1 << 12  # that a thread settles depth first before it can stop
DEPTH_FIRST_COLORS = 7
DEPTH_FIRST_PLANES = 3  # its two bits a position, beside the table's one
SECONDS_A_PARTITION = 3e-7
SECONDS_A_POSITION_AND_COLOR_PAIR = 3e-9


class Table:
    """Serves every position of this many tiles in at most this many colors."""

    def __init__(self, tiles: int, colors: int, progress: Progress = no_progress) -> None:
        self.tiles, self.colors = tiles, colors
        with _allocating():
            partitions = kernel.Partitions(tiles)
            while partitions.link(LINKS_A_REPORT):
                progress(0, None)
            self._ranks = kernel.Ranks(partitions, colors)
            # Plane g holds the positions of Grundy value g, so the first holds the lost ones.
            self._planes = [kernel.Plane(self._ranks, None)]
        self._filled: list[set[Profile]] = [set()]
        self._kept: dict[tuple[kernel.Plane, Profile], int] = {}  # positions, of a cancelled search
        self._verdicts: kernel.Verdicts | None = None

    @property
    def settled(self) -> int:
        return sum(part.settled for part in (*self._planes, self._verdicts) if part)

    def go_depth_first(self) -> None:
        """From now on, settle only the positions that a verdict depends on."""
        with _allocating():
            self._verdicts = self._verdicts or kernel.Verdicts(self._ranks)

    def knows(self, shape: Shape) -> bool:
        if self._verdicts and self._verdicts.wins(shape, effort=0) is not None:
            return True
        return _profile_of(shape, self.colors) in self._filled[0]

    def wins(self, shape: Shape, progress: Progress = no_progress) -> bool:
        if self._verdicts and _profile_of(shape, self.colors) not in self._filled[0]:
            return _descend(self._verdicts, shape, progress)
        return not self._has_value(0, shape, progress)

    def grundy(self, shape: Shape, progress: Progress = no_progress) -> int:
        return next(value for value in count() if self._has_value(value, shape, progress))

    def _has_value(self, value: int, shape: Shape, progress: Progress) -> bool:
        if value == len(self._planes):
            with _allocating():
                self._planes.append(kernel.Plane(self._ranks, self._planes[-1]))
            self._filled.append(set())
        profile = _profile_of(shape, self.colors)
        if profile not in self._filled[value]:
            self._fill(self._planes[value], self._filled[value], profile, progress)
        return self._planes[value].holds(shape)

    def _fill(
        self, plane: "kernel.Plane", filled: set[Profile], profile: Profile, progress: Progress
    ) -> None:
        before = plane.settled - self._kept.get((plane, profile), 0)
        total = kernel.count_within(self.tiles, profile)

        def report() -> None:
            progress(plane.settled - before, total)

        plane.set_stopping(False)
        # This thread only waits, which leaves it free to report and to hear Ctrl-C.
        with ThreadPoolExecutor(THREADS, "ranked") as pool:
            try:
                for layer in _missing_layers(profile, filled, report):
                    packed = b"".join(map(bytes, sorted(layer)))
                    shares = [pool.submit(plane.fill, packed, n, THREADS) for n in range(THREADS)]
                    while wait(shares, REPORT_SECONDS).not_done:
                        report()
                    for share in shares:
                        share.result()
                    filled |= layer
                    self._kept[plane, profile] = plane.settled - before
                    report()
            finally:
                plane.set_stopping(True)
        del self._kept[plane, profile]


def bytes_needed(tiles: int, colors: int, planes: int) -> int:
    return kernel.bytes_needed(tiles, colors, planes)


def seconds_to_build(tiles: int) -> float:
    return kernel.count_partitions(tiles) * SECONDS_A_PARTITION


def seconds_to_fill(shape: Shape, colors: int) -> float:
    positions = kernel.count_within(tiles_of(shape), _profile_of(shape, colors))
    return positions * colors**2 * SECONDS_A_POSITION_AND_COLOR_PAIR / THREADS


def _descend(verdicts: "kernel.Verdicts", shape: Shape, progress: Progress) -> bool:
    """In short spells, each of which finds its way back by what the earlier ones settled."""
    before, over = verdicts.settled, Event()

    def search(share: int) -> None:
        while not over.is_set() and verdicts.wins(shape, POSITIONS_A_SPELL, share, THREADS) is None:
            pass

    # Most searches end in their first spell, and need no threads.
    while (wins := verdicts.wins(shape, POSITIONS_A_SPELL)) is None:
        with ThreadPoolExecutor(THREADS, "ranked") as pool:
            try:
                over.clear()
                shares = [pool.submit(search, share) for share in range(THREADS)]
                progress(verdicts.settled, None)
                while not (ended := wait(shares, REPORT_SECONDS, FIRST_COMPLETED).done):
                    progress(verdicts.settled, None)
                ended.pop().result()
            finally:
                over.set()
    if verdicts.settled > before:
        progress(verdicts.settled, None)
    return wins


def _profile_of(shape: Shape, colors: int) -> Profile:
    return (*sorted(map(len, shape), reverse=True), *[0] * (colors - len(shape)))


def _missing_layers(
    profile: Profile, filled: set[Profile], report: Callable[[], None]
) -> list[set[Profile]]:
    """The unfilled profiles that this one can shrink to, by their count of stacks, fewest first."""
    layers, layer = [], {profile}
    while layer:
        layers.append(layer)
        layer = {smaller for larger in layer for smaller in _shrunk(larger)} - filled
        report()
    return layers[::-1]


def _shrunk(profile: Profile) -> Iterator[Profile]:
    for color, (stacks, following) in enumerate(zip(profile, (*profile[1:], 0), strict=True)):
        if stacks > following:  # of equal counts, lowering the last keeps the order
            yield (*profile[:color], stacks - 1, *profile[color + 1 :])


@contextmanager
def _allocating() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise LimitError(
            "This computer has too little free memory for the search. "
            "Close other programs, or remove some tiles or colors."
        ) from None
