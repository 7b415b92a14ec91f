"""The positions of a strategy as numbered cards, in a row for each of the winner's turns."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon
from perfectplay.wording import counted
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.text import CENTER, text_width
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.minis import Minis

PADDING, GAP, LEVEL_GAP = 7, 5, 8
TITLE_WIDTH, TITLE_HEIGHT = 104, 22
NARROWEST_BESIDE_TITLES = 440


class Card:
    """A position with its number."""

    def __init__(self, number: int, position: Babylon, width: float = math.inf) -> None:
        self.number, self.position = number, position
        self._number_width = text_width(str(number), SMALLEST_TEXT, True) + 10
        self._minis = Minis.of(position, width - self._number_width - 2 * PADDING)
        self.size = self._minis.size + QSizeF(self._number_width + 2 * PADDING, 2 * PADDING - 2)

    def within(self, width: float) -> "Card":
        """The same card, with its stacks wrapped if it is wider than this."""
        return self if self.size.width() <= width else Card(self.number, self.position, width)

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, ring: str | None = None) -> None:
        edge = pen(ring, 2.5) if ring else pen(theme.border)
        draw_box(painter, box, 9, theme.board, edge)
        badge = QRectF(box.left() + 5, box.top() + 5, self._number_width, 17)
        draw_box(painter, badge, 9, ring or theme.control)
        ink = theme.window if ring else theme.text
        draw_label(painter, badge, str(self.number), ink, bold=True, align=CENTER)
        room = box.adjusted(self._number_width + PADDING + 1, 0, 1 - PADDING, 2 - PADDING)
        self._minis.paint_standing(painter, room, theme)


class Band(NamedTuple):
    """One line of cards. The first of a level has a title."""

    bounds: QRectF
    title: tuple[str, str] | None
    cards: list[tuple[Card, QRectF]]

    def paint_title(self, painter: QPainter, theme: Theme) -> None:
        if self.title is None:
            return
        when, stacks = self.title
        first = self.cards[0][1]
        if first.top() > self.bounds.top():
            box = QRectF(self.bounds.topLeft(), QSizeF(self.bounds.width(), TITLE_HEIGHT - 2))
            second = box.adjusted(text_width(when, 13, True) + 8, 0, 0, 0)
        else:
            box = QRectF(self.bounds.left(), first.center().y() - 17, TITLE_WIDTH - 2, 18)
            second = box.translated(0, 17)
        draw_label(painter, box, when, theme.text, 13, bold=True)
        draw_label(painter, second, stacks, theme.muted)


def level_title(position: Babylon) -> tuple[str, str]:
    when = f"After move {position.ply}" if position.ply else "The start"
    return when, counted(position.size, "stack")


def bands_of(cards: Sequence[Card], width: float) -> list[Band]:
    """Cards in lines of this width. Titles stand beside them, or above if it is narrow."""
    beside = width >= NARROWEST_BESIDE_TITLES
    left, top = 2.0 + TITLE_WIDTH * beside, 2.0
    cards = [card.within(width - left - 2) for card in cards]
    bands = []
    for _, level in groupby(cards, key=lambda card: card.position.size):
        for index, line in enumerate(_lines(list(level), width - left - 2)):
            title = None if index else level_title(line[0].position)
            above = TITLE_HEIGHT if title and not beside else 0
            height, x, placed = max(card.size.height() for card in line), left, []
            for card in line:
                placed.append((card, QRectF(x, top + above, card.size.width(), height)))
                x += card.size.width() + GAP
            bands.append(Band(QRectF(2, top, width - 4, above + height), title, placed))
            top += above + height + GAP
        top += LEVEL_GAP - GAP
    return bands


def _lines(cards: list[Card], width: float) -> list[list[Card]]:
    lines: list[list[Card]] = []
    used = 0.0
    for card in cards:
        if not lines or used + card.size.width() > width:
            lines.append([])
            used = 0
        lines[-1].append(card)
        used += card.size.width() + GAP
    return lines
