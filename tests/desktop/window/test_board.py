"""Editing on the board, and what the board and the results show of the solver's values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QHeaderView

from perfectplay import Babylon, End, Merge, Outcome, Stones
from perfectplay.line import follow, optimal_line
from perfectplay.solution import new_solver
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.move_list import Branch, MoveList, Note, Played
from perfectplay_desktop.model.study import Study
from tests.desktop.user import LEFT, NO_KEYS, wait_until

IN_PROGRESS = Babylon.of([(3, "Y"), (1, "Y"), (2, "W"), (2, "W"), (1, "G"), (1, "G"), (2, "B")])


@pytest.fixture
def canvas(user):
    return user.body.canvas


def click_slot(user, kind):
    canvas = user.body.canvas
    user.click_at(canvas, canvas.slot_boxes()[kind].center().toPoint())


def outcomes(canvas):
    return {at: value and value.outcome for at, value in canvas.marks()[0].targets.items()}


def has_color(canvas, color):
    image, wanted = canvas.grab().toImage(), QColor(color).rgb()
    return wanted in memoryview(image.constBits()).cast("I")


def test_a_game_in_progress_is_entered_with_the_mouse_alone(user, canvas):
    user.click("Clear")
    for color in "YYWWGGB":
        click_slot(user, color)
    for place, notches in ((0, 2), (2, 1), (3, 1)):
        user.scroll(canvas, user.piece(place), notches)
    user.right_click(canvas, user.piece(6), "Height", "2")
    assert user.study.start == IN_PROGRESS


def test_it_is_entered_with_the_keyboard_alone(user):
    user.press("Ctrl+K")
    user.type("y++y")
    user.type("w+w2")
    user.press("Return")
    user.type("ggk+")
    user.press("Shift+B", "Ins", "Del")
    assert user.study.start == IN_PROGRESS


def test_the_menu_recolors_inserts_and_removes(user, canvas):
    user.enter("YW")
    user.right_click(canvas, user.piece(0), "Color", "Green")
    user.right_click(canvas, user.piece(1), "Insert")
    user.right_click(canvas, QPoint(5, 5), "Add a red")
    user.right_click(canvas, user.piece(0), "Remove")
    assert user.text.field.toPlainText() == "2W 1R"


def test_piles_are_edited_on_the_board(user, canvas):
    user.enter("3 4")
    click_slot(user, "left")
    click_slot(user, "right")
    user.scroll(canvas, user.piece(1), -1)
    user.scroll(canvas, user.piece(1), -5)
    user.right_click(canvas, user.piece(3), "Stones", "Another")
    user.type("250")
    user.press("Return")
    assert user.study.start.row == (5, 1, 4, 250)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.study.start.row == (5, 3, 4, 5)


def test_slots_show_only_under_the_mouse_at_the_start_in_watch(user, canvas):
    assert not canvas.marks()[0].shows_slots
    user.hover(canvas, QPoint(5, 5))
    assert canvas.marks()[0].shows_slots
    start = user.study.start
    for keys in ("Right", "Ctrl+4"):
        user.press(keys)
        user.scroll(canvas, user.piece(11), 1)
        assert (canvas.marks()[0].shows_slots, user.study.start) == (False, start)


def test_an_edit_past_the_limit_is_explained(user, canvas):
    user.enter("12Y 12W 12G 12B")
    click_slot(user, "Y")
    assert "limit of 48" in canvas.footer.notice


def test_an_edit_leaves_a_position_with_lines_as_it_was_and_says_so(user, canvas):
    user.enter("8 15 3 7")
    user.click_piece(0)
    user.press("Home")
    user.scroll(canvas, user.piece(1), 1)
    assert [(e.start.row[1], bool(e.variations)) for e in user.entries] == [(15, True), (16, False)]
    assert "new position" in canvas.footer.notice


@pytest.mark.parametrize("text", ["8 15 3 7", "YYWW"])
def test_start_from_here_adds_the_position_on_the_board(user, canvas, text):
    user.enter(text)
    user.press("Right")
    pieces = user.study.position.size
    user.right_click(canvas, QPoint(5, 5), "Start from here")
    assert [entry.start.size for entry in user.entries] == [pieces + 1, pieces]
    assert user.study.position.ply == 0


def test_up_and_down_move_up_and_down(user, canvas):
    user.press("Down", "Right")
    above = canvas.piece_boxes()[canvas.hand.focus]
    user.press("Down")
    below = canvas.piece_boxes()[canvas.hand.focus]
    assert (below.left(), below.top() > above.bottom()) == (above.left(), True)
    user.press("Up")
    assert canvas.piece_boxes()[canvas.hand.focus] == above
    user.press("Esc", "Right")
    assert user.study.cursor == 1


def test_each_target_says_whether_it_wins(user, canvas):
    user.enter("4Y 4W 3G 1B")
    user.click_piece(8)
    assert outcomes(canvas) == dict.fromkeys({*range(11)} - {8}, Outcome.LOSS) | {11: Outcome.WIN}
    assert has_color(canvas, LIGHT.good_tint)
    user.press("Esc")
    user.click_piece(0)
    assert not has_color(canvas, LIGHT.good_tint)


def test_in_play_targets_are_neutral(user, canvas):
    user.enter("4Y 4W 3G 1B")
    user.press("Ctrl+4")
    user.click_piece(8)
    user.hover(canvas, user.piece(11))
    assert (set(outcomes(canvas).values()), canvas.marks()[1]) == ({None}, "")
    assert not has_color(canvas, LIGHT.good_tint)
    assert not has_color(canvas, LIGHT.bad_tint)


def test_the_target_of_a_drag_responds(user, canvas):
    user.enter("4Y 4W 3G 1B")
    QTest.mousePress(canvas, LEFT, NO_KEYS, user.piece(8))
    QTest.mouseMove(canvas, user.piece(11))
    assert canvas.marks()[1] == "Wins. It buries blue, leaving 3 colors."
    QTest.mouseRelease(canvas, LEFT, NO_KEYS, user.piece(11))


def test_hovering_over_an_end_pile_or_a_choice_shows_the_move(user, canvas):
    user.enter("8 15 3 7")
    user.hover(canvas, user.piece(0))
    assert (canvas.marks()[0].arrows[0][:2], canvas.marks()[1]) == (
        (End.LEFT, Outcome.LOSS),
        "Loses by 3.",
    )
    user.hover(canvas, user.piece(1))
    assert not canvas.marks()[0].arrows
    choices = user.body.results.choices.list
    user.hover(choices.viewport(), choices.visualRect(choices.index_at(1)).center())
    assert (canvas.marks()[0].arrows[0].move, canvas.marks()[1]) == (End.RIGHT, "Wins by 11.")


def test_a_hint_is_an_arrow(user, canvas):
    user.enter("4Y 4W 3G 1B")
    user.press("Ctrl+4", "H")
    assert [arrow.move for arrow in canvas.marks()[0].arrows] == [Merge(8, 11)]


def test_a_first_launch_states_the_goal_the_question_and_two_first_moves(user, canvas):
    results = user.body.results
    assert "Whoever cannot move loses" in canvas.frame().caption.detail
    assert results.card.question.text() == "Can the first player force a win?"
    assert results.choices.title.text() == "Alice’s 16 moves, 2 different"
    assert results.choices.list.count == 2


def test_no_scrolling_area_sits_inside_another(user):
    for keys in ("Ctrl+1", "Ctrl+4", "Ctrl+5"):
        user.press(keys)
        for area in user.window.findChildren(QAbstractScrollArea):
            inner = area.findChildren(QAbstractScrollArea)
            assert [e for e in inner if e.isVisible() and not isinstance(e, QHeaderView)] == []


def test_everything_shown_is_about_the_move_on_the_board(user, canvas):
    user.enter("4Y 2W 2G 4B")
    user.press("Ctrl+4")
    user.click("Both")
    user.click_piece(0, 1, 4, 6)
    while moves := user.study.position.moves():
        user.click_piece(*moves[0])
    results = user.body.results
    user.click_row(results.moves.list, 1)
    user.click("Watch")
    assert "Alice now wins" in canvas.frame().caption.detail
    assert (results.card.question.text(), user.verdict) == ("Who wins after move 2?", "Alice wins")
    assert results.card.detail.text().startswith("It turned on Bob’s move 2.")


def test_the_strip_shows_where_the_game_turned_and_goes_there(user):
    user.enter("8 15 3 7")
    user.click_piece(0)
    strip = user.body.results.moves.strip
    assert strip.accessibleDescription() == "Alice +11 from move 0. Bob +3 from move 1."
    user.click_at(strip, QPoint(strip.width() - 3, 5))
    assert user.study.cursor == 4


def test_notes_and_variations_stand_in_the_move_list(user):
    user.enter("8 15 3 7")
    user.click_piece(0)
    user.press("Left", "Ctrl+T")
    user.type("Too eager")
    user.press("Return", "O")
    assert user.rows(user.body.results.moves.list)[:5] == [
        "1. Alice takes 7 from the right. 7–0",
        "Or 1. Alice takes 8 from the left. mistake",
        "Note: Too eager",
        "Or 2. Bob takes 15 from the left.",
        "2. Bob takes 8 from the left. 7–8",
    ]


@given(st.lists(st.lists(st.sampled_from(End), max_size=5).map(tuple), min_size=1, max_size=5))
def test_the_move_list_holds_each_move_and_each_variation_once(openings):
    start, solver = Stones.of([8, 15, 3, 7, 12, 4]), new_solver("stones")
    optimal, entry = optimal_line(solver, start), Entry(start)
    study = Study(entry)
    for opening in openings:
        study.view(line := follow(solver, opening, [optimal]))
    listed = MoveList(line, 6, study.variations, entry.with_note(tuple(line.moves[:2]), "here"))
    items = [listed[row] for row in range(listed.count)]
    assert [items[listed.row_of(ply)] for ply in range(6)] == list(map(Played, range(6)))
    assert items[listed.row_of(1) + 1] == Note("here", Played(1))
    own = [item.opening for item in items if isinstance(item, Branch) and item.departure]
    own += [departure.opening for departure in line.departures]
    assert sorted(own) == sorted(path[-1].departure.opening for path in study.variations.paths())
    for row, item in enumerate(items):
        if isinstance(item, Played):
            ply = item.ply
        elif isinstance(item, Branch):
            assert item.opening[:ply] == tuple(line.moves[:ply])
            assert item.opening[ply] != line.moves[ply]
            listed_above = [each.opening for each in items[:row] if isinstance(each, Branch)]
            assert len(item.opening) == ply + 1 or item.opening[:-1] in listed_above


def test_a_screen_reader_is_told_the_verdict_a_refusal_the_move_and_the_choices(user, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda it: said.append(it.message()))

    def hears(words):
        wait_until(lambda: any(words in each for each in said), seconds=10)

    user.enter("8 15 3 7")
    hears("Alice wins 22–11")
    hears("right, 7: wins by 11")
    user.press("Right")
    hears("Alice takes 7 from the right")
    hears("Bob’s 2 moves: left, 8: loses by 11")
    user.enter("5 x")
    hears(user.text.problem.text())
