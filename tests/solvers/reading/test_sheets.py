"""Spreadsheets as people save them: with totals in any language, and with decimal commas."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marks_in

NAMED = "Name;Steine\nAnna;5\nBen;3\nCarl;4\n"


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (NAMED, "Summe;12"),
        (NAMED, "Best score;9"),
        (f"{NAMED}\n", "Max;5"),
        ("| Pile | Stones |\n|---|---|\n| A | 5 |\n| B | 3 |\n", "| Max | 5 |"),
        ("Game,P1,P2,P3\n1,5,3,4\n2,3,7,2\n", ",8,10,6"),
        ("Name,Yellow,White\nAnn,3,2\nTom,2,4\n", "All,5,6"),
    ],
)
def test_a_last_row_that_may_sum_up_the_rest_is_reported(text, last):
    assert marks_in(text + last, read_all(text + last)) == [last]


@pytest.mark.parametrize("text", [f"{NAMED}Max;5", "Name,Stones\nAnn,2\nTom,3\nEve,5"])
def test_a_last_name_is_no_summary(text):
    assert read(text).reports == ()


@pytest.mark.parametrize(
    "text",
    [
        "Name;Price\nAnn;5,00\nTom;3,00\nEve;4,00",
        "Nr;Betrag\n1;5,00\n2;3,00\n3;4,00",
        "Cup;5,0\nPen;3,0\nHat;4,0",
        "Name\tValue\nAnn\t5,0\nTom\t3,0\nEve\t4,0",
        "Amount  Name\n5,00    Ann\n3,00    Tom\n4,00    Eve",
        "Item;Value\nCup;5,00\nPen;3,00\nHat;4,00\nTotal;12,00",
    ],
)
def test_whole_amounts_may_have_a_decimal_comma(text):
    reading = read(text)
    assert (reading.position.piles, reading.reports) == ((5, 3, 4), ())


def test_prices_do_not_compete_with_a_plain_column():
    assert read("Name;Steine;Preis\nAnna;5;9,00\nBen;3;7,00").position.piles == (5, 3)


def test_decimals_between_tabs_are_no_positions():
    with pytest.raises(InputError, match="is not a number"):
        read_all("Name\tValue\nAnn\t2,5\nTom\t3,5")


def test_a_lone_column_of_decimals_is_reported():
    assert "each may be one number" in read_all("Piles\n5,0\n3,0")[0].reports[0].message


@pytest.mark.parametrize(
    "headings", ["Test,P1,P2,P3,P4", "Game,A,B,C,D", "Case,Pile 1,Pile 2,Pile 3,Pile 4"]
)
def test_the_index_of_a_single_row_is_no_pile(headings):
    reading = read(f"{headings}\n1,5,3,4,5")
    assert (reading.position.piles, reading.reports) == ((5, 3, 4, 5), ())


def test_lettered_piles_may_follow_an_index():
    readings = read_all("Test,A,B,C,Score\n1,5,3,4,8\n2,3,7,2,5")
    assert [(it.position.piles, it.expected) for it in readings] == [((5, 3, 4), 8), ((3, 7, 2), 5)]


@pytest.mark.parametrize("form", ["{},{}", "[{}] -> {}", "assert best([{}]) == {}"])
@pytest.mark.parametrize(("second", "is_doubtful"), [(2, True), (1, False), (9, False)])
def test_small_scores_may_say_who_wins(form, second, is_doubtful):
    heading = "Piles,Result\n" if form == "{},{}" else ""
    first, _ = read_all(f"{heading}{form.format('5 3 4 5', 1)}\n{form.format('1 9 3', second)}")
    doubt = "Took the answers as scores, but they may say who wins."
    assert [report.message for report in first.reports] == [doubt] * is_doubtful


@pytest.mark.parametrize(
    "text",
    [
        "Pile,Value\n1,$10\n2,$5.00\n3,€7",
        "Coin,Value\n1,10\n2,5\n3,7",
        "Coin,Value\nA,10\nB,5\nC,7",
        "Stone,Weight\n0,10\n1,5\n2,7",
    ],
)
def test_coins_are_read_by_their_values(text):
    reading = read(text)
    assert (reading.position.piles, reading.reports) == ((10, 5, 7), ())


def test_prices_do_not_count_tiles():
    assert read("Color,Price\nY,$8\nW,$6").position == read("YW").position


def answers_in(text):
    return [repr(each.expected) for each in read_all(text)]


def test_ones_and_zeros_are_verdicts_and_are_reported():
    text = 'Piles,Expected\n"5,3,4,5",1\n"1,5,2",0\n"3,7,2,3",1'
    assert answers_in(text) == ["True", "False", "True"]
    assert "may be scores" in read_all(text)[0].reports[0].message


@pytest.mark.parametrize("form", ["[{}] -> {}", "assert best([{}]) == {}"])
def test_ones_and_zeros_outside_a_table_may_say_who_wins(form):
    first, _ = read_all(f"{form.format('5 3 4 5', 1)}\n{form.format('1 9 3', 0)}")
    doubt = "Took the answers as scores, but they may say who wins."
    assert [report.message for report in first.reports] == [doubt]


def test_ones_and_zeros_under_a_heading_for_scores_stay_scores():
    assert answers_in("Piles\tMargin\n5 3 4 5\t1\n2 2\t0") == ["1", "0"]


def test_a_t_beside_wins_and_losses_is_a_tie():
    assert answers_in("Piles\tResult\n5 3 4 5\tW\n1 5 2\tL\n2 2\tT") == ["True", "False", "0"]


def test_letters_that_answer_another_question_are_reported():
    text = "Piles\tSecond player wins (Y/N)\n5 3 4 5\tN\n1 5 2\tY"
    assert answers_in(text) == ["None", "None"]
    assert marks_in(text, read_all(text)) == ["N"]


@pytest.mark.parametrize(
    "text",
    [
        "11\t5\t3\t4\tAlice\n12\t3\t7\t2\tBob\n13\t8\t15\t3\tBob",
        "3Y 2W\tY\n4Y 1W\tY",
    ],
)
def test_a_cell_that_may_be_no_item_is_reported_under_no_headings(text):
    assert read_all(text)[0].reports


def test_counted_tiles_head_no_table():
    with pytest.raises(InputError, match="“A”"):
        read_all("3Y 2W,A\n2Y 2W,B")


@pytest.mark.parametrize(
    ("heading", "won", "lost"),
    [
        ("Alice wins (Y/N)", "Y", "N"),
        ("Does the first player win? (Y/N)", "Y", "N"),
        ("Winner", "A", "B"),
        ("Who wins the game?", "A", "B"),
        ("Winner", "F", "S"),
        ("Winner", "1st", "2nd"),
    ],
)
def test_a_letter_may_say_who_wins(heading, won, lost):
    text = f"Piles\t{heading}\n5 3 4 5\t{won}\n1 5 2\t{lost}"
    assert answers_in(text) == ["True", "False"]
    assert not marks_in(text, read_all(text))


def test_unknown_columns_beside_verdicts_are_refused_with_a_remedy_that_works():
    rows = "1,5,2,Bob\n9,5,2,Alice"
    with pytest.raises(InputError, match="name them “Pile 1”, “Pile 2”"):
        read_all(f"Left,Middle,Right,Winner\n{rows}")
    assert answers_in(f"Pile 1,Pile 2,Pile 3,Winner\n{rows}") == ["False", "True"]
