"""Lines that each hold a position, after a name or before a verdict, are read whole."""

import random

import pytest

from perfectplay import InputError, LimitError, read, read_all
from tests.solvers.reading.contents import contents, marked

CLASS = {"Ann": [5, 3, 4, 5], "Bob": [3, 7, 2], "Roy": [8, 15, 3, 7], "Zoë Lee": [6, 1, 9]}
# What follows the name, and what parts the piles.
CELLS = [("\t", "\t"), (",", ","), (";", ";"), (" | ", " | "), ("\t", " "), (",", " ")]
LAYOUTS = [*CELLS, (": ", " "), (": ", ", "), (", ", ", "), (" ", " "), (" ", "\t")]


def roster(rows, link="\t", gap="\t"):
    return "\n".join(f"{name}{link}{gap.join(map(str, row))}" for name, row in rows.items())


def titled(text):
    return {each.title: contents(each.position) for each in read_all(text)}


def blamed(text):
    with pytest.raises(InputError) as caught:
        read_all(text)
    return text[slice(*caught.value.span)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_name_titles_its_position(layout):
    text = roster(CLASS, *layout)
    assert titled(text) == CLASS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_assumption_is_reported_once_unless_a_colon_settles_it(layout):
    assert marked(roster(CLASS, *layout)) == ([] if layout[0] == ": " else ["Ann"])


@pytest.mark.parametrize("link", ["\t", ",", ": ", " "])
def test_names_that_colors_spell_are_no_tiles(link):
    text = roster({"Amy": "YW", "Rob": "GB", "Bob": "YB", "Roy": "WG"}, link, "")
    tiles = {name: "".join(color for _, color in stacks) for name, stacks in titled(text).items()}
    assert tiles == {"Amy": "YW", "Rob": "GB", "Bob": "YB", "Roy": "WG"}


@pytest.mark.parametrize(
    "name", ["Zoe\u0308", "Ann 🙂", "山田", "लीला", "O'Neil", "J. Smith", "de la Cruz"]
)
def test_a_name_in_a_cell_may_have_any_letters(name):
    rows = {**CLASS, name: [2, 9]}
    assert titled(roster(rows)) == rows


@pytest.mark.parametrize("row", ["1,5,2,,false", "1, 5, 2, , false", '"1","5","2","","false"'])
def test_a_sheet_may_pad_its_rows_quote_its_cells_and_give_answers(row):
    readings = read_all(f'1,"Lee, Ann",5,3,4,5,true\r\n2,Ben,{row}\r\n')
    assert [(it.title, contents(it.position), it.expected) for it in readings] == [
        ("Lee, Ann", [5, 3, 4, 5], True),
        ("Ben", [1, 5, 2], False),
    ]


def test_an_empty_column_may_follow_the_names():
    text = roster(CLASS, ",,", ",")
    assert titled(text) == CLASS


@pytest.mark.parametrize("layout", CELLS)
def test_one_bad_cell_refuses_all_at_its_own_line(layout):
    chance = random.Random(11)
    for bad in ("x", "7q", "abc", "2.5", "#REF!", "NaN"):
        name = chance.choice([*CLASS])
        row = CLASS[name].copy()
        row[chance.randrange(len(row))] = bad
        text = roster({**CLASS, name: row}, *layout)
        with pytest.raises(InputError) as caught:
            read_all(text)
        assert text.count("\n", 0, caught.value.span[0]) == [*CLASS].index(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,5,3,4\nBen,,7,2\nCy,1,5,2", "Ben,,7,2"),
        ("Ann\t5\t3\t4\nCy\t1\t5\t2\nBen\tabsent\t\t", "Ben\tabsent\t\t"),
        ("Ann\tYYW\nBen\tGGVW\nCy\tYGB", "GGVW"),
        ("Ann: 5 3 4\nBen: 3 7 x 2\nCy: 1 5 2", "x"),
        ("5 3 4,true\n1 #REF! 2,false\n4 4,true", "#REF!"),
        ("YYW,true\n,false\nGGB,true", ",false"),
    ],
)
def test_the_refusal_names_the_damage(text, cause):
    assert blamed(text) == cause


@pytest.mark.parametrize("top", ["Name\tPiles", "Student\tPiles\t\t\t"])
def test_one_heading_may_stand_over_all_the_piles(top):
    text = f"{top}\n{roster(CLASS)}"
    assert (titled(text), marked(text)) == (CLASS, [])


@pytest.mark.parametrize(
    "top",
    [
        "Name\tA\tB\tC\tD",
        "Name\t1\t2\t3\t4",
        "Who\t1st\t2nd\t3rd\t4th",
        "Nom\tT1\tT2\tT3\tT4",
        "Piles\tA\tB\tC\tD",
    ],
)
def test_headings_that_only_count_are_reported(top):
    text = f"{top}\n{roster(CLASS)}"
    assert (titled(text), marked(text)) == (CLASS, [top])


@pytest.mark.parametrize("last", ["Average: 4 5 3", "Marks: 10", "Due: 12/25", "Thanks, Sam"])
def test_a_last_line_that_is_no_row_is_reported(last):
    text = f"{roster(CLASS, ': ', ' ')}\n{last}"
    assert (titled(text), marked(text)) == (CLASS, [last])


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("207\tAnn\t5\t3\t4\n311\tBen\t1\t5\t2", ["207", "Ann"]),
        ("Nom,1,2,3\nAnn,5,3,4", ["Nom", "1"]),
        ("Ann,4,500\nBen,2,300", ["Ann", "4"]),
        ("Ann: 12,50\nBen: 7,25", ["12"]),
        ("Ann,3Y 1W ?\nEd,3W 2Y\nBen,3Y 2G", ["Ann", "?"]),
        ("Ann: 3Y 2G\tW\nBen: 2R 2B", ["3Y 2G\tW"]),
        ("Ann: 5 3 4 5\nBen: 1 5 2\n  7 8", ["7 8"]),
    ],
)
def test_what_may_be_something_else_is_reported(text, marks):
    assert marked(text) == marks


def test_a_position_above_the_names_is_not_lost():
    assert contents(read_all("5 3 4 5\nMia: 5, 4\nLeo: 5, 3")[0].position) == [5, 3, 4, 5]


@pytest.mark.parametrize(
    ("text", "piles"),
    [
        ("Heaps: 5 3 4 5\nAlice: 5 4\nBob: 3 5", [5, 3, 4, 5]),
        ("Heaps: [5, 3, 4]\nRange: 1, 100\nLimits: 2, 500", [5, 3, 4]),
        ("Ann,1,5\nBen,2,3\nCy,3,4", [5, 3, 4]),
    ],
)
def test_one_position_with_other_lines_is_no_roster(text, piles):
    assert contents(read(text).position) == piles


@pytest.mark.parametrize(
    "text",
    [
        "Ann Y, W, G\nBen G, B, Y\nCy W, G, B",
        "Ann Yellow White Green\nBen Green Blue White\nCy White Green Blue",
        "Ann 5 3 4\nBen abc 5 2 6\nCy 7 2 3",
        "Ann 5 3 4\nBen ½ 5 2 6\nCy 7 2 3",
        "Ann 5 3 4\nBen NaN 5 2 6\nCy 7 2 3",
    ],
)
def test_a_name_never_takes_in_the_first_item(text):
    with pytest.raises(InputError):
        read_all(text)


def test_too_many_lines_are_refused():
    with pytest.raises(LimitError, match="2,000 positions"):
        read_all("Ann\t5\t3\t4\nBen\t1\t5\t2\n" * 1001)


@pytest.mark.parametrize("gap", ["\t", ";", " | ", ","])
@pytest.mark.parametrize(
    "title",
    ["Trap 2", "Level 2", "No. 3", "Trap #2", "Lesson 4.2", "Test 2 (hard)", "Tom & Jerry"],
)
def test_a_number_in_a_title_is_no_pile(gap, title):
    text = f"Warm-up|5|3|4|5\n{title}|1|5|2\nGreedy|8|15|3|7".replace("|", gap)
    _, reading, _ = read_all(text)
    assert (reading.title, contents(reading.position)) == (title, [1, 5, 2])
    assert bool(reading.reports) == (gap == "," and title[-1].isdigit())


def test_titles_that_all_have_numbers_must_count():
    readings = read_all("Easy 1\t5\t3\t4\nEasy 2\t1\t5\t2\nHard 1\t8\t15\t3")
    assert [each.title for each in readings] == ["Easy 1", "Easy 2", "Hard 1"]
    readings = read_all("Ann 1\t5\t3\nBen 2\t1\t5\nCy 1\t8\t15")
    assert [contents(each.position) for each in readings] == [[1, 5, 3], [2, 1, 5], [1, 8, 15]]


def test_a_title_in_a_cell_of_its_own_may_have_our_words():
    readings = read_all("Warm-up\t3Y 2W\tAlice\nLevel 2\t2Y 2G\tBob\nLast one\t4R 3B\tAlice")
    assert [each.title for each in readings] == ["Warm-up", "Level 2", "Last one"]


@pytest.mark.parametrize("form", ["Input {}", "Try {}", "check({},true)", "Ann ({})"])
def test_a_title_takes_no_first_pile_or_bracket(form):
    readings = read_all(f"{form.format('1,5,2')}\n{form.format('5,3,4,5')}")
    assert [contents(each.position) for each in readings] == [[1, 5, 2], [5, 3, 4, 5]]


def test_a_title_takes_no_counted_color():
    readings = read_all(
        "Start with 3 yellow; 2 white; 1 green\nStart with 2 yellow; 2 white; 1 red"
    )
    assert [each.position.size for each in readings] == [6, 5]


def test_numbers_after_most_names_are_piles():
    readings = read_all("Ann 5,3,4,5\nBen 3,7,2,3\nCy,1,5,2")
    assert [each.position.size for each in readings] == [4, 4, 3]


def test_the_letters_beside_an_accent_are_no_word_of_ours():
    readings = read_all("Seán\t5\t3\t4\nBen\t1\t5\t2\nCy\t8\t15\t3")
    assert [each.title for each in readings] == ["Seán", "Ben", "Cy"]
