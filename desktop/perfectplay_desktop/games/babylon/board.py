"""Babylon's table: a stack lifts, flies in an arc and lands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Merge
from perfectplay.wording import number
from perfectplay_desktop.drawing.frame import CAPTION_HEIGHT, Frame, Marks, paint_caption
from perfectplay_desktop.drawing.shapes import (
    along,
    between,
    curve,
    draw_arrow,
    draw_box,
    grown,
    pen,
    phase,
    saved,
)
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.tiles import (
    CORNER,
    FACE,
    TALLEST_BODY,
    body_of,
    draw_stack,
    outline,
)

# A place on the table, in tile widths.
LABEL = 0.36
CELL_WIDTH = 1.42
RING = 0.12
CELL_HEIGHT = FACE + TALLEST_BODY + LABEL + RING
WIDEST_TILE = 112
LIFT = 0.3


@dataclass(frozen=True)
class _Grid:
    width: float  # of a tile
    feet: list[QPointF]

    def box(self, position: Babylon, place: int) -> QRectF:
        """Around a stack and the height written under it."""
        stack = outline(self.feet[place], self.width, body_of(position.standing[place].height))
        return grown(stack, self.width * RING).adjusted(0, 0, 0, self.width * (LABEL - RING))


def paint(painter: QPainter, stage: QSizeF, frame: Frame, theme: Theme, marks: Marks) -> None:
    paint_caption(painter, stage, frame.caption, theme)
    flying = frame.move if frame.t < 1 else None
    position: Babylon = frame.before if flying else frame.after
    grid = _grid(stage.width(), stage.height(), len(position.places))
    # The last move's trace would only distract from choosing the next.
    traced = frame.move if marks.picked is None else None
    lifted = marks.picked if marks.dragged_by else None
    _paint_marks(painter, grid, position, frame, traced, theme, marks)
    for place, foot in enumerate(grid.feet):
        if place not in position.standing or place == lifted or (flying and place == flying.source):
            hole = outline(foot, grid.width, 0)
            with saved(painter, 0.5):
                draw_box(painter, hole, CORNER * grid.width, None, pen(theme.outline, 1, True))
            continue
        height = position.standing[place].height
        body = _bodies(frame)[1] if flying and place == flying.target else body_of(height)
        draw_stack(painter, foot, grid.width, position.places[place], body, theme)
        label = QRectF(foot.x() - grid.width * 0.6, foot.y(), grid.width * 1.2, LABEL * grid.width)
        size = max(grid.width * 0.21, min(16, grid.width * 0.33))
        draw_text(painter, label, number(height), size, theme.muted, bold=True)
    if traced:
        _paint_move(painter, grid, frame, traced, theme)
    if lifted is not None and marks.dragged_by:
        body = body_of(position.standing[lifted].height)
        foot = grid.feet[lifted] + marks.dragged_by
        draw_stack(painter, foot, grid.width, position.places[lifted], body, theme)


def pieces(stage: QSizeF, frame: Frame) -> dict[int, QRectF]:
    position: Babylon = frame.after
    grid = _grid(stage.width(), stage.height(), len(position.places))
    return {place: grid.box(position, place) for place in position.standing}


def pieces_of(position: Babylon, move: Merge) -> Sequence[int]:
    return move


def move_from(position: Babylon, picked: Sequence[int]) -> Merge | None:
    if len(picked) < 2:
        return None
    move = Merge(*picked)
    position.play(move)  # raises with the reason
    return move


@lru_cache(maxsize=16)
def _grid(stage_width: float, stage_height: float, places: int) -> _Grid:
    room = QRectF(0, 0, stage_width, stage_height).adjusted(20, CAPTION_HEIGHT, -20, -16)

    def tile_width(columns: int) -> float:
        rows = math.ceil(places / columns)
        return min(room.width() / columns / CELL_WIDTH, room.height() / rows / CELL_HEIGHT)

    def merit(columns: int) -> float:
        """Large tiles, and for a little size, a full last row."""
        return (
            min(WIDEST_TILE, tile_width(columns)) * (1 - 0.03 * (-places % columns)) + columns / 9
        )

    if not places:
        return _Grid(WIDEST_TILE, [])
    columns = max(range(1, places + 1), key=merit)
    width, rows = min(WIDEST_TILE, tile_width(columns)), math.ceil(places / columns)
    across = min(room.width() / columns, width * 1.95)
    down = min(room.height() / rows, width * (CELL_HEIGHT + 0.05))
    # Most stacks are low, so the table looks centered when it stands a little high.
    slack = room.height() - rows * down
    top = room.top() + max(0, slack / 2 - width * 0.3)
    feet = []
    for row, column in (divmod(place, columns) for place in range(places)):
        in_row = min(columns, places - row * columns)
        x = room.center().x() + (column - (in_row - 1) / 2) * across
        feet.append(QPointF(x, top + (row + 1) * down - LABEL * width))
    return _Grid(width, feet)


def _paint_marks(
    painter: QPainter,
    grid: _Grid,
    position: Babylon,
    frame: Frame,
    traced: Merge | None,
    theme: Theme,
    marks: Marks,
) -> None:
    def ring(place: int | None, fill: str | None, color: str, dashed: bool = False) -> None:
        if place is not None and place in position.standing:
            box = grown(grid.box(position, place), 3 if dashed else 0)
            draw_box(painter, box, grid.width * 0.2, fill, pen(color, 2, dashed))

    if traced:
        with saved(painter, phase(frame.t, 0, 0.2)):
            ring(traced.target, None, theme.ink_of(frame.mover))
    for place in marks.lit:
        ring(place, theme.good_tint, theme.good)
    ring(marks.picked, theme.tint, theme.accent)
    ring(marks.focus, None, theme.text, dashed=True)


def _bodies(frame: Frame) -> tuple[float, float]:
    """Both stacks of a move, easing into their shares of the one that they become."""
    moved, under = (stack.height for stack in frame.before.kind_of(frame.move))
    per_tile, share = body_of(moved + under) / (moved + under), phase(frame.t, 0.2, 0.9)
    return (
        between(body_of(moved), per_tile * moved, share),
        between(body_of(under), per_tile * under, share),
    )


def _paint_move(painter: QPainter, grid: _Grid, frame: Frame, move: Merge, theme: Theme) -> None:
    width, (moved_body, under_body) = grid.width, _bodies(frame)
    start = grid.feet[move.source]
    end = grid.feet[move.target] - QPointF(0, under_body * width)
    # The arc peaks halfway to its bend, and the stack must stay clear of the caption.
    ceiling = CAPTION_HEIGHT - 14 + (moved_body + FACE + LIFT) * width
    middle = (start + end) / 2
    wanted = min(start.y(), end.y()) - width * 0.6 - abs(end.x() - start.x()) * 0.22
    bend = QPointF(middle.x(), min(middle.y(), max(wanted, 2 * ceiling - middle.y())))
    if abs(end.x() - start.x()) < width / 2:  # within one column, it swings in toward the others
        inward = 1 if start.x() < grid.feet[0].x() + width else -1
        bend = middle + QPointF(inward * width * 1.3, -width * 0.3)

    color, lift = theme.ink_of(frame.mover), QPointF(0, FACE * width / 2)
    landing = grid.box(frame.after, move.target)
    path = curve(start - lift, bend - lift * 2, end - lift)
    # The arrow stops at the edge of the ring around where the stack lands.
    shares = (step / 40 for step in range(8, 41))
    reach = next((s for s in shares if landing.contains(path.pointAtPercent(s))), 1.0)
    short_bend = (start - lift) * (1 - reach) + (bend - lift * 2) * reach
    arrow = curve(start - lift, short_bend, path.pointAtPercent(reach))
    with saved(painter, phase(frame.t, 0, 0.2)):
        draw_arrow(painter, arrow, pen(color, 1.8, dashed=True), max(6, min(9, width * 0.16)))
    if frame.t < 1:
        raised = LIFT * width * (phase(frame.t, 0, 0.22) - phase(frame.t, 0.78, 1))
        foot = along(start, bend, end, phase(frame.t, 0.12, 0.88)) - QPointF(0, raised)
        draw_stack(painter, foot, width, frame.before.places[move.source], moved_body, theme)
