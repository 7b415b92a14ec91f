"""Known texts, with the position in each or the reason to refuse it."""

import json
from pathlib import Path

import pytest

from perfectplay import AmbiguousInputError, InputError, LimitError
from perfectplay.reading import read
from tests.known import rows
from tests.solvers.reading.contents import contents

HERE = Path(__file__).parent
OWN_CASES = [json.loads(line) for line in (HERE / "texts.jsonl").read_bytes().splitlines()]

# For each reason in notation.jsonl: the error, words of its message, and the text that it marks.
REFUSALS = {
    "nothing to solve": (InputError, "nothing to solve", None),
    "the bracket is not closed, so the text may be cut short": (InputError, "not closed", "["),
    "x is not a number": (InputError, "“x” is not a number", "x"),
    "5.5 is not a whole number": (InputError, "“5.5” is not a whole number", "5.5"),
    "a value is missing": (InputError, "value is missing", ",,"),
    "the commas may separate thousands or piles": (AmbiguousInputError, "thousands", "1,000"),
    "the first line says 3 and 4 values follow": (InputError, "“3”, but 4 values follow", "3"),
    "the first number may be a count or a pile": (AmbiguousInputError, "count or a pile", "4"),
    "two positions; --each-line solves both": (AmbiguousInputError, "more than one", "[4,5]"),
    "3 may be a count or a height": (AmbiguousInputError, "3 may be a count or a height", "Y3"),
    "X is not a color": (InputError, "“X” is not a color", "X"),
    "a height starts at 1": (InputError, "height starts at 1", "(0, 'Y')"),
    "past the limit on piles": (LimitError, "1,000,000 piles", "999999999999"),
    "past the limit on tiles": (LimitError, "48 tiles", "15Y 15W 15G 15B"),
}
FLAGS = {
    (): {},
    ("--count-line",): {"count_line": True},
    ("--no-count-line",): {"count_line": False},
    ("--game", "babylon"): {"game": "babylon"},
}


def cases(key, among):
    return pytest.mark.parametrize(
        "case", [case for case in among if key in case], ids=lambda case: repr(case["text"][:40])
    )


@cases("position", rows("notation.jsonl") + OWN_CASES)
def test_position(case):
    reading = read(case["text"], **FLAGS[tuple(case.get("args", []))])
    assert contents(reading.position) == case["position"]


@cases("position", OWN_CASES)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_line_ending(case, ending):
    text = (case["text"] + "\n").replace("\n", ending)
    assert contents(read(text).position) == case["position"]


@cases("refused", rows("notation.jsonl"))
def test_reason_and_place_of_refusal(case):
    kind, words, marked = REFUSALS[case["refused"]]
    with pytest.raises(kind, match=words) as caught:
        read(case["text"])
    assert case["text"][slice(*caught.value.span)] == (marked or case["text"])


@cases("refused", OWN_CASES)
def test_refusal(case):
    with pytest.raises(InputError) as caught:
        read(case["text"])
    assert case["refused"] in str(caught.value)


@cases("ambiguous", OWN_CASES)
def test_ambiguity(case):
    with pytest.raises(AmbiguousInputError, match=case["ambiguous"]):
        read(case["text"])


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("2\n5\n3", [([5, 3], "--count-line"), ([2, 5, 3], "--no-count-line")]),
        ("[5,3]\n[4,5]", [([5, 3], "--all"), ([4, 5], "--all")]),
        ("1k 1k", [([1000, 1000], "--game stones"), ([[1, "K"], [1, "K"]], "--game babylon")]),
        ("[[3, 1], []]", [([[3, "Y"], [1, "Y"]], "--game babylon")]),
        ("height\n2\n3", [([2, 3], "--game stones")]),
        ("Babylon: 1, 1", [([1, 1], "--game stones"), ([[1, "Y"], [1, "W"]], "--game babylon")]),
        ("Babylon: 30, 30", [([30, 30], "--game stones")]),
        (
            "Y2 W",
            [
                ([[1, "Y"], [1, "Y"], [1, "W"]], "write 2Y 1W"),
                ([[2, "Y"], [1, "W"]], "write (2, Y) (1, W)"),
            ],
        ),
    ],
)
def test_alternatives(text, offers):
    with pytest.raises(AmbiguousInputError) as caught:
        read(text)
    assert [(contents(each.position), each.remedy) for each in caught.value.alternatives] == offers


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("5 3 4 5", ()),
        ("piles = [5, 3]", ()),
        ("2Y 1W", ()),
        ("2\n5 3", ("The first line is the count.",)),
        ("Piles\n5\n3", ("Skipped the heading “Piles”.",)),
        ("pile,stones\nA,5\nB,3\nTotal,8", ("Took the column “stones”.", "Skipped the totals.")),
        ("pile,A,B\nstones,5,3", ("Took the row “stones”.",)),
        ("5 3 # 4", ("Skipped the comment “# 4”.",)),
    ],
)
def test_notes(text, notes):
    assert read(text).notes == notes


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("\ufeff// 😀\r\n［5，3，ｘ］", "ｘ"),
        ("Title\r\n\r\npile,stones\r\nA,5\r\nB,3.5\r\n", "3.5"),
        ("1 " * 9000 + "2.5 " + "1 " * 9000, "2.5"),
    ],
    ids=["cleaned", "table", "long row"],
)
def test_span_is_in_the_original_text(text, marked):
    with pytest.raises(InputError) as caught:
        read(text)
    assert text[slice(*caught.value.span)] == marked


def test_colors_are_refused_as_piles():
    with pytest.raises(InputError, match="only numbers"):
        read("2Y 1W", game="stones")


def test_game_settles_thousands_and_heights():
    assert read("5k 1.5k", game="stones").position.piles == (5000, 1500)
    assert contents(read("1k", game="babylon").position) == [[1, "K"]]
    assert read("height\n2\n3", game="stones").position.piles == (2, 3)
    assert read("heights = [[2], [3]]", game="babylon").position.tiles == 5
    with pytest.raises(InputError, match="need colors"):
        read("height\n2\n3", game="babylon")


def test_count_line_is_checked():
    assert read("2 5 3", count_line=True).position.piles == (5, 3)
    with pytest.raises(InputError, match="2 values follow"):
        read("4\n5\n3", count_line=True)
    with pytest.raises(InputError, match="1 value follows"):
        read("2 piles of 1", count_line=True)


def test_a_ninth_list_of_heights_is_refused_and_not_dropped():
    with pytest.raises(LimitError, match="8 colors"):
        read(str([[1]] * 9), game="babylon")
