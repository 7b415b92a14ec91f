"""Save the solution as a picture or an animation."""

import argparse
from dataclasses import replace
from pathlib import Path

from perfectplay import InputError
from perfectplay.line import follow, optimal_line
from perfectplay.solution import new_solver
from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.qt import start_qt
from perfectplay_desktop.cli.terminal import ANSWERED, progress_bar
from perfectplay_desktop.storage.preferences import PAPERS, THEME_NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".png, .svg, .pdf or .gif"
    )
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--move", type=int, metavar="N", help="only the position after N moves")
    part.add_argument("--moves", type=options.number_range, metavar="A-B", help="only these moves")
    parser.add_argument(
        "--view",
        metavar="NAME",
        help="an explanation in place of the board: why, strategy, search or graph for Babylon; "
        "table, minimax, parity or greedy for the Stone Game",
    )
    parser.add_argument("--width", type=options.positive, metavar="PX", help="in pixels")
    parser.add_argument("--theme", choices=THEME_NAMES, default="light", help="default: light")
    parser.add_argument("--transparent", action="store_true", help="leave out the background")
    parser.add_argument("--paper", choices=PAPERS, default="a4", help="for a PDF (default: a4)")
    options.add_ties_win(parser)
    options.add_names(parser)
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    start_qt(with_display=False)
    from perfectplay_desktop.drawing.diagram import Scene
    from perfectplay_desktop.export.formats import format_of
    from perfectplay_desktop.export.options import ExportOptions
    from perfectplay_desktop.export.picture import Picture
    from perfectplay_desktop.games.registry import VIEWS

    chosen = ExportOptions(
        format_of(arguments.output),
        move=arguments.move,
        moves=arguments.moves,
        width=arguments.width,
        theme=arguments.theme,
        transparent=arguments.transparent,
        paper=arguments.paper,
    )
    if arguments.view and (chosen.format.is_animated or chosen.moves):
        raise InputError("An explanation is one still picture. Use .png, .svg or .pdf, and --move.")
    document = options.given_positions(arguments).document
    entry, names = document.shown, arguments.names or document.names
    entry = replace(entry, ties_win=entry.ties_win or arguments.ties_win)
    start = entry.start
    explanation = VIEWS[start.game].explanation(arguments.view) if arguments.view else None
    solver = new_solver(start.game, memory_mb=arguments.memory)
    with progress_bar() as progress:
        line = follow(solver, entry.view.line, [optimal_line(solver, start, progress)], progress)
        chosen.check(line.length)
        scene = Scene(line, chosen.move or 0, names)
        diagram = explanation.build(solver, scene, progress) if explanation else None
        Picture(entry, line, chosen, names, diagram).write(arguments.output, progress)
    return ANSWERED
