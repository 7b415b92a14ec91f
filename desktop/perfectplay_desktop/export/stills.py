"""Sheets as PNG, SVG and PDF."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from PIL import Image, PngImagePlugin
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from perfectplay import LimitError
from perfectplay.game import Progress, no_progress
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.export.options import MAX_PIXELS, ExportOptions, Format
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.files.atomic import replacing

PAGE_MARGIN = 0.03  # of the page's width; sheets have margins of their own too
_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_XMP = (
    b'<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
    b'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/">'
    b'<dc:source>%s</dc:source></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>'
)


def pixel_size(sheet: Sheet, width: int) -> QSize:
    return QSize(width, max(1, round(width * sheet.size.height() / sheet.size.width())))


def check_pixels(sheet: Sheet, width: int) -> None:
    height = pixel_size(sheet, width).height()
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
    image = QImage(pixel_size(sheet, width), kind)
    image.fill(QColor(Qt.GlobalColor.transparent if transparent else sheet.ground))
    with QPainter(image) as painter:
        _paint(painter, sheet, QPointF(), width, progress)
    return image


def to_pillow(image: QImage) -> Image.Image:
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    converted = Image.frombytes("RGBA", (rgba.width(), rgba.height()), rgba.constBits())
    return converted if image.hasAlphaChannel() else converted.convert("RGB")


def write_stills(
    sheets: Sequence[Sheet],
    options: ExportOptions,
    pieces: Sequence[bytes],
    path: Path,
    progress: Progress,
) -> None:
    """`pieces` are the document to carry. Only a PDF has more than one sheet."""
    with replacing(path) as file:
        if options.format is Format.PDF:
            file.write(_pdf(sheets, options, pieces, progress))
        elif options.format is Format.SVG:
            file.write(_svg(sheets[0], options, pieces, progress))
        else:
            image = render(sheets[0], options.pixel_width, options.transparent, progress)
            save_png(image, pieces, file)
        progress(1, 1)  # the last chance to cancel


def _paint(
    painter: QPainter, sheet: Sheet, corner: QPointF, width: float, progress: Progress
) -> None:
    with saved(painter):
        painter.translate(corner)
        painter.scale(width / sheet.size.width(), width / sheet.size.width())
        sheet.paint(painter, progress)


def save_png(image: QImage, pieces: Sequence[bytes], file: BinaryIO) -> None:
    # Through Pillow, because Qt would compress the text and so hide the pieces.
    text = PngImagePlugin.PngInfo()
    if pieces:
        text.add_text("Perfect Play", b"".join(pieces).decode())
    to_pillow(image).save(file, "PNG", pnginfo=text)


def _svg(
    sheet: Sheet, options: ExportOptions, pieces: Sequence[bytes], progress: Progress
) -> bytes:
    buffer, size = QBuffer(), pixel_size(sheet, options.pixel_width)
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default, Tiny, drops clipping
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRectF(QPointF(), QSizeF(size)))
    generator.setTitle("Perfect Play")
    generator.setDescription("Exported by Perfect Play")
    with QPainter(generator) as painter:
        if not options.transparent:
            painter.fillRect(generator.viewBoxF(), QColor(sheet.ground))
        _paint(painter, sheet, QPointF(), size.width(), progress)
    svg = bytes(buffer.data().data())
    # Qt gives the size in millimeters, which no two programs turn into the same pixels.
    in_pixels = b'<svg width="%d" height="%d"' % (size.width(), size.height())
    svg = re.sub(rb'<svg width="[^"]*" height="[^"]*"', in_pixels, svg, count=1)
    # An element for each piece, since XML parsers refuse one text of many megabytes.
    carried = b"".join(b"<desc>%s</desc>\n" % piece for piece in pieces)
    return svg.replace(b"<defs>", b"<metadata>\n%s</metadata>\n<defs>" % carried, 1)


def _pdf(
    sheets: Sequence[Sheet], options: ExportOptions, pieces: Sequence[bytes], progress: Progress
) -> bytes:
    buffer, first = QBuffer(), sheets[0].size
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    wide = first.width() > first.height()
    orientation = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    writer = QPdfWriter(buffer)
    writer.setPageLayout(QPageLayout(QPageSize(_PAPERS[options.paper]), orientation, QMarginsF()))
    writer.setTitle("Perfect Play")
    writer.setCreator("Perfect Play")
    writer.setDocumentXmpMetadata(_XMP % b"".join(pieces))
    with QPainter(writer) as painter:
        page = QRectF(0, 0, writer.width(), writer.height())
        margin = page.width() * PAGE_MARGIN
        for index, sheet in enumerate(sheets):
            if index:
                writer.newPage()
            if not options.transparent:
                painter.fillRect(page, QColor(sheet.ground))
            room = page.size() - QSizeF(2 * margin, 2 * margin)
            fitted = sheet.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            corner = QPointF((page.width() - fitted.width()) / 2, margin)
            _paint(painter, sheet, corner, fitted.width(), progress)
    return bytes(buffer.data().data())
