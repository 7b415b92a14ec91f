"""A strategy on paper: with every answer if that fits one page, or else as its positions alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import Babylon, Merge
from perfectplay.babylon.cases import Case
from perfectplay.babylon.rules import COLORS
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay_desktop.drawing.diagram import Diagram, Notes
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.shapes import pen, saved
from perfectplay_desktop.drawing.text import LINE_SPACING, draw_lines, text_width, wrap
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.babylon.minis import label_of
from perfectplay_desktop.games.babylon.strategy_cards import (
    PADDING,
    Band,
    Card,
    bands_of,
    level_title,
)

HEADING_TEXT, LINE, TITLE_HEIGHT, GAP = 20, 15, 24, 5
WIDEST_CARD = 300
SCALES = (1.0, 0.88)  # tried in turn, to keep to one page; at 1 the text is 9 points


@dataclass(frozen=True)
class _Strip:
    """A part of a page, which is never broken across two."""

    height: float
    paint: Callable[[QPainter, Theme], None]


class _Page(Diagram):
    def __init__(self, strips: Sequence[_Strip], room: QSizeF, notes: Notes) -> None:
        self._strips, self._room, self._notes = strips, room, notes

    def size(self) -> QSizeF:
        return self._room

    def notes(self) -> Notes:
        return self._notes

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        with saved(painter):
            for strip in self._strips:
                strip.paint(painter, theme)
                painter.translate(0, strip.height)


def strategy_pages(
    cards: Sequence[Card],
    cases_from: Callable[[Babylon], Sequence[tuple[Case, int]]],
    notes: Notes,
    names: Names,
    paper: QSizeF,
) -> list[Diagram]:
    """`cases_from` gives each case with the number of the position that its answer leaves."""
    positions = [card.position for card in cards]
    winner = Player.at(positions[0].ply).other
    colors = {stack.color for position in positions for stack in position.stacks}
    letters = ", ".join(f"{color} is {name}" for color, name in COLORS.items() if color in colors)
    key = (
        f"Each stack shows its top color and its height: {letters}. Only which stacks share a "
        "color matters, so at each turn rename the colors on the table to match the page."
    )
    with_answers = (
        f"Beside each position is every different move that {names[winner.other]} has, then the "
        "answer in bold, then the position that this leaves. A move that is not listed leaves "
        "the same position as one that is, once colors are renamed."
    )
    without = f"At each turn, {names[winner]} looks for a move to a position in the next group."

    def answered(width: float) -> Iterator[_Strip]:
        yield _words(notes, (key, with_answers), winner, width)
        answers = ([_answer(at, *each) for each in cases_from(at)] for at in positions)
        yield from _answered(cards, answers, width)

    def plain(width: float) -> Iterator[_Strip]:
        yield _words(notes, (key, without), winner, width)
        yield from _cards_alone(cards, width)

    for strips in (answered, plain):
        for room in (paper / scale for scale in SCALES):
            first, *more = islice(_paginated(strips(room.width()), room.height()), 2)
            if not more:
                return [_Page(first, room, notes)]
    return [_Page(page, paper, notes) for page in _paginated(plain(paper.width()), paper.height())]


def _paginated(strips: Iterable[_Strip], height: float) -> Iterator[list[_Strip]]:
    page: list[_Strip] = []
    for strip in strips:
        if page and sum(each.height for each in page) + strip.height > height:
            yield page
            page = []
        page.append(strip)
    yield page


_Answer = tuple[str, str, str]  # a move, its answer, and the number of the position that is left


def _answer(position: Babylon, case: Case, number: int) -> _Answer:
    assert case.answer

    def written(before: Babylon, move: Merge) -> str:
        return " on ".join(map(label_of, before.kind_of(move)))

    move, answer = written(position, case.move), written(position.play(case.move), case.answer)
    return f"{move}: ", answer, f" → {number}"


def _words(notes: Notes, more: Sequence[str], winner: Player, width: float) -> _Strip:
    heading = wrap(notes.heading, HEADING_TEXT, width, bold=True)
    texts = (" ".join(notes.facts), *more)
    lines = [line for text in texts for line in wrap(text, SMALLEST_TEXT, width)]
    top = len(heading) * HEADING_TEXT * LINE_SPACING + 2

    def paint(painter: QPainter, theme: Theme) -> None:
        box = QRectF(0, 0, width, 0)
        draw_lines(painter, box, heading, HEADING_TEXT, theme.ink_of(winner), bold=True)
        draw_lines(painter, box.translated(0, top), lines, SMALLEST_TEXT, theme.text)

    return _Strip(top + len(lines) * SMALLEST_TEXT * LINE_SPACING + 8, paint)


def _cards_alone(cards: Sequence[Card], width: float) -> Iterable[_Strip]:
    for band in bands_of(cards, width):

        def paint(painter: QPainter, theme: Theme, band: Band = band) -> None:
            with saved(painter):
                painter.translate(0, GAP * (band.title is not None) - band.bounds.top())
                band.paint_title(painter, theme)
                for card, box in band.cards:
                    card.paint(painter, box, theme)

        yield _Strip(band.bounds.height() + GAP * (1 + (band.title is not None)), paint)


def _answered(
    cards: Sequence[Card], answers: Iterable[list[_Answer]], width: float
) -> Iterable[_Strip]:
    narrow = (card.within(WIDEST_CARD) for card in cards)
    for _, group in groupby(zip(narrow, answers, strict=True), lambda pair: pair[0].position.size):
        level = list(group)
        yield _title(level[0][0].position, width)
        card_width = max(card.size.width() for card, _ in level)
        column = max((_width_of(a) + 12 for _, listed in level for a in listed), default=64)
        # Positions with few moves stand two or more abreast.
        is_short = max(len(listed) for _, listed in level) <= 4
        abreast = max(1, int(width // (card_width + PADDING + column))) if is_short else 1
        for first in range(0, len(level), abreast):
            yield _row(level[first : first + abreast], width / abreast, card_width, column)


def _title(position: Babylon, width: float) -> _Strip:
    def paint(painter: QPainter, theme: Theme) -> None:
        title = ", ".join(level_title(position))
        draw_label(painter, QRectF(0, 2, width, 18), title, theme.text, 13, bold=True)
        painter.setPen(pen(theme.border))
        painter.drawLine(QLineF(text_width(title, 13, True) + 8, 11, width, 11))

    return _Strip(TITLE_HEIGHT, paint)


def _row(
    entries: Sequence[tuple[Card, list[_Answer]]], pitch: float, card_width: float, column: float
) -> _Strip:
    columns = max(1, int((pitch - card_width - PADDING) // column))
    lines = max(1, *(-(-len(listed) // columns) for _, listed in entries))
    height = max(lines * LINE, *(card.size.height() for card, _ in entries))

    def paint(painter: QPainter, theme: Theme) -> None:
        for place, (card, listed) in enumerate(entries):
            card.paint(painter, QRectF(place * pitch, 0, card_width, height), theme)
            top = (height - min(lines, len(listed) or 1) * LINE) / 2
            corner = QPointF(place * pitch + card_width + PADDING, top)
            for index, answer in enumerate(listed or [("no move", "", "")]):
                x, y = corner.x() + index // lines * column, corner.y() + index % lines * LINE
                for part, bold in zip(answer, (False, True, False), strict=True):
                    draw_label(painter, QRectF(x, y, column, LINE), part, theme.text, bold=bold)
                    x += text_width(part, SMALLEST_TEXT, bold)

    return _Strip(height + GAP, paint)


def _width_of(answer: _Answer) -> float:
    move, reply, number = answer
    return text_width(move + number, SMALLEST_TEXT) + text_width(reply, SMALLEST_TEXT, True)
