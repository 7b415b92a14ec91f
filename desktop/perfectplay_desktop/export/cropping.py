"""Find where a sheet has ink, to cut a figure to its bounds or a long one between its rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import Progress
from perfectplay_desktop.drawing.shapes import grown
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.sheets import Sheet

BORDER = 3
_MOST_PIXELS = 8_000_000
_MOST_SAMPLES = 80


def cropped(sheets: Sequence[Sheet]) -> list[Sheet]:
    """All cut alike, as the frames of an animation must be. A sample of them sets the bounds."""
    sample = (*sheets[:: len(sheets) // _MOST_SAMPLES + 1], *sheets[1:][-1:])
    bounds = reduce(QRectF.united, map(_ink_bounds, sample))
    return [part_of(sheet, bounds) for sheet in sheets]


def _ink_bounds(sheet: Sheet) -> QRectF:
    ink = _ink(sheet)
    left, top, right, bottom = ink.getbbox() or (0, 0, *ink.size)
    unit = sheet.size.width() / ink.width
    return grown(QRectF(QPointF(left, top) * unit, QPointF(right, bottom) * unit), BORDER)


def part_of(sheet: Sheet, bounds: QRectF) -> Sheet:
    def paint(painter: QPainter, progress: Progress) -> None:
        painter.translate(-bounds.topLeft())
        sheet.paint(painter, progress)

    return replace(sheet, size=QSizeF(bounds.size()), paint=paint)


def cuts(sheet: Sheet, first_height: float, height: float) -> list[float]:
    """The tops of the parts of a long sheet, and its bottom. Each cut crosses the least ink."""
    ink = _ink(sheet)
    unit = sheet.size.height() / ink.height
    inked = ink.resize((1, ink.height), Image.Resampling.BOX).tobytes()
    found, room = [0.0], first_height
    while sheet.size.height() - found[-1] > room:
        lowest = int((found[-1] + room) / unit)
        rows = range(min(lowest, ink.height - 1), lowest - int(room / unit / 4), -1)
        found.append((min(rows, key=inked.__getitem__) + 0.5) * unit)
        room = height
    return [*found, sheet.size.height()]


def _ink(sheet: Sheet) -> Image.Image:
    scale = min(1, (_MOST_PIXELS / sheet.size.width() / sheet.size.height()) ** 0.5)
    width = max(1, round(sheet.size.width() * scale))
    return to_pillow(render(sheet, width, transparent=True)).getchannel("A")
