import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from perfectplay import End
from perfectplay_desktop.storage.loading import contents_of
from perfectplay_desktop.window.dialogs.export import ExportDialog
from tests.desktop.export.lesson import LESSON
from tests.desktop.export.pages import needs_renderers, page_texts
from tests.desktop.user import wait_until


def open_dialog(user):
    user.click("Export…", settle=False)
    dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
    wait_until(lambda: dialog.preview.image is not None)
    return dialog


def show(user, dialog, subject):
    dialog.form.subject.setCurrentIndex(dialog.form.subject.findText(subject, Qt.MatchContains))
    user.settle()


def test_a_saved_frame_restores_the_line_when_dropped(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    user.click_piece(0)
    open_dialog(user)
    user.click("Slide")
    suggestions = file_dialog(tmp_path / "frame.png")
    user.click("Save…")
    assert suggestions[0].endswith("stones-8-15-3-7-move-2.png")
    user.click("Clear")
    user.drop(tmp_path / "frame.png")
    assert (user.study.line.opening, user.study.cursor) == ((End.LEFT,), 2)


def test_the_optimal_line_can_be_chosen_over_ones_own(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    user.click_piece(0)
    dialog = open_dialog(user)
    user.click("+ More options")
    user.click("Optimal line")
    user.click("SVG")
    file_dialog(tmp_path / "best")
    user.click("Save…", within=dialog)
    assert contents_of(tmp_path / "best.svg").shown.view.line == ()


def test_the_preview_follows_the_choices_and_they_are_remembered(launch):
    user = launch()
    dialog = open_dialog(user)
    light = dialog.preview.image.pixelColor(1, 1).lightness()
    user.click("+ More options")
    user.click("Dark")
    assert dialog.preview.image.pixelColor(1, 1).lightness() < light / 4
    user.click("Increase width")
    user.window.close()
    options = open_dialog(launch()).form.request().options
    assert (options.theme, options.width) == ("dark", 2080)


def test_a_range_of_moves(user):
    dialog = open_dialog(user)
    user.click("+ More options")
    user.click("Increase first move", 2)
    user.click("Decrease last move", 5)
    assert dialog.form.request().options.moves == range(3, 6)


def test_it_asks_before_replacing_a_file_whose_suffix_it_added(
    user, file_dialog, tmp_path, questions
):
    (tmp_path / "mine.png").write_text("mine")
    questions.answer = False
    open_dialog(user)
    file_dialog(tmp_path / "mine")
    user.click("Save…")
    assert (tmp_path / "mine.png").read_text() == "mine"


def test_a_long_gif_can_be_cancelled(user, file_dialog, tmp_path):
    user.paste("[3, 1] * 400")
    dialog = open_dialog(user)
    user.click("Animation", settle=False)
    (tmp_path / "out").mkdir()
    file_dialog(tmp_path / "out" / "long.gif")
    user.click("Save…", settle=False)
    wait_until(lambda: any((tmp_path / "out").iterdir()))
    wait_until(dialog.progress.isVisible)
    user.click("Cancel", within=dialog, settle=False)
    wait_until(lambda: not any((tmp_path / "out").iterdir()))
    assert dialog.isVisible()


def test_a_failure_is_shown_in_the_dialog(user, file_dialog, tmp_path):
    dialog = open_dialog(user)
    file_dialog(tmp_path / "no folder" / "a.png")
    user.click("Save…")
    assert "Could not write" in dialog.status.text()


def test_a_copied_image_is_opaque_even_when_files_are_not(user):
    dialog = open_dialog(user)
    dialog.form.transparent.click()
    user.click("Copy image", within=dialog)
    image = QApplication.clipboard().image()
    assert not image.hasAlphaChannel()
    assert (image.width(), image.pixelColor(1, 1).name()) == (1920, "#ffffff")


def test_copying_does_not_depend_on_the_windows_size(user):
    images = []
    for size in ((1024, 640), (1500, 900)):
        user.window.resize(*size)
        user.press("Ctrl+Shift+F")
        images.append(QApplication.clipboard().image())
    assert images[0] == images[1]
    user.press("Ctrl+Shift+C")
    assert QApplication.clipboard().image().size() != images[0].size()


def test_the_line_is_copied_as_text(user):
    user.enter("8 15 3 7")
    user.press("Ctrl+Shift+L")
    lines = QApplication.clipboard().text().splitlines()
    assert lines[0] == "Stone Game: 8, 15, 3, 7"
    assert lines[-1].startswith("Alice wins 22–11")


def test_dropping_a_plain_picture_keeps_the_position(user, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "cat.png")
    user.drop(tmp_path / "cat.png")
    assert "carries no position" in user.text.problem.text()
    assert user.verdict == "Bob wins"


def test_a_copied_picture_pastes_back_as_its_position(user):
    start = user.study.start
    user.press("Right", "Ctrl+Shift+F")
    user.click("Clear")
    user.press("Ctrl+V")
    assert (user.study.start, user.study.cursor) == (start, 1)


def test_a_name_with_another_formats_ending_gets_that_format(user, file_dialog, tmp_path):
    open_dialog(user)
    file_dialog(tmp_path / "mine.svg")
    user.click("Save…")
    assert "<svg" in (tmp_path / "mine.svg").read_text()


def test_an_explanation_exported_in_mid_move_is_that_of_the_move_named(user):
    user.enter("8 15 3 7")
    user.playback.seek(0.6)
    dialog = open_dialog(user)
    user.click("Slide")
    show(user, dialog, "Table")
    assert dialog.publication.carried.shown.view.move == 1


@pytest.mark.parametrize("game", ["Ctrl+1", "Ctrl+2"])
def test_every_preset_previews_everything_that_it_offers(user, game):
    user.enter("YYW" if game == "Ctrl+1" else "8 15 3 7")
    dialog = open_dialog(user)
    for preset in ("Slide", "Figure", "Storyboard", "Animation", "Worksheet"):
        user.click(preset, settle=False)
        for index in range(dialog.form.subject.count()):
            dialog.publication = None
            dialog.form.subject.setCurrentIndex(index)
            dialog.form.changed.emit()
            wait_until(lambda: dialog.publication or dialog.status.property("role") == "problem")
            assert dialog.publication, (preset, dialog.form.subject.currentText())


@needs_renderers
def test_a_slide_takes_a_title_and_can_leave_the_answer_off(user, file_dialog, tmp_path):
    user.enter("8 15 3 7")
    dialog = open_dialog(user)
    user.click("Slide")
    QTest.keyClicks(dialog.form.title, "Warm-up")
    user.click_at(dialog.form.answer, QPoint(10, 10))
    file_dialog(tmp_path / "slide.pdf")
    user.click("Save…")
    (text,) = page_texts(tmp_path / "slide.pdf")
    assert ("Warm-up" in text, "Who wins?" in text, "22" in text) == (True, True, False)


@needs_renderers
@pytest.mark.parametrize(
    ("preset", "words"), [("This view", "Alice moves first"), ("Worksheet", "Name")]
)
def test_print_sends_pages_to_the_printer(user, tmp_path, monkeypatch, preset, words):
    def print_to_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return QPrintDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    user.press("Ctrl+P")
    user.click(preset)
    user.click("Print…")
    assert words in page_texts(tmp_path / "printed.pdf")[0]


def test_a_key_made_later_is_for_the_same_puzzles(user):
    dialog = open_dialog(user)
    user.click("Worksheet")
    show(user, dialog, "New puzzles")
    for choice in ("Stone Game", "Medium", "Questions", "Increase puzzles"):
        user.click(choice, within=dialog)
    user.click("Close", within=dialog)
    request = open_dialog(user).form.request()
    assert (request.puzzles, request.pages) == (("stones", 1, 1, 9), "questions")


def test_the_answer_stays_on_where_it_cannot_be_left_off(user):
    dialog = open_dialog(user)
    user.click("Slide")
    dialog.form.answer.click()
    assert not dialog.form.request().options.with_answer
    show(user, dialog, "Why")
    assert (dialog.form.answer.isVisible(), dialog.form.request().options.with_answer) == (
        False,
        True,
    )


def test_an_empty_title_field_shows_the_title_that_will_be_used(user):
    user.editor.put(LESSON)
    user.settle()
    title = open_dialog(user).form.title
    assert title.placeholderText() == user.editor.entry.title != ""
    user.click("Worksheet")
    assert title.placeholderText() == "Who wins with perfect play?"


def test_a_deck_of_questions_does_not_offer_code(user):
    dialog = open_dialog(user)
    user.click("Slide")
    show(user, dialog, "Every position")
    assert dialog.form.code.isVisible()
    user.click_at(dialog.form.answer, QPoint(10, 10))
    assert not dialog.form.code.isVisible()
