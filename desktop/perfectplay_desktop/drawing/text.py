"""Text in the bundled font. Sizes are in pixels, which mean the same on every device."""

import threading
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPaintEngine,
    QPainter,
    QPainterPath,
)

from perfectplay_resources import FONTS

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.38
_CAP_HEIGHT = 0.727  # of Inter, as a share of the size
_MEASURING_SIZE = 200
_SMALLEST_SHARE = 0.62


@cache
def family() -> str:
    identifiers = [QFontDatabase.addApplicationFont(str(path)) for path in FONTS]
    return QFontDatabase.applicationFontFamilies(identifiers[0])[0]


def font(size: int, bold: bool = False) -> QFont:
    return _font(size, bold, threading.get_ident())


@lru_cache(maxsize=512)
def _font(size: int, bold: bool, thread: int) -> QFont:
    """One for each thread, since a QFont holds on to its thread's font engine."""
    made = QFont(family())
    made.setPixelSize(max(1, size))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted text scales smoothly, so a picture is laid out alike at every size.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Inter's signs for use beside digits could not be copied or searched for in a PDF.
    made.setFeature(QFont.Tag("calt"), 0)
    return made


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * size


@lru_cache(maxsize=8192)
def _unit_width(text: str, bold: bool) -> float:
    return QFontMetricsF(font(_MEASURING_SIZE, bold)).horizontalAdvance(text) / _MEASURING_SIZE


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: str,
    *,
    bold: bool = False,
    align: float = CENTER,
) -> None:
    """One line, in the middle of the box's height. It shrinks to fit, and then is cut."""
    room, unit = box.width(), _unit_width(text, bold)
    pixels = max(1, round(size))
    if text and unit * pixels > room:
        pixels = max(1, int(room / unit), round(size * _SMALLEST_SHARE))
        while unit * pixels > room and len(text) > 1:
            text = text[:-2] + "…"
            unit = _unit_width(text, bold)
    x = box.left() + (room - unit * pixels) * align
    baseline = QPointF(x, box.center().y() + pixels * _CAP_HEIGHT / 2)
    draw_at_baseline(painter, baseline, text, font(pixels, bold), color)


def draw_at_baseline(
    painter: QPainter, baseline: QPointF, text: str, face: QFont, color: str
) -> None:
    if painter.paintEngine().type() == QPaintEngine.Type.SVG:
        # Outlines, because whoever opens the file may not have the font.
        outlines = QPainterPath()
        outlines.setFillRule(Qt.FillRule.WindingFill)
        outlines.addText(baseline, face, text)
        painter.fillPath(outlines, QColor(color))
    else:
        painter.setFont(face)
        painter.setPen(QColor(color))
        painter.drawText(baseline, text)


def elided(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, cut with an ellipsis if it is wider than this."""
    metrics = QFontMetricsF(font(round(size), bold))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - 1)


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted_lines(text: str, size: float, width: float, most: int, bold: bool = False) -> list[str]:
    """Any text, such as a user's note, in at most this many lines. What does not fit is cut."""
    lines = [
        each for part in text.splitlines() for each in wrap(part.expandtabs(1), size, width, bold)
    ]
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 : most + 1])]
    return [
        line if text_width(line, size, bold) <= width else elided(line, size, width, bold)
        for line in lines
    ]


def draw_lines(
    painter: QPainter,
    box: QRectF,
    lines: list[str],
    size: float,
    color: str,
    *,
    bold: bool = False,
    align: float = LEFT,
) -> None:
    """Lines from `wrap`, down from the top of the box."""
    pitch = size * LINE_SPACING
    for index, line in enumerate(lines):
        row = QRectF(box.left(), box.top() + index * pitch, box.width(), pitch)
        draw_text(painter, row, line, size, color, bold=bold, align=align)
