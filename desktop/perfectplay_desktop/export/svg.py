"""A sheet as an SVG."""

import re
from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgGenerator

from perfectplay.game import Progress
from perfectplay_desktop.export.sheets import Output, Sheet

_METADATA = (
    b'<metadata><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
    b'xmlns:dc="http://purl.org/dc/elements/1.1/"><rdf:Description rdf:about="">'
    b"<dc:source><rdf:Seq>\n%s</rdf:Seq></dc:source></rdf:Description></rdf:RDF></metadata>\n"
)


def write_svg(sheets: Sequence[Sheet], output: Output, file: BinaryIO, progress: Progress) -> None:
    sheet = sheets[0]
    buffer, size = QBuffer(), sheet.pixel_size(output.width)
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default, Tiny, drops clipping
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRectF(QPointF(), QSizeF(size)))
    generator.setTitle("Perfect Play")
    generator.setDescription("Exported by Perfect Play")
    with QPainter(generator) as painter:
        if not output.transparent:
            painter.fillRect(generator.viewBoxF(), QColor(sheet.ground))
        sheet.paint_at(painter, QPointF(), size.width(), progress)
    svg = bytes(buffer.data().data())
    # Qt gives the size in millimeters, which no two programs turn into the same pixels.
    in_pixels = b'<svg width="%d" height="%d"' % (size.width(), size.height())
    svg = re.sub(rb'<svg width="[^"]*" height="[^"]*"', in_pixels, svg, count=1)
    # An element for each piece, since XML parsers refuse one text of many megabytes.
    carried = b"".join(b"<rdf:li>%s</rdf:li>\n" % piece for piece in output.pieces)
    file.write(svg.replace(b"<defs>", _METADATA % carried + b"<defs>", 1))
