"""A splitter's handle that is easy to see and to catch."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle

from perfectplay_desktop.drawing.shapes import draw_box, pen, saved
from perfectplay_desktop.widgets.look import look

THICKNESS = 9
GRIP_WIDTH, GRIP_HEIGHT = 40, 5


class Divider(QSplitterHandle):
    """A level line, with a grip on it while it can be dragged."""

    def __init__(self, splitter: QSplitter) -> None:
        super().__init__(Qt.Orientation.Vertical, splitter)
        self.setAccessibleName("Divider")

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, room = look.theme, QRectF(self.rect())
        with QPainter(self) as painter, saved(painter):
            painter.fillRect(room, QColor(theme.window))
            painter.setPen(pen(theme.border))
            painter.drawLine(QLineF(0, room.center().y(), room.width(), room.center().y()))
            if self.isEnabled():
                grip = QRectF(0, 0, GRIP_WIDTH, GRIP_HEIGHT)
                grip.moveCenter(room.center())
                draw_box(painter, grip, GRIP_HEIGHT, theme.outline)
