"""A list of moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QLineF, QRectF, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter

from perfectplay import Outcome
from perfectplay.game import Player
from perfectplay.names import ALICE_AND_BOB
from perfectplay_desktop.drawing.chips import Chip, chips_width, draw_chips
from perfectplay_desktop.drawing.marks import SIGNS
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text, fitted_lines, text_width
from perfectplay_desktop.widgets.keys import ENTER
from perfectplay_desktop.widgets.long_list import Index, LongList
from perfectplay_desktop.widgets.look import BODY, SMALL, look

ROW_HEIGHT, TALL_ROW_HEIGHT = 31, 52
_LONGEST_ONE_LINE = 28  # characters
_DEEPEST_INDENT = 3
_INDENT = 12
_COMMENT_SIZE = 12
_NAME_ROOMS = (8, 5)  # characters; with less room than that, a name is its first letter


@dataclass(frozen=True)
class Row:
    """What one row shows."""

    spoken: str  # the whole row, for a screen reader and the tooltip
    chips: Sequence[Chip]
    note: str = ""
    tone: Outcome | None = None  # makes the note a colored pill
    number: str = ""
    player: Player | None = None
    depth: int = 0
    asides: tuple[str, ...] = ()  # a few words after the move: the first of these that fits
    comment: str = ""  # a row that is only the user's note


class RowList(LongList):
    """Rows of moves, of which one can be picked."""

    picked = Signal(int)
    pointed = Signal(int)  # the row under the mouse or the keyboard, or −1
    row_at: Callable[[int], Row]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.widest_number = ""
        self.zoom = 1.0
        self.names = ALICE_AND_BOB
        self._is_tall = False  # long numbers put a row's note on a line of its own
        self.clicked.connect(lambda index: self.picked.emit(index.row()))
        self.entered.connect(lambda index: self.pointed.emit(index.row()))
        self.viewportEntered.connect(lambda: self.pointed.emit(-1))

    def show_rows(self, count: int, row_at: Callable[[int], Row]) -> None:
        self.row_at = row_at
        ends = [row_at(0), row_at(count - 1)] if count else []
        lengths = (len(row.note) + len(row.chips[0].text) for row in ends if row.chips)
        self._is_tall = max(lengths, default=0) > _LONGEST_ONE_LINE
        self.show_count(count, self._px(TALL_ROW_HEIGHT if self._is_tall else ROW_HEIGHT))

    def spoken(self, index: int) -> str:
        return self.row_at(index).spoken

    def paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        row, box = self.row_at(index), box.adjusted(6, 0, -6, 0)
        for _ in range(min(row.depth, _DEEPEST_INDENT)):
            painter.setPen(pen(look.theme.border, 2))
            painter.drawLine(
                QLineF(box.left() + 4, box.top() - 1, box.left() + 4, box.bottom() + 1)
            )
            box.setLeft(box.left() + _INDENT)
        if row.comment:
            self._paint_comment(painter, box, row.comment)
        elif self._is_tall:
            half = box.height() / 2
            self._paint_row(painter, box.adjusted(0, 0, 0, -half), replace(row, note="", tone=None))
            self._paint_row(
                painter, box.adjusted(0, half - 3, 0, 0), Row("", (), row.note, row.tone)
            )
        else:
            self._paint_row(painter, box, row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.picked.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus():
            self.pointed.emit(current.row())

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(-1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(-1)

    def _px(self, size: float) -> int:
        return look.px(size * self.zoom)

    def _names_within(self, width: float, size: int) -> dict[Player, str]:
        for room in _NAME_ROOMS:
            names = {player: self.names.short(player, room) for player in Player}
            if all(text_width(name, size, True) <= width for name in names.values()):
                return names
        return {player: self.names.short(player, 2).rstrip("…") for player in Player}

    def _paint_comment(self, painter: QPainter, box: QRectF, comment: str) -> None:
        """In one or two lines. The note field shows the whole of a longer one."""
        size = self._px(_COMMENT_SIZE)
        box.setLeft(box.left() + text_width(self.widest_number, self._px(SMALL)) + 9)
        lines = fitted_lines(" ".join(comment[:300].split()), size, box.width(), 2)
        for index, line in enumerate(lines):
            room = box.translated(0, (index - (len(lines) - 1) / 2) * size * 1.2)
            draw_text(painter, room, line, size, look.theme.text, align=LEFT)

    def _paint_row(self, painter: QPainter, box: QRectF, row: Row) -> None:
        theme, body, small = look.theme, self._px(BODY), self._px(SMALL)

        def take(width: float) -> QRectF:
            taken = QRectF(box.left(), box.top(), width + 1, box.height())
            box.setLeft(box.left() + width + 9)
            return taken

        if row.number:
            width = text_width(self.widest_number, small)
            draw_text(painter, take(width), row.number, small, theme.muted, align=RIGHT)
        if row.player:
            names = self._names_within(box.width() - body * 12, body)
            room = take(max(text_width(name, body, True) for name in names.values()))
            ink = theme.ink_of(row.player)
            draw_text(painter, room, names[row.player], body, ink, bold=True, align=LEFT)
        note = f"{SIGNS[row.tone]} {row.note}" if row.tone else row.note
        wanted = text_width(note, small, bool(row.tone)) + (20 if row.tone else 2) if note else 0
        width = min(wanted, max(box.width() * 0.4, box.width() - chips_width(row.chips, body) - 6))
        room = QRectF(box.right() - width, box.top() + 3, width, box.height() - 6)
        draw_chips(painter, box.adjusted(0, 0, -width - 6, 0), row.chips, body, theme)
        spare = box.adjusted(chips_width(row.chips, body) + 8, 0, -width - 4, 0)
        fitting = (each for each in row.asides if text_width(each, small) * 0.92 < spare.width())
        draw_text(painter, spare, next(fitting, ""), small, theme.muted, align=LEFT)
        if row.tone:
            ink, ground = theme.tones(row.tone)
            draw_box(painter, room, room.height(), ground)
            draw_text(painter, room.adjusted(5, 0, -5, 0), note, small, ink, bold=True)
        elif note:
            draw_text(painter, room, note, small, theme.muted, align=RIGHT)
