"""A sheet as pixels."""

from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from perfectplay import LimitError
from perfectplay.game import Progress, no_progress
from perfectplay_desktop.export.sheets import Sheet

MAX_PIXELS = 64_000_000


def check_pixels(sheet: Sheet, width: int) -> None:
    height = sheet.pixel_size(width).height()
    if width * height > MAX_PIXELS:
        raise LimitError(
            f"{width:,} × {height:,} pixels are past the limit of {MAX_PIXELS // 10**6} million. "
            "Choose a smaller width, or SVG."
        )


def render(
    sheet: Sheet, width: int, transparent: bool = False, progress: Progress = no_progress
) -> QImage:
    check_pixels(sheet, width)
    kind = QImage.Format.Format_ARGB32_Premultiplied if transparent else QImage.Format.Format_RGB32
    image = QImage(sheet.pixel_size(width), kind)
    image.fill(QColor(Qt.GlobalColor.transparent if transparent else sheet.ground))
    with QPainter(image) as painter:
        sheet.paint_at(painter, QPointF(), width, progress)
    return image


def to_pillow(image: QImage) -> Image.Image:
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    converted = Image.frombytes("RGBA", (rgba.width(), rgba.height()), rgba.constBits())
    return converted if image.hasAlphaChannel() else converted.convert("RGB")
