"""Arrange charts in a room or on pages, with cells as large as there is space for."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from perfectplay_desktop.drawing.text import text_width
from perfectplay_desktop.games.babylon.atlas.charts import Chart, Grid
from perfectplay_desktop.games.babylon.atlas.selection import Counts

LARGEST_CELL = 64
SMALLEST_WITH_AXES = 11
LINE, GRID_TITLE_SIZE = 16, 11
CHART_TITLE_WIDTH, REMARK_WIDTH = 72, 340
COLUMN_GAP, ROW_GAP = 24, 12
_AXIS_WIDTH, _AXIS_HEIGHT = 19, 14

Rows = Sequence[Sequence[Chart]]


class Plot(NamedTuple):
    """A grid at its place. Its title and its axes take the margin above and to the left.

    An atlas may have thousands, so it holds plain numbers and makes a rectangle only when asked.
    """

    grid: Grid
    cell: int
    left: float = 0
    top: float = 0

    @property
    def has_axes(self) -> bool:
        return self.cell >= SMALLEST_WITH_AXES

    @property
    def width(self) -> float:
        title = math.ceil(text_width(self.grid.title, GRID_TITLE_SIZE))
        return self._left_margin + max(title, len(self.grid.across) * self.cell)

    @property
    def height(self) -> float:
        return self._top_margin + len(self.grid.down) * self.cell

    @property
    def box(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    @property
    def cells(self) -> QRectF:
        left, top = self.left + self._left_margin, self.top + self._top_margin
        return QRectF(left, top, len(self.grid.across) * self.cell, len(self.grid.down) * self.cell)

    def box_of(self, counts: Counts) -> QRectF:
        across, down = self.grid.places[counts]
        left = self.left + self._left_margin + (across - self.grid.across.start) * self.cell
        top = self.top + self._top_margin + (down - self.grid.down.start) * self.cell
        return QRectF(left, top, self.cell, self.cell)

    def boxes(self) -> Iterator[tuple[Counts, QRectF]]:
        return ((counts, self.box_of(counts)) for counts in self.grid.places)

    def moved(self, across: float, down: float) -> "Plot":
        return Plot(self.grid, self.cell, self.left + across, self.top + down)

    @property
    def _left_margin(self) -> int:
        return _AXIS_WIDTH * self.has_axes

    @property
    def _top_margin(self) -> int:
        return _AXIS_HEIGHT * self.has_axes + (LINE if self.grid.title else 2)


@dataclass(frozen=True)
class Panel:
    """A chart's heading, and as many of its grids as go on one page."""

    chart: Chart
    box: QRectF
    plots: Sequence[Plot]

    def moved(self, across: float, down: float) -> "Panel":
        plots = [plot.moved(across, down) for plot in self.plots]
        return Panel(self.chart, self.box.translated(across, down), plots)


@dataclass(frozen=True)
class Page:
    """Panels that are seen together."""

    panels: Sequence[Panel] = ()

    @property
    def height(self) -> float:
        return max((panel.box.bottom() for panel in self.panels), default=0)

    @property
    def plots(self) -> list[Plot]:
        return [plot for panel in self.panels for plot in panel.plots]


def remark_box(chart: Chart, width: float) -> QRectF:
    """Beside the title if there is room, or else under it. A heading ends where this does."""
    if not chart.title:
        return QRectF(0, 0, width, LINE + 4)
    if width >= CHART_TITLE_WIDTH + REMARK_WIDTH:
        return QRectF(CHART_TITLE_WIDTH, 1, width - CHART_TITLE_WIDTH, LINE)
    return QRectF(0, LINE + 1, width, LINE * math.ceil(REMARK_WIDTH / max(1, width)))


def fitted(charts: Sequence[Chart], room: QSizeF, smallest: int) -> Page | None:
    """Everything in the room at once, unless that takes cells smaller than this."""
    cells = sum(len(grid.across) * len(grid.down) for chart in charts for grid in chart.grids)
    largest = min(LARGEST_CELL, math.isqrt(int(room.width() * room.height()) // max(1, cells)))

    @cache
    def attempt(cell: int) -> Page | None:
        layouts = (_pages(rows, room, cell) for rows in _arrangements(charts))
        return next((pages[0] for pages in layouts if pages and len(pages) == 1), None)

    sizes = range(largest, smallest - 1, -1)
    first_to_fit = bisect_left(sizes, True, key=lambda cell: attempt(cell) is not None)
    return attempt(sizes[first_to_fit]) if first_to_fit < len(sizes) else None


def flowed(charts: Sequence[Chart], paper: QSizeF, cell: int, columns: int) -> list[Page]:
    """On as many pages as it takes. It falls back on one column, and then on smaller cells."""
    attempts = (
        _pages(_in_rows(charts, count), paper, size)
        for size in range(cell, 0, -1)
        for count in (columns, 1)
    )
    return next(filter(None, attempts), [Page()])


def _arrangements(charts: Sequence[Chart]) -> Iterator[Rows]:
    """Each keeps the odd sizes in line with one another, and the even, since the two differ so."""
    yield _in_rows(charts, 2)
    if len(charts) > 6:
        yield from (_in_rows(charts, columns) for columns in (4, 6))
    elif len(charts) > 1:
        yield [charts[::2], charts[1::2]]


def _in_rows(charts: Sequence[Chart], columns: int) -> Rows:
    return [charts[first : first + columns] for first in range(0, len(charts), columns)]


def _pages(rows: Rows, paper: QSizeF, cell: int) -> list[Page] | None:
    """None if something is too wide, or would go over the page while a chart stands beside it."""
    columns = max(map(len, rows), default=1)
    pitch = (paper.width() + COLUMN_GAP) // columns
    room = QSizeF(pitch - COLUMN_GAP, paper.height())
    pages: list[list[Panel]] = [[]]
    top = 0.0
    for row in rows:
        parts = [_panels(chart, room, cell) for chart in row]
        if not all(parts) or (columns > 1 and any(len(panels) > 1 for panels in parts)):
            return None
        for band in zip(*parts, strict=True):
            height = max(panel.box.height() for panel in band)
            if top + height > paper.height():
                pages.append([])
                top = 0
            pages[-1] += [panel.moved(at * pitch, top) for at, panel in enumerate(band)]
            top += height + ROW_GAP + cell // 2
    return [Page(panels) for panels in pages]


def _panels(chart: Chart, room: QSizeF, cell: int) -> list[Panel]:
    """The grids wrap like words, and a new panel starts where the room ends. None may be cut."""
    heading = remark_box(chart, room.width()).bottom() + cell // 5
    parts: list[list[Plot]] = [[]]
    top = heading
    for line in _lines(chart, room.width(), cell):
        height = max(plot.height for plot in line)
        if line[-1].left + line[-1].width > room.width() or heading + height > room.height():
            return []
        if top + height > room.height():
            parts.append([])
            top = heading
        parts[-1] += [plot.moved(0, top) for plot in line]
        top += height + cell // 3
    return [
        Panel(
            chart, QRectF(0, 0, room.width(), max(plot.top + plot.height for plot in plots)), plots
        )
        for plots in parts
    ]


def _lines(chart: Chart, width: float, cell: int) -> list[list[Plot]]:
    lines: list[list[Plot]] = []
    left = 0.0
    for grid in chart.grids:
        needed = Plot(grid, cell).width
        if not lines or chart.is_stacked or left + needed > width:
            left = 0
            lines.append([])
        lines[-1].append(Plot(grid, cell, left))
        left += needed + 8 + cell // 3
    return lines
