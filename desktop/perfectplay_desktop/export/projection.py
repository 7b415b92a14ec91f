"""An explanation as it is projected: on a slide, in an animation, and while presenting."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.diagram import Aside, Diagram, Notes, fit
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import (
    CENTER,
    LINE_SPACING,
    draw_lines,
    draw_text,
    fitted_lines,
    wrap,
)
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.export.note_block import MAGNIFIED, NoteBlock
from perfectplay_desktop.export.sheets import READABLE

ZOOM = READABLE / SMALLEST_TEXT  # a slide is a screen that is magnified this much
LARGEST_FIGURE = 2.2
WORTH_OF_THE_WHOLE = 0.9  # a figure may be this much too small, if all of it is then shown
NOTES_SCALE, NOTES_SHARE, CODE_SHARE, GAP = 1.35, 0.37, 0.54, 36
HEADING_SIZE, FACT_SIZE, FACTS_OF_A_STEP, MOST_SEPARATE_LINES = 36, 28, 2, 3
LEFT_OUT_SIZE, LEFT_OUT_HEIGHT = 22, 34


@dataclass(frozen=True)
class _Figure:
    """A diagram that has been fitted to a window."""

    diagram: Diagram
    window: QRectF
    zoom: float
    scale: float  # as on the screen that is magnified
    left_out: str

    @staticmethod
    def fitted(original: Diagram, window: QRectF) -> "_Figure":
        for zoom in (ZOOM, ZOOM * WORTH_OF_THE_WHOLE):
            if not (left_out := (diagram := copy(original)).simplify(window.size() / zoom)):
                break
        else:  # saying what is left out takes room too
            zoom, window = ZOOM, window.adjusted(0, 0, 0, -LEFT_OUT_HEIGHT)
            left_out = (diagram := copy(original)).simplify(window.size() / zoom)
        room = window.size() / zoom
        scale, size = fit(diagram, room, LARGEST_FIGURE), diagram.size()
        scale = min(scale, room.width() / size.width(), room.height() / size.height())
        return _Figure(diagram, window, zoom, scale, left_out)

    @property
    def magnified(self) -> float:
        return self.zoom * self.scale

    def paint(self, painter: QPainter, theme: Theme, is_whole: bool) -> None:
        diagram, window = self.diagram, self.window
        follows_focus = not is_whole and not diagram.focus().isNull()
        scale = max(self.scale, diagram.legible_scale) if follows_focus else self.scale
        visible = _around(diagram.focus(), window.size() / scale / self.zoom, diagram.size())
        with saved(painter):
            painter.setClipRect(window)
            painter.translate(window.topLeft())
            painter.scale(scale * self.zoom, scale * self.zoom)
            painter.translate(-visible.topLeft())
            diagram.paint(painter, visible, scale, theme)
        line = QRectF(window.bottomLeft(), QSizeF(window.width(), LEFT_OUT_HEIGHT))
        draw_text(painter, line, self.left_out, LEFT_OUT_SIZE, theme.muted)


@dataclass(frozen=True)
class _Layout:
    """One way of sharing the room between a figure and its words."""

    figure: _Figure
    paint_words: Callable[[QPainter, Theme], None]


def paint_projected(
    painter: QPainter, room: QRectF, diagram: Diagram, theme: Theme, is_whole: bool, with_code: bool
) -> None:
    """As much of the figure as can be read, with its notes and perhaps its code.

    A figure that is still too large is shrunk if it must be whole, and otherwise follows its focus.
    """
    aside = diagram.aside()
    if aside and aside.listing:
        layout = _for_a_step(diagram, room, aside if with_code else None)
    else:
        layout, beside = _words_below(diagram, room), _words_beside(diagram, room)
        # Only beside the figure is there a place for an aside.
        if beside and (aside or beside.figure.magnified > layout.figure.magnified):
            layout = beside
    layout.paint_words(painter, theme)
    layout.figure.paint(painter, theme, is_whole)


def _words_beside(diagram: Diagram, room: QRectF) -> _Layout | None:
    """Nothing, unless all of the words and all of the figure can be read so."""
    width, aside = room.width() * NOTES_SHARE, diagram.aside()
    if aside:
        width = max(width, aside.narrowest * MAGNIFIED * NOTES_SCALE)
    notes = NoteBlock(diagram, width / NOTES_SCALE, with_small_print=False)
    scale = min(NOTES_SCALE, room.height() / notes.height)
    figure = _Figure.fitted(diagram, room.adjusted(0, 8, -width - GAP, 0))
    if scale * MAGNIFIED < ZOOM or figure.magnified < ZOOM or figure.left_out:
        return None

    def paint(painter: QPainter, theme: Theme) -> None:
        with saved(painter):
            painter.translate(room.right() - width, room.center().y() - notes.height * scale / 2)
            painter.scale(scale, scale)
            notes.paint(painter, QPointF(), theme)

    return _Layout(figure, paint)


def _words_below(diagram: Diagram, room: QRectF) -> _Layout:
    def above_words(notes: Notes) -> tuple[list[str], QRectF]:
        lines = _lines_of(notes.facts, room.width())
        if len(lines) > MOST_SEPARATE_LINES:
            lines = wrap(" ".join(notes.facts), FACT_SIZE, room.width())
        return lines, _above(room, len(lines))

    figure = _Figure.fitted(diagram, above_words(diagram.notes())[1])
    notes = figure.diagram.notes()  # the heading may count what is shown
    lines, upper = above_words(notes)
    return _Layout(figure, lambda painter, theme: _paint_foot(painter, upper, notes, lines, theme))


def _for_a_step(diagram: Diagram, room: QRectF, code: Aside | None) -> _Layout:
    """The words change with each step, so they have a fixed room and the figure stays still."""
    notes, most_lines = diagram.notes(), FACTS_OF_A_STEP
    upper = window = _above(room, most_lines)
    scale = 0.0
    if code:
        width, height = code.narrowest, code.height(code.narrowest)
        is_long = height * ZOOM > upper.height()  # then it takes the whole height
        scale = min(
            room.width() * CODE_SHARE / width, (room if is_long else upper).height() / height
        )
        window = upper.adjusted(0, 0, -width * scale - GAP, 0)
        if is_long:
            most_lines += 1
            upper = window = _above(room.adjusted(0, 0, -width * scale - GAP, 0), most_lines)
    lines = _lines_of(notes.facts[:FACTS_OF_A_STEP], upper.width())
    if len(lines) > most_lines:  # a whole sentence is better than parts of two
        lines = fitted_lines(notes.facts[0], FACT_SIZE, upper.width(), most_lines)

    def paint(painter: QPainter, theme: Theme) -> None:
        _paint_foot(painter, upper, notes, lines, theme)
        if code:
            with saved(painter):
                painter.translate(room.right() - code.narrowest * scale, upper.top())
                painter.scale(scale, scale)
                code.paint(painter, code.narrowest, theme)

    return _Layout(_Figure.fitted(diagram, window), paint)


def _lines_of(facts: Sequence[str], width: float) -> list[str]:
    return [line for fact in facts for line in wrap(fact, FACT_SIZE, width)]


def _above(room: QRectF, lines: int) -> QRectF:
    """What is left over a heading and this many lines."""
    return room.adjusted(0, 4, 0, -(HEADING_SIZE + lines * FACT_SIZE) * LINE_SPACING - 6)


def _paint_foot(
    painter: QPainter, under: QRectF, notes: Notes, lines: list[str], theme: Theme
) -> None:
    box = QRectF(under.left(), under.bottom() + 6, under.width(), HEADING_SIZE * LINE_SPACING)
    draw_text(painter, box, notes.heading, HEADING_SIZE, theme.ink_of(notes.player), bold=True)
    draw_lines(painter, box.translated(0, box.height()), lines, FACT_SIZE, theme.text, align=CENTER)


def _around(focus: QPointF, window: QSizeF, figure: QSizeF) -> QRectF:
    """The part of the figure to show. A figure that fits is centered."""

    def start(middle: float, seen: float, whole: float) -> float:
        return (whole - seen) / 2 if whole <= seen else max(0, min(whole - seen, middle - seen / 2))

    left = start(focus.x(), window.width(), figure.width())
    return QRectF(QPointF(left, start(focus.y(), window.height(), figure.height())), window)
