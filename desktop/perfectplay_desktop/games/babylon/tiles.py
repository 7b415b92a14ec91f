"""How tiles and stacks look. Lengths are shares of a tile's width."""

from collections.abc import Iterable, Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Merge, Stack
from perfectplay_desktop.drawing.chips import Chip
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.drawing.theme import Theme, ink_on, mix

FACE = 0.48
TILE_EDGE = 0.18
CORNER = 0.16
_THINNEST_TILE = 2.5  # in pixels: thinner tiles are drawn as one band


def outline(foot: QPointF, width: float, body: float) -> QRectF:
    """The box around a stack whose front edge has its middle at `foot`."""
    height = (body + FACE) * width
    return QRectF(foot.x() - width / 2, foot.y() - height, width, height)


def stack_label(height: int, color: str) -> str:
    """What is written on a stack, such as "Y" or "G·3"."""
    return f"{color}·{height}" if height > 1 else color


def one_on_other(labels: Iterable[str]) -> str:
    """A move, with spaces that keep it on one line."""
    return "\N{NO-BREAK SPACE}on\N{NO-BREAK SPACE}".join(labels)


def label_size(width: float) -> float:
    """On a tile of this width. Both are in pixels."""
    return max(width * 0.29, min(17, width * 0.38))


def draw_stack(
    painter: QPainter,
    foot: QPointF,
    width: float,
    layers: Sequence[Stack],
    body: float,
    theme: Theme,
    text_size: float | None = None,
) -> None:
    """`body` is how far its face stands above the table."""
    height = sum(layer.height for layer in layers)
    pitch = body * width / height
    left, bottom, stroke = foot.x() - width / 2, foot.y(), max(0.8, width / 70)
    for layer in layers:
        side, edge = _shades(theme.tiles[layer.color])
        bands = layer.height if pitch >= _THINNEST_TILE else 1
        rise = pitch * layer.height / bands
        for _ in range(bands):
            band = QRectF(left, bottom - rise - FACE * width, width, rise + FACE * width)
            draw_box(painter, band, CORNER * width, side, pen(edge, stroke))
            bottom -= rise
    color = layers[-1].color
    fill, face = theme.tiles[color], QRectF(left, bottom - FACE * width, width, FACE * width)
    draw_box(painter, face, CORNER * width, fill, pen(_shades(fill)[1], stroke))
    draw_text(
        painter,
        face.adjusted(3, 0, -3, 0),
        stack_label(height, color),
        text_size or label_size(width),
        ink_on(fill),
        bold=True,
    )


def chips(position: Babylon, move: Merge) -> list[Chip]:
    moved, under = (Chip(f"{color}·{height}", color) for height, color in position.kind_of(move))
    return [moved, Chip("on"), under]


@cache
def _shades(fill: str) -> tuple[str, str]:
    return mix(fill, "#000000", 0.17), mix(fill, "#000000", 0.38)
