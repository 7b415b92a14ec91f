from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF

from perfectplay import Babylon, Outcome, Stones, read, solve
from perfectplay.games import GAMES
from perfectplay.line import optimal_line
from perfectplay.names import Names
from perfectplay.solution import new_solver
from perfectplay_desktop.drawing.frame import Frame, stage_scale
from perfectplay_desktop.drawing.shapes import grown
from perfectplay_desktop.games.babylon.layout import grid_for
from perfectplay_desktop.games.babylon.route import route
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.games.stones.layout import lay_out
from perfectplay_desktop.games.stones.piles import short

ROOMS = [QSizeF(440, 200), QSizeF(760, 660), QSizeF(1920, 1000)]


def line_of(start):
    return optimal_line(new_solver(start.game), start)


@pytest.mark.parametrize("room", ROOMS, ids=str)
@pytest.mark.parametrize(
    "start",
    [
        Babylon.of_counts([1]),
        Babylon.of_counts([12, 12, 12, 12]),
        Babylon.of([(800, "Y")] * 12),
        *(Stones.of(range(1, count + 1)) for count in (2, 15, 500)),
    ],
    ids=lambda start: f"{start.game} {start.size}",
)
def test_pieces_lie_on_the_stage_and_apart(start, room):
    stage = room / stage_scale(room)
    boxes = view_of(start.game).board.pieces(stage, Frame.still(start, Names())).values()
    assert len(boxes) >= min(start.size, 6)
    assert all(QRectF(QPointF(), stage).contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


tables = st.lists(
    st.tuples(st.integers(1, 3), st.sampled_from("YWGB")), min_size=2, max_size=14
).map(Babylon.of)


@given(tables, st.sampled_from(ROOMS))
def test_slots_and_arrows_keep_clear_of_the_stacks(start, room):
    stage = room / stage_scale(room)
    grid = grid_for(stage, start)
    boxes = grid.boxes(start)
    for one, other in combinations([*boxes.values(), *grid.slots.values()], 2):
        assert not one.intersects(other)
        assert QRectF(QPointF(), stage).contains(other)
    for move in start.moves()[::5]:
        points = route(grid, start, move)
        assert not any(box.contains(point) for box in boxes.values() for point in points)
        assert grown(boxes[move.source], 9).contains(points[0])
        assert grown(boxes[move.target], 9 + grid.width * 0.1).contains(points[-1])


@pytest.mark.parametrize("room", ROOMS, ids=str)
@pytest.mark.parametrize("text", ["3Y 3W 3G 3B", "YWGBYWGBYWGB", "4Y 4W 3G 1B"])
def test_each_color_sits_together_in_one_row(text, room):
    start = read(text).position
    feet = grid_for(room / stage_scale(room), start).feet
    order = sorted(range(start.size), key=lambda place: (feet[place].y(), feet[place].x()))
    runs = groupby((start.stacks[place].color, feet[place].y()) for place in order)
    assert len(list(runs)) == 4


def test_heights_are_to_scale():
    start = Babylon.of([(8, "Y"), (4, "W"), (1, "G")])
    for room in ROOMS:
        eight, four, one = grid_for(room / stage_scale(room), start).bodies(start).values()
        assert (eight, four) == pytest.approx((8 * one, 4 * one))


def test_a_long_row_always_shows_both_ends_and_never_jumps():
    line, stage, earlier = line_of(Stones.of([3, 9, 4, 1, 7] * 8)), QSizeF(700, 400), {}
    for tick in range(line.length * 20 + 1):
        frame = Frame.at(line, tick / 20, Names())
        layout = lay_out(stage, frame)
        if frame.after.size:
            assert {frame.after.left, frame.after.right - 1} <= layout.xs.keys()
        assert all(abs(x - earlier.get(at, x)) < layout.slot / 4 for at, x in layout.xs.items())
        earlier = layout.xs


@pytest.mark.parametrize(
    ("value", "text"),
    [(99_999, "99,999"), (999_999, "999k"), (-1_250_000, "−1.25M"), (10**18 - 1, "9.9e17")],
)
def test_a_long_number_is_cut_not_rounded_up(value, text):
    assert short(value) == text


def test_the_examples_teach_what_they_say():
    boxed, only_one, one_color, two_colors, on_top = (e.position for e in GAMES["babylon"].examples)
    assert not any(solve(each).first_player_wins for each in (boxed, one_color, two_colors))
    assert [choice.value.outcome for choice in solve(only_one).choices].count(Outcome.WIN) == 1
    outcomes = {tuple(choice.move): choice.value.outcome for choice in solve(on_top).choices}
    assert outcomes[0, 1] != outcomes[1, 0]
    margins = [solve(example.position).value.margin for example in GAMES["stones"].examples]
    assert margins == [3, 1, -1, 13, 0]
