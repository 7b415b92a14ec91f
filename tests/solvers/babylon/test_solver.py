import random
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import Babylon, IllegalMoveError, InputError, LimitError, Merge, Outcome, solve
from perfectplay.babylon.shape import fixed_length, shape_of
from perfectplay.babylon.solver import BabylonSolver
from tests.known import babylon_wins, legal_pairs, merged, numbers, rows
from tests.marks import sweep

stack_lists = st.lists(st.tuples(st.integers(1, 4), st.sampled_from("YWGB")), max_size=7)


@pytest.mark.parametrize("count", [150, sweep(None)], ids=["smallest", "all"])
def test_every_known_start(count):
    solver = BabylonSolver("memo")
    for row in rows("babylon-starts.csv")[:count]:
        wins = solver.value(Babylon.of_counts(numbers(row["counts"]))).outcome is Outcome.WIN
        assert wins == (row["first_player_wins"] == "true"), row


@pytest.mark.parametrize("every", [8, sweep(1)], ids=["some", "all"])
def test_known_positions_have_exactly_the_known_winning_moves(every):
    solver = BabylonSolver("memo")
    for row in rows("babylon-positions.jsonl")[::every]:
        position = Babylon.of(row["stacks"])
        winning = [c.move for c in solver.choices(position) if c.value.outcome is Outcome.WIN]
        found = sorted([list(stack) for stack in position.kind_of(move)] for move in winning)
        assert found == sorted(row["winning_moves"])
        assert solver.grundy(position) == row["grundy"]


def winning_share(stacks):
    replies = legal_pairs(stacks)
    return Fraction(sum(not babylon_wins(merged(stacks, *r)) for r in replies), len(replies))


@given(stack_lists)
def test_choices_and_line_agree_with_brute_force_move_by_move(stacks):
    position, solver = Babylon.of(stacks), BabylonSolver()
    for move in solver.line(position):
        now = tuple(sorted(position.stacks))
        after = {pair: merged(now, *pair) for pair in legal_pairs(now)}
        choices = solver.choices(position)
        assert len(choices) == len(after)
        assert {position.kind_of(c.move): c.value.outcome is Outcome.WIN for c in choices} == {
            pair: not babylon_wins(child) for pair, child in after.items()
        }
        played = after[position.kind_of(move)]
        if babylon_wins(now):
            assert not babylon_wins(played)
        else:
            assert winning_share(played) == min(map(winning_share, after.values()))
        position = position.play(move)
    assert not legal_pairs(position.stacks)


@cache
def game_lengths(stacks):
    afters = [merged(stacks, *pair) for pair in legal_pairs(stacks)]
    return {1 + length for after in afters for length in game_lengths(after)} or {0}


def test_colors_that_can_never_meet_fix_the_length_of_the_game():
    dice, fixed = random.Random(1), 0
    for _ in range(400):
        stacks = tuple(sorted((dice.randint(1, 20), dice.choice("YYWG")) for _ in range(5)))
        position, length = Babylon.of(stacks), fixed_length(shape_of(stacks))
        assert solve(position, method="memo").first_player_wins == babylon_wins(stacks)
        if length is not None:
            fixed += 1
            assert game_lengths(stacks) == {length}
            assert BabylonSolver("memo").grundy(position) == length % 2
    assert 100 < fixed < 350


def test_tall_stacks_of_one_color_need_no_search():
    position, solver = Babylon.of((index**3 + 7, "Y") for index in range(12)), BabylonSolver()
    assert solver.estimate(position) == 0
    choices = solver.choices(position, lambda done, total: pytest.fail("searched"))
    assert [choice.value.outcome for choice in choices] == [Outcome.WIN] * 132
    assert solver.line(position) == [Merge(place, place + 1) for place in range(11)]


@pytest.mark.parametrize("total", range(2, 13))
def test_the_two_color_theorem(total):
    for minority in range(1, total // 2 + 1):
        solution = solve(Babylon.of_counts([total - minority, minority]))
        assert solution.first_player_wins == (total % 2 == 1 or minority <= 2)


def test_stacks_keep_their_places_and_the_moved_color_ends_on_top():
    after = Babylon.of([(2, "Y"), (1, "G"), (2, "W")]).play(Merge(0, 2))
    assert after.standing == {1: (1, "G"), 2: (4, "Y")}
    assert after.ply == 1


def test_an_illegal_move_says_why():
    with pytest.raises(IllegalMoveError, match="Yellow 2 cannot go on green 1"):
        Babylon.of([(2, "Y"), (1, "G")]).play(Merge(0, 1))


@pytest.mark.parametrize("stack", [(0, "Y"), (1.5, "Y"), (True, "Y"), (1, "X"), (1, ["Y"])])
def test_a_bad_stack_is_refused(stack):
    with pytest.raises(InputError):
        Babylon.of([stack])


def test_limits_are_checked_before_anything_is_built():
    with pytest.raises(LimitError):
        Babylon.of_counts([10**15])
    with pytest.raises(LimitError):
        Babylon.of([(10_001, "Y")])
