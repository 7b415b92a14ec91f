"""An explanation as a sheet: its figure, its notes and its code."""

from copy import copy
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay_desktop.drawing.diagram import Diagram, fit
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.cropping import cuts
from perfectplay_desktop.export.note_block import MAGNIFIED, NoteBlock
from perfectplay_desktop.export.sheets import HEADING_HEIGHT, MARGIN, SLIDE, Heading, Sheet

NOTES_TOP, NOTES_GAP = HEADING_HEIGHT + 16, 48
FIGURE_ROOM = QSizeF(1000, 700)  # what a figure that stands alone is laid out for
PAGE_NOTES_SCALE = 1.4
LONGEST_ON_ONE_PAGE = 1150
LARGEST_FIT = 1.8
NARROWEST_SHEET = 1200  # so that the heading fits
PAGE = QSizeF(1600, 2300)  # A4, less the margins of a PDF
PAGE_TOP, PAGE_SCALE = 80, 2.15  # the units of a page to a pixel, at 96 pixels an inch


def diagram_sheets(heading: Heading, diagram: Diagram, theme: Theme, paged: bool) -> list[Sheet]:
    """One sheet, or upright pages for a figure that is meant for print or is too long for one."""
    room = QSizeF(PAGE.width() - 2 * MARGIN, PAGE.height() - PAGE_TOP - MARGIN) / PAGE_SCALE
    if paged and (pages := diagram.pages(room)):
        return [_page(heading, page, _folio(n, len(pages)), theme) for n, page in enumerate(pages)]
    sheet = diagram_sheet(heading, diagram, theme)
    if paged and sheet.size.height() > LONGEST_ON_ONE_PAGE:
        return _long_figure_pages(heading, diagram, room, theme)
    return [sheet]


def figure_sheet(diagram: Diagram, theme: Theme) -> Sheet:
    """The figure alone, at its present step."""
    diagram = copy(diagram)
    scale = min(1.0, fit(diagram, FIGURE_ROOM, 1.0))
    return _figure_at(diagram, scale, MAGNIFIED, theme)


def diagram_sheet(heading: Heading, diagram: Diagram, theme: Theme) -> Sheet:
    """The diagram at its present step. The notes stand beside the figure, or over a wide one.

    It is laid out for a slide, and then cut to what it holds. It grows taller rather than have a
    figure too small to read.
    """
    diagram, inner = copy(diagram), SLIDE.width() - 2 * MARGIN
    notes = NoteBlock(diagram)
    room = QSizeF(inner - notes.width - NOTES_GAP, SLIDE.height() - NOTES_TOP - MARGIN)
    scale, top = _fit(diagram, room), float(NOTES_TOP)
    beside = not diagram.is_wide and diagram.size().width() * scale <= room.width() + 1
    if not beside:
        notes = NoteBlock(diagram, inner)
        top += notes.height + 12
        room = QSizeF(inner, max(SLIDE.height() - top - MARGIN, room.height() / 2))
        scale = min(_fit(diagram, room), inner / diagram.size().width())
    size = diagram.size()
    height = max(size.height() * scale, notes.height if beside else 0) + top + MARGIN
    width = SLIDE.width()
    if beside:
        width = max(NARROWEST_SHEET, width - room.width() + size.width() * scale)

    def paint(painter: QPainter, progress: Progress) -> None:
        heading.paint(painter, width, theme)
        notes.paint(painter, QPointF(width - MARGIN - notes.width, NOTES_TOP), theme)
        _paint_figure(painter, diagram, QPointF(MARGIN, top), scale, theme)

    return Sheet(QSizeF(width, height), theme.window, paint)


def _figure_at(diagram: Diagram, scale: float, magnified: float, theme: Theme) -> Sheet:
    """`scale` is that which the figure would have on the screen, and decides how it is drawn."""

    def paint(painter: QPainter, progress: Progress) -> None:
        painter.scale(magnified, magnified)
        _paint_figure(painter, diagram, QPointF(), scale, theme)

    return Sheet(diagram.size() * scale * magnified, theme.window, paint)


def _long_figure_pages(
    heading: Heading, diagram: Diagram, room: QSizeF, theme: Theme
) -> list[Sheet]:
    """The heading and the notes, and then the figure at the width of the page, cut between rows."""
    diagram, width = copy(diagram), room.width() * PAGE_SCALE
    diagram.arrange(QSizeF(room.width(), room.height() * 1000), 1.0)
    figure = _figure_at(diagram, 1.0, min(PAGE_SCALE, width / diagram.size().width()), theme)
    notes = NoteBlock(diagram, width / PAGE_NOTES_SCALE)
    first_top = NOTES_TOP + notes.height * PAGE_NOTES_SCALE + 20
    bottom = PAGE.height() - MARGIN - 20
    parts = list(pairwise(cuts(figure, max(200, bottom - first_top), bottom - PAGE_TOP)))

    def page(index: int, start: float, end: float) -> Sheet:
        def paint(painter: QPainter, progress: Progress) -> None:
            folio = QRectF(MARGIN, bottom + 10, width, 36)
            draw_text(painter, folio, _folio(index, len(parts)), 24, theme.muted, align=RIGHT)
            if index == 0:
                heading.paint(painter, PAGE.width(), theme)
                with saved(painter):
                    painter.translate(MARGIN, NOTES_TOP)
                    painter.scale(PAGE_NOTES_SCALE, PAGE_NOTES_SCALE)
                    notes.paint(painter, QPointF(), theme)
            scale = figure.size.width() / diagram.size().width()
            visible = QRectF(0, start / scale, diagram.size().width(), (end - start) / scale)
            painter.translate(MARGIN, (PAGE_TOP if index else first_top) - start)
            painter.scale(scale, scale)
            painter.setClipRect(visible)
            diagram.paint(painter, visible, 1.0, theme)

        return Sheet(PAGE, theme.window, paint)

    return [page(index, *part) for index, part in enumerate(parts)]


def _folio(index: int, pages: int) -> str:
    return f"Page {index + 1} of {pages}" if pages > 1 else ""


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
