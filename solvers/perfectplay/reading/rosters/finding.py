"""Recognizes a roster. Unlike a table, it needs no headings, and its rows may differ in length."""

import re
from itertools import groupby
from string import digits
from typing import NamedTuple

from perfectplay.reading import vocabulary
from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.bulk.rows import SAMPLE_ROWS, rows_of
from perfectplay.reading.pages.answers import TRUTH, WHO_WINS, is_verdict
from perfectplay.reading.pages.trials import has_several_items
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.table import stem_of
from perfectplay.reading.tokens.numerals import counts_by_letter, counts_up, is_number

_LINE = regex(r"(?m)^(?=.*\w).+")
_LETTER = r"(?:[a-zA-Z]|[^\x00-\x7f])"  # or an accent that is stored apart, or a picture
_WORD = rf"{_LETTER}(?:{_LETTER}|['.-])*+"
_INDEX = r"[ |]*+(?:(?P<index>\d++)[ ]*+[,;|\t][ ]*+)?"
_REST = r"(?P<spacer>[,;\t]*+)(?P<rest>[^=:{]*+)"
_NAMED = regex(
    rf"""{_INDEX}(?P<quote>")?(?P<name>{_WORD}(?:(?(quote),?)[ ](?![A-Z]{{2}}){_WORD}){{0,2}}+)
        (?(quote)")(?P<link>[ ]*+[,;|\t:]|[ ]){_REST}""",
    re.VERBOSE,
)
# A cell of its own may hold a longer title, with a number in it or at its end: "Lesson 4.2".
_TITLED = regex(
    rf"""{_INDEX}(?P<quote>")?
        (?P<name>{_LETTER}[^][,;|\t":={{\d]{{0,60}}?
            (?:(?<=[ \#])(?P<number>\d[\w.]*+) | (?<=[ \#\w])\d[\w.]*+[^][,;|\t":={{\d]{{0,60}}?)?)
        (?(quote)")(?P<link>[ ]*+(?:[;|\t]|,(?![ ]))){_REST}""",
    re.VERBOSE,
)
_JUDGED = regex(
    r"""(?P<rest>[^][=:{(]*)(?P<link>[,;|\t])[ "]*+(?P<verdict>[a-zA-Z][\w ]*+)[" |]*+"""
)
_CELL_BREAK = regex(r"[;|\t]|,(?! )")
_ITEM = regex(r"""[^][\s,;|"'()]++""")
_EVEN_ROW = regex(r"-?\d++([ ,;|\t]++)-?\d++(?:\1-?\d++)++|(?:\d*+[A-Z]++[ ,;|\t]*+)++")
_ANSWER = regex(rf"(?i)(?:->.*|\b(?:{TRUTH}|{WHO_WINS}|alice|bob)\W*+)\Z")
_NO_MERE_NAME = regex(r"[\d#&?!()]|(?: \S+){3}")
_MOST_OTHER_LINES = 9
_TELLING = vocabulary.ANSWER_NAMES | vocabulary.RESULT_NAMES | {"loses", "tie", "draw"}


class Roster(NamedTuple):
    """`header` is a line of headings that only number the cells, or name them all at once."""

    lines: list[re.Match[str]]
    header: Span | None = None

    @property
    def may_be_table(self) -> bool:
        """True of "Ann,1,5", an index and a pile, and of "Ann,5 3 4,9", a row and its answer."""
        rows = (_ANSWER.sub("", line["rest"]).strip(' ",;|\t') for line in self.lines[:SAMPLE_ROWS])
        return not self.header and not any(
            _EVEN_ROW.fullmatch(it) and not is_number(it) for it in rows
        )


def roster_in(source: Source, span: Span) -> Roster | None:
    if source.is_basic or span[1] - span[0] > BLOCK:
        return None
    lines = list(_LINE.finditer(source.text, *span))
    while lines[1:] and vocabulary.words_of(lines[-1][0]) & vocabulary.TOTAL_NAMES:
        lines.pop()  # so that it is reported
    header = lines.pop(0).span() if lines[2:] and _heads_a_roster(source, lines) else None
    forms = (_TITLED, _are_titled), (_NAMED, _are_named), (_JUDGED, _are_judged)
    for form, fits in forms if lines[1:] else ():
        framed = (form.fullmatch(source.text, *line.span()) for line in lines)
        rows = [row for row in framed if row and _is_row(source, row)]
        if rows[1:] and fits(source, rows) and _fill_the_text(source, rows, lines):
            return Roster(rows, header) if _are_positions(source, rows) else None
    return None


def _fill_the_text(source: Source, rows: list[re.Match[str]], lines: list[re.Match[str]]) -> bool:
    """A few lines may stand above or below, but no headings, answers or other position."""
    rest = [it[0] for it in lines if not rows[0].start() <= it.start() <= rows[-1].start()]
    if len(rows) + len(rest) < len(lines) or len(rest) > _MOST_OTHER_LINES:
        return False
    has_cells = any(_CELL_BREAK.search(line.strip(" ,;|\t")) for line in rest)
    has_answers = any(is_verdict(line) or vocabulary.words_of(line) & _TELLING for line in rest)
    return not (has_cells or has_answers or any(has_several_items(source, it) for it in rest))


def _items_of(source: Source, row: re.Match[str]) -> tuple[list[str], list[str]]:
    """The values among its first items, and the others. An answer at the end is neither."""
    items = _ITEM.findall(_ANSWER.sub("", row["rest"][:200]))
    values = [it for it in items if is_number(it) or source.pieces.letters_of(it.lstrip(digits))]
    return values, [it for it in items if it not in values and it not in source.units]


def _is_row(source: Source, row: re.Match[str]) -> bool:
    return bool(_CELL_BREAK.match(row.string, row.end("link") - 1)) or _is_list(source, row)


def _is_list(source: Source, row: re.Match[str]) -> bool:
    """Perhaps with one slip."""
    values, others = _items_of(source, row)
    if others:
        return not others[1:] and (len(values) > 2 or source.may_be_pieces(others[0]))
    return len(values) > 1 or any(map(str.isalpha, values))


def _are_positions(source: Source, rows: list[re.Match[str]]) -> bool:
    """Whether two are sound, and all are of one form, unlike headings or remarks on one list."""
    forms, sound = set(), 0
    for row in rows[:SAMPLE_ROWS]:
        values, others = _items_of(source, row)
        pieces = set("".join(source.pieces.letters_of(it.lstrip(digits)) for it in values))
        if len(pieces or values) > 1:  # lines of one color each may be one position
            forms.add((bool(pieces), "[" in row["rest"]))
            sound += not others
    values, others = _items_of(source, rows[0])
    return sound > 1 == len(forms) and len(values) >= max(1, len(others))


def _heads_a_roster(source: Source, lines: list[re.Match[str]]) -> bool:
    """True of Name,Piles and of Name,A,B,C above a name and three numbers or more."""
    if not (row := _NAMED.fullmatch(lines[1][0])) or (link := row["link"][-1]) in ": ":
        return False
    top, below = (next(rows_of(source, line.span(), link)) for line in lines[:2])
    if sum(map(is_number, below.filled)) < 3 or not top.filled[1:]:
        return False
    corner, *names = top.filled
    if not names[1:]:
        return names[0].lower() == f"{source.noun}s" and corner.isalpha()
    stems = {stem_of(name).strip(" _").lower() for name in names}
    are_ours = stems & (source.headings | vocabulary.NUMBERED) or names[0].lower() == "p1"
    may_be_a_row = is_number(names[0]) and corner.lower() not in vocabulary.ROW_NAMES
    have_order = counts_up([re.sub(r"\D", "", name) for name in names]) or counts_by_letter(names)
    return have_order and not (are_ours or may_be_a_row)


def _are_judged(source: Source, rows: list[re.Match[str]]) -> bool:
    are_bare = all(not source.is_plain_word(row["rest"].lstrip(' |"')) for row in rows)
    return are_bare and all(is_verdict(row["verdict"]) for row in rows)


def _are_titled(source: Source, rows: list[re.Match[str]]) -> bool:
    """Unless a title would take in the start of its row: "Ann 5,3,4", "Take 3 red; 2 blue"."""
    names, (link, *others) = [row["name"] for row in rows], {row["link"][-1] for row in rows}
    if others or not any(map(_NO_MERE_NAME.search, names)):
        return False
    counted = (re.findall(r"\d ?([a-zA-Z]{2,}|[A-Z])", name) for name in names)
    with_pieces = sum(any(map(source.pieces.letters_of, words)) for words in counted)
    numbered = with_pieces + sum(bool(row["number"]) for row in rows)
    are_few = numbered < len(rows) / (2 if link == "," else 1)
    are_whole = all(name.count("(") == name.count(")") for name in names)
    return are_whole and (are_few or (link != "," and _count_up(rows))) and _are_named(source, rows)


def _count_up(rows: list[re.Match[str]]) -> bool:
    """True of the titles Easy 1, Easy 2, Hard 1."""
    runs = groupby(rows, lambda row: stem_of(row["name"]))
    numbers = [[row["number"] for row in run] for _, run in runs]
    return len(numbers) < len(rows) and all(map(counts_up, numbers))


def _are_named(source: Source, rows: list[re.Match[str]]) -> bool:
    """Our own words say what a row is. Among other names, "Bob" and "Red" are names too."""
    names, links = [row["name"] for row in rows], {row["link"][-1] for row in rows}
    ours = source.headings | vocabulary.TOTAL_NAMES | _TELLING
    all_ours = ours.union(source.companions, vocabulary.ROW_NAMES, vocabulary.NUMBER_WORDS)
    # In a title such as "Level 2", or "Last one" in a cell of its own, most words say nothing.
    title = re.compile(r"\d" if links & set(", :") else r"[\d ]")
    english = (" ".join(filter(str.isascii, name.split())) for name in names)  # not the n of Seán
    if any(vocabulary.words_of(it) & (ours if title.search(it) else all_ours) for it in english):
        return False
    plain = {name for name in names if not is_verdict(name) and _has_plain_word(source, name)}
    has_enough = len(plain) >= max(2 + (" " in links), len(names) / 2)
    return has_enough and all(_is_only_a_name(source, row, row["name"] in plain) for row in rows)


def _is_only_a_name(source: Source, row: re.Match[str], is_plain: bool) -> bool:
    """Without a cell of its own, it may be a word of a sentence, or take in the first piece."""
    name, link = row["name"], row["link"][-1]
    takes_a_piece = link in ", " and any(map(source.pieces.letters_of, name.split()[1:]))
    if takes_a_piece and not all(map(is_number, _items_of(source, row)[0])):
        return False
    if link == " ":
        return all(map(str.istitle, name.split()))
    return name.istitle() or (is_plain and (link != ":" or name[0].isupper()))


def _has_plain_word(source: Source, name: str) -> bool:
    """Also true of "Roy", though its letters are those of pieces."""
    is_spelled = vocabulary.is_like_a_name(name) and len(source.pieces.letters_of(name)) > 1
    has_word = any(map(source.is_plain_word, re.findall(r"\w++", name)))
    return is_spelled or has_word or not name.isascii()
