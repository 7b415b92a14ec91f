"""Greetings, team names and the steps of a worked example never join a position in silence."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marked


@pytest.mark.parametrize(
    "position", ["4R 3B 2G", "Tiles: YYRG\n", "(2, Y) (1, W)", "[5, 3, 4, 5]\n", "5 3 4 5\n"]
)
@pytest.mark.parametrize("word", ["gg", "brb"])
def test_a_word_of_color_letters_after_a_position_is_reported(position, word):
    assert marked(f"{position} {word}") == [word]


@pytest.mark.parametrize("text", ["4r 3b gg", "yyw\nggy", 'wins("yyw")\nwins([5, 3])'])
def test_small_letters_are_plain_among_their_like_or_in_quotes(text):
    assert marked(text) == []


@pytest.mark.parametrize("position", ["[5, 3, 4, 5]", "5, 3, 4, 5", "3Y 2W"])
def test_a_greeted_name_is_no_row_of_tiles(position):
    text = f"Hi Rob,\n{position}"
    assert (read(text).position, marked(text)) == (read(position).position, ["Hi Rob,"])


@pytest.mark.parametrize("closing", ["", "\nThanks"])
@pytest.mark.parametrize("row", ["5 3", "5 3 4", "5 3 4 5"])
@pytest.mark.parametrize("title", ["Red vs Blue", "red against blue"])
def test_a_title_about_colors_labels_no_numbers(title, row, closing):
    text = f"{title}\n{row}{closing}"
    assert (read(text).position, marked(text)) == (read(row).position, [title])


@pytest.mark.parametrize(
    ("text", "mark"),
    [("Red and Blue\n5 3 4 5", "Red and Blue"), ("Red: [5, 3, 4, 5]", "Red: [5, 3, 4, 5]")],
)
def test_colors_that_may_be_teams_are_reported(text, mark):
    assert marked(text) == [mark]


def test_the_letter_of_a_title_is_reported():
    assert marked("Position B\ntwo red tiles\ntwo blue tiles") == ["B"]


def test_the_number_of_a_footnote_is_no_position():
    assert read("[3, 1, 2]\n\n[1] https://example.com/game").position.piles == (3, 1, 2)


def test_the_date_of_a_quoted_mail_is_no_position():
    text = "On Mar 4, 2024, Ann wrote:\n5 3 4 5"
    assert (read(text).position.piles, marked(text)) == ((5, 3, 4, 5), ["On Mar 4, 2024,"])


@pytest.mark.parametrize(
    "line",
    [
        "On Mon, Jan 4, 2027 at 10:32 AM Sam <sam@example.com> wrote:",
        "On Jan 4, 2027, at 10:32, Sam wrote:",
        "Sent: Monday, January 4, 2027 10:32 AM",
        "On Monday Sam wrote:",
    ],
)
def test_a_mail_s_heading_gives_no_position_and_labels_no_piles(line):
    text = f"{line}\n> 5 3 4 5"
    assert (read(text).position.piles, " ".join(marked(text))) == ((5, 3, 4, 5), line)


@pytest.mark.parametrize(
    ("text", "answer"),
    [("Try 3Y 2W first.", None), ("Do [5, 3] second", None), ("Game 1: 5 3 4 first", True)],
)
def test_first_at_the_end_of_a_sentence_is_no_answer(text, answer):
    assert read(text).expected is answer


@pytest.mark.parametrize(
    "steps",
    [
        "\nAlice takes 5 -> [3, 4, 5]\nBob takes 5 -> [3, 4]",
        "\n- Even piles: [5, 4] = 9\n- Odd piles: [3, 5] = 8",
        "\n[5, 4] = 9",
        " -> [3, 4, 5] -> [3, 4]",
    ],
)
def test_the_steps_of_a_game_are_reported_and_give_no_position_or_answer(steps):
    reading = read(f"piles = [5, 3, 4, 5]{steps}")
    assert (reading.position.piles, reading.expected) == ((5, 3, 4, 5), None)
    assert reading.reports


def test_a_position_may_await_its_answer():
    assert [each.expected for each in read_all("[5, 3] = true\n[1, 2] = ?")] == [True, None]


def test_a_sum_may_come_before_the_position():
    assert read("[5, 4] = 9\n[5, 3, 4, 5]").position.piles == (5, 3, 4, 5)


@pytest.mark.parametrize("form", ["i: 0 1 2 3\n{}", "{}\n0 1 2 3"])
def test_a_row_that_numbers_the_piles_is_reported(form):
    assert "0 1 2 3" in marked(form.format("[5, 3, 4, 5]"))
    assert marked(form.format("[5, 3, 4]")) == []


def test_positions_may_all_follow_an_arrow():
    assert len(read_all("first game -> [5, 3]\nnext game -> [1, 2]")) == 2


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("Remaining piles: [3, 4, 5]", ["[3, 4, 5]"]),
        ("Even piles: [5, 4]", ["[5, 4]"]),
        ("Other piles: [4, 3]", []),
        ("Piles 2: [3, 4, 5]", []),
    ],
)
def test_a_part_of_the_first_position_under_another_name_is_reported(line, marks):
    assert marked(f"Piles: [5, 3, 4, 5]\n{line}") == marks


def test_a_score_in_brackets_is_a_remark():
    text = "[5,3,4,5] → Alice wins (9 vs 8)"
    assert (read(text).expected, marked(text)) == (True, ["(9 vs 8)"])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("FYI 4 red, 3 blue, 2 green", "FYI"),
        ("wow, 4R 3B 2G is hard", "wow"),
        ("3 big red tiles, 2 small blue tiles", "big"),
        ("4 red, 3 blue, 2 green\nBye\nRob", "Bye"),
        ("Red: 2 wins\nBlue: 1 win\nPiles: 5 3 4 5", "wins"),
    ],
)
def test_an_ordinary_word_is_not_blamed_for_being_no_color(text, word):
    with pytest.raises(InputError, match=f"“{word}” is not understood here. Write"):
        read_all(text)


@pytest.mark.parametrize("slip", ["pink", "whtie", "Q", "YYQ"])
def test_a_word_that_was_meant_as_a_color_is_told_the_colors(slip):
    with pytest.raises(InputError, match=f"“{slip}” is not a color. Use one of"):
        read_all(f"yellow, {slip}, green")


def test_tiles_are_too_alike_to_be_doubted_as_a_part_of_the_first():
    assert marked("Monday: Y Y R G\nTuesday: Y R") == []
