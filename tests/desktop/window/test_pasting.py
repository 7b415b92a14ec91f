"""Whole pages of positions, skipped text, the app's own words, and the tie rule."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from perfectplay import Babylon, Stones

PAGE = """Example 1:
Input: piles = [5,3,4,5]
Output: true

Example 2:
Input: piles = [2,2]
Output: true

Example 3:
Input: tiles = ["Y","Y","Y"]
Output: false
"""


def marked(user):
    return [each.cursor.selectedText() for each in user.text.field.extraSelections()]


def test_a_page_joins_the_list_and_each_position_is_marked(user):
    user.paste(PAGE)
    assert user.rows(user.body.input.positions.list) == [
        "1. Example 1: 5, 3, 4, 5, ✓ as expected. Alice wins 9–8.",
        "2. Example 2: 2, 2, ✗ not as expected. Tie 2–2.",
        "3. Example 3: 3Y, ✓ as expected. Bob wins.",
    ]
    assert user.text.reading.text().startswith("Took 3 positions.")
    assert not user.text.skipped.isVisible()
    user.press("Ctrl+Z")
    assert user.entries == ()


def test_a_dropped_file_of_positions_joins_the_list(user, tmp_path):
    (tmp_path / "tests.txt").write_text("2\n4\n5 3 4 5\n3\n1 5 2\n")
    user.drop(tmp_path / "tests.txt")
    assert [entry.start.row for entry in user.entries] == [(5, 3, 4, 5), (1, 5, 2)]


def test_a_second_page_follows_the_first_and_replaces_none_of_it(user):
    user.paste("[1, 2]\n[3, 4]")
    user.paste("[5, 6]\n[7, 8]")
    assert [entry.start.row[0] for entry in user.entries] == [1, 3, 5, 7]


def test_skipped_text_is_named_and_marked(user):
    user.paste("[5, 3, 4, 5] but swap the last two")
    assert "swap the last two" in user.text.skipped.text()
    assert (marked(user), user.verdict) == (["but swap the last two"], "Alice wins 9–8")
    user.click("Add pile")
    assert (marked(user), user.text.skipped.isVisible()) == ([], False)


def test_mending_pasted_text_replaces_the_positions_that_it_gave(user):
    user.press("Ctrl+L")
    user.paste("[1, 2]\n[3, 4] oops")
    assert marked(user) == ["oops"]
    user.press("Ctrl+End", *["Backspace"] * 6)
    user.type(", 5]")
    user.press("Return")
    assert [entry.start.row for entry in user.entries] == [(1, 2), (3, 4, 5)]


def test_bare_numbers_typed_under_babylon_stay_there_and_offer_the_piles(user):
    user.press("Ctrl+L")
    user.type("4,4,3,1")
    user.press("Return")
    assert user.study.start == Babylon.of_counts([4, 4, 3, 1])
    user.click("→ Read as Stone Game: 4 piles, 12 stones")
    assert [entry.start for entry in user.entries] == [Stones.of([4, 4, 3, 1])]


def test_a_copied_line_pastes_back_with_its_moves(user):
    user.enter("8 15 3 7")
    user.click_piece(0)
    moves = list(user.study.line.moves)
    user.press("Ctrl+Shift+L", "Ctrl+Shift+N")
    user.paste(QApplication.clipboard().text())
    assert (list(user.study.line.moves), user.text.skipped.isVisible()) == (moves, False)


def test_a_tie_gives_both_rules_and_the_document_remembers_which_holds(launch):
    user = launch()
    assert not user.body.input.ties_win.isVisible()
    user.paste(PAGE)
    user.press("Ctrl+PgDown")
    detail = user.body.results.card.detail
    assert detail.text() == "No: false. Where a tie counts as a win, the answer is true."
    user.click_at(user.body.input.ties_win, QPoint(10, 10))
    assert detail.text() == "Yes: true. Where only a win counts, the answer is false."
    user.window.close()
    user = launch()
    assert user.body.input.ties_win.isChecked()
    assert "✓ as expected" in user.rows(user.body.input.positions.list)[1]
    user.paste("[7, 7]")
    assert user.editor.entry.ties_win
