"""Open the window on a position."""

import argparse
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.qt import start_qt
from perfectplay_desktop.cli.terminal import ANSWERED, INTERRUPTED
from perfectplay_desktop.storage.document_format import is_document_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    parser.set_defaults(read_in_window=False)


def run(arguments: argparse.Namespace) -> int:
    named = arguments.text or (arguments.file and not arguments.read_in_window)
    loaded = options.given_positions(arguments, takes_all=True) if named else None
    if arguments.file and is_document_file(arguments.file):
        loaded = None  # the window opens it as its own document
    with _making_what_lasts():
        start_qt(with_display=True)
        from perfectplay_desktop.window.app import make_window, run_window

        window = make_window(loaded, arguments.file)
    return INTERRUPTED if run_window(window) else ANSWERED


@contextmanager
def _making_what_lasts() -> Iterator[None]:
    """Modules and widgets stay to the end, so it is no use searching them for garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
