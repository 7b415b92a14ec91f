import json
import subprocess
import sys

import pytest


def test_as_json(run):
    assert json.loads(run("strategy", "YYY", "--json").out) == {
        "first_player_wins": False,
        "positions": [[[1, "Y"], [1, "Y"], [1, "Y"]], [[3, "Y"]]],
    }


def test_in_words_with_bare_numbers_read_as_tiles(run):
    lines = run("strategy", "4,4,3,1").out.splitlines()
    assert lines[0] == "Alice wins by always leaving one of these 35 positions."
    assert "After move 1, 11 stacks:" in lines
    assert sum(line.startswith("  ") for line in lines) == 35


@pytest.mark.parametrize(
    ("words", "message"),
    [(["6,6,6,6"], "limit of 20 tiles"), (["--game", "stones", "1,2"], "Only a Babylon")],
)
def test_what_has_no_strategy_is_bad_input(run, words, message):
    status, out, err = run("strategy", *words)
    assert (status, out) == (2, "")
    assert message in err


def test_it_loads_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "perfectplay_desktop", "strategy", "YYW"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"perfectplay.babylon.strategy" in imports
    assert b"PySide6" not in imports


def test_the_page_is_one_sheet_of_a4(run, qapp, tmp_path):
    page = tmp_path / "page.pdf"
    assert run("export", "3Y3W3G3B", "--view", "strategy", "-o", page).status == 0
    assert page.read_bytes().count(b"/MediaBox [0 0 595.") == 1
