import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from perfectplay_desktop.widgets.code_editor import CodeEditor
from perfectplay_desktop.widgets.look import look

Key = Qt.Key


@pytest.fixture
def editor(qtbot):
    editor = CodeEditor("Code")
    qtbot.addWidget(editor)
    return editor


def color_at(editor, line, place):
    spans = editor.document().findBlockByNumber(line).layout().formats()
    span = next(each for each in spans if each.start <= place < each.start + each.length)
    return span.format.foreground().color().name()


def test_enter_tab_and_backspace_keep_the_indent(editor):
    for line in ("def f(a):", "if a:", "return 1", ""):
        QTest.keyClicks(editor, line)
        QTest.keyClick(editor, Key.Key_Return if line else Key.Key_Tab)
    assert editor.toPlainText() == "def f(a):\n    if a:\n        return 1\n        "
    QTest.keyClick(editor, Key.Key_Backspace)
    assert editor.toPlainText().endswith("1\n    ")


def test_tab_moves_whole_lines_and_undoes_as_one_step(editor):
    QTest.keyClick(editor, Key.Key_A)
    editor.insertPlainText("\n\n  b")
    editor.selectAll()
    QTest.keyClick(editor, Key.Key_Tab)
    assert editor.toPlainText() == "    a\n\n      b"
    for _ in range(2):
        QTest.keyClick(editor, Key.Key_Backtab)
    assert editor.toPlainText() == "a\n\nb"
    editor.undo()
    assert editor.toPlainText() == "a\n\n  b"


def test_colors_follow_a_string_over_several_lines(editor, qapp):
    qapp.processEvents()
    editor.setPlainText('x = """a\nif \'\'\'\n""" if y # """\n"😀" if z')
    theme = look.theme
    assert color_at(editor, 1, 0) == theme.literal
    assert color_at(editor, 2, 4) == theme.keyword
    assert [color_at(editor, 3, place) for place in (3, 6, 8)] == [
        *(theme.literal, theme.keyword, theme.text)
    ]
