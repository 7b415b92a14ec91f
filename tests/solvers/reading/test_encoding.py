import io

import pytest

from perfectplay import InputError, LimitError
from perfectplay.reading import MAX_TEXT_BYTES, decode, read_limited

TEXT = "“Piles” für heute\r\n5 –3 4\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_with_a_mark(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [TEXT, "5", ""])
def test_without_a_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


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
