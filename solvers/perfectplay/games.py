"""The table of games. Code that serves both games finds here all that it needs of either."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from perfectplay.babylon import edits as babylon_edits
from perfectplay.babylon import examples as babylon_examples
from perfectplay.babylon import notation as babylon_notation
from perfectplay.babylon import puzzles as babylon_puzzles
from perfectplay.babylon import words as babylon_words
from perfectplay.babylon.rules import Babylon
from perfectplay.game import AnyPosition, AnySolver, Example, Progress
from perfectplay.game_parts import Edits, Notation, Puzzles, Words
from perfectplay.reading.building import Building
from perfectplay.stones import edits as stones_edits
from perfectplay.stones import examples as stones_examples
from perfectplay.stones import notation as stones_notation
from perfectplay.stones import puzzles as stones_puzzles
from perfectplay.stones import solver as stones_solver
from perfectplay.stones import words as stones_words
from perfectplay.stones.rules import Stones


class Game(NamedTuple):
    """One game's entry in the table."""

    title: str
    empty: AnyPosition
    examples: Sequence[Example]
    notation: Notation
    words: Words
    edits: Edits
    puzzles: Puzzles
    building: Callable[[], Building]  # loaded with the first text, since it is slow to import
    methods: Sequence[str]
    solver: Callable[[str | None, int], AnySolver]  # from a method and a memory budget in MB
    grundy: Callable[[Any, Any, Progress], int] | None = None  # from a solver and a position


def _babylon_solver(method: str | None, memory_mb: int) -> AnySolver:
    from perfectplay.babylon.solver import BabylonSolver  # with its kernel and threads

    return BabylonSolver(method, memory_mb)


def _babylon_building() -> Building:
    from perfectplay.babylon.building import BUILDING

    return BUILDING


def _stones_building() -> Building:
    from perfectplay.stones.building import BUILDING

    return BUILDING


GAMES = {
    Babylon.game: Game(
        title="Babylon",
        empty=Babylon.of([]),
        examples=babylon_examples.EXAMPLES,
        notation=babylon_notation,
        words=babylon_words,
        edits=babylon_edits,
        puzzles=babylon_puzzles,
        building=_babylon_building,
        methods=("memo", "ranked"),
        solver=_babylon_solver,
        grundy=lambda solver, position, progress: solver.grundy(position, progress),
    ),
    Stones.game: Game(
        title="Stone Game",
        empty=Stones.of([]),
        examples=stones_examples.EXAMPLES,
        notation=stones_notation,
        words=stones_words,
        edits=stones_edits,
        puzzles=stones_puzzles,
        building=_stones_building,
        methods=stones_solver.METHODS,
        solver=stones_solver.StonesSolver,
    ),
}


def words_for(position: AnyPosition) -> Words:
    return GAMES[position.game].words
