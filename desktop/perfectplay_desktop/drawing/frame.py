"""One moment of a game, and the one function that paints it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay.game import AnyPosition, Move, Player
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.narration import Caption, ending_caption, move_caption, opening_caption
from perfectplay_desktop.drawing.marks import NO_MARKS, Marks
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.drawing.text import CENTER, draw_lines, draw_text, wrap
from perfectplay_desktop.drawing.theme import Theme

# Boards are laid out on a stage of about these sizes, which is then scaled to the room.
SMALLEST_STAGE = QSizeF(540, 300)
LARGEST_STAGE = QSizeF(860, 560)
CAPTION_HEIGHT, BARE_TOP = 84, 14


@dataclass(frozen=True)
class Frame:
    """`move` is `t` of the way from `before` to `after`. The start has no move."""

    positions: Sequence[Any]  # of the whole line, so that a board can show who took what
    made: int  # how many moves have begun
    move: Move | None
    t: float
    caption: Caption
    names: Names
    is_bare: bool = False  # only the pieces, with no caption or scores above them

    @staticmethod
    def still(position: AnyPosition, names: Names, if_empty: str = "") -> "Frame":
        empty = Caption("The board is empty", if_empty)
        caption = opening_caption(position, names) if position.size else empty
        return Frame(position.replay([]), 0, None, 1.0, caption, names)

    @staticmethod
    def at(
        line: Line, time: float, names: Names, with_values: bool = True, ending: bool = True
    ) -> "Frame":
        """The line after `time` moves; a fraction is a move in flight."""
        made = math.ceil(time)
        if ending and time == line.length:
            caption = ending_caption(line, names)
        elif made:
            caption = move_caption(line, made - 1, names, with_values)
        else:
            caption = opening_caption(line.start, names)
        move = line.moves[made - 1] if made else None
        return Frame(line.positions, made, move, 1 - (made - time), caption, names)

    @property
    def top(self) -> float:
        """Where on the stage the room for the pieces begins."""
        return BARE_TOP if self.is_bare else CAPTION_HEIGHT

    @property
    def before(self) -> Any:
        return self.positions[max(0, self.made - 1)]

    @property
    def after(self) -> Any:
        return self.positions[self.made]

    @property
    def mover(self) -> Player:
        return Player.at(max(0, self.made - 1))


class Board(Protocol):
    """A game's painter: a module with these functions. All coordinates are the stage's."""

    def paint(
        self, painter: QPainter, stage: QSizeF, frame: Frame, theme: Theme, marks: Marks, /
    ) -> None: ...

    def narrowest_stage(self, start: Any, /) -> float:
        """The least width at which a bare frame shows all that it would on a wider stage."""

    def text_size(self, stage: QSizeF, frame: Frame, /) -> float:
        """Of the smallest text among the pieces."""

    def paint_in_a_row(self, painter: QPainter, box: QRectF, frame: Frame, theme: Theme, /) -> None:
        """The pieces side by side once the move is made, each in the place that it began in."""

    def row_width(self, start: Any, text_size: float, /) -> float:
        """What `paint_in_a_row` needs for text of this size."""

    def pieces(self, stage: QSizeF, frame: Frame, /) -> dict[int, QRectF]:
        """Where each piece that can be clicked stands once the frame's move is made."""

    def slots(self, stage: QSizeF, frame: Frame, /) -> dict[str, QRectF]:
        """At the start, where a click adds a piece of each kind."""

    def pieces_of(self, position: Any, move: Move, /) -> Sequence[int]:
        """The picks that make a move."""

    def move_from(self, position: Any, picked: Sequence[int], /) -> Move | None:
        """The move that these picks make, nothing if it needs more, or `IllegalMoveError`."""


def stage_scale(room: QSizeF) -> float:
    def fit(stage: QSizeF) -> float:
        return min(room.width() / stage.width(), room.height() / stage.height())

    return max(0.01, min(fit(SMALLEST_STAGE), max(1.0, fit(LARGEST_STAGE))))


def paint_frame(
    painter: QPainter,
    room: QRectF,
    board: Board,
    frame: Frame,
    theme: Theme,
    marks: Marks = NO_MARKS,
    scale: float | None = None,
) -> None:
    scale = scale or stage_scale(room.size())
    with saved(painter):
        painter.translate(room.topLeft())
        painter.scale(scale, scale)
        board.paint(painter, room.size() / scale, frame, theme, marks)


def paint_caption(
    painter: QPainter, stage: QSizeF, caption: Caption, theme: Theme, inset: float = 16
) -> None:
    width = stage.width() - 2 * inset
    title = QRectF(inset, 16, width, 32)
    draw_text(painter, title, caption.title, 24, theme.ink_of(caption.player), bold=True)
    lines = wrap(caption.detail, 16, width * 1.12)  # shrinking a little beats a second line
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    draw_lines(painter, QRectF(inset, 48, width, 0), lines, 16, theme.muted, align=CENTER)
