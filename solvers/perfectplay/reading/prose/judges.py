"""A judge's file: perhaps a count of tests, then a count before each row, perhaps a closing 0."""

import re
from bisect import bisect_left
from itertools import islice, pairwise, product
from typing import NamedTuple

from perfectplay.reading.limits import MAX_POSITIONS

COUNTS_THE_ROWS = "Took {} as the count of the rows below."
TOOK_A_COUNT = "Took {} as a count, as in a judge's file."


class Case(NamedTuple):
    """The row `numbers[first:end]`, and the answer that follows it."""

    first: int
    end: int
    answer: int | None = None


def looks_like_judge_file(text: str) -> bool:
    """Whether the first lines of a text are counts and their rows, not one position each."""
    head = text[: 2**17].lstrip("\ufeff")
    rows = list(islice(filter(None, map(str.split, head.splitlines())), 4))
    if len(rows) < 2 or not all(re.fullmatch(r"-?\d{0,18}", word) for row in rows for word in row):
        return False
    counts = [int(row[0]) if row[0].isdecimal() else 0 for row in rows]
    # A count alone on one of the first two lines, above its row or the start of it.
    if any(len(rows[at]) == 1 < len(row) <= counts[at] for at, row in enumerate(rows[1:3])):
        return True
    # Or a count at the start of every line, perhaps under a count of tests.
    fits = [count == len(row) - 1 for count, row in zip(counts, rows, strict=True)]
    return all(fits[len(rows[0]) == 1 :]) and len(rows[1]) + len(rows[0]) > 2


def judges_cases(numbers: list[int], starts: list[int]) -> tuple[list[Case], str]:
    """The cases, if all counts fit, and any assumption. `starts` has each line's first index."""
    layouts = product((False, True), (True, False))
    fitting = [cases for layout in layouts if (cases := _cases(numbers, starts, *layout))]
    if not fitting:
        return [], ""
    # Where every count is alone on its line, a rival that counts otherwise is mere chance.
    alone = [each for each in fitting if all(_starts_line(starts, it.first) for it in each)]
    cases = next((each for each in alone if each[0].answer is None), fitting[0])
    if cases[0].answer is not None:
        return cases, "Took {} as a count, and the number after its row as the expected answer."
    if cases in alone:
        is_clear = not _may_be_chance(starts, cases)
    else:
        is_marked = cases[0].first == 2 or cases[-1].end < len(numbers)  # by its tests, or a last 0
        is_clear = is_marked and len(cases) > 1 == len(fitting)
    return cases, "" if is_clear else TOOK_A_COUNT


def line_sizes(starts: list[int], size: int) -> list[int]:
    return [end - start for start, end in pairwise([*starts, size])]


def wrong_count_in(numbers: list[int], starts: list[int]) -> tuple[int, int] | None:
    """If counts and rows take turns and most fit: where one does not, and the right count."""
    sizes = line_sizes(starts, len(numbers))
    first = int(sizes[:2] == [1, 1])  # after a count of tests
    counts = list(zip(starts[first::2], [*sizes[first + 1 :: 2], 0], strict=False))
    fitting = sum(numbers[at] == size > 1 for at, size in counts)
    tests = sum(size > 0 for _, size in counts)  # without a closing 0
    fitting += first and numbers[0] == tests
    if set(sizes[first::2]) != {1} or fitting < max(2, len(counts) / 2):
        return None
    return next(((at, size) for at, size in counts if numbers[at] != size), (0, tests))


def _may_be_chance(starts: list[int], cases: list[Case]) -> bool:
    """Whether a row's first number is alone on its line, though others in the text are not."""
    is_column = bisect_left(starts, cases[-1].end) == cases[-1].end
    rows = (case for case in cases if case.end > case.first + 1)
    return not is_column and any(_starts_line(starts, case.first + 1) for case in rows)


def is_column_of_tests(numbers: list[int], *, is_likely: bool) -> bool:
    """Whether one number a line fits as counts and their rows.

    Many columns do by chance. Unless it `is_likely`, it takes a count of several tests or a last 0.
    """
    for first in (1, 0):  # not through `_cases`, whose search for line starts slows a long column
        at, tests = first, 0
        while tests < MAX_POSITIONS and at < len(numbers) and numbers[at] > 0:
            at, tests = at + 1 + numbers[at], tests + 1
        is_closed = numbers[at : at + 2] == [0]
        fits = tests and (is_closed or at == len(numbers)) and (not first or tests == numbers[0])
        if fits and (is_likely or is_closed or (first and tests > 1)):
            return True
    return False


def _cases(numbers: list[int], starts: list[int], has_answers: bool, has_tests: bool) -> list[Case]:
    cases, at, size = list[Case](), int(has_tests), len(numbers)
    while at < size and (at, numbers[at]) != (size - 1, 0):
        end = at + 1 + numbers[at]
        following = end + has_answers
        edges = [edge for edge in (at, end, following) if edge != size]
        if numbers[at] < 1 or not all(_starts_line(starts, edge) for edge in edges):
            return []
        # Too many texts fit by chance if a row may both share its count's line and be wrapped.
        is_wrapped = bisect_left(starts, end) - bisect_left(starts, at) > 1
        if is_wrapped and not (_starts_line(starts, at + 1) or has_tests or numbers[-1] == 0):
            return []
        cases.append(Case(at + 1, end, numbers[end] if has_answers else None))
        if len(cases) > MAX_POSITIONS:
            return cases
        at = following
    return [] if has_tests and numbers[0] != len(cases) else cases


def _starts_line(starts: list[int], index: int) -> bool:
    return starts[min(bisect_left(starts, index), len(starts) - 1)] == index
