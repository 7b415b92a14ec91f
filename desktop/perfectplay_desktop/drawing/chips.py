"""Small colored labels: a move as a run of chips."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, ink_on, mix


class Chip(NamedTuple):
    """A word, or a small tile with a word on it."""

    text: str
    tile: str | None = None  # the tile color to put behind it


def chips_width(chips: Sequence[Chip], size: float) -> float:
    return sum(_width(chip, size) for chip in chips) + (len(chips) - 1) * size * 0.45


def draw_chips(
    painter: QPainter, box: QRectF, chips: Sequence[Chip], size: float, theme: Theme
) -> None:
    """From the left of the box, squeezed if they do not fit."""
    squeeze = min(1.0, max(1.0, box.width()) / max(1.0, chips_width(chips, size)))
    x = box.left()
    for chip in chips:
        room = QRectF(x, box.center().y() - size * 0.85, _width(chip, size) * squeeze, size * 1.7)
        if chip.tile:
            fill = theme.tiles[chip.tile]
            draw_box(painter, room, size * 0.42, fill, pen(mix(fill, "#000000", 0.3)))
            draw_text(painter, room, chip.text, size * 0.92, ink_on(fill), bold=True)
        else:
            draw_text(painter, room, chip.text, size, theme.muted if chips[1:] else theme.text)
        x = room.right() + size * 0.45 * squeeze


def _width(chip: Chip, size: float) -> float:
    if chip.tile:
        return max(size * 3, text_width(chip.text, size * 0.92, True) + size)
    return text_width(chip.text, size) + 1
