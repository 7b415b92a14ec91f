"""A line as numbered frames: on one sheet, over pages, or over slides."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay.games import words_for
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import curve, draw_arrow, draw_box, pen, saved
from perfectplay_desktop.drawing.text import (
    CENTER,
    RIGHT,
    draw_lines,
    draw_text,
    fitted_lines,
    text_width,
)
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.sheets import HEADING_HEIGHT, MARGIN, SLIDE, Heading, Sheet

CELL = QSizeF(470, 330)
GAP = 36
MOST_COLUMNS = 4  # with more, captions are too small at the usual width
PAGE_COLUMNS, PAGE_ROWS = 2, 4
TITLE_SIZE, DETAIL_SIZE = 26, 22
LARGEST_ZOOM = 1.35
LARGEST_STAGE_SCALE = 1.7


@dataclass(frozen=True)
class Cell:
    """One frame of a storyboard, with the badge on its top edge."""

    badge: str
    frame: Frame
    is_mistake: bool = False
    remark: str = ""  # a word or two, such as the score, for where the caption has no room


def cells_of(
    line: Line, plies: range, names: Names, with_values: bool, notes: Mapping[int, str]
) -> list[Cell]:
    """The position before the moves, and each move. The last one says how the game ended.

    A note on a move takes the place of the remark under its caption.
    """
    words = words_for(line.start)
    mistakes = {each.ply + 1 for each in line.departures if each.is_mistake and with_values}

    def cell(made: int) -> Cell:
        frame = Frame.at(line, made, names, with_values, ending=False)
        detail = frame.caption.detail if made else ""
        if made == line.length and with_values:
            last = line.positions[-1]
            detail = f"{words.ending(last, names)[0]}. {words.why_over(last, names)}"
        detail = notes.get(made, detail) if made else detail
        frame = replace(frame, caption=replace(frame.caption, detail=detail), is_bare=True)
        if not made:
            return Cell("Start", frame)
        remark = words.margin_note(line, made - 1, with_values)
        return Cell(number(made), frame, made in mistakes, remark)

    return list(map(cell, range(plies.start + bool(plies.start and plies), plies.stop + 1)))


def one_sheet(heading: Heading | None, cells: Sequence[Cell], board: Board, theme: Theme) -> Sheet:
    def awkwardness(columns: int) -> float:
        """How far from the shape of a slide, and how ragged the last row."""
        size = _size(columns, math.ceil(len(cells) / columns))
        shape = size.width() / size.height() * SLIDE.height() / SLIDE.width()
        return abs(math.log(shape)) + 0.08 * (-len(cells) % columns)

    columns = min(range(2, MOST_COLUMNS + 1), key=awkwardness)
    return _sheet(heading, cells, columns, math.ceil(len(cells) / columns), board, theme, "")


def pages(heading: Heading, cells: Sequence[Cell], board: Board, theme: Theme) -> list[Sheet]:
    groups = in_groups(cells, PAGE_COLUMNS * PAGE_ROWS)
    folio = f"Page {{}} of {len(groups)}" if groups[1:] else ""
    return [
        _sheet(heading, group, PAGE_COLUMNS, PAGE_ROWS, board, theme, folio.format(n))
        for n, group in enumerate(groups, 1)
    ]


def in_groups(cells: Sequence[Cell], most: int) -> list[Sequence[Cell]]:
    return [cells[first : first + most] for first in range(0, len(cells), most)]


def paint_cells(
    painter: QPainter,
    room: QRectF,
    cells: Sequence[Cell],
    grid: tuple[int, int],
    board: Board,
    theme: Theme,
    progress: Progress,
) -> None:
    """`grid` is how many columns and rows share the room. A short last row is centered."""
    columns, (size, zoom) = grid[0], _cell_size(room.size(), grid)
    for index, cell in enumerate(cells):
        progress(index, len(cells))
        row, column = divmod(index, columns)
        indent = max(0, (row + 1) * columns - len(cells)) / 2
        corner = QPointF((indent + column) * (size.width() + GAP), row * (size.height() + GAP))
        box = QRectF(room.topLeft() + corner, size)
        with saved(painter):
            painter.translate(box.topLeft())
            painter.scale(zoom, zoom)
            _paint_cell(painter, QRectF(QPointF(), size / zoom), cell, board, theme)
        if index < len(cells) - 1 and column < columns - 1:
            start = QPointF(box.right() + 8, box.center().y())
            end = start + QPointF(GAP - 16, 0)
            draw_arrow(painter, curve(start, (start + end) / 2, end), pen(theme.outline, 3), 9)


def text_size(room: QSizeF, grid: tuple[int, int], frame: Frame, board: Board) -> float:
    """Of the smallest text among the pieces, when `paint_cells` paints this frame."""
    size, zoom = _cell_size(room, grid)
    stage, scale = _stage(QRectF(QPointF(), size / zoom), frame, board)
    return board.text_size(stage.size() / scale, frame) * scale * zoom


def paint_badge(painter: QPainter, middle: QPointF, text: str, cell: Cell, theme: Theme) -> None:
    badge = QRectF(0, 0, max(36, text_width(text, 22, True) + 22), 36)
    badge.moveCenter(middle)
    color = theme.ink_of(cell.frame.mover) if cell.frame.move else theme.muted
    draw_box(painter, badge, 18, theme.bad if cell.is_mistake else color)
    draw_text(painter, badge, text, 22, theme.window, bold=True)


def _cell_size(room: QSizeF, grid: tuple[int, int]) -> tuple[QSizeF, float]:
    """With its zoom, since a large cell has large words too."""
    size = QSizeF((room.width() + GAP) / grid[0] - GAP, (room.height() + GAP) / grid[1] - GAP)
    zoom = min(LARGEST_ZOOM, size.width() / CELL.width(), size.height() / CELL.height())
    return size, max(1, zoom)


def _stage(cell: QRectF, frame: Frame, board: Board) -> tuple[QRectF, float]:
    """The room for the pieces under a cell's caption, and their scale."""
    room = cell.adjusted(4, 19 + TITLE_SIZE * 1.3 + DETAIL_SIZE * 2.2, -4, 0)
    return room, min(LARGEST_STAGE_SCALE, room.width() / board.narrowest_stage(frame.positions[0]))


def _width(columns: int) -> float:
    return 2 * MARGIN + columns * (CELL.width() + GAP) - GAP


def _heading_scale(columns: int) -> float:
    return max(0.8, _width(columns) / 1700)


def _top(columns: int) -> float:
    return HEADING_HEIGHT * _heading_scale(columns) + 24


def _size(columns: int, rows: int) -> QSizeF:
    return QSizeF(_width(columns), _top(columns) + rows * (CELL.height() + GAP) - GAP + MARGIN)


def _sheet(
    heading: Heading | None,
    cells: Sequence[Cell],
    columns: int,
    rows: int,
    board: Board,
    theme: Theme,
    footer: str,
) -> Sheet:
    size = _size(columns, rows)
    whole = QRectF(QPointF(), size).adjusted(MARGIN, _top(columns), -MARGIN, -MARGIN)

    def paint(painter: QPainter, progress: Progress) -> None:
        if heading:
            heading.paint(painter, size.width(), theme, _heading_scale(columns))
        paint_cells(painter, whole, cells, (columns, rows), board, theme, progress)
        line = QRectF(MARGIN, size.height() - 40, whole.width(), 30)
        draw_text(painter, line, footer, 18, theme.muted, align=RIGHT)

    return Sheet(size, theme.window, paint)


def _detail_lines(detail: str, width: float) -> list[str]:
    """At most two, which part after the first sentence if they can."""
    lines = fitted_lines(detail, DETAIL_SIZE, width, 2)
    by_sentence = fitted_lines(detail.replace(". ", ".\n", 1), DETAIL_SIZE, width, 3)
    return by_sentence if len(by_sentence) == len(lines) else lines


def _paint_cell(painter: QPainter, box: QRectF, cell: Cell, board: Board, theme: Theme) -> None:
    caption, inner = cell.frame.caption, box.adjusted(10, 19, -10, -4)
    draw_box(painter, box, 16, theme.board, pen(theme.border, 1.5))
    title = QRectF(inner.topLeft(), QSizeF(inner.width(), TITLE_SIZE * 1.3))
    draw_text(painter, title, caption.title, TITLE_SIZE, theme.ink_of(caption.player), bold=True)
    inner.setTop(title.bottom())
    lines = _detail_lines(caption.detail, inner.width())
    draw_lines(painter, inner, lines, DETAIL_SIZE, theme.text, align=CENTER)
    room, scale = _stage(box, cell.frame, board)
    paint_frame(painter, room, board, cell.frame, theme, scale=scale)
    text = f"{cell.badge}  ✗ mistake" if cell.is_mistake else cell.badge
    paint_badge(painter, QPointF(box.center().x(), box.top()), text, cell, theme)
