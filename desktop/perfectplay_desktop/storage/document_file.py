"""Read and write a document's file, and notice when something else has changed it."""

from pathlib import Path

from perfectplay import InputError
from perfectplay.reading import MAX_TEXT_BYTES, decode, read_limited
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.open_document import SavedFile
from perfectplay_desktop.storage.atomic import replacing
from perfectplay_desktop.storage.document_format import dump, parse


def read_file(path: Path) -> tuple[Document, SavedFile]:
    """Raises `InputError` if it cannot be opened or is not a document."""
    try:
        with path.open("rb") as file:
            data = read_limited(file)
    except OSError as error:
        raise InputError(f"The file cannot be opened: {error.strerror}.") from error
    document = parse(decode(data))
    return document, SavedFile(path.resolve(), _checksum(data), document)


def write_file(document: Document, path: Path) -> SavedFile:
    data = dump(document)
    with replacing(path) as file:
        file.write(data)
    return SavedFile(path.resolve(), _checksum(data), document)


def has_changed(saved: SavedFile) -> bool:
    """Whether saving now would write over something that the app has not seen."""
    try:
        with saved.path.open("rb") as file:
            return _checksum(file.read(MAX_TEXT_BYTES + 1)) != saved.checksum
    except OSError as error:
        return not isinstance(error, FileNotFoundError)


def _checksum(data: bytes) -> str:
    import hashlib  # it loads OpenSSL, which a launch with no file can do without

    return hashlib.blake2b(data, digest_size=16).hexdigest()
