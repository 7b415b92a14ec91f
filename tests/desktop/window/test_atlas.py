import pytest
from PySide6.QtCore import QPoint, Qt

from perfectplay import Babylon
from perfectplay.babylon.atlas import atlas as solve_starts
from perfectplay.babylon.atlas import starts
from perfectplay_desktop.window.atlas import grid_view, sweep
from perfectplay_desktop.window.atlas.dialog import AtlasDialog
from tests.desktop.user import wait_until
from tests.marks import needs_kernel


def open_atlas(user):
    user.choose("atlas")
    return active_atlas(user)


def active_atlas(user):
    dialog = next(each for each in user.window.findChildren(AtlasDialog) if each.isVisible())
    dialog.activateWindow()
    wait_until(dialog.isActiveWindow)
    return dialog


@pytest.fixture(scope="module")
def solved():
    return {row.counts: row for row in solve_starts(range(1, 13))}


@pytest.fixture
def atlas(user, solved):
    """With the first sizes solved already, which saves each test the wait."""
    AtlasDialog(user.window, user.session.settings, user.editor, dict(solved)).show()
    return active_atlas(user)


def type_into(user, stepper, number, settle=True):
    stepper.field.setFocus()
    stepper.field.selectAll()
    user.type(str(number))
    user.press("Return", settle=settle)


def cell(atlas, *counts):
    return atlas.grids.viewport(), atlas.grids.place_of(counts).toPoint()


def test_hovering_names_a_start_and_a_click_opens_it(user, atlas):
    assert atlas.title.text() == "7 to 12 tiles in up to 4 colors"
    user.hover(*cell(atlas, 4, 4, 3, 1))
    assert atlas.survey.describe(atlas.grids.pointed) == "4,4,3,1 (12 tiles): Alice wins"
    user.hover(atlas.grids.viewport(), QPoint(1, 1))
    assert atlas.grids.pointed is None
    user.click_at(*cell(atlas, 5, 3, 2))
    assert user.study.start == Babylon.of_counts([5, 3, 2])


def test_the_legend_promises_no_number_in_a_cell_too_small_for_one(atlas):
    assert "A cell that has room shows the largest count." in atlas.survey.legend()


def test_the_keys_reach_every_start_and_each_is_spoken(user, atlas, monkeypatch):
    spoken = []
    monkeypatch.setattr(grid_view, "announce", lambda _, message: spoken.append(message))
    user.click("One", within=atlas)
    atlas.grids.setFocus()
    user.press(*["Right"] * len(starts(12, 4)), settle=False)
    assert len(set(spoken)) == len(starts(12, 4))
    assert spoken[-1] == "3,3,3,3 (12 tiles): Bob wins"
    user.press("Home", "Right", "Right", "Down", "Down", "Up", "Return")
    assert user.study.start == Babylon.of_counts([9, 2, 1])
    assert "Bob wins every balanced start but 5,4,3" in atlas.grids.accessibleDescription()


def test_the_slider_and_its_bars_choose_the_size(user, atlas):
    atlas.sizes.slider.setFocus()
    user.press("Right")
    assert atlas.title.text() == "8 to 13 tiles in up to 4 colors"
    assert atlas.sizes.bars.shares[12] == 7 / 34
    user.click_at(atlas.sizes.bars, QPoint(9, 20))
    assert atlas.title.text() == "1 tile in up to 4 colors"
    user.click("Even", within=atlas)
    assert atlas.message.isVisible()
    assert atlas.message.text() == "No start passes these filters."


def test_two_colors_show_every_size_and_the_choice_of_sizes_comes_back(user, atlas):
    user.click("Decrease colors", times=2, within=atlas)
    assert atlas.title.text() == "1 to 12 tiles in up to 2 colors"
    assert "exactly when the total is even" in atlas.grids.accessibleDescription()
    user.click("Increase colors", within=atlas)
    assert atlas.title.text() == "7 to 12 tiles in up to 3 colors"


def test_the_filters_apply_to_the_grids_and_the_table(user, atlas):
    for name in ("One", "Alice"):
        user.click(name, within=atlas)
    for name in ("Balanced starts only", "Every color in use"):
        user.click_at(user.find(name, atlas), QPoint(10, 10))
    user.hover(*cell(atlas, 4, 4, 4))
    assert atlas.grids.pointed is None
    user.click("Table", within=atlas)
    assert user.rows(atlas.table) == ["4,4,3,1"]


def test_the_table_sorts_and_a_click_opens_a_start(user, atlas):
    user.click("Table", within=atlas)
    for descending in (False, True):
        user.click_at(atlas.table.horizontalHeader().viewport(), QPoint(20, 8))
        counts = [row.counts for row in atlas.table.rows]
        assert counts == sorted(atlas.survey.shown, reverse=descending)
        names = [atlas.table.model().headerData(at, Qt.Horizontal) for at in (0, 1)]
        assert names == ["Start ↓" if descending else "Start ↑", "Tiles"]
    user.click_row(atlas.table, 3)
    assert user.study.start == Babylon.of_counts(atlas.table.rows[3].counts)


def test_it_exports_the_table_and_the_grids(user, atlas, file_dialog, tmp_path):
    type_into(user, atlas.sizes.stepper, 2)
    user.click_at(user.find("Grundy values", atlas), QPoint(10, 10))
    file_dialog(tmp_path / "atlas.csv")
    user.click("Export CSV…")
    assert (tmp_path / "atlas.csv").read_text().splitlines() == [
        "counts,first_player_wins,grundy,tiles,colors",
        "1,false,0,1,1",
        "2,true,1,2,1",
        "1 1,true,1,2,2",
    ]
    for name, opening in (("a.pdf", b"%PDF"), ("a.png", b"\x89PNG"), ("a.svg", b"<?xml")):
        file_dialog(tmp_path / name)
        user.click("Export grids…")
        assert (tmp_path / name).read_bytes().startswith(opening)


def test_nothing_is_solved_twice_even_after_closing(user, monkeypatch):
    open_atlas(user)
    asked, solve = set(), sweep.atlas
    monkeypatch.setattr(sweep, "atlas", lambda n, *it, **its: asked.add(n) or solve(n, *it, **its))
    user.press("Esc")
    again = open_atlas(user)
    user.click("Increase tiles", within=again)
    user.click("Decrease colors", within=again)
    assert asked == {13}
    assert all(again.survey.shown.values())


@needs_kernel
def test_a_size_out_of_reach_is_explained(user, atlas):
    type_into(user, atlas.controls.colors, 8, settle=False)
    type_into(user, atlas.sizes.stepper, 48)
    assert atlas.message.isVisible()
    assert "the budget is" in atlas.message.text()
    type_into(user, atlas.sizes.stepper, 3)
    assert atlas.grids.isVisible()


@needs_kernel
def test_a_refused_size_is_tried_again_once_the_budget_is_raised(user, atlas):
    user.controller.analysis.set_memory(16)
    user.click("One", within=atlas)
    type_into(user, atlas.sizes.stepper, 40)
    assert "the budget is" in atlas.message.text()
    user.choose("memory")
    user.click("Increase megabytes", 4)
    user.click("Apply", settle=False)
    wait_until(atlas.grids.isVisible)
    assert atlas.sweep.lane.busy
    atlas.close()


@needs_kernel
def test_cancel_keeps_the_results_and_edits_are_not_held_up(user, atlas):
    user.click("All", within=user.find("Sizes shown", atlas))
    type_into(user, atlas.sizes.stepper, 40, settle=False)
    wait_until(lambda: len(atlas.survey.rows) > 160)
    user.click("Add yellow", settle=False)
    wait_until(lambda: user.verdict.endswith("wins"))
    wait_until(atlas.progress.isVisible)
    user.click("Cancel", within=atlas)
    solved = len(atlas.survey.rows)
    assert 160 < solved < len(atlas.survey.shown)
    user.click("Solve the rest", within=atlas, settle=False)
    wait_until(lambda: len(atlas.survey.rows) > solved)
