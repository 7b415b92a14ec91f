import pytest

from perfectplay import Babylon, LimitError, solve
from perfectplay.babylon import memo, ranked, table_cache
from perfectplay.babylon.shape import shape_of
from perfectplay.babylon.solver import GRUNDY_TILES, BabylonSolver
from perfectplay.errors import MemoryBudgetError
from tests.marks import needs_kernel


def must_not_search(done, total):
    pytest.fail("searched again")


def test_without_the_kernel_memo_serves_and_says_what_to_install(monkeypatch):
    monkeypatch.setattr(ranked, "BUILT", False)
    monkeypatch.delattr(ranked, "kernel", raising=False)
    assert solve(Babylon.of_counts([10, 4])).first_player_wins is False
    with pytest.raises(LimitError, match="Install a C compiler"):
        solve(Babylon.of_counts([6, 6, 6, 6]))
    with pytest.raises(LimitError, match="Install a C compiler"):
        solve(Babylon.of_counts([2]), method="ranked")


@needs_kernel
def test_a_refusal_names_exactly_the_budget_that_would_do():
    position = Babylon.of_counts([6] * 8)
    with pytest.raises(MemoryBudgetError, match="48 tiles in 8 colors need") as refusal:
        BabylonSolver().estimate(position)
    assert BabylonSolver(memory_mb=refusal.value.needed_mb).estimate(position) > 60
    with pytest.raises(MemoryBudgetError):
        BabylonSolver(memory_mb=refusal.value.needed_mb - 1).estimate(position)


@needs_kernel
@pytest.mark.parametrize("counts", [[12, 12, 12, 12], [45, 1, 1, 1], [5] * 8])
def test_the_default_budget_holds_48_tiles_in_four_colors_and_40_in_eight(counts):
    assert BabylonSolver().estimate(Babylon.of_counts(counts)) > 0


@needs_kernel
@pytest.mark.parametrize(("planes", "has_total"), [(2, True), (3, False)])
def test_depth_first_runs_only_if_its_two_more_bits_fit_the_budget(planes, has_total):
    solver = BabylonSolver(memory_mb=ranked.bytes_needed(30, 7, planes) // table_cache.MB + 1)
    totals = []
    solver.value(Babylon.of_counts([24, *[1] * 6]), lambda done, total: totals.append(total))
    assert any(totals) == has_total


@pytest.mark.parametrize("height", [6, 1000])
def test_few_stacks_go_to_memo_when_no_table_can_hold_them(height):
    position = Babylon.of((height, color) for color in "YWGBROPK")
    assert isinstance(BabylonSolver().search_for(position), memo.Memo)
    assert BabylonSolver().estimate(position) < 1


@needs_kernel
def test_the_table_outlasts_a_small_position_and_serves_the_whole_line():
    start, solver = Babylon.of_counts([7, 7, 7, 7]), BabylonSolver(memory_mb=3)
    line = solver.line(start)
    solver.line(Babylon.of_counts([4, 4, 4, 4]))
    for position in start.replay(line):
        assert solver.estimate(position) == 0
        solver.choices(position, must_not_search)


@needs_kernel
def test_the_table_that_took_least_work_makes_way(monkeypatch):
    monkeypatch.setattr(table_cache, "SPARE_BYTES", 0)
    large, small, new = map(Babylon.of_counts, ([7, 7, 7, 7], [26, 1], [28, 1]))
    budget = ranked.bytes_needed(28, 4, 1) + ranked.bytes_needed(29, 2, 1)
    solver = BabylonSolver(memory_mb=budget / table_cache.MB)
    for position in (large, small, new):
        solver.value(position)
    assert solver.estimate(large) == solver.estimate(new) == 0
    assert solver.estimate(small) > 0


def test_memo_forgets_old_searches(monkeypatch):
    monkeypatch.setattr(memo, "KEPT_SHAPES", 10)
    old, solver = Babylon.of_counts([3, 3, 3]), BabylonSolver("memo")
    solver.choices(old)
    search = solver.search_for(old)
    assert search.knows(shape_of(old.stacks))
    solver.value(Babylon.of_counts([2]))
    assert not search.knows(shape_of(old.stacks))


def test_grundy_refuses_past_its_limit():
    with pytest.raises(LimitError):
        BabylonSolver().estimate_grundy(Babylon.of_counts([GRUNDY_TILES, 1]))
