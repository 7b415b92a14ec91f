"""A table of one or two positions reads as a long one does, however it is saved."""

import json

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import aligned, markdown, marked, marks_in


def cells_of(table):
    return [line.split(",") for line in table.splitlines()]


def boxed(table):
    head, *body = (f"│ {' │ '.join(row)} │" for row in cells_of(table))
    return "\n".join(["┌────┬────┐", head, "├────┼────┤", *body, "└────┴────┘"])


def data_frame(table):
    """As pandas prints it: a heading of words gets no space of its own."""
    columns = [["", *map(str, range(table.count("\n")))]]
    for head, *cells in zip(*cells_of(table), strict=True):
        columns.append([" " * cells[0].isdigit() + head, *(f" {cell}" for cell in cells)])
    padded = ([cell.rjust(max(map(len, column))) for cell in column] for column in columns)
    return "\n".join(" ".join(row).rstrip() for row in zip(*padded, strict=True))


def json_lines(table):
    head, *body = cells_of(table)
    rows = ([int(cell) if cell.isdigit() else cell for cell in row] for row in body)
    return "\n".join(
        json.dumps({k: v for k, v in zip(head, row, strict=True) if v}) for row in rows
    )


FORMATS = {
    "csv": str,
    "markdown": lambda table: markdown(cells_of(table)),
    "left": lambda table: aligned(table, str.ljust),
    "right": lambda table: aligned(table, str.rjust),
    "boxed": boxed,
    "frame": data_frame,
    "json": json_lines,
}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    ("table", "plain"),
    [
        ("id,Y,W\n1,3,2", ["3Y 2W"]),
        ("Name,R,G,B\nAnn,2,1,3", ["2R 1G 3B"]),
        ("Name,Y,W\nAnn,3,2\nBen,1,4", ["3Y 2W", "1Y 4W"]),
        ("#,Red,Blue\n1,3,2\n2,1,4", ["3R 2B", "1R 4B"]),
        ("#,p1,p2,p3\n1,7,5,9\n2,6,4,", ["7 5 9", "6 4"]),
        ("Game,P1,P2\n1,17,41", ["17 41"]),
        ("Name,Pile 1,Pile 2\nAnn,5,3", ["5 3"]),
        ("Y,W,G\n3,3,1\n4,2,2", ["3Y 3W 1G", "4Y 2W 2G"]),
        ("yellow,white,winner\n3,3,Bob\n4,2,Alice", ["3Y 3W", "4Y 2W"]),
        ("p1,p2,p3,winner\n5,3,4,Alice\n3,7,2,Bob", ["5 3 4", "3 7 2"]),
        ("input,Result\n9 45 46,loss\n22 39 16 9,win", ["9 45 46", "22 39 16 9"]),
        ("id,Height,Top color\n1,2,B\n2,1,Y\n3,4,W", ["(2, B) (1, Y) (4, W)"]),
        ("Coin 1,Coin 2\n8,2", ["8 2"]),
        ("Pile 1,Pile 2,Pile 3,Winner\n5,3,,Alice\n1,5,2,Bob", ["5 3", "1 5 2"]),
        ("Name,Input\nAnn,3Y 1W\nBen,2G 2B", ["3Y 1W", "2G 2B"]),
        ("Name,Input\nAnn,[29 14 25]\nBen,[27 28 21]", ["29 14 25", "27 28 21"]),
        ("Game,piles\n1,[50 34 2]\n2,[46 12 44 32]", ["50 34 2", "46 12 44 32"]),
    ],
)
def test_each_row_is_its_position_and_draws_no_report(table, plain, form):
    text = FORMATS[form](table)
    readings = read_all(text)
    assert [each.position for each in readings] == [read(each).position for each in plain]
    assert marks_in(text, readings) == []


@pytest.mark.parametrize("justify", [str.ljust, str.rjust])
@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("p1,p2,p3\n5,,4\n7,,9", "p2"),
        ("p1,p2,p3\n5,3,4\n,2,9", "p1"),
        ("id,W,R,G\n1,,1,3", "W"),
        ("#,Green,Blue,Winner\n1,,3,Bob\n2,3,4,Bob", "Green"),
        ("id,height,color\n1,3,Y\n2,,W\n3,1,G", "height"),
    ],
)
def test_a_gap_among_spaces_is_refused_by_its_heading(table, column, justify):
    with pytest.raises(InputError, match=f"missing in column “{column}”"):
        read_all(aligned(table, justify))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Pile 1,Pile 2,Last pile\n5,3,4", "5 3 4"),
        ("Name,2023 GP\nAnn,5\nBen,3", "5 3"),
        ("# Pile 3\n1  20\n2  30\n3  7", "20 30 7"),
        ("# P1 P2\n1  5  3", "1 5 3"),
        ("#  red  blue\n5  3  4", "5 3 4"),
        ("   stones\n0       8\n1     108", "8 108"),
        ("Position,Value\n1-2-3,5\n4-5-6,3", "5 3"),
        ("name  value  color\nAnn   5\nBen   3", "5 3"),
        ("  Count  Top color\n      3          Y\n      2          W\n  Thanks", "3Y 2W"),
        ("id,Y,W\nHeight,3,2", "(3, Y) (2, W)"),
    ],
)
def test_a_text_that_only_resembles_such_a_table_is_one_position(text, plain):
    assert read(text).position == read(plain).position


def test_the_number_of_a_lone_answered_row_is_no_pile():
    reading = read("#   piles      expected\n1   33 35 36   false")
    assert (reading.position.piles, reading.expected) == ((33, 35, 36), False)


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.parametrize("label", ["Pile {}", "Coin {}"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_labelled_piles_read_alike_however_many_they_are(mark, label, size):
    piles = (27, 55, 20, 14, 9)[:size]
    lines = (f"{label.format(letter)}{mark}{n}" for letter, n in zip("ABCDE", piles, strict=False))
    reading = read("\n".join(lines))
    assert (reading.position.piles, reading.reports) == (piles, ())


@pytest.mark.parametrize("label", ["Pile {}", "Pile #{}", "#{}"])
def test_the_first_column_of_a_markdown_table_may_be_an_index(label):
    reading = read(markdown([["name", "value"], [label.format(1), 39], [label.format(2), 18]]))
    assert (reading.position.piles, reading.reports) == ((39, 18), ())


def test_teams_beside_numbered_piles_are_no_tiles():
    first, second = read_all("Team,Pile 1,Pile 2,Pile 3\nRed,5,3,4\nBlue,1,5,2\n")
    assert (first.position.piles, second.position.piles) == ((5, 3, 4), (1, 5, 2))
    assert first.reports[0].message == "Skipped the colors in column “Team”."


def test_heights_beside_colors_are_stacks_whatever_heads_the_colors():
    reading = read("P1|Last pile|height|P2\n26|red|15|1\n28|red|30|2\n18|red|24|3")
    assert reading.position == read("(15, R) (30, R) (24, R)").position


LAYOUTS = {
    "csv": str,
    "left": lambda table: aligned(table, str.ljust),
    "right": lambda table: aligned(table, str.rjust),
    "markdown": lambda table: markdown([line.split(",") for line in table.splitlines()]),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(
    ("table", "plain"),
    [
        ("Color,Count\nRed tiles,4\nOrange tiles,3", "4R 3O"),
        ("Color,Red tiles,Orange tiles\nCount,4,3", "4R 3O"),
        ("Description,Tiles\ntwo stacks,WY\nall equal,YYY", "WY\nYYY"),
        ("Case,Piles\nCase 1,17 16 8\nCase 2,41 10 2", "[17, 16, 8]\n[41, 10, 2]"),
        ("#,Piles,Alice wins?\n1,5 3 4,Yes\n2,1 5 2,No", "[5, 3, 4] -> true\n[1, 5, 2] -> false"),
    ],
)
def test_a_cell_may_have_several_words_in_any_layout(table, plain, layout):
    said = [(each.position, each.expected, each.reports) for each in read_all(layout(table))]
    assert said == [(each.position, each.expected, ()) for each in read_all(plain)]


def test_lists_may_come_first_under_a_question():
    readings = read_all(markdown([["Piles", "Alice wins?"], [[5, 3], "Yes"], [[1, 5, 2], "No"]]))
    assert [(each.expected, each.reports) for each in readings] == [(True, ()), (False, ())]


def test_a_space_may_follow_the_comma_before_a_list():
    readings = read_all('Example, Piles\nA, "[59, 49, 9]"\nB, "[47, 5]"')
    assert [(it.position.piles, it.reports) for it in readings] == [
        ((59, 49, 9), ()),
        ((47, 5), ()),
    ]


def test_counts_above_colors_that_spaces_cut_apart_are_reported():
    first, _ = read_all("Count 5            4\nColor Purple tiles Black tiles")
    assert "may count the line below" in first.reports[0].message


@pytest.mark.parametrize(
    ("headings", "row"), [("name,piles", "Ann,5 3 4"), ("p1,p2", "5,3"), ("Y,W", "2,1")]
)
def test_two_files_of_positions_may_be_joined_with_their_headings(headings, row):
    once = f"{headings}\n{row}\n{row}\n"
    assert [each.position for each in read_all(once * 2)] == [read_all(once)[0].position] * 4


@pytest.mark.parametrize("suffix", [".0", "L", "e0"])
def test_a_number_before_a_comma_is_no_label(suffix):
    rows = [[14, 88, 97], [1, 2, 5], [7, 3, 4]]
    text = "\n".join(", ".join(f"{pile}{suffix}" for pile in row) for row in rows)
    assert [list(each.position.piles) for each in read_all(text)] == rows


def test_rows_that_may_be_the_fields_of_one_thing_are_reported():
    assert marked("Name,Ann\nStones,7\nWeight,71") == ["Stones,7"]
    assert marked("Stones,7\nStones,71\nStones,4") == []


@pytest.mark.parametrize("table", ["color,count\nred,3\nblue,2", "stones,name\n5,Ann\n3,Cid"])
def test_a_closing_word_is_not_called_a_bad_cell(table):
    with pytest.raises(InputError, match="“Thanks” is no row"):
        read_all(f"{table}\nThanks")


def test_the_players_turns_may_stand_above_a_count_and_its_row():
    (reading,) = read_all("A B A B\n4\n5 3 4 5")
    assert reading.position.piles == (5, 3, 4, 5)
