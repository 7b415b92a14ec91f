"""A color's other name, an exercise's letter and a string's prefix add no tile."""

import pytest

from perfectplay import read
from tests.solvers.reading.contents import marked


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("3 yellow suns, 2 white moons", []),
        ("three yellow suns and two white moons", []),
        ("3 yellow (sun), 2 white (moon)", []),
        ("3 yellow (Y), 2 white (W)", []),
        ("3Y (yellow), 2W white", ["W white"]),
        ("Y (yellow): 3\nW (white): 2", []),
        ("3 🟡 yellow, 2 white ⚪", []),
        ("3 yellow sun tiles and 2 white moon tiles", []),
        ("2 yellow, yellow sun, 2 white", ["yellow sun"]),
        ("(b) 3Y 2W", ["b"]),
        ("(G) three yellow, two white", ["G"]),
        ("b'YYYWW'", ["b'"]),
        ('r"YYYWW"', ['r"']),
    ],
)
def test_three_yellow_and_two_white_stay_five_tiles(text, marks):
    assert read(text).position == read("3Y 2W").position
    assert marked(text) == marks


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("yellow yellow white", "2Y 1W"),
        ("sun, yellow, moon", "2Y 1W"),
        ("Y yellow W", "2Y 1W"),
        ("(b) (y) (y)", "1B 2Y"),
        ("(Y) x3 W x2", "3Y 2W"),
        ('["b","Y"]', "1B 1Y"),
        ("2 yellow sun stacks of 3, (2, W)", "(3, Y) (3, Y) (2, W)"),
    ],
)
def test_tiles_that_only_look_so_are_kept(text, plain):
    assert read(text).position == read(plain).position


def test_a_color_with_another_colors_symbol_is_reported():
    assert marked("3 yellow stars, 2 white moons") == ["yellow stars"]


@pytest.mark.parametrize("heading", ["No.", "#"])
def test_numbers_after_the_colors_may_be_counts_though_they_count_up(heading):
    assert marked(f"Color\t{heading}\nYellow\t1\nWhite\t2") == ["2"]
    assert marked(f"{heading}\tColor\n1\tYellow\n2\tWhite") == []
