"""Why: the parity of the stacks left, each move beside its answer, and the work saved."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, LimitError, Merge, Outcome
from perfectplay.babylon.census import census
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Opening
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.chips import draw_chips, draw_claim
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import LEFT, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.tiles import chips

WIDTH, ROW, MOVE_WIDTH, RUNG = 400, 30, 150, 39
RUNGS_IN_A_ROW = 10
LONGEST_GRUNDY_SECONDS = 3


@dataclass(frozen=True)
class Answer:
    """A move, and the reply that beats it."""

    move: Merge
    refutation: Merge | None  # none for a move that wins


class WhyDiagram(Diagram):
    """The Why tab."""

    legible_scale = 1.0

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self._position = position = cast(Babylon, line.positions[ply])
        self._opening, self._mover = tuple(line.moves[:ply]), Player.at(ply)
        self._last_size = line.positions[-1].size
        self.answers = sorted(
            (_answer(solver, position, move, progress) for move in position.moves()),
            key=lambda answer: answer.refutation is not None,
        )
        self._figures = tuple(_figures(cast(BabylonSolver, solver), position, progress))
        self._top = 56 + -(-position.size // RUNGS_IN_A_ROW) * RUNG
        self._pointed: int | None = None

    def size(self) -> QSizeF:
        return QSizeF(WIDTH, self._top + len(self.answers) * ROW + 4)

    def notes(self) -> Notes:
        mover, other = self._names[self._mover], self._names[self._mover.other]
        size = self._position.size
        winning = sum(answer.refutation is None for answer in self.answers)
        if not self.answers:
            heading = f"{mover} has no move, and loses"
        elif winning:
            heading = f"{mover} has {counted(winning, 'winning move')}"
        else:
            heading = f"{other} refutes every move"
        parity = (
            f"Each move removes one stack. From {size}, {mover} makes the last move, and wins, if "
            f"the game ends with an {'even' if size % 2 else 'odd'} number of stacks. "
            f"This line ends with {self._last_size}."
        )
        invitation = "Click a row to see it on the board." if self.answers else ""
        return Notes(heading, (parity, *self._figures), invitation=invitation)

    def focus(self) -> QPointF:
        return QPointF() if self._pointed is None else self.box(self._pointed).center()

    def click(self, point: QPointF) -> Opening | None:
        for index, answer in enumerate(self.answers):
            if self.box(index).contains(point):
                reply = (answer.refutation,) if answer.refutation else ()
                return (*self._opening, answer.move, *reply)
        return None

    def nudge(self, across: int, down: int) -> None:
        if self.answers:
            wanted = 0 if self._pointed is None else self._pointed + down
            self._pointed = max(0, min(len(self.answers) - 1, wanted))

    def box(self, index: int) -> QRectF:
        return QRectF(4, self._top + index * ROW, WIDTH - 8, ROW)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        self._paint_ladder(painter, theme)
        mover, position, reply_left = self._mover, self._position, WIDTH - MOVE_WIDTH - 8
        if self.answers:
            header = QRectF(8, self._top - 24, MOVE_WIDTH, 22)
            draw_text(
                painter,
                header,
                f"If {self._names.short(mover, 14)} plays",
                13,
                theme.muted,
                bold=True,
                align=LEFT,
            )
            header.moveLeft(reply_left)
            text = f"{self._names.short(mover.other, 12)} wins with"
            draw_text(painter, header, text, 13, theme.muted, bold=True, align=LEFT)
        for index, answer in enumerate(self.answers):
            row = self.box(index)
            if not visible.intersects(row):
                continue
            if index == self._pointed:
                draw_box(painter, row, 7, theme.tint, pen(theme.text, 1.5, dashed=True))
            room = QRectF(8, row.top(), MOVE_WIDTH - 10, ROW)
            draw_chips(painter, room, chips(position, answer.move), 14, theme)
            ink, ground = theme.tones(Outcome.LOSS if answer.refutation else Outcome.WIN)
            pill = QRectF(MOVE_WIDTH + 2, row.top() + 4, 72, ROW - 8)
            draw_box(painter, pill, ROW, ground)
            draw_text(
                painter, pill, "✗ loses" if answer.refutation else "✓ wins", 13, ink, bold=True
            )
            room.moveLeft(reply_left)
            if answer.refutation:
                after = position.play(answer.move)
                draw_chips(painter, room, chips(after, answer.refutation), 14, theme)
            else:
                draw_text(painter, room, "nothing", 14, theme.muted, align=LEFT)

    def _paint_ladder(self, painter: QPainter, theme: Theme) -> None:
        title = "Who wins if the game ends with this many stacks"
        draw_text(
            painter, QRectF(8, 0, WIDTH - 8, 22), title, 13, theme.muted, bold=True, align=LEFT
        )
        for made, size in enumerate(range(self._position.size, 0, -1)):
            line, place = divmod(made, RUNGS_IN_A_ROW)
            rung = QRectF(6 + place * RUNG, 25 + line * RUNG, RUNG - 4, RUNG - 4)
            victor = self._mover if made % 2 else self._mover.other
            draw_claim(painter, rung, str(size), self._names.short(victor), victor, theme)
            if size == self._last_size:
                draw_box(painter, grown(rung, 1.5), 7, None, pen(theme.text, 2))


def _answer(solver: AnySolver, position: Babylon, move: Merge, progress: Progress) -> Answer:
    after = position.play(move)
    if solver.value(after, progress).outcome is Outcome.LOSS:
        return Answer(move, None)
    replies = after.moves()
    lost = (r for r in replies if solver.value(after.play(r), progress).outcome is Outcome.LOSS)
    return Answer(move, next(lost))


def _figures(solver: BabylonSolver, position: Babylon, progress: Progress) -> Iterator[str]:
    try:
        if solver.value(position, progress).outcome is Outcome.LOSS:
            yield "Grundy value: 0. Only 0 is a loss."
        elif solver.estimate_grundy(position) > LONGEST_GRUNDY_SECONDS:
            yield "The Grundy value is above 0, and too slow to find here."
        else:
            yield f"Grundy value: {solver.grundy(position, progress)}. Only 0 is a loss."
    except LimitError as error:
        yield str(error)
    try:
        counts = census(position, progress)
        yield (
            f"Positions in a full search: {number(counts.tree_nodes)} with no memory, "
            f"{number(counts.positions)} with memoization, and {number(counts.shapes)} "
            "with symmetry of colors too."
        )
    except LimitError as error:
        yield str(error)
