import json
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import PROBLEMS
from tests.marks import sweep
from tests.solutions import ALWAYS_TRUE, GREEDY, OFF_THE_END, ONE_DIRECTION

MANUAL = (Path(__file__).parents[3] / "docs/checking.md").read_text(encoding="utf-8")


@pytest.fixture
def check(run, tmp_path, monkeypatch):
    """Checks source with the essential inputs alone."""
    quick = partial(Limits, search_seconds=0)
    monkeypatch.setattr("perfectplay_desktop.cli.check_report.Limits", quick)

    def check_source(source, *words, encoding="utf-8"):
        (tmp_path / "solution.py").write_text(source, encoding=encoding)
        return run("check", tmp_path / "solution.py", *words)

    return check_source


def in_manual(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_json_is_as_the_manual_shows(check):
    status, out, _ = check(ALWAYS_TRUE, "--json")
    report, shown = json.loads(out), json.loads(in_manual("json"))
    assert status == 3
    assert report == shown | {"tried": report["tried"]}


def test_the_help_names_every_problem_and_the_time_limit(run, capsys):
    with pytest.raises(SystemExit):
        run("check", "--help")
    said = "".join(capsys.readouterr().out.split())
    assert all(each in said for each in (*PROBLEMS, f"default:{Limits.seconds:g}", "nosandbox"))


def test_the_text_is_as_the_manual_shows(run, tmp_path):
    (tmp_path / "solution.py").write_text(ONE_DIRECTION)
    out = run("check", tmp_path / "solution.py").out
    assert in_manual("console").partition("5 tiles (babylon).")[2].partition(": ")[2] in out
    assert 'assert first_player_wins(["Y", "W", "W", "W", "W"]) == True' in out


def test_a_pass_is_no_proof_and_the_stone_game_offers_a_harder_problem(check):
    status, out, _ = check("def stoneGame(piles): return True")
    assert status == 0
    for said in ("no proof", "up to 500 piles", "“return True” passes", "--problem predict-winner"):
        assert said in out
    report = json.loads(check("def stoneGame(piles): return True", "--json").out)
    assert report == {"problem": "stone-game", "passed": True, "tried": report["tried"]}


@pytest.mark.parametrize(
    ("source", "kind", "message"),
    [
        (OFF_THE_END, "error", "Line 3: IndexError"),
        ("def predictWinner(a):\n    while a[1:]: pass\n    return True", "timeout", "0.2 s"),
    ],
)
def test_trouble_has_a_message_in_place_of_an_answer(check, source, kind, message):
    status, out, _ = check(source, "--json", "--time-limit", "0.2")
    failure = json.loads(out)["failure"]
    assert (status, failure["kind"], len(failure["input"])) == (3, kind, 2)
    assert set(failure) == {"kind", "input", "expected", "message"}
    assert message in failure["message"]


def test_an_error_shows_the_line_and_what_was_printed(check):
    out = check(OFF_THE_END).out
    assert OFF_THE_END.splitlines()[2].strip() in out
    assert out.endswith("What your code printed:\n  given [0, 0]\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_usual_encodings(check, encoding):
    source = "# Déjà vu: the café’s “greedy” idea\n" + GREEDY["score"]
    assert "Wrong on 4 piles" in check(source, encoding=encoding).out


def test_a_file_may_import_its_neighbor(check, tmp_path):
    (tmp_path / "neighbor.py").write_text("ANSWER = True")
    assert check("from neighbor import ANSWER\ndef stoneGame(piles): return ANSWER").status == 0


@pytest.mark.parametrize(
    ("source", "words", "said"),
    [
        ("def f(a): pass", [], "Pass --problem with one of: babylon, stone-game"),
        ("def f(a): pass\ndef g(a): pass", ["--problem", "score"], "--function with one of: f, g."),
        ("def score(a) pass", [], "solution.py: Line 1: SyntaxError"),
        ("def score(a): pass\n1 / 0", [], "Line 2: The code could not be loaded. ZeroDivision"),
        (ALWAYS_TRUE, ["--problem", "chess"], "no problem called 'chess'"),
        (ALWAYS_TRUE, ["--time-limit", "0"], "above 0"),
        (ALWAYS_TRUE, ["--time-limit", "nan"], "above 0"),
        (ALWAYS_TRUE, ["--", "node"], "one Python file, or else"),
    ],
)
def test_bad_input_names_its_remedy(check, source, words, said):
    status, out, err = check(source, *words)
    assert (status, out) == (2, "")
    assert said in err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "one Python file, or else"),
        (["absent.py"], "absent.py: The file cannot be read"),
        (["--", "node"], "Pass --problem"),
        (["--problem", "score", "--"], "no command"),
    ],
)
def test_a_missing_program_is_bad_input(run, words, said):
    status, _, err = run("check", *words)
    assert status == 2
    assert said in err


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
@pytest.mark.parametrize(("number", "status"), [sweep("long long", 0), ("int", 3)])
def test_the_manuals_c_program_passes_unless_it_overflows(check, run, tmp_path, number, status):
    (tmp_path / "score.c").write_text(in_manual("c").replace("long long total", f"{number} total"))
    subprocess.run(["gcc", "-O1", "-o", "score", "score.c"], cwd=tmp_path, check=True)
    assert run("check", "--problem", "score", "--", tmp_path / "score").status == status


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
@pytest.mark.sweep
def test_the_manuals_javascript_program_passes(check, run, tmp_path, monkeypatch):
    monkeypatch.setattr("perfectplay.checking.search.ESSENTIAL_SECONDS", 0)
    monkeypatch.setattr("perfectplay.checking.search.SMALL_SIZE", 0)
    monkeypatch.setattr("perfectplay.checking.inputs.EVERY_SIZE_UP_TO", 8)
    (tmp_path / "babylon.js").write_text(in_manual("js"))
    assert run("check", "--problem", "babylon", "--", "node", tmp_path / "babylon.js").status == 0


def test_check_loads_no_qt_and_solve_nothing_that_runs_a_program(tmp_path):
    def loaded_by(*words):
        program = (
            "import sys\nfrom perfectplay_desktop.cli import main\nmain()\nprint(*sys.modules)"
        )
        command = [sys.executable, "-c", program, *words]
        return subprocess.check_output(command, text=True).split()

    (tmp_path / "solution.py").write_text(ALWAYS_TRUE)
    by_check = loaded_by("check", tmp_path / "solution.py")
    assert "psutil" in by_check
    assert "PySide6" not in by_check
    assert not {"psutil", "perfectplay.checking"} & set(loaded_by("solve", "5,3"))
