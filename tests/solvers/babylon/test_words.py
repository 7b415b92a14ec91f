import pytest

from perfectplay import read
from perfectplay.babylon.words import insight
from perfectplay.line import optimal_line
from perfectplay.solution import new_solver


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("YY", "It is the only move."),
        ("YW", "Either move keeps the win."),
        ("(1, Y) (2, Y) (3, Y)", "All 6 moves lose; this is the best try."),
        ("(1, Y) (2, Y) (3, W)", "Both moves lose; this is the best try."),
    ],
)
def test_a_caption_counts_the_moves_in_plain_words(text, sentence):
    line = optimal_line(new_solver("babylon"), read(text).position)
    assert insight(line, 0) == sentence
