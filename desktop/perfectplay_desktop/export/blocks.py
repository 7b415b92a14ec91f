"""Things of a known height, to stack down a page."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LINE_SPACING, draw_lines, fitted_lines
from perfectplay_desktop.drawing.theme import PRINT


@dataclass(frozen=True)
class Block:
    """It paints from (0, 0)."""

    height: float
    paint: Callable[[QPainter], None]

    def paint_at(self, painter: QPainter, x: float, y: float) -> None:
        with saved(painter):
            painter.translate(x, y)
            self.paint(painter)

    def within(self, height: float) -> "Block":
        """Made smaller, if it is taller than this."""
        scale = min(1, height / self.height)

        def paint(painter: QPainter) -> None:
            painter.scale(scale, scale)
            self.paint(painter)

        return Block(self.height * scale, paint)


def gap(height: float) -> Block:
    return Block(height, lambda painter: None)


def paragraph(
    text: str, size: float, width: float, bold: bool = False, most_lines: int = 1000
) -> Block:
    lines, box = fitted_lines(text, size, width, most_lines, bold), QRectF(0, 0, width, 0)
    return Block(
        len(lines) * size * LINE_SPACING + size * 0.3,
        lambda painter: draw_lines(painter, box, lines, size, PRINT.text, bold=bold),
    )


def stacked(*blocks: Block) -> Block:
    def paint(painter: QPainter) -> None:
        top = 0.0
        for block in blocks:
            block.paint_at(painter, 0, top)
            top += block.height

    return Block(sum(block.height for block in blocks), paint)


def beside(left: Block, right: Block, offset: float) -> Block:
    def paint(painter: QPainter) -> None:
        left.paint_at(painter, 0, 0)
        right.paint_at(painter, offset, 0)

    return Block(max(left.height, right.height), paint)
