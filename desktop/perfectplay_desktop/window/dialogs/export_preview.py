"""The export as it will look: painted off the main thread, and moving if it is an animation."""

from collections.abc import Iterator
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.theme import THEMES, mix
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.widgets.look import look

INSET = 14
SQUARE = 10


class Preview(QWidget):
    """Shows a picture's first sheet, or all the frames of an animation in turn."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.lane = Lane(worker, patient=True)
        self._picture: Picture | None = None
        self._sheets: Iterator[Sheet] = iter(())
        self._paused = False
        self._next_shot = QTimer(self, singleShot=True)
        self._next_shot.timeout.connect(self._render)
        self.setAccessibleName("Preview")
        self.setMinimumSize(320, 240)

    def show_picture(self, picture: Picture | None) -> None:
        self._picture = picture
        if picture is None:
            self._show(None)
        else:
            self._sheets = cycle(
                picture.sheets()[: None if picture.options.format.is_animated else 1]
            )
        self._render()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._render()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._render()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_box(painter, QRectF(self.rect()), 10, look.theme.control)
            if self.image and self._picture:
                box = QRectF(QPointF(), self._fitted(QSizeF(self.image.size())))
                box.moveCenter(QRectF(self.rect()).center())
                painter.fillRect(box, _checkers(THEMES[self._picture.options.theme].window))
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(box, self.image)
                draw_box(painter, grown(box, 0.5), 0, None, pen(look.theme.outline))

    def _fitted(self, size: QSizeF) -> QSizeF:
        room = grown(QRectF(self.rect()), -INSET).size()
        return size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def _render(self) -> None:
        self.lane.cancel()
        self._next_shot.stop()
        picture = self._picture
        if picture is None or self._paused:
            return
        sheet = next(self._sheets)
        width = max(1, round(self._fitted(sheet.size).width() * self.devicePixelRatio()))

        def show(image: QImage) -> None:
            self._show(image)
            if sheet.milliseconds:
                self._next_shot.start(sheet.milliseconds)

        self.lane.start(
            lambda progress: [render(sheet, width, picture.options.transparent, progress)],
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
