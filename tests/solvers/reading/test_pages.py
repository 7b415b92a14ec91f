"""Which answer belongs to which position, and what a negated answer means."""

import pytest

from perfectplay import read, read_all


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
