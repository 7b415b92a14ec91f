"""Babylon, as the window sees it."""

from perfectplay import Babylon, Merge
from perfectplay_desktop.drawing.diagram import Explanation
from perfectplay_desktop.games.babylon import board, tiles
from perfectplay_desktop.games.babylon.exercise import BabylonExercise
from perfectplay_desktop.games.babylon.form import BabylonForm
from perfectplay_desktop.games.view import GameView, Rule

BABYLON = GameView(
    form=BabylonForm,
    board=board,
    chips=tiles.chips,
    how_to_move="Drag a stack onto another",
    placeholder="4 yellow 4 white, or (2, Y) (1, G)",
    steps="positions searched",
    rules=(
        Rule(
            "Same height",
            "{first} and {second} take turns. A move puts one whole stack on another of the same "
            "height. The moved stack’s color ends on top.",
            Babylon.of([(2, "Y"), (1, "B"), (2, "G")]),
            [Merge(0, 2)],
            t=0.2,
        ),
        Rule(
            "Or the same color",
            "A stack may also go on one with the same top color, whatever their heights. "
            "Stacks are never split.",
            Babylon.of([(1, "G"), (2, "W"), (3, "G")]),
            [Merge(0, 2)],
            t=0.2,
        ),
        Rule(
            "No move, no win",
            "When no two stacks share a height or a top color, the player whose turn it is loses.",
            Babylon.of([(1, "Y"), (2, "G"), (3, "B")]),
        ),
    ),
    exercise=BabylonExercise,
    explanations=(
        Explanation("why", "Why", f"{__package__}.why:WhyDiagram", keeps_board=True),
        Explanation(
            "strategy", "Strategy", f"{__package__}.strategy:StrategyDiagram", keeps_board=True
        ),
        Explanation(
            "search", "Search", f"{__package__}.search:SearchDiagram", has_steps=True, has_code=True
        ),
        Explanation("graph", "Game graph", f"{__package__}.graph:GraphDiagram"),
    ),
)
