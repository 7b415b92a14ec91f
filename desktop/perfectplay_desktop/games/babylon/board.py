"""Babylon's table: a stack lifts, flies in an arc and lands."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Merge, Outcome
from perfectplay_desktop.drawing.frame import Frame, paint_caption
from perfectplay_desktop.drawing.marks import Marks, draw_slot, draw_value, ink_of
from perfectplay_desktop.drawing.shapes import (
    along,
    between,
    draw_arrow,
    draw_box,
    draw_shadow,
    grown,
    path_through,
    pen,
    phase,
    saved,
)
from perfectplay_desktop.drawing.text import text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.layout import CELL_WIDTH, Grid, grid_for
from perfectplay_desktop.games.babylon.route import route
from perfectplay_desktop.games.babylon.tiles import (
    CORNER,
    FACE,
    TILE_EDGE,
    draw_stack,
    label_size,
    outline,
)

# In tile widths.
RING = 0.1
LIFT = 0.3
ROW_PITCH, ROW_HEADROOM, ROW_TEXT = 1.1, 0.42, 0.39

TILT_DEGREES = -5
NARROWEST_STAGE = 340


def paint(painter: QPainter, stage: QSizeF, frame: Frame, theme: Theme, marks: Marks) -> None:
    if not frame.is_bare:
        paint_caption(painter, stage, frame.caption, theme)
    grid = grid_for(stage, frame.positions[0], frame.top)
    flying: Merge | None = frame.move if frame.t < 1 else None
    position: Babylon = frame.before if flying else frame.after
    bodies = _bodies_in_flight(grid, frame) if flying else grid.bodies(position)
    boxes = {place: outline(grid.feet[place], grid.width, body) for place, body in bodies.items()}
    # The last move's trace would only distract from choosing the next.
    traced = frame.move if marks.picked is None and not marks.arrows else None
    lifted = flying.source if flying else marks.picked if marks.dragged_by else None

    if marks.shows_slots:
        for color, box in grid.slots.items():
            draw_slot(painter, box, f"+{color}", theme.tiles[color], color == marks.slot, theme)
    if traced and frame.t == 1:
        _ring(painter, grid, boxes[traced.target], None, theme.ink_of(frame.mover))
    _paint_rings(painter, grid, boxes, theme, marks)
    for place, foot in enumerate(grid.feet):
        if place in bodies and place != lifted:
            draw_stack(painter, foot, grid.width, position.places[place], bodies[place], theme)
        else:
            hole = outline(foot, grid.width, TILE_EDGE / 2)
            with saved(painter, 0.45):
                draw_box(painter, hole, CORNER * grid.width, None, pen(theme.outline, 1, True))
    if traced:
        with saved(painter, phase(frame.t, 0, 0.2)):
            _arrow(painter, grid, frame.before, traced, theme.ink_of(frame.mover), is_trace=True)
    for arrow in marks.arrows:
        color = ink_of(arrow.outcome, theme)
        _arrow(
            painter,
            grid,
            cast(Babylon, arrow.position or position),
            arrow.move,
            color,
            is_trace=False,
        )
    if flying:
        foot = _foot_in_flight(grid, frame, bodies)
        layers = position.places[flying.source]
        draw_stack(painter, foot, grid.width, layers, bodies[flying.source], theme)
    elif lifted is not None and marks.dragged_by:
        _paint_dragged(painter, grid, position, lifted, marks.dragged_by, theme)
    for place, value in marks.targets.items():
        if value and place in boxes:
            size = max(10, min(13, grid.width * 0.2))
            draw_value(painter, grid.feet[place], value, size, place == marks.pointed, theme)


def narrowest_stage(start: Babylon) -> float:
    return NARROWEST_STAGE


def text_size(stage: QSizeF, frame: Frame) -> float:
    return label_size(grid_for(stage, frame.positions[0], frame.top).width)


def paint_in_a_row(painter: QPainter, box: QRectF, frame: Frame, theme: Theme) -> None:
    position: Babylon = frame.after
    pitch = box.width() / len(position.places)
    width = min(pitch / ROW_PITCH, box.height() / (FACE + ROW_HEADROOM))
    pitch = min(pitch, width * CELL_WIDTH)
    headroom = box.height() / width - FACE - 2 * RING
    edge = min(TILE_EDGE, headroom / max(stack.height for stack in position.stacks))
    left = box.center().x() - pitch * (len(position.places) - 1) / 2
    ink = theme.ink_of(frame.mover)
    for place, layers in enumerate(position.places):
        foot = QPointF(left + place * pitch, box.bottom() - RING * width)
        if layers:
            body = edge * position.standing[place].height
            draw_stack(painter, foot, width, layers, body, theme, width * ROW_TEXT)
            if frame.move and place == frame.move.target:
                ring = grown(outline(foot, width, body), width * RING * 0.7)
                draw_box(painter, ring, width * 0.22, None, pen(ink, 3))
        elif frame.move and place == frame.move.source:
            draw_box(painter, outline(foot, width, edge), CORNER * width, None, pen(ink, 2, True))


def row_width(start: Babylon, text_size: float) -> float:
    longest = text_width(f"W·{start.tiles}", text_size, bold=True)
    return len(start.places) * ROW_PITCH * max(text_size / ROW_TEXT, longest)


def pieces(stage: QSizeF, frame: Frame) -> dict[int, QRectF]:
    grid = grid_for(stage, frame.positions[0], frame.top)
    return {place: grown(box, grid.width * RING) for place, box in grid.boxes(frame.after).items()}


def slots(stage: QSizeF, frame: Frame) -> dict[str, QRectF]:
    return grid_for(stage, frame.positions[0], frame.top).slots


def pieces_of(position: Babylon, move: Merge) -> Sequence[int]:
    return move


def move_from(position: Babylon, picked: Sequence[int]) -> Merge | None:
    if len(picked) < 2:
        return None
    move = Merge(*picked)
    position.play(move)  # raises with the reason
    return move


def _paint_rings(
    painter: QPainter, grid: Grid, boxes: dict[int, QRectF], theme: Theme, marks: Marks
) -> None:
    for place, box in boxes.items():
        value = marks.targets.get(place)
        if place in marks.targets and place == marks.pointed:
            outcome = value.outcome if value else None
            ground = theme.tones(outcome)[1] if outcome else theme.tint
            _ring(painter, grid, grown(box, 3), ground, ink_of(outcome, theme))
        elif value and value.outcome is Outcome.WIN:
            _ring(painter, grid, box, theme.good_tint, theme.good)
        elif place in marks.targets and value is None:
            _ring(painter, grid, box, theme.control, theme.outline)
        elif place in marks.lit or (place == marks.picked and not marks.dragged_by):
            _ring(painter, grid, box, theme.tint, theme.accent)
        if place == marks.focus:
            ring = grown(box, grid.width * RING + 3)
            draw_box(painter, ring, grid.width * 0.26, None, pen(theme.text, 2, dashed=True))


def _ring(painter: QPainter, grid: Grid, box: QRectF, fill: str | None, color: str) -> None:
    draw_box(painter, grown(box, grid.width * RING * 0.8), grid.width * 0.22, fill, pen(color, 2))


def _arrow(
    painter: QPainter, grid: Grid, position: Babylon, move: Merge, color: str, is_trace: bool
) -> None:
    thickness = 1.8 if is_trace else max(2.5, grid.width * 0.045)
    head = max(6, grid.width * (0.1 if is_trace else 0.15))
    stroke = pen(color, thickness, dashed=is_trace)
    draw_arrow(painter, path_through(route(grid, position, move, is_trace)), stroke, head)


def _bodies_in_flight(grid: Grid, frame: Frame) -> dict[int, float]:
    """Every stack eases to its height after the move, when the scale may be smaller."""
    before, after, move = grid.bodies(frame.before), grid.bodies(frame.after), frame.move
    assert move
    moved, under = (stack.height for stack in frame.before.kind_of(move))
    after[move.source] = after[move.target] * moved / (moved + under)
    after[move.target] -= after[move.source]
    return {at: between(body, after[at], phase(frame.t, 0.2, 0.9)) for at, body in before.items()}


def _foot_in_flight(grid: Grid, frame: Frame, bodies: dict[int, float]) -> QPointF:
    assert frame.move
    width, (source, target) = grid.width, frame.move
    start, end = grid.feet[source], grid.feet[target] - QPointF(0, bodies[target] * width)
    # The arc peaks halfway to its bend, and the stack must stay clear of the caption.
    ceiling = grid.ceiling - 14 + (bodies[source] + FACE + LIFT) * width
    middle = (start + end) / 2
    wanted = min(start.y(), end.y()) - width * 0.6 - abs(end.x() - start.x()) * 0.22
    bend = QPointF(middle.x(), min(middle.y(), max(wanted, 2 * ceiling - middle.y())))
    if abs(end.x() - start.x()) < width / 2:  # within one column, it swings out to the side
        bend = middle + QPointF(width * 1.3, -width * 0.3)
    raised = LIFT * width * (phase(frame.t, 0, 0.22) - phase(frame.t, 0.78, 1))
    return along(start, bend, end, phase(frame.t, 0.12, 0.88)) - QPointF(0, raised)


def _paint_dragged(
    painter: QPainter, grid: Grid, position: Babylon, place: int, shift: QPointF, theme: Theme
) -> None:
    body = grid.bodies(position)[place]
    with saved(painter):
        painter.translate(grid.feet[place] + shift)
        painter.rotate(TILT_DEGREES)
        shadow = outline(QPointF(grid.width * 0.06, grid.width * 0.14), grid.width, body)
        draw_shadow(painter, shadow, CORNER * grid.width)
        draw_stack(painter, QPointF(), grid.width, position.places[place], body, theme)
