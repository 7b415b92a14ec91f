"""A looping GIF, streamed: only the changed rectangle of each frame, all on one palette."""

import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from perfectplay.game import Progress
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.stills import render, to_pillow
from perfectplay_desktop.files.atomic import replacing

FRAME_MILLISECONDS = 40
FIRST_HOLD, LAST_HOLD = 1400, 3000
MOST_LEISURELY_MOVES = 48
CLEAR = 255  # the palette's last entry, kept for transparency
_EXACT_COLORS = 96
_KEEP_LAST_FRAME, _WIPE_LAST_FRAME = 1, 2


class Shot(NamedTuple):
    time: float
    milliseconds: int
    ending: bool = False


def shots(plies: range, length: int) -> Iterator[Shot]:
    """A long game is shown faster."""
    frames, hold = (20, 900) if len(plies) <= MOST_LEISURELY_MOVES else (5, 160)
    yield Shot(plies.start, FIRST_HOLD)
    for ply in plies:
        for frame in range(1, frames):
            yield Shot(ply + frame / frames, FRAME_MILLISECONDS)
        yield Shot(ply + 1, hold)
    yield Shot(plies.stop, LAST_HOLD, ending=plies.stop == length)


def write_gif(picture: Picture, pieces: Sequence[bytes], path: Path, progress: Progress) -> None:
    sequence = list(shots(picture.plies, picture.line.length))
    with replacing(path) as file:
        palette = _palette(picture, sequence)
        previous: Image.Image | None = None
        for index, shot in enumerate(sequence):
            progress(index, len(sequence))
            image = _image(picture, shot)
            if previous is None:
                _write_header(file, image.size, palette, pieces)
            if picture.options.transparent:
                _write_cut_out(file, picture, shot, image, palette)
            else:
                changed = ImageChops.difference(image, previous).getbbox() if previous else None
                box = changed or ((0, 0, 1, 1) if previous else (0, 0, *image.size))
                frame = image.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
                _write_frame(file, frame, box[:2], shot, disposal=_KEEP_LAST_FRAME)
            previous = image
        file.write(b";")
        progress(1, 1)  # the last chance to cancel


def _image(picture: Picture, shot: Shot, transparent: bool = False) -> Image.Image:
    sheet = picture.sheet_at(shot.time, shot.ending)
    return to_pillow(render(sheet, picture.options.pixel_width, transparent))


def _palette(picture: Picture, sequence: Sequence[Shot]) -> Image.Image:
    """The flat colors of some sample frames exactly, then a spread for their smoothed edges."""
    samples = [_image(picture, shot) for shot in sequence[:: len(sequence) // 7 + 1]]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    counted = sorted(strip.getcolors(1 << 20) or [], reverse=True)
    colors = [bytes(color) for _, color in counted if isinstance(color, tuple)]
    every_color = Image.frombytes("RGB", (len(colors), 1), b"".join(colors))
    spread = every_color.quantize(CLEAR - _EXACT_COLORS).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette((b"".join(colors[:_EXACT_COLORS]) + bytes(spread))[: 3 * CLEAR])
    return palette


def _write_header(
    file: BinaryIO, size: tuple[int, int], palette: Image.Image, pieces: Sequence[bytes]
) -> None:
    has_256_colors = 0xF7
    file.write(b"GIF89a" + struct.pack("<HHBBB", *size, has_256_colors, 0, 0))
    file.write(bytes(palette.getpalette() or []).ljust(3 * 256, b"\0"))
    for application, blocks in ((b"NETSCAPE2.0", [b"\1\0\0"]), (b"PERFPLAY1.0", pieces)):
        file.write(b"!\xff")  # an extension: the first loops for ever, the second is our document
        file.writelines(bytes([len(block)]) + block for block in (application, *blocks, b""))


def _write_cut_out(
    file: BinaryIO, picture: Picture, shot: Shot, image: Image.Image, palette: Image.Image
) -> None:
    """A GIF's pixel is either clear or not, so soft edges keep the theme's ground behind them."""
    frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
    alpha = _image(picture, shot, transparent=True).getchannel("A")
    frame.paste(CLEAR, mask=alpha.point(lambda level: 255 * (level < 48)))
    _write_frame(file, frame, (0, 0), shot, disposal=_WIPE_LAST_FRAME, transparency=CLEAR)


def _write_frame(
    file: BinaryIO, frame: Image.Image, corner: tuple[int, int], shot: Shot, **options: int
) -> None:
    file.writelines(GifImagePlugin.getdata(frame, corner, duration=shot.milliseconds, **options))
