"""Builds an explanation without a window."""

from hypothesis import strategies as st

from perfectplay import Babylon, Stones
from perfectplay.game import no_progress
from perfectplay.line import follow, optimal_line
from perfectplay.names import ALICE_AND_BOB
from perfectplay.solution import new_solver
from perfectplay_desktop.drawing.diagram import Scene
from perfectplay_desktop.games.registry import view_of

BOXED_GAME = Babylon.of_counts([3, 3, 3, 3])
rows = st.lists(st.integers(-5, 20), min_size=1, max_size=8).map(Stones.of)
tables = st.lists(st.tuples(st.integers(1, 3), st.sampled_from("YWG")), min_size=1, max_size=7).map(
    Babylon.of
)


def explain(start, name, ply=0, opening=(), names=ALICE_AND_BOB):
    solver = new_solver(start.game)
    line = follow(solver, opening, [optimal_line(solver, start)])
    scene = Scene(line, min(ply, line.length), names)
    return view_of(start.game).explanation(name).build(solver, scene, no_progress)


def said(diagram):
    notes = diagram.notes()
    return " ".join([notes.heading, *notes.facts]).replace("\N{NO-BREAK SPACE}", " ")
