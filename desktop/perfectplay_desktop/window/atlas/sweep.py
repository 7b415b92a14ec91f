"""Solve whatever the atlas shows and does not know yet, on a thread of its own."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from perfectplay.babylon.atlas import AtlasRow, atlas, count_starts
from perfectplay.game import Progress
from perfectplay_desktop.games.babylon.atlas.charts import starts_of_size
from perfectplay_desktop.games.babylon.atlas.selection import Counts, Selection
from perfectplay_desktop.games.babylon.atlas.survey import look_up
from perfectplay_desktop.session.worker import Lane, Worker


class Sweep(QObject):
    """A job for each size, the smallest first. Every result goes into `known`, and stays there."""

    advanced = Signal()
    failed = Signal(object)  # a PerfectPlayError

    def __init__(self, worker: Worker, known: dict[Counts, AtlasRow]) -> None:
        super().__init__(worker)
        self.lane, self._known = Lane(worker), known
        self.tiles = 0  # the size that is being solved
        self._waiting: list[int] = []
        self._colors, self._grundy, self._memory_mb = 0, False, 0

    def solve(self, selection: Selection, memory_mb: int) -> None:
        """Raises `LimitError` at once if the largest size that is missing is out of reach."""
        colors, grundy = selection.colors, selection.grundy
        missing: list[int] = []
        for tiles in reversed(selection.sizes):
            starts = starts_of_size(tiles, colors)
            if not all(look_up(self._known, counts, grundy) for counts in starts):
                if not missing:
                    atlas(tiles, colors, grundy=grundy, memory_mb=memory_mb)
                missing.append(tiles)
        is_same_work = (colors, grundy) == (self._colors, self._grundy) and self.tiles in missing
        self._colors, self._grundy, self._memory_mb = colors, grundy, memory_mb
        self._waiting = missing
        if self.lane.busy and is_same_work:
            missing.remove(self.tiles)  # to start again would throw its table away
        else:
            self._start_next()

    def _start_next(self) -> None:
        if not self._waiting:
            self.lane.cancel()
            return
        self.tiles = tiles = self._waiting.pop()
        colors, grundy, memory_mb = self._colors, self._grundy, self._memory_mb

        def job(progress: Progress) -> Iterator[AtlasRow | None]:
            rows: list[AtlasRow] = []

            def report(searched: int, total: int | None) -> None:
                progress(len(rows), count_starts(tiles, colors))

            for row in atlas(tiles, colors, grundy=grundy, memory_mb=memory_mb, progress=report):
                rows.append(row)
                yield row
            yield None

        self.lane.start(job, self._take, self.failed.emit)

    def _take(self, row: AtlasRow | None) -> None:
        """None ends a size."""
        if row is None:
            self._start_next()
        elif row.grundy is not None or row.counts not in self._known:
            self._known[row.counts] = row
            self.advanced.emit()
