"""Numbers and values in words, for both games."""

from perfectplay.game import AnyPosition, Outcome, Player, Value
from perfectplay.names import Names

TIES_WIN = "A tie is a win for the first player."


def number(value: int) -> str:
    """With separators, and a real minus sign."""
    return f"{value:,}".replace("-", "−")


def raised(power: int) -> str:
    return str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def winner(value: Value, player: Player = Player.ALICE) -> Player | None:
    """Who wins a game that has this value for `player`."""
    return {Outcome.WIN: player, Outcome.LOSS: player.other}.get(value.outcome)


def by_margin(value: Value) -> str:
    return f" by {number(abs(value.margin))}" if value.margin else ""


def result(value: Value) -> str:
    """What its holder does: "wins by 3", "loses", "ties"."""
    verb = {Outcome.WIN: "wins", Outcome.LOSS: "loses", Outcome.TIE: "ties"}[value.outcome]
    return verb + by_margin(value)


def tie_rule(start: AnyPosition, ties_win: bool, names: Names | None = None) -> str:
    """Only the unusual rule is stated. Given names, it calls the first player by theirs."""
    if not (ties_win and start.can_tie):
        return ""
    return f"{names.does(Player.ALICE, 'wins')} if it is a tie." if names else TIES_WIN


def tie_answers(ties_win: bool) -> str:
    """What each rule answers for a tie, and which of them holds."""
    if ties_win:
        return "A tie is true here, or false where only a win counts."
    return "A tie is false here, or true where it counts as a win."


def counts_as_win(value: Value, ties_win: bool = False) -> bool:
    return value.outcome is Outcome.WIN or (ties_win and value.outcome is Outcome.TIE)


def answer(value: Value, ties_win: bool = False) -> str:
    """What a judge expects."""
    return "true" if counts_as_win(value, ties_win) else "false"
