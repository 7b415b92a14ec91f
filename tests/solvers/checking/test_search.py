from itertools import chain, product

import pytest

from perfectplay.checking import words
from perfectplay.checking.inputs import stages
from perfectplay.checking.lesson import Lesson
from perfectplay.checking.problems import BABYLON, MARGIN, PROBLEMS, SCORE, STONE_GAME
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Kind
from perfectplay.checking.shrinking import shrink
from perfectplay.names import Names
from tests.solutions import ALWAYS_TRUE, EXPONENTIAL, GREEDY, ONE_DIRECTION, RIGHT

PLENTY = 600  # seconds; a search that finds a failure ends there


def spoiled(problem, condition):
    """The right solution, but for an answer that is off by one under this condition."""
    return RIGHT[problem].rstrip() + f" + ({condition})\n"


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_right_solution_passes(checked, problem):
    report = checked(RIGHT[problem], up_to=9 if problem == "babylon" else 34)
    assert report.problem.name == problem
    assert report.failure is None
    assert report.tried > 50


@pytest.mark.sweep
def test_the_usual_cache_solution_passes_at_500_piles(checked, monkeypatch):
    monkeypatch.setattr("perfectplay.checking.search.ESSENTIAL_SECONDS", 0)
    monkeypatch.setattr("perfectplay.checking.inputs.LARGER_SIZES", [500])
    report = checked(RIGHT["stone-game"])
    assert report.failure is None
    assert report.tallies[-1].size == 500


@pytest.mark.parametrize("seconds", [0, PLENTY])
def test_stacking_in_one_direction_is_caught_at_five_tiles(checked, seconds):
    report = checked(ONE_DIRECTION, search_seconds=seconds)
    failure = report.failure
    assert BABYLON.as_list(failure.row) == list("YWWWW")
    assert (failure.kind, failure.got, failure.expected) == (Kind.WRONG, False, True)
    if seconds:
        assert [each.tried for each in report.tallies[:4]] == [4, 16, 64, 256]
        assert report.is_surely_shortest
        assert {len(each.row) for each in report.others} == {5}


@pytest.mark.parametrize(
    ("source", "size"),
    [
        (ONE_DIRECTION, 5),
        (GREEDY["stone-game"], 4),
        (RIGHT["predict-winner"].replace(">= 0", "> 0"), 1),
    ],
    ids=["one direction", "greedy", "ties"],
)
def test_the_usual_mistakes_are_caught_with_no_time_at_all(checked, monkeypatch, source, size):
    for name in ("ESSENTIAL_SECONDS", "LEAST_SHRINKING_SECONDS"):
        monkeypatch.setattr(f"perfectplay.checking.search.{name}", 0)
    assert len(checked(source).failure.row) == size


def test_a_bug_in_one_order_of_one_naming_is_found(checked):
    source = RIGHT["babylon"].rstrip() + " != (colors == list('GYBY'))\n"
    assert BABYLON.as_list(checked(source, search_seconds=PLENTY).failure.row) == list("GYBY")


@pytest.mark.parametrize("problem", GREEDY)
def test_greedy_is_caught_at_four_piles(checked, problem):
    report = checked(GREEDY[problem])
    assert len(report.failure.row) == 4
    assert max(report.failure.row) <= 3
    assert not report.is_surely_shortest


def test_the_odd_or_even_shortcut_is_caught_on_an_odd_count(checked):
    source = "def margin(piles):\n    return abs(sum(piles[::2]) - sum(piles[1::2]))\n"
    assert checked(source, search_seconds=PLENTY).failure.row == (1, 3, 1)


def test_forgetting_that_a_tie_wins_is_caught_on_an_empty_pile(checked):
    failure = checked(RIGHT["predict-winner"].replace(">= 0", "> 0")).failure
    assert (failure.row, failure.expected) == ((0,), True)


@pytest.mark.sweep
def test_an_overflow_is_shrunk_to_the_very_edge(checked):
    source = RIGHT["score"].rstrip() + " % 2**31\n"
    failure = checked(source).failure
    assert (len(failure.row), failure.expected) == (5, 2**31)


def test_a_failure_between_two_sizes_that_are_tried_is_shrunk_to_its_own(checked):
    assert checked(spoiled("margin", "len(piles) > 25")).failure.row == (1,) * 26


@pytest.mark.sweep
def test_an_exponential_solution_is_too_slow_at_the_size_where_it_becomes_so(checked):
    report = checked(EXPONENTIAL, seconds=0.05)
    size = len(report.failure.row)
    assert report.failure.kind is Kind.TIMEOUT
    assert 10 < size < 30
    assert size - 1 in [each.size for each in report.tallies]


def test_a_memo_kept_between_calls_is_shown_with_the_call_before(checked):
    source = """
def margin(piles, i=0, j=None, memo={}):
    j = len(piles) - 1 if j is None else j
    if i <= j and (i, j) not in memo:
        memo[i, j] = max(piles[i] - margin(piles, i + 1, j), piles[j] - margin(piles, i, j - 1))
    return memo.get((i, j), 0)
"""
    program = PythonProgram(source)
    report = checked(program)
    first, second = words.as_test(program, report.failure).splitlines()
    names = {}
    exec(source + first, names)
    with pytest.raises(AssertionError):
        exec(second, names)
    assert "kept from one call" in next(words.advice(program, report, Names())).text


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
@pytest.mark.sweep
def test_every_input_is_allowed_and_the_limits_are_reached(problem):
    rows = [row for stage in stages(problem, 3) for row in chain(stage.essential, stage.rest)]
    assert all(map(problem.allows, rows))
    assert {len(row) for row in rows} >= {problem.sizes[0], problem.sizes[-1]}
    assert (min(map(min, rows)), max(map(max, rows))) == (problem.values[0], problem.values[-1])


def test_the_seed_decides_the_larger_inputs():
    first, again, other = ([each.essential for each in stages(SCORE, seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_shrinking_keeps_to_what_the_problem_allows():
    def fails(row):
        assert STONE_GAME.allows(row)
        return sum(pile > 100 for pile in row) >= 3

    row = shrink(STONE_GAME, (400, 7, 300) * 5 + (2,), fails, lambda: True)
    assert (len(row), sum(row)) == (4, 3 * 101 + 2)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_right_answers_agree_with_a_plain_recursion(problem):
    names = {}
    imports = "from functools import *\nfrom itertools import *\nList = list\n"
    exec(imports + RIGHT[problem.name], names)
    name = PythonProgram(RIGHT[problem.name]).function.name
    function = names.get(name) or getattr(names["Solution"](), name)
    rows = chain(*(product(problem.values[:3], repeat=size) for size in range(1, 6)))
    for row in filter(problem.allows, rows):
        assert problem.right_answer(row) == function(problem.as_list(row))


@pytest.mark.parametrize(
    ("source", "title", "detail", "shown"),
    [
        (ONE_DIRECTION, "Ann puts yellow 1 on white 1, and wins", "the only winning move", 1),
        (ALWAYS_TRUE, "Every move loses for Ann", "Ben has an answer to each move", 2),
        (GREEDY["score"], "Ann takes 1 from the right, for a score of 3", "says 2", 1),
        (spoiled("margin", "len(piles) > 1"), "The best for Ann is a margin of 0", "says 1", 2),
        ("def predictWinner(a): return a != [0, 0]", "left, and ties", "A tie counts as true", 1),
        ("def babylon(a): return True", "Ann has no move, and loses", "says true", 0),
    ],
)
def test_a_failure_is_told_as_moves(checked, source, title, detail, shown):
    report = checked(source, search_seconds=PLENTY)
    lesson = Lesson.of(report.problem, report.failure.row)
    caption = lesson.caption(report.failure, Names("Ann", "Ben"))
    assert title in caption.title
    assert detail in caption.detail
    assert len(lesson.shown_moves(report.failure)) == shown


def test_true_is_no_margin_of_one_but_one_is_true():
    assert not MARGIN.accepts(True, 1)
    assert MARGIN.accepts(1.0, 1)
    assert STONE_GAME.accepts(1, True)
    assert not STONE_GAME.accepts(3, True)


def test_an_endless_loop_is_shown_on_the_plainest_input(checked):
    report = checked("def predictTheWinner(nums):\n    while True: pass", seconds=0.1)
    assert (report.failure.kind, report.failure.row) == (Kind.TIMEOUT, (0,))
