"""What a board shows on top of its position: picks, values, arrows and empty slots."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay import Outcome, Value
from perfectplay.game import AnyPosition, Move
from perfectplay.wording import result
from perfectplay_desktop.drawing.shapes import draw_box, pen, saved
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, ink_on, mix

SIGNS = {Outcome.WIN: "✓", Outcome.LOSS: "✗", Outcome.TIE: "="}


class Arrow(NamedTuple):
    """A move drawn on the board, in the color of its outcome if that is to be shown."""

    move: Move
    outcome: Outcome | None = None
    position: AnyPosition | None = None  # that it is made from, if not the one on the board


@dataclass(frozen=True)
class Marks:
    """Pieces are named by their index."""

    lit: frozenset[int] | range = frozenset()
    labels: Mapping[int, str] = field(default_factory=dict)  # under pieces, such as "i = 1"
    arrows: tuple[Arrow, ...] = ()
    # The pieces that would complete a move, each with that move's value unless it is secret.
    targets: Mapping[int, Value | None] = field(default_factory=dict)
    picked: int | None = None
    dragged_by: QPointF | None = None
    pointed: int | None = None  # by the mouse or the keyboard
    focus: int | None = None
    shows_slots: bool = False
    slot: str | None = None  # that the mouse is over


NO_MARKS = Marks()


def ink_of(outcome: Outcome | None, theme: Theme) -> str:
    return {Outcome.WIN: theme.good, Outcome.LOSS: theme.bad}.get(
        outcome or Outcome.TIE, theme.accent
    )


def draw_value(
    painter: QPainter, center: QPointF, value: Value, size: float, is_strong: bool, theme: Theme
) -> None:
    """A small label such as "✓ wins"."""
    text = f"{SIGNS[value.outcome]} {result(value)}"
    pill = QRectF(0, 0, text_width(text, size, True) + size * 1.1, size * 1.55)
    pill.moveCenter(center)
    ink, ground = theme.tones(value.outcome)
    draw_box(painter, pill, size, ink if is_strong else ground)
    draw_text(painter, pill, text, size, theme.window if is_strong else ink, bold=True)


def draw_slot(
    painter: QPainter, box: QRectF, text: str, color: str, is_pointed: bool, theme: Theme
) -> None:
    """The outline of a piece that a click would add."""
    fill = color if is_pointed else mix(theme.board, color, 0.16)
    ink = ink_on(fill) if is_pointed else theme.muted
    with saved(painter):
        draw_box(painter, box, min(12, box.width() / 4), fill, pen(theme.outline, 1.2, dashed=True))
        draw_text(painter, box, text, max(12, min(20, box.height() * 0.3)), ink, bold=True)
