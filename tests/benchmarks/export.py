"""A GIF is streamed, so a long one needs no more memory than a short one."""

import tempfile
from pathlib import Path
from random import Random

from tests.benchmarks.measure import PERFECTPLAY, Result, run

MOST_MB = 200


def measure():
    with tempfile.TemporaryDirectory() as folder:
        command = [PERFECTPLAY, "export", "-o", str(Path(folder, "line.gif"))]
        short, long = (
            run(command, " ".join(map(str, Random(1).choices(range(1, 501), k=count))))
            for count in (4, 500)
        )
    met = long.peak_mb < MOST_MB
    yield Result(
        "Memory for a GIF of 500 moves", long.peak_mb, short.peak_mb, "under 200 MB", met, "MB"
    )
    yield Result("Time for that GIF", long.seconds)
