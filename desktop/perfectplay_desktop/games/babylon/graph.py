"""The game graph: a column of small positions for each move, with the current line lit."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from perfectplay.babylon.graph import Node, game_graph
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Opening
from perfectplay.wording import counted, number
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.labels import SMALLEST_TEXT, draw_label, with_name
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import CENTER, RIGHT, text_width
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.babylon.minis import Minis

HEADER, CAPTION, PADDING, NODE_GAP, GAP, EDGE = 38, 19, 7, 6, 30, 3
NARROWEST_NODE, FOLDED_NODE, WIDEST_NODE = 118, 156, 280


class GraphDiagram(Diagram):
    """The Game graph tab. It shows as many columns around the current move as there is room for."""

    is_wide = True

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        self._names = scene.names
        self.graph = game_graph(solver, scene.line, scene.ply, progress)
        self._layers = layers = self.graph.layers  # those that may be shown
        if not self.graph.is_whole:
            for layer in layers:
                layer.sort(key=lambda node: (not node.on_line, node.mover_wins))
        self._column = scene.ply - layers[0][0].position.ply
        self.current = self._pointed = next(node for node in layers[self._column] if node.on_line)
        self._wide, self._folded = (
            [_column_width(layer, most) for layer in layers] for most in (WIDEST_NODE, FOLDED_NODE)
        )
        self.arrange(QSizeF(1000, 0), 1)

    def arrange(self, room: QSizeF, scale: float) -> None:
        """Positions fold into more lines before any column is left out."""
        self._widths = self._wide
        if self._width_of(range(len(self._wide))) > room.width():
            self._widths = self._folded
        columns = self._columns_within(room.width())
        widest = (room.width() + GAP - 2 * EDGE) / len(columns) - GAP
        is_tight = self._width_of(columns) > room.width()
        self.layers = [self._layers[column] for column in columns]
        self._minis: dict[Node, Minis] = {}
        self.boxes: dict[Node, QRectF] = {}
        left, bottoms = float(EDGE), []
        for column, layer in zip(columns, self.layers, strict=True):
            width = max(NARROWEST_NODE, widest) if is_tight else self._widths[column]
            top = float(HEADER)
            for node in layer:
                self._minis[node] = minis = _minis(node, width)
                self.boxes[node] = QRectF(left, top, width, CAPTION + minis.size.height() + 9)
                top = self.boxes[node].bottom() + NODE_GAP
            left += width + GAP
            bottoms.append(top)
        self._size = QSizeF(left - GAP + EDGE, max(bottoms))
        if self.graph.is_whole:
            for layer, bottom in zip(self.layers, bottoms, strict=True):
                for node in layer:
                    self.boxes[node].translate(0, (max(bottoms) - bottom) / 2)
        if self._pointed not in self.boxes:
            self._pointed = self.current

    def simplify(self, room: QSizeF) -> str:
        """Keeps the columns around the current move, and in each the boxes nearest to the line."""
        self._folded = self._wide
        self.arrange(room, 1)
        columns = self._columns_within(room.width())
        kept: list[list[Node]] = []
        for layer in self.layers:
            nodes = self._nearest(layer, kept[-1] if kept else [], room.height() - HEADER)
            if not nodes:
                break
            kept.append(nodes)
        self._layers, self._column = kept, self._column - columns.start
        self._wide = self._folded = self._wide[columns.start :][: len(kept)]
        self.arrange(room, 1)
        if any(map(self.undrawn, self.boxes)):
            return "The number beside an arrow counts the next positions that are not drawn."
        return ""

    def size(self) -> QSizeF:
        return self._size

    def room_wanted(self) -> QSizeF:
        """More columns are worth more than larger ones."""
        return QSizeF(self._width_of(range(len(self._wide))), self._size.height())

    def notes(self) -> Notes:
        node, ply = self.current, self.current.position.ply
        mover, other = self._names.at(ply), self._names.at(ply + 1)
        lost = sum(not child.mover_wins for child in node.children)
        if node.children:
            positions = counted(len(node.children), "position")
            fate = f"loses from {number(lost)} of them" if lost else "wins from every one"
            fact = f"{mover} can reach {positions}. {other} {fate}."
        else:
            fact = f"{mover} has no move."
        is_whole = self.graph.is_whole and self.layers == self.graph.layers
        scope = "The whole game" if is_whole else "Around this move"
        return Notes(
            f"{scope}: {counted(len(self.boxes), 'position')}",
            (fact, f"So this position is {'won' if node.mover_wins else 'lost'} for {mover}."),
            "A box says who wins from there, and stands for every renaming of its colors. "
            "“+5\N{NO-BREAK SPACE}→” means that five more positions follow it than are drawn, "
            "and “end” that there is no move.",
            "Click a box to go there.",
        )

    def focus(self) -> QPointF:
        return self.boxes[self._pointed].center()

    def click(self, point: QPointF) -> Opening | None:
        return next((node.opening for node, box in self.boxes.items() if box.contains(point)), None)

    def nudge(self, across: int, down: int) -> None:
        column = self._pointed.position.ply - self.layers[0][0].position.ply
        index = self.layers[column].index(self._pointed) + down
        layer = self.layers[max(0, min(len(self.layers) - 1, column + across))]
        self._pointed = layer[max(0, min(len(layer) - 1, index))]

    def undrawn(self, node: Node) -> int:
        """How many of the positions that follow a node have no box."""
        return node.ways_on - sum(child in self.boxes for child in node.children)

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        for layer in self.layers:
            ply, box = layer[0].position.ply, self.boxes[layer[0]]
            header, mover = QRectF(box.left(), 0, box.width(), 18), Player.at(ply)
            when = f"After move {ply}" if ply else "Start"
            draw_label(painter, header, when, theme.muted, align=CENTER)
            turn = with_name("{} to move", self._names, mover, box.width())
            header.translate(0, 16)
            draw_label(painter, header, turn, theme.ink_of(mover), bold=True, align=CENTER)
        self._paint_edges(painter, theme)
        for node, box in self.boxes.items():
            if visible.intersects(box):
                self._paint_node(painter, node, box, theme)
        if self._pointed is not self.current:
            ring = grown(self.boxes[self._pointed], 2)
            draw_box(painter, ring, 9, None, pen(theme.text, 2, dashed=True))

    def _nearest(self, layer: list[Node], parents: list[Node], height: float) -> list[Node]:
        """As many as fit: the line's own, then the moves off it, of which winning ones first."""

        def distance(node: Node) -> tuple[bool, bool, bool]:
            is_off_the_line = any(node in each.children for each in parents if each.on_line)
            return not node.on_line, not is_off_the_line, node.mover_wins

        reached = [n for n in layer if not parents or any(n in each.children for each in parents)]
        ranked = sorted(reached, key=distance)
        bottoms = accumulate(self.boxes[node].height() + NODE_GAP for node in ranked)
        kept = ranked[: max(1, sum(bottom <= height for bottom in bottoms))]
        return [node for node in layer if node in kept]

    def _width_of(self, columns: range) -> float:
        return sum(self._widths[column] + GAP for column in columns) - GAP + 2 * EDGE

    def _columns_within(self, width: float) -> range:
        """The current column and its neighbor, and then what fits, ahead before behind."""
        count = len(self._widths)
        first = max(0, min(self._column, count - 2))
        columns = range(first, min(count, first + 2))
        while True:
            ahead, behind = (
                range(columns.start, columns.stop + 1),
                range(columns.start - 1, columns.stop),
            )
            wider = [c for c in (ahead, behind) if c.start >= 0 and c.stop <= count]
            if not (fitting := [c for c in wider if self._width_of(c) <= width + 0.5]):
                return columns
            columns = fitting[0]

    def _paint_edges(self, painter: QPainter, theme: Theme) -> None:
        faint, plain, lit = QPainterPath(), QPainterPath(), QPainterPath()
        for node, box in self.boxes.items():
            start = QPointF(box.right(), box.center().y())
            for child in filter(self.boxes.__contains__, node.children):
                end = QPointF(self.boxes[child].left(), self.boxes[child].center().y())
                path = faint if not node.on_line else lit if child.on_line else plain
                path.moveTo(start)
                path.cubicTo(start + QPointF(GAP / 2, 0), end - QPointF(GAP / 2, 0), end)
        painter.strokePath(faint, pen(mix(theme.outline, theme.window, 0.5)))
        painter.strokePath(plain, pen(theme.outline))
        painter.strokePath(lit, pen(theme.text, 2))

    def _paint_node(self, painter: QPainter, node: Node, box: QRectF, theme: Theme) -> None:
        victor = Player.at(node.position.ply + (not node.mover_wins))
        edge = pen(theme.text, 3 if node is self.current else 1.5) if node.on_line else None
        draw_box(painter, box, 8, mix(theme.window, theme.fill_of(victor), 0.14), edge)
        caption = QRectF(box.left() + PADDING, box.top() + 3, box.width() - 2 * PADDING, 16)
        more = f"+{self.undrawn(node)} →" if self.undrawn(node) else "" if node.ways_on else "end"
        draw_label(painter, caption, more, theme.muted, align=RIGHT)
        caption.setWidth(caption.width() - text_width(more, SMALLEST_TEXT) - 2)
        wins = with_name("{} wins", self._names, victor, caption.width())
        draw_label(painter, caption, wins, theme.ink_of(victor), bold=True)
        self._minis[node].paint_standing(painter, box.adjusted(0, 0, 0, -5), theme)


def _column_width(layer: list[Node], most: float) -> float:
    widest = max(_minis(node, most).size.width() for node in layer)
    return max(NARROWEST_NODE, widest + 2 * PADDING)


def _minis(node: Node, width: float) -> Minis:
    return Minis.of(node.position, width - 2 * PADDING + 0.5)
