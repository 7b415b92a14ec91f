"""A row of piles on a worksheet."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import LimitError, Stones
from perfectplay.game import AnySolver, Progress
from perfectplay.names import Names
from perfectplay.stones import words
from perfectplay.stones.table import Table
from perfectplay.wording import number
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import RIGHT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.exercise import Exercise

MOST_PILES = 100
MOST_DRAWN_PILES, MOST_DRAWN_DIGITS = 12, 4
MOST_TABLE_PILES = 10
ROW_HEIGHT, HEADER_WIDTH, HEADER_HEIGHT = 31, 52, 24


class StonesExercise(Exercise):
    """Who wins, by what score, and from which end? A short row has its table to fill in."""

    rules = (
        "Take the whole pile from either end of the row. When no pile is left, the larger total "
        "wins. In a table, piles count from 0, and cell (i, j) is how far ahead the player to "
        "move ends on piles i to j: the better of pile i less the cell below, and pile j less "
        "the cell to the left. Begin on the diagonal, where cell (i, i) is pile i."
    )
    prompts = ("Who wins, and by what score?", "The best first move:")

    def __init__(self, solver: AnySolver, start: Stones, names: Names, progress: Progress) -> None:
        if start.size > MOST_PILES:
            raise LimitError(f"{start.size:,} piles are past a worksheet’s limit of {MOST_PILES}.")
        value = solver.value(start, progress)
        best = [each.move for each in solver.choices(start, progress) if each.value == value]
        listed = " or ".join(f"the {number(start.pile_at(end))} on the {end}" for end in best)
        self.answers = (f"{words.headline(start, value, names)}.", f"Best first move: {listed}.")
        # The board would round longer numbers, and an exercise needs them exact.
        is_small = all(abs(pile) < 10**MOST_DRAWN_DIGITS for pile in start.row)
        is_drawn = is_small and start.size <= MOST_DRAWN_PILES
        self.board_size = QSizeF(min(560, 110 + 64 * start.size), 125) if is_drawn else None
        self._table = Table(start.row, progress)
        self._cell_width = max(48, text_width(number(-sum(map(abs, start.row))), 15) + 10)
        if is_small and 1 < start.size <= MOST_TABLE_PILES:
            self.working_size = QSizeF(
                HEADER_WIDTH + start.size * self._cell_width + 1,
                HEADER_HEIGHT + start.size * ROW_HEIGHT + 1,
            )

    def paint_working(self, painter: QPainter, is_filled: bool, theme: Theme) -> None:
        count, width = len(self._table.row), self._cell_width
        for first in range(count):
            top = HEADER_HEIGHT + first * ROW_HEIGHT
            across = QRectF(HEADER_WIDTH + first * width, 0, width, HEADER_HEIGHT)
            down = QRectF(first * width, top, HEADER_WIDTH - 8, ROW_HEIGHT)
            draw_text(painter, across, f"j = {first}", 14, theme.muted)
            draw_text(painter, down, f"i = {first}", 14, theme.muted, align=RIGHT)
            for last in range(first, count):
                cell = QRectF(HEADER_WIDTH + last * width, top, width, ROW_HEIGHT)
                draw_box(painter, cell, 0, None, pen(theme.outline))
                if is_filled:
                    text, is_answer = (
                        number(self._table.margin(first, last)),
                        last - first == count - 1,
                    )
                    draw_text(painter, cell, text, 15, theme.text, bold=is_answer)
