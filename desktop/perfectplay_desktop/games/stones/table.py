"""The n² table with the line through it; a heat map when its cells are too small to read."""

from collections.abc import Mapping
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from perfectplay import Stones
from perfectplay.game import AnySolver, Progress
from perfectplay.listing import Moment
from perfectplay.stones.listings import TABLE
from perfectplay.stones.table import Table
from perfectplay_desktop.drawing.caching import cached_by_identity
from perfectplay_desktop.drawing.diagram import Aside, Diagram, Notes, Scene
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label
from perfectplay_desktop.drawing.listing import ListingAside
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen, saved
from perfectplay_desktop.drawing.text import CENTER, RIGHT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.stones.heat_map import SCALE_WIDTH, heat_map_of
from perfectplay_desktop.games.stones.piles import short
from perfectplay_desktop.games.stones.run_words import index_labels, meaning, sums, work

CELL_HEIGHT, CELL_TEXT, AXIS_HEIGHT = 32, 15, 20
LOWEST_CELL, WIDEST_SHAPE = 20, 2.2  # on a slide
SMALLEST_READABLE_SCALE = SMALLEST_TEXT / CELL_TEXT
MOST_PILES_BY_CELL = 16  # a longer row fills a diagonal at a time, and opens as a heat map
_TICKS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)

table_of = cached_by_identity(Table)
Cell = tuple[int, int]


class TableDiagram(Diagram):
    """The Table tab."""

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self.table = table_of(cast(Stones, line.start).row, progress)
        self._heat = heat_map_of(self.table, progress)
        self._count = count = len(self.table.row)
        positions = cast(list[Stones], line.positions[:-1])
        self.path = [(position.left, position.right - 1) for position in positions]
        self.selected = self.path[min(ply, count - 1)]
        self._by_cell = count <= MOST_PILES_BY_CELL
        self.steps = self.step = count * (count + 1) // 2 if self._by_cell else count
        self.step_name = "Cell" if self._by_cell else "Length"
        self.legible_scale = SMALLEST_READABLE_SCALE if self._by_cell else 0.0
        self._label_width = text_width(f"j = {'0' * len(str(count - 1))}", SMALLEST_TEXT, True) + 4
        widest = self._label_width / SMALLEST_READABLE_SCALE
        width = max(widest, 46 if self._heat.largest < 1000 else 72)
        self._cell = QSizeF(width, CELL_HEIGHT if self._by_cell else width)  # a heat map is square
        self.arrange(QSizeF(), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        """The axes and the scale do not shrink with the cells."""
        self._unit = 1 / min(1, scale)
        self._axes = QPointF(self._label_width + 6, AXIS_HEIGHT) * self._unit
        self._is_heat = scale < SMALLEST_READABLE_SCALE

    def simplify(self, room: QSizeF) -> str:
        """The cells take the shape of the room."""
        width = (room.width() - self._label_width - 6) / self._count
        height = (room.height() - AXIS_HEIGHT) / self._count
        if self._by_cell:
            digits = text_width(short(-self._heat.largest, 5), CELL_TEXT, True) + 5
            width = max(digits, self._label_width, min(width, CELL_HEIGHT * WIDEST_SHAPE))
            self._cell = QSizeF(width, max(LOWEST_CELL, min(CELL_HEIGHT, height)))
        else:
            shape = min(WIDEST_SHAPE, (width - SCALE_WIDTH / self._count) / height)
            self._cell = QSizeF(self._cell.height() * shape, self._cell.height())
        return ""

    def size(self) -> QSizeF:
        beside = SCALE_WIDTH * self._unit if self._is_heat else 0
        return self._cell * self._count + QSizeF(self._axes.x() + beside, self._axes.y())

    def notes(self) -> Notes:
        first, last = self.selected
        legend = (
            "dp[i][j] is how far ahead the player to move ends on piles i to j: the pile taken, "
            "less the best that the opponent can do with the rest. "
        ) + (
            "Shaded cells are the line of play."
            if self._by_cell
            else "From afar the line of play is a path, and each cell has the color of whoever "
            "gains on it. Zoom in to see the numbers."
        )
        cost = work(self._count, "cell")
        if not self.step:
            filling = "It fills from the shortest ranges of piles to the longest."
            return Notes("An empty table", (filling, cost), legend)
        heading = meaning(self.table, first, last)
        facts = (*sums(self.table, first, last), cost)
        return Notes(heading, facts, legend, "Click any cell to see its sum.")

    def aside(self) -> Aside:
        return ListingAside(self.moment())

    def moment(self) -> Moment:
        (i, j), row, margin = self.selected, self.table.row, self.table.margin
        if not self.step:
            return TABLE.at("dp = ", n=self._count)
        if i == j:
            return TABLE.at("dp[i][i] = ", i=i, **{"dp[i][i]": row[i]})
        left, right = row[i] - margin(i + 1, j), row[j] - margin(i, j - 1)
        cell = {"dp[i][j]": margin(i, j)}
        return TABLE.at("dp[i][j] = ", i=i, j=j, left=left, right=right, **cell)

    def focus(self) -> QPointF:
        return self.box(self.selected).center()

    def lit(self) -> range:
        return range(self.selected[0], self.selected[1] + 1) if self.step else range(0)

    def labels(self) -> Mapping[int, str]:
        return index_labels(self.lit())

    def go_to_step(self, step: int) -> None:
        self.step, gap = step, 0
        if self._by_cell:
            while step > self._count - gap:
                step, gap = step - (self._count - gap), gap + 1
            self.selected = (max(0, step - 1), max(0, step - 1) + gap)
        else:
            self.selected = self.path[self._count - max(1, step)]

    def click(self, point: QPointF) -> None:
        inside = point - self._axes
        self._select(
            (int(inside.y() // self._cell.height()), int(inside.x() // self._cell.width()))
        )

    def nudge(self, across: int, down: int) -> None:
        self._select((self.selected[0] + down, self.selected[1] + across))

    def box(self, cell: Cell) -> QRectF:
        corner = QPointF(cell[1] * self._cell.width(), cell[0] * self._cell.height())
        return QRectF(self._axes + corner, self._cell)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        seen = visible.intersected(QRectF(QPointF(), self.size()))
        inside = seen.translated(-self._axes)
        rows = self._within(inside.top(), inside.bottom(), self._cell.height())
        columns = self._within(inside.left(), inside.right(), self._cell.width())
        # The axes stay in view, and the table scrolls under them.
        cells = seen.adjusted(self._axes.x() - 1, self._axes.y() - 1, 0, 0)
        if self._is_heat:
            cells.setRight(seen.right() - SCALE_WIDTH * self._unit + 5 * self._unit)
        with saved(painter):
            painter.setClipRect(cells, Qt.ClipOperation.IntersectClip)
            if self._is_heat:
                self._paint_heat(painter, scale, theme)
            else:
                self._paint_cells(painter, rows, columns, cells.left(), theme)
        with saved(painter):
            painter.scale(self._unit, self._unit)
            shrunk = QRectF(seen.topLeft() / self._unit, seen.size() / self._unit)
            self._paint_axes(painter, shrunk, rows, columns, theme)

    def _select(self, cell: Cell) -> None:
        if 0 <= cell[0] <= cell[1] < self._count and self._is_filled(cell):
            self.selected = cell

    def _is_filled(self, cell: Cell) -> bool:
        gap = cell[1] - cell[0]
        earlier = gap * self._count - gap * (gap - 1) // 2 + cell[0] if self._by_cell else gap
        return earlier < self.step

    def _within(self, start: float, end: float, pitch: float) -> range:
        return range(max(0, int(start // pitch)), min(self._count, int(end // pitch) + 1))

    def _paint_axes(
        self, painter: QPainter, seen: QRectF, rows: range, columns: range, theme: Theme
    ) -> None:
        """In units in which text is its true size. A crowded axis labels only round numbers."""
        width, pitch = self._label_width, self._cell / self._unit
        apart, below = (width + 12, 22) if self._is_heat else (0, 0)
        down = next((n for n in _TICKS if n * pitch.height() >= below), _TICKS[-1])
        across = next((n for n in _TICKS if n * pitch.width() >= apart), _TICKS[-1])
        right = seen.right() - (SCALE_WIDTH if self._is_heat else 0)
        for name, indices, every, chosen in (
            ("i", rows, down, self.selected[0]),
            ("j", columns, across, self.selected[1]),
        ):
            for index in indices[-indices.start % every :: every]:
                center = self.box((index, index)).center() / self._unit
                if name == "i" and center.y() >= seen.top() + AXIS_HEIGHT:
                    top = max(center.y() - 8, seen.top() + AXIS_HEIGHT - 3)
                    box, align = QRectF(seen.left(), top, width, 16), RIGHT
                elif name == "j" and seen.left() + width + 5 <= center.x() <= right:
                    box, align = QRectF(center.x() - width / 2, seen.top(), width, 18), CENTER
                else:
                    continue
                lit = index == chosen and self.step > 0 and not self._is_heat
                ink = theme.accent if lit else theme.muted
                draw_label(painter, box, f"{name} = {index}", ink, bold=lit, align=align)
        if self._is_heat:
            height = max(90, min(220, seen.height() - AXIS_HEIGHT - 2))
            box = QRectF(right, seen.top() + AXIS_HEIGHT, SCALE_WIDTH, height)
            self._heat.paint_scale(painter, box, self._names, theme)

    def _paint_cells(
        self, painter: QPainter, rows: range, columns: range, edge: float, theme: Theme
    ) -> None:
        # Shaded any sooner, the line of play would give the answer away.
        line, (first, last) = set(self.path if self.step == self.steps else ()), self.selected
        for cell in ((i, j) for i in rows for j in range(max(i, columns.start), columns.stop)):
            box = grown(self.box(cell), -1.5)
            if not self._is_filled(cell):
                draw_box(painter, box, 6, None, pen(theme.blank))
                continue
            chosen, used = cell == self.selected, cell in ((first + 1, last), (first, last - 1))
            fill = mix(theme.tint, theme.accent, 0.16) if cell in line else theme.control
            ring = pen(theme.accent, 2) if used else None
            draw_box(painter, box, 6, theme.accent if chosen else fill, ring)
            # Half under the axis, "−17" would read as "17" or "7".
            if box.left() > edge - 4:
                text = short(self.table.margin(*cell), 5)
                ink = theme.on_accent if chosen else theme.text
                draw_text(painter, box, text, CELL_TEXT, ink, bold=cell in line or chosen or used)

    def _paint_heat(self, painter: QPainter, scale: float, theme: Theme) -> None:
        painter.setRenderHint(
            QPainter.RenderHint.SmoothPixmapTransform, self._cell.width() * scale < 2
        )
        image = self._heat.image(self.step, theme)
        painter.drawImage(QRectF(self._axes, self._cell * self._count), image)
        painter.setPen(pen(theme.text, 1.6 / scale))
        filled = filter(self._is_filled, self.path)
        painter.drawPolyline(QPolygonF([self.box(cell).center() for cell in filled]))
        painter.setClipping(False)
        ring = max(CELL_HEIGHT / 2, 4.5 / scale)
        dot = grown(QRectF(self.focus(), QSizeF(0, 0)), ring)
        draw_box(painter, dot, ring, theme.window, pen(theme.text, 2 / scale))
