"""Babylon in words."""

from collections import Counter
from typing import cast

from perfectplay.babylon import colors
from perfectplay.babylon.rules import COLORS, Babylon, Merge, name_of
from perfectplay.game import Outcome, Player, Value
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.wording import counted

GOAL = "Stack on the same height or color. Whoever cannot move loses."
CLASSIC_TILES = 12
CLASSIC_COLORS = "YWGB"


def describe(position: Babylon) -> str:
    if position.tiles > position.size:
        stacks = counted(position.size, "stack")
        return f"{stacks} of {counted(position.tiles, 'tile')}: {board(position)}"
    counts = Counter(stack.color for stack in position.stacks)
    listed = ", ".join(f"{count} {COLORS[color]}" for color, count in counts.items())
    return f"{counted(position.size, 'single tile')}: {listed}"


def title(position: Babylon) -> str:
    return describe(position).partition(": ")[2]


def board(position: Babylon) -> str:
    return ", ".join(
        name_of(stack) + (f" (×{count})" if count > 1 else "")
        for stack, count in Counter(position.stacks).items()
    )


def piece(position: Babylon, index: int) -> str:
    return name_of(position.standing[index])


def headline(start: Babylon, value: Value, names: Names) -> str:
    return names.does(Player.ALICE if value.outcome is Outcome.WIN else Player.BOB, "wins")


def summary(line: Line, names: Names) -> str:
    if not line.length:
        return f"{names.first} has no move to make."
    last = "the only move" if line.length == 1 else f"the last of {line.length} moves"
    left = counted(line.positions[-1].size, "stack")
    if line.value.outcome is Outcome.WIN:
        return f"In the optimal line {names.first} makes {last}, leaving {left}."
    return f"{names.second} answers every move, and makes {last}, leaving {left}."


def oddity(start: Babylon) -> str:
    if start.tiles > start.size:
        reason = "a game in progress"
    elif start.tiles > CLASSIC_TILES:
        reason = f"more than {CLASSIC_TILES} tiles"
    elif any(stack.color not in CLASSIC_COLORS for stack in start.stacks):
        reason = "extra colors"
    else:
        return ""
    return f"Outside the classic question: {reason}."


def move_name(position: Babylon, move: Merge) -> str:
    return " on ".join(map(name_of, position.kind_of(move)))


def caption(position: Babylon, move: Merge, names: Names) -> str:
    return f"{names.does(Player.at(position.ply), 'puts')} {move_name(position, move)}"


def reason(position: Babylon, move: Merge) -> str:
    return colors.reason(position, move)


def brief_reason(position: Babylon, move: Merge) -> str:
    return colors.brief_reason(position, move)


def fact(line: Line, ply: int) -> str:
    position, move = cast(Babylon, line.positions[ply]), line.moves[ply]
    moved, under = position.kind_of(move)
    if achieved := reason(position, move):
        return f"It {achieved}."
    if moved == under:
        return "Same height and color."
    return "Same height." if moved.height == under.height else "Same color."


def insight(line: Line, ply: int) -> str:
    choices = line.choices[ply]
    winning = sum(choice.value.outcome is Outcome.WIN for choice in choices)
    if len(choices) == 1:
        return "It is the only move."
    if not winning:
        every = "Both" if len(choices) == 2 else f"All {len(choices)}"
        return f"{every} moves lose; this is the best try."
    if winning == len(choices):
        any_move = "Either move" if winning == 2 else f"Any of the {winning} moves"
        return f"{any_move} keeps the win."
    return f"{winning} of the {len(choices)} moves {'keeps' if winning == 1 else 'keep'} the win."


def margin_note(line: Line, ply: int, with_values: bool) -> str:
    lost = line.is_lost_at(ply)
    return "best try" if with_values and lost and not line.departure_at(ply) else ""


def why_over(position: Babylon, names: Names) -> str:
    if position.size == 1:
        reason = "only one stack is left"
    elif position.size == 2:
        reason = "the two stacks share neither height nor color"
    else:
        reason = f"no two of the {position.size} stacks share a height or a color"
    return f"{names.does(Player.at(position.ply), 'has')} no move: {reason}."


def ending(position: Babylon, names: Names) -> tuple[str, str]:
    return names.does(Player.at(position.ply).other, "wins"), why_over(position, names)
