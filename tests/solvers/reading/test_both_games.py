"""Tests and judges' files give their answers alike in both games."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, marks_in

POSITIONS = ["[5, 3]", '["Y", "Y"]', "['Y', 'W']", '"YYW"', '[(2, "Y"), (1, "G")]', '{"Y": 2}']


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("assert solve(…)", True),
        ("assert not solve(…)", False),
        ("self.assertTrue(solve(…))", True),
        ("assertFalse(canWin(…));", False),
        (">>> solve(…)\nFalse", False),
        ("start = …\nassert solve(start)", True),
        ("print(solve(…))  # True", True),
    ],
)
def test_a_test_gives_its_answer(form, position, expected):
    reading = read(form.replace("…", position))
    assert (reading.position, reading.expected) == (read(position).position, expected)
    assert not reading.reports


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize("form", ["assert len(…) == 2", "assert not bob_wins(…)"])
def test_a_test_of_something_else_gives_none(form, position):
    reading = read(form.replace("…", position))
    assert reading.expected is None
    assert reading.reports


@pytest.mark.parametrize("position", ["[5, 3]", '["Y", "Y"]'])
@pytest.mark.parametrize("title", ["case 1", "b", "easy"])
def test_the_title_of_a_case_is_no_part_of_it(title, position):
    readings = read_all(f'cases = [("{title}", {position}, True), ("{title}", {position}, False)]')
    start = read(position).position
    found = [(each.position, each.expected, each.reports) for each in readings]
    assert found == [(start, True, ()), (start, False, ())]


@pytest.mark.parametrize(
    "text",
    [
        "2\nYYW\nYG",
        "3\nY Y W\n2\nY G",
        "2\n3\nYYW\n2\nYG",
        '[{"tiles": ["Y", "Y", "W"]}, {"tiles": "YG"}]',
        '"Name","Position"\n"Three alike","2Y 1W"\n"Two","(1, Y) (1, G)"',
        'id,position,n\n1,"(1, Y) (1, Y) (1, W)",3\n2,"(1, Y) (1, G)",2',
        'cases = [(["Y", "Y", "W"], True), ("YG", True)]',
        "[['YYW', true], ['YG', false]]",
        'Exercise,Position,Answer\nThree tiles,2Y 1W,Alice\nTwo,"(1, Y) (1, G)",Alice',
        'assert wins("YYW")\nassertTrue(wins(List.of(new Stack(1, "Y"), new Stack(1, "G"))));',
        '[{"position": ["Y", "Y", "W"]}, {"position": "1Y 1G"}]',
        'position,expected\n"[Y, Y, W]",True\n"[Y, G]",False',
    ],
)
def test_rows_of_tiles(text):
    readings = read_all(text)
    assert [each.position for each in readings] == [read("YYW").position, read("YG").position]
    assert not any(each.reports for each in readings)


@pytest.mark.parametrize(
    "text", ["1\nYYW", "4\nYYY\nWWW\nGGG\nBBB", "3\nYY\nYG", "2\n3\nYYW\n3\nYG", "3\n3\nYYW\n2\nYG"]
)
def test_a_wrong_count_of_tiles_or_of_tests_is_refused(text):
    with pytest.raises(InputError):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2\n5 3\n2\n1 9\n0", [None, None]),
        ("Expected: 5\nPiles: 5 3\nExpected: 9\nPiles: 1 9", [5, 9]),
        ("assert best([5, 3]) == 5\nprint(best([1, 9]))\nresults = [0, 0]", [5, None]),
        ("Q1. 5 3\nQ2. 1 9", [None, None]),
    ],
)
def test_rows_of_piles(text, expected):
    found = [(contents(each.position), each.expected, each.reports) for each in read_all(text)]
    assert found == [([5, 3], expected[0], ()), ([1, 9], expected[1], ())]


@pytest.mark.parametrize("bad", ['{"piles": []}', '{"piles": null}', '{"piles": "x"}', "{}"])
def test_a_record_without_its_position_is_refused_by_its_number(bad):
    with pytest.raises(InputError, match="Record 2: "):
        read_all(f'[{{"piles": [5, 3]}}, {bad}, {{"tiles": ["Y", "Y"]}}]')


@pytest.mark.parametrize("text", ["2\nYY\n2\nWW", "2\n2\nYY\n2\nWW"])
def test_counted_rows_of_one_color_each_are_no_tally(text):
    assert [each.position for each in read_all(text)] == [read("YY").position, read("WW").position]


@pytest.mark.parametrize("first", ["YG", "red", "5 3 4", "babylon"])
def test_a_string_that_holds_values_is_no_title(first):
    with pytest.raises(InputError):
        read_all(f'("{first}", [2, 1], True)')


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Expected: 5\nInput: [5, 3]\nExpected: 9\nInput: [1, 9]", [5, 9]),
        ("Output 1: 5\nInput 1: [5, 3]\nOutput 2: 9\nInput 2: [1, 9]", [5, 9]),
        ("Your Output: 3\nInput: [5, 3]\nYour Output: 1\nInput: [1, 9]", [None, None]),
        ("Output 2: 9\nInput 1: [5, 3]\nOutput 1: 5\nInput 2: [1, 9]", [5, None]),
        ("Output: 7\nExample 2:\nInput: [5, 3]\nOutput: 5\nExample 3:\nInput: [1, 9]", [5, None]),
    ],
)
def test_answers_that_all_come_first_are_taken_and_reported(text, expected):
    readings = read_all(text)
    assert [each.expected for each in readings] == expected
    assert bool(readings[0].reports) == (expected == [5, 9])


@pytest.mark.parametrize("text", ['assert winner("YYW") == 2', "Input: YYW\nOutput: 2"])
def test_babylon_has_no_score_to_expect(text):
    reading = read(text)
    assert reading.expected is None
    assert ["no score" in report.message for report in reading.reports] == [True]


def test_piles_in_a_text_that_names_babylon_are_reported():
    text = "from babylon import wins\nassert wins([3, 3])"
    assert marks_in(text, [read(text)]) == ["babylon"]
    assert not read(text, game="stones").reports
    assert not read(text, game="babylon").reports


@pytest.mark.parametrize("remark", ['colors = "YW"', "Best move: Y W -> win"])
def test_colors_under_another_name_are_no_second_position(remark):
    reading = read(f'tiles = ["Y", "Y", "W"]\n{remark}')
    assert reading.position == read("YYW").position
    assert reading.reports


@pytest.mark.parametrize("test", ['assert not wins("Y")', "assert!(!wins(vec!['Y']));"])
def test_a_test_of_one_tile_is_read(test):
    reading = read(test)
    assert (contents(reading.position), reading.expected) == ([[1, "Y"]], False)
