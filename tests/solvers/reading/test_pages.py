"""Which answer belongs to which position, and what a negated answer means."""

import pytest

from perfectplay import read, read_all
from tests.solvers.reading.contents import answered, marked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Input 1:\n5 3\nInput 2:\n1 5\nOutput 1:\n9\nOutput 2:\n3\n" * 2, [9, 3, 9, 3]),
        ("Input 1:\n5 3\nInput 2:\n1 5\nOutput 2:\n3\nOutput 1:\n9", [9, 3]),
        ("Input: [5, 3]\nInput: [1, 5]\nOutput: 3", [None, 3]),
        ("Input: [5, 3]\nExpected: 9\nOutput: 1", [9]),
        ("Input: [5, 3]\nOutput: 9\nAnswer: 1", [1]),
        ("Input: [5, 3]\nOutput: 9\nAnswer: take the larger end", [9]),
        ("Input: [5, 3]\nYour Output: 3\nExpected Output: 5", [5]),
        ("Input: [5, 3]\nYour Output: 3", [None]),
        ("input\n2\n5 3\ncorrect output\n5\nuser output\n3", [5]),
        ("Input 1:\n5 3\nOutput 1:\n5\nExplanation for sample input 1:\nPick 5 then 3.", [5]),
    ],
)
def test_each_output_finds_its_input(text, expected):
    assert [each.expected for each in read_all(text)] == expected


@pytest.mark.parametrize(
    ("matcher", "expected"),
    [("toBeFalsy()", False), ("not.toBeFalsy()", True), ("is(9)", 9), ("not.toBe(9)", None)],
)
def test_a_matcher_gives_an_answer_or_a_report(matcher, expected):
    reading = read(f"expect(f([5, 3])).{matcher};")
    assert repr(reading.expected) == repr(expected)
    assert bool(reading.reports) == (expected is None)


def test_an_output_goes_only_to_the_input_with_its_number():
    readings = read_all("Input 1\n5 3\nInput 3:\n1 5 2\nOutput 1:\n5\nOutput 2:\n7")
    assert [each.expected for each in readings] == [5, None]


PAGE = """Example 1:
Input: piles = [5,3,4,5]
Output: true
Explanation: Alice takes 5, leaving [3, 4, 5].

Constraints:
2 <= piles.length <= 500
"""


@pytest.mark.parametrize("form", ["{page}\n{words}", "{words}\nPlease solve it as below.\n{page}"])
@pytest.mark.parametrize(
    ("words", "row"),
    [
        ("Now try it with {}", "7, 2, 9, 1"),
        ("Also try [{}], please", "8,15,3,7"),
        ("Harder one: {}", "7 2 9 1"),
        ("{}", "7\n2\n9\n1"),
        ("Then try {} please", "YYWG"),
        ("What about {}?", "2Y 1W"),
    ],
)
def test_a_position_that_was_added_to_a_page_is_reported(form, words, row):
    text = form.format(page=PAGE, words=words.format(row))
    assert answered(read_all(text)) == [([5, 3, 4, 5], True)]
    assert marked(text) == [row]


@pytest.mark.parametrize(
    "words",
    [
        "She may also leave 5, 4, 3 for him.",
        "Accepted 1,234,567 Submissions 2,345,678",
        "Scores: 9, 8, 7",
        "The colors are Y, W, G, B",
        "The places are 0, 1, 2, 3",
    ],
)
def test_a_pages_own_last_words_draw_no_report(words):
    assert marked(f"{PAGE}\n{words}") == []


@pytest.mark.parametrize("row", ["1, 2, 3, 4", "Y W G"])
def test_a_row_that_looks_like_a_key_is_reported_below_a_page_but_not_within_it(row):
    assert marked(f"{PAGE}\nAlso try {row}") == [row]
    assert marked(f"They are called {row} in this order.\n{PAGE}") == []
    assert marked(f"{PAGE}They are called {row} in this order.") == []


def test_what_is_left_of_an_input_of_long_integers_draws_no_report():
    page = "Input: {5L, 3L, 4L, 9L}\nOutput: true\nExplanation: she takes 5.\n3, 4, 9"
    assert marked(page) == []
