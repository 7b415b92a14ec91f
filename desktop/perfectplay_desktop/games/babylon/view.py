"""Babylon, as the window sees it."""

from perfectplay import Babylon, Merge
from perfectplay_desktop.drawing.diagram import Explanation
from perfectplay_desktop.games.babylon import board, tiles
from perfectplay_desktop.games.babylon.atlas_window import AtlasWindow
from perfectplay_desktop.games.babylon.form import BabylonForm
from perfectplay_desktop.games.babylon.graph import GraphDiagram
from perfectplay_desktop.games.babylon.why import WhyDiagram
from perfectplay_desktop.games.view import Example, GameView, Rule

BABYLON = GameView(
    form=BabylonForm,
    board=board,
    chips=tiles.chips,
    how_to_move="Drag a stack onto another",
    placeholder="4 yellow 4 white, or (2, Y) (1, G)",
    steps="positions searched",
    examples=(
        Example(
            "The boxed game: 3 of each",
            "The game as it is sold is a win for the second player.",
            Babylon.of_counts([3, 3, 3, 3]),
        ),
        Example(
            "Only one winning move",
            "Just one of Alice’s first moves wins.",
            Babylon.of_counts([4, 4, 3, 1]),
        ),
        Example(
            "One color: parity decides",
            "Every move is legal until one stack is left, so no choice matters.",
            Babylon.of_counts([5]),
        ),
        Example(
            "Two colors: three is enough",
            "With an even total, Alice wins only if the rarer color has at most two tiles.",
            Babylon.of_counts([5, 3]),
        ),
        Example(
            "Which one goes on top?",
            "The same two stacks win one way round and lose the other.",
            Babylon.of([(2, "Y"), (2, "W"), (1, "Y")]),
        ),
    ),
    rules=(
        Rule(
            "Same height",
            "Alice and Bob take turns. A move puts one whole stack on another of the same "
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
    explanations=(
        Explanation("graph", "Game graph", GraphDiagram),
        Explanation("why", "Why", WhyDiagram),
    ),
    tools={"&Atlas of Babylon starts…": AtlasWindow},
)
