"""A whole lesson with a clicker's two keys."""

import pytest

from perfectplay_desktop.window.presentation.window import PresentationWindow
from tests.desktop.export.lesson import LESSON
from tests.desktop.user import wait_until


@pytest.fixture
def screen(user):
    user.editor.put(LESSON)
    user.settle()
    user.click("Present")
    screen = user.window.findChild(PresentationWindow)
    screen.activateWindow()
    wait_until(screen.isActiveWindow)
    return screen


def seen(user, screen):
    figure = screen.presenter.diagram
    board = f"step {figure.step}" if figure else f"move {user.study.cursor}"
    return screen.heading.title[:6], screen.heading.note, screen.verdict.text[:14], board


def test_two_keys_go_through_the_whole_lesson_and_back(user, screen):
    question, won = "Who wins with ", "Ada wins 22–11"
    lesson = [
        ("Greedy", "Which end?", question, "move 0"),
        ("Greedy", "Which end?", won, "move 0"),
        ("Greedy", "The smaller end", won, "move 1"),
        *(("Greedy", "", won, f"move {made}") for made in (2, 3, 4)),
        ("The ta", "", question, "move 0"),
        ("The ta", "", "Ada wins 5–3 w", "move 0"),
        *(("The ta", "", "Ada wins 5–3 w", f"step {step}") for step in range(4)),
        ("On top", "", question, "move 0"),
        ("On top", "", "Ada wins with ", "move 0"),
        ("On top", "", "Ada wins with ", "move 1"),
    ]
    assert screen.isFullScreen()
    for key, slides in (("PgDown", lesson), ("PgUp", lesson[::-1])):
        for slide in slides:
            assert seen(user, screen) == slide
            assert not screen.grab().isNull()
            user.press(key)
        assert seen(user, screen) == slides[-1]


def test_nothing_gives_the_answer_away_before_it_is_revealed(user, screen):
    user.press("C")
    canvas = screen.canvas
    assert user.rows(screen.choices.list) == ["left, 8", "right, 7"]
    user.click_at(canvas, canvas.piece_boxes()[0].center().toPoint())
    assert (user.study.cursor, user.playback.length) == (1, 1)
    assert (canvas.frame().caption.detail, canvas.marks()[0].arrows) == ("Score 8–0.", ())
    user.press("PgDown")
    assert (user.study.cursor, user.rows(screen.choices.list)[0]) == (0, "left, 8: loses by 3")


def test_a_suggested_move_is_answered_once_the_answer_is_out(user, screen):
    user.press("PgDown")
    user.click_at(screen.canvas, screen.canvas.piece_boxes()[0].center().toPoint())
    assert screen.verdict.text == "Grace wins 18–15 from here"
    user.press("O")
    assert (user.study.cursor, user.study.line.departures) == (0, ())


def test_presenting_changes_nothing_and_esc_leaves(user, screen):
    before = user.editor.document
    user.press(*["PgDown"] * 9, "Del")
    user.press("Esc")
    user.activate()
    assert (user.editor.document, user.controller.is_presenting) == (before, False)
    assert [entry.view for entry in user.entries] == [entry.view for entry in before.entries]
    assert user.verdict == "Ada wins 5–3"


def test_page_up_takes_a_suggested_move_back_and_the_lesson_does_not_keep_it(user, screen):
    before = user.editor.document
    user.press("PgDown", "PgDown")
    own = user.study.line.moves
    worse = next(move for move in user.study.position.moves() if move != own[1])
    user.click_at(
        screen.canvas,
        screen.canvas.piece_boxes()[user.study.position.index_at(worse)].center().toPoint(),
    )
    assert (user.study.line.moves[1], "Page Up" in screen.verdict.small_print()) == (worse, True)
    user.press("PgUp")
    assert (user.study.line.moves, user.study.cursor) == (own, 1)
    assert user.editor.document == before


def test_the_end_is_announced_and_k_shows_the_code(user, screen):
    user.press("Ctrl+PgDown", "PgDown", "PgDown")
    plain = screen.figure.grab().toImage()
    user.press("K")
    assert screen.figure.grab().toImage() != plain
    user.press(*["PgDown"] * 9)
    assert screen.verdict.small_print() == "That was the last. Esc leaves."


def test_a_clicker_gets_past_a_long_explanation(user, screen, monkeypatch):
    monkeypatch.setattr("perfectplay_desktop.session.presenter.MOST_STEPS", 1)
    user.press("Ctrl+PgDown", "PgDown")
    steps = []
    for key in ("PgDown", "PgDown", "PgUp", "PgDown", "PgDown"):
        user.press(key)
        steps.append(seen(user, screen)[-1])
    assert steps == ["step 0", "step 3", "step 0", "step 3", "move 0"]


def test_a_click_on_the_tab_that_is_already_open_chooses_it(user):
    user.enter("8 15 3 7")
    assert user.editor.entry.view.explanation is None
    user.click("Table")
    assert user.editor.entry.view.explanation == "table"
