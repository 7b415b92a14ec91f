from functools import cache
from random import Random

import pytest

from perfectplay import Babylon, Merge
from perfectplay.babylon.colors import brief_reason, is_safe, reason
from perfectplay.babylon.rules import COLORS
from tests.known import legal_pairs, merged


def on_top(stacks):
    return {color for _, color in stacks}


@cache
def never_buried(stacks):
    followers = (never_buried(merged(stacks, *pair)) for pair in legal_pairs(stacks))
    return frozenset(on_top(stacks)).intersection(*followers)


def key(position):
    return tuple(sorted(position.stacks))


def positions_in_random_games(games):
    chance = Random(13)
    for _ in range(games):
        position = Babylon.of((1, chance.choice("YWGB")) for _ in range(chance.randint(2, 12)))
        while position.moves():
            if position.size <= 9:
                yield position
            position = position.play(chance.choice(position.moves()))


def test_a_color_is_safe_exactly_when_no_game_buries_it():
    for position in positions_in_random_games(60):
        for color in on_top(position.stacks):
            assert is_safe(position, color) is (color in never_buried(key(position)))


def test_a_reason_is_given_whenever_one_is_true_and_never_otherwise():
    kinds = set()
    for position in positions_in_random_games(40):
        for move in position.moves():
            before, after = key(position), key(position.play(move))
            said, brief = reason(position, move), brief_reason(position, move)
            buried = on_top(before) - on_top(after)
            concerned = buried or never_buried(after) - never_buried(before)
            assert {color for color, name in COLORS.items() if name in said} == concerned
            assert said.startswith("buries") == bool(buried)
            assert not buried or f"leaving {len(on_top(after))} color" in said
            assert len(brief.split()) in ((2, 3) if concerned else (0,))
            kinds.add(said.partition(" ")[0])
    assert kinds == {"buries", "makes", ""}


@pytest.mark.parametrize(
    ("stacks", "said", "brief"),
    [
        ([(1, "G"), (1, "B"), (3, "Y")], "buries blue, leaving 2 colors", "buries blue"),
        ([(1, "Y"), (2, "Y"), (1, "W"), (1, "G")], "makes yellow safe", "makes yellow safe"),
        ([(1, "Y"), (2, "Y"), (1, "W")], "makes yellow and white safe", "2 colors safe"),
        ([(1, "Y"), (1, "Y"), (2, "W")], "", ""),
    ],
)
def test_the_words(stacks, said, brief):
    position = Babylon.of(stacks)
    assert (reason(position, Merge(0, 1)), brief_reason(position, Merge(0, 1))) == (said, brief)


def test_a_stack_with_no_equal_may_be_matched_later():
    assert is_safe(Babylon.of([(3, "Y"), (1, "W"), (2, "W")]), "Y") is False


def test_a_color_can_be_buried_by_first_growing_it():
    assert is_safe(Babylon.of([(1, "G"), (3, "G"), (1, "Y"), (5, "W")]), "G") is False


def test_a_search_that_runs_out_of_effort_claims_nothing():
    assert is_safe(Babylon.of_counts([3, 3, 3, 3]), "Y", effort=1) is None
