"""Text in a figure, which is never too small to read."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from perfectplay.game import Player
from perfectplay.names import LONGEST_NAME, Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.text import LEFT, draw_text, elided, text_width

SMALLEST_TEXT = 12


def draw_label(
    painter: QPainter,
    box: QRectF,
    text: str,
    color: str,
    size: float = SMALLEST_TEXT,
    *,
    bold: bool = False,
    align: float = LEFT,
) -> None:
    """Like `draw_text`, but it shrinks only to `SMALLEST_TEXT` before it is cut."""
    if text_width(text, round(size), bold) > box.width():
        size = max(SMALLEST_TEXT, int(box.width() / text_width(text, 1, bold)))
    if text_width(text, round(size), bold) > box.width():
        text = elided(text, size, box.width() - 1, bold)
    draw_text(painter, box, text, size, color, bold=bold, align=align)


def span(noun: str, first: int, last: int, total: int) -> str:
    """Such as "piles 1 to 26 of 500"."""
    if first == last:
        return f"{noun} {number(first)} of {number(total)}"
    return f"{noun}s {number(first)} to {number(last)} of {number(total)}"


def with_name(template: str, names: Names, player: Player, width: float) -> str:
    """The template with as much of the name in place of {} as fits a bold label this wide."""
    for room in range(LONGEST_NAME, 2, -1):
        text = template.format(names.short(player, room))
        if text_width(text, SMALLEST_TEXT, bold=True) <= width:
            break
    return text
