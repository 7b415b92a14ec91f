"""What must hold for any game: notation, lines, narration, the opponent and puzzles."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import Babylon, Outcome, Stones
from perfectplay.babylon.census import count_positions
from perfectplay.babylon.rules import COLORS
from perfectplay.babylon.shape import shape_of
from perfectplay.game import Player, no_progress
from perfectplay.games import GAMES
from perfectplay.line import different_moves, follow, optimal_line
from perfectplay.names import Names
from perfectplay.narration import judgement, transcript
from perfectplay.opponent import (
    LEVELS,
    STRENGTHS,
    choose_move,
    mixed_exercises,
    perfect_move,
    puzzle,
    second_seat_puzzle,
)
from perfectplay.reading import read
from perfectplay.solution import new_solver
from tests.known import legal_pairs, merged, rows, true_worth

colors = st.sampled_from(list(COLORS))
any_position = (
    st.lists(st.integers(-(10**18) + 1, 10**18 - 1) | st.integers(0, 999), min_size=1).map(
        Stones.of
    )
    | st.lists(st.tuples(st.just(1), colors), min_size=1, max_size=48).map(Babylon.of)
    | st.lists(st.tuples(st.integers(1, 800), colors), min_size=1, max_size=12).map(Babylon.of)
)
small_tables = st.lists(
    st.tuples(st.integers(1, 2), st.sampled_from("YWG")), min_size=1, max_size=6
).map(Babylon.of)
small_position = small_tables | st.lists(st.integers(-4, 9), min_size=1, max_size=8).map(Stones.of)


@given(any_position)
def test_formatting_and_reading_back_is_the_identity(position):
    notation = GAMES[position.game].notation
    as_json = json.dumps(notation.to_json(position))
    assert read(notation.to_text(position)).position == position
    assert read(as_json).position == position
    assert notation.from_json(json.loads(as_json)) == position


@given(small_position, st.randoms(use_true_random=False))
def test_a_line_knows_the_value_after_any_moves(start, chance):
    solver = new_solver(start.game)
    optimal = line = optimal_line(solver, start)
    opening = ()
    while moves := line.positions[len(opening)].moves():
        opening = (*opening, chance.choice(moves))
        line = follow(solver, opening, [optimal, line])
        assert tuple(line.moves[: len(opening)]) == opening
        assert list(line.moves) == list(follow(solver, opening, [optimal]).moves)
    for ply, position in enumerate(line.positions):
        assert line.value_for(Player.at(ply), ply).worth == true_worth(position)
    for ply in range(line.length):
        departure = line.departure_at(ply)
        cost = true_worth(line.positions[ply]) + true_worth(line.positions[ply + 1])
        assert bool(departure and departure.is_mistake) == (cost > 0)
        assert not departure or judgement(departure, Names()).startswith("As good") == (cost == 0)
    assert len([text for text in transcript(line) if text[0].isdigit()]) == line.length


@given(small_position.filter(lambda position: position.moves()))
def test_the_perfect_opponent_never_gives_anything_away(position):
    move = perfect_move(new_solver(position.game), position)
    assert -true_worth(position.play(move)) == true_worth(position)


@given(small_tables.filter(lambda position: position.moves()))
def test_in_babylon_its_trap_is_the_best_try(position):
    solver = new_solver(position.game)

    def winning_share(move):
        replies = solver.choices(position.play(move))
        return sum(reply.value.outcome is Outcome.WIN for reply in replies) / max(1, len(replies))

    assert winning_share(perfect_move(solver, position)) == winning_share(solver.line(position)[0])


def test_in_a_lost_row_it_prefers_the_end_that_tempts_a_greedy_reply():
    solver, traps = new_solver("stones"), 0
    for seed in range(300):
        position = Stones.of(Random(seed).choices(range(1, 9), k=7))
        choices = solver.choices(position)
        if choices[0].value == choices[1].value and choices[0].value.outcome is Outcome.LOSS:

            def tempts(after):
                greedy = max(after.moves(), key=after.pile_at)
                return -true_worth(after.play(greedy)) < true_worth(after)

            if any(tempts(position.play(end)) for end in position.moves()):
                assert tempts(position.play(perfect_move(solver, position)))
                traps += 1
    assert traps > 5


def test_a_stronger_opponent_errs_less_often():
    solver, position, chance = new_solver("stones"), Stones.of([8, 15, 3, 7]), Random(1)
    easy, medium, perfect = (
        [choose_move(solver, position, strength, chance) for _ in range(200)].count("left")
        for strength in STRENGTHS
    )
    assert 100 > easy > medium > perfect == 0


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize("game", GAMES)
def test_puzzles_are_seeded_and_won_but_not_by_the_obvious_move(game, level):
    solver = new_solver(game)
    puzzles = [puzzle(solver, game, level, seed) for seed in range(1, 6)]
    assert len(set(puzzles)) == 5
    assert puzzles[0] == puzzle(new_solver(game), game, level, 1)
    for position in puzzles:
        assert true_worth(position) > 0
        assert true_worth(position.play(GAMES[game].puzzles.obvious_move(position))) > 0


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize("game", GAMES)
def test_the_second_seat_gets_the_other_parity_and_no_obvious_win(game, level):
    solver = new_solver(game)
    start, opening = second_seat_puzzle(solver, game, level, 1)
    position = start.replay(opening)[-1]
    assert position.size % 2 != puzzle(solver, game, level, 1).size % 2
    assert true_worth(position) > 0
    assert true_worth(position.play(GAMES[game].puzzles.obvious_move(position))) > 0


@pytest.mark.parametrize("case", rows("released-puzzles.jsonl"), ids=str)
def test_a_level_and_a_number_give_the_released_puzzle(case):
    found = puzzle(new_solver(case["game"]), case["game"], case["level"], case["number"])
    assert GAMES[case["game"]].notation.to_text(found) == case["position"]


@given(small_position)
def test_moves_are_grouped_without_losing_any_or_mixing_values(position):
    groups = different_moves(position)
    assert sorted(move for group in groups for move in group) == sorted(position.moves())
    assert all(len({true_worth(position.play(move)) for move in group}) == 1 for group in groups)


@given(small_tables)
def test_the_census_counts_the_shapes_that_a_plain_search_visits(position):
    visits = []

    def search(stacks):
        visits.append(stacks)
        for pair in legal_pairs(stacks):
            search(merged(stacks, *pair))

    search(tuple(sorted(position.stacks)))
    assert count_positions(position) == len(set(map(shape_of, visits)))


def test_no_exercise_is_won_by_every_move():
    solver = new_solver("babylon")
    for start in mixed_exercises(solver, "babylon", 1, 1, 8, no_progress):
        assert any(each.value.outcome is not Outcome.WIN for each in solver.choices(start))
