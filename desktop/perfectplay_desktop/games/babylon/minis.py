"""A position as small stacks, each above its color and height."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Stack
from perfectplay.babylon.rules import COLORS
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import CENTER, text_width
from perfectplay_desktop.drawing.theme import Theme, mix

STACK_WIDTH, SLOT, GROUP_GAP, LINE_GAP, LABEL_HEIGHT = 17, 20, 5, 4, 16
TILE_HEIGHT = 5
TRUE_TO_SCALE = 4  # taller stacks are squeezed, so that any height fits
TALLEST = 40
THINNEST_TILE = 2.5  # thinner ones are drawn as one band

Layers = tuple[Stack, ...]  # from the bottom up


class _Place(NamedTuple):
    layers: Layers
    label: str
    slot: QRectF  # of the label, above which the stack stands


class Minis:
    """Some stacks in a row, which wraps at `width`. A gap parts stacks of different colors."""

    def __init__(self, stacks: Iterable[Layers], width: float) -> None:
        lines: list[list[_Place]] = [[]]
        x = 0.0
        for _, group in groupby(stacks, key=lambda layers: layers[-1].color):
            labelled = [(layers, label_of(_top(layers))) for layers in group]
            widths = [max(SLOT, text_width(label, SMALLEST_TEXT) + 3) for _, label in labelled]
            for index, ((layers, label), slot) in enumerate(zip(labelled, widths, strict=True)):
                # A color stays together on one line if it can.
                needed = sum(widths) if index == 0 and sum(widths) <= width else slot
                if lines[-1] and x + needed > width:
                    lines.append([])
                    x = 0
                lines[-1].append(_Place(layers, label, QRectF(x, 0, slot, LABEL_HEIGHT)))
                x += slot
            x += GROUP_GAP
        self._places = [place for line in lines for place in line]
        bottom = -float(LINE_GAP)
        for line in lines:
            tallest = max((_body(_top(place.layers).height) for place in line), default=0)
            bottom += LINE_GAP + tallest + LABEL_HEIGHT
            for place in line:
                place.slot.moveBottom(bottom)
        self.size = QSizeF(max((place.slot.right() for place in self._places), default=0), bottom)

    @staticmethod
    def of(position: Babylon, width: float) -> "Minis":
        """Tallest first, so that positions that differ only in color names look alike."""
        heights: dict[str, list[int]] = {color: [] for color in COLORS}
        for height, color in sorted(position.stacks, reverse=True):
            heights[color].append(height)
        colors = sorted(heights, key=heights.__getitem__, reverse=True)
        return Minis(((Stack(h, color),) for color in colors for h in heights[color]), width)

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        for layers, label, slot in self._places:
            box = slot.translated(corner)
            _paint_stack(painter, QPointF(box.center().x(), box.top()), layers, theme)
            draw_label(painter, box.translated(0, 1.5), label, theme.text, align=CENTER)

    def paint_standing(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        """In the middle of the box's width, on its bottom."""
        left = box.center().x() - self.size.width() / 2
        self.paint(painter, QPointF(left, box.bottom() - self.size.height()), theme)


def label_of(stack: Stack) -> str:
    return f"{stack.color}{stack.height}"


def _top(layers: Sequence[Stack]) -> Stack:
    return Stack(sum(layer.height for layer in layers), layers[-1].color)


def _body(height: int) -> float:
    exact = TILE_HEIGHT * TRUE_TO_SCALE
    if height <= TRUE_TO_SCALE:
        return TILE_HEIGHT * height
    return TALLEST - (TALLEST - exact) * TRUE_TO_SCALE / height


def _paint_stack(painter: QPainter, foot: QPointF, layers: Layers, theme: Theme) -> None:
    height = _top(layers).height
    pitch, bottom = _body(height) / height, foot.y()
    for layer in layers:
        fill = theme.tiles[layer.color]
        rise = pitch * layer.height
        band = QRectF(foot.x() - STACK_WIDTH / 2, bottom - rise, STACK_WIDTH, rise)
        draw_box(painter, band, 2, fill, pen(mix(fill, "#000000", 0.42), 0.8))
        for tile in range(1, layer.height if pitch >= THINNEST_TILE else 0):
            y = bottom - tile * pitch
            painter.drawLine(QLineF(band.left() + 0.5, y, band.right() - 0.5, y))
        bottom -= rise
