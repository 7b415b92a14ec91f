"""16:9 sheets, with text that reads from the back of a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import prod

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay.game import Player, Progress
from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.text import (
    LEFT,
    LINE_SPACING,
    draw_lines,
    draw_text,
    fitted_lines,
    text_width,
)
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export import move_rows
from perfectplay_desktop.export.projection import paint_projected
from perfectplay_desktop.export.sheets import MARGIN, READABLE, SLIDE, Sheet
from perfectplay_desktop.export.storyboard import Cell, in_groups, paint_cells, text_size

HEADING_HEIGHT = 150
NOTE_SIZE, MOST_NOTE_LINES = 30, 3
STAGE_HEIGHT = 380  # a board is laid out at this height, and then enlarged to fill the slide
BODY = QRectF(QPointF(), SLIDE).adjusted(MARGIN, HEADING_HEIGHT, -MARGIN, -36)
FRAMES_ROOM = BODY.adjusted(0, 20, 0, 0)  # a badge stands on each frame's top edge
GRIDS = ((1, 1), (1, 2), (2, 1), (2, 2), (3, 2))  # columns and rows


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
    """On a single slide, moves that are too many for frames become rows."""
    grids = _readable_grids(cells[0].frame, board)
    most = prod(grids[-1])
    if len(cells) > most and not is_paged:

        def paint_rows(painter: QPainter, room: QRectF, progress: Progress) -> None:
            move_rows.paint_rows(painter, room, cells, board, theme)

        return [_slide(heading, theme, theme.window, paint_rows)]
    pages = -(-len(cells) // most)
    groups = in_groups(cells, -(-len(cells) // pages))  # so that no frame is left on its own
    grid = min(
        (each for each in grids if prod(each) >= len(groups[0])),
        key=lambda each: (prod(each), each[1]),
    )

    def slide(group: Sequence[Cell]) -> Sheet:
        def paint(painter: QPainter, room: QRectF, progress: Progress) -> None:
            paint_cells(painter, FRAMES_ROOM, group, grid, board, theme, progress)

        return _slide(heading, theme, theme.window, paint)

    return list(map(slide, groups))


def most_frames(start: Frame, board: Board) -> int:
    """How many frames of a line can be read on a single slide."""
    if board.row_width(start.after, READABLE) <= move_rows.WIDEST_PIECES:
        return move_rows.MOST_ROWS
    return prod(_readable_grids(replace(start, is_bare=True), board)[-1])


def _readable_grids(frame: Frame, board: Board) -> list[tuple[int, int]]:
    sizes = {grid: text_size(FRAMES_ROOM.size(), grid, frame, board) for grid in GRIDS}
    return [grid for grid in GRIDS if round(sizes[grid]) >= READABLE] or [GRIDS[0]]


def _slide(
    heading: SlideHeading,
    theme: Theme,
    ground: str,
    paint_body: Callable[[QPainter, QRectF, Progress], None],
) -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        verdict_width = min(BODY.width() * 0.45, text_width(heading.verdict, 46, True) + 2)
        line = QRectF(MARGIN, 34, BODY.width(), 60)
        verdict = line.adjusted(line.width() - verdict_width, 0, 0, 0)
        draw_text(painter, verdict, heading.verdict, 46, theme.ink_of(heading.victor), bold=True)
        title = line.adjusted(0, 0, -verdict_width - 40, 0)
        draw_text(painter, title, heading.title, 50, theme.text, bold=True, align=LEFT)
        subject = QRectF(MARGIN, 98, BODY.width(), 36)
        draw_text(painter, subject, heading.subject, 27, theme.muted, align=LEFT)
        note = fitted_lines(heading.note, NOTE_SIZE, BODY.width(), MOST_NOTE_LINES)
        draw_lines(painter, BODY, note, NOTE_SIZE, theme.text)
        paint_body(painter, BODY.adjusted(0, len(note) * NOTE_SIZE * LINE_SPACING, 0, 0), progress)

    return Sheet(SLIDE, ground, paint)
