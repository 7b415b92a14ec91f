import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from perfectplay import Babylon, Stones, read
from perfectplay.games import GAMES
from perfectplay.names import Names
from perfectplay_desktop.widgets import look as look_module
from tests.desktop.user import wait_until


def bar(user, index):
    chart = user.find("Piles")
    return chart.viewport(), chart.column_of(index).center().toPoint()


def test_it_opens_on_a_solved_example(user):
    assert user.verdict == "Bob wins"
    assert user.text.field.toPlainText() == "3Y 3W 3G 3B"


def test_babylon_is_entered_by_clicks(user):
    user.click("Clear")
    assert user.verdict == "Nothing to solve"
    for color, count in (("blue", 2), ("yellow", 4), ("green", 3)):
        user.click(f"Add {color}", count)
    user.click("White tile", 4)
    user.click("Remove blue")
    assert user.study.start == Babylon.of_counts([4, 4, 3, 1])
    assert user.verdict == "Alice wins"
    assert user.text.field.toPlainText() == "4Y 4W 3G 1B"
    assert (
        user.text.reading.text() == "Read as 12 single tiles: 4 yellow, 4 white, 3 green, 1 blue."
    )


def test_more_colors(user):
    user.enter("YW")
    user.click("+ More colors")
    user.click("Add black")
    assert user.text.field.toPlainText() == "1Y 1W 1K"
    assert "extra colors" in user.body.results.card.remark.text()


def test_a_click_past_the_limit_is_explained_and_changes_nothing(user):
    user.enter("12Y 12W 12G 12B")
    user.click("Add white")
    assert "limit of 48" in user.text.problem.text()
    assert user.study.start.size == 48


def test_piles_are_added_and_typed(user):
    user.click("Stone Game")
    user.click("Clear")
    for index, pile in enumerate(("8", "15", "3", "7")):
        user.click("Add pile")
        user.click_at(*bar(user, index))
        user.type(pile)
        user.press("Return")
    assert user.verdict == "Alice wins 22–11"


def test_piles_are_sized_inserted_moved_and_removed_by_mouse(user):
    user.enter("5 6 7")
    chart, first = bar(user, 0)
    user.scroll(chart, first, 3)
    assert user.study.start.row == (8, 6, 7)
    user.drag(chart, first, bar(user, 2)[1])
    assert user.study.start.row == (6, 7, 8)
    user.drag(chart, first, first + QPoint(0, 300))
    assert user.study.start.row == (1, 7, 8)
    user.click("Insert a pile before this one")
    user.click("One stone fewer")
    user.click("Move pile right")
    assert user.study.start.row == (1, 4, 7, 8)
    user.click("Remove this pile")
    assert user.text.field.toPlainText() == "1, 7, 8"


def test_piles_are_edited_by_keyboard(user):
    user.enter("5 6 7")
    user.find("Piles").setFocus()
    user.press("Right", "Up", "Shift+Right", "Home", "Del", "4")
    user.type("2")
    user.press("Return")
    assert user.study.start.row == (42, 7)


@pytest.mark.parametrize("typed", ["5,3", "2.5", "x", "9" * 19])
def test_a_bad_pile_is_refused_beside_the_field(user, typed):
    user.enter("5 6")
    user.click_at(*bar(user, 0))
    user.type(typed)
    user.press("Return")
    assert user.text.problem.isVisible()
    assert user.study.start.row == (5, 6)


def test_one_drag_is_one_step_of_undo(user):
    user.enter("5 6 7")
    chart, first = bar(user, 0)
    user.drag(chart, first, first - QPoint(0, 40))
    dragged = user.study.start
    assert dragged.row[0] > 6
    user.press("Ctrl+Z")
    assert user.study.start.row == (5, 6, 7)
    user.press("Ctrl+Y")
    assert user.study.start == dragged


def test_each_game_keeps_its_position(user):
    user.click("Random")
    tiles = user.study.start
    user.click("Stone Game")
    user.click("Random")
    piles = user.study.start
    user.click("Babylon")
    assert user.study.start == tiles
    user.click("Stone Game")
    assert user.study.start == piles


def test_every_example_opens(user):
    for game, entry in GAMES.items():
        user.controller.switch_game(game)
        for example in entry.examples:
            user.open_example(example.title)
            assert user.study.start == example.position
            assert user.body.canvas.footer.notice == Names().fill(example.lesson)
            assert user.verdict.startswith(("Alice wins", "Bob wins", "Tie"))


def test_text_for_the_other_game_switches_to_it_and_stays_as_typed(user):
    user.enter("piles = [5,3,4,5]")
    assert user.verdict == "Alice wins 9–8"
    assert user.text.field.toPlainText() == "piles = [5,3,4,5]"


def test_half_typed_text_does_not_cost_the_other_game_its_position(user):
    user.enter("9 8 7")
    user.click("Babylon")
    user.press("Ctrl+L")
    user.type("50")
    wait_until(lambda: user.controller.game == "stones")
    user.press("Backspace")
    user.type(" yellow")
    wait_until(lambda: user.study.start == Babylon.of_counts([5]))
    user.click("Stone Game")
    assert user.study.start.row == (9, 8, 7)


def test_bare_numbers_pasted_on_babylon_offer_to_count_tiles(user):
    user.paste("2,1,1")
    assert user.controller.game == "stones"
    user.click_at(user.text.offers[0])
    assert user.study.start == Babylon.of_counts([2, 1, 1])
    assert len(user.entries) == 1


@pytest.mark.parametrize("text", ["5 3 x 5", "# 😀\r\n5 3 x 5"])
def test_an_error_is_marked_in_place_and_keeps_the_position(user, text):
    before = user.study.start
    user.paste(text)
    assert [each.cursor.selectedText() for each in user.text.field.extraSelections()] == ["x"]
    assert "x" in user.text.problem.text()
    assert user.text.reading.text().startswith("The board is unchanged, with 12 single tiles")
    assert user.study.start == before


def test_undo_in_a_refused_field_brings_the_position_back(user):
    user.click("Add blue")
    user.enter("[5, 3")
    user.press("Ctrl+L", "Ctrl+Z")
    assert user.text.field.toPlainText() == "3Y 3W 3G 4B"
    user.press("Ctrl+Z")
    assert user.text.field.toPlainText() == "3Y 3W 3G 3B"


def test_ambiguous_text_offers_each_reading(user):
    readings = set()
    for index in range(2):
        user.paste("4\n4\n5\n1\n3\n")
        user.click_at(user.text.offers[index])
        readings.add(user.study.start.row)
        assert not user.text.problem.isVisible()
    assert readings == {(4, 5, 1, 3), (4, 4, 5, 1, 3)}


def test_markup_in_text_stays_text(user):
    user.paste("5 3 <b>x</b>")
    assert user.text.problem.textFormat() == user.text.problem.textFormat().PlainText


def test_a_long_row_is_read_but_kept_out_of_the_field(user):
    user.press("Ctrl+L")
    user.paste(" ".join(["7", "2"] * 30_000))
    assert user.study.start == Stones.of([7, 2] * 30_000)
    assert user.text.field.toPlainText() == ""
    user.body.canvas.setFocus()
    user.press("End", "Left", "Left")
    assert user.rows(user.body.results.choices.list)[0] == "left, 7: wins by 150,000"


@pytest.mark.parametrize("way", ["paste", "type"])
def test_each_text_put_over_the_last_is_an_edit_of_its_own(user, way):
    user.press("Ctrl+L")
    for text in ("5Y 2W", "1, 2, 90", "4, 5"):
        user.press("Ctrl+A")
        getattr(user, way)(text)
        wait_until(lambda text=text: user.study.start == read(text).position)
    user.press("Ctrl+Z")
    assert user.study.start.row == (1, 2, 90)
    user.click("Babylon")
    assert user.study.start == Babylon.of_counts([5, 2])


def test_half_typed_text_neither_switches_games_nor_scolds(user):
    for text in ("[4]", "4 ye"):
        user.session.loader.take_typed(text, object(), tentative=True)
        user.settle()
        assert (user.verdict, user.text.problem.isVisible()) == ("Bob wins", False)


def test_only_the_plus_after_the_bars_adds_a_pile(user):
    user.enter("5 6")
    chart = user.find("Piles")
    user.click_at(chart.viewport(), QPoint(chart.width() - 5, 10))
    assert user.study.start.size == 2
    user.click_at(chart.viewport(), chart.column_of(2).bottomLeft().toPoint() + QPoint(15, -40))
    assert user.study.start.size == 3


def test_every_reading_is_in_view_in_the_smallest_window(launch):
    user = launch(size=(1024, 640))
    user.click("+ More colors")
    user.paste("3\n5\n1\n2")
    for widget in (*user.text.offers[:2], user.text.reading):
        assert widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("size", [(1024, 640), (1280, 760)])
@pytest.mark.parametrize(
    ("position", "last_button"),
    [("[5, 3, 4, 5]", "Add pile"), ("3Y 3W 3G 3B", "+ More colors")],
)
def test_the_whole_form_is_in_view_beside_a_list_and_a_report(launch, size, position, last_button):
    user = launch(size)
    user.paste(f"{position} -> false\n" * 5 + f"{position} # and 7 more\n" * 2)
    if size == (1024, 640):
        user.click("Show a shorter list")
    listed, text = user.body.input.positions, user.text
    parts = (user.find(last_button), listed.tally, text.skipped, text.field, text.reading)
    wait_until(lambda: all(each.visibleRegion().boundingRect() == each.rect() for each in parts), 5)
    assert listed.list.viewport().height() >= listed.list.row_height


def test_a_bar_that_scrolls_under_the_pointer_is_not_sized(launch, monkeypatch):
    monkeypatch.setattr(look_module, "system_text_scale", lambda: 1.3)  # so that the form scrolls
    user = launch((1024, 640))
    user.paste("[5, 3, 4, 5]\n[1, 2]\n[7, 7, 1]")
    user.click("Show a shorter list")
    chart, rows = user.find("Piles"), user.body.input.positions.list
    wait_until(lambda: rows.height() == rows.sizeHint().height())
    above = chart.mapTo(user.window, QPoint(20, -12))
    for _ in range(3):
        QTest.wheelEvent(user.window.windowHandle(), QPointF(above), QPoint(0, -120))
    assert chart.rect().contains(chart.mapFrom(user.window, above))
    assert user.study.start.row == (5, 3, 4, 5)
    QTest.mouseMove(user.window.windowHandle(), above + QPoint(2, 2))
    QTest.wheelEvent(user.window.windowHandle(), QPointF(above), QPoint(0, -120))
    assert user.study.start.row == (4, 3, 4, 5)


def test_an_error_goes_with_its_text(user):
    user.enter("5 x 5")
    assert user.text.problem.text()
    user.press("Ctrl+L", "Backspace")
    assert not user.text.problem.text()
    assert not user.text.field.property("wrong")


@pytest.mark.parametrize("text", ["1,000 2,000", "5 3 x 5", "[5, 3] twice"])
def test_with_large_text_no_message_is_cut_or_overlaps_the_field(launch, monkeypatch, text):
    monkeypatch.setattr(look_module, "system_text_scale", lambda: 1.5)
    user = launch((1024, 640))
    user.paste("[2, 2] -> true\n[1, 5, 2] -> true\n[3, 1] -> true")
    user.paste(text)
    entry, tally = user.text, user.body.input.positions.tally.part
    labels = (entry.problem, entry.skipped, entry.reading, tally.sentence)

    def is_whole():
        fit = all(it.height() >= it.heightForWidth(it.width()) for it in labels if it.isVisible())
        in_view = entry.field.visibleRegion().boundingRect() == entry.field.rect()
        pairs = (entry.field, entry.reading), (user.body.results.card, user.body.results.choices)
        return fit and in_view and all(above.geometry().bottom() < it.y() for above, it in pairs)

    wait_until(is_whole, 10)


def test_in_play_the_list_has_the_room_of_the_form(launch):
    user = launch((1024, 640))
    user.paste("".join(f"[{n}, 1]\n" for n in range(2, 10)))
    user.click("Play", within=user.body.top_bar)
    listed, last = user.body.input.positions.list, user.find("Change the position")
    wait_until(lambda: listed.height() >= 4 * listed.row_height, 10)
    wait_until(lambda: last.visibleRegion().boundingRect() == last.rect(), 10)
