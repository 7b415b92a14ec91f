"""A row of piles as a small SVG."""

from collections.abc import Sequence

from perfectplay import svg
from perfectplay.wording import number

MOST_PILES, TALLEST = 16, 80


def sketch(piles: Sequence[int], description: str) -> str:
    """A long row shows both its ends. A debt is hollow."""
    half = MOST_PILES // 2
    shown = [*piles] if len(piles) <= MOST_PILES else [*piles[:half], None, *piles[-half:]]
    texts = ["…" if pile is None else number(pile) for pile in shown]
    pitch = max(40, 9 * max(map(len, texts), default=0) + 8)
    largest = max([1, *(abs(pile) for pile in shown if pile)])
    parts = []
    for index, (pile, text) in enumerate(zip(shown, texts, strict=True)):
        middle = 8 + (index + 0.5) * pitch
        if pile is not None:
            height, fill = max(2, abs(pile) / largest * TALLEST), "#9ba4b6" if pile > 0 else "none"
            parts.append(svg.box(middle - 15, 12 + TALLEST - height, 30, height, fill))
        parts.append(svg.label(middle, TALLEST + 30, text))
    return svg.picture(16 + len(shown) * pitch, TALLEST + 40, parts, description)
