"""A case that was left blank never vanishes in silence."""

import pytest

from perfectplay import read_all
from tests.solvers.reading.contents import marked, marks_in

FORMS = {
    "settings": ("[case{n}]\npiles = {value}\n", "{}"),
    "variables": ("{name} = {value}\n", "{}"),
    "yaml": ("  {name}: {value}\n", "easy:\n{}"),
    "documents": ("---\npiles: {value}\n", "{}"),
    "ruled": ("{name} = {value}\n\n=====\n\n", "{}"),
    "json": ('  "{name}": {value},\n', "{{\n{}}}"),
    "page": ("Example {n}:\nInput: piles = {value}\nOutput: true\n\n", "{}"),
}


def sheet(form, values):
    line, frame = form
    cases = enumerate(zip(["first", "second", "third"], values, strict=True), 1)
    return frame.format("".join(line.format(n=n, name=name, value=it) for n, (name, it) in cases))


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("blank", ["", "[]", "???"])
def test_a_blank_case_is_marked_on_its_line(form, place, blank):
    values = ["[5, 3]", "[7, 2]", "[1, 5, 2]"]
    before = marked(sheet(form, values))
    values[place] = blank
    readings = read_all(text := sheet(form, values))
    assert len(readings) == 2
    assert set(marks_in(text, readings)) - set(before)


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ('cases:\n  - "2Y 1W"\n  - ""\n  - "1R 4Y"', '""'),
        ('1. {}\n2. {"green": 3, "blue": 2}', "{}"),
        ("[[5, 3], , [1, 5, 2]]", ","),
        ('[{"piles": [5, 3]}, {"piles": }, {"piles": [1, 5, 2]}]', '"piles"'),
    ],
)
def test_a_blank_item_is_reported(text, mark):
    assert marked(text) == [mark]


@pytest.mark.parametrize(
    "text",
    [
        "easy:\n  first: [5, 3]\nhard:\n  second: [1, 5, 2]",
        "piles = [5, 3]\nseen = {}",
        "piles: [5, 3]\nhttps://example.com/game",
        "first = [5, 3]\nsecond = [1, 2]\nresults = []",
        "Piles:\n------\n5 3 4",
        "My games:\nGame 1: 5 3\nGame 2: 1 5 2",
    ],
)
def test_a_heading_or_an_empty_variable_is_no_blank_case(text):
    assert marked(text) == []


def test_the_answer_of_a_blank_case_is_not_given_to_the_one_before():
    text = "## First\n[5, 3]\nExpected: true\n\n## Second\n\nExpected: false"
    (reading,) = read_all(text)
    assert (reading.expected, marks_in(text, [reading])) == (True, ["Expected:"])


@pytest.mark.parametrize("text", ['{"cases": ["2Y 1W", "2G 2B"]}', '[\n  "YYW",\n  "GGB"\n]'])
def test_strings_that_may_each_be_a_position_are_reported(text):
    assert "may be several" in read_all(text)[0].reports[0].message
