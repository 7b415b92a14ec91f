"""The export as it will look: painted off the main thread, and moving if it is an animation."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.theme import THEMES, mix
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.widgets.basics import STRETCH, Text, box, column, row
from perfectplay_desktop.widgets.buttons import IconButton
from perfectplay_desktop.widgets.look import look

INSET = 14
SQUARE = 10


class Preview(QWidget):
    """Shows one page at a time, or all the frames of an animation in turn."""

    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.index = 0  # of the sheet
        self._worker = Worker(self)
        self._lane = Lane(self._worker)
        self._publication: Publication | None = None
        self._paused = False
        self._next_frame = QTimer(self, singleShot=True)
        self._next_frame.timeout.connect(partial(self._turn, 1))
        self._folio = Text(role="muted", wrap=False)
        back = IconButton("back", "Previous page", partial(self._turn, -1), side=26)
        forward = IconButton("forward", "Next page", partial(self._turn, 1), side=26)
        self._pager = box(row(STRETCH, back, self._folio, forward, STRETCH))
        self.setLayout(column(STRETCH, self._pager, margin=8))
        self._pager.hide()
        self.setAccessibleName("Preview")
        self.setMinimumSize(320, 240)

    def show_publication(self, publication: Publication | None) -> None:
        is_paged = publication is not None and publication.options.format.is_paged
        sheets = publication.sheets if publication else ()
        self._publication, self.index = (
            publication,
            self.index * (is_paged and self.index < len(sheets)),
        )
        self._pager.setVisible(is_paged and len(sheets) > 1)
        if publication is None:
            self._show(None)
        self._render()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._render()

    def stop(self) -> None:
        self._next_frame.stop()
        self._worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._render()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_box(painter, QRectF(self.rect()), 10, look.theme.control)
            if self.image and self._publication:
                place = self._fitted(QSizeF(self.image.size()))
                painter.fillRect(place, _checkers(THEMES[self._publication.options.theme].window))
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self.image)
                draw_box(painter, grown(place, 0.5), 0, None, pen(look.theme.outline))

    def _fitted(self, size: QSizeF) -> QRectF:
        room = grown(QRectF(self.rect()), -INSET)
        room.setBottom(
            room.bottom() - self._pager.sizeHint().height() * self._pager.isVisibleTo(self)
        )
        place = QRectF(QPointF(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(room.center())
        return place

    def _turn(self, by: int) -> None:
        if self._publication:
            self.index = (self.index + by) % len(self._publication.sheets)
            self._render()

    def _render(self) -> None:
        self._lane.cancel()
        self._next_frame.stop()
        if self._publication is None or self._paused:
            return
        sheets, transparent = self._publication.sheets, self._publication.options.transparent
        sheet = sheets[self.index]
        width = max(1, round(self._fitted(sheet.size).width() * self.devicePixelRatio()))
        self._folio.setText(f"Page {self.index + 1} of {len(sheets)}")

        def show(image: QImage) -> None:
            self._show(image)
            if sheet.milliseconds:
                self._next_frame.start(sheet.milliseconds)

        self._lane.start(
            lambda progress: [render(sheet, width, transparent, progress)],
            show,
            lambda _: self._show(None),
        )

    def _show(self, image: QImage | None) -> None:
        self.image = image
        self.update()


def _checkers(ground: str) -> QBrush:
    tile = QImage(2 * SQUARE, 2 * SQUARE, QImage.Format.Format_RGB32)
    tile.fill(QColor(ground))
    with QPainter(tile) as painter:
        for corner in (0, SQUARE):
            painter.fillRect(corner, corner, SQUARE, SQUARE, QColor(mix(ground, "#808080", 0.2)))
    return QBrush(tile)
