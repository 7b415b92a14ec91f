"""Print true if Alice wins, and otherwise false."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from perfectplay import InputError, Outcome
from perfectplay.game import AnyPosition, AnySolver, Progress
from perfectplay.games import GAMES
from perfectplay.line import optimal_line
from perfectplay.names import Names
from perfectplay.narration import read_as, transcript
from perfectplay.solution import new_solver
from perfectplay.wording import answer
from perfectplay_desktop.cli import options
from perfectplay_desktop.cli.terminal import (
    ANSWERED,
    BAD_INPUT,
    complain,
    explained,
    progress_bar,
)
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.storage.document_format import is_document
from perfectplay_desktop.storage.loading import Loaded, load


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
    parser.add_argument("--each-line", action="store_true", help="solve one position a line")
    options.add_names(parser)
    options.add_memory(parser)


def run(arguments: argparse.Namespace) -> int:
    solvers: dict[str, AnySolver] = {}
    if not arguments.each_line:
        _print(_answer(options.given_position(arguments), arguments, solvers))
        return ANSWERED
    status = ANSWERED
    for place, line in _lines(options.given_contents(arguments)):
        try:
            loaded = load(line, arguments.game, arguments.count_line)
            _print([" ".join(_answer(loaded, arguments, solvers, place))])
        except InputError as error:
            status, message = BAD_INPUT, explained(error).replace("\n", " ")
            complain(place + message)
            print(json.dumps({"error": message}) if arguments.json else "error")
    return status


def _lines(contents: str | Document) -> Iterator[tuple[str, str | Document]]:
    """Each line that is not blank, with its place for a message. A document is one position."""
    if isinstance(contents, Document) or is_document(contents) or not contents.strip():
        yield "", contents
        return
    for number, line in enumerate(contents.splitlines(), 1):
        if line.strip():
            yield f"Line {number:,}: ", line


def _print(lines: Iterable[str]) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for line in lines:
        # An old Windows console has no minus sign.
        print(line.replace("−", "-").encode(encoding, "replace").decode(encoding))


def _answer(
    loaded: Loaded, arguments: argparse.Namespace, solvers: dict[str, AnySolver], place: str = ""
) -> Iterable[str]:
    start = loaded.document.shown.start
    if start.game not in solvers:
        solvers[start.game] = new_solver(start.game, arguments.method, arguments.memory)
    solver = solvers[start.game]
    with progress_bar() as progress:
        if not (arguments.json or arguments.explain):
            return [_verdict(solver, start, place, progress)]
        grundy = _grundy(solver, start, progress) if arguments.grundy else None
        if arguments.json:
            return [json.dumps(_report(solver, start, grundy, progress))]
        return _explanation(
            solver, loaded, arguments.names or loaded.document.names, grundy, progress
        )


def _verdict(solver: AnySolver, start: AnyPosition, place: str, progress: Progress) -> str:
    value = solver.value(start, progress)
    if value.outcome is Outcome.TIE:
        complain(f"{place}The game is a tie, which counts as false.")
    return answer(value)


def _grundy(solver: AnySolver, start: AnyPosition, progress: Progress) -> int | None:
    find = GAMES[start.game].grundy
    return find(solver, start, progress) if find else None


def _explanation(
    solver: AnySolver, loaded: Loaded, names: Names, grundy: int | None, progress: Progress
) -> Iterator[str]:
    start = loaded.document.shown.start
    reading = " ".join((read_as(start), *loaded.notes))
    extra = [] if grundy is None else [f"Grundy value: {grundy}."]
    return chain([reading], transcript(optimal_line(solver, start, progress), names), extra)


def _report(
    solver: AnySolver, start: AnyPosition, grundy: int | None, progress: Progress
) -> dict[str, object]:
    notation = GAMES[start.game].notation
    choices = solver.choices(start, progress)
    value = solver.value(start, progress)
    report: dict[str, object] = {
        "game": start.game,
        "position": notation.to_json(start),
        "first_player_wins": value.outcome is Outcome.WIN,
        "outcome": value.outcome,
    }
    report |= notation.report_scores(start, value)
    if grundy is not None:
        report["grundy"] = grundy
    report["choices"] = [
        {"move": notation.report(start, [choice.move])[0], "outcome": choice.value.outcome}
        | ({} if choice.value.margin is None else {"margin": choice.value.margin})
        for choice in choices
    ]
    report["line"] = notation.report(start, solver.line(start, progress))
    return report
