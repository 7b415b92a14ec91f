"""Every number and sentence of an explanation, against a brute force."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QSizeF, Qt

from perfectplay import Babylon, End, LimitError, Stones, solve
from perfectplay.babylon.shape import shape_of
from perfectplay.game import Player
from perfectplay.wording import number
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.diagram_sheets import diagram_sheet
from perfectplay_desktop.export.sheets import Heading
from perfectplay_desktop.games.registry import view_of
from tests.desktop.games.explaining import BOXED_GAME, explain, rows, said, tables
from tests.desktop.user import wait_until
from tests.known import babylon_wins, legal_pairs, merged, stones_margin
from tests.marks import examples

pytestmark = pytest.mark.usefixtures("qapp")


def wins(position):
    return babylon_wins(tuple(sorted(position.stacks)))


def followers(position):
    stacks = position.stacks
    return {shape_of(merged(stacks, *pair)) for pair in legal_pairs(stacks)}


@examples(25)
@given(rows | tables, st.integers(0, 8))
def test_every_explanation_paints_at_every_move(start, ply):
    for explanation in view_of(start.game).explanations:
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
        margin = stones_margin(start.row[first : last + 1])
        end = "level" if not margin else f"{margin} ahead" if margin > 0 else f"{-margin} behind"
        assert f"the player to move ends {end}" in said(diagram)
        if first < last:
            assert f"= {number(margin)} ✓" in said(diagram)
            assert {(first + 1, last), (first, last - 1)} <= seen
        assert diagram.lit() == range(first, last + 1)
        seen.add((first, last))
    assert len(seen) == start.size * (start.size + 1) // 2


@given(rows)
def test_the_unfolded_tree_has_every_call_and_marks_the_repeats(start):
    diagram = explain(Stones.of(start.row[:5]), "minimax")
    while folded := [box for call, box in diagram.boxes.items() if call.is_folded]:
        diagram.click(folded[0].center())
    assert f"recursion makes {len(diagram.boxes)} call" in said(diagram)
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
    assert f" {len(met)} range" in said(diagram)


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


def test_best_play_beside_greedy_is_the_line_on_the_board():
    start = Stones.of([8, 15, 3, 7, 12, 4])
    assert list(explain(start, "greedy").best) == list(start.replay(solve(start).line))


@given(tables, st.integers(0, 6))
def test_every_node_of_the_graph_is_marked_truly_and_can_be_reached(start, ply):
    diagram = explain(start, "graph", ply)
    for node, box in diagram.boxes.items():
        reached = start.replay(diagram.click(box.center()))[-1]
        assert shape_of(reached.stacks) == node.shape
        assert node.mover_wins == wins(reached)
    assert len({node.shape for node in diagram.boxes}) == len(diagram.boxes)


@given(tables, st.integers(0, 3), st.sampled_from([260, 600, 2000]))
def test_no_position_of_the_graph_looks_like_a_dead_end_unless_it_is_one(start, ply, width):
    diagram = explain(start, "graph", ply)
    diagram.arrange(QSizeF(width, 400), 1)
    for node in diagram.boxes:
        drawn = {child.shape for child in node.children if child in diagram.boxes}
        assert drawn <= followers(node.position)
        assert len(drawn) + diagram.undrawn(node) == len(followers(node.position))


def test_the_second_opening_of_the_boxed_game_leads_on():
    diagram = explain(BOXED_GAME, "graph")
    second = diagram.layers[1][1]
    assert not second.on_line
    assert second.children


@given(tables)
def test_why_has_one_case_for_equal_moves_and_refutes_each_that_loses(start):
    diagram = explain(start, "why")
    cases = [row.case for row in diagram.cases.rows]
    assert sorted(move for case in cases for move in case.moves) == sorted(start.moves())
    assert len(cases) == len(followers(start))
    for index, case in enumerate(cases):
        assert len({shape_of(start.play(move).stacks) for move in case.moves}) == 1
        assert not wins(start.replay(diagram.click(diagram.box(index).center()))[-1])
    assert ("The Grundy value here is 0." in diagram.notes().legend) == (not wins(start))


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([3, 3, 3, 3], "wins, if 1 or 3 colors are left. Bob wins if 2 or 4 colors are left."),
        ([3, 3, 3, 3], "Bob can force exactly 2 colors, whatever Alice does."),
        ([4, 4, 3, 1], "Alice can force 1 or 3 colors, but neither count alone."),
        ([5], "Bob wins whatever is played. Yellow is safe."),
        ([1], "1 color is left, and Alice has no move. So Bob has won."),
    ],
)
def test_what_why_says(counts, words):
    assert words in said(explain(Babylon.of_counts(counts), "why"))


@examples(40)
@given(tables, st.randoms(use_true_random=False))
def test_the_strategy_follows_any_game(start, chance):
    opening, position = (), start
    while True:
        diagram = explain(start, "strategy", len(opening), opening)
        assert (diagram.plan.winner is Player.at(position.ply)) == wins(position)
        if not wins(position):
            assert diagram.positions[diagram.marked - 1] == position
        elif diagram.marked:
            rows = diagram.aside()
            assert rows.openings[rows.marked][:-1] == opening
            assert not wins(start.replay(rows.openings[rows.marked])[-1])
        for card, box in diagram.boxes.items():
            assert start.replay(diagram.click(box.center()))[-1] == diagram.positions[card - 1]
        if link := diagram.link():
            assert not wins(start.replay(link.destination)[-1])
        if not position.moves():
            break
        opening += (chance.choice(position.moves()),)
        position = position.play(opening[-1])


def test_a_strategy_appears_once_the_game_is_within_its_limit():
    start = Babylon.of([(2, "Y")] * 14)
    with pytest.raises(LimitError, match="20 tiles or 13 stacks"):
        explain(start, "strategy")
    assert "Alice’s strategy after move 1" in said(explain(start, "strategy", 1))


def test_the_tabs_follow_the_move_and_light_the_piles(user):
    user.enter("8 15 3 7")
    drawer, heading = user.body.stage.drawer, user.body.stage.drawer.notes.heading
    assert heading.text().startswith("On piles 0 to 3")
    user.press("Right")
    assert heading.text().startswith("On piles 0 to 2")
    user.click_figure(drawer.view, drawer.view.diagram.box((1, 2)).center())
    assert heading.text().startswith("On piles 1 to 2")
    user.click("Walk through the steps")
    wait_until(lambda: heading.text().startswith("On pile 0"))
    user.press("Home")
    user.click("Greedy")
    user.click("Show it on the board")
    assert user.study.line.opening == (End.LEFT,)
    assert heading.text() == "Greedy goes wrong at move 1"


def test_a_click_in_the_graph_goes_there(user):
    user.enter("YYYWG")
    user.click("Game graph")
    view = user.body.stage.drawer.view
    node = view.diagram.layers[1][-1]
    user.click_figure(view, view.diagram.boxes[node].center())
    assert shape_of(user.study.position.stacks) == node.shape


def test_500_piles_are_a_heat_map_that_zooms_to_numbers(user):
    user.paste("[3, 1, 4, 1, 5] * 100")
    view = user.body.stage.drawer.view
    far = view.grab().toImage()
    assert view.horizontalScrollBar().maximum() == 0
    user.scroll(view.viewport(), QPoint(250, 30), 24, Qt.KeyboardModifier.ControlModifier)
    assert view.scale >= 0.8
    assert view.grab().toImage() != far


def test_what_is_too_large_says_so(user):
    user.paste("[1] * 1001")
    assert "too many to explain" in user.body.stage.drawer.notes.legend.text()
