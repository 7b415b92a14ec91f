"""Whatever is done in whatever order, what is shown belongs to the current position.

For a long run that also prints memory: RANDOM_STEPS=20000 pytest -s -k random_actions
"""

import os
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QPushButton

from perfectplay.game import Player
from perfectplay.games import words_for
from perfectplay_desktop.controller import Mode
from perfectplay_desktop.dialogs.export import ExportDialog
from tests.desktop.user import wait_until
from tests.known import babylon_wins, stones_margin, true_worth

STEPS = int(os.environ.get("RANDOM_STEPS", "400"))
KEYS = ["Left", "Right", "Right", "Home", "End", "Space", "Up", "Down", "Return", "Esc", "O", "H"]
KEYS += ["E", "Backspace", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+F", "Ctrl+Shift+L"]
KEYS += [f"Ctrl+{number}" for number in (1, 2, 3, 3, 3, 4, 5)]
TEXTS = ["YYWG", "5 3 4 5", "[1, 2", "Y3 W3", "(2, Y) (2, W) (1, Y)", "7", "-1 0 2", "Y", "[3]*70"]
OPENS_A_DIALOG = ("Rules", "Export…", "Copy image", "Speed", "Memory budget…")


def check(user):
    window, study, controller = user.window, user.study, user.controller
    frame = window.canvas.frame()
    assert frame.positions[0] == study.start
    assert study.position == frame.positions[study.cursor]
    assert study.cursor == int(user.playback.time)
    if controller.mode is not Mode.PRACTICE and study.start.size:
        assert words_for(study.start).describe(study.start) in user.text.reading.text()
    if user.verdict.startswith(("Alice", "Bob", "Tie")):
        assert controller.mode is Mode.WATCH
        assert study.value.worth == true_worth(study.start)
        assert user.verdict == words_for(study.start).headline(study.start, study.value)
    for choice in study.choices or ():
        assert choice.value.worth == -true_worth(study.position.play(choice.move))
    shown = user.rows(window.results.choices)
    names = [words_for(study.start).move_name(study.position, m) for m in study.position.moves()]
    assert not shown or sorted(row.partition(":")[0] for row in shown) == sorted(names)
    if study.line:
        value = study.line.value_for(Player.at(study.cursor), study.cursor)
        assert value.worth == true_worth(study.position)
    if controller.contest_is_on:
        assert window.results.line.model().rowCount() <= study.reach
    if window.drawer.view.diagram is not None:
        assert window.drawer.subject[1:] == (study.line, study.cursor)


def act(user, chance, tmp_path, file_dialog):
    window, kind = user.window, chance.random()
    if kind < 0.35:
        buttons = [
            each
            for each in window.findChildren(QPushButton)
            if each.isVisible() and each.isEnabled() and each.accessibleName() not in OPENS_A_DIALOG
        ]
        user.click_at(chance.choice(buttons), settle=False)
    elif kind < 0.65:
        window.canvas.setFocus()
        user.press(chance.choice(KEYS), settle=False)
    elif kind < 0.8:
        for _ in range(2):
            if pieces := list(window.canvas.piece_boxes()):
                user.click_at(window.canvas, user.piece(chance.choice(pieces)), settle=False)
    elif kind < 0.92:
        rows = chance.choice(
            [window.results.choices, window.results.line, window.results.variations]
        )
        if rows.isVisible() and rows.model().rowCount():
            user.click_row(rows, chance.randrange(rows.model().rowCount()))
    elif kind < 0.97:
        window.canvas.setFocus()
        user.paste(chance.choice(TEXTS), settle=False)
    elif kind < 0.99 or not user.controller.may_export:
        user.controller.cancel()
    else:
        export(user, chance, tmp_path, file_dialog)


def export(user, chance, tmp_path, file_dialog):
    user.window.export()
    dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
    user.click("Frame", within=dialog, settle=False)
    file_dialog(tmp_path / "picture.png")
    user.click("Save…", within=dialog, settle=False)
    if chance.random() < 0.5:
        dialog.reject()
        dialog.reject()
    wait_until(lambda: QApplication.activeModalWidget() is None)
    user.window.activateWindow()
    wait_until(user.window.isActiveWindow)
    assert not list(tmp_path.glob(".*.part"))


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 2**20


def test_random_actions(launch, tmp_path, file_dialog):
    chance, user = Random(int(os.environ.get("RANDOM_SEED", "1"))), launch()
    for step in range(1, STEPS + 1):
        if step % (STEPS // 4 + 1) == 0:  # seldom, or closing would hide a leak
            entered = user.controller.entered
            user.window.close()
            user.window.deleteLater()
            user = launch(animated=chance.random() < 0.5, settle=False)
            assert user.controller.entered == entered
        else:
            act(user, chance, tmp_path, file_dialog)
        if user.controller.entered.game == "babylon" and user.controller.entered.size > 13:
            user.window.input.clear()  # past what the brute force checks quickly
        check(user)
        if chance.random() < 0.6:
            user.settle()
        else:
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        check(user)
        if step % 2000 == 0:
            babylon_wins.cache_clear()
            stones_margin.cache_clear()
            print(f"step {step}: {resident_megabytes()} MB")
