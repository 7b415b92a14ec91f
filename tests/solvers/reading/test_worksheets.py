"""Positions as a teacher lists them, and the labels and code that could pass for their parts."""

import pytest

from perfectplay import AmbiguousInputError, read, read_all
from tests.solvers.reading.contents import marks_in

PAIRS = [
    ("5 3 4", "2 7 1"),
    ("[5, 3, 4]", "[2, 7, 1]"),
    ("3Y 2W", "2Y 2W"),
    ("3 red, 1 blue", "3 red, 3 blue"),
]
NONE, BOTH = [None, None], [True, False]


def summary(text):
    readings = read_all(text)
    positions = [each.position for each in readings]
    return positions, [each.expected for each in readings], marks_in(text, readings)


def positions_of(*texts):
    return [read(text).position for text in texts]


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize(
    ("sheet", "answers", "marks"),
    [
        ("1. {}\nAnswer: Alice\n2. {}\nAnswer: Bob", BOTH, []),
        ("1. {}\nAnswer: ____\n\n2. {}\nAnswer: ____", NONE, []),
        ("1. {}\nAnswer:\n\n2. {}\nAnswer:", NONE, []),
        ("1. {}  Answer: ____\n2. {}  Answer: ____", NONE, []),
        ("1. {}\nAnswer: Alice wins, 8 to 4\n2. {}\nAnswer: Bob", BOTH, [" 8 to 4"]),
        ("1. {}\nAnswer: 8 to 4\n2. {}\nAnswer: Bob", [None, False], ["Answer: 8 to 4"]),
        ("1. {}\nAnswer: Alice wins!\n2. {}\nAnswer: Bob wins!", BOTH, []),
        (
            "1. {}\nAnswer: Alice\nExplanation: easy\n2. {}\nAnswer: Bob",
            BOTH,
            ["Explanation: easy"],
        ),
        ("1. {}\n2. {}\n\nAnswers\n1. Alice\n2. Bob", BOTH, []),
        ("1. {} (Alice wins)\n2. {} (expected: false)", BOTH, []),
        ("1. {} - First player wins\n2. {} — Bob wins", BOTH, []),
        ("Position A: {}\nPosition B: {}", NONE, []),
        ("A = {}\nB = {}", NONE, []),
        ("Part A\n1. {}  Winner: Alice\nPart B\n2. {}  Winner: Bob", BOTH, []),
        ("Task 1\n{}\n\nTask 2\n{}", NONE, []),
        ("No.\tPosition\tWinner\n1\t{}\tAlice\n2\t{}\tBob", BOTH, []),
    ],
)
def test_a_sheet_of_two_positions(sheet, pair, answers, marks):
    assert summary(sheet.format(*pair)) == (positions_of(*pair), answers, marks)


@pytest.mark.parametrize(
    ("text", "position", "answer", "marks"),
    [
        ("Alice to move: [5, 3, 4]", "5 3 4", None, []),
        ("Your move: (3, Y) (2, W)", "(3, Y) (2, W)", None, []),
        ("[5, 3]\nBest move: (0, 1)", "5 3", None, []),
        ("2 colors, 2 tiles each = ?", "2Y 2W", None, ["= ?"]),
        ("3 red tiles and 1 blue tile  Winner: Bob", "3R 1B", False, []),
        ("Tiles Y: 3, W: 2", "3Y 2W", None, []),
        ("Y=3 W G=2", "3Y 1W 2G", None, []),
        ("Y = 3", "3Y", None, []),
        ("[5, 3]\nBest pile to move: [0]", "5 3", None, []),
        ("[5, 3, 4]\nOutput\n[7, 5]\nExpected\n[8, 4]", "5 3 4", (8, 4), []),
        ("5 3 4\nOutput: 7\nShe takes 5 and 3.\nExpected: 8", "5 3 4", 8, ["She takes 5 and 3."]),
        ("- 3Y 2W", "3Y 2W", None, ["-"]),
        ("OK, 3Y", "OKYYY", None, ["OK"]),
        ("Position B: [2, 7]", "(2, B) (7, B)", None, ["B: [2, 7]"]),
        ("print(minimax([1, 5, 2], True))", "1 5 2", None, ["True"]),
        ("assert minimax([1, 5, 2], True) == -2", "1 5 2", -2, ["True"]),
        ("check([1, 5, 2], False)", "1 5 2", False, []),
        (">>> p = [8, 6, 7]\n>>> solve(p)\nTrue", "8 6 7", True, []),
        (">>> solve([1, 5])  # should be False\nTrue", "1 5", True, ["# should be False"]),
    ],
)
def test_one_position_among_lookalikes(text, position, answer, marks):
    assert summary(text) == (positions_of(position), [answer], marks)


def test_lettered_positions_of_one_color_stay_apart_but_may_be_one():
    assert summary("Board A: 3Y\nBoard B: 2W") == (positions_of("3Y", "2W"), NONE, ["3Y"])


def test_a_list_of_the_colors_beside_a_start_is_reported():
    assert summary('COLORS = ["Y", "W"]\nstart = [(2, "Y"), (1, "W")]')[2] == ["COLORS"]


def test_a_row_of_tiles_is_no_heading():
    text = "YYW: N-position\nYYWW: N-position\nYYG: N-position"
    assert summary(text)[0] == positions_of("YYW", "YYWW", "YYG")


def test_numbers_of_colors_under_stacks_may_be_heights():
    with pytest.raises(AmbiguousInputError):
        read('stacks,expected\n"2 yellow, 1 white",true')


@pytest.mark.parametrize("row", ["2Y 1G", "2 yellow, 1 green"])
@pytest.mark.parametrize("label", ["B: ", "P: ", "B = "])
def test_a_letter_is_a_label_if_the_number_belongs_to_the_next_color(label, row):
    assert summary(label + row) == ([read("YYG").position], [None], [label[0]])


@pytest.mark.parametrize("link", [": ", " = ", "="])
@pytest.mark.parametrize(("color", "rest"), [("Y", "W"), ("yellow", "white")])
def test_a_color_keeps_a_number_that_may_belong_to_either(color, link, rest):
    assert summary(f"{color}{link}2 {rest}") == ([read("YYW").position], [None], [color])


@pytest.mark.parametrize("row", ["[Y, Y, W]", "{'Y': 2, 'W': 1}", "(1, Y) (1, Y) (1, W)"])
@pytest.mark.parametrize("title", ["Class 7B", "Room 3G"])
def test_a_title_above_a_list_is_no_position(title, row):
    assert summary(f"{title}\n{row}") == ([read("YYW").position], [None], [title])


@pytest.mark.parametrize(("text", "marked"), [("P: [47, 7]", ["P: [47, 7]"]), ("Y: [3, 1]", [])])
def test_purple_stacks_may_be_piles(text, marked):
    assert summary(text)[2] == marked


def test_a_name_after_a_dash_is_the_answer():
    assert summary("1) 3 9 1 - Alice\n2) 1 5 2 - Bob\n3) 4 4 - tie")[1:] == ([True, False, 0], [])


def test_the_number_of_a_case_is_no_position():
    key = "Case #1: Bob\nCase #2: Alice"
    positions, _, marked = summary(f"2\n3\n1 5 2\n2\n5 3\n\n{key}")
    assert (positions, marked) == (summary("1 5 2\n5 3")[0], [key])


@pytest.mark.parametrize("name", ["expected", "want"])
def test_an_assertion_of_the_answers_that_were_taken_is_harmless(name):
    text = f"cases = [([5, 3], True), ([1, 5, 2], False)]\nassert wins(piles) == {name}"
    assert summary(text)[1:] == ([True, False], [])


def test_a_row_after_a_prompt_has_the_released_note():
    assert read("Piles\n$ 3; 7; 65").notes == ("Skipped “Piles”.",)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("B: 2 Y: 3", "BBYYY"),
        ("B: 2, Y", "BBY"),
        ("Y=2 W", "YYW"),
        ("Y: 2 W: 1 G", "YYWG"),
        ("a)9,35", "9 35"),
        ("a)[9 35 2]", "9 35 2"),
        ("YYW <- this", "YYW"),
        ("Homework 3\nYYW <- this", "YYW"),
    ],
)
def test_a_mark_beside_a_position_leaves_it_whole(text, plain):
    assert read(text).position == read(plain).position


@pytest.mark.parametrize("rows", [*PAIRS, ("[4, 21]", "[15, 97]")])
def test_exercises_may_be_numbered_in_square_brackets(rows):
    assert summary("[1] {}\n[2] {}".format(*rows)) == summary("(1) {}\n(2) {}".format(*rows))


def test_a_bare_verdict_is_taken_or_reported():
    assert summary("[5, 3]  # Yes\n[1, 5, 2]  # No")[1:] == (BOTH, [])
    assert summary("[5, 3]\nwin\n[1, 5, 2]\nlose")[1:] == (NONE, ["lose"])
