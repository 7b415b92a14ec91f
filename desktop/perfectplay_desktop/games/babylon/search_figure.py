"""One step of the search in a picture: how the key comes about, and the calls under way."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from perfectplay import Outcome, Stack
from perfectplay.babylon.search_trace import Action, Call, SearchTrace, two_orders
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.shapes import draw_arrow, draw_box, pen
from perfectplay_desktop.drawing.text import CENTER, LINE_SPACING, draw_lines, wrap
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.minis import Layers, Minis, label_of
from perfectplay_desktop.games.babylon.tiles import one_on_other

PADDING, TITLE, ARROW, MARK = 8, 22, 22, 19
NAME_WIDTH = 56
STORY_HEIGHT = 206  # the least that the upper part takes where it is wide, so the rows stay still
NARROWEST_WIDE = 440
MOST_MARKS = 6

_Part = Callable[[QPainter, Theme], None]


class SearchFigure:
    """Laid out once, for one event and one width."""

    def __init__(
        self, trace: SearchTrace, index: int, names: Names, width: float, most_rows: int
    ) -> None:
        self._trace, self._index, self._names, self._width = trace, index, names, width
        self._parts: list[_Part] = []
        self._rows: list[tuple[Call, QRectF]] = []
        action, call = trace.events[index][:2]
        bottom = self._tell_meeting(call) if action is Action.HIT else self._tell_key(call)
        top = max(bottom + 4, STORY_HEIGHT if width >= NARROWEST_WIDE else 0)
        self._title = QRectF(2, top, width, TITLE)
        top += TITLE
        marks_width = (MOST_MARKS if width >= NARROWEST_WIDE else 2) * MARK + 30
        widest = width - NAME_WIDTH - marks_width - 8
        self._key_width = min(widest, Minis(_layers(trace.root), widest).size.width() + 16)
        for each in call.chain[-most_rows:]:
            top = self._add_row(each, top, is_current=each is call) + 2
        self.height = top + 2

    def call_at(self, point: QPointF) -> Call | None:
        return next((call for call, box in self._rows if box.contains(point)), None)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        draw_label(
            painter, self._title, "Calls under way, and who is to move", theme.muted, 13, bold=True
        )
        for part in self._parts:
            part(painter, theme)

    def _tell_key(self, call: Call) -> float:
        """The table, then the same without its buried colors, then sorted."""
        position = self._trace.position_of(call)
        table = self._panel("On the table", list(filter(None, position.places)), self._whole(2))
        left, right = self._halves(table.bottom() + ARROW)
        tops = self._panel("Buried colors fall away", [(s,) for s in position.stacks], left)
        key = self._panel("Sorted into the key", _layers(call), right, is_key=True)
        middle = tops.center()
        self._arrow(QPointF(middle.x(), table.bottom()), QPointF(middle.x(), tops.top()))
        self._arrow(QPointF(tops.right(), middle.y()), QPointF(key.left(), middle.y()))
        return max(tops.bottom(), key.bottom())

    def _tell_meeting(self, hit: Call) -> float:
        """Two orders of moves and the tables that they leave, then the one key of both."""
        tables = []
        for calls, room in zip(two_orders(hit), self._halves(2), strict=True):
            moves = ", then ".join(_move_text(call) for call in calls)
            title = "Now" if calls[-1] is hit else f"Call {number(calls[-1].number)}"
            stacks = list(filter(None, self._trace.position_of(calls[-1]).places))
            tables.append(self._panel(f"{title}: {moves}", stacks, room))
        top = max(table.bottom() for table in tables) + ARROW
        key = self._panel("One key for both", _layers(hit), self._whole(top), is_key=True)
        for table in tables:
            x = table.center().x()
            self._arrow(QPointF(x, table.bottom()), QPointF(x, key.top()))
        return key.bottom()

    def _whole(self, top: float) -> QRectF:
        return QRectF(2, top, self._width - 4, 0)

    def _halves(self, top: float) -> list[QRectF]:
        width = (self._width - 4 - ARROW) / 2
        return [QRectF(left, top, width, 0) for left in (2, 2 + width + ARROW)]

    def _panel(
        self, title: str, stacks: Sequence[Layers], room: QRectF, is_key: bool = False
    ) -> QRectF:
        inner = room.width() - 2 * PADDING
        lines, minis = wrap(title, SMALLEST_TEXT, inner, bold=True), Minis(stacks, inner)
        height = len(lines) * SMALLEST_TEXT * LINE_SPACING + max(48, minis.size.height() + 4)
        box = QRectF(room.topLeft(), QSizeF(room.width(), height + 12))

        def paint(painter: QPainter, theme: Theme) -> None:
            fill, edge = (theme.tint, theme.accent) if is_key else (theme.board, theme.border)
            draw_box(painter, box, 9, fill, pen(edge))
            inside = box.adjusted(PADDING, 6, -PADDING, -6)
            draw_lines(painter, inside, lines, SMALLEST_TEXT, theme.muted, bold=True)
            minis.paint_standing(painter, inside, theme)

        self._parts.append(paint)
        return box

    def _arrow(self, start: QPointF, end: QPointF) -> None:
        inset = (end - start) / max(1, (end - start).manhattanLength()) * 4
        path = QPainterPath(start + inset)
        path.lineTo(end - inset)
        self._parts.append(
            lambda painter, theme: draw_arrow(painter, path, pen(theme.outline, 1.5), 5)
        )

    def _add_row(self, call: Call, top: float, is_current: bool) -> float:
        """Who is to move, the key, and what has come of the moves tried so far."""
        tried = [child for child in call.children if child.last_event <= self._index]
        minis = Minis(_layers(call), self._key_width)
        box = QRectF(2, top, self._width - 4, max(30, minis.size.height() + 6))
        self._rows.append((call, box))
        mover = Player.at(self._trace.start.ply + len(call.chain) - 1)

        def paint(painter: QPainter, theme: Theme) -> None:
            if is_current:
                draw_box(painter, box, 7, theme.tint, pen(theme.accent, 1.5))
            name = QRectF(box.left() + 6, box.top(), NAME_WIDTH - 8, box.height())
            draw_label(painter, name, self._names.short(mover, 6), theme.ink_of(mover), bold=True)
            minis.paint(painter, QPointF(box.left() + NAME_WIDTH, box.top() + 4), theme)
            left = box.left() + NAME_WIDTH + self._key_width + 4
            room = QRectF(left, box.center().y() - 8, box.right() - left - 4, 17)
            _paint_marks(painter, room, tried, theme)

        self._parts.append(paint)
        return box.bottom()


def _paint_marks(painter: QPainter, room: QRectF, tried: Sequence[Call], theme: Theme) -> None:
    shown = tried[-int((room.width() - 26) // MARK) :]
    if earlier := len(tried) - len(shown):
        draw_label(painter, room, f"+{earlier}", theme.muted)
    for place, child in enumerate(shown):
        box = QRectF(room.left() + 26 + place * MARK, room.top(), MARK - 2, room.height())
        ink, ground = theme.tones(Outcome.LOSS if child.wins else Outcome.WIN)
        edge = pen(ink, 1, dashed=True) if child.original else None
        draw_box(painter, box, 5, ground, edge)
        draw_label(painter, box, "✗" if child.wins else "✓", ink, bold=True, align=CENTER)


def _layers(call: Call) -> list[Layers]:
    return [(Stack(*pair),) for pair in call.key]


def _move_text(call: Call) -> str:
    return one_on_other(label_of(Stack(*pair)) for pair in call.move or ())
