"""Print true if Alice wins, and otherwise false."""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from perfectplay import InputError
from perfectplay.games import GAMES
from perfectplay.reading import looks_like_judge_file
from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.answers import Answerer
from perfectplay_desktop.cli.terminal import (
    ANSWERED,
    BAD_INPUT,
    complain,
    explained,
)
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.storage.document_format import is_document
from perfectplay_desktop.storage.loading import Loaded, load

# Where a position stands in the input, and a function of that which answers it.
Question = tuple[str, Callable[[str], Iterable[str]]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--explain", action="store_true", help="print the result and line in words")
    form.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--method",
        choices=[name for game in GAMES.values() for name in game.methods],
        help="by default, the fastest",
    )
    parser.add_argument(
        "--grundy", action="store_true", help="add Babylon's Grundy value to --explain or --json"
    )
    many = parser.add_mutually_exclusive_group()
    many.add_argument("--all", action="store_true", help="answer every position in the input")
    many.add_argument("--each-line", action="store_true", help="solve one position a line")
    options.add_ties_win(parser)
    options.add_names(parser)
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    answerer = Answerer(arguments)
    if arguments.each_line:
        return _print_each(_each_line(arguments, answerer), arguments.json)
    loaded = options.given_positions(arguments, arguments.all)
    if loaded.is_text and any(entry.variations for entry in loaded.document.entries):
        complain("The text also has moves. The answer is for the position before them.")
    if arguments.all:
        return _print_each(_each_entry(loaded, arguments, answerer), arguments.json)
    _print(answerer.answer(loaded.document.shown, loaded))
    return ANSWERED


def _print_each(questions: Iterable[Question], as_json: bool) -> int:
    """One answer a line. A bad position gets a line too, and the status tells of it at the end."""
    status = ANSWERED
    for place, answer in questions:
        try:
            _print([" ".join(answer(place))])
        except InputError as error:
            status, message = BAD_INPUT, explained(error).replace("\n", " ")
            complain(place + message)
            print(json.dumps({"error": message}) if as_json else "error")
    return status


def _each_entry(
    loaded: Loaded, arguments: argparse.Namespace, answerer: Answerer
) -> Iterator[Question]:
    def answer(entry: Entry, place: str) -> Iterable[str]:
        options.check_entry(entry, arguments)
        return answerer.answer(entry, loaded, place)

    for number, entry in enumerate(loaded.document.entries, 1):
        yield f"Position {number:,}: ", partial(answer, entry)


def _each_line(arguments: argparse.Namespace, answerer: Answerer) -> Iterator[Question]:
    def answer(line: str | Document, place: str) -> Iterable[str]:
        loaded = load(line, arguments.game, arguments.count_line, takes_all=False)
        options.print_reports(loaded, lambda span: place)
        return answerer.answer(loaded.document.shown, loaded, place)

    contents = options.given_contents(arguments)
    if isinstance(contents, str) and looks_like_judge_file(contents):
        complain("This looks like a judge’s file, in which some lines are counts. Try --all.")
    for place, line in _lines(contents):
        yield place, partial(answer, line)


def _lines(contents: str | Document) -> Iterator[tuple[str, str | Document]]:
    """Each line that is not blank, with its place for a message. A document is one position."""
    if isinstance(contents, Document) or is_document(contents) or not contents.strip():
        yield "", contents
        return
    for number, line in enumerate(contents.splitlines(), 1):
        if line.strip():
            yield f"Line {number:,}: ", line


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        # An old Windows console has no minus sign.
        print(line.replace("−", "-"))
