"""What version 1 left in the settings folder opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from perfectplay import Stones
from perfectplay_desktop.model.practice import PracticeRecord
from perfectplay_desktop.storage.preferences import (
    ExportPreferences,
    History,
    Preferences,
    SessionState,
    Settings,
)
from perfectplay_desktop.storage.store import Store

VERSION_1, VERSION_2 = (Path(__file__).parent / f"version-{number}" for number in (1, 2))
SETTINGS = Settings(
    Preferences(
        "dark",
        False,
        2.0,
        2048,
        "bob",
        "easy",
        ExportPreferences(
            "storyboard",
            {"storyboard": "frame"},
            {"storyboard": "pdf"},
            {"still": 1280, "moving": 640},
            "print",
            True,
            "letter",
        ),
    ),
    History(["lesson.perfectplay"], ""),
    SessionState(mode="play", tabs={"babylon": "why"}, level=2),
    PracticeRecord({"babylon 2 first": 7, "stones 2 first": 7}),
)


@pytest.fixture
def left_by_version_1(tmp_path):
    """Both last positions, of which those of `games` belong to files that hold the same."""

    def leave(*games, **settings):
        (tmp_path / "config").mkdir()
        for game in ("babylon", "stones"):
            shutil.copy(VERSION_1 / f"{game}.perfectplay", tmp_path / "config")
        files = {game: shutil.copy(VERSION_1 / f"{game}.perfectplay", tmp_path) for game in games}
        stored = {"version": 1, "game": "stones", "files": files, **settings}
        (tmp_path / "config" / "settings.json").write_text(json.dumps(stored))

    return leave


def change_piles(path):
    path.write_text(path.read_text().replace("[8, 15, 3, 7]", "[1, 2, 3, 4]"))


@pytest.mark.parametrize("release", [VERSION_1, VERSION_2], ids=lambda path: path.name)
def test_every_setting_is_kept(tmp_path, release):
    shutil.copy(release / "settings.json", tmp_path)
    assert Store(tmp_path).load_settings() == SETTINGS


def test_two_last_positions_with_no_file_become_one_untitled_document(launch, left_by_version_1):
    left_by_version_1()
    for _ in range(2):
        user = launch()
        assert [entry.start.game for entry in user.entries] == ["babylon", "stones"]
        assert (user.title, user.banner, user.study.cursor) == ("Perfect Play", "", 2)
        assert (len([*user.study.variations.paths()]), user.editor.entry.played) == (2, ("right",))
        user.window.close()


@pytest.mark.parametrize(
    ("games", "opened", "other"),
    [
        (["stones"], "stones", "babylon"),
        (["babylon"], "babylon", "stones"),
        (["babylon", "stones"], "stones", "babylon"),
    ],
)
def test_one_with_a_file_reopens_as_it_and_the_other_is_one_click_away(
    launch, left_by_version_1, games, opened, other
):
    left_by_version_1(*games)
    user = launch()
    assert (user.title, user.editor.game) == (f"{opened}.perfectplay – Perfect Play", opened)
    user.click("Open it")
    assert user.editor.game == other
    assert any(user.study.variations.paths())
    assert user.title.startswith(other) == (other in games)


def test_unsaved_changes_stay_and_save_asks(launch, left_by_version_1, tmp_path, questions):
    left_by_version_1("stones", unsaved=["stones"])
    change_piles(tmp_path / "stones.perfectplay")
    user = launch()
    assert (user.study.start, user.window.isWindowModified()) == (Stones.of([8, 15, 3, 7]), True)
    assert "differs" in user.banner
    questions.answer = False
    user.press("Ctrl+S")
    assert "[1, 2, 3, 4]" in (tmp_path / "stones.perfectplay").read_text()


def test_a_last_position_that_is_not_its_files_is_kept_apart(launch, left_by_version_1, tmp_path):
    left_by_version_1("stones")
    change_piles(tmp_path / "stones.perfectplay")
    user = launch()
    assert (user.study.start, user.window.isWindowModified()) == (Stones.of([1, 2, 3, 4]), False)
    user.click("Open it")
    assert (user.title, user.study.start) == ("Perfect Play", Stones.of([8, 15, 3, 7]))


def test_a_last_position_whose_file_is_gone_is_shown(launch, left_by_version_1, tmp_path):
    left_by_version_1("stones")
    (tmp_path / "stones.perfectplay").unlink()
    user = launch()
    assert user.study.start == Stones.of([8, 15, 3, 7])
    assert "cannot be opened" in user.banner


def test_an_unreadable_last_position_is_set_aside_not_lost(launch, tmp_path):
    (tmp_path / "config").mkdir()
    newer = json.dumps({"format": "perfectplay", "version": 99})
    (tmp_path / "config" / "babylon.perfectplay").write_text(newer)
    assert "could not be read" in launch().banner
    assert [path.read_text() for path in tmp_path.glob("config/*unreadable*")] == [newer]


def test_a_version_2_draft_opens_whole(launch, tmp_path):
    (tmp_path / "config" / "drafts").mkdir(parents=True)
    shutil.copy(VERSION_2 / "lesson.draft", tmp_path / "config" / "drafts")
    user = launch()
    user.click("Open it")
    assert (len(user.entries), user.editor.names.first) == (3, "Ada")
    assert user.text.field.toPlainText() == "4 yel"
