import shlex
import sys
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from perfectplay import Merge, Outcome
from perfectplay.checking.limits import Limits
from perfectplay.names import Names
from perfectplay_desktop.widgets import look as look_module
from tests.desktop.user import LEFT, NO_KEYS, wait_until
from tests.processes import wait_for_end, wait_for_numbers
from tests.solutions import ALWAYS_TRUE, ENDLESS_WITH_A_CHILD, GREEDY, OFF_THE_END, ONE_DIRECTION


@pytest.fixture(autouse=True)
def _essential_inputs_only(monkeypatch):
    quick = partial(Limits, search_seconds=0)
    monkeypatch.setattr("perfectplay_desktop.session.checker.Limits", quick)


def write(user, source):
    user.press("Ctrl+6")
    user.click("Your code")
    user.press("Ctrl+A")
    user.paste(source)
    return user.body.check


def check(user, source):
    page = write(user, source)
    user.click("Run the check")
    return page


def said(page):
    labels = page.results.findChildren(QLabel)
    return "\n".join(each.text() for each in labels if each.isVisible())


def leaves_a_mark(path):
    return f"open({str(path)!r}, 'w').close()\n{ALWAYS_TRUE}"


def drop(widget, path):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(widget, kind(QPoint(20, 20), copy, data, LEFT, NO_KEYS))


def test_a_wrong_answer_goes_on_the_board_with_the_move_that_was_missed(user):
    user.editor.set_names(Names("Ann", "Ben"))
    page = check(user, ONE_DIRECTION)
    assert "Wrong on 5 tiles" in said(page)
    assert '["Y","W","W","W","W"]' in said(page)
    assert page.board.frame().caption.title == "Ann puts yellow 1 on white 1, and wins"
    assert [each[:2] for each in page.board.marks().arrows] == [(Merge(0, 1), Outcome.WIN)]
    user.click("Copy as a test")
    test = 'assert first_player_wins(["Y", "W", "W", "W", "W"]) == True'
    assert QApplication.clipboard().text() == test


def test_each_move_is_refuted_on_a_click_and_the_keys_drive_this_board(user):
    page = check(user, ALWAYS_TRUE)
    assert [each.outcome for each in page.board.marks().arrows] == [Outcome.LOSS] * 2
    user.click_at(page.results.moves.rows[1])
    assert page.results.moves.rows[1].isChecked()
    assert page.board.frame().caption.title == "Bob takes 1 from the right"
    user.press("Home", "Right")
    assert page.board.frame().caption.title == "Alice takes 0 from the right"
    assert user.playback.time == 0


def test_another_failure_can_be_shown_and_added_to_the_positions(user, tmp_path):
    page = check(user, GREEDY["predict-winner"])
    other = page.results.others.rows[0].accessibleName()
    user.click(other)
    user.click("Add to positions")
    assert str(list(user.editor.entry.start.piles)).replace(" ", "") == other
    assert user.editor.entry.ties_win
    user.session.documents.save_as(tmp_path / "found.perfectplay")
    assert "deque" not in (tmp_path / "found.perfectplay").read_text()


def test_an_error_marks_its_line_until_the_code_changes(user):
    page = check(user, OFF_THE_END)
    assert page.code.editor.fault == 3
    for text in ("Line 3: IndexError", "given [0, 0]"):
        assert text in said(page)
    user.click("Your code")
    user.type("#")
    assert page.code.editor.fault is None
    assert "made changes since" in said(page)
    check(user, "def score(a):\n    return )")
    assert (page.code.editor.fault, page.results.card.title.text()) == (2, "It cannot be run")


def test_it_asks_which_function_and_which_problem(user):
    page = check(user, "def one(a): return 1\ndef first(a): return a[0]")
    user.click("→ Check first")
    user.click("→ Stone Game: the score")
    assert "Checked first as “Stone Game: the score”" in said(page)
    assert page.code.problem.currentData() == "score"
    user.click("→ Choose another function")
    user.click("→ Check one")
    assert "Wrong on 1 pile" in said(page)


def test_passing_the_stone_game_offers_the_harder_problem(user):
    page = check(user, "def stoneGame(piles): return True")
    for text in ("Passed", "no proof", "“return True” passes too"):
        assert text in said(page)
    user.click("→ Check it as Predict the Winner")
    assert "Wrong on 3 piles" in said(page)


def test_a_file_is_read_anew_for_each_run(user, tmp_path, file_dialog):
    page, path = write(user, "# mine"), tmp_path / "solution.py"
    path.write_text(ALWAYS_TRUE)
    file_dialog(path)
    user.click("File")
    user.click("Open a file…")
    path.write_text(OFF_THE_END)
    user.press("Ctrl+Return")
    assert (page.code.file_view.toPlainText(), page.code.file_view.fault) == (OFF_THE_END, 3)
    assert page.code.editor.toPlainText() == "# mine"


def test_a_command_is_run_as_its_arguments(user):
    page = write(user, "")
    user.click("Command")
    user.click("Command to run")
    user.type(shlex.join([sys.executable, "-S", "-c", "print(1 > 0)"]))
    assert "“-c” “print(1 > 0)”" in page.code.command.reading.text()
    user.press("Return")
    user.click("→ Predict the Winner")
    assert "Wrong on 3 piles" in said(page)


@pytest.mark.parametrize("how", ["Cancel", "Esc", "Ctrl+Q"])
def test_cancel_and_quitting_end_the_program_and_its_children(user, tmp_path, how):
    numbers = tmp_path / "numbers"
    page = write(user, ENDLESS_WITH_A_CHILD.format(path=str(numbers)))
    user.session.checker.keeper.change(seconds=600.0)
    user.press("Ctrl+Return", settle=False)
    wait_until(lambda: numbers.exists() and page.results.card.progress.isVisible())
    (user.click if how == "Cancel" else user.press)(how)
    wait_for_end(wait_for_numbers(numbers))
    assert how == "Ctrl+Q" or "Cancelled" in said(page)


def test_nothing_runs_on_a_paste_a_drop_or_a_restart(launch, tmp_path):
    user, mark, path = launch(), tmp_path / "ran", tmp_path / "dropped.py"
    user.press("Ctrl+L", "End")
    user.paste(leaves_a_mark(mark))
    assert not user.editor.entry.typed
    user.click("→ Open it in Check my code")
    assert user.body.check.code.editor.toPlainText() == leaves_a_mark(mark)
    path.write_text(leaves_a_mark(mark))
    drop(user.body.check, path)
    user.settle()
    user.press("Ctrl+Q")

    user = launch()
    assert user.body.check.code.file_view.isVisible()
    assert user.body.check.code.editor.toPlainText() == leaves_a_mark(mark)
    assert not mark.exists()
    user.click("Run the check")
    assert mark.exists()


def test_code_survives_a_crash_a_second_window_and_a_paste(launch, tmp_path):
    first = launch()
    second = launch()
    for user, name in ((first, "first"), (second, "second")):
        user.activate()
        write(user, f"def {name}(a): pass")
    wait_until(lambda: len(list((tmp_path / "config/code").glob("*.json"))) == 2)

    third = launch()  # the other two have not quit
    third.press("Ctrl+6")
    third.click("Board of the check")
    third.paste("def third(a): pass")
    code = third.body.check.code
    assert code.set_aside.isVisible()
    for name in ("first", "second", "third"):
        third.pick_from(code.set_aside.menu(), name)
        assert code.editor.toPlainText() == f"def {name}(a): pass"


def test_the_windows_commands_leave_the_hidden_document_alone(user):
    user.enter("5,3,4,5")
    before, page = user.editor.document, write(user, "")
    user.click("Board of the check")
    user.press("Ctrl+R", "Ctrl+Z", "Ctrl+K", "Ctrl+N", "Ctrl+E", "F5", "Ctrl+1")
    assert user.editor.document is before
    assert (page.isVisible(), page.game, user.body.top_bar.games.value) == (True, *["babylon"] * 2)
    user.click("Watch")
    assert not page.isVisible()
    assert user.window.commands["export"].isEnabled()
    user.press("Ctrl+6")
    user.click("Board of the check")
    user.paste("8,15,3,7")
    assert (page.isVisible(), user.editor.entry.start.piles) == (False, (8, 15, 3, 7))


def test_tab_reaches_every_control_and_each_has_a_name(user):
    page = check(user, GREEDY["score"].replace("    row,", "    print(piles)\n    row,"))
    user.click("Your code")
    user.press("Esc")
    reached = []
    while not reached or QApplication.focusWidget() is not page.code.editor:
        user.press("Tab", settle=False)
        reached.append(QApplication.focusWidget())
    buttons = [each for each in page.findChildren(QAbstractButton) if each.isVisible()]
    assert {each for each in buttons if not each.group()} <= set(reached)
    assert all(each.accessibleName() for each in reached)
    assert not user.session.checker.is_outdated


@pytest.mark.parametrize("text_scale", [1.0, 1.1, 1.5])
def test_nothing_is_clipped_and_no_window_flashes_up(launch, monkeypatch, qapp, text_scale):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
                shown.extend([watched] * watched.isWindow())
            return False

    monkeypatch.setattr(look_module, "system_text_scale", lambda: text_scale)
    user, shown, watcher = launch((1024, 640)), [], Watcher()
    user.editor.set_names(Names("W" * 30, "M" * 30))
    qapp.installEventFilter(watcher)
    page = check(user, "def margin(a):\n    print('7' * 900)\n    return a[0] % 10**8")
    qapp.removeEventFilter(watcher)
    user.settle()
    assert not shown
    needed = user.body.minimumSizeHint()
    assert needed.boundedTo(user.body.size()) == needed
    assert page.results.widget().width() <= page.results.viewport().width()
    for each in page.findChildren(QAbstractButton):
        if each.isVisible():
            assert each.fontMetrics().size(0, each.text()).width() < each.width(), each.text()


def test_code_pasted_over_other_code_does_not_keep_its_problem(user):
    page = write(user, "def solve(row):\n    return True\n")
    user.session.checker.keeper.change(problem="babylon")
    user.press("Return")
    assert page.code.problem.currentData() == "babylon"
    write(user, ALWAYS_TRUE + "# pasted\n")
    assert page.code.problem.currentData() == ""


def test_the_document_can_be_saved_from_the_page_and_holds_no_code(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    write(user, ALWAYS_TRUE)
    file_dialog(tmp_path / "mine.perfectplay")
    user.press("Ctrl+S")
    saved = (tmp_path / "mine.perfectplay").read_text()
    assert ("[8, 15, 3, 7]" in saved, "predictTheWinner" in saved) == (True, False)


def test_a_full_document_is_not_said_to_have_taken_a_failure(user, monkeypatch):
    user.editor.rename("Mine")
    page = check(user, GREEDY["predict-winner"])
    monkeypatch.setattr("perfectplay_desktop.model.document.MAX_ENTRIES", 1)
    user.click("Add to positions")
    said = " ".join(label.text() for label in page.results.findChildren(QLabel))
    assert "Start a new document" in said
    assert "Added as" not in said
