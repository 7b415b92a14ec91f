"""Print, as CSV, who wins every Babylon start of some size."""

import argparse

from perfectplay.babylon.atlas import atlas
from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.terminal import ANSWERED, print_result, progress_bar
from perfectplay_desktop.export.atlas_csv import csv_header, csv_row


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tiles", type=options.number_range, required=True, metavar="N|A-B", help="how many tiles"
    )
    parser.add_argument(
        "--colors", type=options.positive, default=4, metavar="C", help="at most (default: 4)"
    )
    parser.add_argument("--grundy", action="store_true", help="add a column of Grundy values")
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    with progress_bar() as progress:
        rows = atlas(
            arguments.tiles,
            arguments.colors,
            grundy=arguments.grundy,
            memory_mb=arguments.memory,
            progress=progress,
        )
        print(csv_header(arguments.grundy), flush=True)
        for row in rows:
            print_result(csv_row(row))
    return ANSWERED
