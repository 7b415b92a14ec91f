"""The n² table with the line through it; a heat map when its cells are too small to read."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from perfectplay import Stones
from perfectplay.game import AnySolver, Progress
from perfectplay.stones.table import Table
from perfectplay.wording import number
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.stones.piles import short

CELL = QSizeF(44, 33)
HEADER = QPointF(30, 24)
SMALLEST_READABLE_SCALE = 0.55
MOST_PILES_BY_CELL = 16  # a longer row fills a diagonal at a time, and opens as a heat map
_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHADES = 127  # for each player

table_of = cached_by_identity(Table)
Cell = tuple[int, int]


def signed(value: int) -> str:
    """As it is written after a minus sign."""
    return f"({number(value)})" if value < 0 else number(value)


def _kept_together(equation: str) -> str:
    return equation.replace(" ", _NO_BREAK) if len(equation) < 20 else equation


class TableDiagram(Diagram):
    """The Table tab."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply = scene.line, scene.ply
        self.table = table_of(cast(Stones, line.start).row, progress)
        self._heat = _heat_of(self.table, progress)
        self._count = count = len(self.table.row)
        positions = cast(list[Stones], line.positions[:-1])
        self.path = [(position.left, position.right - 1) for position in positions]
        self.selected = self.path[min(ply, count - 1)]
        self._by_cell = count <= MOST_PILES_BY_CELL
        self.steps = self.step = count * (count + 1) // 2 if self._by_cell else count
        self.legible_scale = 0.8 if self._by_cell else 0.0

    def size(self) -> QSizeF:
        return CELL * self._count + QSizeF(HEADER.x(), HEADER.y())

    def notes(self) -> Notes:
        first, last = self.selected
        row, margin = self.table.row, self.table.margin
        legend = (
            "Cell (i, j) is the best margin for the player to move on piles i to j, counted "
            "from 0: the pile taken, less the best that the opponent can do with the rest. "
            "Shaded cells are the line of play."
        )
        if not self._by_cell:
            legend += (
                " Zoom in to see the numbers. Until then the line of play is drawn as a path, "
                "i runs down and j across, and a cell has the color of whoever gains on it."
            )
        if not self.step:
            return Notes(
                "An empty table", ("It fills from the shortest runs to the longest.",), legend
            )
        if first == last:
            return Notes(f"Pile {first} alone", (f"take it: {number(row[first])}",), legend)
        ends = (
            ("left", row[first], margin(first + 1, last)),
            ("right", row[last], margin(first, last - 1)),
        )
        sums = (
            f"take {end}: "
            + _kept_together(f"{number(pile)} − {signed(rest)} = {number(pile - rest)}")
            + (f"{_NO_BREAK}✓" if pile - rest == margin(first, last) else "")
            for end, pile, rest in ends
        )
        return Notes(
            f"Best margin on piles {first} to {last}",
            tuple(sums),
            legend,
            "Click any cell to see its sum.",
        )

    def focus(self) -> QPointF:
        return self.box(self.selected).center()

    def lit(self) -> range:
        return range(self.selected[0], self.selected[1] + 1) if self.step else range(0)

    def go_to_step(self, step: int) -> None:
        self.step, gap = step, 0
        if self._by_cell:
            while step > self._count - gap:
                step, gap = step - (self._count - gap), gap + 1
            self.selected = (max(0, step - 1), max(0, step - 1) + gap)
        else:
            self.selected = self.path[self._count - max(1, step)]

    def click(self, point: QPointF) -> None:
        inside = point - HEADER
        self._select((int(inside.y() // CELL.height()), int(inside.x() // CELL.width())))

    def nudge(self, across: int, down: int) -> None:
        self._select((self.selected[0] + down, self.selected[1] + across))

    def box(self, cell: Cell) -> QRectF:
        return QRectF(HEADER + QPointF(cell[1] * CELL.width(), cell[0] * CELL.height()), CELL)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        if scale < SMALLEST_READABLE_SCALE:
            self._paint_heat(painter, scale, theme)
            return
        rows = self._within(visible.top() - HEADER.y(), visible.height(), CELL.height())
        columns = self._within(visible.left() - HEADER.x(), visible.width(), CELL.width())
        on_path = set(self.path)
        for first in rows:
            for last in range(max(first, columns.start), columns.stop):
                # Half under the header, "−17" would read as "17" or "7".
                whole = self.box((first, last)).left() > visible.left() + HEADER.x() - 4
                self._paint_cell(painter, (first, last), (first, last) in on_path, whole, theme)
        # The headers stay in view as the table scrolls under them.
        left, top = max(0.0, visible.left()), max(0.0, visible.top())
        for index in rows:
            header = QRectF(left, self.box((index, 0)).top(), HEADER.x(), CELL.height())
            self._paint_header(painter, header, index, left > 0, theme)
        for index in columns:
            header = QRectF(self.box((0, index)).left(), top, CELL.width(), HEADER.y())
            self._paint_header(painter, header, index, top > 0, theme)
        if left or top:
            painter.fillRect(QRectF(left, top, HEADER.x(), HEADER.y()), QColor(theme.window))

    def _select(self, cell: Cell) -> None:
        if 0 <= cell[0] <= cell[1] < self._count and self._is_filled(cell):
            self.selected = cell

    def _is_filled(self, cell: Cell) -> bool:
        gap = cell[1] - cell[0]
        earlier = gap * self._count - gap * (gap - 1) // 2 + cell[0] if self._by_cell else gap
        return earlier < self.step

    def _within(self, start: float, length: float, pitch: float) -> range:
        return range(
            max(0, int(start // pitch)), min(self._count, int((start + length) // pitch) + 1)
        )

    def _paint_header(
        self, painter: QPainter, box: QRectF, index: int, covering: bool, theme: Theme
    ) -> None:
        if covering:
            painter.fillRect(grown(box, 0.5), QColor(theme.window))
        draw_text(painter, box, str(index), 12, theme.muted)

    def _paint_cell(
        self, painter: QPainter, cell: Cell, on_path: bool, whole: bool, theme: Theme
    ) -> None:
        box, (first, last) = grown(self.box(cell), -1.5), self.selected
        if not self._is_filled(cell):
            draw_box(painter, box, 5, None, pen(theme.border))
            return
        chosen, used = cell == self.selected, cell in ((first + 1, last), (first, last - 1))
        fill = mix(theme.tint, theme.accent, 0.16) if on_path else theme.control
        draw_box(
            painter,
            box,
            5,
            theme.accent if chosen else fill,
            pen(theme.accent, 2) if used else None,
        )
        text, ink = short(self.table.margin(*cell), 5), theme.on_accent if chosen else theme.text
        if whole:
            draw_text(painter, grown(box, -2), text, 15, ink, bold=on_path or chosen)

    def _paint_heat(self, painter: QPainter, scale: float, theme: Theme) -> None:
        count, heat = self._count, bytearray(self._heat)
        for gap in range(self._whole_diagonals(), count):
            heat[_diagonal(gap, count)] = bytes(count - gap)
        image = QImage(heat, count, count, count, QImage.Format.Format_Indexed8).copy()
        shades = [
            mix(theme.control, theme.alice if level > 0 else theme.bob_fill, abs(level) / _SHADES)
            for level in range(-_SHADES, _SHADES + 1)
        ]
        image.setColorTable([0, *(QColor(shade).rgba() for shade in shades)])
        crowded = CELL.height() * scale < 2
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, crowded)
        painter.drawImage(
            QRectF(HEADER, CELL * count), image.convertToFormat(QImage.Format.Format_ARGB32)
        )
        painter.setPen(pen(theme.text, 1.6 / scale))
        painter.drawPolyline(
            QPolygonF([self.box(c).center() for c in self.path if self._is_filled(c)])
        )
        ring = max(CELL.height() / 2, 4.5 / scale)
        dot = grown(QRectF(self.focus(), QSizeF(0, 0)), ring)
        draw_box(painter, dot, ring, theme.window, pen(theme.text, 2 / scale))

    def _whole_diagonals(self) -> int:
        ends = ((self._count - 1 - gap, self._count - 1) for gap in range(self._count))
        return sum(map(self._is_filled, ends))


@cached_by_identity
def _heat_of(table: Table, progress: Progress) -> bytes:
    """A byte a cell: 0 outside the table, else from 1 (Bob gains most) to 255 (Alice does)."""
    count = len(table.row)
    largest = max(max(max(margins), -min(margins)) for margins in table.diagonals) or 1
    heat = bytearray(count * count)
    for length, margins in enumerate(table.diagonals[1:], 1):
        progress(length, count)
        weight = _SHADES / largest * (-1 if (count - length) % 2 else 1)
        levels = (_SHADES + 1 + int(margin * weight) for margin in margins)
        heat[_diagonal(length - 1, count)] = bytes(levels)
    return bytes(heat)


def _diagonal(gap: int, count: int) -> slice:
    """The cells (i, i + gap) of a square that is stored row by row."""
    return slice(gap, (count - gap) * count, count + 1)
