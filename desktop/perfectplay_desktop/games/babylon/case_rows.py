"""Moves beside their answers, a row for each case."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Outcome
from perfectplay.babylon.cases import Case
from perfectplay.babylon.words import move_name
from perfectplay.game import Player
from perfectplay.line import Opening
from perfectplay.names import Names
from perfectplay_desktop.drawing.chips import chips_width, draw_chips
from perfectplay_desktop.drawing.diagram import Aside
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label, with_name
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import CENTER, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.tiles import chips

CHIP_TEXT, HEADER, ROW, SECOND_LINE, ARROW, INSET, GAP = 13, 24, 29, 15, 22, 5, 8


class CaseRow(NamedTuple):
    """A case, and a few words on its move and on its answer."""

    case: Case
    on_move: str = ""
    on_answer: str = ""


class CaseRows(Aside):
    """The remarks stand beside the moves where there is room, and otherwise under them."""

    def __init__(
        self,
        position: Babylon,
        opening: Opening,
        rows: Sequence[CaseRow],
        names: Names,
        marked: int | None = None,
    ) -> None:
        self.rows, self.marked = rows, marked
        self.openings = [(*opening, *row.case.played) for row in rows]
        self._names, self._mover = names, Player.at(position.ply)
        self._chips = [
            [chips(*each) for each in zip(position.replay(played), played, strict=False)]
            for played in (row.case.played for row in rows)
        ]
        self._move_width = 1 + max(
            (chips_width(move, CHIP_TEXT) for moves in self._chips for move in moves), default=0
        )
        self._remark_widths = [
            GAP + max((text_width(remark, SMALLEST_TEXT) for remark in remarks), default=0)
            for remarks in ([row.on_move for row in rows], [row.on_answer for row in rows])
        ]
        self.narrowest = 2 * (self._move_width + INSET) + ARROW
        self.description = " ".join(_in_words(position, row.case) for row in rows)

    def height(self, width: float) -> float:
        return self.boxes(width)[-1].bottom() + 1 if self.rows else 0

    def boxes(self, width: float) -> list[QRectF]:
        boxes, top, beside = [], float(HEADER), self._has_room_beside(width)
        for row in self.rows:
            under = not beside and bool(row.on_move or row.on_answer)
            boxes.append(QRectF(0, top, width, ROW + SECOND_LINE * under))
            top = boxes[-1].bottom()
        return boxes

    def paint(self, painter: QPainter, width: float, theme: Theme) -> None:
        if not self.rows:
            return
        beside = self._has_room_beside(width)
        second = INSET + self._move_width + ARROW + (self._remark_widths[0] if beside else 0)
        columns = ((INSET, second - ARROW), (second, width))
        is_answered = any(row.case.answer for row in self.rows)
        titles = (
            (self._mover, "If {} plays"),
            (self._mover.other, "{} answers") if is_answered else (self._mover, "Result"),
        )
        for (left, right), (player, words) in zip(columns, titles, strict=True):
            title = with_name(words, self._names, player, right - left)
            box = QRectF(left, 0, right - left, HEADER - 2)
            draw_label(painter, box, title, theme.ink_of(player), 13, bold=True)
        for index, (row, box) in enumerate(zip(self.rows, self.boxes(width), strict=True)):
            if index == self.marked:
                draw_box(painter, box.adjusted(1, 1, -1, -1), 7, theme.tint, pen(theme.accent, 1.5))
            for (left, right), remark, move in zip(
                columns, (row.on_move, row.on_answer), (*self._chips[index], None), strict=False
            ):
                room = QRectF(left, box.top(), self._move_width, ROW)
                if move:
                    draw_chips(painter, room, move, CHIP_TEXT, theme)
                else:
                    self._paint_win(painter, room, theme)
                if beside:
                    room = QRectF(room.right() + GAP - 1, box.top(), right - room.right(), ROW)
                else:
                    room = QRectF(left, room.bottom() - 3, right - left, 16)
                draw_label(painter, room, remark, theme.muted)
            if row.case.answer:
                arrow = QRectF(second - ARROW, box.top(), ARROW, ROW)
                draw_label(painter, arrow, "→", theme.muted, align=CENTER)

    def _paint_win(self, painter: QPainter, room: QRectF, theme: Theme) -> None:
        ink, ground = theme.tones(Outcome.WIN)
        pill = room.adjusted(0, 4, -1, -4)
        draw_box(painter, pill, ROW, ground)
        wins = with_name("✓ {} wins", self._names, self._mover, pill.width() - 8)
        draw_label(painter, pill, wins, ink, bold=True, align=CENTER)

    def _has_room_beside(self, width: float) -> bool:
        return width >= self.narrowest + sum(self._remark_widths)


def others_like(case: Case) -> str:
    return f"and {len(case.moves) - 1} like it" if case.moves[1:] else ""


def _in_words(position: Babylon, case: Case) -> str:
    move = move_name(position, case.move).capitalize()
    if case.answer is None:
        return f"{move} wins."
    return f"{move} is answered by {move_name(position.play(case.move), case.answer)}."
