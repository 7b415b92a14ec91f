"""A line as numbered frames with arrows between them: on one sheet, or over pages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import curve, draw_arrow, draw_box, pen
from perfectplay_desktop.drawing.text import RIGHT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.sheets import HEADING_HEIGHT, MARGIN, SLIDE, Heading, Sheet

CELL = QSizeF(560, 352)
GAP = 48
MOST_COLUMNS = 4  # with more, captions are too small at the usual width
PAGE_COLUMNS, PAGE_ROWS = 2, 4


@dataclass(frozen=True)
class Cell:
    """One frame of a storyboard, with the badge on its top edge."""

    badge: str
    frame: Frame
    is_mistake: bool = False


def cells_of(line: Line, plies: range, names: Names) -> list[Cell]:
    """The position before the moves, each move, and why the game is over if it is."""
    mistakes = {each.ply + 1 for each in line.departures if each.is_mistake}
    cells = [
        Cell(
            number(made) if made else "Start",
            Frame.at(line, made, names, ending=False),
            made in mistakes,
        )
        for made in range(plies.start + bool(plies.start and plies), plies.stop + 1)
    ]
    if plies.stop == line.length:
        cells.append(Cell("End", replace(Frame.at(line, line.length, names), move=None)))
    return cells


def one_sheet(heading: Heading, cells: Sequence[Cell], board: Board, theme: Theme) -> Sheet:
    def awkwardness(columns: int) -> float:
        """How far from the shape of a slide, and how ragged the last row."""
        size = _size(columns, math.ceil(len(cells) / columns))
        shape = size.width() / size.height() * SLIDE.height() / SLIDE.width()
        return abs(math.log(shape)) + 0.08 * (-len(cells) % columns)

    columns = min(range(2, MOST_COLUMNS + 1), key=awkwardness)
    size = _size(columns, math.ceil(len(cells) / columns))
    return _sheet(size, heading, cells, columns, board, theme, "")


def pages(heading: Heading, cells: Sequence[Cell], board: Board, theme: Theme) -> list[Sheet]:
    size, per_page = _size(PAGE_COLUMNS, PAGE_ROWS), PAGE_COLUMNS * PAGE_ROWS
    groups = [cells[first : first + per_page] for first in range(0, len(cells), per_page)]
    return [
        _sheet(size, heading, group, PAGE_COLUMNS, board, theme, f"Page {page} of {len(groups)}")
        for page, group in enumerate(groups, 1)
    ]


def _width(columns: int) -> float:
    return 2 * MARGIN + columns * CELL.width() + (columns - 1) * GAP


def _heading_scale(columns: int) -> float:
    return max(1.0, _width(columns) / 1700)


def _top(columns: int) -> float:
    return HEADING_HEIGHT * _heading_scale(columns) + 24


def _size(columns: int, rows: int) -> QSizeF:
    return QSizeF(_width(columns), _top(columns) + rows * (CELL.height() + GAP) - GAP + MARGIN)


def _sheet(
    size: QSizeF,
    heading: Heading,
    cells: Sequence[Cell],
    columns: int,
    board: Board,
    theme: Theme,
    footer: str,
) -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        heading.paint(painter, size.width(), theme, _heading_scale(columns))
        for index, cell in enumerate(cells):
            progress(index, len(cells))
            row, column = divmod(index, columns)
            left = MARGIN + column * (CELL.width() + GAP)
            box = QRectF(QPointF(left, _top(columns) + row * (CELL.height() + GAP)), CELL)
            _paint_cell(painter, box, cell, board, theme)
            if index < len(cells) - 1 and column < columns - 1:
                start = QPointF(box.right() + 11, box.center().y())
                end = start + QPointF(GAP - 22, 0)
                draw_arrow(painter, curve(start, (start + end) / 2, end), pen(theme.outline, 3), 10)
        if footer:
            line = QRectF(MARGIN, size.height() - 40, size.width() - 2 * MARGIN, 30)
            draw_text(painter, line, footer, 18, theme.muted, align=RIGHT)

    return Sheet(size, theme.window, paint)


def _paint_cell(painter: QPainter, box: QRectF, cell: Cell, board: Board, theme: Theme) -> None:
    draw_box(painter, box, 18, theme.board, pen(theme.border, 1.5))
    paint_frame(painter, box.adjusted(4, 12, -4, 0), board, cell.frame, theme)
    text = f"{cell.badge}  ✗ mistake" if cell.is_mistake else cell.badge
    width = max(38, text_width(text, 20, True) + 26)
    badge = QRectF(box.center().x() - width / 2, box.top() - 19, width, 38)
    color = theme.ink_of(cell.frame.mover) if cell.frame.move else theme.muted
    draw_box(painter, badge, 19, theme.bad if cell.is_mistake else color)
    draw_text(painter, badge, text, 20, theme.window, bold=True)
