"""Search: the memoized search step by step, with how each key is made and where it is found."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Stack
from perfectplay.babylon.rules import name_of
from perfectplay.babylon.search_trace import SEARCH, Action, Call, Event, SearchTrace, two_orders
from perfectplay.game import AnySolver, Progress
from perfectplay.listing import Moment
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.diagram import Aside, Diagram, Link, Notes, Scene
from perfectplay_desktop.drawing.listing import ListingAside
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.search_figure import NARROWEST_WIDE, SearchFigure

NARROWEST, WIDEST = 240, 840
ROWS_ON_A_SLIDE = 2  # the current call and its caller

_trace_of = cached_by_identity(SearchTrace)


class SearchDiagram(Diagram):
    """The Search tab. It opens where two orders of moves first meet."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        self._names, self._ply = scene.names, scene.ply
        self.trace = _trace_of(cast(Babylon, scene.line.positions[scene.ply]), progress)
        events = self.trace.events
        self.steps = len(events)
        meetings = (
            step
            for step, event in enumerate(events, 1)
            if event.action is Action.HIT and len(two_orders(event.call)[0]) > 1
        )
        self._width: float = WIDEST
        self._least_width = 560.0
        self._most_rows = self.trace.start.size
        self.go_to_step(next(meetings, self.steps))

    @property
    def event(self) -> Event:
        return self.trace.events[max(0, self.step - 1)]

    def go_to_step(self, step: int) -> None:
        self.step = step
        self.figure = SearchFigure(
            self.trace, max(0, step - 1), self._names, self._width, self._most_rows
        )

    def arrange(self, room: QSizeF, scale: float) -> None:
        if (width := max(NARROWEST, min(WIDEST, room.width()))) != self._width:
            self._width = width
            self.go_to_step(self.step)

    def simplify(self, room: QSizeF) -> str:
        self._least_width = min(self._least_width, room.width())
        is_wide = room.width() >= NARROWEST_WIDE
        self._most_rows = min(self._most_rows, ROWS_ON_A_SLIDE if is_wide else 1)
        self.go_to_step(self.step)
        return ""

    def size(self) -> QSizeF:
        return QSizeF(self._width, self.figure.height)

    def room_wanted(self) -> QSizeF:
        return QSizeF(self._least_width, 250 + 38 * self._most_rows)

    def notes(self) -> Notes:
        trace, event = self.trace, self.event
        totals = (
            f"In all: {counted(trace.calls, 'call')} with the memo, and "
            f"{number(trace.root.calls_without_memo)} without it."
        )
        legend = (
            "Each row is a call that is under way, with its key. A mark beside it is a move "
            "already tried from there: ✗ lost, ✓ won, and dashed if the memo knew."
        )
        if not self.step:
            return Notes("Before the first call", ("The memo is empty.", totals), legend)
        so_far = (
            f"So far: {counted(event.calls, 'call')}, {counted(event.hits, 'hit')}, "
            f"{counted(event.stored, 'key')} in the memo."
        )
        heading, sentence = self._tell(event)
        return Notes(heading, (sentence, so_far, totals), legend, "Click a row to skip to its end.")

    def aside(self) -> Aside:
        return ListingAside(self.moment())

    def moment(self) -> Moment:
        if not self.step:
            return SEARCH.at("return wins(")
        action, call = self.event.action, self.event.call
        if action is Action.TRY:
            assert call.move
            return SEARCH.at("if not wins(", a=call.move[0], b=call.move[1])
        if action is Action.MAKE_KEY:
            return SEARCH.at("key = ", key=call.key)
        line = "return memo" if action is Action.HIT else f"return {call.wins}"
        return SEARCH.at(line, **{"memo[key]": call.wins}, key=call.key)

    def link(self) -> Link | None:
        events = self.trace.events
        hits = (at + 1 for at in range(self.step, self.steps) if events[at].action is Action.HIT)
        step = next(hits, None)
        return Link("Go to the next hit in the memo", step) if step else None

    def click(self, point: QPointF) -> None:
        if call := self.figure.call_at(point):
            self.go_to_step(call.last_event + 1)

    def activate(self) -> None:
        self.go_to_step(self.event.call.last_event + 1)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        self.figure.paint(painter, theme)

    def _tell(self, event: Event) -> tuple[str, str]:
        call = event.call
        ply = self._ply + len(call.chain) - 1
        mover, other = self._names.at(ply), self._names.at(ply + 1)
        if event.action is Action.TRY:
            return (
                f"{other} tries {_move_to(call)}",
                f"That wins if it leaves a position that is lost for {mover}.",
            )
        if event.action is Action.MAKE_KEY:
            return (
                f"Call {number(call.number)} makes its key",
                "Only each stack’s height and top color matter, and not the order of the stacks.",
            )
        verdict = f"{mover} {'wins' if call.wins else 'loses'}"
        if call.original:
            earlier, _ = two_orders(call)
            way = "another order of moves" if earlier[1:] else "another move"
            saved = counted(call.calls_without_memo - 1, "call")
            return (
                f"A hit in the memo: {verdict}",
                f"Call {number(call.original.number)} reached this key by {way}."
                + (f" That saves {saved}." if call.calls_without_memo > 1 else ""),
            )
        if call.wins:
            reason = f"{_move_to(call.children[-1]).capitalize()} leaves {other} a lost position."
        elif call.children:
            reason = f"Every move leaves {other} a won position."
        else:
            reason = "No two stacks share a height or a color."
        return f"Call {number(call.number)} returns {call.wins}: {verdict}", reason


def _move_to(call: Call) -> str:
    return " on ".join(name_of(Stack(*pair)) for pair in call.move or ())
