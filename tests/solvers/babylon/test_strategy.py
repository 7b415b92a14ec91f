"""Each strategy is verified from the rules alone, by the check that the manual prints."""

import re
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import pytest

from perfectplay import Babylon, InputError, LimitError, Stones
from perfectplay.babylon.census import count_positions
from perfectplay.babylon.strategy import strategy
from tests.known import babylon_wins

MANUAL = Path(__file__).parents[3] / "docs" / "explanations.md"


@pytest.fixture(scope="module")
def proves():
    (source,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(source, names)
    return names["proves"]


def verified(start, proves):
    found = strategy(start)
    positions = [position.stacks for position in found.positions]
    assert proves(start.stacks, found.first_player_wins, positions)
    return found


def test_the_boxed_game_takes_16_of_its_688_positions(proves):
    start = Babylon.of_counts([3, 3, 3, 3])
    assert (len(verified(start, proves).positions), count_positions(start)) == (16, 688)


@pytest.mark.sweep
def test_every_start_of_12_tiles_in_four_colors_takes_at_most_68(proves):
    starts = (c for c in combinations_with_replacement(range(13), 4) if sum(c) == 12)
    sizes = [len(verified(Babylon.of_counts(counts), proves).positions) for counts in starts]
    assert (len(sizes), max(sizes)) == (34, 68)


def test_games_in_progress(proves):
    chance = Random(13)
    for _ in range(60):
        count = chance.randint(0, 8)
        start = Babylon.of((chance.randint(1, 4), chance.choice("YWGBR")) for _ in range(count))
        found = verified(start, proves)
        assert found.first_player_wins == babylon_wins(tuple(sorted(start.stacks)))


@pytest.mark.parametrize(
    "start",
    [
        Babylon.of_counts([4, 4, 4, 4]),
        Babylon.of_counts([2] * 8),
        Babylon.of([(1 + n % 2 + (n > 8), "YWG"[n % 3]) for n in range(13)]),
        Babylon.of([(100 * n, "YWG"[n % 3]) for n in range(1, 9)]),
    ],
)
@pytest.mark.sweep
def test_the_sizes_that_are_promised(start, proves):
    verified(start, proves)


def test_the_check_refuses_a_strategy_with_a_gap_or_the_wrong_winner(proves):
    start = Babylon.of_counts([3, 3, 3, 3])
    positions = [position.stacks for position in strategy(start).positions]
    assert not proves(start.stacks, True, positions)
    for missing in positions:
        assert not proves(start.stacks, False, [each for each in positions if each != missing])


def test_past_the_limit_nothing_is_searched():
    def progress(done, total):
        pytest.fail("the search began")

    with pytest.raises(LimitError, match="20 tiles or 13 stacks"):
        strategy(Babylon.of_counts([6, 5, 5, 5]), progress=progress)


def test_the_stone_game_has_none():
    with pytest.raises(InputError, match="Only a Babylon position"):
        strategy(Stones.of([1, 2]))
