"""List the Babylon positions that the winner always leaves."""

import argparse
import json
from collections.abc import Iterator
from itertools import groupby
from typing import cast

from perfectplay import Babylon
from perfectplay.babylon import notation, words
from perfectplay.babylon.strategy import Strategy, strategy
from perfectplay.names import Names
from perfectplay.wording import counted
from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.terminal import ANSWERED, progress_bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    parser.set_defaults(game=Babylon.game)  # so that 3,3,3,3 is not read as piles
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    document = options.given_positions(arguments).document
    start = cast(Babylon, document.shown.start)
    with progress_bar() as progress:
        found = strategy(start, memory_mb=arguments.memory, progress=progress)
    if arguments.json:
        positions = [notation.to_json(position) for position in found.positions]
        print(json.dumps({"first_player_wins": found.first_player_wins, "positions": positions}))
    else:
        print(*_in_words(start, found, document.names), sep="\n")
    return ANSWERED


def _in_words(start: Babylon, found: Strategy, names: Names) -> Iterator[str]:
    winner, loser = (names.at(found.first_player_wins + turn) for turn in (1, 0))
    count = len(found.positions)
    which = "this position" if count == 1 else f"one of these {count:,} positions"
    yield f"{winner} wins by always leaving {which}."
    if count > 1:
        yield f"Whatever {loser} does from one of them, {winner} can reach one in the next group."
    yield "The order of the stacks does not matter, and colors may be renamed."
    for size, level in groupby(found.positions, key=lambda position: position.size):
        made = start.size - size
        yield f"\n{f'After move {made}' if made else 'The start'}, {counted(size, 'stack')}:"
        for position in level:
            yield f"  {words.board(position)}{'' if position.moves() else ': no move'}"
