"""The words that mean something to the reader, in lower case."""

import re

from perfectplay.babylon.rules import COLORS


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _nouns(text: str) -> frozenset[str]:
    return frozenset(word + ending for word in text.split() for ending in ("", "s"))


_SOLUNA = {"sun": "Y", "moon": "W", "star": "G", "comet": "B"}
COLOR_WORDS = {
    name + ending: letter
    for name, letter in ({name: letter for letter, name in COLORS.items()} | _SOLUNA).items()
    for ending in ("", "s")
}
_COLOR_LETTERS = re.compile(f"[{''.join(COLORS)}]+")
# Spelled with color letters alone, but meant as words unless in capitals.
_ENGLISH = _words("bob book boy by go grow ok or poor pop pro prob prop row work wow worry py kg")

_BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
NUMBER_WORDS = (
    {word: number for number, word in enumerate(_BELOW_TWENTY.split())}
    | {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
    | MULTIPLES
)
# Amounts that are not read, and so must not be skipped before a color.
VAGUE_AMOUNTS = _nouns("pair couple trio set") | _words("few some several many lots half")

# Names of a column or a field.
PILE_NAMES = _nouns("stone coin")
VALUE_NAMES = _nouns("value size amount count number num weight point score") | {"piles"}
INDEX_NAMES = _nouns("id row place position step item") | _words("# i idx index no nr order pile")
COLOR_NAMES = _nouns("color colour top symbol")
HEIGHT_NAMES = _nouns("height size") | _words("h tall high")
COUNT_NAMES = _nouns("count number amount") | _words("n qty quantity copies many")
TOTAL_NAMES = _nouns("total subtotal sum") | _words("average mean")
LIST_NAMES = PILE_NAMES | _nouns("pile tile color colour stack position value num") | {"arr"}
# What follows one of these is part of an answer, not of the question.
ANSWER_NAMES = _nouns("line move choice score output result answer") | _words(
    "expected want dp memo shape"
)

# Words that may stand inside a list, as in "5 stones, 3 stones and then 4".
UNITS = PILE_NAMES | _nouns("tile disc disk piece token chip")
STACK_WORDS = _nouns("stack tower pile heap")
JOINERS = _words("and then plus &")
# A number beside one of these is not a pile: "Example 2", "2 players".
BEFORE_OTHER_NUMBERS = TOTAL_NAMES | _words(
    "example test case problem exercise homework question leetcode lc cses game round level "
    "week day chapter page sheet part player version rows length n"
)
AFTER_OTHER_NUMBERS = _nouns("pile player move turn color colour stack row point time number")
# Words that may stand alone beside a list without being a misspelled item of it.
COMPANIONS = (
    LIST_NAMES
    | UNITS
    | VALUE_NAMES
    | _words(
        "solve try play check test with for about given input row list array game start "
        "babylon soluna please pls thanks thx true false return echo lol ok okay hey hi now"
    )
)
# Words that stand where a value should be, and so are never skipped.
_MISSING_VALUES = _words('nan na n/a null none nil inf infinity undefined error tbd etc ""')
OTHER_COLORS = _nouns("pink brown gray grey cyan magenta violet gold silver teal")

# Code. The reader runs none, so it must tell a list that is written out from one that is computed.
LIST_MAKERS = _words("list tuple array vector vec of aslist c seq deque stack tile pair counter")
CASTS = _words("int int8 int16 int32 int64 uint64 float float64 long")
RANGES = _words("range arange")
# What follows one of these in a test is the expected result.
MATCHERS = _words("== -> => tobe toequal tostrictequal isequalto equal eq shouldbe")
LIST_CHANGERS = _words(
    "sort sorted reverse reversed rev flip shuffle repeat tile fill map filter concat append "
    "extend push pop insert remove slice cumsum choice choices sample set"
)


def colors_of(word: str) -> str:
    """The letters of the tiles that a word names: "Y" for "suns", "YYW" for "yyw", or ""."""
    lower, upper = word.lower(), word.upper()
    if lower in COLOR_WORDS:
        return COLOR_WORDS[lower]
    if _COLOR_LETTERS.fullmatch(upper) and (word == upper or lower not in _ENGLISH):
        return upper
    return ""


def is_missing_value(word: str) -> bool:
    """True of "NaN", "n/a" and a spreadsheet's "#REF!"."""
    return word.lower() in _MISSING_VALUES or (word.startswith("#") and word.isupper())


def words_of(name: str) -> set[str]:
    """The words in a heading or an identifier: "Top color", "pileSizes", "stone_count2"."""
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|#", name[:200])}
