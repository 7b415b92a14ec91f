"""Titles, closing lines and names around a position are never taken for part of it."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, marks_in

TILES = read("3Y 2W").position


@pytest.mark.parametrize("closing", ["End", "Good luck", "Page 1", "Who wins?", "Thanks\nAnn"])
@pytest.mark.parametrize(
    "table",
    [
        "Count  Top color\n3      Y\n2      W",
        "Here is my position:\nQty Color\n3 yellow\n2 white",
        "Count,3,2\nColor,Y,W",
        "       1  2\nCount  3  2\nColor  Y  W",
    ],
)
def test_a_closing_line_is_no_row(table, closing):
    assert read(f"{table}\n{closing}").position == TILES


def test_a_closing_line_that_may_matter_is_reported():
    text = "Count,3,2\nColor,Y,W\nall doubled"
    assert marks_in(text, read_all(text)) == ["all doubled"]


@pytest.mark.parametrize(
    "text", ["Size  Name\n5     A\n3     B\n      C", "Name,Stones\nA,5\nB,3\nC"]
)
def test_a_last_row_that_lacks_its_value_is_refused(text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Pile      A      B    C\nStones    5      3    4\nTaken by  Alice  Bob  Alice",
        "        1  2  3\nStones  5  3  4",
        "        Stones  Taken\nPile 1  5       yes\nPile 2  3       no\nPile 3  4       yes",
        "   Number of stones  Notes\n1  5\n2  3\n3  4",
        "No Stones Taken by\n1 5 Bob\n2 3 Bob\n3 4 Bob",
        '[{"id": 7, "total": 12, "nums": [{"value": 5}, {"value": 3}, {"value": 4}]}]',
    ],
)
def test_labels_and_indices_around_piles_are_no_positions(text):
    assert contents(read(text).position) == [5, 3, 4]


def test_a_title_does_not_cut_counts_from_their_colors():
    assert read("Starting position\nYellow x3\nWhite x2").position == TILES


@pytest.mark.parametrize(
    ("text", "word"),
    [("Name: Rob\n5 3 4", "Name: Rob"), ("5 3 4\n\nRoy", "Roy"), ("5 3 4\nOK?", "OK?")],
)
def test_a_word_of_color_letters_beside_piles_is_skipped(text, word):
    reading = read(text)
    assert (contents(reading.position), marks_in(text, [reading])) == ([5, 3, 4], [word])


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("Name: Rob\n1. YYYWW\n2. YYW", "Name: Rob"),
        ("Class: 7B\n\n5 3 4", "Class"),
        ("2024\n\n5 stones\n3 stones\n4 stones", "2024"),
        ("Stones Taken by\n7 Alice\n3 Bob", "7"),
        ("Name Stones\nAnn 5\nTom 3\nPage 1", "Page 1"),
        ("Stones\n2,5\n3,5\n4", "2"),
        ("Key: Y yellow", "Y"),
        ("3 yellow Y, 2 white", "Y"),
        ("2 red 2 blue gg", "gg"),
        ("brb. 2 red 2 blue", "brb"),
        ("3 red, 1 blue, W", "W"),
        ("RRRB (W)", "RRRB (W)"),
        ("2R 2B  P", "2R 2B  P"),
        ("red and blue stacks of height 2", "red"),
        ("Round 1\n 1 2 3 4\nNumber of stones 7 62 36 32", "1"),
        ("name  stones\nAnn   5\nCid   3\nmoves: 3", "moves: 3"),
        ("stones name\n5 Ann\n3 Cid\n4 Dee\n2 players", "2 players"),
        ("Box     Coins\nleft    12\nmiddle  7\nright   9\nRoom 12", "Room 12"),
        ("k = 2\n3G\n1Y", "k = 2\n3G\n1Y"),
    ],
)
def test_what_is_taken_but_may_be_no_part_of_it_is_reported(text, mark):
    assert marks_in(text, read_all(text)) == [mark]


@pytest.mark.parametrize(
    ("text", "mark"), [("Array(3) [ 1, 5, 2 ]", "Array(3)"), ("2,1,2\nyellow,green,white", "2,1,2")]
)
def test_a_length_or_counts_above_a_position_are_reported(text, mark):
    assert marks_in(text, read_all(text)) == [mark]


@pytest.mark.parametrize("form", ["1. 5 3 {0}: 5\n2. 2 9 {0}: 9", "5, 3  {0}: 5\n2, 9  {0}: 9"])
@pytest.mark.parametrize(("label", "answers"), [("Answer", [5, 9]), ("Score", [None, None])])
def test_rows_do_not_label_the_answers_beside_them(form, label, answers):
    readings = read_all(form.format(label))
    assert [contents(each.position) for each in readings] == [[5, 3], [2, 9]]
    assert [each.expected for each in readings] == answers


@pytest.mark.parametrize("first", ["5 3 4\n", "Tiles: GGB\nTiles: "])
def test_tiles_that_a_phone_capitalized_are_no_name(first):
    _, last = read_all(f"{first}Yyw")
    assert (last.position, last.reports) == (read("YYW").position, ())


@pytest.mark.parametrize(
    "title", ["Stone Game", "Stone Game  week 3", "Game 1 of 2", "Part B", "Stone Game\nRound 2\n"]
)
@pytest.mark.parametrize(
    "text",
    [
        "2 yellow\n1 white",
        "5, 3,\n4, 5",
        "58\n5\n2\n45",
        "Name   Lee  Tom\nPiles  138  372",
        "Stones  Owner\n74      Bob\n35      Bob",
        "First player wins:\n5 3 4\nSecond player wins:\n9 20 2",
        '{"input": [5, 3], "tags": ["small", "odd"]}\n{"input": [1, 2], "tags": []}',
    ],
)
def test_a_title_changes_nothing(title, text):
    def summary(text):
        readings = read_all(text)
        return [(it.position, it.expected) for it in readings], marks_in(text, readings)

    assert summary(f"{title}\n{text}") == summary(text)


@pytest.mark.parametrize("gap", [",", ", ", "\t"])
def test_numbered_headings_are_no_title(gap):
    with pytest.raises(InputError, match="More than one column"):
        read_all("Game 1,Game 2\n5,3\n3,7\n4,2".replace(",", gap))


def test_the_title_of_one_position_among_several_is_kept():
    readings = read_all("Part A\n3Y 2W\nPart B\n2G 1R")
    assert [each.position for each in readings] == [TILES, read("2G 1R").position]


@pytest.mark.parametrize("above", ["", "Starting position\n", "No rush on this.\n\n"])
@pytest.mark.parametrize(
    "table",
    [
        "#  Stones  Owner\n1  35      Bob\n2  5       Alice",
        "# Stones Owner\n1 35     Bob\n2 5      Alice",
        "#  Stones\n1  35\n2  5",
    ],
)
def test_the_last_line_of_words_heads_a_table(above, table):
    assert read(above + table).position.piles == (35, 5)


def test_an_indented_header_keeps_its_columns():
    assert read("  Pile Value\n1 $5\n2 $3").position.piles == (5, 3)


def test_a_comment_above_rows_that_count_up_heads_no_index():
    assert len(read_all("# piles\n1 35\n2 5")) == 2


def test_a_question_may_share_a_line_with_cells():
    assert read("Who wins? | 5 | 3 |").position.piles == (5, 3)


@pytest.mark.parametrize("players", ["White: Alice\nBlack: Bob", "blue: no", "P: true"])
@pytest.mark.parametrize(
    "position", ["6\n7\n5", "- 9\n- 36", "2W\n4R", "3G 1B", "[5, 3]", "2Y 1W -> Bob", "5 3\n4 1"]
)
def test_a_color_with_a_name_or_a_setting_is_no_position(position, players):
    plain = [(each.position, each.expected) for each in read_all(position)]
    for text in f"{position}\n{players}", f"{players}\n{position}":
        readings = read_all(text)
        assert [(each.position, each.expected) for each in readings] == plain
        assert players in marks_in(text, readings)


def test_one_tile_keeps_its_answer_where_other_positions_have_theirs_so():
    assert [each.expected for each in read_all("Y: Bob\nYY: Alice")] == [False, True]


@pytest.mark.parametrize("around", ["Math club\n{}", "{}\nThanks!", "Week 2\n\n{}\n\nPage 1"])
@pytest.mark.parametrize(
    "records",
    [
        "- name: Ann\n  stones: 5\n- name: Cid\n  stones: 3",
        "- id: 1\n  worth: 5,00\n- id: 2\n  worth: 3,00",
        "- p1: 5\n  p2: 3\n- p1: 7\n  p2: 2",
        "- Y: 2\n  W: 3\n- Y: 1\n  W: 4",
        '{"p1": 5, "p2": 3}\n{"p1": 7, "p2": 2}',
    ],
)
def test_words_around_records_change_nothing(records, around):
    positions = [each.position for each in read_all(around.format(records))]
    assert positions == [each.position for each in read_all(records)]


@pytest.mark.parametrize("last", ["stones: 4", '"stones": 4', "name: c\n  stones: 4"])
def test_a_record_that_lost_its_mark_is_not_left_out(last):
    text = f"- name: a\n  stones: 5\n- name: b\n  stones: 3\n{last}"
    assert contents(read(text).position) == [5, 3, 4]


@pytest.mark.parametrize(
    ("text", "piles"),
    [
        ("Stone game puzzle\nPiles: 835, 6\nPage 1", [835, 6]),
        ("Class,Monday\n\nPiles: 30, 1", [30, 1]),
        ("Hi all,\nPiles: 24, 18", [24, 18]),
        ("Position B:\nPiles: 8,3,61\nThanks, Bob", [8, 3, 61]),
        ("Position B:\nPiles: 1,296\nThanks!", [1, 296]),
        ("Piles: 9 9\nid,stones\n1,5\n2,3\n3,4", [5, 3, 4]),
        ("id,P1,P2,P3\nWeight,79,92,2\n2 players", [79, 92, 2]),
        ("Stone Game\n\t0\n0\t30\n1\t7\n2\t34", [30, 7, 34]),
    ],
)
def test_a_title_or_a_closing_line_makes_no_table_of_a_row(text, piles):
    assert contents(read(text).position) == piles


@pytest.mark.parametrize("date", ["March 3, 2025", "Monday, Oct. 14, 2025", "Date: May 1, 1999"])
@pytest.mark.parametrize(
    "position", ["5 3 4", "3Y 2W", "name,stones\nAnn,5\nBen,3", "Pile 1,Pile 2\n5,3\n8,15"]
)
def test_a_date_is_reported_and_gives_no_piles(position, date):
    for text in f"{date}\n{position}", f"{position}\n{date}":
        readings = read_all(text)
        assert [it.position for it in readings] == [it.position for it in read_all(position)]
        assert marks_in(text, readings) == [date]


def test_rows_that_look_like_dates_keep_their_piles():
    assert contents(read("day,stones\nMay 1, 2010\nMay 2, 7\nMay 3, 9").position) == [2010, 7, 9]
    assert contents(read("Marbles 3, 2000\nCoins 4, 7\nBeads 9, 1").position) == [2000, 7, 1]


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("## Easy\n- 3 yellow\n- 2 white\n\n## Hard\n- 4 green", "## Hard"),
        ("# First\r\n(3, Y)\r\n(2, W)\r\n\r\n# Next\r\n(2, G)", "# Next"),
        ("Game 1\n5 3 4 5\n\nGame 2\n\nGame 3\n2 7 4", "Game 2"),
        ("Game 1\n3Y 2W\n\nGame 2\n2Y 2G\n\nGame 3\n", "Game 3"),
        ("a) 3Y 2W\nb)\nc) 2Y 2G", "b)"),
    ],
)
def test_a_heading_that_gave_no_position_of_its_own_is_reported(text, mark):
    assert [it.strip() for it in marks_in(text, read_all(text))] == [mark]


@pytest.mark.parametrize(
    "text", ["# easy\n5 3\n\n# hard\n4 1", "piles = [\n# left\n5,\n\n# right\n3]"]
)
def test_comments_between_positions_or_in_brackets_draw_no_report(text):
    assert marks_in(text, read_all(text)) == []


def test_records_do_not_stand_in_for_a_damaged_position():
    with pytest.raises(InputError):
        read("piles: 5 3 x 4\nseats:\n- name: Ann\n  stones: 0\n- name: Cid\n  stones: 1")
