"""The icon in the formats that Windows and macOS want."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIDE = 1024  # the largest that macOS shows; Pillow derives the smaller sizes


def write_icon(svg: Path, destination: Path) -> None:
    """The extension, .ico or .icns, picks the format."""
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    Image.frombytes("RGBA", (SIDE, SIDE), image.constBits()).save(destination)
