import os
import random
import signal
import threading
from collections import defaultdict
from functools import cache

import pytest

from perfectplay import Babylon, LimitError, Outcome
from perfectplay.babylon import ranked
from perfectplay.babylon.memo import Memo
from perfectplay.babylon.shape import shape_of
from perfectplay.babylon.solver import BabylonSolver
from tests.known import babylon_wins, numbers, rows
from tests.marks import needs_kernel, sweep

SIZES = [(tiles, colors) for colors in range(1, 9) for tiles in (0, 1, 2, 5, 8, 11, 12)]


class CancelledError(Exception):
    pass


@cache
def partitions(tiles, least=1):
    if not tiles:
        return [()]
    return [(h, *rest) for h in range(least, tiles + 1) for rest in partitions(tiles - h, h)]


def shapes(tiles, colors, least=()):
    if not tiles:
        yield ()
    elif colors:
        for size in range(1, tiles + 1):
            for group in partitions(size):
                if group >= least:
                    yield from ((group, *rest) for rest in shapes(tiles - size, colors - 1, group))


def test_ci_has_built_the_kernel():
    assert ranked.BUILT or not os.environ.get("CI")


@needs_kernel
@pytest.mark.parametrize(("tiles", "colors"), [size for size in SIZES if size[0]])
def test_ranks_are_a_bijection_from_a_lead_and_a_rest_onto_its_section(tiles, colors):
    ranks = ranked.kernel.Ranks(ranked.kernel.Partitions(tiles), colors)
    sections = defaultdict(list)
    for shape in shapes(tiles, colors):
        family = max((sum(group), len(group)) for group in shape)
        for lead in {group for group in shape if (sum(group), len(group)) == family}:
            rest = list(shape)
            rest.remove(lead)
            sections[family].append(ranks.rank((lead, *rest)))
    start = 0
    for family in sorted(sections):
        end = start + len(sections[family])
        assert sorted(sections[family]) == list(range(start, end))
        start = end + -end % 64


@needs_kernel
@pytest.mark.parametrize(
    ("tiles", "colors"),
    [
        size if size[0] < 11 or size == (12, 4) else sweep(*size)
        for size in (*SIZES, (22, 1), (18, 2), (16, 3), (15, 4))
    ],
)
def test_ranked_agrees_with_memo_on_every_position(tiles, colors):
    table, memo = ranked.Table(tiles, colors), Memo()
    for shape in shapes(tiles, colors):
        assert table.wins(shape) == memo.wins(shape), shape
        assert table.grundy(shape) == memo.grundy(shape), shape


@needs_kernel
@pytest.mark.parametrize(
    ("tiles", "colors"), [size if size[0] < 11 else sweep(*size) for size in SIZES if size[0] < 12]
)
def test_depth_first_agrees_with_brute_force_on_every_position(tiles, colors):
    table = ranked.Table(tiles, colors)
    table.go_depth_first()
    for shape in shapes(tiles, colors):
        stacks = sorted((height, color) for color, group in enumerate(shape) for height in group)
        assert table.wins(shape) == babylon_wins(tuple(stacks)), shape


@needs_kernel
@pytest.mark.parametrize("threads", [1, 3, 8])
def test_depth_first_gives_the_same_line_from_a_part_of_the_table(monkeypatch, threads):
    monkeypatch.setattr(ranked, "THREADS", threads)
    monkeypatch.setattr(ranked, "POSITIONS_A_SPELL", 200)
    position, forward, backward = Babylon.of_counts([3] * 7), BabylonSolver(), BabylonSolver()
    found = forward.choices(position), forward.line(position)
    monkeypatch.setattr(ranked, "DEPTH_FIRST_COLORS", 9)
    assert found == (backward.choices(position), backward.line(position))
    assert forward.search_for(position).settled < backward.search_for(position).settled * 2 / 3
    assert forward.estimate(position) == 0


@needs_kernel
@pytest.mark.parametrize("depth_first", [False, True], ids=["backward", "depth first"])
def test_leads_too_large_for_stored_moves_agree_with_brute_force(depth_first):
    table, dice = ranked.Table(42, 3), random.Random(1)
    if depth_first:
        table.go_depth_first()
    for _ in range(100):
        stacks = [(dice.randint(1, 3), "W"), (dice.randint(1, 2), dice.choice("WG"))]
        stacks += [(dice.choice([1, 1, 2, 2, 3, 4, 6, 9]), "Y") for _ in range(4)]
        stacks.append((42 - sum(height for height, _ in stacks), "Y"))
        assert table.wins(shape_of(stacks)) == babylon_wins(tuple(sorted(stacks))), stacks


@needs_kernel
@pytest.mark.parametrize("threads", [1, 3, 8])
def test_any_number_of_threads_settles_each_position_once(monkeypatch, threads):
    monkeypatch.setattr(ranked, "THREADS", threads)
    reports = []
    assert ranked.Table(24, 4).wins(((1,) * 6,) * 4, lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert reports[-1] == (594_318, 594_318)


@needs_kernel
@pytest.mark.parametrize("row", rows("babylon-large.csv"), ids=lambda row: row["counts"])
@pytest.mark.sweep
def test_large_starts(row):
    position = Babylon.of_counts(numbers(row["counts"]))
    if position.tiles > 32:
        pytest.skip("the benchmarks check this one")
    wins = BabylonSolver().value(position).outcome is Outcome.WIN
    assert wins == (row["first_player_wins"] == "true")


@needs_kernel
@pytest.mark.sweep
def test_both_methods_give_the_same_choices_and_line():
    by_memo, by_rank = BabylonSolver("memo"), BabylonSolver("ranked")
    positions = [Babylon.of(row["stacks"]) for row in rows("babylon-positions.jsonl")]
    for position in [Babylon.of_counts([3, 3, 3, 3]), *(p for p in positions if p.tiles <= 24)]:
        assert by_rank.choices(position) == by_memo.choices(position)
        assert by_rank.line(position) == by_memo.line(position)


@needs_kernel
def test_a_search_carries_on_after_a_cancel():
    def cancel_midway(done, total):
        assert threading.current_thread() is threading.main_thread()
        if total and done > total // 3:
            raise CancelledError

    position, solver = Babylon.of_counts([7, 7, 7, 7]), BabylonSolver()
    threads = threading.active_count()
    with pytest.raises(CancelledError):
        solver.value(position, cancel_midway)
    assert threading.active_count() == threads
    assert solver.estimate(position) > 0
    reports = []
    solver.value(position, lambda *report: reports.append(report))
    assert reports[-1][0] == reports[-1][1]
    assert solver.line(position) == BabylonSolver().line(position)


@needs_kernel
def test_a_depth_first_search_carries_on_after_a_cancel(monkeypatch):
    def cancel(done, total):
        if done:
            raise CancelledError

    class Gate(threading.Event):
        """Holds the threads after two spells, so that they cannot finish before the cancel."""

        spells = iter(range(2))

        def is_set(self):
            return next(self.spells, None) is None and self.wait()

    monkeypatch.setattr(ranked, "POSITIONS_A_SPELL", 200)
    position, solver = Babylon.of_counts([4, *[3] * 6]), BabylonSolver()
    threads = threading.active_count()
    monkeypatch.setattr(ranked, "Event", Gate)
    with pytest.raises(CancelledError):
        solver.value(position, cancel)
    monkeypatch.setattr(ranked, "Event", threading.Event)
    assert threading.active_count() == threads
    assert solver.estimate(position) > 0
    assert solver.line(position) == BabylonSolver().line(position)


@needs_kernel
@pytest.mark.parametrize("searching", [False, True], ids=["building", "searching"])
def test_ctrl_c_ends_a_long_solve(searching):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it

    def interrupt(done, total):
        if bool(done) == searching:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        BabylonSolver().value(Babylon.of_counts([10, 10, 10, 10]), interrupt)


@needs_kernel
def test_a_failed_allocation_is_a_limit(monkeypatch):
    def fail(*args):
        raise MemoryError

    monkeypatch.setattr(ranked.kernel, "Plane", fail)
    with pytest.raises(LimitError, match="too little free memory"):
        BabylonSolver().value(Babylon.of_counts([4, 4, 4, 4]))
