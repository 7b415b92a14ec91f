from functools import cache
from random import Random

import pytest

from perfectplay import Babylon
from perfectplay.babylon import endings as endings_module
from perfectplay.babylon.endings import endings, fates
from perfectplay.babylon.memo import Memo
from perfectplay.game import Player
from perfectplay.line import optimal_line
from perfectplay.solution import new_solver
from tests.known import legal_pairs, merged
from tests.marks import sweep
from tests.solvers.babylon.test_colors import key, never_buried, on_top, positions_in_random_games


def followers(stacks):
    return [merged(stacks, *pair) for pair in legal_pairs(stacks)]


@cache
def final_counts(stacks):
    return frozenset().union(*map(final_counts, followers(stacks))) or frozenset([len(stacks)])


@cache
def forces(stacks, count, is_to_move):
    results = [forces(after, count, not is_to_move) for after in followers(stacks)]
    return (any if is_to_move else all)(results) if results else len(stacks) == count


@pytest.mark.parametrize("games", [6, sweep(40)])
def test_the_endings_are_those_that_can_happen_and_say_which_can_be_forced(games):
    wins = Memo().wins
    for position in positions_in_random_games(games):
        found = endings(position, wins)
        assert [ending.colors for ending in found] == sorted(final_counts(key(position)))
        for ending in found:
            last_move = len(position.places) - ending.colors - 1
            assert ending.winner is Player.at(last_move)
            is_to_move = ending.winner is Player.at(position.ply)
            assert ending.is_forced is forces(key(position), ending.colors, is_to_move)


@pytest.mark.parametrize(("counts", "forced"), [([3, 3, 3, 3], [2]), ([4, 4, 3, 1], [])])
def test_the_counts_that_the_manual_gives(counts, forced):
    found = endings(Babylon.of_counts(counts), Memo().wins)
    assert [ending.colors for ending in found if ending.is_forced is not False] == forced


def test_a_question_that_is_too_hard_is_left_open(monkeypatch):
    monkeypatch.setattr(endings_module, "EFFORT", 4)
    found = endings(Babylon.of_counts([3, 3, 3, 3]), Memo().wins)
    assert [ending.is_forced for ending in found] == [False, None, False, None]


def test_each_color_is_buried_or_safe_from_the_move_that_is_named():
    chance, solver = Random(5), new_solver("babylon")
    for _ in range(25):
        start = Babylon.of((1, chance.choice("YWGB")) for _ in range(chance.randint(1, 9)))
        line = optimal_line(solver, start)
        for fate in fates(line):
            tables = list(enumerate(map(key, line.positions)))
            buried = [ply for ply, stacks in tables if fate.color not in on_top(stacks)]
            safe = [ply for ply, stacks in tables if fate.color in never_buried(stacks)]
            assert (fate.buried_at, fate.safe_at) == (
                min(buried, default=None),
                min(safe, default=None),
            )
