"""Where a text was skipped or refused: told by its line, and marked in the field."""

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel

from perfectplay_desktop.session.load_result import LONGEST_SHOWN_TEXT
from perfectplay_desktop.storage.loading import load
from perfectplay_desktop.widgets.basics import Scroller
from tests.desktop.user import wait_until

SHORT, LONG = 300, 2_000  # lines; the field cannot hold the long text


def lines(count, ending="\n", **odd):
    """Line n holds the piles n and 1000, but for those named as in `line_7="[1, x]"`."""
    text = "".join(odd.get(f"line_{n}", f"[{n}, 1000]") + ending for n in range(1, count + 1))
    assert (len(text) > LONGEST_SHOWN_TEXT) == (count >= LONG)
    return text


def marks_in_view(user):
    field, seen = user.text.field, []
    for selection in field.extraSelections():
        start = QTextCursor(selection.cursor)
        start.setPosition(start.selectionStart())
        if field.viewport().rect().contains(field.cursorRect(start)):
            seen.append(selection.cursor.selectedText())
    return seen


@pytest.mark.parametrize("count", [SHORT, LONG])
@pytest.mark.parametrize("way", ["paste", "drop", "command line"])
def test_each_skip_is_told_by_its_line_and_shown_in_its_context(user, tmp_path, way, count):
    text = lines(count, "\r\n", line_90="[90, 1] oops", line_250="[250, 1] but swap them")
    if way == "paste":
        user.paste(text)
    elif way == "drop":
        (tmp_path / "tests.txt").write_bytes(text.encode())
        user.drop(tmp_path / "tests.txt")
    else:
        user.session.loader.start_on(load(text), None)
        user.settle()
    first = ("Line 90, column 9: Skipped “oops”.", ["oops"])
    second = ("Line 250, column 10: Skipped “but swap them”.", ["but swap them"])
    assert (user.text.skipped.text(), marks_in_view(user)) == first
    assert "[89, 1000]\n[90, 1] oops\n[91, 1000]" in user.text.field.toPlainText()
    for button, place in (("Next", second), ("Next", first), ("Previous", second)):
        user.click(f"{button} place")
        assert (user.text.skipped.text(), marks_in_view(user)) == place
    assert user.text.heading.title.text().endswith("2 of 2")
    assert len(user.entries) == count


def test_a_skip_after_one_very_long_row_is_shown(user):
    user.paste(f"{[7, 2] * 30_000} but swap them")
    assert marks_in_view(user) == ["but swap them"]
    assert user.text.field.toPlainText().startswith("…")


def test_a_skip_beside_code_is_shown_but_the_code_never_reaches_the_document(user):
    user.press("Ctrl+L")
    user.paste("def f(piles):\n    return True\n\nprint(f([5, 3, 4, 5]))  # 5 + 4 = 9\n")
    assert marks_in_view(user)
    user.type("1")
    assert [(entry.start.row, entry.typed) for entry in user.entries] == [((5, 3, 4, 5), "")]


@pytest.mark.parametrize("odd_line", ["line_1", "line_90"])
def test_the_field_shows_three_whole_lines_and_no_part_of_a_fourth(user, odd_line):
    user.paste(lines(SHORT, **{odd_line: "[9, 1] oops"}))
    field = user.text.field
    top = field.cursorRect(QTextCursor(field.firstVisibleBlock()))
    assert 0 <= field.viewport().height() - (top.top() + 3 * top.height()) <= 2


def test_typed_text_wraps_and_never_scrolls_sideways(user):
    user.press("Ctrl+L")
    for letter in "11 " * 40:
        user.type(letter)
        assert user.text.field.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("way_out", ["Esc", "Ctrl+L", "button"])
def test_an_excerpt_cannot_replace_the_positions_and_gives_way_to_typing(user, way_out):
    user.press("Ctrl+L")
    user.paste(lines(LONG, line_90="[90, 1] oops"))
    before = user.editor.document
    user.press("Backspace", "5", "Ctrl+A", "Ctrl+X", "Return")
    assert user.editor.document == before
    user.click_at(user.text.field.viewport())
    user.click("Close the excerpt") if way_out == "button" else user.press(way_out)
    assert (user.text.field.toPlainText(), user.text.field.isReadOnly()) == ("1, 1000", False)
    user.enter("4 4")
    assert (user.entries[0].start.row, user.entries[1:]) == ((4, 4), before.entries[1:])


def test_whatever_comes_next_takes_the_place_of_an_excerpt(user, tmp_path):
    for bring in (lambda: user.paste("3Y 3W"), lambda: user.drop(tmp_path / "gone.txt")):
        user.press("Ctrl+L")
        user.paste(lines(LONG, line_90="[90, x]"))
        bring()
        assert (user.text.field.toPlainText(), user.text.field.isReadOnly()) == ("3Y 3W", False)


def test_mending_after_a_step_still_replaces_what_the_text_gave(user):
    user.press("Ctrl+L")
    user.paste("[1, 2] what\n[3, 4] oops")
    user.click("Next place")
    user.text.field.setFocus()
    user.press("Ctrl+End", *["Backspace"] * 5, "Return")
    assert [entry.start.row for entry in user.entries] == [(1, 2), (3, 4)]


def test_the_skips_can_be_seen_again_from_any_position_of_that_text(user):
    user.paste(lines(SHORT, line_90="[90, 1] oops"))
    user.press("Ctrl+PgDown")
    assert (user.text.field.toPlainText(), marks_in_view(user)) == ("2, 1000", [])
    user.click("→ Show 1 warning on other positions")
    assert (marks_in_view(user), user.text.field.isReadOnly()) == (["oops"], True)
    user.press("Ctrl+N")
    assert not user.text.marks_offer.isVisible()


def test_the_link_opens_the_warning_on_the_position_that_is_shown(user):
    user.paste("[1, 2] what\n[3, 4]\n[5, 6] oops")
    user.press("Ctrl+PgDown", "Ctrl+PgDown")
    user.click("→ Show 2 warnings")
    assert user.text.skipped.text() == "Line 3, column 8: Skipped “oops”."


def test_each_text_keeps_its_warnings_past_a_later_paste_and_its_undo(user):
    user.paste("[1, 2] what\n[3, 4]")
    user.paste("[5, 6] oops\n[7, 8] again")
    user.press("Ctrl+PgDown")
    assert user.text.marks_offer.text() == "→ Show 2 warnings"
    user.press("Ctrl+Z")
    user.click("→ Show 1 warning")
    assert marks_in_view(user) == ["what"]


@pytest.mark.parametrize(
    "text", ["Plan B: 5 3 4 5", "3 yellow, 3 white and a grey", "[5,3,4,5], k = 2"]
)
def test_a_skip_is_told_once(user, text):
    user.paste(text)
    assert user.text.skipped.text().startswith("Skipped")
    assert "skipped" not in user.text.reading.text().lower()


@pytest.mark.parametrize("count", [SHORT, LONG])
def test_a_refusal_gives_its_line_and_shows_the_place(user, count):
    user.enter("[11, 22")
    user.paste(lines(count, line_250="[250, x]"))
    assert user.text.problem.text().startswith("Line 250, column 7: “x”")
    assert marks_in_view(user) == ["x"]
    user.text.field.setFocus()
    user.press("Esc")
    assert (user.text.field.toPlainText(), user.editor.entry.typed) == ("[11, 22", "[11, 22")


def test_refused_code_clears_an_earlier_refused_paste_from_the_field(user):
    user.paste("5 3")
    own = user.text.field.toPlainText()
    user.paste("5 x 3")
    assert user.text.field.toPlainText() == "5 x 3"
    user.paste("def main():\n    assert f([1, x, 3])\n")
    assert (user.text.check_offer.isVisible(), user.text.field.toPlainText()) == (True, own)


def test_refused_code_can_show_the_line_that_stopped_it(user):
    user.paste("def main():\n    assert f([5, 3])\n    assert f([1, x, 3])\n")
    assert (user.text.check_offer.isVisible(), marks_in_view(user)) == (True, [])
    user.click("→ Show why it was not read")
    assert user.text.problem.text().startswith("Line 3, column 18: “x”")
    assert marks_in_view(user) == ["x"]


def test_quoted_code_wraps_at_its_joints(user):
    user.paste("[5, 3]\nverify.everything(carefully)")
    assert "“verify.\u200beverything(\u200bcarefully)”" in QLabel.text(user.text.skipped)


def test_the_form_fits_beside_the_offers_for_refused_code(launch):
    user = launch(size=(1024, 640))
    user.paste("5 3 -> 5\n1 5 2 -> 3")
    user.paste("def main():\n    assert f([1, x, 3])\n")
    (scroller,) = user.text.parent().parent().findChildren(Scroller)
    wait_until(lambda: user.text.marks_offer.y() > user.text.check_offer.y() > 0)
    wait_until(lambda: scroller.verticalScrollBar().maximum() == 0, seconds=10)


def test_a_short_row_of_a_sheet_stays_on_one_line(user):
    user.paste("Ann\t5\t3\t4\t5\nBen\t1\t5\t2")
    assert marks_in_view(user) == ["Ann"]
    assert user.text.field.document().firstBlock().layout().lineCount() == 1
