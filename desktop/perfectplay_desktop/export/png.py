"""A sheet as a PNG."""

from collections.abc import Sequence
from typing import BinaryIO

from PIL import PngImagePlugin
from PySide6.QtGui import QImage

from perfectplay.game import Progress
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.sheets import Output, Sheet


def write_png(sheets: Sequence[Sheet], output: Output, file: BinaryIO, progress: Progress) -> None:
    save_png(render(sheets[0], output.width, output.transparent, progress), output.pieces, file)


def save_png(image: QImage, pieces: Sequence[bytes], file: BinaryIO) -> None:
    # Through Pillow, because Qt would compress the text and so hide the pieces.
    text = PngImagePlugin.PngInfo()
    if pieces:
        text.add_text("Perfect Play", b"".join(pieces).decode())
    to_pillow(image).save(file, "PNG", pnginfo=text)
