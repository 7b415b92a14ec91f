"""Boxes, arrows and motion."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF


@contextmanager
def saved(painter: QPainter, opacity: float = 1.0) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


@lru_cache(maxsize=256)
def pen(color: str, width: float = 1.0, dashed: bool = False) -> QPen:
    made = QPen(QColor(color), width)
    made.setCapStyle(Qt.PenCapStyle.RoundCap)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        made.setDashPattern([2.5, 3])
    return made


def draw_box(
    painter: QPainter, box: QRectF, radius: float, fill: str | None, edge: QPen | None = None
) -> None:
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(radius, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box, radius, radius)


def draw_shadow(painter: QPainter, box: QRectF, radius: float) -> None:
    with saved(painter, 0.035):
        for spread in range(-4, 12, 2):
            draw_box(painter, grown(box, spread), radius + spread, "#000000")


def grown(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(-margin, -margin, margin, margin)


def draw_arrow(painter: QPainter, path: QPainterPath, stroke: QPen, head: float) -> None:
    painter.strokePath(path, stroke)
    tip = path.pointAtPercent(1)
    last_stretch = QLineF(path.pointAtPercent(path.percentAtLength(path.length() - head)), tip)
    ahead = (tip - last_stretch.p1()) * (head / max(0.01, last_stretch.length()))
    aside = QPointF(-ahead.y(), ahead.x()) * 0.5
    painter.setPen(pen(stroke.color().name(), stroke.widthF()))
    painter.setBrush(stroke.color())
    painter.drawPolygon(QPolygonF([tip, tip - ahead + aside, tip - ahead - aside]))


def curve(start: QPointF, bend: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.quadTo(bend, end)
    return path


def path_through(points: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def along(start: QPointF, bend: QPointF, end: QPointF, share: float) -> QPointF:
    """The point this share of the way along `curve`."""
    return start * (1 - share) ** 2 + bend * (2 * share * (1 - share)) + end * share**2


def phase(t: float, start: float, end: float) -> float:
    """From 0 to 1, easing in and out, as `t` goes from `start` to `end`."""
    share = min(1.0, max(0.0, (t - start) / (end - start)))
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
