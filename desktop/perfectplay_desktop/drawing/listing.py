"""A solution's code with its current line lit, and the values of its variables below."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from perfectplay.listing import Moment
from perfectplay_desktop.drawing.code import Span, code_font, colored
from perfectplay_desktop.drawing.diagram import Aside
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import draw_at_baseline
from perfectplay_desktop.drawing.theme import Theme, mix

ADVANCE = 0.6  # of every character, as a share of the size
PITCH = 1.45
LARGEST_TEXT = 22
GUTTER = 4.6  # characters, for the line numbers and the pointer
PADDING = 6
VARIABLE_LINES = 2
CORNER = 8  # characters kept free at the end of the last line, for a viewer's Copy button


class ListingAside(Aside):
    """The same painter serves the window and every export."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self.listing = moment, moment.listing
        self._lines = moment.listing.lines
        self._columns = max(map(len, self._lines)) + GUTTER + 1
        self.narrowest = self._columns * ADVANCE * SMALLEST_TEXT
        self.values = [f"{name} = {value!r}" for name, value in moment.variables.items()]
        lit = self._lines[moment.line - 1].strip()
        self.description = f"Line {moment.line}: {lit}. {', '.join(self.values)}"

    def height(self, width: float) -> float:
        size = self._text_size(width)
        return self._top_of(len(self._lines), size) + VARIABLE_LINES * size * PITCH + 3 * PADDING

    def paint(self, painter: QPainter, width: float, theme: Theme) -> None:
        size = self._text_size(width)
        advance, pitch = size * ADVANCE, size * PITCH
        frame = QRectF(0.5, 0.5, width - 1, self.height(width) - 1)
        draw_box(painter, frame, 9, mix(theme.window, theme.control, 0.35), pen(theme.border))
        lit = QRectF(1, self._top_of(self.moment.line - 1, size), width - 2, pitch)
        painter.fillRect(lit, QColor(mix(theme.window, theme.tiles["Y"], 0.24)))
        tip = QPointF(advance * 1.2, lit.center().y())
        painter.setPen(pen(theme.text))
        painter.setBrush(QColor(theme.text))
        painter.drawPolygon(QPolygonF([tip, tip + QPointF(-4, -3.5), tip + QPointF(-4, 3.5)]))
        for index, line in enumerate(self._lines):
            if not line:
                continue
            top = self._top_of(index, size)
            _write(painter, QPointF(advance * 1.6, top), f"{index + 1:>2}", size, theme.muted)
            for span in _spans(line, theme):
                corner = QPointF((GUTTER + span.start) * advance, top)
                _write(painter, corner, span.text, size, span.color)
        top = self._top_of(len(self._lines), size) + PADDING
        painter.setPen(pen(theme.border))
        painter.drawLine(QPointF(1, top), QPointF(width - 1, top))
        for index, line in enumerate(_packed(self.values, int(width / advance) - 3)):
            corner = QPointF(advance * 1.6, top + PADDING + index * pitch)
            _write(painter, corner, line, size, theme.text)

    def _text_size(self, width: float) -> int:
        return max(SMALLEST_TEXT, min(LARGEST_TEXT, int(width / self._columns / ADVANCE)))

    def _top_of(self, index: int, size: int) -> float:
        """An empty line takes less room than the others."""
        return PADDING + sum(1 if line else 0.4 for line in self._lines[:index]) * size * PITCH


def _packed(values: list[str], columns: int) -> list[str]:
    """In `VARIABLE_LINES` lines, of which the last is cut if need be."""
    lines: list[str] = []
    for value in values:
        if lines and (len(lines) == VARIABLE_LINES or len(lines[-1]) + len(value) + 3 <= columns):
            lines[-1] += f"   {value}"
        else:
            lines.append(value)
    rooms = [columns] * (VARIABLE_LINES - 1) + [columns - CORNER]
    return [
        line if len(line) <= room else f"{line[: room - 1]}…"
        for line, room in zip(lines, rooms, strict=False)
    ]


@lru_cache(maxsize=256)
def _spans(line: str, theme: Theme) -> list[Span]:
    return [span for span in colored(line, theme) if span.text.strip()]


def _write(painter: QPainter, corner: QPointF, text: str, size: int, color: str) -> None:
    baseline = corner + QPointF(0, size * (PITCH + 0.73) / 2)
    draw_at_baseline(painter, baseline, text, code_font(size), color)
