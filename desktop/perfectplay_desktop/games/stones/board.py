"""The Stone Game's table: a pile leaves its end and joins its taker's score."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import End, IllegalMoveError, Stones
from perfectplay.game import Player
from perfectplay.wording import number
from perfectplay_desktop.drawing.frame import Frame, paint_caption
from perfectplay_desktop.drawing.marks import Marks, draw_slot, draw_value, ink_of
from perfectplay_desktop.drawing.shapes import (
    along,
    between,
    draw_arrow,
    draw_box,
    grown,
    path_through,
    pen,
    phase,
    saved,
)
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.stones.layout import (
    ARROW_ROOM,
    GAP_SLOTS,
    Layout,
    lay_out,
    least_width,
)
from perfectplay_desktop.games.stones.piles import draw_pile, profile_of, short, stone_count, taker
from perfectplay_desktop.games.stones.strip import LABEL_SIZE, paint_strip

SCORED_AT = 0.86
ROW_PADDING = 10
VALUE_ROOM = 90  # from the middle of a value to the edge of the stage


def paint(painter: QPainter, stage: QSizeF, frame: Frame, theme: Theme, marks: Marks) -> None:
    layout = lay_out(stage, frame)
    if not frame.is_bare:
        inset = _score_box(stage, Player.ALICE).right() + 10
        paint_caption(painter, stage, frame.caption, theme, inset)
        _paint_scores(painter, stage, frame, theme)
    if marks.shows_slots and not frame.made:
        for end, box in layout.empty_slots(stage, frame.after.size).items():
            draw_slot(painter, box, "+", theme.stone, end == marks.slot, theme)
    for index in layout.xs:
        with saved(painter, layout.opacities.get(index, 1)):
            _paint_place(painter, layout, frame, index, theme, marks)
    if layout.hidden:
        gap = QRectF(0, layout.ground - 44, layout.slot * GAP_SLOTS, 22)
        gap.moveLeft((stage.width() - gap.width()) / 2)
        draw_text(painter, gap, "• • •", 16, theme.outline)
        draw_text(painter, gap.translated(0, 22), f"{number(layout.hidden)} more", 14, theme.muted)
    if layout.strip:
        paint_strip(painter, layout.strip, frame, theme)
    _paint_moves(painter, stage, layout, frame, theme, marks)
    if frame.move and frame.t < 1:
        _paint_flight(painter, stage, layout, frame, theme)


def narrowest_stage(start: Stones) -> float:
    return least_width(len(start.row))


def text_size(stage: QSizeF, frame: Frame) -> float:
    layout = lay_out(stage, frame)
    return LABEL_SIZE if layout.strip else layout.name_size


def paint_in_a_row(painter: QPainter, box: QRectF, frame: Frame, theme: Theme) -> None:
    """A pile is a number in a box. It is filled as it is taken, and after that is gone."""
    after: Stones = frame.after
    pitch = min(box.width() / len(after.row), 2 * box.height())
    left, size = box.center().x() - pitch * len(after.row) / 2, min(34, box.height() * 0.6)
    labels = [short(pile) for pile in after.row]
    size = min(size, (pitch - ROW_PADDING) / max(text_width(each, 1, True) for each in labels))
    for index, label in enumerate(labels):
        cell = grown(QRectF(left + index * pitch, box.top(), pitch, box.height()), -2)
        if after.left <= index < after.right:
            draw_box(painter, cell, 8, theme.window, pen(theme.outline))
            draw_text(painter, cell, label, size, theme.text, bold=True)
        elif frame.move and index == frame.before.index_at(frame.move):
            draw_box(painter, cell, 8, theme.ink_of(frame.mover))
            draw_text(painter, cell, label, size, theme.window, bold=True)


def row_width(start: Stones, text_size: float) -> float:
    widest = text_width(short(profile_of(start.row).largest), text_size, bold=True)
    return len(start.row) * (widest + ROW_PADDING)


def pieces(stage: QSizeF, frame: Frame) -> dict[int, QRectF]:
    position: Stones = frame.after
    layout = lay_out(stage, frame)
    remaining = (index for index in sorted(layout.xs) if position.left <= index < position.right)
    return {index: layout.box(index, position.row[index]) for index in remaining}


def slots(stage: QSizeF, frame: Frame) -> dict[str, QRectF]:
    return {} if frame.made else lay_out(stage, frame).empty_slots(stage, frame.after.size)


def pieces_of(position: Stones, move: End) -> Sequence[int]:
    return [position.index_at(move)]


def move_from(position: Stones, picked: Sequence[int]) -> End:
    for end in position.moves():
        if position.index_at(end) == picked[0]:
            return end
    raise IllegalMoveError("That pile is not at an end of the row, so it cannot be taken yet.")


def _score_box(stage: QSizeF, player: Player) -> QRectF:
    width = min(124, stage.width() * 0.16)
    return QRectF(16 if player is Player.ALICE else stage.width() - 16 - width, 16, width, 66)


def _paint_scores(painter: QPainter, stage: QSizeF, frame: Frame, theme: Theme) -> None:
    scores = (frame.after if frame.t >= SCORED_AT else frame.before).scores
    for player, score in zip(Player, scores, strict=True):
        box, color = _score_box(stage, player), theme.ink_of(player)
        stroke = 2.4 if player is frame.caption.player else 1
        draw_box(painter, box, 11, theme.window, pen(color, stroke))
        draw_text(
            painter,
            box.adjusted(6, 7, -6, -39),
            frame.names.short(player, 14),
            14,
            color,
            bold=True,
        )
        draw_text(painter, box.adjusted(6, 27, -6, -7), short(score, 9), 25, theme.text, bold=True)


def _paint_place(
    painter: QPainter, layout: Layout, frame: Frame, index: int, theme: Theme, marks: Marks
) -> None:
    after: Stones = frame.after
    pile, foot = after.row[index], layout.foot(index)
    owner = None if after.left <= index < after.right else taker(frame.positions, index)
    just_taken = frame.move is not None and index == frame.before.index_at(frame.move)
    box = layout.box(index, pile)
    if index in marks.lit or index in marks.targets:
        draw_box(painter, box, 9, theme.tint, pen(mix(theme.accent, theme.tint, 0.5), 1.2))
    if index == marks.focus:
        draw_box(painter, grown(box, 1), 9, None, pen(theme.text, 2, dashed=True))

    # A taken pile leaves a ghost in its taker's color, strongest for the latest move.
    strength = 1.0 if owner is None else 0.8 * phase(frame.t, 0.5, 1) if just_taken else 0.3
    with saved(painter, strength):
        stones, fill = stone_count(pile, layout.largest), theme.fill_of(owner)
        draw_pile(painter, foot, layout.pile_width, layout.pitch, stones, fill, pile < 0, theme)
    label = QRectF(foot.x() - layout.slot * 0.47, foot.y() + 6, layout.slot * 0.94, 22)
    text = short(pile, max(4, int(layout.slot / 8)))
    draw_text(painter, label, text, min(19, layout.slot * 0.42), theme.ink_of(owner), bold=True)
    if index in marks.labels:
        under = label.translated(0, 21).adjusted(-8, 0, 8, 0)
        draw_text(painter, under, marks.labels[index], 14, theme.accent, bold=True)
    elif owner:
        draw_text(
            painter,
            label.translated(0, 21),
            frame.names.short(owner, max(5, int(layout.slot / 7))),
            layout.name_size,
            theme.muted,
        )


def _paint_moves(
    painter: QPainter, stage: QSizeF, layout: Layout, frame: Frame, theme: Theme, marks: Marks
) -> None:
    """An arrow points down at the pile that a move takes, and its value stands under it."""
    for arrow in marks.arrows:
        index = cast(Stones, arrow.position or frame.after).index_at(arrow.move)
        if index in layout.xs:
            tip = QPointF(layout.xs[index], layout.box(index, frame.after.row[index]).top())
            shaft = path_through([tip - QPointF(0, ARROW_ROOM), tip])
            draw_arrow(painter, shaft, pen(ink_of(arrow.outcome, theme), 4), 11)
    for index, value in marks.targets.items():
        if value:
            x = max(VALUE_ROOM, min(layout.xs[index], stage.width() - VALUE_ROOM))
            draw_value(painter, QPointF(x, layout.ground + 39), value, 13, True, theme)


def _paint_flight(
    painter: QPainter, stage: QSizeF, layout: Layout, frame: Frame, theme: Theme
) -> None:
    index = frame.before.index_at(frame.move)
    pile = frame.before.row[index]
    stones, flown = stone_count(pile, layout.largest), phase(frame.t, 0.18, 0.92)
    # It shrinks to fit the score box, and a tall pile is squashed as well.
    shrunk, landed_pitch = phase(frame.t, 0.15, 0.7), min(layout.pitch * 0.55, 40 / max(1, stones))
    start = layout.foot(index) - QPointF(0, 14 * phase(frame.t, 0, 0.2))
    end = _score_box(stage, frame.mover).center() + QPointF(0, 24)
    # Up first, then across below the caption.
    foot = along(start, QPointF(between(start.x(), end.x(), 0.15), end.y() + 56), end, flown)
    fill = mix(theme.stone, theme.fill_of(frame.mover), round(phase(frame.t, 0, 0.15), 1))
    with saved(painter, 1 - phase(frame.t, 0.8, 0.97)):
        width = layout.pile_width * between(1, 0.55, shrunk)
        pitch = between(layout.pitch, landed_pitch, shrunk)
        draw_pile(painter, foot, width, pitch, stones, fill, pile < 0, theme)
