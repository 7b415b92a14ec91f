"""A finished export: its sheets, and the document that the file carries."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PySide6.QtGui import QImage

from perfectplay.game import Progress, no_progress
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.options import ExportOptions, Layout
from perfectplay_desktop.export.png import save_png
from perfectplay_desktop.export.sheets import Output, Sheet
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.storage.embedded import pieces


@dataclass(frozen=True)
class Publication:
    """`carried` holds only what the sheets show, so the file gives away no more."""

    sheets: Sequence[Sheet]
    carried: Document
    options: ExportOptions

    def write(self, path: Path, progress: Progress = no_progress) -> None:
        options = self.options
        paper = options.paper if options.layout is Layout.PLAIN else None
        output = Output(options.pixel_width, options.transparent, paper, pieces(self.carried))
        options.format.write(self.sheets, output, path, progress)

    def for_clipboard(self, progress: Progress = no_progress) -> tuple[QImage, bytes]:
        """The first sheet as an image and as a PNG. It is opaque, or it may be pasted on black."""
        image, png = render(self.sheets[0], self.options.pixel_width, False, progress), BytesIO()
        save_png(image, pieces(self.carried), png)
        return image, png.getvalue()
