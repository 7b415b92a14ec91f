"""A table's plain blocks are read at once, with the same result as row by row."""

import random

import pytest

from perfectplay import InputError, LimitError, read, read_all
from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.tables import amounts, table
from tests.solvers.reading.contents import marked

LINES = ["{},{}", '"{}","{}"', "{};{}", "{}\t{}", "| {} | {} |", "{:12}  {}", "{} {}\r", "{},{}\n"]
SPELLINGS = ["{}", "-{}", "{}.0", "{}e2", "${}", "{}L"]
ODD_CELLS = ["", "x", "1.500", "2.5", "1e30", "9" * 19, "5 3", "5,00", "1_000", '"', "5$3"]
ODD_LINES = ["", "Thanks for all of this!", "Ann", "7"]


def outcome(text):
    try:
        return read_all(text)
    except InputError as error:
        return str(error), error.span


def random_table(chance):
    line, spelling = chance.choice(LINES), chance.choice(SPELLINGS)
    rows = [line.format(f"Ann{at}", spelling.format(chance.randrange(999))) for at in range(60)]
    odd = [line.format("Cid", cell) for cell in ODD_CELLS] + [line.format("Total", 7), *ODD_LINES]
    rows.insert(chance.randint(1, len(rows)), chance.choice(odd))
    return "\n".join([line.format("name", "stones"), *rows])


def test_blocks_give_what_their_rows_give(monkeypatch):
    monkeypatch.setattr("perfectplay.reading.bulk.BLOCK", 100)
    chance = random.Random(1)
    texts = [random_table(chance) for _ in range(200)]
    in_blocks = list(map(outcome, texts))
    monkeypatch.setattr(amounts, "plain_column", lambda *_: [])
    assert in_blocks == list(map(outcome, texts))


@pytest.mark.parametrize("line", LINES)
def test_few_rows_of_a_long_table_are_read_one_by_one(monkeypatch, line):
    rows, number = [], table.Table.number
    monkeypatch.setattr(table.Table, "number", lambda *cell: rows.append(1) or number(*cell))
    lines = [line.format("name", "stones"), *(line.format("Sumi", at) for at in range(7, 30_000))]
    assert read("\n".join(lines)).position.piles == tuple(range(7, 30_000))
    assert len(rows) < 10


@pytest.mark.parametrize(
    ("bad", "cause"), [("1.000", "thousands"), ("25e-1", "whole number"), ("1e18", "18 digits")]
)
def test_a_bad_number_among_exponents_is_refused_at_its_place(bad, cause):
    text = f"1e3, 2e3, 3e3, {bad}, 4e3, 5e3, 6e3"
    with pytest.raises(InputError, match=cause) as refused:
        read(text)
    assert text[slice(*refused.value.span)] == bad


def test_too_wide_a_table_is_refused_by_its_limit():
    headings, row = ",".join(f"p{at}" for at in range(1, 202)), ",".join("5" * 201)
    with pytest.raises(LimitError, match="200 columns"):
        read_all(f"{headings}\n{row}\n{row}")


def test_a_program_that_is_too_long_to_be_read_as_one_is_told_so():
    program = "def best(piles):\n    return sum(piles)\n\nassert best([5, 3]) == 5\n"
    assert marked(program) == []
    messages = [report.message for report in read(program + " " * BLOCK).reports]
    assert any("over 131,072 characters" in message for message in messages)
