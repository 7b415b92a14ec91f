"""The whole of a long row as a strip of thin bars."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from perfectplay import Stones
from perfectplay.game import Player
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.frame import Frame
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text
from perfectplay_desktop.drawing.theme import Theme
from perfectplay_desktop.games.stones.piles import Profile, profile_of, taker

LABEL_SIZE = 12


def paint_strip(painter: QPainter, strip: QRectF, frame: Frame, theme: Theme) -> None:
    position: Stones = frame.after
    chart, count = strip.adjusted(0, 0, 0, -17), len(position.row)
    bars = _bars(
        profile_of(position.row), chart.left(), chart.bottom(), chart.width(), chart.height()
    )
    first, last = position.left * len(bars) // count, -(-position.right * len(bars) // count)
    groups = {theme.stone: bars[first:last]}
    if len(bars) < count:  # a bar stands for many piles, taken by both players
        groups[theme.border] = bars[:first] + bars[last:]
    elif position.ply:
        takers, taken = _takers(frame.positions), [*range(first), *range(last, count)]
        for player in Player:
            groups[theme.fill_of(player)] = [bars[at] for at in taken if takers[at] is player]
    with saved(painter):
        # Smoothed edges would leave pale seams between the bars, and cost far more.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        for color, boxes in groups.items():
            if boxes:
                painter.setBrush(QColor(color))
                painter.drawRects(boxes)
    if position.size:
        rest = QRectF(chart)
        rest.setLeft(bars[first].left())
        rest.setRight(bars[last - 1].right())
        draw_box(painter, grown(rest, 2.5), 4, None, pen(theme.outline, 1.2))
    labels = QRectF(strip.left(), strip.bottom() - 12, strip.width(), 14)
    from_right = count - position.right
    draw_text(
        painter, labels, f"{number(position.left)} taken", LABEL_SIZE, theme.muted, align=LEFT
    )
    draw_text(painter, labels, f"{counted(position.size, 'pile')} left", LABEL_SIZE, theme.muted)
    draw_text(painter, labels, f"{number(from_right)} taken", LABEL_SIZE, theme.muted, align=RIGHT)


@lru_cache(maxsize=4)
def _bars(
    profile: Profile, left: float, bottom: float, width: float, height: float
) -> list[QRectF]:
    step = width / len(profile.bars)
    rises = (1.5 + share * (height - 4) for share in profile.bars)
    return [
        QRectF(left + index * step, bottom - rise, step * (0.8 if step > 4 else 1), rise)
        for index, rise in enumerate(rises)
    ]


@cached_by_identity
def _takers(positions: Sequence[Stones]) -> list[Player]:
    return [taker(positions, index) for index in range(len(positions[0].row))]
