"""Long texts, which are read a block at a time, and the limits."""

import json

import pytest

from perfectplay import AmbiguousInputError, LimitError
from perfectplay.reading import MAX_TEXT_BYTES, accounting, beginning, read, read_all
from perfectplay.reading.limits import MAX_SYMBOLS
from perfectplay.reading.tables.table import Table
from perfectplay.reading.tokens.scanner import Scanner
from perfectplay.stones.rules import MAX_PILES
from tests.marks import sweep
from tests.solvers.reading.contents import marked

PILES = tuple(index * 7919 % 2001 - 1000 for index in range(120_000))
WORDS = list(map(str, PILES))


def wrapped(width):
    return "\n".join(" ".join(WORDS[at : at + width]) for at in range(0, len(WORDS), width))


LAYOUTS = {
    "bare column": lambda: "\n".join(WORDS),
    "commas": lambda: ",".join(WORDS),
    "column": lambda: "Piles\r\n" + "\r\n".join(WORDS),
    "column and an empty one": lambda: ";\r\n".join(WORDS),
    "column and empty ones": lambda: "Piles,,\n" + ",,\n".join(WORDS),
    "commas at line ends": lambda: f"{len(WORDS)}\n" + ",\n".join(WORDS),
    "count and wrapped rows": lambda: f"{len(WORDS)}\n{wrapped(3)}",
    "wrapped in brackets": lambda: f"[{wrapped(12)}]",
    "indented": lambda: json.dumps(PILES, indent=2),
    "solution": lambda: json.dumps({"position": PILES, "line": ["left"] * len(PILES)}),
    "quoted decimals": lambda: ";".join(f'"{word}.0"' for word in WORDS),
    "bullets": lambda: "\n".join(f"- {word}" for word in WORDS),
    "table": lambda: "pile,stones\n" + "\n".join(f"{i},{word}" for i, word in enumerate(WORDS)),
}
TOO_MUCH = {
    "one pile more": (lambda: "1 " * (MAX_PILES + 1), "1,000,001 piles"),
    "row": (lambda: "1," * 3 * MAX_PILES, "limit of 1,000,000"),
    "column": (lambda: "1\n" * 3 * MAX_PILES, "1,000,000 piles"),
    "table": (lambda: "pile,stones\n" + "A,1\n" * (MAX_PILES + 2000), "limit of 1,000,000"),
    "repetition": (lambda: "[[1] * 9999] * 9999", "limit of 1,000,000"),
    "range": (lambda: "range(-10**17, 10**17)", "limit of 1,000,000"),
    "digits": (lambda: "9" * 10**6, "18 digits"),
    "power": (lambda: "9**999999999", "18 digits"),
    "tiles": (lambda: "Y" * 10**5, "limit of 48"),
    "repeated tiles": (lambda: "[['Y', 'W'] * 999] * 999", "limit of 48"),
    "described stacks": (lambda: "red stacks of " + "1, " * 9999 + "1", "limit of 48"),
    "rows of positions": (lambda: "p1,p2\n" + "5,3\n" * 10_001, "2,000 positions"),
    "headings": (lambda: "5 3\n" + "Answer: 8\n" * 30_001, "30,000 headings"),
    "depth": (lambda: "[" * 10**6, "16 levels"),
    "symbols": (lambda: "()" * 10**5, "words and symbols"),
    "size": (lambda: " " * MAX_TEXT_BYTES + "5", "32 MB"),
    "size in bytes": (lambda: "é" * (MAX_TEXT_BYTES // 2 + 1), "32 MB"),
}


@pytest.mark.parametrize(
    "layout", [sweep(name) if at % 4 else name for at, name in enumerate(LAYOUTS)]
)
def test_long_row(layout):
    assert read(LAYOUTS[layout]()).position.piles == PILES


def test_the_most_piles_after_their_count():
    assert read(f"{MAX_PILES}\n" + "7\n" * MAX_PILES).position.size == MAX_PILES


def test_long_rows_stay_apart():
    with pytest.raises(AmbiguousInputError) as caught:
        read(wrapped(70_000))
    assert [each.position.size for each in caught.value.alternatives] == [70_000, 50_000, 120_000]


@pytest.mark.parametrize("name", TOO_MUCH)
def test_limit(name):
    text, words = TOO_MUCH[name]
    with pytest.raises(LimitError, match=words):
        read(text())


def calls_of(owner, name, monkeypatch):
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(1) or function(*given))
    return calls


def tokens_cut_to_refuse(text, words, monkeypatch):
    cut = calls_of(Scanner, "_token", monkeypatch)
    with pytest.raises(LimitError, match=words):
        read_all(text)
    return len(cut)


@pytest.mark.parametrize(
    ("line", "count", "words"),
    [
        *((line, 200_000, "words and symbols") for line in ("a ", "1+", "1-", "1,,")),
        *((line, 200_000, "48 tiles") for line in ("3Y ", "Y,")),
        ("1 2, 3;", 200_000, "words and symbols"),
        ("1 2, 3 4 5 6 7 8 9, ", 100_000, "words and symbols"),
        pytest.param("1 " * 200 + "2, ", 12_000, "2,000,000 in all", id="long rows"),
    ],
)
@pytest.mark.sweep
def test_a_wordy_text_is_cut_no_further_than_the_limit(line, count, words, monkeypatch):
    assert tokens_cut_to_refuse(line * count, words, monkeypatch) <= MAX_SYMBOLS


@pytest.mark.parametrize("line", ["assert wins([5, 3, 4])\n", "assert wins([5, 3]) == True\n"])
def test_too_many_lists_are_refused_before_most_are_cut(line, monkeypatch):
    assert tokens_cut_to_refuse(line * 10_001, "2,000 positions", monkeypatch) <= 10_000


@pytest.mark.parametrize("large", ["1" * 19, "1e30", "1.5E+18", "10**18", "9^20"])
@pytest.mark.parametrize("row", ["Zoë,{}\n", "| A | {} |\n", "Ann    {}\n"])
def test_too_large_a_cell_is_found_before_the_rows_above_it_are_read(row, large, monkeypatch):
    rows = "".join(map(row.format, ["10**9"] * 20_000))
    text = row.replace("Zoë", "name").replace("Ann", "name").format("stones") + rows
    read_rows = calls_of(Table, "number", monkeypatch)
    with pytest.raises(LimitError, match="18 digits") as caught:
        read(text := text + row.format(large) + row.format(7))
    assert text[slice(*caught.value.span)] == large
    assert len(read_rows) == 1


def test_a_large_number_in_another_column_or_in_a_total_refuses_nothing():
    rows = f"A{'7' * 20},{9 * 10**17}\n" * 4000
    reading = read(f"name,stones\n{rows}Total,{36 * 10**20}")
    assert (reading.position.size, reading.reports) == (4000, ())


@pytest.mark.sweep
def test_rows_that_are_added_up_are_one_position():
    assert read(" +\n".join(["[5, 3, 4]"] * 10_002)).position.size == 30_006


def test_progress_goes_forward_and_can_cancel():
    text, calls = LAYOUTS["commas"](), []
    read(text, progress=lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert 0.9 < calls[-1] <= 1

    def cancel(done, total):
        if done:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        read(text, progress=cancel)


def test_the_limit_in_records_is_placed_in_their_list(monkeypatch):
    monkeypatch.setattr("perfectplay.reading.source.MAX_SYMBOLS", 50)
    lead = " " * 5000
    with pytest.raises(LimitError) as refused:
        read(lead + "[" + '{"id": 1, "stones": 5}, ' * 40 + "]")
    assert refused.value.span[0] > len(lead)


def test_words_that_are_nearly_headings_count_if_a_line_has_more_than_two(monkeypatch):
    monkeypatch.setattr("perfectplay.reading.source.MAX_SYMBOLS", 100)
    assert read("label,stones\n" + "input input,5\n" * 2100).position.size == 2100
    with pytest.raises(LimitError, match="words and symbols"):
        read("label,stones\n" + "input input input,5\n" * 2100)


@pytest.mark.sweep
def test_a_million_rows_may_each_hold_words_like_headings():
    assert read("name,kind,stones\n" + "input,extra,5\n" * 1_000_000).position.size == 1_000_000


@pytest.mark.parametrize("item", ["2Y ", "yellow, ", "B = 2\n", "a stack of 3 red, "])
def test_far_too_many_tiles_are_refused_from_their_beginning(item):
    with pytest.raises(LimitError, match="48 tiles"):
        read_all(item * 12_000 + "[")


def test_a_long_text_of_small_positions_passes_the_trial_of_its_beginning():
    assert len(read_all("2Y 1W 1G\n" * 2000)) == 2000


@pytest.mark.parametrize("line", ["Piles: 5 3", "five three", "Tiles: YW", "5 3 -> Bob"])
def test_too_many_like_lines_are_refused_from_their_beginning(line):
    with pytest.raises(LimitError, match="2,000 positions"):
        read_all(f"{line}\n" * 10_001 + "[")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Piles: 5 3 4\n", ""),
        ("Piles: 5 3\nSolve it\n", ""),
        ("Game 1: YYW, WG\n", "Game 1: Alice, Bob\n"),
    ],
)
def test_lines_without_a_position_do_not_count_toward_the_limit(above, below):
    assert len(read_all(above * 2000 + below * 10)) == 2000


@pytest.mark.sweep
@pytest.mark.parametrize("frame", ["[\n{}]", "piles = (\n{})", "20002\n{}", "Piles\n20002\n{}"])
def test_like_lines_in_brackets_or_below_their_count_are_one_row(frame):
    assert read(frame.format("5u 3u\n" * 10_001)).position.size == 20_002


@pytest.mark.parametrize("place", [0, 150, 299])
def test_a_refusal_names_its_row_among_many_bare_ones(place):
    rows = ["3 3 3 3"] * 299
    text = "\n".join([*rows[:place], "40 20", *rows[place:]])
    with pytest.raises(LimitError, match="60 tiles") as refused:
        read_all(text, game="babylon")
    assert text[slice(*refused.value.span)] == "40 20"


def test_each_of_many_bare_rows_keeps_its_comment():
    readings = read_all("5 3 4 5  # Alice wins\n1 5 2  # Alice loses\n" * 100)
    assert [each.expected for each in readings] == [True, False] * 100


def test_comments_between_many_bare_rows_lie_within_none():
    readings = read_all("".join(f"# test {at}\n4\n5 3 4 5\n" for at in range(1, 101)))
    assert [each.reports for each in readings] == [()] * 100


def test_rows_together_hold_no_more_piles_than_a_position_and_its_counts():
    with pytest.raises(LimitError, match="block of rows"):
        read_all(("7 " * 110 + "\n") * 10_000)


@pytest.mark.sweep
def test_the_most_piles_may_stand_below_their_index():
    index = ",".join(map(str, range(1, MAX_PILES + 1)))
    assert read(f"index,{index}\nvalue" + ",7" * MAX_PILES).position.size == MAX_PILES


@pytest.mark.sweep
@pytest.mark.parametrize("label", ["a@b.c 3/4/2025", "C:\\a\\b\\c", "Alex put next"])
def test_the_labels_of_the_longest_table_count_as_few_symbols(label):
    assert read("name,stones\n" + f"{label},7\n" * MAX_PILES).position.size == MAX_PILES


def test_few_lines_are_looked_at_to_tell_that_they_are_too_many(monkeypatch):
    forms = calls_of(beginning, "_form", monkeypatch)
    with pytest.raises(LimitError, match="2,000 positions"):
        read_all("2K 1W\n" * 300_000)
    assert len(forms) < 30_000


@pytest.mark.parametrize("line", ["Who wins?\n", "piles\n"])
def test_a_long_tail_is_reported_without_trying_all_of_its_lines(line, monkeypatch):
    monkeypatch.setattr(accounting, "_MOST_LINES", 500)
    tries = calls_of(accounting, "_is_harmless", monkeypatch)
    (report,) = read(text := "Count,3,2\nColor,Y,W\n" + line * 30_000).reports
    assert report.span[1] == len(text) - 1
    assert len(tries) < 600


@pytest.mark.parametrize(
    ("row", "damaged", "mark"),
    [
        ("80,71,32,25", "80,7 2,32", "7"),
        ("80\t71\t32\t25", "80\t7,2\t32", ","),
        ("80 71 32 25", "80 7. 2 32", "7."),
        ("80,71,32,25", "80,71,$1,200", "1,200"),
        ("Game A: 80 71 32", "Game A: 80 71\n32 25", "32 25"),
    ],
)
def test_a_doubt_is_reported_however_far_down_it_arises(row, damaged, mark):
    assert marked("\n".join([*[row] * 600, damaged, row])) == [mark]


def test_a_row_that_is_wrapped_over_many_lines_is_reported():
    assert "one row that goes on" in read_all(wrapped(70))[0].reports[0].message
