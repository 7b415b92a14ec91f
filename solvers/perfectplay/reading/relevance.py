"""Judges from the words around a phrase whether it belongs to the position."""

from perfectplay.reading import vocabulary
from perfectplay.reading.phrases import Phrase
from perfectplay.reading.tokens import VALUES, Kind


def repeated_field(phrases: list[Phrase]) -> list[Phrase]:
    """The piles of a list of records: [{"id": 1, "stones": 5}, {"id": 2, "stones": 3}]."""
    if not all(phrase.is_lone and phrase.before(1).kind is Kind.LINK for phrase in phrases):
        return []
    for names in vocabulary.PILE_NAMES, vocabulary.VALUE_NAMES:
        fields = [phrase for phrase in phrases if phrase.label in names]
        if len(fields) > 1 and len({phrase.label for phrase in fields}) == 1:
            name, context = fields[0].label, fields[0].context
            is_complete = sum(token.word == name for token in context) == len(fields)
            are_numbers = all(phrase.tokens[0].kind is Kind.NUMBER for phrase in fields)
            has_no_colors = not any(phrase.label in vocabulary.COLOR_NAMES for phrase in phrases)
            return fields if is_complete and are_numbers and has_no_colors else []
    return []


def lists_among(phrases: list[Phrase]) -> list[Phrase]:
    """Beside a list in brackets, only another list is a rival."""
    rivals = [
        phrase
        for phrase in phrases
        if not phrase.is_lone
        and (phrase.is_bracketed or phrase.fills_its_line or _count_values(phrase) > 2)
    ]
    rivals = [phrase for phrase in rivals if phrase.tokens[0].inner != []] or rivals
    if rivals and _is_expected(rivals[0]):
        return rivals  # the entries of a map: "a" => [5, 3], "b" => [4, 5]
    return [phrase for phrase in rivals if not _is_expected(phrase)]


def _is_expected(phrase: Phrase) -> bool:
    """True of the last list in f([5, 3]) == [5, 3] and in expect(…).toEqual([5, 3])."""
    return phrase.before(1).text.lower() in vocabulary.MATCHERS


def _count_values(phrase: Phrase) -> int:
    return sum(token.size for token in phrase.tokens if token.kind in VALUES)


def is_explained(lone: Phrase, lists: list[Phrase], of_tiles: bool) -> bool:
    """Whether the words around a lone value show that it is no part of the position."""
    if lone.tokens[0].kind is Kind.COLOR:
        tops_stacks = lone.after(1).word in {*vocabulary.STACK_WORDS, "of", "on"}
        is_name = bool(lists) and not of_tiles and not tops_stacks
        return is_name or lone.after(1).kind is Kind.LINK
    if (
        lone.label in vocabulary.BEFORE_OTHER_NUMBERS
        or lone.before(1).text == "#"
        or lone.after(1).word in vocabulary.AFTER_OTHER_NUMBERS
        or lone.after(1).kind is Kind.LINK
    ):
        return not lone.fills_its_line
    if not lists or lone.fills_its_line:
        return False
    if lone.before(1).kind is Kind.LINK and not lone.is_named:
        return True
    # A title or a footer, unless it could be the end of a column.
    start, end = (lone.last, lists[0].first)
    if start > end:
        start, end = lists[-1].last, lone.first
    if not 0 < end - start < 200:
        return end > start
    breaks = [token for token in lone.context[start:end] if token.kind is Kind.NEWLINE]
    is_column = lists[0].is_column or of_tiles
    return sum(token.text.count("\n") for token in breaks) > is_column


def stands_alone(lone: Phrase, phrases: list[Phrase]) -> bool:
    if lone.fills_its_line:
        return True
    words = [token for side in (-1, 1) for token in lone.neighbors(side) if token.word]
    return len(phrases) == 1 and (lone.is_named or len(words) <= 1)
