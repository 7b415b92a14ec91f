"""The Stone Game, as the window sees it."""

from perfectplay import End, Stones
from perfectplay_desktop.drawing.diagram import Explanation
from perfectplay_desktop.games.stones import board, piles
from perfectplay_desktop.games.stones.form import StonesForm
from perfectplay_desktop.games.stones.greedy import GreedyDiagram
from perfectplay_desktop.games.stones.minimax import MinimaxDiagram
from perfectplay_desktop.games.stones.parity import ParityDiagram
from perfectplay_desktop.games.stones.summary import SummaryDiagram
from perfectplay_desktop.games.stones.table import TableDiagram
from perfectplay_desktop.games.view import Example, GameView, Rule

_ROW = Stones.of([3, 7, 2, 4])

STONES = GameView(
    form=StonesForm,
    board=board,
    chips=piles.chips,
    how_to_move="Click a pile at either end",
    placeholder="5, 3, 4, 5",
    steps="piles",
    examples=(
        Example(
            "Greedy loses",
            "Taking the larger end hands Bob the best pile.",
            Stones.of([8, 15, 3, 7, 12, 4, 9, 5]),
        ),
        Example(
            "The classic: 5, 3, 4, 5",
            "It ends 9–8. The 10–7 that is often quoted is not Bob’s best play.",
            Stones.of([5, 3, 4, 5]),
        ),
        Example(
            "Odd row: Bob wins",
            "With an odd count, the answer is no longer always true.",
            Stones.of([3, 2, 7, 4, 3]),
        ),
        Example(
            "Parity wins, but not by most",
            "Taking every other pile wins by less than best play does.",
            Stones.of([9, 2, 2, 7, 1, 2]),
        ),
        Example("A tie", "Neither player can get ahead.", Stones.of([5, 10, 3, 2, 4])),
    ),
    rules=(
        Rule(
            "Take from an end",
            "Piles of stones lie in a row. On her turn, Alice takes the whole pile at the left "
            "end or at the right end.",
            _ROW,
            [End.RIGHT],
        ),
        Rule(
            "Then the other player",
            "Bob does the same with the row that is left. A pile in the middle must wait until "
            "it is at an end.",
            _ROW,
            [End.RIGHT, End.LEFT],
        ),
        Rule(
            "The larger total wins",
            "When no pile is left, whoever has more stones wins. Perfect play takes as many as "
            "it can, even when it loses.",
            _ROW,
            [End.RIGHT, End.LEFT, End.LEFT, End.LEFT],
        ),
    ),
    explanations=(
        Explanation("table", "Table", TableDiagram),
        Explanation("minimax", "Minimax tree", MinimaxDiagram),
        Explanation("parity", "Odd or even", ParityDiagram),
        Explanation("greedy", "Greedy", GreedyDiagram),
    ),
    first_tab="table",
    summary=SummaryDiagram,
)
