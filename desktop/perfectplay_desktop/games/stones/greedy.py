"""Greedy: always taking the larger end, beside best play."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Stones, Value
from perfectplay.game import AnySolver, Progress
from perfectplay.stones.table import greedy_game, play_out
from perfectplay.stones.words import score
from perfectplay.wording import number, result
from perfectplay_desktop.drawing.diagram import Diagram, Link, Notes, Scene
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import LEFT, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.cells import (
    CELL_LEGEND,
    Cells,
    alices_turn,
    draw_cell,
    legible_scale_for,
)
from perfectplay_desktop.games.stones.table import table_of

TITLE_HEIGHT = 30
NARROWEST = 330


class GreedyDiagram(Diagram):
    """The Greedy tab."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self._start = start = alices_turn(line, ply)
        table = table_of(start.row, progress)
        self.game = greedy_game(table, start)
        self.legible_scale = legible_scale_for(start.size)
        self._greedy = start.replay(self.game.moves)
        self._best = start.replay(play_out(start, table.best_move, table.best_move))
        self._upper = Cells(start.size, QPointF(6, TITLE_HEIGHT))
        self._lower = Cells(
            start.size, self._upper.bounds.bottomLeft() + QPointF(0, TITLE_HEIGHT + 14)
        )
        if self.game.first_error is not None:
            opening = (*line.moves[: start.ply], *self.game.moves[: self.game.first_error + 1])
            self.link = Link("Show it on the board", opening)

    def size(self) -> QSizeF:
        bounds = self._lower.bounds
        return QSizeF(max(NARROWEST, bounds.right() + 6), bounds.bottom() + 4)

    def notes(self) -> Notes:
        error = self.game.first_error
        since = f" from move {number(self._start.ply + 1)} on" if self._start.ply else ""
        outcomes = (
            f"By playing greedily{since}, {self._names.first} {_result(self._greedy[-1])}. "
            f"With best play {self._names.first} {_result(self._best[-1])}."
        )
        legend = (
            "Greedy takes the larger end, or the left of two equal ones, and "
            f"{self._names.second} plays perfectly. {CELL_LEGEND}"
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
        return self._upper.box((self._wrong_pile() or self._start.left) - self._start.left).center()

    def lit(self) -> range:
        wrong = self._wrong_pile()
        return range(0) if wrong is None else range(wrong, wrong + 1)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        start = self._start
        for title, cells, replay in (
            ("Greedy", self._upper, self._greedy),
            ("Best play", self._lower, self._best),
        ):
            heading = QRectF(8, cells.origin.y() - TITLE_HEIGHT, self.size().width() - 8, 26)
            text = f"{title}: {score(*replay[-1].scores)}"
            draw_text(painter, heading, text, 14, theme.text, bold=True, align=LEFT)
            for offset, pile in enumerate(start.piles):
                if visible.intersects(cells.box(offset)):
                    ply = replay.ply_taking(start.left + offset)
                    draw_cell(painter, cells.box(offset), pile, ply, self._names, theme)
        if (wrong := self._wrong_pile()) is not None:
            box = self._upper.box(wrong - start.left)
            draw_box(painter, grown(box, 2), 8, None, pen(theme.bad, 2.5))
            badge = grown(QRectF(box.topRight(), QSizeF(0, 0)), 8)
            draw_box(painter, badge, 8, theme.bad)
            draw_text(painter, badge, "✗", 11, theme.window, bold=True)

    def _wrong_pile(self) -> int | None:
        error = self.game.first_error
        return None if error is None else self._greedy[error].index_at(self.game.moves[error])


def _result(end: Stones) -> str:
    return result(Value.of_margin(end.scores[0] - end.scores[1]))
