"""A sheet is a picture laid out in units of its own, whatever it is then painted onto."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Player, Progress
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LEFT, draw_text
from perfectplay_desktop.drawing.theme import Theme

MARGIN = 56
HEADING_HEIGHT = 168
FRAME_SIZE = QSizeF(960, 540)
SLIDE = QSizeF(1600, 900)
READABLE = 20  # the smallest text on a slide, which is 24 pixels in a picture 1,920 wide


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
    paper: str | None = "a4"  # without one, each page is cut to its sheet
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
