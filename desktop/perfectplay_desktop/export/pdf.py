"""Sheets as pages: of a PDF, or for a printer."""

from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from perfectplay.game import Progress, no_progress
from perfectplay_desktop.export.sheets import Output, Sheet

PAGE_MARGIN = 0.03  # of the page's width; sheets have margins of their own too
POINTS_A_UNIT = 0.6  # for a page that is cut to its sheet; a slide is then 13⅓ by 7½ inches
MOST_POINTS = 14_400  # on a side; readers refuse a larger page
PAPER_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_XMP = (
    b'<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
    b'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/">'
    b'<dc:source>%s</dc:source></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>'
)


def page_size(paper: str, width: float) -> QSizeF:
    """Of a sheet of this width that fills an upright page."""
    size = QPageSize(PAPER_SIZES[paper]).size(QPageSize.Unit.Point)
    margins = 2 * PAGE_MARGIN * size.width()
    return QSizeF(width, width * (size.height() - margins) / (size.width() - margins))


def write_pdf(sheets: Sequence[Sheet], output: Output, file: BinaryIO, progress: Progress) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Perfect Play")
    writer.setCreator("Perfect Play")
    writer.setDocumentXmpMetadata(_XMP % b"".join(output.pieces))
    paper = QPageSize(PAPER_SIZES[output.paper]) if output.paper else None
    paint_pages(writer, sheets, paper, output.transparent, progress)
    file.write(buffer.data().data())


def paint_pages(
    device: QPagedPaintDevice,
    sheets: Sequence[Sheet],
    paper: QPageSize | None,
    transparent: bool,
    progress: Progress,
) -> None:
    """On paper, each page turns to suit its sheet. Without, each is cut to its sheet."""
    device.setPageLayout(_layout(sheets[0], paper))
    with QPainter(device) as painter:
        for index, sheet in enumerate(sheets):
            progress(index, len(sheets))
            if index:
                device.setPageLayout(_layout(sheet, paper))
                device.newPage()
            page = QRectF(0, 0, device.width(), device.height())
            if not transparent:
                painter.fillRect(page, QColor(sheet.ground))
            margin = page.width() * PAGE_MARGIN if paper else 0
            room = page.size() - QSizeF(2 * margin, 2 * margin)
            fitted = sheet.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            corner = QPointF((page.width() - fitted.width()) / 2, margin)
            sheet.paint_at(painter, corner, fitted.width(), no_progress)


def _layout(sheet: Sheet, paper: QPageSize | None) -> QPageLayout:
    size, turn = sheet.size, QPageLayout.Orientation
    if paper:
        return QPageLayout(
            paper, turn.Landscape if size.width() > size.height() else turn.Portrait, QMarginsF()
        )
    points = size * min(POINTS_A_UNIT, MOST_POINTS / max(size.width(), size.height()))
    exact = QPageSize(
        points, QPageSize.Unit.Point, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch
    )
    return QPageLayout(exact, turn.Portrait, QMarginsF())
