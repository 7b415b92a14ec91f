"""A line as a score sheet: a row for each move, with the pieces side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.frame import Board
from perfectplay_desktop.drawing.shapes import draw_box
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.sheets import READABLE
from perfectplay_desktop.export.storyboard import Cell, paint_badge

MOST_ROWS = 13
BADGE_WIDTH, GAP = 98, 20
PIECES_WIDTH, WIDEST_PIECES = 820, 1260  # past the first, a caption is only the mover's name
TALLEST_ROW, TITLE_SIZE, REMARK_SIZE = 110, 28, 26


def paint_rows(
    painter: QPainter, room: QRectF, cells: Sequence[Cell], board: Board, theme: Theme
) -> None:
    pitch = min(TALLEST_ROW, room.height() / len(cells))
    is_crowded = board.row_width(cells[0].frame.positions[0], READABLE) > PIECES_WIDTH
    caption_room = room.width() - BADGE_WIDTH - PIECES_WIDTH - 2 * GAP
    is_brief = is_crowded or max(map(_caption_width, cells)) > caption_room
    width = WIDEST_PIECES if is_brief else PIECES_WIDTH
    for index, cell in enumerate(cells):
        row = QRectF(room.left(), room.top() + index * pitch, room.width(), pitch)
        if index % 2 == 0:
            draw_box(painter, row, 12, theme.board)
        middle = QPointF(row.left() + BADGE_WIDTH / 2, row.center().y())
        paint_badge(painter, middle, cell.badge, cell, theme)
        pieces = QRectF(row.left() + BADGE_WIDTH, row.top() + 3, width, pitch - 6)
        board.paint_in_a_row(painter, pieces, cell.frame, theme)
        words = row.adjusted(BADGE_WIDTH + width + GAP, 0, -GAP, 0)
        if not is_brief:
            _paint_caption(painter, words, cell, theme)
        elif cell.frame.move:
            name = cell.frame.names.short(cell.frame.mover, 6) + " ✗" * cell.is_mistake
            ink = theme.ink_of(cell.frame.mover)
            draw_text(painter, words, name, REMARK_SIZE, ink, bold=True, align=LEFT)


def _remark(cell: Cell) -> str:
    return f"✗ {cell.remark or 'mistake'}" if cell.is_mistake else cell.remark


def _caption_width(cell: Cell) -> float:
    """The least at which it can be read."""
    title = text_width(cell.frame.caption.title, READABLE, bold=True)
    return title + GAP + text_width(_remark(cell), REMARK_SIZE)


def _paint_caption(painter: QPainter, box: QRectF, cell: Cell, theme: Theme) -> None:
    remark = _remark(cell)
    ink = theme.bad if cell.is_mistake else theme.text
    draw_text(painter, box, remark, REMARK_SIZE, ink, align=RIGHT)
    caption, room = (
        cell.frame.caption,
        box.adjusted(0, 0, -text_width(remark, REMARK_SIZE) - GAP, 0),
    )
    ink = theme.ink_of(caption.player)
    draw_text(painter, room, caption.title, TITLE_SIZE, ink, bold=True, align=LEFT)
