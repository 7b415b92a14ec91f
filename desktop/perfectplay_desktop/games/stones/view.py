"""The Stone Game, as the window sees it."""

from perfectplay import End, Stones
from perfectplay_desktop.drawing.diagram import Explanation
from perfectplay_desktop.games.stones import board, piles
from perfectplay_desktop.games.stones.exercise import StonesExercise
from perfectplay_desktop.games.stones.form import StonesForm
from perfectplay_desktop.games.stones.summary import SummaryDiagram
from perfectplay_desktop.games.view import GameView, Rule

_ROW = Stones.of([3, 7, 2, 4])

STONES = GameView(
    form=StonesForm,
    board=board,
    chips=piles.chips,
    how_to_move="Click a pile at either end",
    placeholder="5, 3, 4, 5",
    steps="piles",
    rules=(
        Rule(
            "Take from an end",
            "Piles of stones lie in a row. {first} begins, and takes the whole pile "
            "at the left end or at the right end.",
            _ROW,
            [End.RIGHT],
        ),
        Rule(
            "Then the other player",
            "{second} does the same with the row that is left. A pile in the middle must wait "
            "until it is at an end.",
            _ROW,
            [End.RIGHT, End.LEFT],
        ),
        Rule(
            "The larger total wins",
            "When no pile is left, whoever has more stones wins, and equal totals tie. Perfect "
            "play takes as many as it can, even when it loses.",
            _ROW,
            [End.RIGHT, End.LEFT, End.LEFT, End.LEFT],
        ),
    ),
    exercise=StonesExercise,
    explanations=(
        Explanation(
            "table",
            "Table",
            f"{__package__}.table:TableDiagram",
            has_steps=True,
            has_code=True,
            keeps_board=True,
        ),
        Explanation(
            "minimax",
            "Minimax tree",
            f"{__package__}.minimax:MinimaxDiagram",
            has_steps=True,
            has_code=True,
            keeps_board=True,
        ),
        Explanation(
            "parity",
            "Odd or even",
            f"{__package__}.parity:ParityDiagram",
            has_steps=True,
            keeps_board=True,
        ),
        Explanation(
            "greedy",
            "Greedy",
            f"{__package__}.greedy:GreedyDiagram",
            has_steps=True,
            keeps_board=True,
        ),
    ),
    first_tab="table",
    summary=SummaryDiagram,
)
