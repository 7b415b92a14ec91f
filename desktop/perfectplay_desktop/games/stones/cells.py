"""A row of piles as cells that say who takes each, wrapped over as many lines as it needs."""

import math
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Stones
from perfectplay.game import Player
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label, span
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import CENTER, text_width
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.stones.piles import short

CELL_HEIGHT = 60
NAMELESS_HEIGHT = 42  # of a cell that leaves the name out


class Cells:
    """Where the cell of each of these piles stands, in lines of at most `width`."""

    def __init__(
        self,
        position: Stones,
        origin: QPointF,
        width: float,
        line_height: float = CELL_HEIGHT,
        shown: range | None = None,
    ) -> None:
        self.shown = shown or range(position.left, position.right)
        self.origin, self._line_height, count = origin, line_height, len(self.shown)
        widest = "move " + number(10 ** len(str(len(position.row))) - 1).replace("9", "0")
        self._cell = QSizeF(
            max(58, text_width(widest, SMALLEST_TEXT) + 10), min(CELL_HEIGHT, line_height)
        )
        self.width_in_one_line = count * self._cell.width()
        # An even number, so that odd and even places keep to their columns.
        fitting = int((width + 0.5) // self._cell.width())
        self._columns = count if fitting >= count else max(2, fitting // 2 * 2)
        self.lines = math.ceil(count / self._columns)
        size = QSizeF(self._columns * self._cell.width(), self.lines * line_height)
        self.bounds = QRectF(origin, size)

    def box(self, index: int) -> QRectF:
        line, column = divmod(index - self.shown.start, self._columns)
        corner = self.origin + QPointF(column * self._cell.width(), line * self._line_height)
        return grown(QRectF(corner, self._cell), -2)

    def part_around(self, index: int, height: float) -> range:
        """The piles of as many whole lines as fit this height, with this pile among them."""
        most = max(1, int(height // self._line_height)) * self._columns
        return self.shown[self.shown.index(index) // most * most :][:most]


def part_in_words(shown: range, position: Stones) -> str:
    """Nothing, if all the piles that are left are shown."""
    if len(shown) == position.size:
        return ""
    return f"This shows {span('pile', shown.start + 1, shown.stop, len(position.row))}."


def alices_turn(line: Line, ply: int) -> Stones:
    """The position at the first player's latest turn, from which a strategy is played out."""
    return cast(Stones, line.positions[min(ply, line.length - 1) // 2 * 2])


def draw_cell(
    painter: QPainter, box: QRectF, pile: int, ply: int | None, names: Names, theme: Theme
) -> None:
    """A pile, and under it who takes it and at which move, if `ply` is given."""
    line = QRectF(box.left() + 1, box.top() + 3, box.width() - 2, 20)
    if ply is None:
        draw_box(painter, box, 7, theme.control, pen(theme.border))
    else:
        player = Player.at(ply)
        edge = pen(mix(theme.window, theme.ink_of(player), 0.6))
        draw_box(painter, box, 7, theme.tint_of(player), edge)
        name, move = names.short(player, 6), f"move {number(ply + 1)}"
        if box.height() > NAMELESS_HEIGHT:
            draw_label(painter, line.translated(0, 16), name, theme.text, bold=True, align=CENTER)
        draw_label(painter, line.translated(0, box.height() - 24), move, theme.text, align=CENTER)
    draw_label(painter, line, short(pile, 5), theme.text, 17, bold=True, align=CENTER)
