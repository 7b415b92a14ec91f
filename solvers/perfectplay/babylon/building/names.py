"""The words for Babylon's colors and for the fields of a stack."""

import re
from difflib import get_close_matches
from functools import lru_cache

from perfectplay.babylon.rules import COLORS
from perfectplay.reading.patterns import regex
from perfectplay.reading.vocabulary import nouns, words

COLOR_NAMES = nouns("color colour top symbol")
HEIGHT_NAMES = nouns("height size") | words("h tall high")
COUNT_NAMES = nouns("count number amount") | words("n qty quantity copies many")
FIELDS = COLOR_NAMES | HEIGHT_NAMES | COUNT_NAMES
UNITS = nouns("tile disc disk piece token chip")
UNIT = regex(rf"(?i)[ \t]*(?:{'|'.join(UNITS)})\b")
HEIGHT_HINTS = words("height heights tall high stack stacks")
TITLES = words("babylon soluna")
PICTURES = "🟡🟨☀ ⚪⬜🌙 🟢🟩⭐ 🔵🟦☄ 🔴🟥 🟠🟧 🟣🟪 ⚫⬛"
EXAMPLE = "tiles as in 3Y 2W and stacks as in (3, Y)"
# In a tally, only its name tells a color that we lack from a setting such as "seed": 7.
_OTHERS = "(?:pink|brown|gr[ae]y|cyan|magenta|violet|teal)"
OTHER_COLOR_NEXT = regex(rf"[ ,]++(?:\d++ )?({_OTHERS})\b")
OTHER_COLOR_KEY = regex(rf"""(?i)\b({_OTHERS})["']? ?[:=] ?\[?\d++(?! ?\w)""")
NOT_A_COLOR = f"{{}} is not a color. Use one of {', '.join(COLORS)}."
NOT_A_COUNT = "{} is no count of tiles. Correct it."

_SOLUNA = {"Y": "sun", "W": "moon", "G": "star", "B": "comet"}
_WORDS = {word: key for key, name in [*COLORS.items(), *_SOLUNA.items()] for word in nouns(name)}
TWO_NAMES = regex(rf"(?i)\b({'|'.join(COLORS.values())}) \(?({'|'.join(_SOLUNA.values())})s?\b\)?")
_LETTERS = regex(f"[{''.join(COLORS)}]+")
# Spelled with color letters alone, but meant as words unless in capitals.
ENGLISH = words("bob book boy by go grow ok or poor pop pro prob prop row work wow worry py kg")


@lru_cache
def colors_of(word: str) -> str:
    """The letters of the tiles that are named: "Y" for "suns" or "sun tiles", "YYW" for "yyw"."""
    name, _, unit = word.lower().partition(" ")
    lower, upper = name if unit in UNITS else word.lower(), word.upper()
    is_letters = _LETTERS.fullmatch(upper) and (word == upper or lower not in ENGLISH)
    return _WORDS.get(lower, upper if is_letters else "")


def is_like_a_color(word: str) -> bool:
    """True of one that the game lacks, and of a misspelled one such as "whtie"."""
    near = get_close_matches(lower := word.lower(), COLORS.values(), cutoff=0.8)
    is_misspelled = any(name[0] == lower[0] and name[3:] for name in near) and not colors_of(word)
    return is_misspelled or re.fullmatch(_OTHERS, lower) is not None


def is_spelled_out_in(text: str) -> bool:
    """Whether it has a color's name, and not only its letter."""
    return not _WORDS.keys().isdisjoint(re.findall(r"\w+", text.lower()))
