"""Each format is opened by a program other than Qt, and compared with the canvas."""

import re
import subprocess
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageSequence

from perfectplay import Babylon, LimitError, Stones
from perfectplay.line import optimal_line
from perfectplay.solution import new_solver
from perfectplay_desktop.export.bitmap import render, to_pillow
from perfectplay_desktop.export.formats import FORMATS, GIF, PDF, PNG, SVG
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.sheets import FRAME_SIZE
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.storage.loading import contents_of
from tests.desktop.export.pages import needs_renderers, output_of
from tests.marks import sweep

pytestmark = pytest.mark.usefixtures("qapp")
TILES, PILES = Babylon.of_counts([4, 4, 3, 1]), Stones.of([8, 15, 3, 7])


def picture_of(start, kind, **options):
    line = optimal_line(new_solver(start.game), start)
    return Picture(Entry(start), line, ExportOptions(kind, **options))


def exported(tmp_path, start, kind, **options):
    path = tmp_path / f"out{kind.suffix}"
    picture_of(start, kind, **options).write(path)
    return path


def opened(path):
    if path.suffix == ".svg":
        subprocess.run(["rsvg-convert", path, "-o", f"{path}.png"], check=True)
    elif path.suffix == ".pdf":
        # A sheet fills the page's width but for its margins, which are cut off again here.
        width, margin = round(FRAME_SIZE.width() / 0.94), round(FRAME_SIZE.width() / 0.94 * 0.03)
        crop = [
            "-x",
            margin,
            "-y",
            margin,
            "-W",
            int(FRAME_SIZE.width()),
            "-H",
            int(FRAME_SIZE.height()),
        ]
        size = ["-scale-to-x", width, "-scale-to-y", -1]
        subprocess.run(
            list(map(str, ["pdftoppm", "-png", "-singlefile", *size, *crop, path, path])),
            check=True,
        )
    else:
        return Image.open(path).copy()
    return Image.open(f"{path}.png").copy()


def share_unlike(one, other):
    """Of the pixels, once blurred: no two programs smooth an edge alike."""
    assert one.size == other.size
    one, other = (each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (one, other))
    return (
        sum(ImageChops.difference(one, other).convert("L").histogram()[40:])
        / one.width
        / one.height
    )


@needs_renderers
@pytest.mark.parametrize("kind", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("text", ["4Y 4W 3G 1B", sweep("8 15 3 7")])
def test_a_frame_looks_like_the_canvas(user, tmp_path, text, kind):
    user.enter(text)
    canvas, width, height = user.body.canvas, *map(int, FRAME_SIZE.toTuple())
    canvas.setFixedSize(width, height + round(canvas.height() - canvas.board_room().height()))
    user.body.stage.tabs.choose("")

    def on_canvas():
        return to_pillow(canvas.grab().toImage()).crop((0, 0, width, height))

    user.press("Right", "Right")
    image = opened(exported(tmp_path, user.study.start, kind, move=2, width=width))
    assert share_unlike(image, on_canvas()) < 0.001
    user.press("Right")
    assert share_unlike(image, on_canvas()) > 0.004


@needs_renderers
@pytest.mark.parametrize("theme", ["light", sweep("dark")])
def test_an_svg_storyboard_is_outlines_that_match_the_png(tmp_path, theme):
    svg = exported(tmp_path, TILES, SVG, theme=theme)
    assert not re.search(r"<text|<image", svg.read_text())
    assert share_unlike(opened(svg), opened(exported(tmp_path, TILES, PNG, theme=theme))) < 0.001


@needs_renderers
@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("letter", "(letter)")])
def test_a_pdf_is_paged_vectors_with_its_font(tmp_path, paper, size):
    pdf = exported(tmp_path, TILES, PDF, paper=paper)
    assert size in output_of("pdfinfo", pdf)
    assert re.search(r"Pages:\s+2\n", output_of("pdfinfo", pdf))
    assert "Alice puts green 1 on blue 1" in output_of("pdftotext", pdf, "-")
    assert len(output_of("pdfimages", "-list", pdf).splitlines()) == 2  # its header alone
    fonts = output_of("pdffonts", pdf).splitlines()[2:]
    assert fonts
    assert all("Inter" in font and " yes " in font for font in fonts)


def test_a_gif_loops_and_each_frame_is_the_painted_one(tmp_path):
    picture = picture_of(PILES, GIF, width=480, moves=range(1, 3))
    picture.write(tmp_path / "out.gif")
    with Image.open(tmp_path / "out.gif") as gif:
        assert (gif.info["loop"], gif.n_frames) == (0, 42)
        for frame, sheet in zip(ImageSequence.Iterator(gif), picture.sheets(), strict=True):
            assert frame.info["duration"] == sheet.milliseconds
            assert share_unlike(frame, to_pillow(render(sheet, 480))) == 0


@needs_renderers
@pytest.mark.parametrize("kind", [PNG, SVG, GIF])
def test_a_transparent_background(tmp_path, kind):
    for transparent, alpha in ((True, 0), (False, 255)):
        image = opened(exported(tmp_path, PILES, kind, move=1, width=400, transparent=transparent))
        assert image.convert("RGBA").getpixel((1, 1))[3] == alpha
        assert image.convert("RGBA").getchannel("A").getextrema()[1] == 255


@pytest.mark.parametrize("start", [TILES, PILES])
def test_the_print_theme_is_gray(tmp_path, start):
    red, _, blue = opened(exported(tmp_path, start, PNG, theme="print")).split()
    assert ImageChops.difference(red, blue).getextrema()[1] <= 16


@pytest.mark.parametrize("count", [25, 500, sweep(20_000)])
def test_a_long_game_is_one_page_of_sensible_shape(tmp_path, count):
    start = Stones.of(Random(1).choices(range(1, 501), k=count))
    path = exported(tmp_path, start, PNG)
    assert 0.3 < opened(path).height / opened(path).width < 1.2
    assert contents_of(path).shown.start == start


def test_a_gif_past_its_limit_is_refused_before_any_work(tmp_path):
    with pytest.raises(LimitError):
        picture_of(Stones.of([1] * 1001), GIF).write(tmp_path / "a.gif", pytest.fail)


@pytest.mark.parametrize("kind", FORMATS.values(), ids=FORMATS)
def test_a_cancelled_export_leaves_the_old_file_and_nothing_else(tmp_path, kind):
    path = tmp_path / f"old{kind.suffix}"
    path.write_text("old")

    def cancel_late(done, total):
        if done * 2 >= total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        picture_of(PILES, kind, width=320).write(path, cancel_late)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
