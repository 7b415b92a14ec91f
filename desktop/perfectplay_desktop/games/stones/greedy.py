"""Greedy: always taking the larger end, beside best play."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Stones, Value
from perfectplay.game import AnySolver, Progress
from perfectplay.stones.table import greedy_game
from perfectplay.stones.words import score
from perfectplay.wording import number, result
from perfectplay_desktop.drawing.diagram import Diagram, Link, Notes, Scene
from perfectplay_desktop.drawing.labels import draw_label
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import CENTER
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.cells import Cells, alices_turn, draw_cell, part_in_words
from perfectplay_desktop.games.stones.table import table_of

TITLE_HEIGHT = 30
NARROWEST, INSET = 240, 6


class GreedyDiagram(Diagram):
    """The Greedy tab."""

    step_name = "Move"

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self._start = start = alices_turn(line, ply)
        table = table_of(start.row, progress)
        self.game = greedy_game(table, start)
        self._opening = tuple(line.moves[: start.ply])
        self.steps = self.step = start.size
        self._greedy = start.replay(self.game.moves)
        self.best = start.replay(solver.line(start, progress))
        self._shown = range(start.left, start.right)
        self.arrange(QSizeF(800, 0), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        width = max(NARROWEST, room.width()) - 2 * INSET
        self._upper = Cells(self._start, QPointF(INSET, TITLE_HEIGHT), width, shown=self._shown)
        below = self._upper.bounds.bottomLeft() + QPointF(0, TITLE_HEIGHT + 8)
        self._lower = Cells(self._start, below, width, shown=self._shown)

    def simplify(self, room: QSizeF) -> str:
        self.arrange(room, 1)
        height = (room.height() - 12) / 2 - TITLE_HEIGHT
        self._shown = self._upper.part_around(self._pile_in_focus(), height)
        return part_in_words(self._shown, self._start)

    def room_wanted(self) -> QSizeF:
        """Rather one line than larger cells."""
        return self.size().expandedTo(QSizeF(self._upper.width_in_one_line + 2 * INSET, 0))

    def link(self) -> Link | None:
        if (error := self.game.first_error) is None:
            return None
        return Link("Show it on the board", (*self._opening, *self.game.moves[: error + 1]))

    def size(self) -> QSizeF:
        bounds = self._lower.bounds
        return QSizeF(max(NARROWEST, bounds.right() + INSET), bounds.bottom() + 4)

    def notes(self) -> Notes:
        error = self.game.first_error
        since = f" from move {number(self._start.ply + 1)} on" if self._start.ply else ""
        outcomes = (
            f"By playing greedily{since}, {self._names.first} {_result(self._greedy[-1])}. "
            f"With best play {self._names.first} {_result(self.best[-1])}."
        )
        legend = (
            "Greedy takes the larger end, or the left of two equal ones, and "
            f"{self._names.second} plays perfectly."
        )
        if error is None:
            return Notes("Greedy happens to be right here", (outcomes,), legend)
        position, move = self._greedy[error], self.game.moves[error]
        other = next(end for end in position.moves() if end != move)
        slip = (
            f"It takes the {number(position.pile_at(move))} on the {move}. The "
            f"{number(position.pile_at(other))} on the {other} is better by "
            f"{number(self.game.first_cost)} in the end."
        )
        return Notes(f"Greedy goes wrong at move {position.ply + 1}", (slip, outcomes), legend)

    def focus(self) -> QPointF:
        return self._upper.box(self._pile_in_focus()).center()

    def lit(self) -> range:
        wrong = self._wrong_pile()
        return range(0) if wrong is None else range(wrong, wrong + 1)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        start = self._start
        for title, cells, replay in (
            ("Greedy", self._upper, self._greedy),
            ("Best play", self._lower, self.best),
        ):
            heading = QRectF(8, cells.origin.y() - TITLE_HEIGHT, self.size().width() - 8, 26)
            text = f"{title}: {score(*replay[self.step].scores)}"
            draw_label(painter, heading, text, theme.text, 14, bold=True)
            for index in self._shown:
                if visible.intersects(cells.box(index)):
                    ply = replay.ply_taking(index)
                    taken = ply if ply < start.ply + self.step else None
                    draw_cell(
                        painter, cells.box(index), start.row[index], taken, self._names, theme
                    )
        if (wrong := self._wrong_pile()) is not None and wrong in self._shown:
            box = self._upper.box(wrong)
            draw_box(painter, grown(box, 2), 8, None, pen(theme.bad, 2.5))
            badge = grown(QRectF(box.topRight(), QSizeF(0, 0)), 8)
            draw_box(painter, badge, 8, theme.bad)
            draw_label(painter, badge, "✗", theme.window, bold=True, align=CENTER)

    def _pile_in_focus(self) -> int:
        if 0 < self.step < self.steps:
            return self._greedy[self.step - 1].index_at(self.game.moves[self.step - 1])
        return self._wrong_pile() or self._start.left

    def _wrong_pile(self) -> int | None:
        error = self.game.first_error
        if error is None or error >= self.step:
            return None
        return self._greedy[error].index_at(self.game.moves[error])


def _result(end: Stones) -> str:
    return result(Value.of_margin(end.scores[0] - end.scores[1]))
