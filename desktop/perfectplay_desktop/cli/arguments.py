"""From the words of a command line to the command to run."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from perfectplay import InputError, __version__
from perfectplay_desktop.cli import atlas, check, export, open_window, solve, strategy, worksheet

_COMMANDS = {
    "open": open_window,
    "solve": solve,
    "export": export,
    "worksheet": worksheet,
    "strategy": strategy,
    "check": check,
    "atlas": atlas,
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **options)
        # Makes `-5,3,-4` a position and not a flag. Argparse has no public way to say so.
        self._negative_number_matcher = re.compile(r"-[\d\s.]")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:1].upper()}{message[1:]}. See `{self.prog} --help`.")


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="perfectplay",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND [OPTIONS]",
        description="Solves Babylon and the Stone Game exactly. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"perfectplay {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="perfectplay")
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    if not words:
        words = ["open"]
    elif words[0] not in _COMMANDS and not words[0].startswith("-"):
        if not Path(words[0]).exists():
            parser.error(f"{words[0]!r} is not a file or a command ({', '.join(_COMMANDS)})")
        arguments = parser.parse_args(["open", "--file", *words])
        # This is how a double click starts us, with no terminal to show a refusal on.
        arguments.read_in_window = len(words) == 1
        return arguments
    elif words[0] == "check" and "--" in words:
        end = words.index("--")
        arguments = parser.parse_args(words[:end])
        arguments.command = words[end + 1 :]
        return arguments
    return parser.parse_args(words)
