import errno
import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import Babylon, End, InputError, LimitError, Merge, Stones
from perfectplay.names import Names
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, MoveNote, View
from perfectplay_desktop.storage import embedded
from perfectplay_desktop.storage.atomic import WriteError, replacing
from perfectplay_desktop.storage.document_format import dump, parse
from perfectplay_desktop.storage.loading import contents_of, load

# Files as each release wrote them. They must open for ever, so never regenerate them.
VERSION_1, VERSION_2 = (Path(__file__).parent / f"version-{number}" for number in (1, 2))
LEFT, RIGHT = End
STONES = Entry(
    Stones.of([8, 15, 3, 7]),
    variations=((LEFT,), (RIGHT, RIGHT)),
    played=(RIGHT,),
    view=View((LEFT,), 2),
)
TILES = Entry(
    Babylon.of([(2, "Y"), (2, "W"), (1, "Y")]),
    variations=((Merge(0, 1),),),
    view=View((Merge(0, 1),), 1),
)
LESSON = Document(
    (
        replace(
            STONES,
            title='Greedy “loses” "here"',
            note="Ask first.\nThen 显示.",
            move_notes=(MoveNote((LEFT,), "Too eager"),),
            expected=(22, 11),
            ties_win=True,
            view=View((LEFT,), 2, "table", 0),
        ),
        replace(TILES, expected=False, typed="4 yel", view=View(explanation="")),
        Entry(Stones.of([]), expected=0),
    ),
    Names("Ada", "Grace"),
    current=1,
)


def whole(document):
    """With where it was being viewed, which equality leaves out."""
    return document, document.current, [entry.view for entry in document.entries]


def with_field(document, field, value):
    """The document's text with a field of its own, or of its first position, changed."""
    data = json.loads(dump(document))
    (data if field in data else data["positions"][0])[field] = value
    return json.dumps(data)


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
    "document",
    [
        LESSON,
        Document((Entry(Stones.of(range(50_000))),)),
        Document((replace(TILES, title="half a pair: \ud800"),)),
    ],
    ids=["lesson", "long", "surrogate"],
)
def test_a_document_reads_back(document):
    assert whole(load(dump(document).decode()).document) == whole(document)
    assert whole(embedded.extract(b"\n".join(embedded.pieces(document)))) == whole(document)


@pytest.mark.parametrize(
    ("path", "document"),
    [
        (VERSION_1 / "stones.perfectplay", Document((STONES,))),
        (VERSION_1 / "babylon.perfectplay", Document((TILES,))),
        (VERSION_1 / "export.png", Document((STONES,))),
        (VERSION_2 / "lesson.perfectplay", LESSON),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_released_files_open_whole(path, document):
    assert whole(contents_of(path)) == whole(document)


def test_a_newer_version_is_refused_by_name():
    with pytest.raises(InputError, match=r"newer Perfect Play.*version 3"):
        load('{"format": "perfectplay", "version": 3, "position": "?"}')


_STORED = json.loads(dump(LESSON))


@given(
    st.sampled_from([LESSON, Document((TILES,))]),
    st.sampled_from([*_STORED, *_STORED["positions"][0]]),
    json_values,
)
def test_a_damaged_field_gives_only_a_document_or_our_error(document, field, value):
    with suppress(InputError):
        damaged = parse(with_field(document, field, value))
        assert damaged.shown.view.move >= 0
        assert parse(dump(damaged).decode()) == damaged


@pytest.mark.parametrize(
    "text",
    [dump(LESSON)[:-20].decode(), '{"format": "perfectplay", "a": ' + "[" * 200_000],
    ids=["cut", "deep"],
)
def test_a_cut_or_deeply_nested_document_is_called_damaged(text):
    with pytest.raises(InputError, match="damaged"):
        load(text)


def test_an_illegal_stored_move_is_called_damaged_with_its_position():
    with pytest.raises(InputError, match=r"damaged\. Position 1: "):
        parse(with_field(Document((TILES,)), "line", [[1, 2]]))


def test_what_could_not_be_opened_again_is_not_saved():
    with pytest.raises(LimitError):
        dump(Document((replace(TILES, note="[" * 1_000_001),)))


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


def test_a_file_that_another_is_reading_for_a_moment_is_replaced(tmp_path, monkeypatch):
    path = tmp_path / "a.perfectplay"
    path.write_text("old")
    with path.open() as reader:
        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        with replacing(path) as file:
            file.write(b"new")
    assert path.read_text() == "new"
