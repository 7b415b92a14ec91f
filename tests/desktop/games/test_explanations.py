"""Every number and sentence of an explanation, against a brute force."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt

from perfectplay import Babylon, End, Stones
from perfectplay.babylon.shape import shape_of
from perfectplay.game import no_progress
from perfectplay.line import optimal_line
from perfectplay.names import Names
from perfectplay.solution import new_solver
from perfectplay.wording import number
from perfectplay_desktop.drawing.diagram import Scene
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.sheets import Heading, diagram_sheet
from perfectplay_desktop.games.registry import VIEWS
from tests.desktop.user import wait_until
from tests.known import babylon_wins, stones_margin

pytestmark = pytest.mark.usefixtures("qapp")
rows = st.lists(st.integers(-5, 20), min_size=1, max_size=8).map(Stones.of)
tables = st.lists(st.tuples(st.integers(1, 3), st.sampled_from("YWG")), min_size=1, max_size=7).map(
    Babylon.of
)


def explain(start, name, ply=0):
    solver = new_solver(start.game)
    line = optimal_line(solver, start)
    return (
        VIEWS[start.game]
        .explanation(name)
        .build(solver, Scene(line, min(ply, line.length), Names()), no_progress)
    )


def said(diagram):
    notes = diagram.notes()
    return " ".join([notes.heading, *notes.facts]).replace("\N{NO-BREAK SPACE}", " ")


def wins(position):
    return babylon_wins(tuple(sorted(position.stacks)))


@settings(max_examples=25)
@given(rows | tables, st.integers(0, 8))
def test_every_explanation_paints_at_every_move(start, ply):
    for explanation in VIEWS[start.game].explanations:
        diagram = explain(start, explanation.name, ply)
        for step in {0, diagram.steps // 2, diagram.steps}:
            diagram.go_to_step(step)
            image = render(diagram_sheet(Heading("", "", ""), diagram, LIGHT), 200)
            assert len(to_pillow(image).getcolors(1 << 16)) > 5


@given(rows)
def test_each_cell_shows_its_true_margin_after_those_it_needs(start):
    diagram, seen = explain(start, "table"), set()
    for step in range(1, diagram.steps + 1):
        diagram.go_to_step(step)
        first, last = diagram.selected
        margin = number(stones_margin(start.row[first : last + 1]))
        if first == last:
            assert said(diagram).endswith(f"take it: {margin}")
        else:
            assert f"= {margin} ✓" in said(diagram)
            assert {(first + 1, last), (first, last - 1)} <= seen
        assert diagram.lit() == range(first, last + 1)
        seen.add((first, last))
    assert len(seen) == start.size * (start.size + 1) // 2


@given(rows)
def test_the_unfolded_tree_has_every_call_and_marks_the_repeats(start):
    diagram = explain(Stones.of(start.row[:5]), "minimax")
    while folded := [box for call, box in diagram.boxes.items() if call.is_folded]:
        diagram.click(folded[0].center())
    assert f"In all: {len(diagram.boxes)} call" in said(diagram)
    met = set()
    for step, (kind, call) in enumerate(diagram.events, 1):
        diagram.go_to_step(step)
        if kind.name == "RECURSE":
            assert call.is_repeat == ((call.first, call.last) in met)
            met.add((call.first, call.last))
        elif kind.name == "RETURN":
            assert (
                f"Return {number(stones_margin(start.row[call.first : call.last + 1]))} "
                in said(diagram)
            )
    assert f"against {len(met)} cell" in said(diagram)


@given(rows.filter(lambda start: start.size % 2 == 0))
def test_the_forcing_strategy_takes_the_larger_set_against_any_reply(start):
    larger = max(sum(start.row[::2]), sum(start.row[1::2]))
    for replies in product((-1, 1), repeat=start.size // 2):
        diagram = explain(start, "parity")
        diagram.go_to_step(1)
        for reply in replies:
            diagram.nudge(reply, 0)
        assert start.replay(diagram.moves)[-1].scores[0] == larger
    is_optimal = 2 * larger - start.total == stones_margin(start.row)
    assert ("Best play does no better" in said(diagram)) == is_optimal


@pytest.mark.parametrize(
    ("piles", "words"),
    [
        ([3, 2, 7, 4, 3], "Both ends are odd places"),
        ([1, 1, 2, 2], "Equal sets prove nothing"),
        (
            [9, 2, 2, 7, 1, 2],
            "Alice then wins by 1. Best play may switch sets on the way, and wins by 13",
        ),
    ],
)
def test_where_odd_or_even_falls_short(piles, words):
    assert words in said(explain(Stones.of(piles), "parity"))


@given(rows)
def test_greedy_goes_wrong_where_it_says(start):
    diagram, errors = explain(start, "greedy"), []
    positions = start.replay(diagram.game.moves)
    for ply, move in enumerate(diagram.game.moves):
        before, after = positions[ply], positions[ply + 1]
        cost = stones_margin(before.piles) - before.pile_at(move) + stones_margin(after.piles)
        if ply % 2:
            assert cost == 0
        else:
            assert before.pile_at(move) == max(before.piles[0], before.piles[-1])
            errors += [(ply, cost)] * bool(cost)
    if errors:
        assert f"wrong at move {errors[0][0] + 1}" in said(diagram)
        assert f"better by {errors[0][1]} " in said(diagram)
    else:
        assert "happens to be right" in said(diagram)


@given(tables, st.integers(0, 6))
def test_every_node_of_the_graph_is_marked_truly_and_can_be_reached(start, ply):
    diagram = explain(start, "graph", ply)
    for node, box in diagram.boxes.items():
        reached = start.replay(diagram.click(box.center()))[-1]
        assert shape_of(reached.stacks) == node.shape
        assert node.mover_wins == wins(reached)
    assert len({node.shape for node in diagram.boxes}) == len(diagram.boxes)


@given(tables)
def test_why_refutes_every_losing_move(start):
    diagram = explain(start, "why")
    assert sorted(answer.move for answer in diagram.answers) == sorted(start.moves())
    for answer in diagram.answers:
        after = start.play(answer.move)
        assert not wins(after.play(answer.refutation) if answer.refutation else after)
    assert ("Grundy value: 0." in said(diagram)) == (not wins(start))


def test_why_counts_the_boxed_game():
    assert "688 with symmetry" in said(explain(Babylon.of_counts([3, 3, 3, 3]), "why"))


def test_the_tabs_follow_the_move_and_light_the_piles(user):
    user.enter("8 15 3 7")
    drawer = user.body.stage.drawer
    assert drawer.heading.text() == "Best margin on piles 0 to 3"
    user.press("Right")
    assert drawer.heading.text() == "Best margin on piles 0 to 2"
    user.click_figure(drawer.view, drawer.view.diagram.box((1, 2)).center())
    assert drawer.heading.text() == "Best margin on piles 1 to 2"
    user.click("Walk through the steps")
    wait_until(lambda: drawer.heading.text() == "Pile 0 alone")
    user.press("Home")
    user.click("Greedy")
    user.click("Show it on the board")
    assert user.study.line.opening == (End.LEFT,)
    assert drawer.heading.text() == "Greedy goes wrong at move 1"


def test_a_click_in_the_graph_goes_there(user):
    user.enter("YYYWG")
    user.click("Game graph")
    view = user.body.stage.drawer.view
    node = view.diagram.graph.layers[1][-1]
    user.click_figure(view, view.diagram.boxes[node].center())
    assert shape_of(user.study.position.stacks) == node.shape


def test_500_piles_are_a_heat_map_that_zooms_to_numbers(user):
    user.paste("[3, 1, 4, 1, 5] * 100")
    view = user.body.stage.drawer.view
    far = view.grab().toImage()
    assert view.horizontalScrollBar().maximum() == 0
    user.scroll(view.viewport(), QPoint(250, 30), 20, Qt.KeyboardModifier.ControlModifier)
    assert view.scale > 0.55
    assert view.grab().toImage() != far


def test_what_is_too_large_says_so(user):
    user.paste("[1] * 1001")
    assert "too many to explain" in user.body.stage.drawer.legend.text()
