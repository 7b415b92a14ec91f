"""`python -m tests.benchmarks [name…]` runs each module here that has a `measure()`."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from tests.benchmarks.measure import Result

HEADER = ("Work", "Measured", "Baseline", "Ratio", "Target", "Met")


def main() -> int:
    available = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)])]
    available.remove("__main__")
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="name", help="a module; all by default")
    names = parser.parse_args().names
    benchmarks = {}
    for name in names or available:
        module = importlib.import_module(f"tests.benchmarks.{name}") if name in available else None
        if hasattr(module, "measure"):
            benchmarks[name] = module.measure
        elif names:
            parser.error(f"there is no benchmark named {name}")

    results = []
    for name, measure in benchmarks.items():
        for result in measure():
            print(f"{name}: {result.work}", file=sys.stderr)
            results.append(result)
    print(table([HEADER, *map(cells, results)]))
    return int(any(result.met is False for result in results))


def cells(result: Result) -> tuple[str, ...]:
    return (
        result.work,
        amount(result.measured, result.unit),
        "" if result.baseline is None else amount(result.baseline, result.unit),
        ratio(result.measured / result.baseline) if result.baseline else "",
        result.target,
        {True: "yes", False: "NO", None: ""}[result.met],
    )


def amount(value: float, unit: str) -> str:
    if unit == "s" and value < 1:
        value, unit = value * 1000, "ms"
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def ratio(share: float) -> str:
    return f"1/{1 / share:,.0f}" if 0 < share < 0.1 else f"{share:.2f}"


def table(rows: list[tuple[str, ...]]) -> str:
    """Markdown, so that it can be pasted into the docs."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = tuple("-" * width for width in widths)
    return "\n".join(
        f"| {' | '.join(map(str.ljust, row, widths))} |" for row in (rows[0], rule, *rows[1:])
    )


if __name__ == "__main__":
    sys.exit(main())
