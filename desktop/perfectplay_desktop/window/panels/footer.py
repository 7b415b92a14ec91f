"""The line under the board: a passing notice, or else what is worth knowing just now."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QWidget

from perfectplay.games import words_for
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.study import Status
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.look import LARGE, SMALL, look

NOTICE_MILLISECONDS = 8000
SOLVE_KEYS = "Ctrl+Return"


class Footer:
    """The canvas paints it; it is no widget of its own."""

    def __init__(self, canvas: QWidget, controller: Controller) -> None:
        self._canvas, self._controller = canvas, controller
        self.notice = ""
        self.presenting = False  # then it stands in for the results, in large type
        self._expiry = QTimer(canvas, singleShot=True, interval=NOTICE_MILLISECONDS)
        self._expiry.timeout.connect(lambda: self.show_notice(""))

    @property
    def text_size(self) -> int:
        return look.px(LARGE if self.presenting else SMALL)

    def show_notice(self, notice: str) -> None:
        self.notice = notice
        if notice:
            self._expiry.start()
        self._canvas.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        theme, size = look.theme, self.text_size
        line = QRectF(12, room.bottom() - size * 2 - 4, room.width() - 24, size * 2)
        with saved(painter):
            if self.notice:
                spare = max(0, line.width() - text_width(self.notice, size, True) - 28) / 2
                pill = line.adjusted(spare, 0, -spare, 0)
                draw_box(painter, pill, size, theme.text)
                inner = pill.adjusted(8, 0, -8, 0)
                draw_text(painter, inner, self.notice, size, theme.window, bold=True)
            elif not self._controller.study.start.size and self._controller.shows_document:
                draw_text(painter, room, "The board is empty", size * 1.5, theme.muted)
            else:
                draw_text(painter, line, self._standing_text(), size, theme.muted)

    def _standing_text(self) -> str:
        controller, study = self._controller, self._controller.study
        if study.awaits_click:
            keys = QKeySequence(SOLVE_KEYS).toString(QKeySequence.SequenceFormat.NativeText)
            return f"Press {keys} to solve."
        if self.presenting and study.status is Status.REFUSED:
            return str(study.refusal)
        if controller.contest or study.value is None:
            return ""
        if self.presenting:
            headline = words_for(study.start).headline(study.start, study.value, controller.names)
            return f"{headline} with perfect play"
        if controller.may_move and not controller.playback.time:
            how = VIEWS[controller.game].how_to_move.lower()
            return f"Press play to watch, or {how} to try your own move."
        return ""
