"""Stacks as a small SVG."""

from collections.abc import Sequence

from perfectplay import svg

IN_A_ROW, PITCH, TILE, TALLEST = 12, 50, 9, 90


def sketch(stacks: Sequence[tuple[int, str]], description: str) -> str:
    tallest = max((height for height, _ in stacks), default=1)
    tile = min(TILE, TALLEST / tallest)
    row_height, parts = tile * tallest + 36, []
    for index, (height, color) in enumerate(stacks):
        row, column = divmod(index, IN_A_ROW)
        x, ground = 12 + column * PITCH, (row + 1) * row_height - 22
        layers = height if tile == TILE else 1
        rise = max(2, tile * height / layers)
        parts += [
            svg.box(x, ground - (n + 1) * rise, 42, rise, svg.TILES[color], 3)
            for n in range(layers)
        ]
        parts.append(svg.label(x + 21, ground + 17, f"{color}·{height}"))
    rows = max(1, -(-len(stacks) // IN_A_ROW))
    return svg.picture(
        16 + min(len(stacks), IN_A_ROW) * PITCH, rows * row_height + 4, parts, description
    )
