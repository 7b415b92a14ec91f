"""Which column of a table holds a whole position in each row, and which only looks as if."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marks_in

DELIMITERS = ["\t", ";", " | ", "     "]
NOTATIONS = [
    ("82, 447", "98 557 577", "2 8"),
    ("7, 9, 1, 759", "105, 25, 5, 635", "5, 27, 44"),
    ("2 red, 1 white", "3 green and 2 blue", "1 yellow, 1 red"),
    ("YYGG", "3 white, 1 yellow", "3G 2Y"),
]


def table(delimiter, *columns):
    return "\n".join(map(delimiter.join, zip(*columns, strict=True)))


@pytest.mark.parametrize("delimiter", DELIMITERS)
@pytest.mark.parametrize("heading", ["Position", "Input", "Start position"])
@pytest.mark.parametrize("cells", NOTATIONS)
def test_any_notation_is_read_under_a_heading_for_positions(cells, heading, delimiter):
    text = table(delimiter, ["No", "1", "2", "3"], [heading, *cells], ["Points", "6", "2", "5"])
    readings = read_all(text)
    assert [each.position for each in readings] == [read(cell).position for cell in cells]
    assert marks_in(text, readings) == ["6"]


@pytest.mark.parametrize("delimiter", DELIMITERS[:3])
@pytest.mark.parametrize("heading", ["Position", "Row", "Label"])
@pytest.mark.parametrize("cells", [("0, 5", "1, 2"), ("1G", "2B"), ("R 1", "G 2")])
@pytest.mark.parametrize("last", [("Answer", "", ""), ("Result", "ok", "ok")])
def test_short_cells_beside_amounts_only_say_where_each_is(last, cells, heading, delimiter):
    text = table(delimiter, ["Value", "45", "7"], [heading, *cells], last)
    assert read(text).position.piles == (45, 7)


@pytest.mark.parametrize("heading", ["Amount", "Size", "Stones"])
@pytest.mark.parametrize("last", [("Answer", "", ""), ("Result", "ok", "ok")])
def test_decimal_commas_make_no_position_beside_a_column_for_answers(last, heading):
    text = table(";", ["Name", "Ann", "Tom"], [heading, "3,0", "10,00"], last)
    assert read(text).position.piles == (3, 10)


def test_a_row_of_tiles_without_its_note_is_no_remark():
    cells = ["WWWBBB", "3Y 2W", "2 blue, 1 white, 3 yellow"]
    text = f"Position  Notes\n{cells[0]}    see above\n{cells[1]}     tricky\n{cells[2]}"
    assert [each.position for each in read_all(text)] == [read(cell).position for cell in cells]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Case,Output\nYYW,1\nGGB,0", ["YYW", "GGB"]),
        ("54, 6 -> Alice\n9, 3 -> Bob", ["54 6", "9 3"]),
        ("5 3 4\nResult: Yes\n1 5 2\nResult: No", ["5 3 4", "1 5 2"]),
        ("Position\n2R 1W -> Alice\nYYG -> Bob", ["2R 1W", "YYG"]),
        ("3 red, 1 blue\nAnswer: Yes\nT2: 2 red, 2 white\nAnswer: No", ["3R 1B", "2R 2W"]),
    ],
)
def test_each_row_keeps_its_answer(text, rows):
    readings = read_all(text)
    assert [each.position for each in readings] == [read(row).position for row in rows]
    assert [each.expected for each in readings] == [True, False]


@pytest.mark.parametrize("answer", ["-> Alice", "- Alice", "Alice wins"])
def test_short_rows_that_count_up_keep_a_marked_answer(answer):
    readings = read_all(f"1 5 {answer}\n2 3 {answer}")
    assert [(it.position.piles, it.expected) for it in readings] == [((1, 5), True), ((2, 3), True)]


def test_three_digits_to_a_pile_are_no_thousands_beside_expected_verdicts():
    readings = read_all("piles,expected\n100 200 300,true\n400 900 450,false")
    assert [(it.position.piles, it.expected, it.reports) for it in readings] == [
        ((100, 200, 300), True, ()),
        ((400, 900, 450), False, ()),
    ]


def test_a_column_that_counts_the_tiles_is_no_position():
    readings = read_all("Position,Tiles,Winner\n2R 2B,4,Second\n3R 1B,4,First")
    assert [each.position for each in readings] == [read("RRBB").position, read("RRRB").position]


@pytest.mark.parametrize("gap", [",", "\t"])
def test_the_advice_for_rows_of_tiles_beside_numbers_works(gap):
    rows = "YYW,1\nGGB,0".replace(",", gap)
    with pytest.raises(InputError, match=r"“YYW” is several tiles.* “tiles” and “expected”"):
        read_all(rows)
    assert [each.expected for each in read_all(f"tiles{gap}expected\n{rows}")] == [1, 0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("One\t5345\ttrue\nTwo\t1 5 2\tfalse\nThree\t01/05/2002\tfalse", "01/05/2002"),
        ("A\t5-3-4-5\tAlice\nB\t1-5-2\tBob", "dash"),
    ],
)
def test_a_mostly_damaged_column_beside_verdicts_is_still_that_of_the_positions(rows, cause):
    with pytest.raises(InputError, match=cause):
        read_all(f"Title\tPiles\tAnswer\n{rows}")
