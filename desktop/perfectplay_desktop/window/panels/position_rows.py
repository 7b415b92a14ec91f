"""The rows of the list of positions: what each says, and how it is painted."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from perfectplay import Value
from perfectplay.expectation import is_as_expected
from perfectplay.game import Player
from perfectplay.games import GAMES
from perfectplay.names import Names
from perfectplay.wording import capitalized, number, winner
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text, elided, text_width
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.widgets.look import BODY, SMALL, look

ROW_HEIGHT = 46
MOST_LISTED_PIECES = 48
NAME_ROOM = 8  # characters


class PositionRow(NamedTuple):
    """What the list shows of one entry."""

    number: str
    title: str
    detail: str
    mark: str  # after the detail, or only its sign if the words would cut that
    is_unexpected: bool
    verdict: str  # empty until it is known
    victor: Player | None
    spoken: str


def row_of(index: int, entry: Entry, value: Value | None, names: Names) -> PositionRow:
    start, game = entry.start, GAMES[entry.start.game]
    listed = start.size <= MOST_LISTED_PIECES
    text = game.notation.to_text(start) if listed else capitalized(game.words.describe(start))
    examples = (each.title for each in game.examples if each.position == start)
    title = " ".join(entry.title.split()) or next(examples, game.title)
    detail, is_unexpected = text or "Empty", False
    mark = "note" if entry.note or entry.move_notes else ""
    if value and entry.expected is not None:
        is_unexpected = not is_as_expected(entry.expected, start, value, entry.ties_win)
        mark = "✗ not as expected" if is_unexpected else "✓ as expected"
    victor = winner(value) if value else None
    verdict = names.short(victor, NAME_ROOM) if victor else "Tie" if value else ""
    result = f" {game.words.headline(start, value, names)}." if value else ""
    spoken = f"{number(index + 1)}. {title}: {detail}{f', {mark}' if mark else ''}.{result}"
    return PositionRow(
        number(index + 1), title, detail, mark, is_unexpected, verdict, victor, spoken
    )


def title_box(box: QRectF, widest_number: str) -> QRectF:
    left = 16 + text_width(widest_number, look.px(SMALL))
    return box.adjusted(left, 3, -8, -box.height() / 2 + 1)


def paint_row(painter: QPainter, box: QRectF, row: PositionRow, widest_number: str) -> None:
    theme, body, small = look.theme, look.px(BODY), look.px(SMALL)
    upper = title_box(box, widest_number)
    lower = upper.translated(0, upper.height())
    numbered = QRectF(box.left() + 6, upper.top(), upper.left() - box.left() - 14, upper.height())
    draw_text(painter, numbered, row.number, small, theme.muted, align=RIGHT)
    draw_text(painter, upper, row.verdict, small, theme.ink_of(row.victor), bold=True, align=RIGHT)
    room = upper.width() - text_width(row.verdict, small, True) - 8
    title = elided(row.title, body, room, bold=True)
    draw_text(painter, upper, title, body, theme.text, bold=True, align=LEFT)
    ink = theme.bad if row.is_unexpected else theme.muted
    fits = text_width(f"{row.detail}  {row.mark}", small) <= lower.width()
    mark = row.mark if fits else row.mark.partition(" ")[0]
    draw_text(painter, lower, mark, small, ink, align=RIGHT)
    detail = elided(row.detail, small, lower.width() - text_width(f"  {mark}", small))
    draw_text(painter, lower, detail, small, ink, align=LEFT)
