"""Sheets as the pages of a PDF."""

from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from perfectplay.game import Progress
from perfectplay_desktop.export.sheets import Output, Sheet

PAGE_MARGIN = 0.03  # of the page's width; sheets have margins of their own too
_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_XMP = (
    b'<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
    b'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/">'
    b'<dc:source>%s</dc:source></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>'
)


def write_pdf(sheets: Sequence[Sheet], output: Output, file: BinaryIO, progress: Progress) -> None:
    buffer, first = QBuffer(), sheets[0].size
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    wide = first.width() > first.height()
    orientation = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    writer = QPdfWriter(buffer)
    writer.setPageLayout(QPageLayout(QPageSize(_PAPERS[output.paper]), orientation, QMarginsF()))
    writer.setTitle("Perfect Play")
    writer.setCreator("Perfect Play")
    writer.setDocumentXmpMetadata(_XMP % b"".join(output.pieces))
    with QPainter(writer) as painter:
        page = QRectF(0, 0, writer.width(), writer.height())
        margin = page.width() * PAGE_MARGIN
        for index, sheet in enumerate(sheets):
            if index:
                writer.newPage()
            if not output.transparent:
                painter.fillRect(page, QColor(sheet.ground))
            room = page.size() - QSizeF(2 * margin, 2 * margin)
            fitted = sheet.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            corner = QPointF((page.width() - fitted.width()) / 2, margin)
            sheet.paint_at(painter, corner, fitted.width(), progress)
    file.write(buffer.data().data())
