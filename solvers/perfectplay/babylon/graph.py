"""Babylon's game graph: positions by move number, merged up to order and the names of colors."""

from dataclasses import dataclass, field
from typing import cast

from perfectplay.babylon.rules import Babylon, Merge
from perfectplay.babylon.shape import Shape, shape_of, successors
from perfectplay.game import AnySolver, Outcome, Progress, no_progress
from perfectplay.line import Line

WIDEST_WHOLE_LAYER = 12
PLIES_BEHIND, PLIES_AHEAD = 1, 3


@dataclass(eq=False)
class Node:
    """All the positions of one shape."""

    shape: Shape
    position: Babylon  # one of those with this shape
    opening: tuple[Merge, ...]  # leads to it
    on_line: bool
    mover_wins: bool = False
    children: list["Node"] = field(default_factory=list)  # those that are in the graph
    ways_on: int = 0  # how many positions are one move away, in the graph or not


@dataclass(frozen=True)
class Graph:
    """A layer of nodes for each move number: the whole game, or a part of it."""

    layers: list[list[Node]]
    is_whole: bool


def game_graph(solver: AnySolver, line: Line, ply: int, progress: Progress = no_progress) -> Graph:
    """All of it where that is small, else the line around `ply` and every move off that."""
    whole = _whole(line)
    graph = Graph(whole or _around(line, ply), is_whole=bool(whole))
    for layer, following in zip(graph.layers, [*graph.layers[1:], []], strict=True):
        for node in layer:
            reached = set(successors(node.shape))
            node.children = [child for child in following if child.shape in reached]
            node.ways_on = len(reached)
            node.mover_wins = solver.value(node.position, progress).outcome is Outcome.WIN
    return graph


def _whole(line: Line) -> list[list[Node]] | None:
    layers = [[_line_node(line, 0)]]
    while layer := _next_layer(line, layers[-1]):
        if len(layer) > WIDEST_WHOLE_LAYER:
            return None
        layers.append(layer)
    return layers


def _around(line: Line, ply: int) -> list[list[Node]]:
    first = max(0, ply - PLIES_BEHIND)
    layers = [[_line_node(line, first)]]
    for _ in range(first, min(line.length, ply + PLIES_AHEAD)):
        layers.append(_next_layer(line, [node for node in layers[-1] if node.on_line]))
    return layers


def _line_node(line: Line, ply: int) -> Node:
    position = cast(Babylon, line.positions[ply])
    return Node(shape_of(position.stacks), position, tuple(line.moves[:ply]), on_line=True)


def _next_layer(line: Line, parents: list[Node]) -> list[Node]:
    ply = parents[0].position.ply + 1
    on_line = _line_node(line, ply) if ply <= line.length else None
    layer: dict[Shape, Node] = {}
    for parent in parents:
        for move in parent.position.moves():
            after = parent.position.play(move)
            node = Node(shape_of(after.stacks), after, (*parent.opening, move), on_line=False)
            if on_line and node.shape == on_line.shape:
                node = on_line
            layer.setdefault(node.shape, node)
    return list(layer.values())
