from itertools import accumulate, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import End, InputError, LimitError, Outcome, Stones, solve
from perfectplay.stones.solver import StonesSolver
from tests.known import numbers, rows, stones_margin
from tests.marks import sweep

EXACT_METHODS = ["linear", "dp", "minimax"]
pile_lists = st.lists(st.integers(-9, 9) | st.integers(-(10**17), 10**17), max_size=10)


@pytest.mark.parametrize("method", EXACT_METHODS)
@pytest.mark.parametrize("row", rows("stones.csv"), ids=lambda row: row["note"])
def test_known_scores(row, method):
    start = Stones.of(numbers(row["piles"]))
    solution = solve(start, method=method)
    alice, bob = int(row["alice"]), int(row["bob"])
    assert start.replay(solution.line)[-1].scores == (alice, bob)
    assert solution.value.margin == alice - bob


def check_move_by_move(piles, method):
    position, solver = Stones.of(piles), StonesSolver(method)
    for move in solver.line(position):
        rest = position.piles
        margins = {
            End.LEFT: position.lead + rest[0] - stones_margin(rest[1:]),
            End.RIGHT: position.lead + rest[-1] - stones_margin(rest[:-1]),
        }
        assert all(c.value.margin == margins[c.move] for c in solver.choices(position))
        assert margins[move] == max(margins.values()) == solver.value(position).margin
        position = position.play(move)
    assert position.size == 0


@pytest.mark.parametrize("method", EXACT_METHODS)
@given(piles=pile_lists)
def test_agrees_with_brute_force_move_by_move(piles, method):
    check_move_by_move(piles, method)


@pytest.mark.parametrize("length", [1, 2, 3, 4, 5, sweep(6)])
def test_linear_on_every_short_row_full_of_ties(length):
    for piles in product((-1, 0, 1, 2), repeat=length):
        check_move_by_move(piles, "linear")


@given(st.lists(st.integers(-50, 50), min_size=1, max_size=10).map(lambda half: half + half[::-1]))
def test_parity_agrees_with_linear(piles):
    start = Stones.of([piles[0] + 1, *piles[1:]])
    assert StonesSolver("parity").value(start).outcome is Outcome.WIN
    assert StonesSolver("linear").value(start).outcome is Outcome.WIN


@pytest.mark.parametrize(
    ("method", "piles"),
    [("minimax", [1] * 25), ("dp", [1] * 5001), ("parity", [1, 1, 1]), ("parity", [2, 2])],
)
def test_each_method_has_its_limit(method, piles):
    with pytest.raises(LimitError, match="linear"):
        StonesSolver(method).value(Stones.of(piles))


@given(pile_lists, st.data())
def test_a_replay_equals_playing_each_move(piles, data):
    moves = data.draw(st.lists(st.sampled_from(End), min_size=len(piles), max_size=len(piles)))
    played = list(accumulate(moves, Stones.play, initial=Stones.of(piles)))
    skipped = data.draw(st.integers(0, len(piles)))
    replay = played[skipped].replay(moves[skipped:])
    assert list(replay) == played[skipped:]
    for ply in range(skipped, len(moves)):
        assert replay.ply_taking(played[ply].index_at(moves[ply])) == ply


@pytest.mark.parametrize("piles", [[1.0], ["1"], [True], [10**18], [-(10**18)], [0] * 1_000_001])
def test_a_bad_row_is_refused(piles):
    with pytest.raises(InputError):
        Stones.of(piles)
