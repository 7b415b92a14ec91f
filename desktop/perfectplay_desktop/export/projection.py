"""An explanation as it is projected: on a slide, in an animation, and while presenting."""

from copy import copy

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.diagram import Aside, Diagram, Notes, fit
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LINE_SPACING, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.note_block import NoteBlock

LARGEST_FIGURE, SMALLEST_MOVING_FIGURE = 3.0, 1.3
NOTES_SCALE, GAP = 1.25, 36
CODE_SHARE, HEADING_SIZE, FACT_SIZE, MOST_FACTS, SENTENCES_HEIGHT = 0.54, 38, 30, 2, 140


def paint_projected(
    painter: QPainter, room: QRectF, diagram: Diagram, theme: Theme, is_whole: bool, with_code: bool
) -> None:
    """The figure, with its notes and perhaps its code, and no small print.

    A figure that is too large is shrunk if it must be whole, and otherwise follows its focus.
    """
    diagram = copy(diagram)
    diagram.simplify()
    aside = diagram.aside()
    if aside and aside.listing:
        window = _paint_sentences(painter, room, diagram.notes(), theme)
        window = _paint_code(painter, window, aside, theme) if with_code else window
    else:
        window = _paint_notes(painter, room, NoteBlock(diagram, with_small_print=False), theme)
    scale = fit(diagram, window.size(), LARGEST_FIGURE)
    size = diagram.size()
    scale = min(scale, window.width() / size.width(), window.height() / size.height())
    if not is_whole and diagram.legible_scale and scale < SMALLEST_MOVING_FIGURE:
        scale = SMALLEST_MOVING_FIGURE
        diagram.arrange(window.size() / scale, scale)
    visible = _around(diagram.focus(), window.size() / scale, diagram.size())
    with saved(painter):
        painter.setClipRect(window)
        painter.translate(window.topLeft())
        painter.scale(scale, scale)
        painter.translate(-visible.topLeft())
        diagram.paint(painter, visible, scale, theme)


def _paint_notes(painter: QPainter, room: QRectF, notes: NoteBlock, theme: Theme) -> QRectF:
    """Returns the room that is left for the figure."""
    scale = min(NOTES_SCALE, room.width() * 0.4 / notes.width, room.height() / max(1, notes.height))
    with saved(painter):
        painter.translate(room.right() - notes.width * scale, room.top() + 8)
        painter.scale(scale, scale)
        notes.paint(painter, QPointF(), theme)
    return room.adjusted(0, 8, -min(notes.width * NOTES_SCALE, room.width() * 0.4) - GAP, 0)


def _paint_sentences(painter: QPainter, room: QRectF, notes: Notes, theme: Theme) -> QRectF:
    """They go along the foot, where they can be large. Returns the room that is left."""
    upper = room.adjusted(0, 4, 0, -SENTENCES_HEIGHT)
    line = QRectF(room.left(), upper.bottom() + 6, room.width(), HEADING_SIZE * LINE_SPACING)
    draw_text(painter, line, notes.heading, HEADING_SIZE, theme.ink_of(notes.player), bold=True)
    for fact in notes.facts[:MOST_FACTS]:
        line = QRectF(room.left(), line.bottom(), room.width(), FACT_SIZE * LINE_SPACING)
        draw_text(painter, line, fact, FACT_SIZE, theme.text)
    return upper


def _paint_code(painter: QPainter, room: QRectF, code: Aside, theme: Theme) -> QRectF:
    """At the right. Returns the room that is left."""
    width = code.narrowest
    scale = min(room.width() * CODE_SHARE / width, room.height() / code.height(width))
    with saved(painter):
        painter.translate(room.right() - width * scale, room.top())
        painter.scale(scale, scale)
        code.paint(painter, width, theme)
    return room.adjusted(0, 0, -width * scale - GAP, 0)


def _around(focus: QPointF, window: QSizeF, figure: QSizeF) -> QRectF:
    """The part of the figure to show. A figure that fits is centered."""

    def start(middle: float, seen: float, whole: float) -> float:
        return (whole - seen) / 2 if whole <= seen else max(0, min(whole - seen, middle - seen / 2))

    left = start(focus.x(), window.width(), figure.width())
    return QRectF(QPointF(left, start(focus.y(), window.height(), figure.height())), window)
