"""The atlas as pages, or as one picture."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay_desktop.drawing.text import (
    LEFT,
    LINE_SPACING,
    RIGHT,
    draw_lines,
    draw_text,
    text_width,
    wrap,
)
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.pdf import page_size
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.games.babylon.atlas.layout import SMALLEST_WITH_AXES, Page, fitted, flowed
from perfectplay_desktop.games.babylon.atlas.painting import (
    SMALLEST_WITH_COUNT,
    SMALLEST_WITH_GRUNDY,
    draw_mark,
    paint_page,
)
from perfectplay_desktop.games.babylon.atlas.survey import Survey

PAGE_WIDTH = 780  # on A4, the smallest text is then 7 points
PICTURE = QSizeF(1280, 1000)
MARGIN, HEADING_HEIGHT = 24, 132
OVERVIEW_CELL = 7
_LEGEND_SIZE = 12


def atlas_pages(survey: Survey, paper: str) -> list[Sheet]:
    """One page if that can be read. Otherwise all the sizes in small, and then each in full."""
    size, charts = page_size(paper, PAGE_WIDTH), survey.charts
    room = _room(size)
    if page := fitted(charts, room, _smallest_cell(survey)):
        return [_sheet(survey, page, size)]
    pages = [_filled(page, room) for page in flowed(charts, room, SMALLEST_WITH_COUNT, columns=1)]
    if len(charts) > 1:
        overview = fitted(charts, room, OVERVIEW_CELL)
        pages[:0] = [overview] if overview else flowed(charts, room, OVERVIEW_CELL, columns=2)
    return [
        _sheet(survey, page, size, f"Page {number} of {len(pages)}" if len(pages) > 1 else "")
        for number, page in enumerate(pages, 1)
    ]


def atlas_picture(survey: Survey) -> Sheet:
    """It grows taller rather than have cells too small to read."""
    room, cell = _room(PICTURE), _smallest_cell(survey)
    page = fitted(survey.charts, room, cell)
    page = page or flowed(survey.charts, QSizeF(room.width(), math.inf), cell, columns=2)[0]
    return _sheet(survey, page, QSizeF(PICTURE.width(), HEADING_HEIGHT + page.height + MARGIN))


def _filled(page: Page, room: QSizeF) -> Page:
    """A size that has a page to itself grows to fill it."""
    alone = [page.panels[0].chart] if len(page.panels) == 1 else None
    return (alone and fitted(alone, room, SMALLEST_WITH_COUNT)) or page


def _smallest_cell(survey: Survey) -> int:
    return SMALLEST_WITH_GRUNDY if survey.selection.grundy else SMALLEST_WITH_AXES


def _room(sheet: QSizeF) -> QSizeF:
    return sheet - QSizeF(2 * MARGIN, HEADING_HEIGHT + MARGIN)


def _sheet(survey: Survey, page: Page, size: QSizeF, folio: str = "") -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        room = _room(size)
        painter.translate(MARGIN, 0)
        _paint_heading(painter, survey, room.width(), folio)
        painter.translate(0, HEADING_HEIGHT)
        paint_page(painter, page, survey, QRectF(QPointF(), room), LIGHT)

    return Sheet(size, LIGHT.window, paint)


def _paint_heading(painter: QPainter, survey: Survey, width: float, folio: str) -> None:
    line, title = QRectF(0, 16, width, 28), f"Babylon: {survey.selection.title}"
    draw_text(painter, line, title, 22, LIGHT.text, bold=True, align=LEFT)
    draw_text(painter, line, folio, _LEGEND_SIZE, LIGHT.muted, align=RIGHT)
    left, tallies = 0.0, survey.tallies()
    for winner, tally in tallies.items():
        draw_mark(painter, QRectF(left, 51, 15, 15), winner, LIGHT)
        words = QRectF(left + 20, 50, min(text_width(tally, 13) + 1, width / len(tallies) - 40), 16)
        draw_text(painter, words, tally, 13, LIGHT.text, align=LEFT)
        left = words.right() + 20
    legend = f"{survey.legend()} {survey.selection.filters(survey.names)}"
    box = QRectF(0, 73, width, 3 * _LEGEND_SIZE * LINE_SPACING)
    draw_lines(painter, box, wrap(legend, _LEGEND_SIZE, width), _LEGEND_SIZE, LIGHT.muted)
