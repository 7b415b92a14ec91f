import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QPushButton

from perfectplay import Outcome
from perfectplay_desktop.model.contest import Mode
from perfectplay_desktop.widgets import row_list
from perfectplay_desktop.window.panels import footer
from tests.desktop.user import wait_until


@pytest.fixture
def card(user):
    return user.body.results.contest


def start_playing(user, text):
    user.enter(text)
    user.click("Play", within=user.body.top_bar)


def await_turn(user):
    wait_until(
        lambda: user.is_idle() and (user.controller.may_move or not user.controller.keeps_secrets)
    )


def play(user, best):
    """Make the best or the worst move, on the board."""
    position = user.study.position
    choices = sorted(user.study.choices, key=lambda choice: choice.value.worth)
    user.click_piece(*user.body.canvas.board.pieces_of(position, choices[-best].move))
    await_turn(user)


def test_values_stay_hidden_until_a_hint(user):
    start_playing(user, "8 15 3 7")
    results = user.body.results
    assert not results.card.verdict.isVisible()
    assert not user.body.stage.tabs.isVisible()
    assert user.rows(results.moves.list) == []
    assert user.rows(results.choices.list) == ["left, 8", "right, 7"]
    user.press("End")
    assert user.study.cursor == 0
    assert not user.find("Export…").isEnabled()
    before = user.body.canvas.grab().toImage()
    user.click("Hint")
    assert user.body.canvas.grab().toImage() != before
    assert user.rows(results.choices.list)[1] == "right, 7: wins by 11"
    user.click_piece(3)
    await_turn(user)
    assert not any("by" in row for row in user.rows(results.choices.list))
    assert "would" not in user.body.canvas.accessibleDescription()


def test_a_lost_game_shows_where_and_offers_a_retry(user, card):
    start_playing(user, "8 15 3 7")
    play(user, best=False)
    play(user, best=True)
    assert card.title.text() == "Computer wins 18–15"
    assert card.detail.text() == "You lost the game at move 1: left, 8."
    user.click("Retry there")
    play(user, best=True)
    play(user, best=True)
    assert card.title.text() == "You win 22–11"
    assert user.body.results.buttons.part.take_back.text() == "Take back"


def test_as_bob_the_computer_opens_and_take_back_keeps_its_move(user):
    start_playing(user, "4Y 4W 3G 1B")
    user.click("Second")
    await_turn(user)
    assert user.reach == 1
    play(user, best=True)
    assert user.reach == 3
    user.click("Take back")
    assert (user.reach, user.study.cursor) == (1, 1)


def test_two_people_share_the_screen(user, card):
    start_playing(user, "1 2 3 4")
    user.click("Both")
    user.click_piece(0)
    assert card.title.text() == "Bob’s move"
    user.click("Second")
    user.click("Both")
    user.click_piece(1)
    assert user.study.position.scores == (1, 2)
    user.click("Take back")
    assert user.reach == 1


def test_a_game_survives_a_look_at_watch_and_a_restart(launch):
    user = launch()
    start_playing(user, "8 15 3 7 12 4")
    play(user, best=False)
    played = user.played
    user.click("Watch")
    user.press("O")
    user.click("Play", within=user.body.top_bar)
    assert (user.study.cursor, user.played) == (2, played)
    user.window.close()
    again = launch()
    assert again.controller.mode is Mode.PLAY
    assert (again.study.cursor, again.playback.length, again.played) == (2, 2, played)


@pytest.mark.parametrize("game", ["Babylon", "Stone Game"])
def test_a_puzzle_is_refuted_retried_and_solved(user, card, game):
    user.click(game)
    own = user.study.start
    user.click("Practice")
    puzzle = user.study.start
    assert user.study.value.outcome is Outcome.WIN
    play(user, best=False)
    assert card.title.text() == "Not that one"
    assert user.playback.target == user.study.line.length
    user.click("Retry there")
    while user.controller.keeps_secrets:
        play(user, best=True)
    assert card.title.text() == "Solved on a retry"
    user.click("Next puzzle")
    assert user.study.start != puzzle
    user.click("Decrease puzzle number")
    assert user.study.start == puzzle
    user.click("Watch")
    assert user.study.start == own


def test_a_puzzle_opens_in_watch(user):
    user.click("Practice")
    user.click("Hard")
    puzzle = user.study.start
    user.click("Open in Watch")
    assert (user.controller.mode, user.study.start) == (Mode.WATCH, puzzle)


def test_a_move_in_flight_is_not_called_looking_back(launch):
    user = launch(animated=True)
    start_playing(user, "8 15 3 7")
    user.click_piece(3)
    assert not user.playback.at_rest
    assert user.body.results.contest.title.text() == "Computer’s move"


def test_a_hint_in_a_lost_game_says_so(user):
    start_playing(user, "YYY")
    user.press("H")
    assert user.body.canvas.footer.notice == "Every move loses. The best try: yellow 1 on yellow 1."


def labels(user):
    return " ".join(each.text() for each in user.window.findChildren(QLabel) if each.isVisible())


def play_out(user):
    while user.controller.keeps_secrets:
        play(user, best=True)


@pytest.mark.parametrize("mode", ["mode-play", "mode-practice"])
def test_a_contest_speaks_to_you_and_puts_the_set_up_away(user, mode):
    user.choose(mode)
    await_turn(user)
    for _ in range(2):
        said = f"{labels(user)} {user.body.canvas.accessibleDescription()}"
        assert not re.search("Alice|Bob|true|false|You [a-z]+s\\b", said)
        assert not user.text.isVisible()
        assert not user.body.input.forms["babylon"].isVisible()
        play_out(user)
    assert "Computer" in said


def test_the_buttons_stay_still_and_a_finished_game_is_kept(user, card):
    def places():
        buttons = user.body.results.buttons.part.findChildren(QPushButton)
        return [each.mapTo(user.window, QPoint()) for each in buttons if each.isVisible()]

    start_playing(user, "8 15 3 7")
    before = places()
    user.click("Hint")
    play(user, best=False)
    play_out(user)
    game = user.played
    assert places() == before
    user.click("Start again", 2)
    assert (user.played, user.editor.entry.variations[0][0]) == ((), "left")
    user.press("Ctrl+3", "Ctrl+5", "Ctrl+4")
    user.click("Back to the finished game")
    assert card.detail.text().endswith("Hints were used.")
    assert (user.played, card.title.text()) == (game, "Computer wins 18–15")


def test_a_lost_game_shows_the_better_move_as_an_arrow(user):
    start_playing(user, "4Y 4W 3G 1B")
    play(user, best=False)
    play_out(user)
    user.click("Better move")
    marks, sentence = user.body.canvas.marks()
    assert [arrow.outcome for arrow in marks.arrows] == [Outcome.LOSS, Outcome.WIN]
    assert sentence.endswith("Better is green 1 on blue 1, which buries blue, leaving 3 colors.")


@pytest.mark.parametrize(
    ("width", "reason"), [(1024, ""), (1600, ", which buries blue, leaving 3 colors")]
)
def test_the_better_move_takes_one_line_and_so_covers_no_tile(launch, monkeypatch, width, reason):
    user, painted = launch(size=(width, 640)), []
    user.enter("4Y 4W 3G 1B")
    user.click_piece(0, 1)
    user.press("Home")
    monkeypatch.setattr(footer, "draw_lines", lambda _, box, lines, *a, **k: painted.append(lines))
    monkeypatch.setattr(footer, "draw_box", lambda _, box, *a: painted.append(box))
    user.body.canvas.grab()
    assert painted[-2].top() >= user.body.canvas.board_room().bottom() - 0.01
    assert painted[-1] == [f"The next move is a mistake. Better is green 1 on blue 1{reason}."]


def test_a_narrow_list_of_choices_still_counts_the_moves_that_are_alike(user, monkeypatch):
    choices, painted = user.body.results.choices.list, set()
    choices.setFixedWidth(238)  # as in the smallest window
    wait_until(lambda: choices.count == 2)
    monkeypatch.setattr(row_list, "draw_text", lambda _, box, text, *a, **k: painted.add(text))
    choices.grab()
    assert {"+3", "+11"} <= painted


def test_a_long_game_still_names_you_and_not_y_like_a_yellow_tile(user, monkeypatch):
    moves, painted = user.body.results.moves.list, set()
    moves.setFixedWidth(272)  # as in a window of 1280 pixels
    start_playing(user, "3Y 3W 3G 3B")
    play_out(user)
    assert user.reach == 10  # the second digit takes room from the names
    monkeypatch.setattr(row_list, "draw_text", lambda _, box, text, *a, **k: painted.add(text))
    moves.grab()
    assert {"You", "Comp…"} <= painted


def test_there_is_a_middle_strength(user):
    start_playing(user, "8 15 3 7")
    user.click("Medium")
    assert user.controller.contest.strength == "medium"


@pytest.mark.parametrize(("game", "size"), [("Babylon", 6), ("Stone Game", 5)])
def test_a_puzzle_for_the_second_seat(user, card, game, size):
    user.click(game)
    user.click("Practice")
    user.click("Second")
    assert (user.study.cursor, user.study.position.size) == (1, size)
    assert (card.title.text(), user.find("Take back").isEnabled()) == ("Find the best move", False)
    play(user, best=False)
    user.click("Start again")
    assert user.study.cursor == 1
    play_out(user)
    assert card.detail.text().startswith("You win")


def test_each_level_keeps_its_place_and_its_record(launch):
    user = launch()
    user.click("Practice")
    card, setup = user.body.results.contest, user.body.input.practice.part
    play(user, best=False)
    user.click("Next puzzle")
    user.click("Hint")
    play_out(user)
    assert (card.title.text(), "optimal" in card.detail.text()) == ("Solved with a hint", False)
    user.click("Next puzzle")
    play_out(user)
    user.click("Next puzzle")
    user.click("Hard")
    assert (setup.number.value, setup.record.text()) == (1, "0 solved, 0 hinted, 0 failed")
    user.window.close()

    user = launch()
    setup = user.body.input.practice.part
    user.click("Easy")
    assert (setup.number.value, setup.record.text()) == (4, "1 solved, 1 hinted, 1 failed")
    user.click("Retry my mistakes")
    for number in (1, 2):
        assert setup.number.value == number
        play_out(user)
        user.click("Next puzzle")
    assert (setup.number.value, setup.record.text()) == (4, "3 solved, 0 hinted, 0 failed")
    assert not setup.retry.isEnabled()


def test_play_on_an_empty_board_speaks_of_no_slots(user):
    user.press("Ctrl+N", "Ctrl+4")
    assert user.verdict == "Nothing to play"
    assert "slot" not in user.body.canvas.frame().caption.detail


def test_tab_stops_at_the_chosen_mode(user):
    user.press("Ctrl+5")
    stops = []
    for _ in range(30):
        user.press("Tab", settle=False)
        stops.append(user.window.focusWidget().accessibleName())
    assert {"Watch", "Play", "Practice"} & set(stops) == {"Practice"}
