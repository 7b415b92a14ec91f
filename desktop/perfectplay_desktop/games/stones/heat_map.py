"""The table from afar: each cell in the color of whoever gains on it, and the scale for that."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from perfectplay.game import Player, Progress
from perfectplay.names import Names
from perfectplay.stones.table import Table
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.labels import draw_label
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.stones.piles import short

SCALE_WIDTH = 84
_SHADES = 127  # for each player
_BANDS = 31


@dataclass(frozen=True)
class HeatMap:
    """A byte a cell: 0 outside the table, else from 1 (Bob gains most) to 255 (Alice does)."""

    levels: bytes
    count: int
    largest: int  # the margin of the strongest shade

    def image(self, diagonals: int, theme: Theme) -> QImage:
        """A pixel a cell, with only this many diagonals filled."""
        count, levels = self.count, bytearray(self.levels)
        for gap in range(diagonals, count):
            levels[_diagonal(gap, count)] = bytes(count - gap)
        image = QImage(levels, count, count, count, QImage.Format.Format_Indexed8).copy()
        shades = (_shade(level / _SHADES, theme) for level in range(-_SHADES, _SHADES + 1))
        image.setColorTable([0, *(QColor(shade).rgba() for shade in shades)])
        return image.convertToFormat(QImage.Format.Format_ARGB32)

    def paint_scale(self, painter: QPainter, box: QRectF, names: Names, theme: Theme) -> None:
        bar = QRectF(box.left() + 8, box.top(), 12, box.height())
        for band in range(_BANDS):
            top = bar.top() + bar.height() * band / _BANDS
            color = QColor(_shade(1 - 2 * band / (_BANDS - 1), theme))
            painter.fillRect(QRectF(bar.left(), top, bar.width(), bar.bottom() - top), color)
        draw_box(painter, bar, 0, None, pen(theme.border))
        line = QRectF(bar.right() + 5, 0, box.right() - bar.right() - 5, 15)
        draw_label(painter, line.translated(0, bar.center().y() - 7.5), "even", theme.muted)
        for player, top in ((Player.ALICE, bar.top()), (Player.BOB, bar.bottom() - 30)):
            name, gain = names.short(player, 7), f"+{short(self.largest, 5)}"
            draw_label(painter, line.translated(0, top), name, theme.ink_of(player), bold=True)
            draw_label(painter, line.translated(0, top + 15), gain, theme.muted)


@cached_by_identity
def heat_map_of(table: Table, progress: Progress) -> HeatMap:
    count = len(table.row)
    largest = max(max(max(margins), -min(margins)) for margins in table.diagonals)
    heat = bytearray(count * count)
    for length, margins in enumerate(table.diagonals[1:], 1):
        progress(length, count)
        weight = _SHADES / (largest or 1) * (-1 if (count - length) % 2 else 1)
        levels = (_SHADES + 1 + int(margin * weight) for margin in margins)
        heat[_diagonal(length - 1, count)] = bytes(levels)
    return HeatMap(bytes(heat), count, largest)


def _shade(share: float, theme: Theme) -> str:
    return mix(theme.control, theme.alice if share > 0 else theme.bob_fill, abs(share))


def _diagonal(gap: int, count: int) -> slice:
    """The cells (i, i + gap) of a square that is stored row by row."""
    return slice(gap, (count - gap) * count, count + 1)
