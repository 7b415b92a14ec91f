"""Many positions have limits of their own, so that a refusal of the last one still comes soon."""

import pytest

from perfectplay import LimitError, read_all
from perfectplay.babylon import building
from tests.marks import sweep

FORMS = {
    "lines": ("", "{} -> true\n"),
    "page": ("", "Input: {}\nOutput: true\n"),
    "table": ("position,expected\n", '"{}",true\n'),
    "records": ("", '{{"position": "{}", "expected": true}}\n'),
}


def written(form, positions):
    head, line = FORMS[form]
    return head + "".join(map(line.format, positions))


@pytest.mark.parametrize(
    ("head", "each", "most"),
    [
        ("", "5 3 4\n", 10_000),
        ("Stone Game\n", "2\n5 3\n", 10_000),
        ("Input:\n", "2\n5 3\n", 10_000),
        ("", "[5, 3]\n", 2000),
        ("", "2Y W\n", 2000),
        ("", "Input: [5, 3]\n", 2000),
        ("", '{"piles": [5, 3], "expected": true}\n', 2000),
        ("p1,p2\n", "5,3\n", 2000),
    ],
)
def test_the_limit_on_positions(head, each, most):
    assert len(read_all(head + each * most)) == most
    with pytest.raises(LimitError, match="2,000 positions, or 10,000 in a text of bare numbers"):
        read_all(head + each * (most + 1))


@pytest.mark.parametrize(
    "group", ["Day:\nROWS", "Input:\nROWS", '{"input": [LISTS], "expected": true}\n']
)
def test_groups_of_positions_count_together_before_the_last_is_read(group):
    group = group.replace("ROWS", "5 3 4\n" * 50).replace("LISTS", ", ".join(["[5, 3, 4]"] * 50))
    assert len(read_all(group * 40)) == 2000
    with pytest.raises(LimitError, match="2,000 positions"):
        read_all(group * 42 + group.replace("5", "2.5"))


@pytest.mark.parametrize("form", ["lines", *map(sweep, ["page", "table", "records"])])
def test_many_positions_may_have_fewer_symbols(form):
    row = "five, " * 300 + "two"
    assert len(read_all(written(form, [row] * 100))) == 100
    with pytest.raises(LimitError, match="50,000 with over 100 positions"):
        read_all(written(form, [row] * 101))


def test_many_positions_may_have_fewer_characters():
    example = "Input: [5, 3]\nOutput: true\nExplanation: " + "so " * 13_300 + "\n"
    assert len(read_all(example * 100)) == 100
    with pytest.raises(LimitError, match="4,000,000 characters"):
        read_all(example * 101)


@pytest.mark.parametrize("last", ["[5, 3, " + "1" * 19 + "]", "60Y 2W", "[9**20, 3]", "(5, Y)*13"])
@pytest.mark.parametrize("form", FORMS)
def test_the_last_of_many_positions_is_named_if_it_is_past_a_limit(form, last):
    text = written(form, ["[500, 300, 400]"] * 200 + [last])
    with pytest.raises(LimitError) as refused:
        read_all(text)
    assert text.rindex(last) <= refused.value.span[0] < refused.value.span[1] <= len(text)


def test_copied_lines_meet_a_limit_before_any_move_is_played(monkeypatch):
    played = []
    spy = building.BUILDING._replace(move_in=lambda *given: played.append(given))
    monkeypatch.setattr(building, "BUILDING", spy)
    line = "Babylon: {}\nAlice wins with perfect play. Answer: true.\n1. Alice puts it on.\n\n"
    with pytest.raises(LimitError, match="18,000 tiles"):
        read_all(line.format("Y·1 Y·1") + line.format("Y·9000 W·9000"))
    assert not played
