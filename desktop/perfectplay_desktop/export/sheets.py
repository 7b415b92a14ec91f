"""A sheet is a picture laid out in units of its own, whatever it is then painted onto."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Player, Progress
from perfectplay_desktop.drawing.diagram import Diagram, Notes
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LEFT, LINE_SPACING, draw_lines, draw_text, wrap
from perfectplay_desktop.drawing.theme import Theme

MARGIN = 56
HEADING_HEIGHT = 168
FRAME_SIZE = QSizeF(960, 540)
SLIDE = QSizeF(1600, 900)
NOTES_WIDTH = 440
TALLEST_FIGURE = 1500


@dataclass(frozen=True)
class Sheet:
    """One picture, page, or frame of an animation."""

    size: QSizeF
    ground: str
    paint: Callable[[QPainter, Progress], None]
    milliseconds: int = 0  # for which an animation shows it

    def pixel_size(self, width: int) -> QSize:
        return QSize(width, max(1, round(width * self.size.height() / self.size.width())))

    def paint_at(
        self, painter: QPainter, corner: QPointF, width: float, progress: Progress
    ) -> None:
        with saved(painter):
            painter.translate(corner)
            painter.scale(width / self.size.width(), width / self.size.width())
            self.paint(painter, progress)


@dataclass(frozen=True)
class Output:
    """What a writer needs to know besides the sheets."""

    width: int  # in pixels
    transparent: bool = False
    paper: str = "a4"
    pieces: Sequence[bytes] = ()  # of the document that the file carries


@dataclass(frozen=True)
class Heading:
    """The three lines at the top of a sheet."""

    subject: str
    title: str
    detail: str
    player: Player | None = None

    def paint(self, painter: QPainter, width: float, theme: Theme, scale: float = 1.0) -> None:
        """It takes `HEADING_HEIGHT`, times `scale`, from the top of the sheet."""
        with saved(painter):
            painter.translate(MARGIN, 0)
            painter.scale(scale, scale)
            box = QRectF(0, 34, (width - 2 * MARGIN) / scale, 28)
            draw_text(painter, box, self.subject, 22, theme.muted, bold=True, align=LEFT)
            ink = theme.ink_of(self.player)
            draw_text(painter, box.translated(0, 45), self.title, 46, ink, bold=True, align=LEFT)
            draw_text(painter, box.translated(0, 90), self.detail, 22, theme.text, align=LEFT)


def frame_sheet(board: Board, frame: Frame, theme: Theme) -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        paint_frame(painter, QRectF(QPointF(), FRAME_SIZE), board, frame, theme)

    return Sheet(FRAME_SIZE, theme.board, paint)


def diagram_sheet(heading: Heading, diagram: Diagram, theme: Theme, whole: bool = False) -> Sheet:
    """The notes stand beside the figure, or over a wide one. A `whole` one is never shrunk to
    keep the sheet short."""
    size, inner = diagram.size(), SLIDE.width() - 2 * MARGIN
    beside = size.width() < 900 or (not whole and diagram.legible_scale == 0)
    notes = _NoteBlock(diagram.notes(), NOTES_WIDTH if beside else inner)
    top = HEADING_HEIGHT + 16 + (0 if beside else notes.height + 12)
    room = QSizeF(inner - (NOTES_WIDTH + 48 if beside else 0), SLIDE.height() - top - MARGIN)
    across, down = room.width() / size.width(), room.height() / size.height()
    # Rather a taller sheet than a figure too small to read.
    legible = min(1.0, TALLEST_FIGURE / size.height()) if diagram.legible_scale else 0
    scale = min(across, 2.4, 1.0 if whole else max(down, legible) if beside else max(legible, 1.0))
    height = max(size.height() * scale, notes.height if beside else 0) + top + MARGIN

    def paint(painter: QPainter, progress: Progress) -> None:
        heading.paint(painter, SLIDE.width(), theme)
        left = SLIDE.width() - MARGIN - NOTES_WIDTH if beside else MARGIN
        notes.paint(painter, QPointF(left, HEADING_HEIGHT + 16), theme)
        with saved(painter):
            painter.translate(MARGIN, top)
            painter.scale(scale, scale)
            diagram.paint(painter, QRectF(QPointF(), size), scale, theme)

    return Sheet(QSizeF(SLIDE.width(), height), theme.window, paint)


class _NoteBlock:
    def __init__(self, notes: Notes, width: float) -> None:
        styled = [(notes.heading, 27), *((fact, 21) for fact in notes.facts), (notes.legend, 18)]
        self._width = width
        self._paragraphs = [
            (wrap(text, size, width, size > 21), size) for text, size in styled if text
        ]
        self.height = sum(len(lines) * size * LINE_SPACING + 12 for lines, size in self._paragraphs)

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        box = QRectF(corner, QSizeF(self._width, 0))
        for lines, size in self._paragraphs:
            ink = theme.muted if size < 21 else theme.text
            draw_lines(painter, box, lines, size, ink, bold=size > 21)
            box.translate(0, len(lines) * size * LINE_SPACING + 12)
