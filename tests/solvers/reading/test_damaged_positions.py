"""A slip inside a cell that holds a whole position, in an answer, or under spaced headings."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marks_in
from tests.solvers.reading.test_damaged_cells import FORMS, positions_in

# Its cells are too wide for the columns of "aligned".
WIDE_FORMS = [form for form in FORMS if form != "aligned"]


def refused_part(text):
    with pytest.raises(InputError) as refused:
        read_all(text)
    return text[slice(*refused.value.span)]


@pytest.mark.parametrize("form", WIDE_FORMS)
@pytest.mark.parametrize(
    "bad", ["?? 15 49", "32 5? 60 51", "2,xx,56,3", "19 23 5?", "3R 3? 1W", "GGB?", "GRQWW"]
)
def test_one_bad_item_in_a_cell_refuses_the_whole(form, bad):
    rows = [["name", "position"], ["Ann", "5 3 4"], ["Cid", "2Y 1W"], ["Dee", "7 2 9"]]
    assert positions_in(FORMS[form](rows)) == positions_in("[5, 3, 4]\n2Y 1W\n[7, 2, 9]")
    rows[2][1] = bad
    assert refused_part(FORMS[form](rows)) in f"Cid {bad}"


@pytest.mark.parametrize("form", ["semicolons", "tabs", "markdown"])
@pytest.mark.parametrize("bad", ["GRQWW", "YX", "BBWwin", "3Q 2B", "46 NA 4", "52,60,5?"])
def test_an_index_is_not_taken_in_place_of_a_damaged_position(form, bad):
    assert refused_part(FORMS[form]([["id", "input"], [1, bad]])) in bad


@pytest.mark.parametrize("bad", ["18 27 5? 25 23", "44 xx 42 13", "33,xx,24,21"])
def test_a_lone_record_loses_no_value(bad):
    assert refused_part(f'{{"name": "Ann", "piles": "{bad}"}}') in bad


@pytest.mark.parametrize("cell", ["5 3 4 ok", "- 5 3 4", "5 3 4?"])
def test_a_lone_record_may_have_a_word_or_a_sign_beside_its_row(cell):
    assert read(f'{{"name": "Ann", "piles": "{cell}"}}').position.piles == (5, 3, 4)


@pytest.mark.parametrize("form", WIDE_FORMS)
@pytest.mark.parametrize("write", [str, lambda row: " ".join(map(str, row))])
def test_a_misspelled_answer_is_refused_and_an_unknown_one_is_reported(form, write):
    def table(answer):
        rows = [[[5, 3, 4], "true"], [[1, 5, 2], answer], [[7, 2, 9], "false"]]
        return FORMS[form]([["piles", "expected"], *([write(row), said] for row, said in rows)])

    assert refused_part(table("ture")) == "ture"
    for unknown in "?", "TBD", "not sure":
        readings = read_all(text := table(unknown))
        assert [each.expected for each in readings] == [True, None, False]
        assert marks_in(text, readings) == [unknown]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Y  W  G\n2  3", "missing in column “G”"),
        ("Y  W  G\n2     1\n1  4  2", "missing in column “W”"),
        ("Name  Y  W  G\nAnn   2     1\nBen   1  2  3", "missing in column “W”"),
        ("Game   Y   R   B\n   1   2       1\n   2   1   4   1", "missing in column “R”"),
        ("   Yellow  Green\n0              3", "missing in column “Yellow”"),
        ("   White  Blue  Red Winner\n0      2          1  Alice", "missing in column “Blue”"),
        ("name,piles,score\na,5 3 4 5,9\nb 3 7 2 3,10\nc,1 100 2,3", "fewer cells"),
        ("color,count\nY Y,2\nW,1", "“Y Y” is not a color"),
        ("color,count\n🟡 White,2\nG,1", "is not a color"),
        ("index  value\n1      11\n2", "missing in column “value”"),
        ("   id  Green  Red Winner\n0   1     1O    3  Alice", "“1O” is not a number"),
        ("   id  Height Top color\n0   1       n/a         B\n1   2       4         Y", "“n/a”"),
        ('{"Pile 1": "TBD", "Pile 2": 53, "Winner": "Bob"}', "“TBD” is not a number"),
        ('[{"Name": "Ann", "pile_1": "-", "pile_2": 23}]', "“-” is not a number"),
        ('{"White": 3, "Red": "x", "expected": "true"}', "“x” is no count"),
    ],
)
def test_the_refusal_of_a_small_table_names_its_bad_cell(text, words):
    with pytest.raises(InputError, match=words):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("#   Row        expected\n1   9 35 22    false", "9 35 22"),
        ("   #        input Result\n0  1  22 10 42 56    win", "22 10 42 56"),
        ("#  Row\n1  19,19,53\n2  30,36,24", "[19, 19, 53] [30, 36, 24]"),
        ("| piles | Result |\n| --- | --- |\n| [5, 3] | win |\n| [1, 2] | win |", "[5, 3] [1, 2]"),
        ("P1: 5 3 4\nP2: 1 5 2", "[5, 3, 4] [1, 5, 2]"),
        ("P1: YYW\nP2: GGB", "YYW\nGGB"),
        ("Student,Pile A,Pile B,Pile C\nMaya,5,3,4\nTom,3,7,2", "[5, 3, 4] [3, 7, 2]"),
        ("| Color | Tiles |\n|---|---|\n| 🟡 Yellow | 3 |\n| ⚪ White | 2 |", "3Y 2W"),
        ("Position  Notes\nWWWBBB    my own\n3Y 2W     my best\nYYG", "3W 3B\n3Y 2W\n2Y 1G"),
        ('{"Stone A": 5, "Stone B": 3}', "5 3"),
        ("name,piles,score,\nAnn,5 3 4,9\nBen,1 5 2,3\nCid,7,7", "[5, 3, 4] [1, 5, 2] [7]"),
        ("position,score\nAB,5\nCD,3", "5 3"),
    ],
)
def test_a_sound_one_is_read_with_no_report(text, plain):
    assert positions_in(text) == positions_in(plain)
    assert not marks_in(text, read_all(text))
