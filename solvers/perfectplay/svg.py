"""Small SVG pictures, for notebooks. They hold only numbers and our own words."""

from collections.abc import Iterable
from html import escape

INK, GROUND = "#1b1f2a", "#f6f3ec"
TILES = {
    "Y": "#f5c542",
    "W": "#fcfbf7",
    "G": "#44b37f",
    "B": "#5c9ceb",
    "R": "#f0716a",
    "O": "#f79a48",
    "P": "#b092ee",
    "K": "#3a3e48",
}


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 5) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}" stroke="#00000050"/>'
    )


def label(x: float, y: float, text: str, fill: str = INK) -> str:
    """Centered on `x`, with its baseline at `y`."""
    return f'<text x="{x:g}" y="{y:g}" fill="{fill}">{escape(text)}</text>'


def picture(width: float, height: float, parts: Iterable[str], description: str) -> str:
    """It has a ground of its own, so that it reads in a dark notebook too."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="sans-serif" font-size="14" '
        f'text-anchor="middle"><title>{escape(description)}</title>'
        f'<rect width="100%" height="100%" rx="8" fill="{GROUND}"/>{"".join(parts)}</svg>'
    )
