"""The line under the board: a passing notice, or else what is worth knowing just now."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QWidget

from perfectplay.games import GAMES
from perfectplay_desktop.drawing.marks import Marks
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.drawing.text import CENTER, LINE_SPACING, draw_lines, text_width, wrap
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.look import LARGE, SMALL, look

NOTICE_MILLISECONDS = 8000
SOLVE_KEYS = "Ctrl+Return"
_MARGIN, _PADDING = 8, 4


class Footer:
    """The canvas paints it; it is no widget of its own."""

    def __init__(self, canvas: QWidget, controller: Controller) -> None:
        self._canvas, self._controller = canvas, controller
        self.notice = ""
        self.zoom: float | None = None  # while it is projected
        self.has_transport = True  # unless an enlarged explanation has taken it
        self._expiry = QTimer(canvas, singleShot=True, interval=NOTICE_MILLISECONDS)
        self._expiry.timeout.connect(lambda: self.show_notice(""))

    @property
    def text_size(self) -> int:
        return round(LARGE * self.zoom) if self.zoom else look.px(SMALL)

    @property
    def height(self) -> float:
        """What one line needs, with the box around a notice."""
        return _MARGIN + self.text_size * LINE_SPACING + _PADDING

    def show_notice(self, notice: str) -> None:
        self.notice = notice
        if notice:
            self._expiry.start()
        self._canvas.update()

    def paint(self, painter: QPainter, room: QRectF, marks: Marks, sentence: str) -> None:
        """`sentence` is about the marks. It beats a notice while a move is being pointed at."""
        theme, size = look.theme, self.text_size
        if ", which " in sentence and text_width(sentence, size, True) > room.width() - 48:
            # A second line would cover the pieces that it is about, so the move's reason goes.
            sentence = sentence.partition(", which ")[0] + "."
        strong = (sentence if marks.targets else "") or self.notice or sentence
        lines = wrap(strong or self._advice(marks), size, room.width() - 48, bool(strong))
        width = max((text_width(line, size, bool(strong)) for line in lines), default=0)
        box = QRectF(0, 0, min(width + 2, room.width() - 48), len(lines) * size * LINE_SPACING)
        box.moveCenter(room.center())
        box.moveBottom(room.bottom() - _MARGIN)
        with saved(painter):
            if strong:
                draw_box(painter, box.adjusted(-14, -_PADDING, 14, _PADDING), size, theme.text)
            ink = theme.window if strong else theme.muted
            draw_lines(painter, box, lines, size, ink, bold=bool(strong), align=CENTER)

    def _advice(self, marks: Marks) -> str:
        controller, study = self._controller, self._controller.study
        may_edit = controller.may_edit
        if controller.is_presenting:
            return ""
        if marks.picked is not None:
            return ""
        if marks.focus is not None:
            edits = ", + and − size, Del removes" if may_edit else ""
            return f"Arrows choose, Enter picks{edits}, Esc leaves."
        if marks.shows_slots and marks.slot:
            return f"{GAMES[controller.game].edits.ADDITIONS[marks.slot]}."
        if may_edit and marks.pointed is not None:
            return "Scroll to size it. Right-click for more."
        if study.awaits_click:
            keys = QKeySequence(SOLVE_KEYS).toString(QKeySequence.SequenceFormat.NativeText)
            return f"Press {keys} to solve."
        if may_edit and controller.may_move:
            how = view_of(controller.game).how_to_move
            return f"Press play, or {how.lower()}." if self.has_transport else f"{how}."
        return ""
