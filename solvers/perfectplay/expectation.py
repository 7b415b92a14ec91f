"""Compare a solved position with the answer that its source gave."""

from perfectplay.game import AnyPosition, Value
from perfectplay.games import GAMES
from perfectplay.wording import counts_as_win, number

# A verdict, the first player's score or margin, or both scores.
Expected = bool | int | tuple[int, int]


def is_as_expected(expected: Expected, start: AnyPosition, value: Value, ties_win: bool) -> bool:
    scores = GAMES[start.game].notation.scores(start, value)
    if isinstance(expected, bool) or scores is None:
        return expected == counts_as_win(value, ties_win)
    return expected in (scores, scores[0], value.margin)


def expected_text(expected: Expected) -> str:
    if isinstance(expected, bool):
        return str(expected).lower()
    return " and ".join(map(number, expected if isinstance(expected, tuple) else [expected]))
