"""A table or records whose very structure is damaged: the refusal points at the damage."""

import pytest

from perfectplay import InputError, read_all
from tests.solvers.reading.test_damaged_cells import positions_in
from tests.solvers.reading.test_damaged_positions import refused_part


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ('position,winner\nTBD,Alice\n"[5, 3]",Bob\n"[7, 2]",Alice', "TBD"),
        ("| pile | stones |\n|---|---|\n| 1 | 47 |\n| 2 | 7 | 12 |", "| 2 | 7 | 12 |"),
        ("pile;stones\n1;7;59\n2;50\n3;24", "1;7;59"),
        ('"pile","stones"\n"1","7","33"\n"2","57"\n"3","34"', '"1","7","33"'),
        ("stones\n12\n?\n7\n22", "?"),
        ("stones\n37\n3?\n44\n8", "?"),
    ],
)
def test_a_table(text, part):
    assert refused_part(text) == part


@pytest.mark.parametrize(
    ("above", "damaged", "below"),
    [
        ("", '{"name": "a", "piles":', '\n{"name": "b", "piles": [5, 3]}'),
        ('{"id": 1, "stones": 5}\n{"id": 2, "stones": 3}\n', '{"id": 3, "sto', ""),
        ('[\n  {"stones": 5},\n  ', '{"stones": 3,', '\n  {"stones": 8}\n]'),
        ("- {color: Y, height: 2}\n- ", "{color: W, hei", ""),
        ("- ", "{color: Y, hei", "\n- {color: W, height: 2}"),
        ('{color: "Y", height: 2}\n', '{color: "W", hei', ""),
        ('{"data": [{\n"stones": 5\n}, ', "{", '\n"stones": 3,\n{\n"stones": 8\n}]}'),
        ('{"stack": 1, "color": "Y"}\n', '{"stack": 2, "color: "W"}', ""),
        ('[{"Y": 1, "white": 2, "id": 1}, {"Y": 3, "', "wihte", '": 1, "id": 2}]'),
        ("- yellow: 3\n  white: 2\n- yellow: 2\n  ", "white 1", ""),
        ("- input: [5, 3]\n  ", "output 5", "\n- input: [7, 2]\n  output: 7"),
        ("- name: a\n  piles:\n    - 6\n    - 7\n    - ", "...", "\n- name: b\n  piles: [4, 9]"),
        ("- color: red\n  count: 3\n- ", "color: blue", "\n  count: 1\n  color: green\n  count: 2"),
        (
            "[[case]]\npiles = [5, 3]\nexpected = ",
            "ture",
            "\n[[case]]\npiles = [1]\nexpected = true",
        ),
    ],
)
def test_records(above, damaged, below):
    with pytest.raises(InputError) as refused:
        read_all(above + damaged + below)
    assert refused.value.span == (len(above), len(above + damaged))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("- Piles: 5 3 4\n- Alice: goes first\n- Alice wins", "5 3 4"),
        ("- piles: 5 3 4\n  piles are in order", "5 3 4"),
        ('{"id": 7, "board":\n  {"id": 1, "piles": [5, 3, 4]}}', "5 3 4"),
        ("| Stones | Note |\n|---|---|\n| 5 | left \\| right |\n| 3 | x |\n| 4 | z |", "5 3 4"),
        ('[game]\npiles = [5, 3]\nplayers = ["Alice", "Bob"]\n[[test]]\nname = "one"', "5 3"),
        ("[[case]]\npiles = [5, 3]\n[[case]]\n[case.input]\npiles = [1, 2]", "5 3\n1 2"),
        ('[[case]]\npiles = [5, 3]\n[[case]]\nwhy = """\nodd\n"""\npiles = [1, 2]', "5 3\n1 2"),
        ("[[pile]]\nstones = 5\n[[pile]]\nstones = 3\n[x]\n[[pile]]\nstones = 8", "5 3 8"),
        ('- {name: a, piles: [5, 3]}\n- {name: c, "piles": [1, 2]}', "5 3\n1 2"),
    ],
)
def test_sound_text_that_only_looks_damaged_is_read(text, plain):
    assert positions_in(text) == positions_in(plain)


@pytest.mark.parametrize(
    "table",
    [
        "name,stones\nAnn,5\nBen,3\n",
        "color,count\nY,2\nW,1\n",
        "| name | stones |\n|---|---|\n| Ann | 5 |\n| Ben | 3 |\n",
    ],
)
def test_a_second_table_of_one_position_is_refused_at_its_headings(table):
    with pytest.raises(InputError, match="second table") as refusal:
        read_all(f"{table}\n{table}")
    assert refusal.value.span[0] == len(table) + 1
