"""An explanation as a sheet: its figure, its notes and its code."""

from copy import copy

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay_desktop.drawing.diagram import Diagram, fit
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LEFT, LINE_SPACING, RIGHT, draw_lines, draw_text, wrap
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.sheets import HEADING_HEIGHT, MARGIN, SLIDE, Heading, Sheet

NOTES_TOP, NOTES_WIDTH, NOTES_GAP = HEADING_HEIGHT + 16, 440, 48
MAGNIFIED = 1.35  # a slide shows figures and code at least this much larger than the window does
LARGEST_FIT = 1.8
PAGE = QSizeF(1600, 2300)  # A4, less the margins of a PDF
PAGE_TOP, PAGE_SCALE = 80, 2.15  # the units of a page to a pixel, at 96 pixels an inch


def diagram_sheets(heading: Heading, diagram: Diagram, theme: Theme, paged: bool) -> list[Sheet]:
    """Upright pages for a figure that is meant to be printed, and otherwise one sheet."""
    room = QSizeF(PAGE.width() - 2 * MARGIN, PAGE.height() - PAGE_TOP - MARGIN) / PAGE_SCALE
    pages = diagram.pages(room) if paged else ()
    return [
        _page(heading, page, f"Page {n} of {len(pages)}" if pages[1:] else "", theme)
        for n, page in enumerate(pages, 1)
    ] or [diagram_sheet(heading, diagram, theme)]


def diagram_sheet(heading: Heading, diagram: Diagram, theme: Theme) -> Sheet:
    """The diagram at its present step. The notes stand beside the figure, or over a wide one.

    It is a slide, and grows taller rather than have a figure too small to read.
    """
    diagram, inner = copy(diagram), SLIDE.width() - 2 * MARGIN
    notes = _NoteBlock(diagram)
    room = QSizeF(inner - notes.width - NOTES_GAP, SLIDE.height() - NOTES_TOP - MARGIN)
    scale, top = _fit(diagram, room), float(NOTES_TOP)
    beside = not diagram.is_wide and diagram.size().width() * scale <= room.width() + 1
    if not beside:
        notes = _NoteBlock(diagram, inner)
        top += notes.height + 12
        room = QSizeF(inner, max(SLIDE.height() - top - MARGIN, room.height() / 2))
        scale = min(_fit(diagram, room), inner / diagram.size().width())
    size = diagram.size()
    height = max(size.height() * scale, notes.height if beside else 0) + top + MARGIN

    def paint(painter: QPainter, progress: Progress) -> None:
        heading.paint(painter, SLIDE.width(), theme)
        notes.paint(painter, QPointF(SLIDE.width() - MARGIN - notes.width, NOTES_TOP), theme)
        _paint_figure(painter, diagram, QPointF(MARGIN, top), scale, theme)

    return Sheet(QSizeF(SLIDE.width(), max(SLIDE.height(), height)), theme.window, paint)


def _fit(diagram: Diagram, room: QSizeF) -> float:
    return MAGNIFIED * fit(diagram, room / MAGNIFIED, LARGEST_FIT)


def _page(heading: Heading, page: Diagram, folio: str, theme: Theme) -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        line = QRectF(MARGIN, MARGIN - 20, PAGE.width() - 2 * MARGIN, 36)
        subject = f"{heading.subject}. {heading.title}."
        draw_text(
            painter, line.adjusted(0, 0, -200, 0), subject, 26, theme.muted, bold=True, align=LEFT
        )
        draw_text(painter, line, folio, 24, theme.muted, align=RIGHT)
        scale = line.width() / page.size().width()
        _paint_figure(painter, page, QPointF(MARGIN, PAGE_TOP), scale, theme)

    return Sheet(PAGE, theme.window, paint)


def _paint_figure(
    painter: QPainter, diagram: Diagram, corner: QPointF, scale: float, theme: Theme
) -> None:
    with saved(painter):
        painter.translate(corner)
        painter.scale(scale, scale)
        diagram.paint(painter, QRectF(QPointF(), diagram.size()), scale, theme)


class _NoteBlock:
    """A diagram's notes with its aside: code above the sentences, and anything else below them."""

    def __init__(self, diagram: Diagram, width: float | None = None) -> None:
        notes, self._aside = diagram.notes(), diagram.aside()
        needed = self._aside.narrowest * MAGNIFIED if self._aside else 0
        self.width = width or max(NOTES_WIDTH, needed)
        self._aside_width = self.width / MAGNIFIED
        listing = self._aside.listing if self._aside else None
        small = (listing.cost if listing else "", *notes.legend.splitlines())
        styled = [(notes.heading, 25), *((fact, 20) for fact in notes.facts)]
        styled += [(text, 17) for text in small]
        self._paragraphs: list[tuple[list[str], int, float]] = []
        self._aside_top = self.height = 0.0
        if listing:
            self._make_room_for_aside()
        for text, size in styled:
            if lines := wrap(text, size, self.width, size > 20):
                self._paragraphs.append((lines, size, self.height))
                self.height += len(lines) * size * LINE_SPACING + (4 if listing else 12)
        if not listing:
            self._make_room_for_aside()

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        for lines, size, top in self._paragraphs:
            box = QRectF(corner.x(), corner.y() + top, self.width, 0)
            draw_lines(
                painter, box, lines, size, theme.muted if size < 20 else theme.text, bold=size > 20
            )
        if self._aside:
            with saved(painter):
                painter.translate(corner + QPointF(0, self._aside_top))
                painter.scale(MAGNIFIED, MAGNIFIED)
                self._aside.paint(painter, self._aside_width, theme)

    def _make_room_for_aside(self) -> None:
        if self._aside:
            self._aside_top = self.height
            self.height += self._aside.height(self._aside_width) * MAGNIFIED + 14
