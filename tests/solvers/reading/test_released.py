"""Texts that the first release read, each with the position and the notes that it gave."""

import pytest

from perfectplay.reading import read
from tests.solvers.reading.contents import contents

LABELS = "Skipped the labels of the piles."
REST = "Took the list “{}” and skipped the rest."


@pytest.mark.parametrize(
    ("text", "position", "notes"),
    [
        ("Value,5,3,7\nexpected,1,4,2", [5, 3, 7], ["Took the row “Value”."]),
        ("expected 2 5 8\npiles 5 3 7", [5, 3, 7], ["Took the row “piles”."]),
        ("piles,5,3,7\nexpected,9,,", [5, 3, 7], ["Took the row “piles”."]),
        (
            'Here is my data\n[{"stones": 5, "winner": "Alice"}, {"stones": 3, "winner": "Bob"}]',
            [5, 3],
            ["Took every “stones” value."],
        ),
        (
            '[{"value": 5, "expected": 2}, {"value": 3, "expected": 4}]',
            [5, 3],
            ["Took every “value” value."],
        ),
        ("2021, 5\n2022, 3\n2023, 7", [5, 3, 7], [LABELS]),
        ("2020, A, 5\n2021, B, 3\n2022, C, 7", [5, 3, 7], [LABELS]),
        ("2,,\n48,,\n83,,", [2, 48, 83], []),
        ("Piles (),5,3,7", [5, 3, 7], ["Skipped “Piles”."]),
        ("id([5, 3])", [5, 3], []),
        ("hash((5, 3))", [5, 3], []),
        ("Y: [2; 1]", [[2, "Y"], [1, "Y"]], []),
        ('def f(a):\n    return "yw"', [[1, "Y"], [1, "W"]], ["Skipped “def f(a): return”."]),
        ("a) 5 3 7", [5, 3, 7], ["Skipped “a”."]),
        ("a) 5\nb) 3\nc) 7", [5, 3, 7], [LABELS]),
        ("e.g. [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("import org.junit.Test;\nint[] a = {5, 3};", [5, 3], [REST.format("{5, 3}")]),
        ("expect(scores([5, 3])).toEqual([5, 3]);", [5, 3], [REST.format("([5, 3])")]),
        ("expect(best([5, 3])).toBe(5);", [5, 3], []),
        ("expect(scores([5, 3])).to eq([5, 3])", [5, 3], [REST.format("([5, 3])")]),
        ("assert_eq!(solve(vec![5, 3]), 2);", [5, 3], [REST.format("[5, 3]")]),
        (
            "def main():\n    a = [5, 3]\n    for p in a:\n        print(p)",
            [5, 3],
            [REST.format("[5, 3]")],
        ),
        ('[{"stones": 5}, {"Stones": 3}]', [5, 3], ["Took every “stones” value."]),
        (
            '[{"color": "Y", "height": 2}, {"color": "G", "height": 1.0, "count": 2}]',
            [[2, "Y"], [1, "G"], [1, "G"]],
            [],
        ),
        (
            "Stone Game,\nNo,Stones\n1,5\n2,3",
            [5, 3],
            ["Skipped the heading “Stone Game,”.", "Took the column “Stones”."],
        ),
        ("a) [5, 3]", [5, 3], []),
        ("p := []int{5, 3}", [5, 3], [REST.format("{5, 3}")]),
        (
            "assertThat(solve(List.of(5, 3))).isEqualTo(3);\nn = 2",
            [5, 3],
            [REST.format("of(5, 3)")],
        ),
        ("expect(solve([5, 3])).to eq [5, 3]", [5, 3], [REST.format("(solve([5, 3]))")]),
        ("a) Take (2, Y) (1, G)?\nb) Why?", [[2, "Y"], [1, "G"]], [REST.format("(2, Y) (1, G)")]),
        (
            "input := []int{5, 3}\nexpected := true",
            [5, 3],
            ["Took the input and skipped the rest of the example."],
        ),
        ("b) [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("[5, 3]\na) Who wins?\nb) By how much?", [5, 3], [REST.format("[5, 3]")]),
        ("[5, 3]\nx = y[a.b]", [5, 3], []),
        ("piles = 7\nx = input()", [7], ["Skipped “x = input”."]),
        ("pp.solve([5, 3])", [5, 3], [REST.format("solve([5, 3])")]),
        ("Who wins?\na) 5 3 7", [5, 3, 7], ["Skipped “Who wins? a”."]),
        ("Stones,,Answer\n5,,6\n3,,\n7,,", [5, 3, 7], ["Took the column “Stones”."]),
        (
            "| Score | Coins |\n|---|---|\n| 2 | 5 |\n| 4 | 3 |",
            [5, 3],
            ["Took the column “Coins”."],
        ),
        ("Value,Note\n5,[left]\n3,[right]", [5, 3], ["Took the column “Value”."]),
        ("Result,win,lose,win\nStones,5,3,7", [5, 3, 7], ["Took the row “Stones”."]),
        (
            '[{"owner": "red", "size": 5}, {"owner": "blue", "size": 3}]',
            [5, 3],
            ["Took every “size” value."],
        ),
        (
            '[{"label": "B", "count": 5}, {"label": "B", "count": 3}]',
            [5, 3],
            ["Took every “count” value."],
        ),
    ],
)
def test_position_and_notes_are_kept(text, position, notes):
    reading = read(text)
    assert (contents(reading.position), list(reading.notes)) == (position, notes)


@pytest.mark.parametrize(
    "form",
    [
        '[{"tiles": "…"}]',
        '[{"id": 1, "position": "…"}]',
        '{"cases": [{"board": "…", "turn": "first"}]}',
        'def check(name):\n    return best("…")\n\nassert check("a")',
    ],
)
@pytest.mark.parametrize("value", ["YYW", "2Y 1W", "yellow yellow white", "(2, Y) (1, W)"])
def test_a_position_in_a_record_s_string_is_read(form, value):
    assert read(form.replace("…", value)).position == read(value).position


@pytest.mark.parametrize(
    "text",
    [
        '{"players": [{"name": "Ann", "score": 0}, {"name": "Ben", "score": 0}], "row": [5, 3, 4]}',
        'players = [{"color": "red"}, {"color": "blue"}]\ndata = "5,3,4"',
        'history = [{"value": 9}, {"value": 8}]\npiles = [5, 3, 4]',
    ],
)
def test_records_of_something_else_do_not_hide_the_list_after_them(text):
    assert read(text).position == read("5 3 4").position
