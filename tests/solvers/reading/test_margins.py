"""A text reads the same if it is indented, quoted or padded, and its marks keep their places."""

from textwrap import indent

import pytest

from perfectplay import InputError, read, read_all
from perfectplay.reading.bulk.blocks import BLOCK
from tests.solvers.reading.contents import contents, marked

MARGINS = {
    "spaces": lambda text: indent(text, "    "),
    "tabs": lambda text: indent(text, "\t"),
    "quoted": lambda text: indent(text, "> ", lambda line: True),
    "quoted twice": lambda text: indent(text, "  > > ", lambda line: True),
    "padded": lambda text: text.replace("\n", "  \n") + "  ",
    "empty column": lambda text: text.replace("\n", "\t\r\n") + "\t",
    "marked": lambda text: "\ufeff" + text.replace(" ", "\xa0"),
}


def told(text):
    readings = [(each.position, each.expected, each.title) for each in read_all(text)]
    return readings, [mark.split() for mark in marked(text)]


@pytest.mark.parametrize("margin", MARGINS)
@pytest.mark.parametrize(
    "text",
    [
        "4\n5 3 4 5",
        "2\n4\n5 3 4 5\n3\n1 5 2",
        "id,stones\n1,500\n2,300\n3,200",
        "Stone Game\n#  Stones\n1  35\n2  5",
        "   Coin 1  Coin 2\n0       8       2",
        "Piles: 4, 7, 9,\n2. Who wins?",
        "[1] [5, 3, 4]\n[2] [2, 7, 1]",
        "Player 2 wins:\n1 5 2\n1 3 1",
        "[5, 3]  # Yes\n[1, 5, 2]  # No",
        ">>> scores([5, 3, 4, 5])\n(9, 8)",
        "start = [5, 3]\nassert solve(start)",
        "Example 1:\nInput: 2Y 1W\nOutput: true\n\nExample 2:\nInput: 4Y\nOutput: true",
        "piles = [5, 3]\n\nk = 2",
    ],
)
def test_margins_change_nothing(text, margin):
    assert told(MARGINS[margin](text)) == told(text)


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize(
    "sheet",
    [
        "Game 1,YYWG\nGame 2,YWGG",
        "5,3,4,5\n1,5,,\n3,7,2,3",
        "5,4\n3,7",
        ",0\n0,5\n1,3\n2,4",
        "id,Y,W\nHeight,3,2",
    ],
)
def test_a_sheet_s_empty_edges_change_nothing(sheet, mark):
    rows = [",,,,", *(f",{row},," for row in sheet.splitlines()), ",,,,"]
    assert told("\n".join(rows).replace(",", mark)) == told(sheet.replace(",", mark))


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("YYWG,,\nYWGG,,", "YYWG\nYWGG"),
        ("Game 1,5,3,,\nGame 2,8,15,3,7", "5 3\n8 15 3 7"),
        (">> 2\n>> 5 3", "5 3"),
        ("| id | Y | W |\n| Height | 3 | 2 |", "Y·3 W·2"),
        ("Your move: ( 3, Y ) ( 2, W )", "Y·3 W·2"),
        ("color : red, height : 3\ncolor : red, height : 2", "R·3 R·2"),
    ],
)
def test_padding_hides_no_stack_or_position(text, same):
    assert [it.position for it in read_all(text)] == [it.position for it in read_all(same)]


def test_short_rows_below_colors_are_reported():
    assert marked("Y   W   G   B\n    3   2\n            4   1") == ["3   2"]


def test_a_mark_at_each_line_s_end_makes_no_column_of_positions():
    with pytest.raises(InputError):
        read_all("id   stones;\n1    98;\n2    7;")


def test_a_number_that_may_end_a_row_past_a_blank_line_is_reported():
    assert "2." in marked("Piles: 4, 7, 9,\n\n2. Who wins?")


@pytest.mark.parametrize("margin", MARGINS)
def test_a_refusal_marks_its_place_within_the_margins(margin):
    with pytest.raises(InputError) as refusal:
        read(text := MARGINS[margin]("name,stones\nAnn,5\n\nBen,lots\nCy,4"))
    assert text[slice(*refusal.value.span)] == "lots"


def test_a_judge_s_file_may_be_quoted_within_a_letter():
    text = "Sam wrote:\n> 2\n> 4\n> 5 3 4 5\n> 2\n> 1 2\n\nThanks"
    assert [contents(each.position) for each in read_all(text)] == [[5, 3, 4, 5], [1, 2]]


@pytest.mark.parametrize(
    ("text", "piles"),
    [
        ("> 3\n> 5\n> 3\n> 4", (3, 5, 3, 4)),
        ("> 3\n> 5 3 4 1", (3, 5, 3, 4, 1)),
        ("* 3\n* 5 3\n* 4 1", (3, 5, 3, 4, 1)),
    ],
)
def test_a_first_number_that_may_be_a_count_is_a_pile_after_a_mark(text, piles):
    assert (read(text).position.piles, marked(text)) == (piles, ["3"])


def test_a_title_is_skipped_below_a_fence():
    assert told("```text\nStone Game\n2 yellow\n1 white\n```") == told("2Y 1W")


def test_a_comparison_on_its_own_line_is_no_quotation():
    assert read("assert (\n    best([5, 3])\n    > 2\n)").expected is None


def long_text(head, row, count):
    rows = ([10**15 + 7919 * (line + at) for at in range(4)] for line in range(count))
    return head.format(count) + "".join(row.format(*each) + "\n" for each in rows)


@pytest.mark.parametrize("margin", ["tabs", "quoted", "quoted twice", "empty column"])
@pytest.mark.parametrize(
    ("head", "row", "count"),
    [("{}\n", "4 {} {} {} {}", 2000), ("name    stones\n", "Ann Li  {}", 6000)],
    ids=["judge", "table"],
)
def test_margins_change_nothing_in_a_long_text(head, row, count, margin):
    text = long_text(head, row, count)
    assert len(text) > BLOCK
    assert told(MARGINS[margin](text)) == told(text)


@pytest.mark.parametrize("row", [",{},{},{},{}", "{},{},{},{},,", ",,{},{},{},{},,\r"])
def test_a_long_sheet_s_empty_edges_change_nothing(row):
    assert told(long_text("", row, 2000)) == told(long_text("", "{},{},{},{}", 2000))


def test_a_column_that_is_empty_only_in_the_first_rows_of_a_long_sheet_is_no_margin():
    text = long_text(",stones,,\n", ",{},,", 7000) + "Ann,5,easy,"
    assert read(text).position.piles[-2:] == (10**15 + 7919 * 6999, 5)


def test_a_refusal_marks_its_place_in_a_long_quotation():
    with pytest.raises(InputError) as refusal:
        read(text := MARGINS["quoted"](long_text("name,stones\n", "Ann,{}", 7000) + "Ben,lots"))
    assert text[slice(*refusal.value.span)] == "lots"


def test_a_date_above_a_long_text_is_skipped():
    assert marked(long_text("March 3, 2025\n\n", "{}", 8000)) == ["March 3, 2025"]


@pytest.mark.parametrize("width", [13, 14])
@pytest.mark.parametrize("count", [3, 1500])
def test_padded_rows_beside_an_empty_first_column_stay_apart(count, width):
    rows = [[10**17 + at] * (4 + 8 * at // (count - 1)) for at in range(count)]
    text = "".join(f",{','.join(map(str, row))}{',' * (width - 1 - len(row))}\r\n" for row in rows)
    assert [contents(each.position) for each in read_all(text)] == rows
