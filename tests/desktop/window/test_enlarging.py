"""The explanations in the window: their room, their transport, their code and their rows."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget

from perfectplay.babylon.shape import shape_of
from perfectplay.stones.listings import TABLE
from perfectplay_desktop.widgets.basics import Scroller, column
from tests.desktop.user import wait_until


def click_case(user, index):
    rows = user.body.stage.drawer.notes.rows
    user.click_at(rows, rows.boxes()[index].center().toPoint())


@pytest.mark.parametrize("size", [(1024, 640), (1440, 900)])
def test_enlarging_fills_the_window_and_leaving_restores_it(launch, size):
    user = launch(size)
    stage, view = user.body.stage, user.body.stage.drawer.view
    user.click("Game graph")

    def sizes():
        """Once the layouts have come to rest."""
        seen = [None]

        def is_steady():
            seen.append((view.size(), stage.canvas.size(), user.body.input.width()))
            return seen[-3:] == [seen[-1]] * 3

        wait_until(is_steady)
        return seen[-1]

    before = sizes()
    user.click("Enlarge")
    assert (stage.canvas.isVisible(), user.body.results.isVisible()) == (False, False)
    assert sizes()[0].width() * view.height() > 3 * before[0].width() * before[0].height()
    user.press("Escape")
    assert sizes() == before
    assert stage.canvas.hasFocus()


def test_the_input_gives_way_only_while_the_window_is_narrow(launch):
    user = launch((1024, 640))
    user.press("Shift+E")
    assert not user.body.input.isVisible()
    user.window.resize(1440, 900)
    wait_until(lambda: user.body.input.isVisible() and user.body.input.width() > 200, seconds=5)
    user.window.resize(1024, 640)
    wait_until(user.body.input.isHidden)
    user.enter("8 15 3 7")
    assert (user.study.start.size, user.body.stage.is_enlarged) == (4, False)


def test_the_one_transport_steps_an_enlarged_explanation_and_then_the_game_again(user):
    user.enter("8 15 3 7")
    stage = user.body.stage
    user.press("Shift+E", "Home", "Right", "Right")
    user.click("Step forward")
    assert (stage.transport.counter.text(), user.study.cursor) == ("Cell 3 of 10", 0)
    assert stage.drawer.view.diagram.selected == (2, 2)
    user.press("End", "Left", "Left", "]", "]", "Space")
    wait_until(lambda: stage.drawer.view.diagram.step == 10)
    user.click("Back to the board")
    user.press("Right")
    assert (stage.transport.counter.text(), user.study.cursor) == ("Move 1 of 4", 1)


def test_the_steps_of_a_figure_that_follows_the_game_are_its_moves(user):
    user.click("Strategy")
    user.press("Shift+E", "Right", "Right")
    assert (user.study.cursor, user.body.stage.drawer.view.diagram.marked) == (2, 2)


@pytest.mark.parametrize("way_out", ["Play", "Hide the explanation"])
def test_with_no_explanation_to_show_the_board_comes_back(user, way_out):
    user.press("Shift+E")
    assert user.body.stage.is_enlarged
    user.click(way_out)
    assert (user.body.canvas.isVisible(), user.body.results.isVisible()) == (True, True)


def test_the_divider_moves(user):
    user.click("Why")
    divider, drawer = user.find("Divider"), user.body.stage.drawer
    height, grip = drawer.height(), divider.rect().center()
    user.drag(divider, grip, grip - QPoint(0, 60))
    assert drawer.height() >= height + 60


def test_the_code_is_one_click_away_and_can_be_copied(launch):
    user = launch((1024, 640))
    user.enter("8 15 3 7")
    user.click("Show the code")
    assert "dp[i][j] = max(left, right)" in user.find("Code").accessibleDescription()
    user.click("Copy")
    assert QApplication.clipboard().text() == TABLE.source


def test_i_and_j_are_written_under_the_piles(user):
    user.enter("8 15 3 7")
    lit = []
    user.body.stage.drawer.lit.connect(lambda *marks: lit.append(marks))
    user.click("Previous step")
    assert lit[-1] == (range(1, 4), {1: "i = 1", 3: "j = 3"})


def test_a_click_on_the_strategy_goes_there_and_a_click_on_a_move_plays_its_answer(user):
    user.click("Strategy")
    user.click("Enlarge")
    view = user.body.stage.drawer.view
    user.click_figure(view, view.diagram.boxes[7].center())
    assert (user.study.position, view.diagram.marked) == (view.diagram.positions[6], 7)
    click_case(user, 1)
    assert user.study.cursor == 8
    assert user.study.position == view.diagram.positions[view.diagram.marked - 1]
    assert len(view.diagram.positions) == 16


def test_moves_that_are_tried_on_the_board_get_the_answers_of_the_open_strategy(user):
    user.click("Strategy")
    view = user.body.stage.drawer.view
    while moves := user.study.position.moves():
        user.click_piece(*moves[-1])
        assert len(view.diagram.positions) == 16
        assert view.diagram.positions[view.diagram.marked - 1] == user.study.position
    assert user.study.cursor >= 8


def test_the_moves_of_the_strategy_can_be_played_with_keys(user):
    user.click("Strategy")
    user.body.stage.drawer.notes.rows.setFocus()
    user.press("Down", "Down", "Return")
    assert user.study.cursor == 2
    assert shape_of(user.study.position.stacks) == ((1, 1), (1, 1, 1), (1, 1, 1), (2, 2))


def test_the_search_goes_from_hit_to_hit(user):
    user.enter("YYWWGG")
    user.click("Search")
    user.press("Shift+E", "Home")
    drawer = user.body.stage.drawer
    for hits in (1, 2):
        user.click("Go to the next hit in the memo")
        assert drawer.notes.heading.text().startswith("A hit in the memo")
        assert f"{hits} hit" in drawer.notes.facts.text()


def test_a_link_to_the_board_brings_the_board_back(user):
    user.enter("8 15 3 7")
    user.click("Greedy")
    user.press("Shift+E")
    user.click("Show it on the board")
    assert (user.body.stage.is_enlarged, user.study.cursor) == (False, 1)


def test_a_scroller_is_as_wide_with_its_bar_as_without(qtbot):
    """Content that took its height from its width once made the bar come and go without end."""
    content = QWidget()
    scroller = Scroller(column(content), "Notes")
    qtbot.addWidget(scroller)
    scroller.resize(300, 200)
    scroller.show()
    wait_until(content.isVisible)
    before = content.width()
    content.setFixedHeight(900)
    wait_until(lambda: scroller.verticalScrollBar().maximum())
    wait_until(lambda: content.height() == 900)
    assert content.width() == before


def test_an_empty_position_brings_the_board_back(user):
    user.press("Shift+E", "Ctrl+N")
    assert user.body.canvas.isVisible()
    assert not user.body.stage.is_enlarged


def test_i_and_j_come_back_with_the_step(user):
    user.enter("8 15 3 7")
    user.click("Previous step")
    user.press("Ctrl+N", "Ctrl+PgUp")
    assert user.body.canvas.marks()[0].labels == {1: "i = 1", 3: "j = 3"}
