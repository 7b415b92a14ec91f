"""A worksheet's numbering and its answer key are no part of its positions."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, marked, marks_in

MARKS = [
    ("1: ", "2: ", "3: "),
    ("#7 ", "#8 ", "#9 "),
    ("a. ", "b. ", "c. "),
    ("A) ", "B) ", "C) "),
    ("A: ", "B: ", "C: "),
    ("(1) ", "(2) ", "(3) "),
    ("i. ", "ii. ", "iii. "),
    ("1a. ", "1b. ", "2a. "),
    ("Game 1,", "Game 2,", "Game 3,"),
    ("Row 1\t", "Row 2\t", "Row 3\t"),
    ("Test 1 - ", "Test 2 - ", "Test 3 - "),
    ("Q1 ", "Q2 ", "Q3 "),
    ("1 | ", "2 | ", "3 | "),
    ("Exercise 2a: ", "Exercise 2b: ", "Exercise 3a: "),
    ("Part A: ", "Part B: ", "Part C: "),
]
POSITIONS = [
    ("5 3 4", "3 7 2 3", "9 9"),
    ("[5, 3]", "[8, 7, 2]", "[1, 9]"),
    ("YYWG", "YWGG", "BBRW"),
    ("2Y 2W", "3Y 1G", "1B 2W"),
]


@pytest.mark.parametrize("heading", ["", "Homework 2:\n\n"])
@pytest.mark.parametrize("texts", POSITIONS)
@pytest.mark.parametrize("marks", MARKS)
def test_any_numbering_gives_the_same_positions(marks, texts, heading):
    readings = read_all(heading + "\n".join(map("".join, zip(marks, texts, strict=True))))
    assert [each.position for each in readings] == [read(text).position for text in texts]
    assert not any(each.reports for each in readings)


def test_a_row_of_answers_is_taken():
    readings = read_all("1. 5 3 4\n2. 8 7 2\nAnswers: 8, 10")
    assert [(each.expected, each.reports) for each in readings] == [(8, ()), (10, ())]


@pytest.mark.parametrize(
    "key", ["Answers: 7, 10, 4", "Solutions:\n1) 8\n2) 10", "Alice's picks: 5 4", "Player 1: 5 4"]
)
def test_an_answer_key_is_reported_and_is_no_position(key):
    first, second = read_all(f"1. 5 3 4\n2. 8 7 2\n{key}")
    assert (first.position.size, second.position.size) == (3, 3)
    assert second.reports


@pytest.mark.parametrize(
    "text",
    [
        "5 3 4 5 (4 piles)\n8 7 2 (3 piles)",
        "Case 1: 5 3 4\nCase 2: 3 7 2 3",
    ],
)
def test_true_remarks_on_two_rows_draw_no_report(text):
    assert [each.reports for each in read_all(text)] == [(), ()]


@pytest.mark.parametrize("text", ["5 3 4\nAlice wins\n1 5 2\nBob wins", "Alice: 5 3\nBob: 1 5"])
def test_not_every_row_near_a_player_tells_of_the_play(text):
    assert len(read_all(text)) == 2


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("1. 5 3 4 5\n   8 9\n2. 8 7 2", "8 9"),
        ("1.\t5 3 4 5\n2.\t8 7 2\n\t6 11", "6 11"),
        ("1. 4Y 4W\n   3G 1B\n2. 3Y 2W", "3G 1B"),
        ("**Exercise 1.** 4Y 4W\n3G 1B\n\n**Exercise 2.** 3Y 2W", "3G 1B"),
        ("1. (3, Y) (2, W)\n   (1, G)\n2. (2, B) (2, G)", "(1, G)"),
        ("1. 3Y 2W\n2. 4 yellow, 3 green\n   and 1 blue", "1 blue"),
    ],
)
def test_an_item_that_wraps_is_reported(text, rest):
    assert marked(text) == [rest]


@pytest.mark.parametrize("text", ["YYWG: Player 2 wins", "1 100 3\nWinner: Player 2"])
def test_a_player_may_be_named_by_number(text):
    assert read(text).expected is False


@pytest.mark.parametrize(
    "text",
    [
        '"Game 1","5","3","4"\n"Game 2","7","2","9"',
        "sep=,\nGame 1,5,3,4\nGame 2,7,2,9",
        "Game 1,5,3,4,\r\nGame 2,7,2,9,\r\n",
        "Game 1 , 5 , 3 , 4\nGame 2 , 7 , 2 , 9",
        "Game 1,5.0,3.0,4.0\nGame 2,7.0,2.0,9.0",
        "Game 1,5,3,4\nGame 2,7,2,9\nTotal,12,5,13",
    ],
)
def test_a_sheet_of_numbered_rows_as_it_is_saved(text):
    assert [list(each.position.piles) for each in read_all(text)] == [[5, 3, 4], [7, 2, 9]]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " | "])
def test_an_empty_cell_after_a_mark_is_refused(delimiter):
    with pytest.raises(InputError, match="missing"):
        read_all("Game 1,5,3,4\nGame 2,7,2,9\nGame 3,,1,8".replace(",", delimiter))


def test_a_row_with_a_name_of_its_own_is_no_heading():
    assert [each.position.size for each in read_all("Easy,5,3\nGame 2,7,2\nGame 3,1,9")] == [2] * 3


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Q1 5 3 4 5", [(5, 3, 4, 5)]),
        ("1 | 7\n2 | 5 3\n3 | 1 100 3", [(7,), (5, 3), (1, 100, 3)]),
        ("Stone Game\nName: ____\nDate: ____\n5 3 4 5\nWho wins? ____", [(5, 3, 4, 5)]),
    ],
)
def test_the_frame_of_a_sheet_is_no_pile(text, rows):
    assert [each.position.piles for each in read_all(text)] == rows


@pytest.mark.parametrize(
    "text", ["(a) 8, 15   (b) 2, 9", "a) 8 15 b) 2 9", "Group 1: 8 15\nGroup 2: 2 9"]
)
def test_the_marks_of_exercises_are_harmless(text):
    readings = read_all(text)
    assert [contents(each.position) for each in readings] == [[8, 15], [2, 9]]
    assert not marks_in(text, readings)


@pytest.mark.parametrize("form", ["Position {}: YYRR", "{}) Who wins 2 yellow and 2 red tiles?"])
def test_three_exercises_read_as_two_do(form):
    readings = read_all("\n".join(map(form.format, "ABC")))
    assert [(each.position.size, each.reports) for each in readings] == [(4, ())] * 3
