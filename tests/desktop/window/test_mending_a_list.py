"""A text of several positions that stays in the field is edited, and never added twice."""

import pytest

from tests.desktop.user import wait_until

REPORTED = "[5, 3]\n[1, 2] twice"


def rows(user):
    return [entry.start.row for entry in user.entries]


def append(user, text):
    user.press("Ctrl+L", "Ctrl+End")
    user.type(text)
    user.press("Return")


def test_a_reported_paste_is_mended_again_and_again(user):
    user.paste(REPORTED)
    user.press("Ctrl+L", "Ctrl+C", "Ctrl+End", *["Backspace"] * len(" twice"), "Return")
    assert rows(user) == [(5, 3), (1, 2)]
    append(user, "+[4")
    assert user.text.problem.text()
    append(user, "]")
    assert rows(user) == [(5, 3), (1, 2, 4)]


def test_typed_rows_are_edited_after_enter(user):
    user.click("Stone Game")
    user.press("Ctrl+L")
    user.type("5 3 9")
    user.press("Shift+Return")
    user.type("1 7 2")
    user.press("Return")
    append(user, " 4")
    assert rows(user) == [(5, 3, 9), (1, 7, 2, 4)]


def test_after_another_change_the_field_edits_only_the_one_that_is_shown(user):
    user.paste(REPORTED)
    user.click("A tie counts as a win")
    assert user.text.marks_offer.text() == "→ Show 1 warning"
    append(user, ", 9")
    assert rows(user) == [(5, 3, 9), (1, 2)]


def test_after_another_change_the_rows_are_no_longer_offered_as_the_other_game(user):
    user.paste("3,3,3,3\n4,4,3,1")
    assert user.text.offers[0].isVisible()
    user.click("A tie counts as a win")
    assert not user.text.offers[0].isVisible()


def test_typing_over_the_whole_text_keeps_the_other_positions(user):
    user.paste(REPORTED)
    user.enter("8 9")
    assert rows(user) == [(8, 9), (1, 2)]


def test_emptying_the_field_keeps_the_other_positions(user):
    user.paste(REPORTED)
    user.press("Ctrl+L", "Ctrl+End", *["Backspace"] * len(REPORTED))
    user.type("8 9")
    user.press("Return")
    assert rows(user) == [(8, 9), (1, 2)]


def test_pasting_over_the_whole_text_keeps_its_positions(user):
    user.paste(REPORTED)
    user.press("Ctrl+L")
    user.paste("[8, 9]\n[6, 7]")
    assert rows(user) == [(5, 3), (1, 2), (8, 9), (6, 7)]


@pytest.mark.parametrize("keys", [[], ["Ctrl+L"]], ids=["on the board", "in the field"])
def test_mending_a_refused_paste_does_not_take_back_the_one_before(user, keys):
    user.paste(REPORTED)
    user.press(*keys)
    user.paste("[8, 9]\n[6, 7")
    append(user, "]")
    assert rows(user) == [(5, 3), (1, 2), (8, 9), (6, 7)]


@pytest.mark.parametrize("count", [3, 8])
def test_in_the_smallest_window_the_form_makes_way_until_it_is_needed(launch, count):
    user = launch((1024, 640))
    user.paste("".join(f"[{n}, 1] -> true\n" for n in range(2, 2 + count)))
    listed, form = user.body.input.positions.list, user.body.input.forms["stones"]
    wait_until(lambda: listed.height() >= 3 * listed.row_height)
    assert not form.isVisible()
    user.click("+ New")
    assert form.isVisible()


def test_in_a_roomy_window_the_form_stays(launch):
    user = launch((1280, 800))
    user.paste(REPORTED)
    assert user.body.input.forms["stones"].isVisible()
