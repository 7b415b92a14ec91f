"""Known answers, and brute forces that share no code with the solvers."""

import csv
import json
from functools import cache
from itertools import permutations
from pathlib import Path

CASES = Path(__file__).parent / "cases"


def rows(name):
    with (CASES / name).open(encoding="utf-8", newline="") as file:
        if name.endswith(".csv"):
            return list(csv.DictReader(file))
        return [json.loads(line) for line in file]


def numbers(text):
    return [int(word) for word in text.split()]


def merged(stacks, moved, under):
    rest = list(stacks)
    rest.remove(moved)
    rest.remove(under)
    return tuple(sorted([*rest, (moved[0] + under[0], moved[1])]))


def legal_pairs(stacks):
    return {(a, b) for a, b in permutations(stacks, 2) if a[0] == b[0] or a[1] == b[1]}


@cache
def babylon_wins(stacks):
    return any(not babylon_wins(merged(stacks, *pair)) for pair in legal_pairs(stacks))


@cache
def stones_margin(piles):
    if not piles:
        return 0
    return max(piles[0] - stones_margin(piles[1:]), piles[-1] - stones_margin(piles[:-1]))


def true_worth(position):
    """For the player to move, by brute force."""
    if position.game == "stones":
        return position.lead + stones_margin(position.piles)
    return 1 if babylon_wins(tuple(sorted(position.stacks))) else -1
