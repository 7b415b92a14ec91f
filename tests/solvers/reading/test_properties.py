import json
from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from perfectplay import AmbiguousInputError, Babylon, InputError, Stones
from perfectplay.babylon.rules import COLORS
from perfectplay.reading import decode, read
from perfectplay.stones.rules import MAX_PILE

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


@settings(max_examples=600)
@given(texts, st.sampled_from([None, "babylon", "stones"]), st.none() | st.booleans())
def test_any_text_gives_a_position_or_our_own_error(text, game, count_line):
    outcome = attempt(lambda: read(text, game=game, count_line=count_line))
    if not isinstance(outcome, InputError):
        assert outcome.position.size
        assert game in (None, outcome.position.game)
        assert all(note.isprintable() for note in outcome.notes)
        return
    start, end = outcome.span
    assert 0 <= start <= end <= len(text)
    assert str(outcome).isprintable()
    if isinstance(outcome, AmbiguousInputError):
        assert outcome.alternatives
        assert all(len(alternative.label) <= 32 for alternative in outcome.alternatives)


@given(st.binary())
def test_any_bytes_give_text_or_our_own_error(data):
    assert isinstance(attempt(lambda: decode(data)), str | InputError)


def attempt(action):
    try:
        return action()
    except InputError as error:
        return error
