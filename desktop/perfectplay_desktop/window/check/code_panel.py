"""What to check: code in the editor, a file or a command, with the problem and Run."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QMenu, QStackedWidget, QWidget

from perfectplay import InputError
from perfectplay.checking.problems import PROBLEMS
from perfectplay.checking.source import CodeError, read_source
from perfectplay.wording import counted
from perfectplay_desktop.session.checker import Checker
from perfectplay_desktop.storage.kept_code import ORIGINS, TIME_LIMITS, CodeFile
from perfectplay_desktop.widgets.basics import STRETCH, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.code_editor import CodeEditor
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.check.command_form import CommandForm
from perfectplay_desktop.window.dialogs.choose import confirm

NO_SANDBOX = "Runs on this computer with your rights. This is not a sandbox."
_PLACEHOLDER = (
    "Type or paste Python: a Solution class or a plain function.\n"
    "List, cache, math, collections and the like need no import."
)


class CodePanel(QWidget):
    """Each origin keeps its own content, so that trying another loses nothing."""

    def __init__(self, checker: Checker) -> None:
        super().__init__()
        self._checker, self._keeper = checker, checker.keeper
        keeper = checker.keeper
        self._code = self._path = ""  # that the two editors show

        self.problem = QComboBox()
        self.problem.setAccessibleName("Problem")
        self.problem.setToolTip("The problem that your code solves")
        self.problem.addItem("From the function’s name", "")
        for each in PROBLEMS.values():
            self.problem.addItem(each.title, each.name)
        self.problem.activated.connect(lambda: keeper.change(problem=self.problem.currentData()))
        self.origins = Segments("Where the code is", {each: each.capitalize() for each in ORIGINS})
        self.origins.chosen.connect(lambda origin: keeper.change(origin=origin))
        self.run = Button("Run the check", checker.run, "primary", "Ctrl+Enter")
        problem = row(Text("Problem", "muted", wrap=False), self.problem)
        bar = row(self.origins, STRETCH, self.run)
        # Large text needs two rows in the smallest window.
        is_large = look.text_scale > 1.1
        bars = column(row(problem, STRETCH), bar) if is_large else row(problem, bar)
        bars.setContentsMargins(10, 10, 10, 10)

        self.editor = CodeEditor("Your code")
        self.editor.setPlaceholderText(_PLACEHOLDER)
        self.editor.textChanged.connect(self._store_code)
        self.file_view = CodeEditor("The file’s code")
        self.file_view.setReadOnly(True)
        self.file_view.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.file_view.setPlaceholderText(
            "Edit the file in your own editor. Each run reads it anew."
        )
        self.file_name = Text(role="muted")
        file_bar = row(Button("Open a file…", self.choose_file), self.file_name, spacing=12)
        file_bar.setContentsMargins(10, 0, 10, 10)
        file_bar.setStretch(1, 1)
        self.command = CommandForm(checker)
        self._pages = QStackedWidget()
        for page in (self.editor, box(column(file_bar, self.file_view, spacing=0)), self.command):
            self._pages.addWidget(page)

        self.status = Text(role="muted")
        self.set_aside = Button("Other code", role="quiet", tip="From another window, or replaced")
        self.set_aside.setMenu(QMenu(self))
        self.set_aside.menu().aboutToShow.connect(self._list_set_aside)
        self.time_limit = Button("", role="quiet", tip="Processor time for each input")
        self.time_limit.setMenu(QMenu(self))
        for seconds in TIME_LIMITS:
            choose = partial(keeper.change, seconds=seconds)
            self.time_limit.menu().addAction(counted(int(seconds), "second"), choose)
        foot = row(self.status, self.set_aside, self.time_limit)
        foot.setContentsMargins(12, 2, 8, 2)
        foot.setStretch(0, 1)

        layout = column(bars, self._pages, box(foot, "underBar"), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        keeper.changed.connect(self._refresh)
        checker.changed.connect(self._refresh)
        checker.checking.busy_changed.connect(self._show_file)

    @property
    def field(self) -> QWidget:
        """Where the keyboard belongs."""
        return (self.editor, self.file_view, self.command.field)[self._pages.currentIndex()]

    def choose_file(self) -> None:
        filters = "Python (*.py);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self, "Open a file", self._keeper.kept.path, filters)
        if name:
            self._keeper.change(origin="file", path=name)
            self._show_file()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._show_file()

    def _store_code(self) -> None:
        # Coloring counts as a change too, and must not pass for the user's.
        if (code := self.editor.toPlainText()) != self._code:
            # What was chosen for one program is not meant for another pasted over it.
            choices = {"problem": "", "function": ""} if _is_other(self._code, code) else {}
            self._code = code
            self._keeper.change(code=code, **choices)

    def _refresh(self) -> None:
        checker, kept = self._checker, self._keeper.kept
        if kept.code != self._code:
            self._code = kept.code
            with QSignalBlocker(self.editor):
                self.editor.setPlainText(kept.code)
            self.editor.fit_gutter()
            self._code = self.editor.toPlainText()
        if kept.path != self._path:
            self._show_file()
        self.problem.setCurrentIndex(self.problem.findData(kept.problem))
        self.origins.show_choice(kept.origin)
        self._pages.setCurrentIndex(ORIGINS.index(kept.origin))
        self.run.setEnabled(kept.has_program)
        trouble = self._keeper.trouble
        self.status.say_as("problem" if trouble else "muted", trouble or NO_SANDBOX)
        self.time_limit.relabel(f"Time limit: {kept.seconds:g} s")
        self.set_aside.setVisible(bool(self._keeper.set_aside()))
        line = checker.refusal.line if isinstance(checker.refusal, CodeError) else None
        if checker.finding and checker.finding.failure:
            line = checker.finding.failure.line
        for view in (self.editor, self.file_view):
            view.mark_fault(line if view is self.field and not checker.is_outdated else None)

    def _show_file(self) -> None:
        self._path, text, trouble = self._keeper.kept.path, "", ""
        try:
            text = read_source(Path(self._path)) if self._path else ""
        except InputError as error:
            trouble = f"{Path(self._path).name}: {error}"
        self.file_name.say_as("problem" if trouble else "muted", trouble or self._path)
        if text != self.file_view.toPlainText():
            self.file_view.setPlainText(text)
            self.file_view.mark_fault(self.file_view.fault)

    def _list_set_aside(self) -> None:
        menu, files = self.set_aside.menu(), self._keeper.set_aside()
        menu.clear()
        for file in files:
            menu.addAction(_label(file).replace("&", "&&"), partial(self._keeper.bring_back, file))
        menu.addSeparator()
        menu.addAction("Discard them all…", partial(self._discard, files))

    def _discard(self, files: list[CodeFile]) -> None:
        if confirm(self, "Discard all kept code but what is in the editor?", "Discard"):
            self._keeper.discard(files)


def _label(file: CodeFile) -> str:
    lines = [line.strip() for line in file.kept.code.strip().splitlines()]
    first = next((line for line in lines if line.startswith("def ")), lines[0])
    first = first.partition("(")[0] or first
    when = time.strftime("%d %b %H:%M", time.localtime(file.written))
    return f"{' '.join(first.split())[:40]} ({counted(len(lines), 'line')}, {when})"


def _is_other(old: str, new: str) -> bool:
    """Whether the old functions are all gone, in a change of more than the line being typed."""
    before, after = (set(map(str.strip, code.splitlines())) for code in (old, new))
    shares_a_function = any(line.startswith("def ") for line in before & after)
    return "def " in old and len(after - before) > 1 and not shares_a_function
