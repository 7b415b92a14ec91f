"""Why: the fight over colors, and each different move beside its answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon
from perfectplay.babylon.cases import Case, cases_of
from perfectplay.babylon.colors import brief_reason, color_names
from perfectplay.babylon.endings import Ending, Fate, endings, fates
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Opening
from perfectplay.wording import capitalized, counted
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.labels import draw_label, with_name
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import CENTER
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.babylon.case_rows import CaseRow, CaseRows, others_like
from perfectplay_desktop.games.babylon.grundy import DEFINITION, grundy_sentence

WIDEST, INSET = 620, 2
CARD = QSizeF(66, 74)  # at its narrowest
WIDEST_CARD, CARD_GAP, BADGE = 132, 4, 9
TITLE, BAR, FATE_WIDTH = 26, 17, 116

_fates_of = cached_by_identity(fates)


class WhyDiagram(Diagram):
    """The Why tab."""

    _is_on_a_slide = False

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, self._ply, self._names = scene.line, scene.ply, scene.names
        self._position = position = cast(Babylon, line.positions[scene.ply])
        self._length = line.length
        solver = cast(BabylonSolver, solver)
        wins = partial(solver.search_for(position, progress).wins, progress=progress)
        self.endings = endings(position, wins, progress)
        self.fates = _fates_of(line)
        self._bars: Sequence[Fate] = self.fates
        cases = cases_of(position, lambda shape: not wins(shape))
        cases.sort(key=lambda case: case.answer is not None)
        mover_wins = bool(cases) and cases[0].answer is None
        self._victor = Player.at(self._ply + (not mover_wins))
        rows = [_row(position, case) for case in cases]
        self.cases = CaseRows(position, tuple(line.moves[: self._ply]), rows, self._names)
        self._grundy = grundy_sentence(solver, position, progress)
        self._pointed: int | None = None
        self.arrange(QSizeF(WIDEST, 0), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        self._width = max(self.cases.narrowest, 230, min(WIDEST, room.width()))
        pitch = CARD.width() + CARD_GAP
        most = int((self._width - 2 * INSET + CARD_GAP) // pitch)
        lines = -(-len(self.endings) // most)
        columns = -(-len(self.endings) // lines)
        pitch = min(WIDEST_CARD, (self._width - 2 * INSET + CARD_GAP) / columns)
        self._cards = [
            QRectF(
                INSET + index % columns * pitch,
                BADGE + index // columns * (CARD.height() + BADGE + 3),
                pitch - CARD_GAP,
                CARD.height(),
            )
            for index in range(len(self.endings))
        ]
        self._bars_top = self._cards[-1].bottom() + 4 + TITLE * bool(self._bars)
        self._cases_top = self._bars_top + len(self._bars) * BAR + 12

    def simplify(self, room: QSizeF) -> str:
        """The bars give way first, and then the last of the moves."""
        self.arrange(room, 1)
        if self.size().height() > room.height():
            self._bars = ()
            self.arrange(room, 1)
        rows, height = self.cases.rows, room.height() - self._cases_top - 1
        fitting = max(1, sum(box.bottom() <= height for box in self.cases.boxes(self._width)))
        self.cases = CaseRows(self._position, (), rows[:fitting], self._names)
        self._pointed, self._is_on_a_slide = None, True
        if fitting >= len(rows):
            return ""
        return f"This shows {fitting} of the {len(rows)} different moves."

    def size(self) -> QSizeF:
        return QSizeF(self._width, self._cases_top + self.cases.height(self._width))

    def room_wanted(self) -> QSizeF:
        return self.size() if self._is_on_a_slide else QSizeF(560, 330)

    def notes(self) -> Notes:
        rule = (
            "Two stacks of one color can always be joined, so the game ends with one stack of "
            "each color still on top."
        )
        legend = (
            "A move buries a color by covering its last stack. A color is safe once no moves can "
            f"bury it.\n{self._grundy} {DEFINITION}"
        )
        return Notes(
            "It is a fight over colors",
            (rule, self._needs(), " ".join(self._prospects())),
            legend,
            "Click a move to play it." if self.cases.rows else "",
        )

    def focus(self) -> QPointF:
        return QPointF() if self._pointed is None else self.box(self._pointed).center()

    def click(self, point: QPointF) -> Opening | None:
        rows = range(len(self.cases.rows))
        return next((self.cases.openings[n] for n in rows if self.box(n).contains(point)), None)

    def nudge(self, across: int, down: int) -> None:
        if self.cases.rows:
            wanted = 0 if self._pointed is None else self._pointed + down
            self._pointed = max(0, min(len(self.cases.rows) - 1, wanted))

    def box(self, index: int) -> QRectF:
        return self.cases.boxes(self._width)[index].translated(0, self._cases_top)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        for ending, card in zip(self.endings, self._cards, strict=True):
            self._paint_ending(painter, card, ending, theme)
        if self._bars:
            self._paint_bars(painter, theme)
        with saved(painter):
            painter.translate(0, self._cases_top)
            self.cases.paint(painter, self._width, theme)
        if self._pointed is not None:
            draw_box(painter, grown(self.box(self._pointed), -1), 7, None, pen(theme.text, 2, True))

    def _needs(self) -> str:
        mover, size = Player.at(self._ply), self._position.size
        if not self.cases.rows:
            are = "is" if size == 1 else "are"
            return f"{counted(size, 'color')} {are} left, and {self._names[mover]} has no move."
        first, *others = (
            (self._names[player], counts) for player in Player if (counts := self._counts(player))
        )
        said = f"From {size} stacks, {first[0]} moves last, and wins, if {_left(first[1])}."
        return said + "".join(f" {name} wins if {_left(counts)}." for name, counts in others)

    def _prospects(self) -> Iterator[str]:
        victor, loser = self._names[self._victor], self._names[self._victor.other]
        own = [ending for ending in self.endings if ending.winner is self._victor]
        forced = [ending.colors for ending in own if ending.is_forced]
        if not self.cases.rows:
            yield f"So {victor} has won."
            return
        if len(own) == len(self.endings):
            yield f"No game ends otherwise, so {victor} wins whatever is played."
        elif forced:
            exactly = _colors(forced).replace(" or ", " or exactly ")
            yield f"{victor} can force exactly {exactly}, whatever {loser} does."
        elif all(ending.is_forced is False for ending in own):
            alone = "neither count" if len(own) == 2 else "no one count"
            yield f"{victor} can force {_colors(self._counts(self._victor))}, but {alone} alone."
        else:
            yield f"{victor} can force {_colors(self._counts(self._victor))}."
        safe = [f.color for f in self.fates if f.safe_at is not None and f.safe_at <= self._ply]
        if safe:
            yield f"{capitalized(color_names(safe))} {'are' if safe[1:] else 'is'} safe."

    def _counts(self, player: Player) -> list[int]:
        return [ending.colors for ending in self.endings if ending.winner is player]

    def _paint_ending(self, painter: QPainter, card: QRectF, ending: Ending, theme: Theme) -> None:
        player, ink = ending.winner, theme.ink_of(ending.winner)
        ground = mix(theme.window, theme.fill_of(player), 0.14)
        draw_box(painter, card, 9, ground, pen(ink, 2) if ending.is_forced else None)
        line = QRectF(card.left() + 1, card.top() + 10, card.width() - 2, 24)
        draw_label(painter, line, str(ending.colors), theme.text, 22, bold=True, align=CENTER)
        left = "color left" if ending.colors == 1 else "colors left"
        draw_label(painter, line.translated(0, 20), left, theme.text, align=CENTER)
        wins = with_name("{} wins", self._names, player, line.width())
        line.translate(0, 38)
        draw_label(painter, line, wins, ink, 13, bold=True, align=CENTER)
        if ending.is_forced and len(self.endings) > 1:
            badge = QRectF(card.center().x() - 33, card.top() - BADGE + 1, 66, 2 * BADGE - 2)
            draw_box(painter, badge, BADGE, ink)
            draw_label(painter, badge, "can force", theme.window, bold=True, align=CENTER)

    def _paint_bars(self, painter: QPainter, theme: Theme) -> None:
        title = QRectF(INSET, self._bars_top - TITLE, self._width, TITLE)
        draw_label(painter, title, "Colors along this line", theme.muted, 13, bold=True)
        track = QRectF(INSET + 18, self._bars_top, self._width - FATE_WIDTH - 32, BAR)
        for index, fate in enumerate(self._bars):
            self._paint_fate(painter, track.translated(0, index * BAR), fate, theme)
        if self._length:
            x = self._x_of(self._ply, track)
            painter.setPen(pen(theme.text, 1.5))
            painter.drawLine(QLineF(x, track.top() - 1, x, track.top() + len(self._bars) * BAR + 1))

    def _paint_fate(self, painter: QPainter, track: QRectF, fate: Fate, theme: Theme) -> None:
        """A thin bar while the color can be buried, and a thick one once it is safe."""
        fill = theme.tiles[fate.color]
        edge = pen(mix(fill, theme.text, 0.4), 0.8)
        draw_label(painter, track.translated(-18, 0), fate.color, theme.text, bold=True)
        bar = track.adjusted(0, 5.5, 0, -5.5)
        if fate.buried_at is not None:
            bar.setRight(self._x_of(fate.buried_at, track))
        draw_box(painter, bar, 3, fill, edge)
        if fate.safe_at is not None:
            left = min(self._x_of(fate.safe_at, track), track.right() - 8)
            draw_box(painter, track.adjusted(left - track.left(), 2, 0, -2), 4, fill, edge)
        words = QRectF(track.right() + 8, track.top(), FATE_WIDTH, BAR)
        draw_label(painter, words, _fate_in_words(fate), theme.muted)

    def _x_of(self, ply: int, track: QRectF) -> float:
        return track.left() + track.width() * ply / max(1, self._length)


def _row(position: Babylon, case: Case) -> CaseRow:
    """The reason belongs to whichever move wins: the case's own, or its answer."""
    decisive = (position.play(case.move), case.answer) if case.answer else (position, case.move)
    return CaseRow(case, others_like(case), brief_reason(*decisive))


def _fate_in_words(fate: Fate) -> str:
    if fate.buried_at is not None:
        return f"buried at move {fate.buried_at}"
    if not fate.safe_at:
        return "safe from the start"
    return f"safe {'by' if fate.maybe_safe_earlier else 'from'} move {fate.safe_at}"


def _colors(counts: Sequence[int]) -> str:
    """Such as "1, 3 or 5 colors"."""
    others, last = ", ".join(map(str, counts[:-1])), counted(counts[-1], "color")
    return f"{others} or {last}" if others else last


def _left(counts: Sequence[int]) -> str:
    return f"{_colors(counts)} {'is' if counts[-1] == 1 else 'are'} left"
