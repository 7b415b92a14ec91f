"""Where the piles stand: the whole row if it fits, else both ends close up over a strip."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from perfectplay import Stones
from perfectplay_desktop.drawing.frame import Frame
from perfectplay_desktop.drawing.shapes import between, phase
from perfectplay_desktop.games.stones.piles import MOST_STONES, profile_of, stone_count

MARGIN = 22
LABELS = 44
STRIP = 58
NARROWEST_SLOT, CLOSE_UP_SLOT, WIDEST_SLOT = 32, 50, 104
MOST_SLOTS, MOST_CLOSE_UP_SLOTS = 24, 12
NARROWEST_STAGE, FEWEST_CLOSE_UP_SLOTS = 280, 8
GAP_SLOTS = 2
EMPTY_SLOT = 0.6  # the share of a slot kept at each end, where a click adds a pile
ARROW_ROOM = 26


@dataclass(frozen=True)
class Layout:
    """The places of the piles in one frame."""

    slot: float
    pitch: float  # the thickness of a stone
    largest: int
    ground: float
    xs: dict[int, float]  # by index, for each pile in view
    opacities: dict[int, float]
    hidden: int  # how many piles lie in the gap between the two ends
    strip: QRectF | None

    @property
    def pile_width(self) -> float:
        return self.slot * 0.72

    @property
    def name_size(self) -> float:
        """Of the taker's name under a pile."""
        return min(13, self.slot * 0.39)

    def foot(self, index: int) -> QPointF:
        return QPointF(self.xs[index], self.ground)

    def empty_slots(self, stage: QSizeF, count: int) -> dict[str, QRectF]:
        """Beside both ends of a row of `count` piles, before any is taken."""
        box = QRectF(0, 0, self.slot * EMPTY_SLOT * 0.85, min(64, self.slot))
        reach = self.slot * (1 + EMPTY_SLOT) / 2
        middle = {"right": stage.width() / 2}
        ends = (
            {"left": self.xs[0] - reach, "right": self.xs[count - 1] + reach} if count else middle
        )
        corner = QPointF(-box.width() / 2, self.ground - box.height())
        return {end: box.translated(corner + QPointF(x, 0)) for end, x in ends.items()}

    def box(self, index: int, pile: int) -> QRectF:
        """Around a pile and its number."""
        height = max(10, stone_count(pile, self.largest) * self.pitch) + 7
        left = self.xs[index] - self.slot * 0.47
        return QRectF(left, self.ground - height, self.slot * 0.94, height + 29)


def least_width(count: int) -> float:
    """Of a stage, for the whole row if any stage would show it, or else for both ends."""
    slots = count * NARROWEST_SLOT if count <= MOST_SLOTS else FEWEST_CLOSE_UP_SLOTS * CLOSE_UP_SLOT
    return max(NARROWEST_STAGE, slots + 2 * MARGIN + 1)


def lay_out(stage: QSizeF, frame: Frame) -> Layout:
    row = frame.after.row
    width, largest = stage.width() - 2 * MARGIN, profile_of(row).largest
    whole = len(row) <= min(MOST_SLOTS, width // NARROWEST_SLOT)
    slots = len(row) if whole else int(min(MOST_CLOSE_UP_SLOTS, width // CLOSE_UP_SLOT)) // 2 * 2
    slot = min(WIDEST_SLOT, width / (slots + 2 * EMPTY_SLOT * (whole and not frame.is_bare)))

    top, bottom = (
        frame.top + ARROW_ROOM * (not frame.is_bare),
        stage.height() - (6 if frame.is_bare else 14) - LABELS - (0 if whole else STRIP),
    )
    stones = min(largest, MOST_STONES)
    pitch = min(slot * 0.27, (bottom - top) / stones)
    ground = bottom - (bottom - top - stones * pitch) * 0.42

    places, opacities, hidden = _places(frame, slots)
    origin = stage.width() / 2 - (slots - 1) * slot / 2
    xs = {index: origin + place * slot for index, place in places.items()}
    strip = None if whole else QRectF(MARGIN, ground + LABELS + 8, width, STRIP - 12)
    return Layout(slot, pitch, largest, ground, xs, opacities, hidden, strip)


def _places(frame: Frame, slots: int) -> tuple[dict[int, float], dict[int, float], int]:
    """The slot and the opacity of each pile in view, and the count of those left out."""
    before: Stones = frame.before
    after: Stones = frame.after
    count = len(after.row)
    if count <= slots:
        return {index: index for index in range(count)}, {}, 0
    # Once the ends have met, the view stops following them.
    met = count - (slots - 2)
    if (after if frame.t == 1 else before).ply >= met:
        first = frame.positions[met].left - 1
        return {at: at - first for at in range(max(0, first), min(count, first + slots))}, {}, 0

    # Each end shows the pile last taken from it, and slides as the next one goes.
    slide, side = phase(frame.t, 0.45, 1), (slots - GAP_SLOTS) // 2
    first = between(before.left, after.left, slide) - 1
    last = between(before.right, after.right, slide)
    places: dict[int, float] = {}
    opacities: dict[int, float] = {}
    for index in range(max(0, int(first)), int(first + side + 1)):
        places[index] = index - first
        opacities[index] = min(1, places[index] + 1, side - places[index])
    for index in range(int(last - side + 1), min(count, int(last + 2))):
        places[index] = slots - 1 - (last - index)
        opacities[index] = min(1, last - index + 1, side - (last - index))
    hidden = (after if slide > 0.5 else before).size + 2 - 2 * side
    return {index: at for index, at in places.items() if opacities[index] > 0}, opacities, hidden
