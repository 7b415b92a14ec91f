"""From the words of a command line to the command to run."""

import argparse
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from perfectplay import InputError, __version__

# The module of each. Only the one that is run is imported.
COMMANDS = {
    "open": "perfectplay_desktop.cli.open_window",
    "solve": "perfectplay_desktop.cli.solve",
    "export": "perfectplay_desktop.cli.export",
    "worksheet": "perfectplay_desktop.cli.worksheet",
    "strategy": "perfectplay_desktop.cli.strategy",
    "check": "perfectplay_desktop.cli.check",
    "atlas": "perfectplay_desktop.cli.atlas",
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
    first = words[0] if words else "open"
    if first.startswith("-"):
        return _parser_for(*COMMANDS).parse_args(words)
    if first not in COMMANDS:
        parser = _parser_for("open")
        if not Path(first).exists():
            parser.error(f"{first!r} is not a file or a command ({', '.join(COMMANDS)})")
        arguments = parser.parse_args(["open", "--file", *words])
        # This is how a double click starts us, with no terminal to show a refusal on.
        arguments.read_in_window = len(words) == 1
        return arguments
    if first == "check" and "--" in words:
        end = words.index("--")
        arguments = _parser_for(first).parse_args(words[:end])
        arguments.command = words[end + 1 :]
        return arguments
    return _parser_for(first).parse_args([first, *words[1:]])


def _parser_for(*names: str) -> _Parser:
    parser = _Parser(
        prog="perfectplay",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND [OPTIONS]",
        description="Solves Babylon and the Stone Game exactly. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"perfectplay {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="perfectplay")
    for name in names:
        module = import_module(COMMANDS[name])
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
