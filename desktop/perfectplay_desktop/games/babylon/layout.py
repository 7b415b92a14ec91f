"""Where the stacks stand: on a grid, with each color together. Lengths are in tile widths."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF

from perfectplay import Babylon
from perfectplay.babylon.words import CLASSIC_COLORS
from perfectplay_desktop.drawing.frame import CAPTION_HEIGHT
from perfectplay_desktop.games.babylon.tiles import FACE, TILE_EDGE, outline

CELL_WIDTH = 1.32
ROW_GAP = 0.26  # kept clear between rows, for arrows and labels
LEAST_HEADROOM, MOST_HEADROOM = 0.5, 1.5  # above the table, for the tallest stack's face
THINNEST_STACK = 0.04
SLOT_WIDTH = 0.62  # of an empty slot, where a click adds a tile
WIDEST_TILE = 104  # in pixels
# A row for each color is worth tiles this much smaller.
WORTH_OF_OWN_ROWS = 1.22

Cell = tuple[int, int]  # row and column


@dataclass(frozen=True, eq=False)
class Grid:
    """It depends only on the start, so a stack keeps its place for the whole game."""

    ceiling: float  # above this is the caption
    width: float  # of a tile, in pixels
    headroom: float
    feet: list[QPointF]  # by place
    slots: dict[str, QRectF]  # by color

    def bodies(self, position: Babylon) -> dict[int, float]:
        """How high each stack stands. All are to one scale, at which the tallest just fits."""
        tallest = max((stack.height for stack in position.stacks), default=1)
        edge = min(TILE_EDGE, self.headroom / tallest)
        return {
            place: max(THINNEST_STACK, edge * stack.height)
            for place, stack in position.standing.items()
        }

    def boxes(self, position: Babylon) -> dict[int, QRectF]:
        bodies = self.bodies(position)
        return {place: outline(self.feet[place], self.width, bodies[place]) for place in bodies}


def grid_for(stage: QSizeF, start: Babylon, top: float = CAPTION_HEIGHT) -> Grid:
    colors = "".join(layers[-1].color for layers in start.places)
    return _grid(stage.width(), stage.height(), top, colors, min(start.tiles, 9))


@lru_cache(maxsize=16)
def _grid(stage_width: float, stage_height: float, ceiling: float, colors: str, tiles: int) -> Grid:
    room = QRectF(0, 0, stage_width, stage_height).adjusted(12, ceiling - 4, -12, -14)
    if not colors:
        return Grid(ceiling, WIDEST_TILE, LEAST_HEADROOM, [], _first_slots(room))

    def extent(cells: list[Cell]) -> tuple[int, int]:
        return max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1

    def tile_width(cells: list[Cell]) -> float:
        rows, columns = extent(cells)
        across = room.width() / (columns * CELL_WIDTH + 2 * SLOT_WIDTH + 0.4)
        return min(WIDEST_TILE, across, room.height() / rows / (FACE + LEAST_HEADROOM + ROW_GAP))

    def merit(cells: list[Cell]) -> tuple[float, int]:
        rows_and_colors = {(row, color) for (row, _), color in zip(cells, colors, strict=True)}
        is_split = len(rows_and_colors) > len(set(colors))
        has_own_rows = len(rows_and_colors) == extent(cells)[0] == len(set(colors))
        worth = WORTH_OF_OWN_ROWS if has_own_rows else 1 / WORTH_OF_OWN_ROWS if is_split else 1
        is_a_column = extent(cells)[1] == 1 < extent(cells)[0]
        return tile_width(cells) * (0.8 if is_a_column else worth), -extent(cells)[0]

    widths = range(1, len(colors) + len(set(colors)))
    cells = max((_pack(colors, columns) for columns in widths), key=merit)
    width, (rows, columns) = tile_width(cells), extent(cells)
    spare = room.height() / rows / width - FACE - ROW_GAP
    headroom = min(spare, MOST_HEADROOM, max(LEAST_HEADROOM, tiles * TILE_EDGE))
    across, down = CELL_WIDTH * width, (FACE + headroom + ROW_GAP) * width
    # Most stacks are low, so the table looks centered when it stands a little high.
    top = room.top() + max(0, (room.height() - rows * down - headroom * width * 0.7) / 2)
    left = room.center().x() - (columns - 1) * across / 2
    feet = [
        QPointF(left + column * across, top + (row + 1) * down - ROW_GAP * width / 2)
        for row, column in cells
    ]
    slots = {
        color: _slot(foot + QPointF((CELL_WIDTH - 0.5 + SLOT_WIDTH / 2) * width, 0), width)
        for color, foot in zip(colors, feet, strict=True)
    }
    # A classic color that is not on the table has its slot in the left margin.
    absent = [color for color in CLASSIC_COLORS if color not in colors]
    pitch = min(0.8 * width, room.height() / 3)
    for index, color in enumerate(absent):
        x = left - (CELL_WIDTH - 0.5 + SLOT_WIDTH / 2) * width
        y = room.center().y() + (index - (len(absent) - 1) / 2) * pitch
        slots[color] = _slot(QPointF(x, y), width)
        slots[color].setHeight(min(slots[color].height(), pitch - 4))
        slots[color].moveCenter(QPointF(x, y))
    return Grid(ceiling, width, headroom, feet, slots)


def _pack(colors: str, columns: int) -> list[Cell]:
    """The cell of each place. Colors share a row, a cell apart, only if both fit in it whole."""
    cells: dict[int, Cell] = {}
    row = column = 0
    for color in dict.fromkeys(colors):
        places = [place for place, each in enumerate(colors) if each == color]
        if column and column + 1 + len(places) > columns:
            row, column = row + 1, 0
        elif column:
            column += 1
        for place in places:
            if column == columns:
                row, column = row + 1, 0
            cells[place], column = (row, column), column + 1
    return [cells[place] for place in range(len(colors))]


def _slot(foot: QPointF, width: float) -> QRectF:
    height = (FACE + TILE_EDGE) * width
    return QRectF(foot.x() - SLOT_WIDTH * width / 2, foot.y() - height, SLOT_WIDTH * width, height)


def _first_slots(room: QRectF) -> dict[str, QRectF]:
    width = min(WIDEST_TILE, room.width() / (len(CLASSIC_COLORS) * CELL_WIDTH))
    middle = room.center() + QPointF(0, width * 0.2)
    return {
        color: outline(middle + QPointF((index - 1.5) * CELL_WIDTH * width, 0), width, TILE_EDGE)
        for index, color in enumerate(CLASSIC_COLORS)
    }
