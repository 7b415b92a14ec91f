"""The table of export formats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from perfectplay import InputError
from perfectplay.game import Progress, no_progress
from perfectplay_desktop.export.gif import write_gif
from perfectplay_desktop.export.pdf import write_pdf
from perfectplay_desktop.export.png import write_png
from perfectplay_desktop.export.sheets import Output, Sheet
from perfectplay_desktop.export.svg import write_svg
from perfectplay_desktop.storage.atomic import replacing

MIN_WIDTH = 320


@dataclass(frozen=True)
class Format:
    """A kind of file. Only one that is paged or animated takes more than one sheet."""

    name: str
    writer: Callable[[Sequence[Sheet], Output, BinaryIO, Progress], None]
    default_width: int = 1920
    max_width: int = 8_000
    is_bitmap: bool = False
    is_paged: bool = False
    is_animated: bool = False

    @property
    def suffix(self) -> str:
        return f".{self.name.lower()}"

    def write(
        self, sheets: Sequence[Sheet], output: Output, path: Path, progress: Progress = no_progress
    ) -> None:
        """The file is replaced whole, or not at all."""
        with replacing(path) as file:
            self.writer(sheets, output, file, progress)
            progress(1, 1)  # the last chance to cancel


PNG = Format("PNG", write_png, is_bitmap=True)
SVG = Format("SVG", write_svg)
PDF = Format("PDF", write_pdf, is_paged=True)
GIF = Format("GIF", write_gif, 800, 1_920, is_bitmap=True, is_animated=True)

FORMATS = {each.name.lower(): each for each in (PNG, SVG, PDF, GIF)}
STILL_FORMATS = {key: each for key, each in FORMATS.items() if not each.is_animated}


def format_of(path: Path) -> Format:
    if found := FORMATS.get(path.suffix.lower().removeprefix(".")):
        return found
    *others, last = (each.suffix for each in FORMATS.values())
    raise InputError(f"{path}: the name must end in {', '.join(others)} or {last}.")
