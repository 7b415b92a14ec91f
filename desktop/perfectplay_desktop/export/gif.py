"""A looping GIF, streamed: only the changed rectangle of each frame, all on one palette."""

import struct
from collections.abc import Sequence
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from perfectplay.game import Progress
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.sheets import Output, Sheet

CLEAR = 255  # the palette's last entry, kept for transparency
_EXACT_COLORS = 96
_KEEP_LAST_FRAME, _WIPE_LAST_FRAME = 1, 2


def write_gif(sheets: Sequence[Sheet], output: Output, file: BinaryIO, progress: Progress) -> None:
    colors = _colors(sheets, output.width)
    palette = _matching_palette(colors)
    previous: Image.Image | None = None
    for index, sheet in enumerate(sheets):
        progress(index, len(sheets))
        image = to_pillow(render(sheet, output.width))
        if previous is None:
            _write_header(file, image.size, colors, output.pieces)
        if output.transparent:
            _write_cut_out(file, sheet, image, palette)
        else:
            changed = ImageChops.difference(image, previous).getbbox() if previous else None
            box = changed or ((0, 0, 1, 1) if previous else (0, 0, *image.size))
            frame = image.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
            _write_frame(file, frame, box[:2], sheet, disposal=_KEEP_LAST_FRAME)
        previous = image
    file.write(b";")


def _colors(sheets: Sequence[Sheet], width: int) -> bytes:
    """The flat colors of some sample frames exactly, then a spread for their smoothed edges."""
    samples = [to_pillow(render(sheet, width)) for sheet in sheets[:: len(sheets) // 7 + 1]]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    counted = sorted(strip.getcolors(1 << 20) or [], reverse=True)
    colors = [bytes(color) for _, color in counted if isinstance(color, tuple)]
    every_color = Image.frombytes("RGB", (len(colors), 1), b"".join(colors))
    spread = every_color.quantize(CLEAR - _EXACT_COLORS).getpalette() or []
    return (b"".join(colors[:_EXACT_COLORS]) + bytes(spread))[: 3 * CLEAR]


def _matching_palette(colors: bytes) -> Image.Image:
    """Pillow drops a pixel's two lowest bits before it looks for the nearest color.

    With the same bits dropped here, each flat color finds its own entry and not a neighbor.
    """
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes(level & ~3 for level in colors))
    return palette


def _write_header(
    file: BinaryIO, size: tuple[int, int], colors: bytes, pieces: Sequence[bytes]
) -> None:
    has_256_colors = 0xF7
    file.write(b"GIF89a" + struct.pack("<HHBBB", *size, has_256_colors, 0, 0))
    file.write(colors.ljust(3 * 256, b"\0"))
    for application, blocks in ((b"NETSCAPE2.0", [b"\1\0\0"]), (b"PERFPLAY1.0", pieces)):
        file.write(b"!\xff")  # an extension: the first loops for ever, the second is our document
        file.writelines(bytes([len(block)]) + block for block in (application, *blocks, b""))


def _write_cut_out(file: BinaryIO, sheet: Sheet, image: Image.Image, palette: Image.Image) -> None:
    """A GIF's pixel is either clear or not, so soft edges keep the theme's ground behind them."""
    frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
    alpha = to_pillow(render(sheet, image.width, transparent=True)).getchannel("A")
    frame.paste(CLEAR, mask=alpha.point(lambda level: 255 * (level < 48)))
    _write_frame(file, frame, (0, 0), sheet, disposal=_WIPE_LAST_FRAME, transparency=CLEAR)


def _write_frame(
    file: BinaryIO, frame: Image.Image, corner: tuple[int, int], sheet: Sheet, **options: int
) -> None:
    file.writelines(GifImagePlugin.getdata(frame, corner, duration=sheet.milliseconds, **options))
