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


def test_undo_takes_back_the_edit_and_not_the_paste(user):
    user.paste(REPORTED)
    user.press("Ctrl+L", "Ctrl+End", *["Backspace"] * len("\n[1, 2] twice"), "Return")
    assert rows(user) == [(5, 3)]
    user.press("Ctrl+Z")
    assert rows(user) == [(5, 3), (1, 2)]


def test_a_click_in_marked_text_does_not_select_all_of_it(user):
    user.paste(REPORTED)
    user.click_at(user.text.field.viewport())
    assert user.text.field.hasFocus()
    assert not user.text.field.textCursor().hasSelection()


def test_the_line_being_typed_stays_in_view_until_enter(user):
    user.paste("[1, 2] twice\n" + "[5, 3]\n" * 5)
    field = user.text.field
    user.press("Ctrl+L", "Ctrl+End")
    user.type("[9, 9]")
    wait_until(lambda: len(user.entries) == 7)
    assert field.viewport().rect().contains(field.cursorRect().center())
    user.press("Return")
    assert field.verticalScrollBar().value() == 0


def test_the_field_shows_three_whole_lines(user):
    user.paste(f"{REPORTED}\n[7, 7]")
    user.press("Ctrl+L", "Ctrl+End")
    field = user.text.field
    assert field.verticalScrollBar().value() == 0
    assert field.viewport().rect().contains(field.cursorRect())


def test_a_second_line_adds_only_itself(user):
    user.paste("[8, 1, 8]\n[6, 6, 2]")
    user.press("Ctrl+L", "Ctrl+End", "Shift+Return")
    user.type("4, 4, 1")
    user.press("Return")
    assert rows(user) == [(8, 1, 8), (6, 6, 2), (4, 4, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "2Y 2W\nY3 W2\n4Y 4B",
        "5 3 4 5\n1,000 2,000\n3 7 2 3",
        "[5, 3] -> 5\n[1; 3] -> 2",
        "Input: Y3 W2\nOutput: true\nInput: 2Y 2W\nOutput: true",
    ],
)
def test_no_reading_is_offered_that_would_drop_the_other_positions(user, text):
    user.paste(text)
    assert user.text.problem.text()
    assert user.text.field.toPlainText() == text
    assert not user.text.offers[0].isVisible()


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
    assert user.text.marks_offer.text() == "→ Show 1 warning on other positions"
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


def test_the_form_comes_back_for_a_sample_and_in_a_larger_window(launch):
    user = launch((1024, 640))
    forms = user.body.input.forms
    user.paste("2Y 2W\n3G 1B\n" * 3)
    assert not forms["babylon"].isVisible()
    user.click("Stone Game")
    assert forms["stones"].isVisible()
    user.paste("[5, 3]\n[1, 2]")
    assert not forms["stones"].isVisible()
    user.window.resize(1280, 800)
    wait_until(forms["stones"].isVisible)


@pytest.mark.parametrize("uses_form", [False, True])
def test_a_window_that_shrinks_after_a_paste_keeps_what_was_last_used(launch, uses_form):
    user = launch((1280, 800))
    user.paste("".join(f"[{n}, 1] -> true\n" for n in range(2, 10)))
    panel = user.body.input
    if uses_form:
        user.click("Add pile")
    user.window.resize(1024, 640)
    wait_until(lambda: panel.positions.is_cramped)
    assert panel.forms["stones"].isVisible() == uses_form


def test_in_a_roomy_window_the_form_stays(launch):
    user = launch((1280, 800))
    user.paste(REPORTED)
    assert user.body.input.forms["stones"].isVisible()


def test_a_plain_copy_of_one_position_leaves_the_warning_on_the_others(user):
    user.paste(REPORTED)
    user.paste("[5, 3]")
    assert not user.text.marks_offer.isVisible()
    user.editor.select(1)
    assert user.text.marks_offer.text() == "→ Show 1 warning"


def test_an_unfinished_edit_goes_on_after_a_look_at_another_position(user):
    user.paste(REPORTED)
    append(user, "+[4")
    user.press("Ctrl+PgDown", "Ctrl+PgUp")
    user.press("Ctrl+L", "Ctrl+End", *["Backspace"] * len(" twice+[4"))
    user.type("+[4]")
    user.press("Return")
    assert rows(user) == [(5, 3), (1, 2, 4)]


def test_a_paste_that_is_redone_has_the_room_that_it_had(launch):
    user = launch((1024, 640))
    user.paste("".join(f"[{n}, 1] -> true\n" for n in range(2, 10)))
    user.press("Ctrl+Z", "Ctrl+Y")
    listed = user.body.input.positions.list
    wait_until(lambda: listed.height() >= 3 * listed.row_height, seconds=10)


def test_an_answer_that_is_typed_after_a_listed_position_becomes_its_own(user):
    user.paste("5, 3 -> true\n1, 5, 2\n6, 1 -> true")
    user.click_row(user.body.input.positions.list, 1)
    user.press("Ctrl+L", "End")
    user.type(" -> false")
    user.press("Return")
    found = [(entry.title, entry.expected) for entry in user.entries]
    assert found == [("Case 1", True), ("Case 2", False), ("Case 3", True)]
    user.press("Ctrl+Z")
    assert [entry.expected for entry in user.entries] == [True, None, True]


def test_an_answer_that_is_typed_and_deleted_again_is_gone(user):
    user.enter("1, 5, 2")
    user.press("Ctrl+L", "End")
    user.type(" -> no")
    wait_until(lambda: user.editor.entry.expected is False)
    user.press(*["Backspace"] * 6, "Return")
    assert [(it.start.row, it.expected) for it in user.entries] == [((1, 5, 2), None)]


def test_other_positions_that_are_typed_with_answers_join_the_list(user):
    for text in "1, 5, 2 -> false", "5, 3 -> true":
        user.enter(text)
    assert rows(user) == [(1, 5, 2), (5, 3)]


@pytest.mark.parametrize("how", ["enter", "paste"])
def test_the_other_reading_of_a_position_takes_its_place_and_its_answer(user, how):
    getattr(user, how)("3,3,3,3 -> false")
    user.click("→ Read as Babylon: 12 single tiles")
    assert [(it.start.game, it.expected) for it in user.entries] == [("babylon", False)]


def test_letters_that_are_typed_in_an_excerpt_are_no_shortcuts(user):
    user.paste("5, 3 -> true\n1, 5, 2 -> flase\n6, 1 -> true")
    user.click_row(user.body.input.positions.list, 1)
    user.click("→ Show 1 warning")
    user.click_at(user.text.field.viewport())
    view = user.editor.entry.view
    user.press("E")
    assert user.text.field.isReadOnly()
    assert user.editor.entry.view == view


def test_a_list_keeps_its_room_in_a_small_window_after_a_restart(launch):
    user = launch(size=(1024, 640))
    user.paste("\n".join(f"{pile}, {pile} -> true" for pile in range(1, 9)))
    assert user.body.input.positions.is_long
    user.window.close()
    user = launch(size=(1024, 640))
    assert len(user.entries) == 8
    wait_until(lambda: user.body.input.positions.is_long, seconds=5)


def test_enter_goes_on_from_a_mended_slip_to_the_next(user):
    def is_mark_in_view():
        (mark,) = field.extraSelections()
        return field.viewport().rect().contains(field.cursorRect(mark.cursor).center())

    user.paste("Mon: 5, 3x, 4 -> true\n" + "Tue: 6, 6, 1 -> true\n" * 8 + "Wed: 7, l5, 2 -> true")
    field = user.text.field
    field.setFocus()
    user.press("Ctrl+Home", *["Right"] * 9, "Del")
    wait_until(lambda: "Line 10" in user.text.problem.text())
    assert not is_mark_in_view()
    user.press("Return")
    assert is_mark_in_view()
