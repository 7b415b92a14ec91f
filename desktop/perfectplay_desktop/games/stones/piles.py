"""How piles look, and what is worked out once about a whole row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from perfectplay import End, Stones
from perfectplay.game import Player
from perfectplay.stones.rules import Replay
from perfectplay.stones.words import move_name
from perfectplay.wording import number
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.chips import Chip
from perfectplay_desktop.drawing.shapes import draw_box, pen
from perfectplay_desktop.drawing.theme import Theme, mix

MOST_STONES = 16  # drawn in a pile; in a row with larger piles, each stands for several
MOST_BARS = 500
_WOBBLE = (0, 0.04, -0.03, 0.02, -0.045, 0.035, -0.01)


@dataclass(frozen=True, eq=False)
class Profile:
    """The outline of a whole row."""

    largest: int  # by size, whatever the sign
    bars: list[float]  # from 0 to 1: the mean size of each of at most MOST_BARS runs of piles


@cached_by_identity
def profile_of(row: tuple[int, ...]) -> Profile:
    count = min(len(row), MOST_BARS)
    largest, means = 1, []
    for bar in range(count):
        run = row[bar * len(row) // count : (bar + 1) * len(row) // count]
        largest = max(largest, max(run), -min(run))
        means.append(abs(sum(run)) / len(run))
    tallest = max(means, default=0) or 1
    return Profile(largest, [mean / tallest for mean in means])


def short(value: int, room: int = 6) -> str:
    """A number in about this many characters: exact if it fits, else as 1.2M or 3.4e15."""
    if len(number(value)) <= room:
        return number(value)
    power = len(str(abs(value))) - 1
    if power < 4:
        return number(value)
    # Cut, not rounded: 999,999 must not turn into 1000k.
    sign, digits = "−" if value < 0 else "", str(abs(value))
    if power < 12:
        return f"{sign}{int(digits[:3]) / 10 ** (2 - power % 3):g}{'kMB'[power // 3 - 1]}"
    return f"{sign}{int(digits[:2]) / 10:g}e{power}"


def stone_count(pile: int, largest: int) -> int:
    if largest <= MOST_STONES:
        return abs(pile)
    return max(pile != 0, round(abs(pile) * MOST_STONES / largest))


def draw_pile(
    painter: QPainter,
    foot: QPointF,
    width: float,
    pitch: float,
    stones: int,
    fill: str,
    hollow: bool,
    theme: Theme,
) -> None:
    """Stones of this width and thickness. A debt is hollow, and no stones leave a dashed mark."""
    if not stones:
        mark = QRectF(foot.x() - width / 2, foot.y() - 5, width, 5)
        draw_box(painter, mark, 3, None, pen(theme.outline, 1, dashed=True))
        return
    light, edge = _shades(fill)
    stroke = pen(fill, 1.6) if hollow else pen(edge, 0.9)
    for level in range(stones):
        x = foot.x() + (_WOBBLE[(level + stones) % len(_WOBBLE)] - 0.5) * width
        stone = QRectF(x, foot.y() - (level + 1) * pitch, width, pitch)
        draw_box(painter, stone, pitch, None if hollow else light if level % 2 else fill, stroke)


def taker(positions: Sequence[Stones], index: int) -> Player:
    return Player.at(cast(Replay, positions).ply_taking(index))


def chips(position: Stones, move: End) -> list[Chip]:
    return [Chip(move_name(position, move))]


@cache
def _shades(fill: str) -> tuple[str, str]:
    return mix(fill, "#ffffff", 0.14), mix(fill, "#000000", 0.26)
