"""The plain recursion as a tree, to walk step by step and to unfold."""

from itertools import product
from typing import cast

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Stones
from perfectplay.game import AnySolver, Progress
from perfectplay.stones.minimax import call_count
from perfectplay.stones.recursion import Call, Step, call_tree, walk
from perfectplay.wording import counted, number, raised
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.piles import short
from perfectplay_desktop.games.stones.table import signed, table_of

NODE = QSizeF(64, 40)
PITCH = QSizeF(70, 68)
OPEN_LEVELS = 3


class MinimaxDiagram(Diagram):
    """The Minimax tree tab."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply = scene.line, scene.ply
        position = cast(Stones, line.positions[min(ply, line.length - 1)])
        self._table, self._position = table_of(position.row, progress), position
        self._unfolded = frozenset(
            "".join(path) for depth in range(OPEN_LEVELS) for path in product("LR", repeat=depth)
        )
        self._grow()
        self.step = self.steps

    def size(self) -> QSizeF:
        corner = QRectF()
        for box in self.boxes.values():
            corner = corner.united(box)
        return QSizeF(corner.right() + 4, corner.bottom() + 20)

    def notes(self) -> Notes:
        size, calls = self._position.size, call_count(self._position.size)
        made = (
            counted(calls, "call") if size < 40 else f"about 10{raised(len(str(calls)) - 1)} calls"
        )
        work = f"In all: {made}, against {counted(size * (size + 1) // 2, 'cell')} in the table."
        legend = (
            "Each box is a call, with its piles and the margin that it returns. A dashed box "
            "repeats work done further left."
        )
        if not self.step:
            return Notes("Before the first call", (work,), legend)
        step, call = self.events[self.step - 1]
        heading, sentence = self._tell(step, call)
        return Notes(heading, (sentence, work), legend, "Click a box to fold or unfold it.")

    def focus(self) -> QPointF:
        return self.boxes[self._current()].center()

    def lit(self) -> range:
        return range(self._current().first, self._current().last + 1)

    def click(self, point: QPointF) -> None:
        for call, box in self.boxes.items():
            if box.contains(point) and call.size > 1:
                finished = self.step == self.steps
                self._unfolded ^= {call.path}
                self._grow()
                paths = [each.path for _, each in self.events]
                self.step = self.steps if finished else paths.index(call.path) + 1
                return

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        seen = self.events[: self.step]
        called = {call for _, call in seen}
        returned = {call for step, call in seen if step is Step.RETURN}
        for call in self.boxes:
            for child, pile in zip(call.children, (call.first, call.last), strict=False):
                value = self._table.row[pile] - self._margin(child)
                best = call in returned and value == self._margin(call)
                self._paint_edge(painter, call, child, pile, child in called, best, theme)
        for call, box in self.boxes.items():
            if call not in called:
                draw_box(painter, box, 7, None, pen(theme.border))
                continue
            current = call is self._current()
            edge = pen(
                theme.accent if current else theme.outline, 2 if current else 1, call.is_repeat
            )
            draw_box(painter, box, 7, theme.window if call.is_repeat else theme.tint, edge)
            draw_text(painter, box.adjusted(3, 2, -3, -20), self._piles(call), 12, theme.muted)
            label = short(self._margin(call)) if call in returned else "?"
            draw_text(painter, box.adjusted(3, 18, -3, -3), label, 15, theme.text, bold=True)
            if call.is_folded:
                calls = call_count(call.size) - 1
                more = (
                    f"+{short(calls, 5)} calls"
                    if call.size < 60
                    else f"+2{raised(call.size)} calls"
                )
                draw_text(painter, box.adjusted(-2, 42, 2, 16), more, 11, theme.muted)

    def _grow(self) -> None:
        root = call_tree(self._position.left, self._position.right - 1, self._unfolded)
        self.events = list(walk(root))
        self.steps = len(self.events)
        self.boxes: dict[Call, QRectF] = {}
        leaves = 0
        for step, call in self.events:
            if step is not Step.RETURN:
                continue
            if call.children:
                left = sum(self.boxes[child].left() for child in call.children) / 2
            else:
                left, leaves = 4 + leaves * PITCH.width(), leaves + 1
            self.boxes[call] = QRectF(QPointF(left, 4 + len(call.path) * PITCH.height()), NODE)

    def _current(self) -> Call:
        return self.events[max(0, self.step - 1)][1]

    def _margin(self, call: Call) -> int:
        return self._table.margin(call.first, call.last)

    def _piles(self, call: Call) -> str:
        row = self._table.row
        if call.size > 4:
            return f"{short(row[call.first], 4)} … {short(row[call.last], 4)}"
        return " ".join(short(pile, 4) for pile in row[call.first : call.last + 1])

    def _tell(self, step: Step, call: Call) -> tuple[str, str]:
        left, right = number(self._table.row[call.first]), number(self._table.row[call.last])
        piles = f"pile {call.first}" if call.size == 1 else f"piles {call.first} to {call.last}"
        if step is Step.RECURSE:
            news = (
                "This was solved before, and is solved again." if call.is_repeat else "It is new."
            )
            return f"Recurse on {piles}", news
        if step is Step.BRANCH:
            return (
                f"Branch on {piles}",
                f"Try the {left} on the left, then the {right} on the right.",
            )
        heading = f"Return {number(self._margin(call))} for {piles}"
        if call.size == 1:
            return heading, "A last pile is simply taken."
        without_left = signed(self._table.margin(call.first + 1, call.last))
        without_right = signed(self._table.margin(call.first, call.last - 1))
        return heading, f"The larger of {left} − {without_left} and {right} − {without_right}."

    def _paint_edge(
        self,
        painter: QPainter,
        call: Call,
        child: Call,
        pile: int,
        called: bool,
        best: bool,
        theme: Theme,
    ) -> None:
        above, below = self.boxes[call], self.boxes[child]
        edge = QLineF(above.center().x(), above.bottom(), below.center().x(), below.top())
        color = theme.accent if best else theme.outline if called else theme.border
        painter.setPen(pen(color, 2.2 if best else 1))
        painter.drawLine(edge)
        if called:
            text = short(self._table.row[pile], 4)
            label = grown(QRectF(edge.pointAt(0.55), QSizeF(0, 0)), 7.5)
            label.adjust(-2.5 * len(text), 0, 2.5 * len(text), 0)
            draw_box(painter, label, 7, theme.window)
            draw_text(painter, label, text, 12, theme.accent if best else theme.muted, bold=best)
