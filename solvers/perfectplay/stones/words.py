"""The Stone Game in words."""

from typing import cast

from perfectplay.game import Outcome, Player, Value
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.stones import parity
from perfectplay.stones.rules import End, Stones, final_scores
from perfectplay.wording import by_margin, counted, number, winner

GOAL = "Take a pile from either end. The larger total wins."
CLASSIC_MOST = 500  # piles, and stones in a pile
LISTED_PILES = 12


def describe(position: Stones) -> str:
    return f"{counted(position.size, 'pile')}, {counted(position.total, 'stone')}"


def title(position: Stones) -> str:
    return listing(position) if position.size <= LISTED_PILES else describe(position)


def board(position: Stones) -> str:
    return f"piles {listing(position) or 'none'}; score {score(*position.scores)}"


def listing(position: Stones) -> str:
    """The piles that are left, or those at both ends of a long row."""
    row, left, right, half = position.row, position.left, position.right, LISTED_PILES // 2
    if position.size <= LISTED_PILES:
        return ", ".join(map(number, position.piles))
    ends = row[left : left + half], row[right - half : right]
    return " … ".join(", ".join(map(number, piles)) for piles in ends)


def piece(position: Stones, index: int) -> str:
    return f"pile {number(index + 1)}, {counted(position.row[index], 'stone')}"


def score(first: int, second: int) -> str:
    # A dash is hard to read beside a minus sign, and gives a long score no place to wrap.
    plain = min(first, second) >= 0 and max(first, second) < 1_000_000
    return f"{number(first)}{'–' if plain else ' to '}{number(second)}"


def headline(start: Stones, value: Value, names: Names) -> str:
    return _result(*final_scores(start, value), names)


def summary(line: Line, names: Names) -> str:
    start, victor = cast(Stones, line.start), winner(line.value)
    if victor is None:
        return "Neither player can get ahead."
    lead = f"With best play {names[victor]} ends ahead{by_margin(line.value)}."
    odd, even = parity.sums(start.piles)
    if start.size % 2 or odd == even:
        return lead
    return f"{lead} Taking every other pile alone secures {number(max(odd, even))}."


def oddity(start: Stones) -> str:
    reasons = []
    if start.size % 2:
        reasons.append("an odd count")
    if start.total % 2 == 0:
        reasons.append("an even total")
    if start.size > CLASSIC_MOST:
        reasons.append(f"over {CLASSIC_MOST} piles")
    elif not all(1 <= pile <= CLASSIC_MOST for pile in start.piles):
        reasons.append(f"piles outside 1 to {CLASSIC_MOST}")
    return f"Outside the classic question: {', '.join(reasons)}." if reasons else ""


def move_name(position: Stones, move: End) -> str:
    return f"{move}, {number(position.pile_at(move))}"


def caption(position: Stones, move: End, names: Names) -> str:
    takes, pile = names.does(Player.at(position.ply), "takes"), number(position.pile_at(move))
    if position.size == 1:
        return f"{takes} the last pile, {pile}"
    return f"{takes} {pile} from the {move}"


def reason(position: Stones, move: End) -> str:
    return ""  # the margin says it all


brief_reason = reason


def fact(line: Line, ply: int) -> str:
    return f"Score {margin_note(line, ply, False)}."


def insight(line: Line, ply: int) -> str:
    others = [each.value for each in line.choices.get(ply, ()) if each.move != line.moves[ply]]
    if not others:
        return ""
    other = others[0]
    if other == line.value_for(Player.at(ply), ply):
        return "Either end is as good."
    verb = {Outcome.WIN: "win only", Outcome.LOSS: "lose", Outcome.TIE: "only tie"}[other.outcome]
    return f"The other end would {verb}{by_margin(other)}."


def margin_note(line: Line, ply: int, with_values: bool) -> str:
    return score(*cast(Stones, line.positions[ply + 1]).scores)


def why_over(position: Stones, names: Names) -> str:
    return "No pile is left."


def ending(position: Stones, names: Names) -> tuple[str, str]:
    totals = (
        f"{names.does(player, 'has')} {number(total)}."
        for player, total in zip(Player, position.scores, strict=True)
    )
    return _result(*position.scores, names), " ".join((why_over(position, names), *totals))


def _result(alice: int, bob: int, names: Names) -> str:
    victor = winner(Value.of_margin(alice - bob))
    verdict = names.does(victor, "wins") if victor else "Tie"
    return f"{verdict} {score(max(alice, bob), min(alice, bob))}"
