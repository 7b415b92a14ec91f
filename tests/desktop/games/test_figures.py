"""How the figures are laid out, on screen and on paper."""

import re
from itertools import combinations_with_replacement

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from perfectplay import Babylon, Stones
from perfectplay.babylon.shape import shape_of
from perfectplay.game import no_progress
from perfectplay.names import Names
from perfectplay_desktop.drawing.diagram import fit
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.export.diagram_sheets import diagram_sheet, diagram_sheets
from perfectplay_desktop.export.sheets import Heading
from perfectplay_desktop.games.registry import view_of
from tests.desktop.games.explaining import BOXED_GAME, explain
from tests.known import legal_pairs, merged

pytestmark = pytest.mark.usefixtures("qapp")
LONG_NAMES = Names.of("W" * 30, "Maximiliana Featherstonehaugh")
NO_HEADING = Heading("", "", "")


class Reader(QPainter):
    """Notes each piece of text, with its size in pixels and its box."""

    def __init__(self):
        self.image, self.texts = QImage(8, 8, QImage.Format.Format_RGB32), []
        super().__init__(self.image)

    def drawText(self, baseline, text):
        size, width = self.font().pixelSize(), QFontMetricsF(self.font()).horizontalAdvance(text)
        box = QRectF(baseline.x(), baseline.y() - size * 0.7, width, size * 0.7)
        if text:
            self.texts.append((text, size * self.transform().m11(), self.transform().mapRect(box)))


def texts_of(paint):
    reader = Reader()
    try:
        paint(reader)
    finally:
        reader.end()
    return reader.texts


def assert_readable(texts, width):
    for index, (text, size, box) in enumerate(texts):
        assert size >= 11.99, text
        assert -1 <= box.left() <= box.right() <= width + 1, text
        inner = box.adjusted(0.6, 0.6, -0.6, -0.6)
        assert not [(text, other[0]) for other in texts[:index] if inner.intersects(other[2])]


@pytest.mark.parametrize(
    ("start", "ply", "names"),
    [
        (Babylon.of_counts([3, 3, 2, 2]), 0, Names()),
        (Babylon.of_counts([4, 4, 3, 1]), 5, LONG_NAMES),
        (Babylon.of([(1000, "W"), (1000, "K"), (2000, "W"), (7, "R"), (7, "R")]), 0, Names()),
        (Stones.of([8, 15, 3, 7, 12, 4]), 0, LONG_NAMES),
        (Stones.of([-(10**17), 999_999, -9_999, 5, 10**9]), 0, Names()),
        (Stones.of([3, 1, 4, 1, 5] * 30), 0, LONG_NAMES),
    ],
)
def test_no_text_is_under_12_pixels_or_overlaps_or_sticks_out(start, ply, names):
    for explanation in view_of(start.game).explanations:
        diagram = explain(start, explanation.name, ply, names=names)
        for room in (QSizeF(270, 150), QSizeF(760, 640)):
            scale = fit(diagram, room, 1.5)
            visible = QRectF(QPointF(), diagram.size().boundedTo(QSizeF(1e6, 700 / scale)))

            def paint(painter, diagram=diagram, visible=visible, scale=scale):
                painter.scale(scale, scale)
                diagram.paint(painter, visible, scale, LIGHT)

            assert_readable(texts_of(paint), diagram.size().width() * scale)
        if aside := diagram.aside():
            width = aside.narrowest
            assert_readable(texts_of(lambda p, a=aside, w=width: a.paint(p, w, LIGHT)), width)


def test_the_heat_map_labels_its_axes_and_its_scale():
    diagram = explain(Stones.of([3, 1, 4, 1, 5] * 30), "table")
    sheet = diagram_sheet(NO_HEADING, diagram, LIGHT)
    texts = {text for text, *_ in texts_of(lambda painter: sheet.paint(painter, no_progress))}
    assert {"i = 0", "i = 100", "j = 0", "j = 100", "Alice", "even", "Bob"} <= texts


def test_a_sheet_keeps_its_step_and_leaves_the_diagram_alone():
    diagram = explain(Stones.of([8, 15, 3, 7]), "table")
    diagram.go_to_step(1)
    size, sheet = diagram.size(), diagram_sheet(NO_HEADING, diagram, LIGHT)
    diagram.go_to_step(diagram.steps)
    texts = {text for text, *_ in texts_of(lambda painter: sheet.paint(painter, no_progress))}
    assert ("8" in texts, "15" in texts, diagram.size()) == (True, False, size)


def test_the_printed_page_beats_every_line_of_play():
    (page,) = diagram_sheets(NO_HEADING, explain(BOXED_GAME, "strategy"), LIGHT, paged=True)
    texts = texts_of(lambda painter: page.paint(painter, no_progress))
    assert_readable(texts, page.size.width())

    def stacks_in(text):
        return [(int(height), color) for color, height in re.findall(r"([YWGB])(\d+)", text)]

    cards = {}  # by number: its stacks, and its moves, answers and numbers as they are printed
    for text, *_ in texts:
        if text.isdigit():
            stacks, printed = cards[int(text)] = [], []
        elif re.fullmatch(r"[YWGB]\d+", text):
            stacks += stacks_in(text)
        elif re.fullmatch(r"\w+ on \w+(: )?| → \d+", text):
            printed.append(stacks_in(text) or int(text.split()[-1]))
    assert shape_of(cards[1][0]) == shape_of(BOXED_GAME.stacks)
    for stacks, printed in cards.values():
        unanswered = {shape_of(merged(stacks, *pair)) for pair in legal_pairs(stacks)}
        for move, answer, number in zip(printed[::3], printed[1::3], printed[2::3], strict=True):
            after = merged(stacks, *move)
            unanswered.remove(shape_of(after))
            assert tuple(answer) in legal_pairs(after)
            assert shape_of(merged(after, *answer)) == shape_of(cards[number][0])
        assert not unanswered


@pytest.mark.sweep
def test_a_strategy_of_12_tiles_takes_two_pages_at_most_and_the_boxed_game_one():
    def pages(counts):
        diagram = explain(Babylon.of_counts(counts), "strategy")
        return len(diagram_sheets(NO_HEADING, diagram, LIGHT, paged=True))

    starts = (c for c in combinations_with_replacement(range(1, 10), 4) if sum(c) == 12)
    assert {pages(counts[::-1]) for counts in starts} == {1, 2}
    assert pages([3, 3, 3, 3]) == 1
