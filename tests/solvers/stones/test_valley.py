from itertools import product
from random import Random

import pytest

from perfectplay import End, Stones
from perfectplay.game import Player
from perfectplay.line import follow, optimal_line
from perfectplay.stones import linear
from perfectplay.stones.solver import StonesSolver


def check_every_position(piles, moves):
    start, solver = Stones.of(piles), StonesSolver()
    outlook = solver.along(start, moves)
    for made, position in enumerate(start.replay(moves)):
        value, line = outlook(made)
        assert (value, list(line)) == (solver.value(position), solver.line(position))


def test_every_short_row_with_ties_has_the_line_that_it_has_alone():
    chance = Random(0)
    for piles in product(range(3), repeat=6):
        check_every_position(piles, chance.choices(list(End), k=6))


@pytest.mark.parametrize("largest", [1, 3, 10**17])
def test_so_has_a_long_row(largest):
    chance = Random(largest)
    for _ in range(20):
        piles = [chance.randint(-largest, largest) for _ in range(40)]
        valley = sorted(piles[:25], reverse=True) + sorted(piles[25:])
        for row in (piles, valley):
            check_every_position(row, chance.choices(list(End), k=chance.randint(0, 40)))


def test_a_whole_line_of_departures_does_not_solve_the_row_again(monkeypatch):
    chance, solver = Random(0), StonesSolver()
    optimal = optimal_line(solver, Stones.of(chance.choices(range(99), k=300)))
    monkeypatch.delattr(linear, "_fuse")
    line = follow(solver, tuple(chance.choices(list(End), k=300)), [optimal])
    alice, bob = line.positions[-1].scores
    assert len(line.departures) > 100
    assert line.value_for(Player.ALICE, 300).margin == alice - bob
