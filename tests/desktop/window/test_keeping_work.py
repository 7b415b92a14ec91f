"""Save writes only its own file, undo stays inside one document, and nothing is lost."""

import os
import shutil
import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from perfectplay import End, Stones
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.storage.document_file import read_file, write_file
from perfectplay_desktop.storage.loading import load
from perfectplay_desktop.storage.store import Store
from perfectplay_desktop.window.app import report_exceptions_in
from perfectplay_desktop.window.dialogs.crash import CrashDialog
from tests.desktop.user import wait_until
from tests.marks import sweep


def write(path, *piles):
    write_file(Document((Entry(Stones.of(piles)),)), path)
    return path


def rows_in(path):
    return [entry.start.row for entry in read_file(path)[0].entries]


@pytest.fixture
def a(tmp_path):
    return write(tmp_path / "A.perfectplay", 1, 2, 3, 4)


@pytest.fixture
def b(tmp_path):
    return write(tmp_path / "B.perfectplay", 5, 6, 7, 8)


@pytest.fixture
def restart(launch):
    def quit_and_start(user):
        user.press("Ctrl+Q", settle=False)
        assert not user.window.isVisible()
        return launch()

    return quit_and_start


def make_variation(user):
    user.body.canvas.setFocus()
    user.click_piece(0)
    assert user.editor.entry.variations == ((End.LEFT,),)


# Save writes only to the document's own file, and asks if that has changed


def test_a_saved_document_reopens_on_its_line_with_its_tree(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    make_variation(user)
    suggestions = file_dialog(tmp_path / "lesson")
    user.press("Ctrl+S")
    assert suggestions[0].endswith("stones-8-15-3-7.perfectplay")
    assert user.title == "lesson.perfectplay – Perfect Play"

    user.press("Right", "Ctrl+S", "Ctrl+Shift+N")
    assert (len(suggestions), user.entries) == (1, ())
    user.window.menus.file.aboutToShow.emit()
    user.pick_from(user.window.menus.recent, "lesson")
    assert (user.study.line.opening, user.study.cursor) == ((End.LEFT,), 3)


def test_a_restart_shows_the_file_as_it_now_is(user, launch, a):
    user.drop(a)
    user.window.close()
    write(a, 9, 9)
    user = launch()
    user.press("Ctrl+S")
    assert (user.study.start.row, rows_in(a), user.banner) == ((9, 9), [(9, 9)], "")


@pytest.mark.parametrize("restarts", [False, True])
def test_save_asks_before_replacing_a_file_that_changed(user, restart, questions, a, restarts):
    user.drop(a)
    user.click("Add pile")
    write(a, 9, 9)
    if restarts:
        user = restart(user)
        assert "differs from your unsaved work" in user.banner
    questions.answer = False
    user.press("Ctrl+S")
    assert (rows_in(a), user.window.isWindowModified()) == ([(9, 9)], True)
    questions.answer = True
    user.press("Ctrl+S", "Ctrl+S")
    assert (rows_in(a), len(questions.asked), user.banner) == ([(1, 2, 3, 4, 5)], 2, "")


def test_a_second_window_leaves_the_first_its_document(user, launch, a):
    user.drop(a)
    user.session.documents.autosave.save_now()
    second = launch()
    second.session.loader.start_on(load("9 9 9 1 7"), None)
    assert (second.title, second.banner) == ("Perfect Play", "")
    second.window.close()
    user.activate()
    user.press("Right")
    user.window.close()

    user = launch()
    assert user.title.startswith("A.perfectplay")
    assert (user.study.start.row, user.study.cursor) == ((1, 2, 3, 4), 1)
    user.press("Ctrl+S")
    assert rows_in(a) == [(1, 2, 3, 4)]
    user.click("Open it")
    assert (user.title, user.study.start.row) == ("Perfect Play", (9, 9, 9, 1, 7))


def test_a_position_on_the_command_line_does_not_join_the_file_left_open(user, restart, a):
    user.drop(a)
    user = restart(user)
    user.session.loader.start_on(load("9 9 9 1 7"), None)
    assert (user.title, len(user.entries)) == ("Perfect Play", 1)


def test_save_never_writes_over_an_opened_text_file(user, file_dialog, tmp_path):
    source = tmp_path / "piles.csv"
    source.write_text("5,3,4,5")
    file_dialog(source)
    user.press("Ctrl+O")
    assert user.verdict == "Alice wins 9–8"
    file_dialog(tmp_path / "new.perfectplay")
    user.press("Ctrl+S")
    assert source.read_text() == "5,3,4,5"
    assert rows_in(tmp_path / "new.perfectplay") == [(5, 3, 4, 5)]


def test_a_failed_save_says_so(user, file_dialog, tmp_path):
    file_dialog(tmp_path / "no folder" / "a.perfectplay")
    user.press("Ctrl+S")
    assert "Could not write" in user.window.findChild(QMessageBox).text()


@pytest.mark.parametrize("keys", ["Ctrl+R", "Ctrl+V"])
def test_a_saved_position_is_not_replaced_by_an_unrelated_one(user, a, keys):
    user.drop(a)
    QApplication.clipboard().setText("7 7 7")
    user.press(keys, "Ctrl+S")
    assert (len(rows_in(a)), rows_in(a)[0]) == (2, (1, 2, 3, 4))


def test_the_title_marks_unsaved_changes_even_after_a_restart(user, restart, a):
    user.drop(a)
    user.press("Right", "Ctrl+1", "Ctrl+2", "N")
    assert not user.window.isWindowModified()
    user.click("Add pile")
    user.press("Ctrl+Z")
    assert not user.window.isWindowModified()
    user.press("Ctrl+Y")
    user = restart(user)
    assert user.window.isWindowModified()
    user.click("Remove this pile")
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no * in names")
@pytest.mark.parametrize("name", ["a[*]b", "[*][*]", "[*]"])
def test_qts_placeholder_in_a_files_name_stays_in_the_title(user, tmp_path, name):
    user.drop(write(tmp_path / f"{name}.perfectplay", 1, 2))
    assert user.title == f"{name}.perfectplay – Perfect Play"


def test_reverting_asks_first(user, questions, a):
    user.drop(a)
    make_variation(user)
    questions.answer = False
    user.choose("revert")
    assert user.editor.entry.variations
    questions.answer = True
    user.drop(a)
    assert (user.editor.entry.variations, user.window.isWindowModified()) == ((), False)


# Undo never crosses from one document into another


def test_undo_stops_at_the_document_that_was_opened(user, a, b):
    user.drop(a)
    user.drop(b)
    user.press(*["Ctrl+R"] * 12, *["Ctrl+Z"] * 13, "Ctrl+S")
    assert (rows_in(a), rows_in(b)) == ([(1, 2, 3, 4)], [(5, 6, 7, 8)])
    assert user.study.start.row == (5, 6, 7, 8)


def test_undo_does_not_go_back_to_an_earlier_name(user, file_dialog, tmp_path):
    user.enter("1 2")
    for name in "ab":
        file_dialog(tmp_path / name)
        user.press("Ctrl+Shift+S")
        user.click("Add pile")
    user.press("Ctrl+Z", "Ctrl+Z")
    user.enter("3 4")
    user.press("Ctrl+S")
    assert [rows_in(tmp_path / f"{name}.perfectplay") for name in "ab"] == [[(1, 2)], [(3, 4)]]


# Nothing is lost without a question


@pytest.mark.parametrize("titled", [False, True])
def test_a_variation_outlives_a_run_on_another_file(user, restart, a, b, titled):
    user.drop(a) if titled else user.enter("1 2 3 4")
    make_variation(user)
    user = restart(user)
    user.session.loader.start_on(None, b)
    user = restart(user)
    assert user.title.startswith("B.")
    user.click("Open it")
    assert user.editor.entry.variations == ((End.LEFT,),)
    assert (user.title.startswith("A."), user.banner) == (titled, "")


def test_opening_a_file_brings_back_the_unsaved_work_on_it(user, a, b):
    user.drop(a)
    make_variation(user)
    user.drop(b)
    user.drop(a)
    assert user.editor.entry.variations == ((End.LEFT,),)
    assert "your unsaved work" in user.banner


def test_recovered_documents_stay_in_the_menu_until_discarded(user, restart, questions, b):
    user.enter("1 2 3 4")
    make_variation(user)
    user.drop(b)
    user.click("Dismiss")
    user = restart(user)
    assert user.banner == ""
    menus = user.window.menus
    for answer in (False, True):
        menus.file.aboutToShow.emit()
        assert menus.recovered.actions()[0].text().startswith("Untitled: 1, 2, 3, 4 (")
        questions.answer = answer
        user.choose("discard-recovered")
    menus.file.aboutToShow.emit()
    assert not menus.recovered.isEnabled()


REPLACEMENTS = {
    "paste": lambda user: user.paste("YYW"),
    "example": lambda user: user.open_example("A tie"),
    "random": lambda user: user.click("Random"),
}
EDITS = {
    "clear": lambda user: user.click("Clear"),
    "form": lambda user: user.click("Add pile"),
    "typing": lambda user: user.enter("7 7"),
}


@pytest.mark.parametrize("way", REPLACEMENTS | EDITS)
def test_a_variation_outlives_a_new_position_and_a_restart(user, restart, way):
    user.enter("1 2 3 4")
    make_variation(user)
    (REPLACEMENTS | EDITS)[way](user)
    first, second = restart(user).entries
    assert (first.start.row, first.variations, first.typed) == ((1, 2, 3, 4), ((End.LEFT,),), "")
    assert not second.has_work


FIELDS = ["F2", "Ctrl+T", "Ctrl+L"]  # the title, the note and the position
EACH_ONCE = list(zip(REPLACEMENTS, FIELDS, strict=True))


@pytest.mark.parametrize(
    ("way", "keys"),
    [pair if pair in EACH_ONCE else sweep(*pair) for pair in product(REPLACEMENTS, FIELDS)],
)
def test_typed_words_outlive_a_new_position(user, way, keys):
    user.enter("1 2 3 4")
    user.press(keys)
    user.type("4 yel")
    user.press("Return")
    user.body.canvas.setFocus()
    REPLACEMENTS[way](user)
    first, _ = user.entries
    assert first.title + first.note + first.typed == "4 yel"


def test_text_typed_just_before_saving_is_saved(user, a):
    user.drop(a)
    user.press("Ctrl+L")
    user.type("11 22 33")
    user.press("Ctrl+S", settle=False)
    assert rows_in(a) == [(11, 22, 33)]


def test_a_paste_just_before_saving_is_saved(user, a):
    user.drop(a)
    user.paste("11 22 33", settle=False)
    user.press("Ctrl+S", settle=False)
    assert rows_in(a)[-1] == (11, 22, 33)


def test_a_pile_typed_just_before_saving_is_saved(user, a):
    user.drop(a)
    user.find("Piles").setFocus()
    user.press("7", "Ctrl+S")
    assert rows_in(a) == [(7, 2, 3, 4)]


def test_text_typed_just_before_quitting_is_kept(user, restart):
    user.press("Ctrl+L")
    user.type("11 22 33")
    assert restart(user).study.start.row == (11, 22, 33)


def test_text_that_is_no_position_yet_comes_back_with_its_problem(user, restart):
    user.press("Ctrl+L")
    user.type("[11, 22")
    user = restart(user)
    wait_until(user.text.problem.isVisible)
    assert user.text.field.toPlainText() == "[11, 22"
    user.press("Ctrl+L", "Esc")
    assert (user.text.field.toPlainText(), user.editor.entry.typed) == ("3Y 3W 3G 3B", "")


def test_undo_brings_back_text_that_esc_dropped(user):
    user.press("Ctrl+L")
    user.type("3Y [half")
    user.press("Esc", "Ctrl+Z")
    assert user.text.field.toPlainText() == "3Y [half"


def test_removing_lines_asks_about_their_notes(user, questions):
    user.enter("1 2 3 4")
    make_variation(user)
    user.press("Ctrl+T")
    user.type("Mine")
    for questions.answer in (False, True):
        user.choose("remove-lines")
        assert bool(user.editor.entry.move_notes) != questions.answer


def test_closing_keeps_what_changed_since_the_last_autosave(user, launch):
    user.editor.edit(Stones.of([4, 2]))  # no event runs between this and the close
    user.window.close()
    assert launch().study.start.row == (4, 2)


def test_it_reopens_where_it_was_left_without_having_been_closed(user, launch, tmp_path):
    user.enter("8 15 3 7")
    make_variation(user)
    user.press("Ctrl+T")
    user.type("half a tho")
    store = Store(tmp_path / "config")
    wait_until(lambda: any(b"half a tho" in p.read_bytes() for p in store.folder.glob("*/*.draft")))
    wait_until(lambda: store.load_settings().session.draft)
    # What is on the disk now is all that a killed app would leave, its lock included.
    left = shutil.copytree(store.folder, tmp_path / "left", ignore=shutil.ignore_patterns(".*"))
    user.press("Ctrl+Z", "Ctrl+Z")
    user.window.close()
    shutil.copytree(left, store.folder, dirs_exist_ok=True)

    again = launch()
    assert (again.study.line.opening, again.study.cursor) == ((End.LEFT,), 2)
    assert again.body.results.note.toPlainText() == "half a tho"


@pytest.mark.skipif(sys.platform != "linux", reason="moves the settings with XDG_CONFIG_HOME")
def test_the_work_of_a_killed_app_comes_back(launch, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "perfectplay").symlink_to(tmp_path / "config")
    command = [sys.executable, "-m", "perfectplay_desktop", "open", "9 9 1"]
    with subprocess.Popen(command, env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}) as app:
        try:
            wait_until((tmp_path / "config" / "settings.json").exists)
            beside_it = launch()
            assert (beside_it.entries, beside_it.banner) == ((), "")
            beside_it.window.close()
        finally:
            app.kill()
    user = launch()
    user.click("Open it")
    assert user.study.start.row == (9, 9, 1)


def test_it_asks_before_leaving_work_that_cannot_be_kept(launch, questions, tmp_path, b):
    (tmp_path / "config").write_text("a file where the folder should be")
    user = launch()
    user.enter("1 2 3 4")
    make_variation(user)
    wait_until(lambda: "not being kept" in user.banner)
    questions.answer = False
    user.drop(b)
    user.press("Ctrl+Q")
    assert (len(questions.asked), user.window.isVisible()) == (2, True)
    assert user.editor.entry.variations


def test_an_unexpected_exception_is_shown_and_the_work_is_kept(user, tmp_path, monkeypatch):
    def fail():
        user.editor.edit(Stones.of([1, 2, 3]))
        raise ZeroDivisionError("<b>boom</b>")

    monkeypatch.setattr(sys, "excepthook", sys.__excepthook__)
    report_exceptions_in(user.window)
    QTimer.singleShot(0, fail)
    wait_until(lambda: user.window.findChild(CrashDialog), seconds=10)
    assert b"[1, 2, 3]" in next(tmp_path.glob("config/*/*.draft")).read_bytes()
    user.click("Copy details", within=user.window.findChild(CrashDialog))
    assert "ZeroDivisionError: <b>boom</b>" in QApplication.clipboard().text()


# Whatever is in the settings folder, the app starts


def test_a_dropped_file_is_read_and_a_missing_one_is_named(user, tmp_path):
    (tmp_path / "row.txt").write_text("Piles\r\n5\r\n3\r\n4\r\n5\r\n", encoding="utf-16")
    user.drop(tmp_path / "row.txt")
    user.drop(tmp_path / "gone.txt")
    assert user.verdict == "Alice wins 9–8"
    assert user.text.problem.text().startswith("gone.txt: ")


@pytest.mark.parametrize(
    "settings",
    [
        b"\xff\x00",
        b"[" * 100_000,
        b"[]",
        b'{"game": "chess", "speed": NaN, "tabs": {"stones": 3}, "geometry": "\\ud800"}',
        b'{"export_subject": "x", "export_format": "gif", "splitters": {"middle": "AAAA"}}',
        b'{"preferences": {"side": [], "export": 3}, "session": {"draft": "../x", "level": 9}}',
    ],
    ids=["binary", "deep", "list", "wrong values", "odd values", "version 2"],
)
def test_damaged_settings_never_stop_it(launch, tmp_path, settings):
    (tmp_path / "config").mkdir()
    (tmp_path / "config" / "settings.json").write_bytes(settings)
    assert launch().verdict == "Bob wins"


def test_a_damaged_draft_is_set_aside_not_lost(user, launch, tmp_path):
    user.enter("1 2 3")
    user.window.close()
    (draft,) = tmp_path.glob("config/*/*.draft")
    cut = draft.read_bytes()[:-9]
    draft.write_bytes(cut)
    assert "could not be read" in launch().banner
    assert [path.read_bytes() for path in tmp_path.glob("config/*/*unreadable*")] == [cut]


def test_a_window_left_on_a_missing_monitor_comes_back(launch):
    user = launch()
    user.window.move(30_000, 30_000)
    user.window.close()
    window = launch(size=None).window
    assert window.screen().geometry().intersects(window.geometry())
