from PySide6.QtCore import QPoint

from perfectplay import End, Merge
from perfectplay.babylon.words import move_name
from tests.desktop.user import wait_until


def test_keys_drive_the_line(user):
    user.enter("8 15 3 7")
    for chord, ply in (
        ("Right", 1),
        ("Right", 2),
        ("Left", 1),
        ("End", 4),
        ("Right", 4),
        ("Home", 0),
    ):
        user.press(chord)
        assert user.study.cursor == ply


def test_it_plays_through_frames_to_an_ending_that_says_why(launch):
    user = launch(animated=True)
    user.enter("YYW")
    times = []
    user.playback.moved.connect(lambda: times.append(user.playback.time))
    user.press("Space")
    wait_until(lambda: user.playback.at_rest)
    assert times == sorted(times)
    assert any(0 < time < 1 for time in times)
    assert "Bob has no move" in user.body.canvas.accessibleDescription()


def test_pause_lands_on_a_whole_move(launch):
    user = launch(animated=True)
    user.click("Play", within=user.body.stage.transport)
    wait_until(lambda: user.playback.time > 0)
    user.click("Pause", settle=False)
    wait_until(lambda: user.playback.at_rest)
    assert user.playback.time == user.study.cursor > 0


def test_quick_steps_are_not_lost(launch):
    user = launch(animated=True)
    user.press("Right", "Right", "Right", settle=False)
    wait_until(lambda: user.playback.at_rest)
    assert user.study.cursor == 3


def test_the_slider_scrubs_and_speed_changes(user):
    slider = user.body.stage.transport.slider
    user.drag(slider, QPoint(9, 10), QPoint(slider.width() // 2, 10))
    assert user.playback.time == 5
    user.press("]")
    assert user.body.stage.transport.speed.text() == "2×"


def test_space_still_plays_after_a_click_on_a_button(user):
    user.enter("YYWW")
    user.click("Add green")
    user.press("Space", settle=False)
    wait_until(lambda: user.study.cursor > 0)
    assert user.study.start.size == 5


def test_results_list_the_choices_and_the_line(user):
    user.enter("8 15 3 7")
    results = user.body.results
    assert results.card.detail.text().startswith("Yes: true.")
    assert user.rows(results.choices.list) == ["left, 8: loses by 3", "right, 7: wins by 11"]
    user.click_row(results.moves.list, 2)
    assert user.study.cursor == 3
    assert results.choices.title.text() == "Bob’s only move"


def test_winning_choices_come_first(user):
    user.enter("4Y 4W 3G 1B")
    first, *others = user.rows(user.body.results.choices.list)
    assert first == "green 1 on blue 1: wins"
    assert all(": loses" in row for row in others)


def test_a_tie_is_false_and_quietly_outside_the_rules(user):
    user.enter("5 10 3 2 4")
    card = user.body.results.card
    assert user.verdict == "Tie 12–12"
    assert "false" in card.detail.text()
    assert "an odd count" in card.remark.text()


def test_a_tried_pile_gets_the_best_reply_and_its_cost(user):
    user.enter("8 15 3 7")
    user.click_piece(0)
    assert user.study.cursor == 2
    assert user.study.position.scores == (8, 15)
    assert user.body.canvas.footer.notice == "A mistake: Bob now wins by 3."
    assert user.rows(user.body.results.moves.list)[0].endswith("mistake")
    assert user.verdict == "Bob wins 18–15"
    user.click("Back to the optimal line")
    assert (user.study.line, user.study.cursor) == (user.study.optimal, 0)


def test_a_second_optimal_move_is_no_mistake(user):
    user.enter("5 3 4 5")
    user.click_piece(3)
    assert user.body.canvas.footer.notice == "As good as any: Alice still wins by 1."


def test_stacks_move_by_drag_by_two_clicks_by_row_and_by_keys(user):
    user.enter("(1, Y) (1, Y) (1, W) (3, G)")
    user.drag(user.body.canvas, user.piece(0), user.piece(2))
    assert user.study.line.moves[0] == Merge(0, 2)
    user.press("Home")
    user.click_piece(2)
    assert user.body.canvas.marks()[0].targets.keys() == {0, 1}
    user.click_piece(1)
    assert user.study.line.moves[0] == Merge(2, 1)
    user.press("Home", "Down", "Right", "Return", "Left", "Return")
    assert user.study.line.moves[0] == Merge(1, 0)
    user.press("Home")
    row = user.rows(user.body.results.choices.list)[1]
    user.click_row(user.body.results.choices.list, 1)
    assert row.startswith(move_name(user.study.start, user.study.line.moves[0]))
    assert user.study.line.moves[0] != Merge(1, 0)


def test_an_illegal_move_says_why(user):
    user.enter("(1, Y) (1, W) (3, G)")
    user.click_piece(0, 2)
    assert "share neither height nor color" in user.body.canvas.footer.notice
    user.enter("1 2 3")
    user.click_piece(1)
    assert "not at an end" in user.body.canvas.footer.notice
    assert user.study.cursor == 0


def test_lines_form_a_tree_that_undo_brings_back(user):
    user.enter("8 15 3 7 12 4 9 5")
    user.click_piece(7)
    off_the_line = next(m for m in End if m != user.study.line.moves[2])
    user.click_piece(user.study.position.index_at(off_the_line))
    user.press("O")
    tree = user.body.results.moves.list
    assert [tree.row_at(at).depth for at in range(6)] == [0, 1, 1, 2, 2, 0]
    user.click_row(tree, 1)
    assert user.study.line.opening == (End.RIGHT,)
    user.click("Clear")
    user.press("Ctrl+Z")
    assert len([*user.study.variations.paths()]) == 2
    user.choose("remove-lines")
    assert tree.count == 8
    user.press("Ctrl+Z")
    assert len([*user.study.variations.paths()]) == 2


def test_the_list_shows_the_current_move_after_an_undo(user):
    user.paste("[3, 1, 4, 1] * 100")
    user.playback.seek(241)
    user.paste("YY")
    user.click("Stone Game")
    user.click("Clear")
    user.press("Ctrl+Z")
    line = user.body.results.moves.list
    wait_until(lambda: line.viewport().rect().contains(line.visualRect(line.index_at(240))), 5)
    assert line.marked == 240


def test_a_press_on_a_stack_that_the_reply_is_about_to_move_picks_nothing(launch):
    user = launch(animated=True)
    user.click_piece(0, 1)
    leaving = user.study.line.moves[1].source
    start = user.piece(leaving)
    user.drag(user.body.canvas, start, start + QPoint(12, 0))
    assert (user.study.cursor, user.body.canvas.hand.picked) == (2, None)
