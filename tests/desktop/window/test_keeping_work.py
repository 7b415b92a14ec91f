import json
import shutil

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from perfectplay import End, Stones
from perfectplay_desktop.dialogs.crash import CrashDialog
from perfectplay_desktop.files.store import Store
from tests.desktop.user import wait_until


def test_a_saved_document_reopens_on_its_line_with_its_tree(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    user.click_piece(0)
    suggestions = file_dialog(tmp_path / "lesson")
    user.press("Ctrl+S")
    path = tmp_path / "lesson.perfectplay"
    assert suggestions[0].endswith("stones-8-15-3-7.perfectplay")
    assert user.window.windowTitle().startswith(path.name)

    user.press("Right", "Ctrl+S")
    assert len(suggestions) == 1
    user.enter("YY")
    user.window.menus.recent.actions()[0].trigger()
    user.settle()
    assert (user.study.line.opening, user.study.cursor) == ((End.LEFT,), 3)
    assert len(user.study.variations) == 1


def test_save_never_writes_over_an_opened_text_file(user, file_dialog, tmp_path):
    source = tmp_path / "piles.csv"
    source.write_text("5,3,4,5")
    file_dialog(source)
    user.press("Ctrl+O")
    assert user.verdict == "Alice wins 9–8"
    file_dialog(tmp_path / "new.perfectplay")
    user.press("Ctrl+S")
    assert source.read_text() == "5,3,4,5"
    assert (tmp_path / "new.perfectplay").exists()


def test_a_dropped_file_is_read_and_a_missing_one_is_named(user, tmp_path):
    (tmp_path / "row.txt").write_text("Piles\r\n5\r\n3\r\n4\r\n5\r\n", encoding="utf-16")
    user.drop(tmp_path / "row.txt")
    user.drop(tmp_path / "gone.txt")
    assert user.verdict == "Alice wins 9–8"
    assert user.text.problem.text().startswith("gone.txt: ")


def test_a_failed_save_says_so(user, file_dialog, tmp_path):
    file_dialog(tmp_path / "no folder" / "a.perfectplay")
    user.press("Ctrl+S")
    assert "Could not write" in user.window.findChild(QMessageBox).text()


def test_it_reopens_where_it_was_left_without_having_been_closed(launch, tmp_path):
    user = launch()
    user.enter("YYW")
    user.enter("8 15 3 7")
    user.click_piece(0)
    store = Store(tmp_path / "config")
    wait_until(lambda: store.load_document("stones") == user.study.document())
    wait_until(lambda: store.load_settings().game == "stones")
    # What is on the disk now is all that a killed app would leave.
    left = shutil.copytree(store.folder, tmp_path / "left", ignore=shutil.ignore_patterns(".*"))
    user.click("Clear")
    user.window.close()
    shutil.copytree(left, store.folder, dirs_exist_ok=True)

    again = launch()
    assert (again.study.line.opening, again.study.cursor) == ((End.LEFT,), 2)
    assert again.controller.workspace.studies["babylon"].start.size == 3


@pytest.mark.parametrize(
    "settings",
    [
        b"\xff\x00",
        b"[" * 100_000,
        b"[]",
        b'{"game": "chess", "speed": NaN, "tabs": {"stones": 3}, "geometry": "\\ud800"}',
        b'{"export_subject": "x", "export_format": "gif", "splitters": {"middle": "AAAA"}}',
    ],
    ids=["binary", "deep", "list", "wrong values", "odd values"],
)
def test_damaged_settings_never_stop_it(launch, tmp_path, settings):
    (tmp_path / "config").mkdir()
    (tmp_path / "config" / "settings.json").write_bytes(settings)
    assert launch().verdict == "Bob wins"


def test_an_unreadable_last_position_is_set_aside_not_lost(launch, tmp_path):
    (tmp_path / "config").mkdir()
    newer = json.dumps({"format": "perfectplay", "version": 99})
    (tmp_path / "config" / "babylon.perfectplay").write_text(newer)
    user = launch()
    assert "could not be read" in user.text.problem.text()
    assert [path.read_text() for path in tmp_path.glob("config/*unreadable*")] == [newer]


def test_a_window_left_on_a_missing_monitor_comes_back(launch):
    user = launch()
    user.window.move(30_000, 30_000)
    user.window.close()
    window = launch(size=None).window
    assert window.screen().geometry().intersects(window.geometry())


def test_an_unexpected_exception_is_shown_and_the_position_survives(user):
    user.enter("1 2 3")
    user.window.show_crash(ZeroDivisionError("<b>boom</b>"))
    user.click("Copy details", within=user.window.findChild(CrashDialog))
    assert "ZeroDivisionError: <b>boom</b>" in QApplication.clipboard().text()
    assert user.study.start == Stones.of([1, 2, 3])


def test_the_title_marks_unsaved_changes_even_after_a_restart(launch, file_dialog, tmp_path):
    user = launch()
    file_dialog(tmp_path / "mine.perfectplay")
    user.press("Ctrl+S", "Right")
    assert not user.window.isWindowModified()
    user.click("Add blue")
    assert user.window.isWindowModified()
    user.window.close()
    user = launch()
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()


@pytest.mark.parametrize("button", ["Random", "Clear", "Only one winning move"])
def test_save_does_not_put_an_unrelated_position_over_a_document(
    user, file_dialog, tmp_path, button
):
    file_dialog(tmp_path / "mine.perfectplay")
    user.press("Ctrl+S")
    mine = (tmp_path / "mine.perfectplay").read_text()
    user.click(button)
    file_dialog(tmp_path / "other.perfectplay")
    user.press("Ctrl+S")
    assert (tmp_path / "mine.perfectplay").read_text() == mine
    user.press("Ctrl+Z")
    assert user.window.filing.path == tmp_path / "mine.perfectplay"
    user.press("Ctrl+Y")
    assert user.window.filing.path == tmp_path / "other.perfectplay"


def test_undo_returns_to_its_own_file_past_an_example_that_was_saved(user, file_dialog, tmp_path):
    for button, name in (("Only one winning move", "a"), ("Random", "b")):
        user.click(button)
        file_dialog(tmp_path / name)
        user.press("Ctrl+S")
    user.click("Only one winning move")
    user.click("Undo")
    assert user.window.filing.path.stem == "b"
