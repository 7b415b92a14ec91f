"""Open the window on a position."""

import argparse

from perfectplay_desktop.cli import options
from perfectplay_desktop.system import start_qt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    parser.set_defaults(read_in_window=False)


def run(arguments: argparse.Namespace) -> int:
    named = arguments.text or (arguments.file and not arguments.read_in_window)
    loaded = options.given_position(arguments) if named else None
    start_qt(with_display=True)
    from perfectplay_desktop.app import run_window

    return run_window(loaded, arguments.file)
