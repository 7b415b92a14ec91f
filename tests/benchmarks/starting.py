"""How soon there is an answer: from the command, from a launch, and from a long document."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from perfectplay import End, Stones
from perfectplay.game import no_progress
from perfectplay.solution import new_solver
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View
from perfectplay_desktop.model.study import findings
from perfectplay_desktop.storage.document_file import write_file
from tests import first_frame
from tests.benchmarks.measure import PERFECTPLAY, Result, seconds

TURNS = 30


def measure():
    solve, bare = _in_turns([PERFECTPLAY, "solve", "[5,3,4,5]"], [sys.executable, "-c", "pass"])
    yield _within(5, "Verdict for [5,3,4,5], whole process", solve, bare, "starting Python")

    launch = [sys.executable, first_frame.__file__]
    app, empty = _in_turns(launch, [*launch, "--empty"])
    yield _within(3, "Launch to the first verdict on screen", app, empty, "an empty Qt window")

    with tempfile.TemporaryDirectory() as folder:
        files = [_document(Path(folder), count) for count in (10_000, 1_000)]
        long, short = _in_turns(*([*launch, file] for file in files), turns=5)
    work = "Opening 10,000 piles with a whole line of one's own moves"
    yield _within(10, work, long, short, "1,000 piles")

    long, short = (seconds(partial(_solve, _entry(count)), 5) for count in (10_000, 1_000))
    yield Result("Solving and pricing that line alone, beside 1,000 piles", long, short)


def _within(times, work, measured, baseline, name):
    return Result(work, measured, baseline, f"{times} times {name}", measured <= times * baseline)


def _entry(count):
    chance = Random(0)
    start = Stones.of(chance.choices(range(1, 100), k=count))
    moves = tuple(chance.choices(list(End), k=count))
    return Entry(start, view=View(moves)).with_line(moves)


def _solve(entry):
    return list(findings(new_solver(Stones.game), entry, True, no_progress))


def _document(folder, count):
    path = folder / f"{count}.perfectplay"
    write_file(Document((_entry(count),)), path)
    return path


def _in_turns(*commands, turns=TURNS):
    """Each command's shortest time. A slow spell of the machine falls on all of them alike."""
    rounds = [list(map(_seconds_for, commands)) for _ in range(turns)]
    return map(min, zip(*rounds, strict=True))


def _seconds_for(command):
    with tempfile.TemporaryDirectory() as settings:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": settings}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
        run = partial(subprocess.run, env=environment, stdout=subprocess.DEVNULL, check=True)
        return seconds(lambda: run(command))
