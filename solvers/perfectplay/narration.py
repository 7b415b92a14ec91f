"""A line in words: what the captions, the results and `--explain` say."""

from collections.abc import Iterator
from dataclasses import dataclass

from perfectplay.game import AnyPosition, Move, Player
from perfectplay.games import GAMES, words_for
from perfectplay.line import Departure, Line
from perfectplay.wording import answer, by_margin, number, winner


@dataclass(frozen=True)
class Caption:
    title: str
    detail: str = ""
    player: Player | None = None  # whose color the title takes


def read_as(position: AnyPosition) -> str:
    return f"Read as {words_for(position).describe(position)}."


def opening_caption(start: AnyPosition) -> Caption:
    described = words_for(start).describe(start)
    return Caption("Alice moves first", f"{described[0].upper()}{described[1:]}.", Player.ALICE)


def move_caption(line: Line, ply: int, with_values: bool = True) -> Caption:
    words, departure = words_for(line.start), line.departure_at(ply)
    remarks = [words.fact(line, ply)]
    if with_values:
        remarks.append(judgement(departure) if departure else words.insight(line, ply))
    title = words.caption(line.positions[ply], line.moves[ply])
    return Caption(title, " ".join(filter(None, remarks)), Player.at(ply))


def ending_caption(line: Line) -> Caption:
    title, reason = words_for(line.start).ending(line.positions[-1])
    return Caption(title, reason, winner(line.value_for(Player.ALICE, line.length)))


def judgement(departure: Departure) -> str:
    """What a move cost: "A mistake: Bob now wins by 5"."""
    victor = winner(departure.value, departure.player)
    margin = by_margin(departure.value)
    if not departure.is_mistake:
        prospect = f"{victor} still wins{margin}" if victor else "it is still a tie"
        return f"As good as any: {prospect}."
    if victor is None:
        return "A mistake: it is now a tie."
    if not departure.changes_outcome:
        return f"A slip: {victor} now wins{margin}, not{by_margin(departure.best)}."
    return f"A mistake: {victor} now wins{margin}."


def appraisal(line: Line, ply: int) -> str:
    """What to tell someone who has just tried this move."""
    if departure := line.departure_at(ply):
        return judgement(departure)
    lost = line.is_lost_at(ply)
    return "That is the best try in a lost game." if lost else "That is a best move."


def advice(line: Line, ply: int, move: Move) -> str:
    lost = line.is_lost_at(ply)
    name = words_for(line.start).move_name(line.positions[ply], move)
    return f"Every move loses. The best try: {name}." if lost else f"Best: {name}."


def transcript(line: Line) -> Iterator[str]:
    """The result and every move, as lines of plain text."""
    start, words = line.start, words_for(line.start)
    yield f"{words.headline(start, line.value)} with perfect play. Answer: {answer(line.value)}."
    if oddity := words.oddity(start):
        yield oddity
    for ply in range(line.length):
        caption = move_caption(line, ply)
        yield f"{number(ply + 1)}. {caption.title}. {caption.detail}"
    ending = ending_caption(line)
    yield f"{ending.title}. {ending.detail}"


def as_text(line: Line) -> Iterator[str]:
    """The transcript under the position itself, to stand alone in a chat."""
    game = GAMES[line.start.game]
    yield f"{game.title}: {game.notation.to_text(line.start)}"
    yield from transcript(line)
