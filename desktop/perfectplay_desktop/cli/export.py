"""Save the solution as a picture or an animation."""

import argparse
from pathlib import Path

from perfectplay import InputError
from perfectplay_desktop.cli import options, page_options
from perfectplay_desktop.cli.qt import start_qt
from perfectplay_desktop.cli.terminal import ANSWERED, progress_bar
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.storage.preferences import THEME_NAMES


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
    layout = parser.add_mutually_exclusive_group()
    layout.add_argument("--slide", action="store_true", help="a 16:9 picture or page")
    layout.add_argument("--bare", action="store_true", help="the figure alone, cut to its bounds")
    parser.add_argument("--all", action="store_true", help="every position, as one PDF")
    page_options.add_title(parser)
    parser.add_argument("--width", type=options.positive, metavar="PX", help="in pixels")
    parser.add_argument("--theme", choices=THEME_NAMES, default="light", help="default: light")
    parser.add_argument("--transparent", action="store_true", help="leave out the background")
    page_options.add_paper(parser)
    options.add_ties_win(parser)
    options.add_names(parser)
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    start_qt(with_display=False)
    from perfectplay_desktop.export.deck import deck
    from perfectplay_desktop.export.formats import format_of
    from perfectplay_desktop.export.options import ExportOptions, Layout
    from perfectplay_desktop.export.picture import solved_picture
    from perfectplay_desktop.games.registry import view_of

    chosen = ExportOptions(
        format_of(arguments.output),
        move=arguments.move,
        moves=arguments.moves,
        width=arguments.width,
        theme=arguments.theme,
        transparent=arguments.transparent,
        paper=arguments.paper,
        layout=Layout.SLIDE if arguments.slide else Layout.BARE if arguments.bare else Layout.PLAIN,
        title=arguments.title,
    )
    if arguments.view and chosen.moves:
        raise InputError("An explanation is about one position. Use --move in place of --moves.")
    given = (
        options.given_entries(arguments)
        if arguments.all
        else options.given_positions(arguments).document
    )
    entries = (given.with_tie_rule(True) if arguments.ties_win else given).entries
    document = Document(entries, arguments.names or given.names, given.current)
    entry, solver_for = document.shown, options.solvers(arguments)
    with progress_bar() as progress:
        if arguments.all:
            publication = deck(document, chosen, arguments.view or "", solver_for, progress)
        else:
            view = view_of(entry.start.game).explanation(arguments.view) if arguments.view else None
            solver = solver_for(entry.start.game)
            publication = solved_picture(
                entry, document.names, chosen, view, solver, progress
            ).publication()
        publication.write(arguments.output, progress)
    return ANSWERED
