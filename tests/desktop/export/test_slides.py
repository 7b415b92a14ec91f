"""What a slide says, and how large, as its text is painted."""

from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from perfectplay import Babylon, InputError, Stones
from perfectplay.game import no_progress
from perfectplay.games import GAMES
from perfectplay.names import ALICE_AND_BOB
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.formats import GIF, PDF
from perfectplay_desktop.export.options import ExportOptions, Layout
from perfectplay_desktop.export.picture import solved_picture
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.entry import Entry
from tests.marks import sweep

pytestmark = pytest.mark.usefixtures("qapp")


def tiles(letters):
    return Babylon.of([(1, letter) for letter in letters])


def piles(count):
    return Stones.of(Random(count).choices(range(1, 100), k=count))


TWELVE, BOXED, SIXTEEN = tiles("YYYYWWWWGGGB"), tiles("YWGB" * 3), tiles("YWGB" * 4)
SHORT_ROW = Stones.of([8, 15, 3, 7])  # Alice wins 22–11


def picture(start, view=None, layout=Layout.SLIDE, **options):
    explanation = view_of(start.game).explanation(view) if view else None
    solver = GAMES[start.game].solver(None, 64)
    options = ExportOptions(layout=layout, **options)
    return solved_picture(Entry(start), ALICE_AND_BOB, options, explanation, solver, no_progress)


def painted(made):
    """Each text on the sheets, with its height in a picture 1,920 pixels wide."""
    texts = []

    class Recorder(QPainter):
        def drawText(self, point, text):
            if text:
                texts.append((text, self.font().pixelSize() * self.transform().m22()))

    image = QImage(1, 1, QImage.Format.Format_RGB32)
    for sheet in made.sheets():
        with Recorder(image) as painter:
            painter.scale(1920 / sheet.size.width(), 1920 / sheet.size.width())
            sheet.paint(painter, no_progress)
    return texts


def words(made):
    return " | ".join(text for text, _ in painted(made))


@pytest.mark.parametrize(
    "start",
    [
        tiles("YYWWGG"),
        piles(10),
        *map(sweep, (TWELVE, BOXED, SIXTEEN, *map(piles, (1, 4, 16, 24, 60)))),
    ],
    ids=lambda start: f"{start.game} {start.size}",
)
def test_every_slide_can_be_read_from_the_back_of_a_room(start):
    kinds = [{}, {"format": PDF}, {"move": 1}, {"moves": range(1, 2)}]
    for each in view_of(start.game).explanations:
        if start is not SIXTEEN or each.name != "search":  # past its limit
            kinds += [{"view": each.name}, {"view": each.name, "move": 1}]
    for kind in kinds:
        text, size = min(painted(picture(start, **kind)), key=lambda each: each[1])
        assert size >= 21.5, (kind, text)


def test_captions_too_long_for_a_row_give_way_to_the_movers_name():
    texts = painted(picture(Stones.of([10**9, 5, 10**15, 3, 77_777, 123_456, 9, 10**7])))
    assert min(size for _, size in texts) >= 24
    assert [text for text, _ in texts].count("Bob") == 4


def test_a_line_of_twelve_moves_is_whole_on_one_slide():
    assert words(picture(piles(12))).count(" takes ") == 12


def test_a_slide_says_what_it_leaves_out_and_carries_no_more():
    assert "This shows piles 1 to 24 of 60." in words(picture(piles(60), "parity"))
    assert "of 35. The printed strategy" in words(picture(TWELVE, "strategy"))
    assert "This shows" not in words(picture(BOXED, "strategy"))
    made = picture(SIXTEEN)
    assert f"(up to move 12 of {made.line.length})" in words(made)
    assert made.plies == range(12)


def test_a_large_graph_keeps_the_winning_move_and_counts_the_rest():
    said = words(picture(TWELVE, "graph"))
    assert said.split(" | Start | ")[1].count("+4 →") == 1  # of eight, four are drawn
    assert ("Around this move: 9 positions" in said, "are not drawn" in said) == (True, True)


@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"format": PDF},
        {"format": GIF},
        {"layout": Layout.PLAIN},
        {"layout": Layout.BARE},
        {"view": "table"},
        {"view": "table", "format": GIF},
        {"view": "minimax"},
    ],
    ids=lambda kind: " ".join(getattr(each, "name", each) for each in kind.values()),
)
def test_without_the_answer_nothing_tells_it(kind):
    assert "11" in words(picture(SHORT_ROW, **kind))
    said = words(picture(SHORT_ROW, **kind, with_answer=False)).replace("total wins", "")
    assert ("11" in said, "wins" in said.replace("Who wins?", "")) == (False, False)


def test_without_the_answer_a_long_game_has_no_final_score_and_its_end_is_refused():
    score = words(picture(piles(60))).partition("after them: ")[2].partition(".")[0]
    assert score not in words(picture(piles(60), with_answer=False))
    with pytest.raises(InputError, match="gives the answer away"):
        picture(SHORT_ROW, move=4, with_answer=False).sheets()


def test_a_short_last_row_of_frames_is_centered():
    (sheet,) = picture(SHORT_ROW).sheets()  # five frames, in rows of three
    image, row = render(sheet, 400), 150
    frames = [x for x in range(400) if image.pixelColor(x, row).name() == LIGHT.board]
    assert frames[0] > 50
    assert frames[0] == pytest.approx(399 - frames[-1], abs=2)


def test_a_blank_tree_names_the_piles_of_each_call_and_gives_no_value():
    blank = [text for text, _ in painted(picture(SHORT_ROW, "minimax", with_answer=False))]
    assert {"0, 3", "1, 3", "0, 2"} <= set(blank)
    assert not [text for text in blank if text.lstrip("−").isdigit()]


@pytest.mark.parametrize(("letters", "is_answered"), [("YYWWG", False), ("YWGB" * 3, True)])
def test_winning_moves_are_not_said_to_be_answered(letters, is_answered):
    assert ("Bob answers" in words(picture(tiles(letters), "why"))) == is_answered


def test_the_sheet_of_a_small_figure_is_cut_to_what_it_holds():
    small, large = (
        picture(start, "strategy", Layout.PLAIN).sheets()[0].size
        for start in (tiles("YYWWG"), BOXED)
    )
    assert small.width() < 0.8 * large.width()
    assert small.height() < 0.8 * large.height()


def test_the_last_frame_gives_the_score_once():
    said = words(picture(SHORT_ROW))
    assert "Alice wins 22–11. No pile is left." in said.replace(" | ", " ")
    assert "Alice has 22" not in said
