"""Whole numbers in the spellings of people, spreadsheets and programming languages."""

import re
from decimal import Decimal

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.source import Span, quoted
from perfectplay.stones.rules import MAX_DIGITS, MAX_PILE, MAX_PILES

# Every part is bounded, so that no match is slow and no conversion is huge.
NUMERAL = (
    r"[-+]?[0-9]{1,40}+(?:_[0-9]{1,9}+|'[0-9]{3}(?![0-9])){0,9}"
    r"(?:(?:\*\*|\^)[0-9]{1,9}+|(?:\.[0-9]{0,40}+(?!\.))?(?:[eE][-+]?[0-9]{1,4}+)?)"
    r"(?:(?:[uU]?[lL]{1,2}|[uUnf]|_?[iu](?:8|16|32|64|size))(?!\w))?"
)
GROUPED = r"[-+]?[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9}(?:\.0{1,9})?"

_NUMBER = re.compile(f"{NUMERAL}|{GROUPED}")
_TYPE_SUFFIX = re.compile(r"[iulLUnf].*")
_POWER = re.compile(r"([-+]?)([0-9]+)(?:\*\*|\^)([0-9]+)")
_POINT_OR_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
_MARKS = str.maketrans("", "", "_', ")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def too_many_digits(text: str, span: Span | None) -> LimitError:
    return LimitError(
        f"{quoted(text)} is past the limit of {MAX_DIGITS} digits. Use a smaller number.", span
    )


def too_many_piles(span: Span) -> LimitError:
    """For when the reading stops early, and so their number is not known."""
    return LimitError(f"The piles are past the limit of {MAX_PILES:,}. Remove some.", span)


def not_a_number(text: str, span: Span | None) -> InputError:
    return InputError(f"{quoted(text)} is not a number. Correct it or remove it.", span)


def whole_number(text: str, span: Span | None) -> int:
    """The value of a numeral. An error points at `span`."""
    digits = text.removeprefix("-")
    if len(digits) <= MAX_DIGITS and digits.isdecimal():
        return int(text)
    if not is_number(text):
        raise too_many_digits(text, span) if digits.isdecimal() else not_a_number(text, span)
    if _POINT_OR_THOUSANDS.fullmatch(text):
        raise InputError(
            f"The point in {quoted(text)} may mark decimals or thousands. "
            "Write a whole number without it.",
            span,
        )
    plain = _TYPE_SUFFIX.sub("", text).translate(_MARKS)
    if power := _POWER.fullmatch(plain):
        # Any base above 1 is past the limit by this exponent.
        value = Decimal(int(power[2]) ** min(int(power[3]), 64)) * int(f"{power[1]}1")
    else:
        value = Decimal(plain)
    if not -MAX_PILE <= value <= MAX_PILE:
        raise too_many_digits(text, span)
    if value != (whole := int(value)):
        raise InputError(f"{quoted(text)} is not a whole number. Round it or remove it.", span)
    return whole
