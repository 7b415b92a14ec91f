import errno
import json
import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import Babylon, End, InputError, Merge, Stones
from perfectplay_desktop.files import embedded
from perfectplay_desktop.files.atomic import WriteError, replacing
from perfectplay_desktop.files.document import Document, dump, parse
from perfectplay_desktop.files.loading import contents_of, load
from perfectplay_desktop.files.settings import load_settings

# Files as a release wrote them. They must open for ever, so never regenerate them.
RELEASED = Path(__file__).parent / "version-1"
STONES = Document(
    Stones.of([8, 15, 3, 7]), (End.LEFT,), 2, ((End.LEFT,), (End.RIGHT, End.RIGHT)), (End.RIGHT,)
)
TILES = Document(Babylon.of([(2, "Y"), (2, "W"), (1, "Y")]), (Merge(0, 1),), 1, ((Merge(0, 1),),))

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 3)
    | st.floats()
    | st.sampled_from(["Y", "LR", "stones", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("a"), inner),
    max_leaves=8,
)


@pytest.mark.parametrize(
    "document", [STONES, TILES, Document(Stones.of([])), Document(Stones.of(range(50_000)))]
)
def test_a_document_reads_back(document):
    assert load(dump(document).decode()).document == document
    assert embedded.extract(b"\n".join(embedded.pieces(document))) == document


def test_version_1_files_open_whole():
    assert contents_of(RELEASED / "stones.perfectplay") == STONES
    assert contents_of(RELEASED / "babylon.perfectplay") == TILES
    assert contents_of(RELEASED / "export.png") == STONES
    stored = json.loads((RELEASED / "settings.json").read_text())
    assert {
        "version": 1,
        **vars(load_settings(RELEASED / "settings.json")),
    }.items() >= stored.items()


def test_a_newer_version_is_refused_by_name():
    with pytest.raises(InputError, match=r"newer Perfect Play.*version 2"):
        load('{"format": "perfectplay", "version": 2, "position": "?"}')


@given(
    st.sampled_from([STONES, TILES]), st.sampled_from(list(json.loads(dump(STONES)))), json_values
)
def test_a_damaged_field_gives_only_a_document_or_our_error(document, field, value):
    with suppress(InputError):
        assert parse(json.dumps({**json.loads(dump(document)), field: value})).move >= 0


@pytest.mark.parametrize(
    "text",
    [dump(TILES)[:-20].decode(), '{"format": "perfectplay", "a": ' + "[" * 200_000],
    ids=["cut", "deep"],
)
def test_a_cut_or_deeply_nested_document_is_called_damaged(text):
    with pytest.raises(InputError, match="damaged"):
        load(text)


def test_an_illegal_stored_move_is_called_damaged():
    with pytest.raises(InputError, match="damaged"):
        parse(json.dumps({**json.loads(dump(TILES)), "line": [[1, 2]]}))


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a.perfectplay"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WriteError, match="No space left"), replacing(path) as file:
        file.write(b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "a.perfectplay"
    path.write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind root
    with pytest.raises(WriteError, match="read-only"), replacing(path) as file:
        file.write(b"new")
    assert path.read_text() == "old"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_a_link_and_the_files_mode_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with replacing(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )
