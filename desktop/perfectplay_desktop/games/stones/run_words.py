"""What the table and the tree both say about a run of piles, from i to j."""

from perfectplay.stones.minimax import call_count
from perfectplay.stones.table import Table
from perfectplay.wording import counted, number, raised

_NO_BREAK = "\N{NO-BREAK SPACE}"


def piles_of(first: int, last: int) -> str:
    return f"pile {first}" if first == last else f"piles {first} to {last}"


def meaning(table: Table, first: int, last: int) -> str:
    margin = table.margin(first, last)
    end = f"{number(abs(margin))} {'ahead' if margin > 0 else 'behind'}" if margin else "level"
    return f"On {piles_of(first, last)}, the player to move ends {end}"


def sums(table: Table, first: int, last: int) -> list[str]:
    """What each end is worth, with a tick for the better."""
    if first == last:
        return ["A last pile is simply taken."]
    ends = (
        ("left", table.row[first], table.margin(first + 1, last)),
        ("right", table.row[last], table.margin(first, last - 1)),
    )
    return [
        f"Take the {end}: "
        + _kept_together(f"{number(pile)} − {_signed(rest)} = {number(pile - rest)}")
        + (f"{_NO_BREAK}✓" if pile - rest == table.margin(first, last) else "")
        for end, pile, rest in ends
    ]


def work(piles: int, unit: str) -> str:
    """How many runs there are to solve, each a `unit`, against the calls of plain recursion."""
    calls = call_count(piles)
    made = counted(calls, "call") if piles < 40 else f"about 10{raised(len(str(calls)) - 1)} calls"
    return (
        f"{counted(piles * (piles + 1) // 2, unit)} to solve, where plain recursion makes {made}."
    )


def index_labels(run: range) -> dict[int, str]:
    """For the board, under the piles at the two ends of a run."""
    if len(run) == 1:
        return {run[0]: f"i = j = {run[0]}"}
    return {run[0]: f"i = {run[0]}", run[-1]: f"j = {run[-1]}"} if run else {}


def _signed(value: int) -> str:
    """As it is written after a minus sign."""
    return f"({number(value)})" if value < 0 else number(value)


def _kept_together(equation: str) -> str:
    return equation.replace(" ", _NO_BREAK) if len(equation) < 20 else equation
