"""The recursion as a tree, to walk step by step and to unfold."""

from collections.abc import Mapping
from typing import cast

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from perfectplay import Stones
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.listing import Moment
from perfectplay.stones.listings import RECURSION
from perfectplay.stones.minimax import call_count
from perfectplay.stones.recursion import Call, Step, call_tree, first_visits, walk
from perfectplay.wording import number, raised
from perfectplay_desktop.drawing.diagram import Aside, Diagram, Notes, Scene
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.listing import ListingAside
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import CENTER, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.piles import short
from perfectplay_desktop.games.stones.run_words import index_labels, piles_of, sums, work
from perfectplay_desktop.games.stones.table import table_of

NODE_HEIGHT, NODE_GAP, FOOT = 38, 5, 18
NARROWEST_PITCH, WIDEST_PITCH = 46, 76
LOWEST_LEVEL, TALLEST_LEVEL = 62, 92
TURNS_WIDTH = 54
LABEL_AT = 0.6  # how far down its line the pile that is taken is written
OPEN_LEVELS = 3


class MinimaxDiagram(Diagram):
    """The Minimax tree tab. A repeated call is folded, as the memo answers it."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        position = cast(Stones, line.positions[min(ply, line.length - 1)])
        self._table, self._position = table_of(position.row, progress), position
        self._unfolded, self._room = first_visits(OPEN_LEVELS), QSizeF(0, 0)
        self._grow()
        self.step = self.steps

    def arrange(self, room: QSizeF, scale: float) -> None:
        self._room = room
        returns = [call for step, call in self.events if step is Step.RETURN]
        count = sum(not call.children for call in returns)
        self._levels = 1 + max(len(call.path) for call in returns)
        pitch = min(WIDEST_PITCH, (room.width() - TURNS_WIDTH) / count)
        pitch = max(self._narrowest_pitch, pitch)
        level = (room.height() - NODE_HEIGHT - FOOT - 4) / max(1, self._levels - 1)
        self._level = max(LOWEST_LEVEL, min(TALLEST_LEVEL, level))
        self.boxes: dict[Call, QRectF] = {}
        leaves = 0
        for call in returns:
            if call.children:
                left = sum(self.boxes[child].left() for child in call.children) / 2
            else:
                left, leaves = TURNS_WIDTH + leaves * pitch, leaves + 1
            top = 4 + len(call.path) * self._level
            self.boxes[call] = QRectF(left, top, pitch - NODE_GAP, NODE_HEIGHT)
        height = 4 + (self._levels - 1) * self._level + NODE_HEIGHT + FOOT
        self._size = QSizeF(TURNS_WIDTH + count * pitch, height)

    def size(self) -> QSizeF:
        return self._size

    def notes(self) -> Notes:
        cost = work(self._position.size, "range")
        legend = (
            "Each box is a call, with its i, j and the margin that it returns. On each line is the "
            "pile taken. A dashed box repeats a call further left, and “+6” counts the calls that "
            "plain recursion makes below a folded box."
        )
        if not self.step:
            return Notes("Before the first call", (cost,), legend)
        heading, *sentences = self._tell(*self.events[self.step - 1])
        return Notes(heading, (*sentences, cost), legend, "Click a box to fold or unfold it.")

    def aside(self) -> Aside:
        return ListingAside(self.moment())

    def moment(self) -> Moment:
        if not self.step:
            return RECURSION.at("memo = ", memo={})
        step, call = self.events[self.step - 1]
        i, j, row = call.first, call.last, self._table.row
        if step is Step.RECURSE:
            return RECURSION.at("def best", i=i, j=j)
        if i == j:
            return RECURSION.at("return piles", i=i, j=j, **{"piles[i]": row[i]})
        if step is Step.TRY_LEFT:
            return RECURSION.at("left = ", i=i, j=j, **{"piles[i]": row[i]})
        left, right = row[i] - self._table.margin(i + 1, j), row[j] - self._table.margin(i, j - 1)
        if step is Step.TRY_RIGHT:
            return RECURSION.at("right = ", i=i, j=j, left=left, **{"piles[j]": row[j]})
        stored = {"memo[i, j]": self._margin(call)}
        if call.is_repeat and call.is_folded:
            return RECURSION.at("return memo", i=i, j=j, **stored)
        return RECURSION.at("memo[i, j] = ", i=i, j=j, left=left, right=right, **stored)

    def focus(self) -> QPointF:
        return self.boxes[self._current()].center()

    def lit(self) -> range:
        return range(self._current().first, self._current().last + 1)

    def labels(self) -> Mapping[int, str]:
        return index_labels(self.lit())

    def click(self, point: QPointF) -> None:
        for call, box in self.boxes.items():
            if box.contains(point) and call.size > 1:
                finished = self.step == self.steps
                self._unfolded = self._unfolded ^ {call.path}
                self._grow()
                paths = [each.path for _, each in self.events]
                self.step = self.steps if finished else paths.index(call.path) + 1
                return

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        seen = self.events[: self.step]
        called = {call for _, call in seen}
        returned = {call for step, call in seen if step is Step.RETURN}
        tried = {
            call.children[step is Step.TRY_RIGHT]
            for step, call in seen
            if step in (Step.TRY_LEFT, Step.TRY_RIGHT)
        }
        for call in self.boxes:
            for child, pile in zip(call.children, (call.first, call.last), strict=False):
                value = self._table.row[pile] - self._margin(child)
                best = call in returned and value == self._margin(call)
                self._paint_edge(painter, call, child, pile, child in tried, best, theme)
        for call, box in self.boxes.items():
            if call in called:
                self._paint_call(painter, call, call in returned, theme)
            else:
                draw_box(painter, box, 7, None, pen(theme.blank))
            line = QRectF(box.left() + 2, box.top() + 2, box.width() - 4, 17)
            draw_label(painter, line, _indices(call), theme.muted, align=CENTER)
        self._paint_turns(painter, max(0, visible.left()), theme)

    def _grow(self) -> None:
        root = call_tree(self._position.left, self._position.right - 1, self._unfolded)
        self.events = list(walk(root))
        self.steps = len(self.events)
        texts = (
            text
            for _, call in self.events
            for text in (_indices(call), short(self._margin(call), 5), _folded_calls(call))
        )
        widest = max(text_width(text, SMALLEST_TEXT, True) for text in texts)
        ends = (self._table.row[at] for _, call in self.events for at in (call.first, call.last))
        on_edges = max(text_width(short(pile, 4), SMALLEST_TEXT, True) + 5 for pile in ends)
        self._narrowest_pitch = max(NARROWEST_PITCH, widest + NODE_GAP + 6, on_edges / LABEL_AT)
        self.arrange(self._room, 1)

    def _current(self) -> Call:
        return self.events[max(0, self.step - 1)][1]

    def _margin(self, call: Call) -> int:
        return self._table.margin(call.first, call.last)

    def _tell(self, step: Step, call: Call) -> list[str]:
        """A heading, and then sentences."""
        ply, piles = self._position.ply + len(call.path), piles_of(call.first, call.last)
        mover, other = self._names.at(ply), self._names.at(ply + 1)
        is_remembered = call.is_repeat and call.size > 1
        if step is Step.RECURSE:
            news = "These piles were solved before." if call.is_repeat else "These piles are new."
            if is_remembered and call.children:
                news += " Unfolded, it shows the work that the memo saves."
            return [f"{mover} is to move on {piles}", news]
        if step is not Step.RETURN:
            end, pile = ("left", call.first) if step is Step.TRY_LEFT else ("right", call.last)
            worth = f"It is worth that, less what {other} gains on the rest."
            return [f"{mover} tries the {number(self._table.row[pile])} on the {end}", worth]
        heading = f"Return {number(self._margin(call))} for {piles}"
        if is_remembered and call.is_folded:
            return [heading, "The memo has the answer, so nothing is worked out again."]
        return [heading, *sums(self._table, call.first, call.last)]

    def _paint_turns(self, painter: QPainter, left: float, theme: Theme) -> None:
        """They stay in view as the tree scrolls under them."""
        if left:
            strip = QRectF(left - 1, 0, TURNS_WIDTH - 2, self._size.height())
            painter.fillRect(strip, QColor(theme.window))
        for level in range(self._levels):
            player = Player.at(self._position.ply + level)
            line = QRectF(left + 2, 7 + level * self._level, TURNS_WIDTH - 6, 16)
            draw_label(painter, line, self._names.short(player, 6), theme.ink_of(player), bold=True)
            draw_label(painter, line.translated(0, 15), "to move", theme.muted)

    def _paint_call(self, painter: QPainter, call: Call, has_returned: bool, theme: Theme) -> None:
        box, current = self.boxes[call], call is self._current()
        edge = pen(
            theme.accent if current else theme.outline, 2.5 if current else 1, call.is_repeat
        )
        draw_box(painter, box, 7, theme.window if call.is_repeat else theme.tint, edge)
        line = QRectF(box.left() + 2, box.top() + 18, box.width() - 4, 17)
        margin = short(self._margin(call), 5) if has_returned else "?"
        draw_label(painter, line, margin, theme.text, 15, bold=True, align=CENTER)
        draw_label(painter, line.translated(0, 21), _folded_calls(call), theme.muted, align=CENTER)

    def _paint_edge(
        self,
        painter: QPainter,
        call: Call,
        child: Call,
        pile: int,
        tried: bool,
        best: bool,
        theme: Theme,
    ) -> None:
        above, below = self.boxes[call], self.boxes[child]
        edge = QLineF(above.center().x(), above.bottom(), below.center().x(), below.top())
        color = theme.accent if best else theme.outline if tried else theme.blank
        painter.setPen(pen(color, 2.2 if best else 1))
        painter.drawLine(edge)
        if tried:
            text = short(self._table.row[pile], 4)
            label = QRectF(0, 0, text_width(text, SMALLEST_TEXT, best) + 5, 14)
            label.moveCenter(edge.pointAt(LABEL_AT))
            draw_box(painter, label, 7, theme.window)
            ink = theme.accent if best else theme.muted
            draw_label(painter, label, text, ink, bold=best, align=CENTER)


def _indices(call: Call) -> str:
    return f"{call.first}, {call.last}"


def _folded_calls(call: Call) -> str:
    if not call.is_folded:
        return ""
    return f"+{short(call_count(call.size) - 1, 5)}" if call.size < 40 else f"+2{raised(call.size)}"
