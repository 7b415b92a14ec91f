import io
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perfectplay import InputError, LimitError
from perfectplay.reading import MAX_TEXT_BYTES, decode, read, read_limited

TEXT = "“Piles” für heute\r\n5 –3 4\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_with_a_mark(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", [TEXT, "5", "", "–5\r3\r4", "5 3 é"])
def test_without_a_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [TEXT, "−5 3 4", "–5"])
def test_utf16_without_a_mark_is_refused_with_the_remedy(text, encoding):
    with pytest.raises(InputError, match="in UTF-8"):
        decode(text.encode(encoding))


@pytest.mark.parametrize(
    "text",
    [
        '{"note": "<meta charset=windows-1252> né"}',
        "# coding: cp1252\nné",
        "GIF89a é",
        "\x1b[1m5 3\x1b[0m\x1a",
        "1 " * 300_000 + "−5",
    ],
    ids=["markup", "declaration", "magic number", "terminal", "late sign"],
)
def test_what_a_text_says_does_not_change_its_encoding(text):
    assert decode(text.encode()) == text


@given(st.text(st.characters(codec="utf-8", min_codepoint=0x20, exclude_characters="\ufeff")))
def test_utf8_comes_back_exactly(text):
    assert decode(text.encode()) == text


def test_chardet_is_imported_only_for_bytes():
    code = "import sys, perfectplay; perfectplay.read('5 3'); sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\x06\0", bytes(100), b"\xff\xfe5\x003"],
    ids=["picture", "workbook", "zeros", "cut short"],
)
def test_binary_data(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)


def test_reading_stops_at_the_limit():
    assert len(read_limited(io.BytesIO(bytes(MAX_TEXT_BYTES)))) == MAX_TEXT_BYTES
    stream = io.BytesIO(bytes(MAX_TEXT_BYTES + 100))
    with pytest.raises(LimitError, match="32 MB"):
        read_limited(stream)
    assert stream.tell() == MAX_TEXT_BYTES + 1


@pytest.mark.parametrize("title", ["Röw", "Über gröb"])
def test_an_accent_that_is_stored_apart_makes_no_tile(title):
    assert read(unicodedata.normalize("NFD", f"{title}\n3Y 2W")).position == read("3Y 2W").position
