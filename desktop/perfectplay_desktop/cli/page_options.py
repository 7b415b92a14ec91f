"""The options of the commands that make pages."""

import argparse

from perfectplay_desktop.storage.preferences import PAPERS


def add_title(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--title", default="", metavar="TEXT", help="for the heading")


def add_paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", choices=PAPERS, default="a4", help="for a PDF (default: a4)")
