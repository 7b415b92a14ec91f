"""Odd or even: the two sets of places, and the strategy that takes all of one."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import End, Stones, Value
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.stones.table import forcing_strategy, play_out
from perfectplay.stones.words import score
from perfectplay.wording import number, result
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.labels import draw_label
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.cells import (
    CELL_HEIGHT,
    Cells,
    alices_turn,
    draw_cell,
    part_in_words,
)
from perfectplay_desktop.games.stones.piles import short
from perfectplay_desktop.games.stones.table import table_of

SETS = ("odd", "even")  # by index modulo 2; people count places from 1
LABEL_WIDTH, LINE_HEIGHT = 80, 2 * CELL_HEIGHT + 14


class ParityDiagram(Diagram):
    """The Odd or even tab."""

    step_name = "Move"

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self._start = start = alices_turn(line, ply)
        self._table = table_of(start.row, progress)
        self._shown = range(start.left, start.right)
        self.arrange(QSizeF(800, 0), 1)
        self.sums = [sum(start.row[at] for at in self._shown if at % 2 == n) for n in (0, 1)]
        self.moves: list[End] = []
        if start.size % 2 == 0:
            self._force = forcing_strategy(start)
            self.moves = play_out(start, self._force, self._table.best_move)
            self.steps = self.step = len(self.moves)

    def arrange(self, room: QSizeF, scale: float) -> None:
        width = room.width() - LABEL_WIDTH - 4
        self._cells = Cells(self._start, QPointF(LABEL_WIDTH, 4), width, LINE_HEIGHT, self._shown)

    def simplify(self, room: QSizeF) -> str:
        self.arrange(room, 1)
        self._shown = self._cells.part_around(self._pile_in_focus(), room.height() + 6)
        return part_in_words(self._shown, self._start)

    def size(self) -> QSizeF:
        return QSizeF(self._cells.bounds.right() + 4, self._cells.bounds.bottom() - 10)

    def room_wanted(self) -> QSizeF:
        """Rather one line than larger cells."""
        return self.size().expandedTo(QSizeF(LABEL_WIDTH + self._cells.width_in_one_line + 4, 0))

    def notes(self) -> Notes:
        start, (odd, even) = self._start, self.sums
        alice, bob = self._names.first, self._names.second
        totals = f"odd places (1st, 3rd…) hold {number(odd)}, and the even ones {number(even)}."
        if start.ply:
            so_far = f"Before move {number(start.ply + 1)} it is {score(*start.scores)}."
            totals = f"{so_far} Of the rest, the {totals}"
        else:
            totals = f"The {totals}"
        if not self.moves:
            reason = f"Both ends are {SETS[start.left % 2]} places, so {alice} cannot choose a set."
            if start.size > 1:
                reason += f" After any move the count is even, and {bob} can."
            return Notes("An odd count: no choice of set", (totals, reason))
        forced = Value.of_margin(start.lead + abs(odd - even))
        best = Value.of_margin(self._table.final_margin(start))
        if odd == even:
            heading = "Equal sets prove nothing"
            plan = f"Neither set gains a stone. By taking one, {alice} {result(forced)}."
        else:
            heading = f"{alice} can take every {SETS[even > odd]} place"
            plan = f"Whatever {bob} replies, {alice} then {result(forced)}."
        if forced == best:
            comparison = "Best play does no better."
        else:
            comparison = f"Best play may switch sets on the way, and {result(best)}."
        legend = f"After each of {alice}’s moves, both ends belong to the other set."
        invitation = f"Click a ringed pile to reply for {bob}."
        if not self._replies():
            invitation = f"Click the figure to choose {bob}’s replies yourself."
        return Notes(heading, (totals, plan, comparison), legend, invitation)

    def focus(self) -> QPointF:
        return self.box(self._pile_in_focus()).center()

    def lit(self) -> range:
        return range(self._now().left, self._now().right)

    def click(self, point: QPointF) -> None:
        now = self._now()
        if not self._replies():
            self.step = min(self.steps, self.step + 1 if self.step < self.steps else 1)
            return
        for end in self._replies():
            if self.box(now.index_at(end)).contains(point):
                self._reply(end)
                return

    def nudge(self, across: int, down: int) -> None:
        """Left and right reply from that end; up and down step."""
        if across and self._replies():
            self._reply(self._replies()[0 if across < 0 else -1])
        else:
            super().nudge(across, down)

    def box(self, index: int) -> QRectF:
        return self._cells.box(index).translated(0, index % 2 * CELL_HEIGHT)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        for lane, name in enumerate(SETS):
            label = QRectF(2, 14 + lane * CELL_HEIGHT, LABEL_WIDTH - 6, 20)
            draw_label(painter, label, f"{name} places", theme.muted)
            total = short(self.sums[lane], 8)
            draw_label(painter, label.translated(0, 18), total, theme.text, 16, bold=True)
        made = self.moves[: self.step]
        positions = self._start.replay(made)
        plies = {at.index_at(move): at.ply for at, move in zip(positions, made, strict=False)}
        for index in self._shown:
            if visible.intersects(self.box(index)):
                draw_cell(
                    painter,
                    self.box(index),
                    self._start.row[index],
                    plies.get(index),
                    self._names,
                    theme,
                )
        for end in self._replies() if self.moves else self._start.moves():
            if (index := self._now().index_at(end)) in self._shown:
                ink = theme.ink_of(Player.at(self._now().ply))
                draw_box(painter, grown(self.box(index), 1), 7, None, pen(ink, 2))

    def _pile_in_focus(self) -> int:
        now = self._now()
        return now.left if now.size else self._start.left

    def _now(self) -> Stones:
        return self._start.replay(self.moves[: self.step])[-1]

    def _replies(self) -> list[End]:
        return self._now().moves() if self.step % 2 else []

    def _reply(self, end: End) -> None:
        rest = play_out(self._now().play(end), self._force, self._table.best_move)
        self.moves = [*self.moves[: self.step], end, *rest]
        self.step = min(self.steps, self.step + 2)
