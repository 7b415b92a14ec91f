import json
import re
from functools import partial
from itertools import groupby, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import AmbiguousInputError, Babylon, InputError, Stones
from perfectplay.babylon.rules import COLORS
from perfectplay.reading import decode, read, read_all
from perfectplay.stones.rules import MAX_PILE
from tests.marks import examples, sweep

PIECES = [
    *"[](){},;:=|\t\n\r *+-x×.#\"'`/\0",
    *["5", "3", "0", "100", "000", "-4", "1.5", "1e3", "1,2,3,4,5", "1\n2\n3\n4\n5"],
    *["Y", "W", "YW", "yellow", "two", "and", "piles", "stones", "color", "count", "height"],
    *["total", "Input:", "Output:", "range", "vec!", "//"],
    *["stacks", "of", "each", "a", "one", "twenty", "hundred", "5k", "high", "with"],
]
texts = st.text() | st.builds(
    str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES), max_size=14)
)
colors = st.sampled_from(list(COLORS))


@given(st.lists(st.integers(-999, 999) | st.integers(-MAX_PILE, MAX_PILE), min_size=1))
def test_piles_read_back(piles):
    for text in ", ".join(map(str, piles)), json.dumps(piles), json.dumps({"position": piles}):
        assert read(text).position == Stones.of(piles)


@given(st.lists(colors, min_size=1, max_size=48))
def test_tiles_read_back(tiles):
    text = " ".join(f"{len(list(run))}{color}" for color, run in groupby(tiles))
    assert read(text).position == Babylon.of((1, color) for color in tiles)


@given(st.lists(st.tuples(st.integers(1, 833), colors), min_size=1, max_size=12))
def test_stacks_read_back(stacks):
    pairs = " ".join(f"({height}, {color})" for height, color in stacks)
    for text in pairs, json.dumps(stacks), json.dumps({"position": stacks}, indent=2):
        assert read(text).position == Babylon.of(stacks)


@examples(600)
@given(texts, st.sampled_from([None, "babylon", "stones"]), st.none() | st.booleans())
def test_any_text_gives_a_position_or_our_own_error(text, game, count_line):
    outcome = attempt(lambda: read(text, game=game, count_line=count_line))
    if not isinstance(outcome, InputError):
        assert outcome.position.size
        assert game in (None, outcome.position.game)
        assert all(note.isprintable() for note in outcome.notes)
        assert all(0 <= each.span[0] < each.span[1] <= len(text) for each in outcome.reports)
        assert read_all(text, game=game, count_line=count_line) == [outcome]
        return
    start, end = outcome.span
    assert 0 <= start <= end <= len(text)
    assert str(outcome).isprintable()
    if isinstance(outcome, AmbiguousInputError):
        assert outcome.alternatives
        assert all(len(alternative.label) <= 32 for alternative in outcome.alternatives)


VALID = [
    *["5 3 4 5", "5, 3, 4, 5", "5\n3\n4\n5", "4\n5 3 4 5", "Piles\n5\n3\n4", "- 5\n- 3\n- 4"],
    *["[5,3,4,5]", "[1] * 3 + [7]", "piles = [5, 3]", "int piles[2] = {5, 3};", "vec![7; 3]"],
    *["np.array([5, 3])", '{"piles": [5, 3]}', "assert wins([5, 3]) == True", "3 piles of 5"],
    *["Input: piles = [5,3]\nOutput: true", "stones\n5\n3", '[{"stones": 5}, {"stones": 3}]'],
    *["YYWG", "2Y 1W", "['Y', 'W']", "(2, Y) (1, G)", "{'Y': 2, 'W': 1}", "Y·3 W·1"],
    *["two yellow and a white", "a stack of 3 red", "colors = ['Y', 'W']\nheights = [2, 1]"],
    *["5 3 4\n1 5 2", "2\n2\n5 3\n3\n1 5 2", "5 3 4 -> 8\n1 5 2 -> 3", "5 3 4,true\n1 5 2,false"],
    *["Ann: 5 3 4\nBob: 1 5 2\nCy: 7 9", "Name,Piles\nAnn,5,3,4\nBen,1,5,2", "Ann: YYW\nBen: GYB"],
    *["p1,p2,p3\n5,3,4\n7,5,2"],
    *["assert wins([5, 3])\nassert not wins([1, 5, 2])", "Y,W,G\n3,2,1\n2,2,4"],
]


@pytest.mark.parametrize("text", [sweep(text) if at % 5 else text for at, text in enumerate(VALID)])
def test_one_more_value_or_operator_never_gives_the_old_position_in_silence(text):
    old = what_is_told(text)
    assert not any(reports for *_, reports in old)
    # Among tiles these two change nothing: 2 * Y + W is 2Y W.
    operators = [
        "-",
        "/",
        "%",
        "^",
        "**",
        *(["+", "*"] if isinstance(old[0][0], Stones) else []),
    ]
    places = {edge for word in re.finditer(r"[\w.]+|\S", text) for edge in word.span()}
    for place, extra in product(places, ["700000", "-8", "[9]", "R", "five", *operators]):
        changed = f"{text[:place]} {extra} {text[place:]}"
        assert attempt(partial(what_is_told, changed)) != old, changed


def what_is_told(text):
    """Where there are several positions, a value may also be taken as an answer or a title."""
    readings = read_all(text)
    return [
        (each.position, readings[1:] and (each.expected, each.title), each.reports)
        for each in readings
    ]


@given(st.binary())
def test_any_bytes_give_text_or_our_own_error(data):
    assert isinstance(attempt(lambda: decode(data)), str | InputError)


def attempt(action):
    try:
        return action()
    except InputError as error:
        return error
