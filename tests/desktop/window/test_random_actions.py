"""Whatever is done in whatever order, what is shown is true, and every file holds what it should.

For a long run that also prints memory: RANDOM_STEPS=20000 pytest -s -m sweep -k test_random_actions
"""

import os
import re
import shutil
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QPushButton

from perfectplay import Stones
from perfectplay.game import Player
from perfectplay.games import words_for
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.storage.document_file import read_file, write_file
from perfectplay_desktop.window.dialogs.export import ExportDialog
from tests.desktop.user import wait_until
from tests.known import babylon_wins, stones_margin, true_worth
from tests.marks import sweep

STEPS = int(os.environ.get("RANDOM_STEPS", "400"))
SEED = int(os.environ.get("RANDOM_SEED", "1"))
KEYS = ["Left", "Right", "Right", "Home", "End", "Up", "Down", "Return", "Esc", "O", "H", "E"]
KEYS += ["Backspace", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+F", "Ctrl+Shift+L", "Ctrl+D"]
KEYS += ["Y", "+", "Del", "Ctrl+Shift+D", "Ctrl+Del", "Alt+Up", "Ctrl+PgUp", "Ctrl+PgDown"]
KEYS += [f"Ctrl+{number}" for number in (1, 2, 3, 3, 3, 4, 5)]
TEXTS = ["YYWG", "5 3 4 5", "[1, 2", "Y3 W3", "(2, Y) (2, W) (1, Y)", "7", "-1 0 2", "Y", "[3]*70"]
# These open a dialog or another document, or run on the clock.
NOT_CLICKED = ("Rules", "Present", "Export…", "Memory budget…", "Open it", "Walk through the steps")
NOT_CLICKED += ("Open a file…", "Run the check")


def check_window(user):
    body, study, controller = user.body, user.study, user.controller
    frame = body.canvas.frame()
    assert frame.positions[0] == study.start == controller.entry.start
    assert study.position == frame.positions[study.cursor]
    assert study.cursor == int(user.playback.time)
    if controller.shows_document and study.start.size:
        assert words_for(study.start).describe(study.start) in user.text.reading.text()
    if user.verdict.startswith(("Alice", "Bob", "Tie")):
        assert controller.contest is None
        assert study.value.worth == true_worth(study.start)
        value = study.line.value_for(Player.ALICE, study.cursor) if study.line else study.value
        headline = words_for(study.start).headline(study.start, value, controller.names)
        assert user.verdict == headline
    for choice in study.choices or ():
        assert choice.value.worth == -true_worth(study.position.play(choice.move))
    shown = user.rows(body.results.choices.list)
    names = [words_for(study.start).move_name(study.position, m) for m in study.position.moves()]
    assert not shown or {re.split(r":| \(", row)[0] for row in shown} <= set(names)

    if study.line:
        value = study.line.value_for(Player.at(study.cursor), study.cursor)
        assert value.worth == true_worth(study.position)
    if controller.keeps_secrets:
        assert body.results.moves.list.model().rowCount() <= user.reach
    if body.stage.drawer.view.diagram is not None:
        scene = body.stage.drawer.subject[1]
        assert (scene.line, scene.ply) == (study.line, study.cursor)
    for entry in user.entries:
        value = user.session.verdicts.value_of(entry)
        assert value is None or value.worth == true_worth(entry.start)


class Own(NamedTuple):
    """A window's file, and what that held when the window last read or wrote it."""

    path: Path | None = None
    held: Document | None = Document()
    data: bytes = b""

    @property
    def is_stale(self):
        return self.path is not None and self.path.read_bytes() != self.data


class Run:
    """Acts by chance, and keeps a simple model of the files beside the app's."""

    def __init__(self, launch, folder, file_dialog, questions, seed):
        self.chance = Random(seed)
        self._launch, self._folder = launch, folder
        self._file_dialog, self._questions = file_dialog, questions
        self.paths = [folder / f"{name}.perfectplay" for name in "ABC"]
        self.on_disk = {}  # by path, the document that it must hold
        self.own = {}  # by user
        self.left_behind = []  # unsaved documents, each with its `own`, that must stay recoverable
        self.last = (Document(), Own())  # what the next start must show
        self.users = []
        for path in self.paths:
            self.change_outside(path)
        self.start()

    @property
    def user(self):
        return self.users[-1]

    def step(self):
        weights = {
            self.click_button: 22,
            self.press_key: 26,
            self.click_pieces: 12,
            self.click_row: 10,
            self.paste: 5,
            self.type_words: 5,
            self.open: 4,
            self.save: 5,
            self.save_as: 2,
            self.change_outside: 2,
            self.recover: 2,
            self.restart: 1,
            self.use_second_window: 2,
            self.export: 1,
        }
        action = self.chance.choices(list(weights), list(weights.values()))[0]
        action()
        user = self.user
        if user.editor.game == "babylon" and user.editor.entry.start.size > 13:
            user.editor.remove()  # past what the brute force checks quickly
        check_window(user)
        self.rest()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        check_window(user)
        self.check_files()
        return action.__name__, user.editor.document, user.study.cursor

    def rest(self):
        """Wait for everything that runs on a thread or a clock, so that a seed replays a run."""
        for user in self.users:

            def is_still(user=user):
                user.playback.seek(user.playback.target) if not user.playback.at_rest else None
                return user.is_idle() and not user.session.computer.is_busy

            wait_until(is_still)

    def check_files(self):
        for path, document in self.on_disk.items():
            assert read_file(path)[0] == document
        for user in self.users:
            path, held, _ = self.own[user]
            assert user.title.startswith(path.name if path else "Perfect Play")
            assert user.window.isWindowModified() == bool(path and user.editor.document != held)
        assert len(self.user.session.documents.recovered()) == len(self.left_behind)

    # The board and the panels

    def click_button(self):
        buttons = [
            each
            for each in self.user.window.findChildren(QPushButton)
            if each.isVisible() and each.isEnabled() and not each.menu()
            if each.accessibleName() not in NOT_CLICKED
        ]
        self.user.click_at(self.chance.choice(buttons), settle=False)

    def press_key(self):
        self.user.body.canvas.setFocus()
        self.user.press(self.chance.choice(KEYS), settle=False)

    def click_pieces(self):
        canvas = self.user.body.canvas
        for _ in range(2):
            if pieces := list(canvas.piece_boxes()):
                self.user.click_at(
                    canvas, self.user.piece(self.chance.choice(pieces)), settle=False
                )
                check_window(self.user)
                self.rest()

    def click_row(self):
        body, results = self.user.body, self.user.body.results
        rows = self.chance.choice(
            [results.choices.list, results.moves.list, body.input.positions.list]
        )
        if rows.isVisible() and rows.count:
            self.user.click_row(rows, self.chance.randrange(rows.count))

    def paste(self):
        self.user.body.canvas.setFocus()
        work = [entry for entry in self.user.entries if entry.has_work]
        self.user.paste(self.chance.choice(TEXTS))
        assert all(entry in self.user.entries for entry in work)

    def type_words(self):
        self.user.press("Ctrl+3", self.chance.choice(["F2", "Ctrl+T", "Ctrl+L"]))
        self.user.type(self.chance.choice(TEXTS))
        self.user.press("Return", settle=False)

    def export(self):
        user = self.user
        if not user.controller.may_export or user.body.is_checking:
            return
        user.choose("export")
        dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
        user.click("Slide", within=dialog)
        self._file_dialog(self._folder / "picture.png")
        user.click("Save…", within=dialog, settle=False)
        if self.chance.random() < 0.5:
            dialog.reject()
            dialog.reject()
        wait_until(lambda: QApplication.activeModalWidget() is None)
        user.activate()
        wait_until(lambda: not list(self._folder.glob(".*.part")))

    # Files and windows

    def change_outside(self, path=None):
        path = path or self.chance.choice(self.paths)
        piles = [self.chance.randrange(10**6) for _ in range(4)]
        self.on_disk[path] = write_file(Document((Entry(Stones.of(piles)),)), path).document

    def open(self):
        user, path = self.user, self.chance.choice(self.paths)
        before = (user.editor.document, self.own[user])
        is_same_file = path == before[1].path
        agreed = self.expect_question(is_same_file and is_unsaved(*before))
        user.drop(path)
        self.check_question()
        earlier = [each for each in self.left_behind if each[1].path == path]
        if is_same_file and not agreed:
            assert user.editor.document == before[0]
        elif earlier and not is_same_file:
            self.take_up(earlier)
        else:
            self.own[user] = self.fresh(path)
            self.check_shows(self.on_disk[path])
        if not is_same_file:
            self.leave(*before)
            assert not user.editor.opened.can_undo

    def recover(self):
        user = self.user
        if drafts := user.session.documents.recovered():
            before = (user.editor.document, self.own[user])
            user.session.documents.recover(drafts[0])
            self.take_up(self.left_behind)
            self.leave(*before)

    def save(self):
        path = self.own[self.user].path
        if path is None:
            self.save_as()
            return
        agreed = self.expect_question(self.own[self.user].is_stale)
        self.user.press("Ctrl+S", settle=False)
        self.check_question()
        if agreed:
            self.note_saved(path)

    def save_as(self):
        path = self.chance.choice(self.paths)
        self._file_dialog(path)
        self.user.press("Ctrl+Shift+S", settle=False)
        self.note_saved(path)

    def restart(self):
        while self.users:
            self.quit()
        self.start()

    def use_second_window(self):
        if len(self.users) == 1:
            self.user.session.documents.autosave.save_now()
            self.last = (Document(), Own())
            self.start()
        else:
            self.chance.shuffle(self.users)
            self.quit()
            self.user.activate()

    def start(self):
        self.users.append(self._launch(seed=self.chance.random()))
        path = self.last[1].path
        if is_unsaved(*self.last):
            self.take_up([self.last])
        else:
            self.own[self.user] = self.fresh(path) if path else Own()
            self.check_shows(self.on_disk.get(path, Document()))

    def quit(self):
        user = self.users.pop()
        self.last = (user.editor.document, self.own.pop(user))
        self.leave(*self.last)
        user.window.close()
        user.window.deleteLater()

    def leave(self, document, own):
        if is_unsaved(document, own):
            self.left_behind.append((document, own))

    def take_up(self, candidates):
        """The window must now hold one of these documents, whole."""
        document, file = self.user.editor.document, self.user.session.documents.file
        own_path = file.path if file else None
        found = next(each for each in candidates if (each[0], each[1].path) == (document, own_path))
        self.left_behind.remove(found)
        own = found[1]
        if self.on_disk.get(own_path) == document:  # another window has saved the same since
            own = self.fresh(own_path)
        self.own[self.user] = own._replace(held=None) if own.is_stale else own

    def check_shows(self, document):
        assert is_same_work(self.user.editor.document, document, self.user.controller.contest)

    def note_saved(self, path):
        self.on_disk[path] = self.user.editor.document
        self.own[self.user] = self.fresh(path)

    def fresh(self, path):
        return Own(path, self.on_disk[path], path.read_bytes())

    def expect_question(self, expected):
        """Whether the action is to go ahead."""
        self._expects_question = bool(expected)
        self._questions.asked.clear()
        self._questions.answer = self.chance.random() < 0.5
        return self._questions.answer or not expected

    def check_question(self):
        assert len(self._questions.asked) == self._expects_question
        self._questions.answer = None


def is_same_work(shown, kept, contest):
    """In Play, the computer goes on with a game that was kept at its turn."""
    if shown == kept or not contest:
        return shown == kept
    now, before = shown.shown, kept.shown
    return now.start == before.start and now.played[:-1] == before.played


def is_unsaved(document, own):
    return document != own.held


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 2**20


@pytest.mark.parametrize("steps", [25, sweep(STEPS)])
def test_random_actions(launch, tmp_path, file_dialog, questions, steps):
    run = Run(launch, tmp_path, file_dialog, questions, SEED)
    for step in range(1, steps + 1):
        run.step()
        if step % 2000 == 0:
            babylon_wins.cache_clear()
            stones_margin.cache_clear()
            print(f"step {step}: {resident_megabytes()} MB")


@pytest.mark.sweep
def test_a_seed_replays_a_run(launch, tmp_path, file_dialog, questions):
    def story():
        run = Run(launch, tmp_path, file_dialog, questions, SEED + 1)
        steps = [run.step() for _ in range(60)]
        while run.users:
            run.quit()
        shutil.rmtree(tmp_path / "config")
        return steps

    assert story() == story()
