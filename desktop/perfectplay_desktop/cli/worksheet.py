"""Save numbered exercises, and their key, as a PDF to print."""

import argparse
from pathlib import Path

from perfectplay import InputError
from perfectplay.names import ALICE_AND_BOB
from perfectplay.opponent import LEVELS
from perfectplay_desktop.cli import options, page_options
from perfectplay_desktop.cli.qt import start_qt
from perfectplay_desktop.cli.terminal import ANSWERED, progress_bar

LEVEL_NAMES = [level.lower() for level in LEVELS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    parser.add_argument(
        "--puzzles", type=options.positive, metavar="N", help="make this many, for --game"
    )
    parser.add_argument("--level", choices=LEVEL_NAMES, help="of the puzzles (default: easy)")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="another gives other puzzles (default: 1)"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    parser.add_argument(
        "--key", type=Path, metavar="FILE.pdf", help="for the answers; by default they come last"
    )
    page_options.add_title(parser)
    options.add_names(parser)
    page_options.add_paper(parser)
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    document = None if arguments.puzzles else options.given_entries(arguments)
    start_qt(with_display=False)
    from perfectplay_desktop.export.formats import PDF
    from perfectplay_desktop.export.options import ExportOptions
    from perfectplay_desktop.export.worksheet import puzzle_entries, worksheet

    chosen = ExportOptions(PDF, paper=arguments.paper, title=arguments.title)
    names = arguments.names or (document.names if document else ALICE_AND_BOB)
    solver_for = options.solvers(arguments)
    with progress_bar() as progress:
        if document:
            entries = document.entries
        else:
            level, game = LEVEL_NAMES.index(arguments.level or "easy"), arguments.game
            seed = 1 if arguments.seed is None else arguments.seed
            entries = puzzle_entries(
                solver_for(game), game, level, seed, arguments.puzzles, progress
            )
        made = worksheet(entries, names, chosen, solver_for, progress)
        made.publication(with_key=arguments.key is None).write(arguments.output, progress)
        if arguments.key:
            made.publication(with_questions=False).write(arguments.key, progress)
    return ANSWERED


def _check(arguments: argparse.Namespace) -> None:
    for path in filter(None, (arguments.output, arguments.key)):
        if path.suffix.lower() != ".pdf":
            raise InputError(f"{path}: the name must end in .pdf.")
    if arguments.key and arguments.key.resolve() == arguments.output.resolve():
        raise InputError("The key needs a file of its own. Drop --key to put it at the end.")
    if not arguments.puzzles:
        if arguments.level or arguments.seed is not None:
            raise InputError("--level and --seed are for --puzzles.")
    elif arguments.text or arguments.file:
        raise InputError("Give positions or --puzzles, not both.")
    elif not arguments.game:
        raise InputError("Say which game the puzzles are for, with --game.")
