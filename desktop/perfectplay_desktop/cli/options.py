"""The options that several commands share, and the input that they name."""

import argparse
import re
import sys
from io import BufferedReader
from pathlib import Path
from typing import cast

from perfectplay import InputError
from perfectplay.game import DEFAULT_MEMORY_MB
from perfectplay.games import GAMES
from perfectplay.names import Names
from perfectplay_desktop.cli.terminal import explained
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.storage.loading import Loaded, contents_from, contents_of, load, place_of


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="INPUT", help="such as 5,3,4,5 or YYWG")
    parser.add_argument(
        "--file", type=Path, metavar="PATH", help="read text, a document or an exported picture"
    )
    parser.add_argument(
        "--game", choices=GAMES, help="by default, colors mean babylon and bare numbers stones"
    )
    parser.add_argument(
        "--count-line",
        action=argparse.BooleanOptionalAction,
        help="whether a column's first number is its length",
    )


def add_memory(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--memory",
        type=positive,
        default=DEFAULT_MEMORY_MB,
        metavar="MB",
        help="the most that Babylon's table may take (default: %(default)s)",
    )


def add_names(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--names", type=_names, metavar="A,B", help="the players, in place of Alice and Bob"
    )


def _names(word: str) -> Names:
    names = word.split(",")
    if len(names) != 2 or not all(map(str.strip, names)):
        raise argparse.ArgumentTypeError(f"{word!r} is not two names with a comma between them")
    return Names.of(*names)


def positive(word: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,11}", word):
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from 1 up")
    return int(word)


def number_range(word: str) -> range:
    """`4-6` is 4, 5 and 6; `4` is 4 alone."""
    match = re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", word)
    numbers = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not numbers:
        raise argparse.ArgumentTypeError(f"{word!r} is not a number or a rising range like 4-6")
    return numbers


def given_contents(arguments: argparse.Namespace) -> str | Document:
    if arguments.file and arguments.text:
        raise InputError("Give a position or --file, not both.")
    if arguments.file:
        try:
            return contents_of(arguments.file)
        except InputError as error:
            raise InputError(f"{arguments.file}: {error}") from error
    if arguments.text:
        text = " ".join(arguments.text)
        # Or "row1.txt" might be read as one pile of 1.
        if (
            re.fullmatch(r"[ -~]{1,200}(\.[A-Za-z]\w{0,15}|/\w{1,40})", text)
            and Path(text).is_file()
        ):
            raise InputError(f"{text} is a file. To read it, write --file before its name.")
        return text
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError("There is nothing to solve. Give a position, --file or standard input.")
    return contents_from(cast(BufferedReader, sys.stdin.buffer))


def given_position(arguments: argparse.Namespace) -> Loaded:
    contents = given_contents(arguments)
    source = f"{arguments.file}: " if arguments.file else ""
    try:
        loaded = load(contents, arguments.game, arguments.count_line)
    except InputError as error:
        raise InputError(f"{source}{place_of(error, contents)}{explained(error)}") from error
    start = loaded.document.shown.start
    if not start.size:
        raise InputError(f"{source}There is nothing to solve: the position is empty.")
    if arguments.game not in (None, start.game):
        raise InputError(f"{source}This is a {GAMES[start.game].title} position. Drop --game.")
    return loaded
