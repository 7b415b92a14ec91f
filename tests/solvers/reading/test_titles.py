"""Several positions are listed by what their text calls them."""

import pytest

from perfectplay import read_all


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Game 3: 5 3 4\nGame 4: 2Y 1W", ["Game 3", "Game 4"]),
        (
            "## Problem 7\r\nPiles: 5 3 4\r\n\r\n## Problem 9\r\nPiles: 1 5 2",
            ["Problem 7", "Problem 9"],
        ),
        ("Homework 2:\n\nA: 5 3 4\nB: 3 7 2", ["A", "B"]),
        ("Monday: 5, 3, 4\nTuesday: 1, 5, 2", ["Monday", "Tuesday"]),
        ('{"easy": [5, 3], "very hard": [1, 5, 2]}', ["easy", "very hard"]),
        ("Warm up:\n[5, 3]\n\nFinal:\n[1, 5, 2]", ["Warm up", "Final"]),
    ],
)
def test_labels_that_tell_the_positions_apart_are_their_titles(text, titles):
    assert [each.title for each in read_all(text)] == titles


@pytest.mark.parametrize(
    "text",
    [
        "Monday: 5 3 4",
        "Row: [5, 3]\nRow: [1, 5, 2]",
        "Monday: [5, 3]\n[1, 5, 2]",
        "Piles: 5 3 4\nTiles: 2Y 1W",
        "Alice wins: 5 3 4 5\nBob wins: 1 5 2",
    ],
)
def test_other_labels_are_no_titles(text):
    assert {each.title for each in read_all(text)} == {""}
