"""Slides, decks, figures and worksheets, made by the command and read by other programs."""

import re
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence
from PySide6.QtGui import QPainter

from perfectplay_desktop.cli import main
from perfectplay_desktop.drawing.theme import LIGHT
from perfectplay_desktop.storage.document_file import write_file
from perfectplay_desktop.storage.loading import contents_of
from tests.desktop.export.lesson import LESSON
from tests.desktop.export.pages import needs_renderers, output_of, page_texts
from tests.known import stones_margin

pytestmark = [pytest.mark.usefixtures("qapp"), needs_renderers]
LONG_ROW = str(Random(1).choices(range(1, 501), k=500))


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_file(LESSON, tmp_path / "lesson.perfectplay").path


def make(*words):
    assert main(list(map(str, words))) == 0


def carried(name, tmp_path):
    return contents_of(tmp_path / name).entries


@pytest.mark.parametrize(
    "words",
    [
        ["4Y 4W 3G 1B"],
        ["5Y 5W 4G 4B"],
        ["YYWG", "--view", "why"],
        ["8,15,3,7", "--move", "1"],
        ["8,15,3,7", "--view", "minimax"],
        [LONG_ROW],
    ],
    ids=lambda words: " ".join(words)[:30],
)
def test_a_slide_is_16_by_9_and_fills_it(words):
    make("export", *words, "--slide", "-o", "a.png")
    with Image.open("a.png") as image:
        ground = Image.new("RGB", image.size, image.getpixel((1, 1)))
        left, top, right, bottom = ImageChops.difference(image, ground).getbbox()
        assert image.size == (1920, 1080)
    assert (right - left > 1700, bottom - top > 750) == (True, True)


@pytest.mark.parametrize("flags", [[], ["--slide"]])
def test_a_storyboards_captions_are_large(monkeypatch, flags):
    sizes, draw_text = [], QPainter.drawText

    def note_size(painter, point, text):
        if " puts " in text:
            sizes.append(painter.font().pixelSize() * painter.transform().m22())
        draw_text(painter, point, text)

    monkeypatch.setattr(QPainter, "drawText", note_size)
    make("export", "3Y 3W 3G 3B", *flags, "-o", "a.png")
    assert (len(sizes), min(sizes) >= 22) == (10, True)


def test_a_deck_asks_and_then_answers_each_position(lesson, tmp_path):
    make("export", "--file", lesson, "--all", "--slide", "-o", "deck.pdf")
    pages = page_texts("deck.pdf")
    assert "960 x 540" in output_of("pdfinfo", "deck.pdf")
    assert ["Who wins?" in page for page in pages] == [True, False] * 3
    assert "Greedy <b>&amp;</b> (loses)" in pages[0]
    assert ("Which end?" in pages[0], "22" in pages[0]) == (True, False)
    assert ("Ada wins 22–11" in pages[1], "The smaller end" in pages[1]) == (True, True)
    assert ("i = 0" in pages[3].replace("i=", "i = "), "def margin" in pages[3]) == (True, False)
    first, *others = carried("deck.pdf", tmp_path)
    assert (first.note, [note.text for note in first.move_notes]) == (
        "Which end?",
        ["The smaller end"],
    )
    assert (first.variations, len(others)) == ((), 2)


@pytest.mark.parametrize("words", [["--move", "1"], ["--view", "table"], []])
def test_a_figure_is_vectors_cut_to_its_bounds(lesson, tmp_path, words):
    make("export", "--file", lesson, *words, "--bare", "-o", "f.pdf")
    assert not re.search("Greedy|Stone Game|def margin|Answer", page_texts("f.pdf")[0])
    assert len(output_of("pdfimages", "-list", "f.pdf").splitlines()) == 2  # its header alone
    output_of("pdftoppm", "-png", "-singlefile", "-r", "100", "f.pdf", "f")
    with Image.open("f.png") as image:
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert max(left, top, image.width - right, image.height - bottom) <= 8
    assert not carried("f.pdf", tmp_path)[0].has_work


@pytest.mark.parametrize(("text", "view"), [("5,3", "table"), ("5,3", "minimax"), ("YW", "search")])
def test_an_explanation_animates_step_by_step(text, view):
    make("export", text, "--view", view, "--width", 480, "-o", "a.gif")
    with Image.open("a.gif") as gif:
        frames = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)]
    assert len(set(frames)) == len(frames) >= 4


def test_a_gifs_flat_colors_are_exact():
    make("export", "5,3", "--moves", "1", "-o", "a.gif")
    with Image.open("a.gif") as gif:
        colors = {f"#{bytes(color).hex()}" for _, color in gif.convert("RGB").getcolors()}
    assert {LIGHT.window, LIGHT.board, LIGHT.stone, LIGHT.alice, LIGHT.text} <= colors


def test_an_svg_is_well_formed_whatever_the_words_and_its_metadata_is_rdf(lesson, tmp_path):
    make("export", "--file", lesson, "--slide", "--names", "<a>,]]>&", "-o", "a.svg")
    metadata = ElementTree.parse("a.svg").find("{http://www.w3.org/2000/svg}metadata")
    assert [child.tag for child in metadata] == ["{http://www.w3.org/1999/02/22-rdf-syntax-ns#}RDF"]
    assert carried("a.svg", tmp_path)[0].title == LESSON.entries[0].title


def test_a_long_game_is_paged_at_a_readable_size_with_every_move_once():
    make("export", LONG_ROW, "-o", "a.pdf")
    moves = [int(each) for page in page_texts("a.pdf") for each in re.findall(r"move (\d+)", page)]
    assert sorted(moves) == [*range(1, 501), 500]  # the chart's axis names the last one too
    boxes = re.findall(
        r'yMin="([\d.]+)".*?yMax="([\d.]+)"', output_of("pdftotext", "-bbox", "a.pdf", "-")
    )
    assert min(float(bottom) - float(top) for top, bottom in boxes) >= 7.5


def test_a_question_sheet_holds_no_answer_line_or_note(lesson, tmp_path):
    make("worksheet", "--file", lesson, "-o", "q.pdf", "--key", "key.pdf", "--title", "Week 3")
    questions, key = (
        " ".join(page_texts("q.pdf")),
        " ".join(" ".join(page_texts("key.pdf")).split()),
    )
    for words in (
        "Week 3",
        "Name",
        "Ada moves first",
        "1. Stone Game: Greedy",
        "3. Babylon",
        "i=3",
    ):
        assert words.replace(" ", "") in questions.replace(" ", "")
    assert not re.search("Ada wins|22|Which end|smaller|Private", questions)
    assert not any(e.has_lines or e.note for e in carried("q.pdf", tmp_path))
    assert [e.start for e in carried("q.pdf", tmp_path)] == [e.start for e in LESSON.entries]
    assert ("Ada wins 22–11" in key, "the 7 on the right" in key) == (True, True)
    raw = " ".join(output_of("pdftotext", "-raw", "key.pdf", "-").split())
    assert "Y·2 on Y, W·2 on Y·2, Y on Y·2." in raw
    assert re.search(r"i ?= ?0 8 7 −4 11", key)


@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("letter", "(letter)")])
def test_puzzles_make_a_gray_handout_with_its_key_last_and_nothing_split(tmp_path, paper, size):
    make(
        "worksheet",
        "--puzzles",
        8,
        "--game",
        "stones",
        "--level",
        "medium",
        "-o",
        "w.pdf",
        "--paper",
        paper,
    )
    pages, entries = page_texts("w.pdf"), carried("w.pdf", tmp_path)
    assert size in output_of("pdfinfo", "w.pdf")
    assert len({entry.start for entry in entries}) == 8
    for page in pages:
        assert len(re.findall(r"\d\. Stone Game", page)) == len(re.findall("i ?= ?4", page)) > 0
    key = "".join(page for page in pages if "Key, page" in page)
    assert "wins" not in "".join(page for page in pages if "Key, page" not in page).replace(
        "Who wins", ""
    ).replace("total wins", "")
    for entry in entries:
        alice = (entry.start.total + stones_margin(entry.start.row)) // 2
        bob = entry.start.total - alice
        assert (f"Alice wins {alice}–{bob}" if alice > bob else f"Bob wins {bob}–{alice}") in key
    assert "Alice wins" in key
    assert "Bob wins" in key
    output_of("pdftoppm", "-png", "-singlefile", "-r", "40", "w.pdf", "w")
    red, _, blue = Image.open("w.png").split()
    assert ImageChops.difference(red, blue).getextrema()[1] <= 16


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        ("YYWWG", "Every first move wins."),
        ("3Y 3W 3G 3B", "Every first move loses."),
        ("Y", "Alice has no move."),
        ("[[3,'B'],[4,'B'],[1,'G'],[1,'G'],[1,'G'],[2,'W']]", "moves: B·3 on B·4, B·4 on B·3."),
    ],
)
def test_a_key_names_moves_by_what_is_written_on_the_stacks(start, answer):
    make("worksheet", start, "-o", "w.pdf", "--key", "k.pdf")
    assert answer in " ".join(output_of("pdftotext", "-raw", "k.pdf", "-").split())


@pytest.mark.parametrize(
    "words",
    [
        ["5,3", "-o", "w.png"],
        ["5,3", "-o", "w.pdf", "--key", "w.pdf"],
        ["5,3", "--puzzles", "2", "--game", "stones", "-o", "w.pdf"],
        ["--puzzles", "2", "-o", "w.pdf"],
        ["--puzzles", "201", "--game", "stones", "-o", "w.pdf"],
        ["[1]*101", "-o", "w.pdf"],
    ],
    ids=" ".join,
)
def test_a_bad_worksheet_is_refused_and_leaves_nothing(tmp_path, words):
    assert main(["worksheet", *words]) == 2
    assert not list(tmp_path.glob("w.*"))


def test_exports_state_and_keep_the_rule_that_a_tie_wins(tmp_path):
    make("export", "1,1", "--ties-win", "-o", "tie.pdf")
    make("worksheet", "--file", "tie.pdf", "-o", "sheet.pdf", "--key", "key.pdf")
    make("export", "1,1", "--ties-win", "--slide", "-o", "slide.pdf")
    for name in "tie.pdf", "sheet.pdf", "key.pdf", "slide.pdf":
        assert "Alice wins if it is a tie." in page_texts(name)[0]
        assert carried(name, tmp_path)[0].ties_win
