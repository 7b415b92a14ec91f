"""Strategy: every position that the winner leaves, and the answer to each move against one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Merge
from perfectplay.babylon.cases import Case, cases_of, move_to
from perfectplay.babylon.census import count_positions
from perfectplay.babylon.shape import Shape, shape_of
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.babylon.strategy import Goal, goals_from, is_within_limit
from perfectplay.babylon.words import move_name
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Line, Opening
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.diagram import Aside, Diagram, Link, Notes, Scene
from perfectplay_desktop.drawing.labels import span
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.case_rows import CaseRow, CaseRows
from perfectplay_desktop.games.babylon.strategy_cards import Card, bands_of
from perfectplay_desktop.games.babylon.strategy_pages import strategy_pages

NARROWEST = 150
MOST_ON_A_SLIDE = 100


@dataclass(frozen=True)
class Plan:
    """The strategy from one position of a line."""

    root: Babylon
    goals: dict[Shape, Goal]
    cards: list[Card]  # one for each goal; kept, since thousands take a while to lay out
    positions_in_game: int | None

    @property
    def winner(self) -> Player:
        return Player.at(self.cards[0].position.ply).other


def _plan_from(root: Babylon, solver: BabylonSolver, progress: Progress) -> Plan:
    goals, cards = goals_from(root, solver, progress), []
    for done, goal in enumerate(goals.values()):
        progress(done, len(goals))
        cards.append(Card(done + 1, goal.position))
    return Plan(root, goals, cards, count_positions(root, progress))


# Two stores, so that the later plans of a line never push out the costly one for its start.
_plan_of_start, _later_plan = cached_by_identity(_plan_from), cached_by_identity(_plan_from)


class StrategyDiagram(Diagram):
    """The Strategy tab. Once the winner leaves the strategy, it shows one from there on."""

    _least_width = 640

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, self._ply, self._names = scene.line, scene.ply, scene.names
        self._line = line
        self.plan, self._way_back = _follow(line, scene.ply, cast(BabylonSolver, solver), progress)
        goals, root = self.plan.goals, self.plan.root
        self._numbers = {shape: n for n, shape in enumerate(goals, 1)}
        self._cards = list(self.plan.cards)
        self._openings = [(*line.moves[: root.ply], *goal.moves) for goal in goals.values()]
        # The positions that the game has been through are drawn in the colors that it gave them.
        self.marked: int | None = None
        for ply in range(root.ply, scene.ply + 1):
            position = cast(Babylon, line.positions[ply])
            if card := self._numbers.get(shape_of(position.stacks)):
                self.marked = card
                self._cards[card - 1] = Card(card, position)
                self._openings[card - 1] = tuple(line.moves[:ply])
        self.positions = [card.position for card in self._cards]
        self._rows = self._answers()
        self._pointed: int | None = None
        self._width = 0.0
        self.arrange(QSizeF(800, 0), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        if (width := max(NARROWEST, room.width())) != self._width:
            self._width, self._bands = width, bands_of(self._cards, width)
            self.boxes = {card.number: box for band in self._bands for card, box in band.cards}

    def size(self) -> QSizeF:
        widest = max(band.cards[-1][1].right() for band in self._bands)
        return QSizeF(max(NARROWEST, widest + 2), self._bands[-1].bounds.bottom() + 3)

    def room_wanted(self) -> QSizeF:
        return self.size().expandedTo(QSizeF(self._least_width, 0))

    def simplify(self, room: QSizeF) -> str:
        """Keeps the cards that fit, from the marked one on if they cannot all be shown."""
        self._least_width = NARROWEST  # on a slide, large cards matter more than long rows
        cards = self._fitting(0, room)
        if len(cards) < len(self._cards) and self.marked:
            cards = self._fitting(self.marked - 1, room)
        self._cards, self._width, self._pointed = cards, 0, None
        self.arrange(room, 1)
        if len(cards) == len(self.positions):
            return ""
        shown = span("position", cards[0].number, cards[-1].number, len(self.positions))
        return f"This shows {shown}. The printed strategy has them all."

    def notes(self) -> Notes:
        legend = "The order of the stacks does not matter, and colors may be renamed."
        if len(self.positions) > 1:
            legend = f"{self._promise()}\n{legend}"
        if (total := self.plan.positions_in_game) and total > len(self.positions):
            legend += f" Of the {number(total)} positions that can occur, these are all it takes."
            legend += " It aims to win, and not for one count of colors."
        return Notes(
            self._heading(),
            (*self._departure(), self._situation()),
            legend,
            "Click a position to go there, or a move to play it. File → Print prints the page.",
            self.plan.winner,
        )

    def aside(self) -> Aside | None:
        return self._rows

    def link(self) -> Link | None:
        return Link("Play that strategy’s move instead", self._way_back) if self._way_back else None

    def reply_to(self, opening: Opening) -> Opening:
        if Player.at(len(opening)) is not self.plan.winner:
            return ()
        position = cast(Babylon, self._line.start.replay(opening)[-1])
        reply = move_to(position, self.plan.goals.__contains__)
        return (reply,) if reply else ()

    def pages(self, paper: QSizeF) -> Sequence[Diagram]:
        first = () if self.plan.root in self.positions else (self._first_move(),)
        notes = Notes(self._heading(), (*self._departure(), *first, self._promise()))
        return strategy_pages(self._cards, self._cases_from, notes, self._names, paper)

    def focus(self) -> QPointF:
        card = self._pointed or self.marked
        return self.boxes[card].center() if card else QPointF()

    def click(self, point: QPointF) -> Opening | None:
        hits = (self._openings[n - 1] for n, box in self.boxes.items() if box.contains(point))
        return next(hits, None)

    def nudge(self, across: int, down: int) -> None:
        card = self._pointed or self.marked or 1
        here = self.boxes[card].center()
        beyond = (n for n, box in self.boxes.items() if (box.center().y() - here.y()) * down > 1)

        def distance(n: int) -> tuple[float, float]:
            way = self.boxes[n].center() - here
            return round(abs(way.y())), abs(way.x())

        self._pointed = max(
            1, min(len(self.boxes), min(beyond, key=distance, default=card + across))
        )

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        ring = theme.ink_of(self.plan.winner)
        for band in self._bands:
            if visible.intersects(band.bounds):
                band.paint_title(painter, theme)
                for card, box in band.cards:
                    card.paint(painter, box, theme, ring if card.number == self.marked else None)
        if self._pointed:
            draw_box(
                painter, grown(self.boxes[self._pointed], 1), 10, None, pen(theme.text, 2, True)
            )

    def _fitting(self, first: int, room: QSizeF) -> list[Card]:
        head, *bands = bands_of(self._cards[first : first + MOST_ON_A_SLIDE], room.width())
        fitting = (band for band in bands if band.bounds.bottom() + 3 <= room.height())
        return [card for band in (head, *fitting) for card, _ in band.cards]

    def _answers(self) -> CaseRows | None:
        """To the moves against the marked position, among them the one that has been made."""
        if self.marked is None:
            return None
        position = self.positions[self.marked - 1]
        made = self._line.moves[position.ply] if position.ply < self._ply else None
        rows = [CaseRow(case, "", f"to {n}") for case, n in self._cases_from(position, made)]
        marked = next((index for index, row in enumerate(rows) if row.case.move == made), None)
        opening = self._openings[self.marked - 1]
        return CaseRows(position, opening, rows, self._names, marked) if rows else None

    def _cases_from(self, position: Babylon, made: Merge | None = None) -> list[tuple[Case, int]]:
        """Each with the number of the position that its answer leaves."""
        return [
            (case, self._numbers[shape_of(position.replay(case.played)[-1].stacks)])
            for case in cases_of(position, self.plan.goals.__contains__, made)
        ]

    def _heading(self) -> str:
        count, whose = len(self.positions), self._names.whose(self.plan.winner)
        which = "this position" if count == 1 else f"one of these {number(count)} positions"
        scope = (
            f"strategy after move {self.plan.root.ply}" if self.plan.root.ply else "whole strategy"
        )
        return f"{whose} {scope}: always leave {which}"

    def _promise(self) -> str:
        winner, loser = self._names[self.plan.winner], self._names[self.plan.winner.other]
        return (
            f"Whatever {loser} does from one of them, {winner} can reach one in the next group. "
            f"So {winner} always has a move, and {loser} runs out."
        )

    def _departure(self) -> tuple[str, ...]:
        ply = self.plan.root.ply
        if not self._way_back:
            return ()
        if Player.at(ply - 1) is self.plan.winner:
            return (f"Move {ply} also wins, but leaves the strategy that was shown before it.",)
        return (f"Move {ply} left the strategy that was shown before it, and gave the win away.",)

    def _first_move(self) -> str:
        move = move_name(self.plan.root, self._openings[0][-1])
        return f"{self._names[self.plan.winner]} first puts {move}, which leaves position 1."

    def _situation(self) -> str:
        loser = self._names[self.plan.winner.other]
        if self.marked is None:
            return self._first_move()
        if self._rows is None:
            return f"In position {self.marked}, {loser} has no move and loses."
        if self._rows.marked is not None:
            return f"{loser} has moved from position {self.marked}. The answer is marked."
        moves = counted(len(self._rows.rows), "different move")
        return f"From position {self.marked}, {loser} has {moves}."


def _follow(
    line: Line, ply: int, solver: BabylonSolver, progress: Progress
) -> tuple[Plan, Opening | None]:
    """The plan that holds after `ply` moves, and the move that would have kept to the last one."""
    positions = cast(list[Babylon], line.positions)
    first = next((at for at in range(ply + 1) if is_within_limit(positions[at])), 0)
    plan, way_back = _plan_of_start(positions[first], solver, progress), None
    for made in range(first + 1, ply + 1):
        if (
            Player.at(made - 1) is plan.winner
            and shape_of(positions[made].stacks) not in plan.goals
        ):
            kept = move_to(positions[made - 1], plan.goals.__contains__)
            way_back = (*line.moves[: made - 1], kept)
            plan = _later_plan(positions[made], solver, progress)
    return plan, way_back
