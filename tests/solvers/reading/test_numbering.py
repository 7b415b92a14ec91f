"""A numbering that skips, repeats or starts again may hide a lost item or a second position."""

import pytest

from perfectplay import read
from tests.solvers.reading.contents import marked

LAYOUTS = ["{}. {}", "{}) {}", "pile{}: {}", "P{},{}", "Pile {}\t{}", "| p{} | {} |"]
PILES = (15, 13, 17, 19)


def numbered(layout, places, items=PILES):
    return "\n".join(map(layout.format, places, items))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("places", ["1212", "1245", "1223", "0134"])
def test_the_first_number_out_of_order_is_marked(layout, places):
    text = numbered(layout, places)
    reading = read(text)
    (report,) = reading.reports
    assert reading.position.piles == PILES
    assert text.count("\n", 0, report.span[0]) == 2
    assert places[2] in text[slice(*report.span)]


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        (numbered("{}) {}", "abab"), "a)"),
        (numbered("{}: {}", "ABAB"), "A"),
        (numbered("{}. {}", "1245", ["red", "blue", "red", "green"]), "4."),
        ('[{"id": "p1", "stones": 5}, {"id": "p2", "stones": 3}, {"id": "p4", "stones": 8}]', "p4"),
    ],
)
def test_so_are_letters_tiles_and_records(text, mark):
    assert marked(text) == [mark]


@pytest.mark.parametrize(
    "text",
    [
        *(numbered(layout, "1234") for layout in LAYOUTS),
        numbered("{}. {}", "1111"),  # as Markdown allows
        numbered("{},{}", ["A1", "A2", "B1", "B2"]),
        "name,stones\n" + numbered("{},{}", ["Ann A.", "Cid B.", "Eve K.", "Sam D."]),
        "day,stones\n" + numbered("2025-01-0{},{}", "1257"),
    ],
)
def test_labels_in_order_or_in_no_order_draw_no_report(text):
    reading = read(text)
    assert (reading.position.piles, reading.reports) == (PILES, ())


def test_a_column_of_small_numbers_is_no_numbering():
    (report,) = read("stones,bonus\n5,1\n3,2\n7,1").reports
    assert report.message == "Skipped the numbers in column “bonus”."
