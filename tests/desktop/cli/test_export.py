import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from perfectplay_desktop.storage.loading import contents_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf", "gif"])
def test_every_export_reads_back(run, tmp_path, suffix):
    path = tmp_path / f"out.{suffix}"
    path.write_text("replaced")
    assert run("export", "(2, Y) (2, W) (1, Y)", "-o", path, "--move", 1, "--width", 320) == (
        0,
        "",
        "",
    )
    report = json.loads(run("solve", "--json", "--file", path).out)
    assert report["position"] == [[2, "Y"], [2, "W"], [1, "Y"]]
    assert contents_of(path).shown.view.move == 1


@pytest.mark.parametrize(
    ("text", "view"),
    [
        ("YYYWG", "graph"),
        ("YYYWG", "why"),
        *(("8,15,3,7", v) for v in ("table", "minimax", "parity", "greedy")),
    ],
)
def test_every_view_exports(run, tmp_path, text, view):
    assert run("export", text, "-o", tmp_path / "v.png", "--view", view, "--width", 800).status == 0
    with Image.open(tmp_path / "v.png") as image:
        assert image.width == 800
        assert len(image.getcolors(1 << 20)) > 50


@pytest.mark.parametrize(
    "flags",
    [
        ["-o", "a.jpg"],
        ["-o", "a.png", "--move", "5"],
        ["-o", "a.png", "--move", "-1"],
        ["-o", "a.png", "--moves", "2-9"],
        ["-o", "a.png", "--width", "99999"],
        ["-o", "a.gif", "--width", "4000"],
        ["-o", "a.png", "--view", "graph"],
        ["-o", "a.png", "--all"],
        ["-o", "a.png", "--slide", "--bare"],
    ],
    ids=" ".join,
)
def test_a_bad_request_is_refused_and_leaves_nothing(run, tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    status, _, err = run("export", "5,3,4,5", *flags)
    assert (status, len(err.splitlines())) == (2, 1)
    assert list(tmp_path.iterdir()) == []


def test_a_picture_without_a_document_says_so(run, tmp_path):
    for name in ("plain.png", "plain.jpg", "plain.gif"):
        Image.new("RGB", (8, 8)).save(tmp_path / name)
        assert "carries no position" in run("solve", "--file", tmp_path / name).err


def test_it_needs_no_display_and_ignores_the_screens_scale(tmp_path):
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key
    }
    for scale in ("1", "2"):
        command = [
            sys.executable,
            "-m",
            "perfectplay_desktop",
            "export",
            "YYW",
            "-o",
            f"{scale}.png",
        ]
        subprocess.run(command, cwd=tmp_path, env={**bare, "QT_SCALE_FACTOR": scale}, check=True)
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()
