import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest

from perfectplay import End
from perfectplay_desktop.storage.loading import contents_of
from perfectplay_desktop.window.dialogs.export import ExportDialog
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
    dialog = open_dialog(user)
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
    user.click("Why", within=dialog)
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
