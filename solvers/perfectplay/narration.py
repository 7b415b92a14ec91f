"""A line in words: what the captions, the results and `--explain` say."""

from collections.abc import Iterator
from dataclasses import dataclass

from perfectplay.game import AnyPosition, Move, Player, Value
from perfectplay.games import GAMES, words_for
from perfectplay.line import Departure, Line
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay.wording import answer, by_margin, capitalized, number, result, tie_rule, winner


@dataclass(frozen=True)
class Caption:
    """The words above a board."""

    title: str
    detail: str = ""
    player: Player | None = None  # whose color the title takes


def read_as(position: AnyPosition) -> str:
    return f"Read as {words_for(position).describe(position)}."


def opening_caption(start: AnyPosition, names: Names) -> Caption:
    return Caption(
        f"{names.does(Player.ALICE, 'moves')} first", words_for(start).GOAL, Player.ALICE
    )


def move_caption(line: Line, ply: int, names: Names, with_values: bool = True) -> Caption:
    words, departure = words_for(line.start), line.departure_at(ply)
    remarks = [words.fact(line, ply)]
    if with_values:
        remarks.append(judgement(departure, names) if departure else words.insight(line, ply))
    title = words.caption(line.positions[ply], line.moves[ply], names)
    return Caption(title, " ".join(filter(None, remarks)), Player.at(ply))


def ending_caption(line: Line, names: Names) -> Caption:
    title, reason = words_for(line.start).ending(line.positions[-1], names)
    return Caption(title, reason, winner(line.value_for(Player.ALICE, line.length)))


def judgement(departure: Departure, names: Names) -> str:
    """What a move cost: "A mistake: Bob now wins by 5"."""
    victor = winner(departure.value, departure.player)
    if victor is None:
        lost_the_win = departure.is_mistake
        return "A mistake: it is now a tie." if lost_the_win else "As good as any: still a tie."
    adverb = "now" if departure.is_mistake else "still"
    wins = names.does(victor, "wins", adverb) + by_margin(departure.value)
    if not departure.is_mistake:
        return f"As good as any: {wins}."
    if not departure.changes_outcome:
        return f"A slip: {wins}, not{by_margin(departure.best)}."
    return f"A mistake: {wins}."


def appraisal(line: Line, ply: int, names: Names) -> str:
    """What to tell someone who has just tried this move."""
    if departure := line.departure_at(ply):
        return judgement(departure, names)
    lost = line.is_lost_at(ply)
    return "That is the best try in a lost game." if lost else "That is a best move."


def advice(line: Line, ply: int, move: Move) -> str:
    """A hint."""
    named = _with_reason(line.positions[ply], move)
    return (
        f"Every move loses. The best try: {named}." if line.is_lost_at(ply) else f"Best: {named}."
    )


def better_move(mistake: Departure, is_made: bool) -> str:
    named = _with_reason(mistake.position, mistake.best_move)
    return f"Better was {named}." if is_made else f"The next move is a mistake. Better is {named}."


def prospect(position: AnyPosition, move: Move, value: Value) -> str:
    """What a move would do: "Wins. It buries blue, leaving 3 colors"."""
    reason = words_for(position).reason(position, move)
    return f"{capitalized(result(value))}." + (f" It {reason}." if reason else "")


def _with_reason(position: AnyPosition, move: Move) -> str:
    words = words_for(position)
    name, reason = words.move_name(position, move), words.reason(position, move)
    return f"{name}, which {reason}" if reason else name


def transcript(line: Line, names: Names = ALICE_AND_BOB, ties_win: bool = False) -> Iterator[str]:
    """The result and every move, as lines of plain text."""
    start, words = line.start, words_for(line.start)
    headline = words.headline(start, line.value, names)
    yield f"{headline} with perfect play. Answer: {answer(line.value, ties_win)}."
    if remark := tie_rule(start, ties_win) or words.oddity(start):
        yield remark
    for ply in range(line.length):
        caption = move_caption(line, ply, names)
        yield f"{number(ply + 1)}. {caption.title}. {caption.detail}"
    ending = ending_caption(line, names)
    yield f"{ending.title}. {ending.detail}"


def as_text(line: Line, names: Names = ALICE_AND_BOB, ties_win: bool = False) -> Iterator[str]:
    """The transcript under the position itself, to stand alone in a chat."""
    game = GAMES[line.start.game]
    yield f"{game.title}: {game.notation.to_text(line.start)}"
    yield from transcript(line, names, ties_win)
