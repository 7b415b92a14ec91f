"""The questions that a program may answer: the inputs that each allows, and the right answers."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from perfectplay.babylon.rules import Babylon
from perfectplay.babylon.words import CLASSIC_COLORS, CLASSIC_TILES
from perfectplay.game import AnyPosition, Outcome, Value
from perfectplay.solution import new_solver
from perfectplay.stones import linear
from perfectplay.stones.rules import Stones
from perfectplay.wording import counted

# An input. Tiles are numbered by their colors, so that one search serves both games.
Row = tuple[int, ...]
# What a program gave. Anything that JSON has no plain value for comes as its text.
Answer = bool | int | float | str | None


@dataclass(frozen=True)
class Problem:
    """One question, as a judge sets it."""

    name: str
    title: str
    task: str  # a template for `Names.fill`
    sizes: range
    values: range
    example: Row
    answer_from: Callable[[Value, int], int]  # from the value for Alice, and the sum of the row
    function_names: str  # a pattern for the names that settle it, in small letters with no _
    game: str = Stones.game
    is_yes_or_no: bool = True
    has_odd_total: bool = False

    def allows(self, row: Row) -> bool:
        return (
            len(row) in self.sizes
            and min(row) in self.values
            and max(row) in self.values
            and (sum(row) % 2 == 1 or not self.has_odd_total)
        )

    def mended(self, row: Row) -> Row:
        """The row, with one stone more or less if its total must be odd and is not."""
        if not row or not self.has_odd_total or sum(row) % 2:
            return row
        index = row.index(max(row))
        step = -1 if row[index] > self.values.start else 1
        return (*row[:index], row[index] + step, *row[index + 1 :])

    def right_answer(self, row: Row) -> int:
        if self.game == Babylon.game:
            value = _babylon_value(tuple(sorted(map(row.count, self.values))))
        else:
            value = Value.of_margin(linear.margin(row))
        return self.answer_from(value, sum(row))

    def accepts(self, got: Answer, expected: int) -> bool:
        """1 passes for true and 9.0 for 9, but true does not pass for a score of 1."""
        return got == expected and (self.is_yes_or_no or not isinstance(got, bool))

    def as_list(self, row: Row) -> list[int] | list[str]:
        return [CLASSIC_COLORS[tile] for tile in row] if self.game == Babylon.game else list(row)

    def as_json(self, row: Row) -> str:
        return json.dumps(self.as_list(row), separators=(",", ":"))

    def as_standard_input(self, row: Row) -> str:
        if self.is_yes_or_no:
            return f"{self.as_json(row)}\n"
        return f"{len(row)}\n{' '.join(map(str, row))}\n"

    def position(self, row: Row) -> AnyPosition:
        if self.game == Babylon.game:
            return Babylon.of((1, CLASSIC_COLORS[tile]) for tile in row)
        return Stones.of(row)

    def pieces(self, count: int) -> str:
        return counted(count, "tile" if self.game == Babylon.game else "pile")


@cache
def _babylon_value(counts: tuple[int, ...]) -> Value:
    return new_solver(Babylon.game).value(Babylon.of_counts(counts))


def _wins(value: Value, total: int) -> bool:
    return value.outcome is Outcome.WIN


BABYLON = Problem(
    name="babylon",
    title="Babylon: true or false",
    task="Given 1 to 12 letters from Y, W, G and B, answer true if {first} wins.",
    sizes=range(1, CLASSIC_TILES + 1),
    values=range(len(CLASSIC_COLORS)),
    example=(0, 1, 2, 3),
    answer_from=_wins,
    function_names=".*babylon.*",
    game=Babylon.game,
)
STONE_GAME = Problem(
    name="stone-game",
    title="Stone Game: true or false",
    task="Given an even count of piles with an odd total, answer true if {first} wins.",
    sizes=range(2, 501, 2),
    values=range(1, 501),
    example=(5, 3, 4, 5),
    answer_from=_wins,
    function_names="stonegame",
    has_odd_total=True,
)
PREDICT_WINNER = Problem(
    name="predict-winner",
    title="Predict the Winner",
    task="Given 1 to 20 piles, which may be empty, answer true if {first} wins or ties.",
    sizes=range(1, 21),
    values=range(10**7 + 1),
    example=(1, 5, 233, 7),
    answer_from=lambda value, total: value.outcome is not Outcome.LOSS,
    function_names="predict(the)?winner",
)
SCORE = Problem(
    name="score",
    title="Stone Game: the score",
    task="Given 1 to 500 piles, answer with {first}’s total.",
    sizes=range(1, 501),
    values=range(1, 10**9 + 1),
    example=(8, 15, 3, 7),
    answer_from=lambda value, total: (total + value.worth) // 2,
    function_names="(alices?|firstplayers?)?score|removalgame|optimalstrategyof(a|the)?game",
    is_yes_or_no=False,
)
MARGIN = Problem(
    name="margin",
    title="Stone Game: the margin",
    task="Given 1 to 500 piles, answer with {first}’s total less {second}’s.",
    sizes=SCORE.sizes,
    values=SCORE.values,
    example=SCORE.example,
    answer_from=lambda value, total: value.worth,
    function_names=".*margin|.*scorediff(erence)?",
    is_yes_or_no=False,
)
PROBLEMS = {each.name: each for each in (BABYLON, STONE_GAME, PREDICT_WINNER, SCORE, MARGIN)}
