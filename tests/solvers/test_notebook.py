"""Positions and solutions as a notebook shows them."""

from xml.etree import ElementTree

import pytest

from perfectplay import Babylon, End, Stones, read, solve

POSITIONS = [
    Babylon.of([(2, "Y"), (900, "K")]),
    Babylon.of_counts([9, 9]),
    Stones.of([8, -15, 3000]),
]


def labels(svg):
    return [
        each.text for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    ]


@pytest.mark.parametrize("position", POSITIONS, ids=str)
def test_a_position_prints_as_text_that_reads_back_and_draws_every_piece(position):
    assert read(str(position)).position == position
    assert len(labels(position._repr_svg_())) == position.size


def test_a_long_row_stays_short():
    position = Stones.of(range(100_000))
    assert str(position).endswith("99999 (100,000 piles)")
    assert labels(position._repr_svg_())[7:10] == ["7", "…", "99,992"]
    assert str(solve(position)).endswith("… and 99,952 more moves.")


def test_a_solution_names_the_winner_from_any_position():
    solution = solve(Stones.of([8, 15, 3, 7]).play(End.LEFT))
    assert str(solution).splitlines()[:2] == [
        "Bob wins 18–15 with perfect play.",
        "2. Bob takes 15 from the left.",
    ]
    assert solution._repr_html_().startswith("<svg")
