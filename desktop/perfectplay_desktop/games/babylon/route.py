"""The way that an arrow takes from one stack to another, clear of all the rest."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile

from PySide6.QtCore import QLineF, QPointF, QRectF

from perfectplay import Babylon, Merge
from perfectplay_desktop.drawing.shapes import along, grown
from perfectplay_desktop.games.babylon.layout import CELL_WIDTH, ROW_GAP, Grid

_STEP = 3  # pixels between the points of a route


@lru_cache(maxsize=32)
def route(grid: Grid, position: Babylon, move: Merge, is_made: bool = False) -> list[QPointF]:
    """Points from the edge of one stack to the edge of the other: an arc if one is clear."""
    boxes = grid.boxes(position)
    source, target = boxes.pop(move.source), boxes.pop(move.target)
    if is_made:
        target = grid.boxes(position.play(move))[move.target]
    others = [grown(box, grid.width * 0.05) for box in boxes.values()]

    def trimmed(points: list[QPointF]) -> list[QPointF]:
        leaving, arriving = grown(source, 2), grown(target, grid.width * 0.09)
        return list(
            takewhile(lambda p: not arriving.contains(p), dropwhile(leaving.contains, points))
        )

    def is_clear(points: list[QPointF]) -> bool:
        return len(points) * _STEP > grid.width * 0.45 and not any(
            point.y() < grid.ceiling - 10 or any(box.contains(point) for box in others)
            for point in points
        )

    arcs = map(trimmed, _arcs(source.center(), target.center(), grid.width))
    return next(filter(is_clear, arcs), None) or trimmed(
        _through_gaps(grid, source, target, others)
    )


def _arcs(start: QPointF, end: QPointF, width: float) -> Iterator[list[QPointF]]:
    """Gentle ones first, and upward before downward."""
    line = QLineF(start, end)
    aside = QPointF(line.dy(), -line.dx()) / line.length() * (1 if line.dx() >= 0 else -1)
    count = round((line.length() + 2 * width) / _STEP)
    is_level = abs(line.dy()) < width / 2
    for bulge in (1.3, 1.8, -1.3) if is_level else (0.5, -0.5, 0, 1.3, -1.3, 1.9, -1.9):
        bend = line.center() + aside * bulge * width
        yield [along(start, bend, end, step / count) for step in range(count + 1)]


def _through_gaps(
    grid: Grid, source: QRectF, target: QRectF, others: list[QRectF]
) -> list[QPointF]:
    """Out at the side or the top, along the gaps between rows and columns, and in from above."""

    def gap_above(box: QRectF) -> float:
        in_row = (
            each for each in (source, target, *others) if abs(each.bottom() - box.bottom()) < 9
        )
        above = [foot.y() for foot in grid.feet if foot.y() < box.bottom() - 9]
        highest = max(above, default=grid.ceiling - 22) + ROW_GAP * grid.width / 2
        return max(highest, min(each.top() for each in in_row) - grid.width * 0.34)

    start, end, last_gap = source.center(), target.center(), gap_above(target)
    if abs(source.bottom() - target.bottom()) < 9:
        corners = [QPointF(start.x(), last_gap)]
    else:
        x = start.x() + CELL_WIDTH * grid.width / 2 * (1 if end.x() >= start.x() else -1)
        corners = [QPointF(x, start.y()), QPointF(x, last_gap)]
    return _rounded([start, *corners, QPointF(end.x(), last_gap), end], grid.width * 0.13)


def _rounded(corners: list[QPointF], radius: float) -> list[QPointF]:
    points = [
        QLineF(one, other).pointAt(step / count)
        for one, other in pairwise(corners)
        for count in [max(1, round(QLineF(one, other).length() / _STEP))]
        for step in range(count)
    ]
    # A running mean leaves straight runs alone and rounds the corners.
    reach = max(1, round(radius / _STEP))
    windows = (points[max(0, at - reach) : at + reach + 1] for at in range(len(points)))
    return [sum(window, QPointF()) / len(window) for window in windows]
