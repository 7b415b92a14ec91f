"""Find the smallest input on which your program fails. It runs with your rights: no sandbox."""

import argparse
import re
from pathlib import Path

from perfectplay_desktop.cli.check_report import check_and_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] (FILE.py | -- COMMAND ...)"
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE.py", help="a Solution class or a function"
    )
    parser.add_argument(
        "--problem",
        metavar="NAME",
        help="babylon, stone-game, predict-winner, score or margin; "
        "needed unless the function's name settles it",
    )
    parser.add_argument("--function", metavar="NAME", help="which one, if there are several")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for the larger inputs (default: 0)"
    )
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help="of processor time, for each input (default: 4)",
    )
    parser.add_argument("--json", action="store_true", help="print one object on one line")
    parser.set_defaults(command=None)  # the words after --, which argparse would run together
    parser.epilog = "A command is run once for each input, which it gets on standard input."


def _seconds(word: str) -> float:
    if not re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}", word) or not float(word):
        raise argparse.ArgumentTypeError(f"{word!r} is not a number of seconds above 0")
    return float(word)


def run(arguments: argparse.Namespace) -> int:
    return check_and_report(arguments)
