"""A file that has lost its end is refused or reported, where anything shows it."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marked


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ('"name","stones"\r\n"Ann","15"\r\n"Raj","30"\r\n"Mia","4', '"4'),
        ('"5","3","4","12', '"12'),
        ('expected,piles\nTrue,"5,3,4,5"\nTrue,"8,15,3', '"8,15,3'),
        ('piles,expected\n"5,3",true\n"3,7,', '"3,7'),
        ('"color","height"\n"red","2"\n"red","1', '"1'),
        ("name,stones,date\nAnn,15,2024-01-01\nRaj,30,2024-01-02\nMia,4", "Mia,4"),
        ("color;count;note\nY;2;old\nW;3;new\nG;1", "G;1"),
        ("5 3 4 -> true\n1 5 2 -> false\n8 2 9", "8 2 9"),
        ("YYW,true\nGGB,false\nYW\n", "YW"),
        pytest.param("40\n" + "7\n" * 30, "40", id="count above a column"),
    ],
)
def test_a_sign_of_a_lost_end_is_reported(text, mark):
    assert marked(text) == [mark]


@pytest.mark.parametrize(
    "text",
    [
        '"5 3\n4 5"',
        '"[1, 5, 2]  # who wins?"',
        "stones,\n6,\n17,\n3",
        "[5, 3, 4] -> true\n[1, 5, 2] -> false\n[8, 2, 9]",
        "5 3 4 -> true\n1 5 2\n8 2 9",
        "name,stones,note\nAnn,15\nRaj,30,big\nMia,4",
        "name,stones,note\nAnn,15,ok\nRaj,30,big\nMia,4,",
        pytest.param("\n".join(map(str, range(30, 0, -1))), id="a column that counts down"),
    ],
)
def test_a_whole_text_draws_no_such_report(text):
    assert not marked(text)


@pytest.mark.parametrize(
    ("text", "count", "right"),
    [
        ("3\n3\n5 3 4\n2\n1 2\n4\n7 8 9", "4", 3),
        ("3\n5 3 4\n5\n1 2\n4\n7 8 9 6\n0", "5", 2),
        ("3\n3\n5 3 4\n2\n1 2\n6", "6", 0),
        ("30\n3\n5 3 4\n2\n1 2\n1\n7", "30", 3),
        ("30\n3\n5 3 4\n2\n1 2\n0", "30", 2),
        ("2\n3\n2 9\n4\n6 1 9 2", "3", 2),
        ("2\n2\n5 9\n3\n8 154", "3", 2),
    ],
)
def test_the_one_wrong_count_of_a_judge_s_file_is_named(text, count, right):
    with pytest.raises(InputError, match=f"what follows has {right}") as refusal:
        read_all(text)
    assert text[slice(*refusal.value.span)] == count


def test_a_cell_of_several_lines_is_not_cut_between_blocks():
    text = "stones,address\n" + '7,"Ann Lee\nThe Old Mill, High Street\nLeeds"\n' * 20_000
    assert read(text).position.piles == (7,) * 20_000
