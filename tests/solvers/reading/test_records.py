"""Records are read by their fields, in any order and in any of the ways to write them."""

import json
import random

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, marks_in

# Each could pass for a position, a count, an answer or a heading.
NAMES = ["3 piles of 5", "1 5 2 trap", "red vs blue", "n = 1", "Bob wins", "Input: small", "5 µm"]
NAMES += ["fails on [3, 9, 1]", "Alice's (first) try", 'the "easy" one']


def as_javascript(records):
    fields = (", ".join(f"{k}: {json.dumps(v)}" for k, v in each.items()) for each in records)
    return "const cases = [\n" + "".join(f"  {{{each}}},\n" for each in fields) + "];"


def as_yaml(records):
    def value(it):
        return repr(it) if isinstance(it, str) else json.dumps(it)

    fields = ("\n    ".join(f"{k}: {value(v)}" for k, v in each.items()) for each in records)
    return "cases:\n" + "".join(f"  - {each}\n" for each in fields)


FORMS = {
    "json": json.dumps,
    "indented": lambda records: json.dumps({"title": "Week one", "cases": records}, indent=2),
    "lines": lambda records: "\n".join(map(json.dumps, records)),
    "objects": lambda records: "\n".join(json.dumps(each, indent=2) for each in records),
    "python": lambda records: f"CASES = {records!r}",
    "javascript": as_javascript,
    "yaml": as_yaml,
}


@pytest.mark.parametrize("form", FORMS)
def test_positions_answers_and_titles_come_from_their_fields(form):
    chance = random.Random(11)
    for _ in range(60):
        order, records, wanted = ["input", "expected", "name", "id", "tags"], [], []
        chance.shuffle(order)
        for number in range(1, chance.randint(2, 5)):
            items = chance.choices(chance.choice([range(10, 40), "YWG"]), k=chance.randint(2, 5))
            row = " ".join(map(str, items))
            wins, name = chance.random() < 0.5, chance.choice(NAMES)
            fields = {"input": chance.choice([items, row]), "expected": wins, "name": name}
            fields |= {"id": number, "tags": ["small", "odd"]}
            records.append({key: fields[key] for key in order})
            wanted.append((read(row).position, wins, name, ()))
        text = FORMS[form](records)
        found = [(it.position, it.expected, it.title, it.reports) for it in read_all(text)]
        assert found == wanted, text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ({"color": "Y", "height": 2}, {"color": "pink", "height": 1}, "“pink” is not a color"),
        ({"id": 7, "stones": 5}, {"id": 8, "stones": 2.5}, "“2.5” is not a whole number"),
        ({"id": 7, "piles": [5, 3]}, {"id": 8, "piles": None}, "A value is missing"),
        ({"id": 7, "piles": [5, 3]}, {"id": 8, "piles": 7}, "“7” is no position"),
    ],
)
def test_one_bad_record_is_refused_by_its_number(form, good, bad, cause):
    with pytest.raises(InputError, match=f"Record 2: {cause}"):
        read_all(FORMS[form]([good, bad, good]))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("first", "second", "clean"),
    [
        ({"color": "Y", "height": 2}, {"color": "W", "height": 1}, "Y·2 W·1"),
        ({"stones": 5}, {"stones": 3}, "5 3"),
        ({"stones": "five"}, {"stones": "three"}, "5 3"),
    ],
)
def test_the_items_of_one_position_may_have_other_fields(form, first, second, clean):
    records = [{"id": 1, **first, "owner": "Ann"}, {"id": 2, **second, "owner": "Ben"}]
    assert read(FORMS[form](records)).position == read(clean).position


@pytest.mark.parametrize(
    ("text", "positions", "answers"),
    [
        ("- output: 5\n  input: [5, 3]\n- output: 9\n  input: [1, 9]", ["5 3", "1 9"], [5, 9]),
        ("- expected: true\n  piles: [5,3]\n- piles: [1,5,2]", ["5 3", "1 5 2"], [True, None]),
        ("- piles:\n  - 5\n  - 3\n  want: 5\n- piles:\n  - 1\n  - 9", ["5 3", "1 9"], [5, None]),
        ('{"x": {"piles": [5, 3]}, "one pile": {"piles": [7]}}', ["5 3", "7"], [None, None]),
        ("- piles: 5 3\n  time-limit: 2\n  want: 5\n- piles: 1 9", ["5 3", "1 9"], [5, None]),
        ("- Piles: 5 3 4 -> true\n- Piles: 1 5 2 -> false", ["5 3 4", "1 5 2"], [True, False]),
        ('answer: true\npiles: "24 32"', ["24 32"], [True]),
        ('[{"piles": [5, 3]}, {"tiles": "YYW"}]', ["5 3", "YYW"], [None, None]),
        (
            '[{"colors": ["Y", "B"], "heights": [2, 1], "winner": "Alice"},\n'
            ' {"colors": ["Y", "Y"], "heights": [3, 1], "winner": "Bob"}]',
            ["Y·2 B·1", "Y·3 Y·1"],
            [True, False],
        ),
        (
            '{"stacks": [{"id": 1, "top": "Y", "h": 2}, {"id": 2, "top": "W", "h": 1}]}\n'
            '{"stacks": [{"id": 1, "top": "G", "h": 3}, {"id": 2, "top": "G", "h": 1}]}',
            ["Y·2 W·1", "G·3 G·1"],
            [None, None],
        ),
        (
            "assert best([7, 7]) == 7\n"
            'CASES = [{"piles": (5, 3), "want": 5}, {"piles": (1, 9), "want": 9}]\n'
            "assert best([2, 1]) == 2",
            ["7 7", "5 3", "1 9", "2 1"],
            [7, 5, 9, 2],
        ),
    ],
)
def test_records_give_all_that_they_hold(text, positions, answers):
    readings = read_all(text)
    assert [each.position for each in readings] == [read(each).position for each in positions]
    assert [each.expected for each in readings] == answers


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ('{"piles": [5, 3], "range": [1, 500]}', ["[1, 500]"]),
        ('{"piles": [5, 3], "more": "YYW"}', ["YYW"]),
        ('{"piles": [5, 3], "then": "four"}', ["four"]),
        ('{"piles": [5, 3], "rules": "misère"}', ["misère"]),
        ('{"piles": [5, 3], "title": "Stone Game VII"}', ["Stone Game VII"]),
        ('{"id": 1, "piles": "5 3?"}', ["?"]),
        ('{"piles": [5, 3], "first_player": 2}', ["2"]),
        ('{"piles": [5, 3], "n": 2, "first_player_wins": true, "expected": false}', []),
        ('{"piles": [5, 3], "turn": "Bob"}', ["Bob"]),
        ('{"piles": [5, 3], "k": 7}\n{"piles": [5, 3], "k": 9}', ["7"]),
        ('{"piles": "[5, 3] twice"}\n{"piles": "5 3"}', ["twice"]),
        ('[{"stones": 5, "at": [0, 1]}, {"stones": 3, "at": [1, 1]}]', ["[0, 1]"]),
    ],
)
def test_a_value_in_any_other_field_is_reported_once(text, marks):
    readings = read_all(text)
    assert {tuple(contents(each.position)) for each in readings} == {(5, 3)}
    assert marks_in(text, readings) == marks


def test_a_key_that_comes_twice_loses_no_value_in_silence():
    readings = read_all('[{"piles": [5, 3], "piles": [1, 9]}, {"piles": [2, 2]}]')
    assert [contents(each.position) for each in readings] == [[5, 3], [1, 9], [2, 2]]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ('{"id": 1, "expected": false, "position": "5 3"}', ['id": 1, "expected": false, "p…']),
        ('[{"player": "Alice", "stones": "5 3"}]', ['player": "Alice", "stones']),
    ],
)
def test_a_lone_record_keeps_its_released_notes(text, notes):
    reading = read(text)
    assert contents(reading.position) == [5, 3]
    assert reading.notes == tuple(f"Skipped “{each}”." for each in notes)


def test_a_lone_row_keeps_its_released_notes():
    notes = read("data,expected\n3Y,true").notes
    assert notes == ("Skipped the heading “data,expected”.", "Skipped “true”.")


def test_a_setting_before_an_answer_is_no_position():
    reading = read('Case(piles="5 3", depth=2, expected=True)')
    assert (contents(reading.position), reading.expected) == ([5, 3], True)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("- Input: piles = [5,3]\n- Output: true", "5 3"),
        ("- Game: Babylon\n- Tiles: YYW", "YYW"),
        ("- yellow: [1, 2]\n- white: [1]", "Y·1 Y·2 W·1"),
        ('[{"Y": [1, 2]}, {"W": [1]}]', "Y·1 Y·2 W·1"),
        ('{"piles": [5, 3, 4], "moves": [{"piles": [3, 4]}, {"piles": [3]}]}', "5 3 4"),
        ('{"tiles": "YYW", "line": [{"from": [0, 1]}, {"from": [1, 2]}]}', "YYW"),
        ('[{"": 0, "stones": 5}, {"": 1, "stones": 3}]', "5 3"),
        ('{"question": "Who wins with piles [5, 3]?", "answer": [5, 3]}', "5 3"),
    ],
)
def test_bullets_tallies_and_moves_are_not_a_position_each(text, clean):
    assert read(text).position == read(clean).position


def test_a_round_bracket_closes_no_list_of_records():
    with pytest.raises(InputError, match="not closed"):
        read('solve([{"stones": 5}, {"stones": 3})')


def test_records_may_differ_in_the_names_of_their_answers_and_titles():
    records = [
        {"piles": [5, 3], "expected": True, "name": "One"},
        {"piles": [5, 1], "output": False, "description": "Two"},
    ]
    found = [(it.expected, it.title, it.reports) for it in read_all(json.dumps(records))]
    assert found == [(True, "One", ()), (False, "Two", ())]


def test_a_second_list_of_records_is_read_too():
    easy, hard = ([{"tiles": each, "expected": True}] * 2 for each in ("YY", "YYW"))
    found = read_all(json.dumps({"easy": easy, "hard": hard}))
    assert [each.position.size for each in found] == [2, 2, 3, 3]


def test_each_field_counts_once_toward_the_limit():
    assert read(json.dumps([{"stones": 7}] * 40_000)).position.size == 40_000


def test_records_of_one_stack_each_are_reported():
    first, _ = read_all('[{"stack": [2, "Y"]}, {"stack": [1, "W"]}]')
    assert "may belong with the next" in first.reports[0].message


def test_a_field_that_only_a_late_record_has_is_reported():
    text = json.dumps([{"piles": [5, 3]}] * 50 + [{"piles": [5, 3], "k": 7}])
    assert marks_in(text, read_all(text)) == ["7"]


def members(second):
    return json.dumps({"case1": {"nums": [30, 54], "output": True}, "case2": second})


def test_records_may_be_the_members_of_an_object():
    readings = read_all(members({"nums": [1, 5, 2], "output": False}))
    assert [(it.title, it.position.piles, it.expected, it.reports) for it in readings] == [
        ("Case 1", (30, 54), True, ()),
        ("Case 2", (1, 5, 2), False, ()),
    ]


@pytest.mark.parametrize(
    "second",
    [
        *({"nums": nums, "output": True} for nums in ("todo", None, [])),
        {"output": True},
        {"nums": [1, 2], "output": "ture"},
    ],
)
def test_a_damaged_member_is_refused_by_its_number(second):
    with pytest.raises(InputError, match=r"^Record 2: "):
        read_all(members(second))


def test_a_member_with_no_position_and_no_answer_is_reported():
    assert "case2" in read(members({"nums": "todo"})).reports[0].message


def test_the_parts_of_one_record_are_no_members():
    assert read('{"input": {"piles": [5, 3]}, "output": {"score": 5}}').position.piles == (5, 3)
