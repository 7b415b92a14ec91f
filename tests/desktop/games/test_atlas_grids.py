from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, qGray

from perfectplay.babylon.atlas import AtlasRow, atlas, starts
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay_desktop.drawing.shapes import grown
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.atlas_sheets import PAGE_WIDTH, atlas_pages, atlas_picture
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.games.babylon.atlas.charts import charts_of
from perfectplay_desktop.games.babylon.atlas.layout import fitted, flowed
from perfectplay_desktop.games.babylon.atlas.painting import draw_mark
from perfectplay_desktop.games.babylon.atlas.selection import Selection
from perfectplay_desktop.games.babylon.atlas.survey import Survey
from tests.known import numbers, rows

pytestmark = pytest.mark.usefixtures("qapp")
KNOWN = {
    (counts := tuple(numbers(row["counts"]))): AtlasRow(
        counts, row["first_player_wins"] == "true", int(row["grundy"])
    )
    for row in rows("babylon-starts.csv")
}


def survey_of(selection, known=KNOWN):
    return Survey(selection, known, Names())


def remark_of(selection, known=KNOWN):
    (remark,) = survey_of(selection, known).remarks.values()
    return remark


def every_start(selection):
    return sorted(each for tiles in selection.sizes for each in starts(tiles, selection.colors))


@pytest.mark.parametrize("colors", range(1, 9))
def test_each_start_has_a_cell_of_its_own_where_the_axes_say(colors):
    selection = Selection(14, colors, span=14)
    charts = charts_of(selection)
    assert sorted(each for chart in charts for each in chart.starts) == every_start(selection)
    for grid in (grid for chart in charts for grid in chart.grids):
        assert len(set(grid.places.values())) == len(grid.places)
        assert len({counts[3:] for counts in grid.places}) == 1
        for counts, place in grid.places.items():
            _, second, third, *_ = (*counts, 0, 0)
            few_colors = {1: divmod(counts[0], 10)[::-1], 2: (sum(counts), second)}
            assert place == few_colors.get(colors, (second, third))


@pytest.mark.parametrize(
    "selection",
    [Selection(32, 4, 6), Selection(48, 2, 48), Selection(24, 3, 24), Selection(24, 8, 2)],
    ids=lambda selection: selection.title,
)
def test_pages_hold_every_start_once_and_nothing_overlaps(selection):
    paper = QSizeF(730, 900)
    pages = flowed(charts_of(selection), paper, 20, columns=2)
    placed = [counts for page in pages for plot in page.plots for counts, _ in plot.boxes()]
    assert sorted(placed) == every_start(selection)
    for page in pages:
        boxes = [plot.box for plot in page.plots]
        assert all(QRectF(0, 0, 730, 900).contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
        for plot in page.plots:
            assert all(grown(plot.cells, 0.01).contains(box) for _, box in plot.boxes())


@pytest.mark.parametrize("colors", [3, 4])
def test_six_sizes_fit_with_the_even_ones_in_line(colors):
    page = fitted(charts_of(Selection(32, colors, 6)), QSizeF(1000, 620), 7)
    odd, even = (
        [panel.box for panel in page.panels if int(panel.chart.title[:2]) % 2 == rest]
        for rest in (1, 0)
    )
    for side in (QRectF.left, QRectF.top):
        if len({side(box) for box in even}) == 1:
            assert len({side(box) for box in odd}) == 1
            return
    pytest.fail("the even sizes are scattered")


def test_a_remark_names_a_few_exceptions_and_counts_many():
    remark = remark_of(Selection(12, 4))
    assert remark.text == "Bob wins every balanced start but 5,4,3 and 4,4,4 and 4,4,3,1."
    assert remark.exceptions == ((5, 4, 3), (4, 4, 4), (4, 4, 3, 1))
    assert remark_of(Selection(16, 4)).text == "Alice wins every balanced start."
    assert remark_of(Selection(13, 4)).text == "Alice wins 11 of 16 balanced starts."


def test_a_remark_waits_for_its_whole_size():
    known = {counts: row for counts, row in KNOWN.items() if counts != (4, 4, 4, 4)}
    assert remark_of(Selection(16, 4), known).text == ""


@pytest.mark.parametrize(
    ("colors", "rule", "start"),
    [(2, "the total is even and the smaller count is 3 or more", (9, 2)), (1, "is odd", (8,))],
)
def test_a_rule_is_stated_only_while_the_results_bear_it_out(colors, rule, start):
    selection = Selection(20, colors, 20)
    assert rule in remark_of(selection).text
    assert remark_of(selection, KNOWN | {start: AtlasRow(start, False, 0)}).text == ""


def test_the_filters_combine():
    selection = Selection(13, 4, 2, 0, Player.ALICE, balanced_only=True, every_color=True)
    assert list(selection.sizes) == [10, 12]
    assert list(survey_of(selection).shown) == [(4, 4, 3, 1)]
    said = "Only balanced starts with an even total that Alice wins are shown."
    assert selection.filters(Names()) == said


def test_rows_are_those_of_the_command():
    assert survey_of(Selection(9, 5, 9)).rows == list(atlas(range(1, 10), 5))


def test_the_winners_differ_in_shape_and_in_gray():
    def grays(player):
        cell = QRectF(0, 0, 48, 48)
        sheet = Sheet(cell.size(), LIGHT.window, lambda it, _: draw_mark(it, cell, player, LIGHT))
        image = render(sheet, 48)
        return qGray(image.pixel(24, 24)), qGray(image.pixel(6, 6))

    (square, its_corner), (disc, beside_disc) = map(grays, Player)
    assert disc - square > 80
    assert (its_corner, beside_disc) == (square, 255)


def test_a_long_atlas_is_paged_and_its_smallest_text_can_be_read(monkeypatch):
    drawn, draw_text = [], QPainter.drawText

    def note(painter, where, text):
        drawn.append((text, painter.font().pixelSize() * painter.transform().m11()))
        draw_text(painter, where, text)

    monkeypatch.setattr(QPainter, "drawText", note)
    pages = atlas_pages(survey_of(Selection(20, 4, 20)), "a4")
    for page in pages:
        render(page, PAGE_WIDTH)
    texts = [text for text, _ in drawn]
    assert f"Page {len(pages)} of {len(pages)}" in texts
    assert texts.count("20 tiles") == 2  # in small, and in full
    points_across = 560  # A4, less its margins
    assert min(size for text, size in drawn if text) * points_across / PAGE_WIDTH >= 7


def test_two_colors_take_one_page_and_a_picture_grows_to_hold_everything():
    assert len(atlas_pages(survey_of(Selection(48, 2, 48)), "letter")) == 1
    few, many = (atlas_picture(survey_of(Selection(30, 4, span))).size for span in (6, 30))
    assert many.width() == few.width()
    assert many.height() > 2 * few.height()


@pytest.mark.parametrize(
    ("tiles", "parity", "sizes"),
    [(32, None, "27 to 32"), (32, 0, "22, 24, …, 32"), (6, 1, "1, 3, 5"), (3, 0, "2")],
)
def test_the_title_names_only_the_sizes_that_are_shown(tiles, parity, sizes):
    assert Selection(tiles, 4, 6, parity).title == f"{sizes} tiles in up to 4 colors"
