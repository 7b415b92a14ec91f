"""The code that is shown is run, and what is shown beside it is compared with that run."""

import sys
from random import Random

import pytest
from hypothesis import given

from perfectplay import Babylon, LimitError, Stones, solve
from perfectplay.babylon.search_trace import SEARCH, Action, SearchTrace, two_orders
from perfectplay.stones.listings import RECURSION, TABLE
from tests.desktop.games.explaining import BOXED_GAME, explain, rows, said, tables
from tests.known import babylon_wins, stones_margin
from tests.marks import examples

pytestmark = pytest.mark.usefixtures("qapp")


def loaded(listing, source=None):
    names = {}
    exec(compile(source or listing.source, "listing", "exec"), names)
    return names


def run_watching(function, *arguments, watch):
    """Calls `watch(event, frame)` at every call, line and return of a listing."""

    def trace(frame, event, value):
        if frame.f_code.co_filename == "listing" and not frame.f_code.co_name.startswith("<"):
            watch(event, frame)
            return trace
        return None

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        return function(*arguments)
    finally:
        sys.settrace(earlier)


def assert_moments_happen_in_order(diagram, function, *arguments):
    """Each step's line is reached in turn, and has just left the values that the step shows."""
    moments, last_lines = [], {}
    for step in range(diagram.steps + 1):
        diagram.go_to_step(step)
        moments.append(diagram.moment())

    def holds(frame):
        try:
            variables = moments[0].variables.items()
            return all(eval(name, {}, dict(frame.f_locals)) == value for name, value in variables)
        except (NameError, LookupError):
            return False

    def watch(event, frame):
        # A line that makes a call is shown as it begins, and any other once it is done.
        for line in (last_lines.get(frame), frame.f_lineno):
            if moments and moments[0].line == line and holds(frame):
                moments.pop(0)
        last_lines[frame] = frame.f_lineno

    run_watching(function, *arguments, watch=watch)
    assert not moments, f"never reached line {moments[0].line} with {moments[0].variables}"


@pytest.mark.parametrize("listing", [TABLE, RECURSION])
def test_the_stone_game_solutions_are_right(listing):
    margin, chance = loaded(listing)["margin"], Random(1)
    for _ in range(200):
        piles = [chance.randint(-5, 30) for _ in range(chance.randint(1, 10))]
        assert margin(piles) == stones_margin(tuple(piles))
    piles = [chance.randint(1, 500) for _ in range(500)]
    assert margin(piles) == solve(Stones.of(piles)).value.margin


def test_the_babylon_solution_is_right():
    first_player_wins, chance = loaded(SEARCH)["first_player_wins"], Random(1)
    for _ in range(60):
        tiles = chance.choices("YWGB", k=chance.randint(1, 9))
        assert first_player_wins(tiles) == babylon_wins(tuple(sorted((1, c) for c in tiles)))
    for tiles in ("YYYWWWGGGBBB", "YYYYWWWWGGGB"):
        start = Babylon.of((1, color) for color in tiles)
        assert first_player_wins(tiles) == solve(start).first_player_wins


@examples(25)
@given(rows)
def test_the_table_and_the_tree_show_a_real_run(start):
    for name, listing, piles in (
        ("table", TABLE, start.row),
        ("minimax", RECURSION, start.row[:4]),
    ):
        diagram = explain(Stones.of(piles), name)
        assert_moments_happen_in_order(diagram, loaded(listing)["margin"], piles)


@pytest.mark.parametrize("tiles", ["Y", "YYWG", "YYWWGG"])
def test_the_search_shows_a_real_run(tiles):
    diagram = explain(Babylon.of((1, color) for color in tiles), "search")
    assert_moments_happen_in_order(diagram, loaded(SEARCH)["first_player_wins"], tiles)


@examples(25)
@given(tables)
def test_the_search_counts_the_calls_with_and_without_the_memo(start):
    def calls(source):
        events, wins = [], loaded(SEARCH, source)["wins"]
        run_watching(wins, start.stacks, {}, watch=lambda event, frame: events.append(event))
        return events.count("call")

    with_memo, without = calls(SEARCH.source), calls(SEARCH.source.replace("key in memo", "False"))
    words = said(explain(start, "search"))
    assert f"In all: {with_memo:,} call" in words
    assert f"and {without:,} without it" in words


def test_the_search_opens_where_two_orders_of_moves_meet():
    diagram = explain(BOXED_GAME, "search")
    assert diagram.event.action is Action.HIT
    earlier, now = two_orders(diagram.event.call)
    assert [call.move for call in earlier] != [call.move for call in now]
    for call in (earlier[-1], now[-1]):
        assert tuple(sorted(diagram.trace.position_of(call).stacks)) == diagram.event.call.key
    assert "29,815 calls with the memo, and 6,204,753 without" in said(diagram)


def test_a_search_that_is_too_long_is_refused():
    with pytest.raises(LimitError, match="up to 12 stacks"):
        SearchTrace(Babylon.of_counts([13]))
    with pytest.raises(LimitError, match="over 50,000 calls"):
        SearchTrace(Babylon.of((3**n, "Y") for n in range(9) for _ in range(1 + (n < 3))))
