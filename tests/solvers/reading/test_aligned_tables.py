"""Tables that spaces line up, and tables whose labels could pass for headings."""

import pytest

from perfectplay import read, read_all
from tests.solvers.reading.contents import aligned


@pytest.mark.parametrize("justify", [str.ljust, str.rjust])
@pytest.mark.parametrize(
    ("table", "plain"),
    [
        ("Stones,Visible,Answer\n48,,Bob\n4,,Bob", "48 4"),
        ("No,Color,Result\n1,Yellow,\n2,White,\n3,Red,", "YWR"),
        ("Label,Value,Result\nPile A,1,\nPile C,168,", "1 168"),
        ("Amount,Running total\n5,5\n3,8\n4,12", "5 3 4"),
        ("Name,Stones\nLeft pile,5\nThe middle,3\nRight,4", "5 3 4"),
        ("color,Notes\nRed,left end\nYellow,left end", "RY"),
        ("Height,Color,Owner\n1,B,Ann Lee\n2,W,Ann Lee", "(1, B) (2, W)"),
        ("Label,Color,Owner\nPile A,White,Bo\nPile C,Yellow,Bo", "WY"),
    ],
)
def test_empty_columns_and_cells_of_several_words_keep_their_places(table, plain, justify):
    assert read(aligned(table, justify)).position == read(plain).position


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Label,Color\nPile A,Red\nPile C,Blue\nPile D,White", "RBW"),
        ("Step 1\n> 5\t54", "5 54"),
        ("Part B\n2 74", "2 74"),
        ("Game,1,2\nCount,9,260", "9 260"),
        ("Count,2,1\ncolor,White,Green\nScore,,", "WWG"),
        ("Piles: 5 3 4\nid,stones\n1,5\n2,3\n3,4", "5 3 4"),
        ("Piles: 5 3 4\nMove,Player,Takes\n1,Alice,5\n2,Bob,4\n3,Alice,3", "5 3 4"),
    ],
)
def test_labels_and_an_empty_row_are_no_part_of_the_position(text, plain):
    assert read(text).position == read(plain).position


@pytest.mark.parametrize("heading", ["Tiles", "Position"])
def test_a_column_of_points_does_not_replace_the_tiles(heading):
    first, second = read_all(f"{heading},Winner,Points\n3Y 2W,Alice,2\n2Y 2W,Bob,5")
    assert [(each.position, each.expected) for each in (first, second)] == [
        (read("3Y 2W").position, True),
        (read("2Y 2W").position, False),
    ]
    assert [each.message for each in first.reports] == ["Skipped the numbers in column “Points”."]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("My piles.  Who wins?\nTry this  521, 8, 765", "521 8 765"),
        ("Piles  (left to right)\nRRBBB   - Bob", "RRBBB"),
        ("Stone game  week two\n979,   40", "979 40"),
        ("Position  A\n# Piles Owner\n1 3     Alice\n2 280   Alice\n3 815   Alice", "3 280 815"),
    ],
)
def test_two_spaces_in_a_title_make_no_table(text, plain):
    assert read(text).position == read(plain).position


@pytest.mark.parametrize(("heading", "reports"), [("Piles", 1), ("Input", 1), ("Stones", 0)])
def test_spaced_thousands_may_be_rows_unless_they_are_called_amounts(heading, reports):
    assert len(read(f"No;{heading}\n1;42 538\n2;624 251").reports) == reports


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("My piles.  Who wins?\n730  4\n270,  18", "730 4\n270 18"),
        (
            "Game    Position        Notes\n"
            "Game 1  1 red, 2 white  see above\n"
            "Game 2  YYRBBB          see above\n"
            "Game 3  1G 2R 2W",
            "RWW\nYYRBBB\n1G 2R 2W",
        ),
    ],
)
def test_no_line_is_lost_below_headings_that_do_not_fit(text, plain):
    assert [it.position for it in read_all(text)] == [it.position for it in read_all(plain)]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "Label A     B     C   D\nCoins 15    598   8   384\nOwner Alice Alice Bob Alice",
            "15 598 8 384",
        ),
        ("Class  7B\nLabel   Top Count\n    A Green     2\n    B White     1", "GGW"),
        ("Place  1-2 2-3 3-4 4-5\nAmount 63  422 658 7\nWho wins?", "63 422 658 7"),
        (
            "  Pile   1     2      3\nHeight   1     3      3\nColour Red White Yellow",
            "R (3, W) (3, Y)",
        ),
        ("Who  wins?\n  stones Range\n0 297    1-2\n1 6      1-2\n2 21     1-2", "297 6 21"),
        ("       Name Kim Ann Lee\nStone count  21   9   9", "21 9 9"),
        ("Position | 1 | 2\nCount | 626 | 374\nAnswer |  | ", "626 374"),
        ("Position | 1 | 2\nstones | 5 | 8\nNotes |  | big\nGood luck", "5 8"),
        ("My data\n#  Count  Owner\n1      5  Alice\n2     85  Alice\n3      6  Alice", "5 85 6"),
    ],
)
def test_released_tables_with_narrow_gaps_or_a_spare_row_are_still_read(text, plain):
    assert read(text).position == read(plain).position


@pytest.mark.parametrize("title", ["My position", "The tiles", "Position A"])
def test_counts_that_happen_to_count_up_are_no_index(title):
    assert read(f"{title}\n1 green tile\n2 yellow tiles").position == read("GYY").position


@pytest.mark.parametrize(
    ("top", "reports"),
    [("Position today", ["Took “2” as an index, but it may be a count."]), ("Position Color", [])],
)
def test_an_index_before_colors_is_reported_unless_they_have_a_heading(top, reports):
    assert [each.message for each in read(f"{top}\n1 green\n2 yellow").reports] == reports


@pytest.mark.parametrize("control", "\x1c\x1d\x1e\x1f")
def test_a_line_of_a_control_character_is_blank(control):
    assert read(f"name  stones\nAnn   63\nBen   74\n {control}").position.piles == (63, 74)


def test_the_longest_label_may_leave_one_space_before_its_value():
    text = "name        value\nFirst pile  41\nSecond pile 39\nThird pile  17"
    assert read(text).position.piles == (41, 39, 17)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("color: red, height: 3\ncolor: red, height: 2", "(3, R) (2, R)"),
        ("color: red, height: 3,\ncolor: blue, height: 2;", "(3, R) (2, B)"),
        ("height: 3, color: red\nheight: 2, color: blue", "(3, R) (2, B)"),
        ("one red tile\none blue tile\none green tile", "RBG"),
        ("stacks = [\n  yellow stack, height 2,\n  white stack, height 3,\n]\nThanks!", "Y·2 W·3"),
        (
            "{ top: 'red', height: 1 }\n{ top: 'blue', height: 2 }\nTime: 1.00 s\nMemory: 9 MB",
            "R·1 B·2",
        ),
    ],
)
def test_lines_that_are_worded_alike_are_no_table(text, plain):
    assert read(text).position == read(plain).position


def test_a_verdict_after_the_last_cell_is_reported():
    reading = read("pile   1  2  3\nstones  3  1  2 -> Alice wins")
    assert reading.position.piles == (3, 1, 2)
    assert [each.message for each in reading.reports] == ["Skipped “-> Alice wins”."]
