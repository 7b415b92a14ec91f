"""A number or a verdict is taken in silence only if it answers our question."""

import pytest

from perfectplay import read, read_all
from tests.solvers.reading.contents import marks_in


def answers_in(text):
    return [each.expected for each in read_all(text)]


@pytest.mark.parametrize("heading", ["Student answers", "Greedy results:", "Total stones"])
def test_a_heading_that_asks_another_question_is_reported(heading):
    text = f"{heading}\n8 15 3 7 -> 33\n1 5 2 -> 8"
    assert marks_in(text, read_all(text)) == [heading]


@pytest.mark.parametrize(
    "heading", ["Best scores", "Stone Game results:", "Warm up", "input output"]
)
def test_any_other_heading_is_harmless(heading):
    assert not read(f"{heading}\n8 15 3 7 -> 22").reports


@pytest.mark.parametrize(
    "text",
    [
        "Input: [1, 5, 2]\nOutput: true (wrong)",
        "print(stoneGame([1, 5, 2]))  # True (this is wrong)",
        "piles = [8, 15, 3, 7]\nprint(sum(piles) - solve(piles))  # 11",
    ],
)
def test_what_is_not_the_answer_is_reported_and_not_taken(text):
    reading = read(text)
    assert reading.expected is None
    assert reading.reports


@pytest.mark.parametrize(
    ("heading", "cells", "answers"),
    [
        ("outcome", "PN", [False, True]),
        ("outcome", "NN", [True, True]),
        ("outcome", "YN", [True, False]),
        ("wins", "NN", [False, False]),
        ("winner", ["P2", "P1"], [False, True]),
    ],
)
def test_a_letter_means_what_its_column_says(heading, cells, answers):
    assert answers_in("n,red,blue,{}\n4,2,2,{}\n4,3,1,{}".format(heading, *cells)) == answers


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("8 15 3 7\nAlice wins\n\n1 5 2\nBob wins.", [True, False]),
        ("8 15 3 7\nAlice wins\n1 5 2", [None, None]),
        ("Bob wins\n8 15 3 7\nAlice wins\n1 5 2", [False, True]),
        ("Bob wins:\n1 5 2\nDraw:\n2 2", [False, 0]),
    ],
)
def test_a_verdict_on_its_own_line_finds_its_position(text, answers):
    assert answers_in(text) == answers
