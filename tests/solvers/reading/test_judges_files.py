"""Counts before rows: when they are plain, and when they are in doubt."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, marked, marks_in


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2\n1 1\n2\n5 9", [[1, 1], [5, 9]]),
        ("3\n2\n11 32\n2\n98 98\n4\n5 7 5 7", [[11, 32], [98, 98], [5, 7, 5, 7]]),
        ("2\n1 1\n8\n1 2 3 4\n5 6 7 8\n0", [[1, 1], [1, 2, 3, 4, 5, 6, 7, 8]]),
        ("4\n6 7 -3 -8\n0", [[6, 7, -3, -8]]),
    ],
)
def test_counts_on_lines_of_their_own_are_no_assumption(text, rows):
    readings = read_all(text)
    assert [contents(each.position) for each in readings] == rows
    assert marks_in(text, readings) == []


def test_a_wrong_count_of_tests_that_fits_as_a_row_s_is_reported():
    text = "3\n2\n5 3\n2\n7 1"
    assert marked(text) == ["3"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3\n5\n3\n4\n0", [[5, 3, 4]]),
        ("2\n5\n3\n1\n7\n0", [[5, 3], [7]]),
        ("Input:\n1\n3\n5\n3\n4\nOutput:\n8", [[5, 3, 4]]),
        ("Input:\n2\n5\n3\n1\n7\nOutput:\n5\n7", [[5, 3], [7]]),
    ],
)
def test_a_column_that_looks_like_tests_is_reported_and_can_be_read_so(text, rows):
    assert "judge's tests" in read(text).reports[0].message
    assert [contents(each.position) for each in read_all(text, count_line=True)] == rows


@pytest.mark.parametrize("text", ["1\n2\n3\n4", "1\n3\n5\n7\n9", "2\n5\n3\n1\n7"])
def test_a_plain_column_that_fits_by_chance_draws_no_report(text):
    assert read(text).reports == ()


@pytest.mark.parametrize("count", ["", "2\n"])
@pytest.mark.parametrize(("wins", "loses"), [("true", "false"), ("YES", "NO")])
def test_a_verdict_may_follow_each_row(count, wins, loses):
    readings = read_all(f"{count}4\n5 3 4 5\n{wins}\n3\n1 5 2\n{loses}")
    assert [(contents(each.position), each.expected, each.reports) for each in readings] == [
        ([5, 3, 4, 5], True, ()),
        ([1, 5, 2], False, ()),
    ]


@pytest.mark.parametrize(
    ("text", "marks"), [("2\n1 4\nNO\n\n1 45\nNO", ["2"]), ("1\n1\n6\ntrue", ["1"])]
)
def test_a_possible_count_of_tests_above_verdicts_is_reported(text, marks):
    assert marked(text)[:1] == marks


def test_the_first_of_several_verdicts_is_not_given_to_the_last_row():
    readings = read_all(text := "2\n4\n5 3 4 5\n3\n1 5 2\ntrue\nfalse")
    assert [each.expected for each in readings] == [None, None]
    assert marks_in(text, readings) == ["true\nfalse"]


def test_a_no_above_the_rows_is_reported_and_one_in_a_column_is_refused():
    text = "NO\n[5, 3, 4]\nYES\n[1, 5, 2]"
    assert marked(text) == ["NO"]
    with pytest.raises(InputError, match="“No” is not a number"):
        read_all("Stones\n5\n3\n4\nNo\n1\n2\n3")


def test_a_count_on_its_own_line_within_brackets_is_reported():
    (reading,) = read_all("{\n2\n5 3\n}")
    assert [each.message for each in reading.reports] == [
        "Took “2” as a pile, but it may be a count."
    ]


@pytest.mark.parametrize("tests", ["", "2\n"])
def test_rows_of_counts_of_tiles_may_follow_their_lengths(tests):
    readings = read_all(f"{tests}4\n3 3 3 3\n2\n4 1", game="babylon")
    assert [each.position for each in readings] == [
        read_all(tiles)[0].position for tiles in ("3Y 3W 3G 3B", "4Y 1W")
    ]


def test_a_row_of_counts_of_tiles_keeps_a_first_number_that_fits_as_its_length():
    *_, first, second = read_all("2\n3 3 3 3\n2 2 2", game="babylon")
    assert (first.position.size, second.position.size) == (12, 6)


def test_a_column_that_fits_as_tests_only_through_a_slip_is_reported():
    text = "2\n5\n3\n4\n7\n12 34\n9"
    assert marked(text) == ["2"]


def test_a_second_number_on_one_line_of_a_long_column_is_named():
    text = "70000\n" * 6000 + "12 34\n" + "70000\n" * 6000
    with pytest.raises(InputError, match="second number on its line") as refusal:
        read_all(text)
    assert text[slice(*refusal.value.span)] == "34"
