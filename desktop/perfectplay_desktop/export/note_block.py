"""The words beside a figure, painted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import LINE_SPACING, draw_lines, wrap
from perfectplay_desktop.drawing.theme import Theme

NOTES_WIDTH = 440
MAGNIFIED = 1.35  # a sheet shows figures and code at least this much larger than the window does


class NoteBlock:
    """A diagram's notes with its aside: code above the sentences, and anything else below them."""

    def __init__(
        self, diagram: Diagram, width: float | None = None, with_small_print: bool = True
    ) -> None:
        notes, self._aside = diagram.notes(), diagram.aside()
        needed = self._aside.narrowest * MAGNIFIED if self._aside else 0
        self.width = width or max(NOTES_WIDTH, needed)
        self._aside_width = self.width / MAGNIFIED
        listing = self._aside.listing if self._aside else None
        small = (listing.cost if listing else "", *notes.legend.splitlines())
        styled = [(notes.heading, 25), *((fact, 20) for fact in notes.facts)]
        styled += [(text, 17) for text in small if with_small_print]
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
