"""16:9 sheets, with text that reads from the back of a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Player, Progress
from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.text import (
    LEFT,
    LINE_SPACING,
    RIGHT,
    draw_lines,
    draw_text,
    fitted_lines,
    text_width,
)
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.projection import paint_projected
from perfectplay_desktop.export.sheets import MARGIN, SLIDE, Sheet
from perfectplay_desktop.export.storyboard import Cell, in_groups, paint_cells

HEADING_HEIGHT = 150
NOTE_SIZE, MOST_NOTE_LINES = 30, 3
STAGE_HEIGHT = 380  # a board is laid out at this height, and then enlarged to fill the slide
GRIDS = ((2, 1), (2, 2), (3, 2), (4, 2), (3, 3), (4, 3))  # columns and rows
CELLS_IN_A_DECK = 6
LISTED_ROWS, LISTED_WIDTH = 24, 440


@dataclass(frozen=True)
class SlideHeading:
    """The words at the top of a slide."""

    title: str
    subject: str
    verdict: str  # or the question, while the answer is left off
    victor: Player | None = None
    note: str = ""


def frame_slide(heading: SlideHeading, board: Board, frame: Frame, theme: Theme) -> Sheet:
    def paint(painter: QPainter, room: QRectF, progress: Progress) -> None:
        paint_frame(painter, room, board, frame, theme, scale=room.height() / STAGE_HEIGHT)

    return _slide(heading, theme, theme.board, paint)


def diagram_slide(
    heading: SlideHeading, diagram: Diagram, theme: Theme, is_whole: bool, with_code: bool
) -> Sheet:
    def paint(painter: QPainter, room: QRectF, progress: Progress) -> None:
        paint_projected(painter, room, diagram, theme, is_whole, with_code)

    return _slide(heading, theme, theme.window, paint)


def storyboard_slides(
    heading: SlideHeading, cells: Sequence[Cell], board: Board, theme: Theme, is_paged: bool
) -> list[Sheet]:
    """On a single slide, moves that are too many for frames are listed beside the first frame."""
    groups = in_groups(cells, CELLS_IN_A_DECK) if is_paged else [cells]
    grid = next((each for each in GRIDS if each[0] * each[1] >= len(groups[0])), None)

    def slide(group: Sequence[Cell]) -> Sheet:
        def paint(painter: QPainter, room: QRectF, progress: Progress) -> None:
            room = room.adjusted(0, 20, 0, 0)
            if grid:
                paint_cells(painter, room, group, grid, board, theme, progress)
            else:
                room.setRight(_paint_list(painter, room, group[1:], theme) - 30)
                paint_cells(painter, room, group[:1], (1, 1), board, theme, progress)

        return _slide(heading, theme, theme.window, paint)

    return list(map(slide, groups))


def _paint_list(painter: QPainter, room: QRectF, cells: Sequence[Cell], theme: Theme) -> float:
    """At the right of the room. Returns its left edge."""
    columns = in_groups(cells, -(-len(cells) // -(-len(cells) // LISTED_ROWS)))
    left, pitch = room.right() - len(columns) * LISTED_WIDTH, room.height() / len(columns[0])
    size = min(28, pitch * 0.8)
    for across, column in enumerate(columns):
        for down, cell in enumerate(column):
            box = QRectF(
                left + across * LISTED_WIDTH, room.top() + down * pitch, LISTED_WIDTH, pitch
            )
            caption, number = cell.frame.caption, QRectF(box.topLeft(), QSizeF(40, pitch))
            text = caption.title + " ✗" * cell.is_mistake
            draw_text(painter, number, cell.badge, size, theme.muted, align=RIGHT)
            ink = theme.ink_of(caption.player)
            draw_text(painter, box.adjusted(52, 0, 0, 0), text, size, ink, align=LEFT)
    return left


def _slide(
    heading: SlideHeading,
    theme: Theme,
    ground: str,
    paint_body: Callable[[QPainter, QRectF, Progress], None],
) -> Sheet:
    inner = QRectF(QPointF(), SLIDE).adjusted(MARGIN, HEADING_HEIGHT, -MARGIN, -36)

    def paint(painter: QPainter, progress: Progress) -> None:
        verdict_width = min(inner.width() * 0.45, text_width(heading.verdict, 46, True) + 2)
        line = QRectF(MARGIN, 34, inner.width(), 60)
        verdict = line.adjusted(line.width() - verdict_width, 0, 0, 0)
        draw_text(painter, verdict, heading.verdict, 46, theme.ink_of(heading.victor), bold=True)
        title = line.adjusted(0, 0, -verdict_width - 40, 0)
        draw_text(painter, title, heading.title, 50, theme.text, bold=True, align=LEFT)
        subject = QRectF(MARGIN, 98, inner.width(), 36)
        draw_text(painter, subject, heading.subject, 27, theme.muted, align=LEFT)
        note = fitted_lines(heading.note, NOTE_SIZE, inner.width(), MOST_NOTE_LINES)
        draw_lines(painter, inner, note, NOTE_SIZE, theme.text)
        paint_body(painter, inner.adjusted(0, len(note) * NOTE_SIZE * LINE_SPACING, 0, 0), progress)

    return Sheet(SLIDE, ground, paint)
