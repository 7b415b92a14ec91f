"""A row of piles as numbered cells, wrapped over as many lines as it needs."""

import math
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Stones
from perfectplay.game import Player
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay_desktop.drawing.chips import draw_claim
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.piles import short

CELL = QSizeF(46, 44)
CELL_LEGEND = "Under each pile: the initial of whoever takes it, and at which move."


@dataclass(frozen=True)
class Cells:
    """Where each of a row's cells stands."""

    count: int
    origin: QPointF
    line_height: float = CELL.height()
    fewest_columns: int = 12

    @property
    def columns(self) -> int:
        """An even number, so that odd and even places keep to their columns."""
        return min(self.count, max(self.fewest_columns, 2 * round(math.sqrt(self.count) * 0.7)))

    @property
    def bounds(self) -> QRectF:
        lines = math.ceil(self.count / self.columns)
        return QRectF(self.origin, QSizeF(self.columns * CELL.width(), lines * self.line_height))

    def box(self, offset: int) -> QRectF:
        line, column = divmod(offset, self.columns)
        corner = self.origin + QPointF(column * CELL.width(), line * self.line_height)
        return grown(QRectF(corner, CELL), -2)


def alices_turn(line: Line, ply: int) -> Stones:
    """The position at the first player's latest turn, from which a strategy is played out."""
    return cast(Stones, line.positions[min(ply, line.length - 1) // 2 * 2])


def legible_scale_for(count: int) -> float:
    """A long row opens whole, to be zoomed into."""
    return 0.72 if count <= 60 else 0.2


def draw_cell(
    painter: QPainter, box: QRectF, pile: int, ply: int | None, names: Names, theme: Theme
) -> None:
    """A pile, with who takes it and at which move if `ply` is given: "A3" is Alice at move 3."""
    if ply is None:
        draw_box(painter, box, 6, theme.control, pen(theme.border))
        draw_text(painter, grown(box, -2), short(pile, 5), 15, theme.text, bold=True)
    else:
        player = Player.at(ply)
        draw_claim(
            painter, box, short(pile, 5), f"{names[player][0]}{short(ply + 1)}", player, theme
        )
