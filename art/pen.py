"""These helpers draw SVG shapes on a square of 128 units.

A line must be at least 6 units wide to be visible at the size of an emoji.
"""

INK, WHITE = "#1d1a24", "#fffdf7"


def circle(x: float, y: float, r: float, fill: str) -> str:
    return oval(x, y, r, r, fill)


def oval(x: float, y: float, rx: float, ry: float, fill: str, turn: float = 0) -> str:
    return turned(turn, f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}"/>', x, y)


def box(x: float, y: float, width: float, height: float, fill: str, r: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{r}" fill="{fill}"/>'


def flood(fill: str) -> str:
    return box(0, 0, 128, 128, fill)


def shape(path: str, fill: str, soft: float = 0) -> str:
    """Fill a path. `soft` is the width of a stroke around it, which rounds its corners."""
    return f'<path d="{path}" fill="{fill}"/>' + (line(path, fill, soft) if soft else "")


def line(path: str, colour: str, width: float, cap: str = "round") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def turned(degrees: float, drawing: str, x: float = 64, y: float = 64) -> str:
    return f'<g transform="rotate({degrees} {x} {y})">{drawing}</g>' if degrees else drawing


def placed(x: float, y: float, scale: float, *parts: str) -> str:
    """Scale the parts, and move the middle of their square to (x, y)."""
    move = f"translate({x} {y}) scale({scale}) translate(-64 -64)"
    return f'<g transform="{move}">{"".join(parts)}</g>'


def flipped(*parts: str) -> str:
    return f'<g transform="matrix(-1 0 0 1 128 0)">{"".join(parts)}</g>'


def pair(*parts: str) -> str:
    """Draw the parts together with their mirror image."""
    return "".join(parts) + flipped(*parts)


def inside(outline: str, *parts: str) -> str:
    """Clip the parts to the shapes of `outline`."""
    name = f"m{abs(hash(outline))}"
    mask = f'<mask id="{name}" style="mask-type:alpha">{outline}</mask>'
    return f'{mask}<g mask="url(#{name})">{"".join(parts)}</g>'


def tile(fill: str, *marks: str) -> str:
    """Draw the marks on a rounded square. Its margin keeps it apart from its neighbours."""
    square = box(4, 4, 120, 120, fill, 24)
    return square + inside(square, *marks)


def inked(*parts: str) -> str:
    """Draw one dark line around all the parts together."""
    return f'<g filter="url(#ink)">{"".join(parts)}</g>'


def haloed(*parts: str) -> str:
    """Draw a pale line around the parts, so that a dark figure stands out on a dark ground."""
    return f'<g filter="url(#halo)">{"".join(parts)}</g>'


def icon(*parts: str) -> str:
    """Draw a figure with no background, so that it suits both of Discord's themes."""
    return haloed(placed(64, 64, 0.94, *parts))


# The glyphs are strokes and not a font, so that every machine draws them the same. Each is 36 units
# wide and 64 tall.
_GLYPHS = {
    "0": "M18 0C-6 0-6 64 18 64C42 64 42 0 18 0",
    "1": "M6 12L22 0V64",
    "2": "M1 13C5-6 36-4 35 17C34 33 10 44 1 64H36",
    "3": "M2 8C14-6 35 0 34 15C33 26 24 30 16 30C42 30 42 64 16 64Q6 64 1 57",
    "4": "M27 64V0L0 45H37",
    "5": "M33 0H6L3 29C42 14 46 64 16 64Q6 64 1 58",
    "6": "M30 2C-4-6-10 64 18 64C42 64 42 26 19 26Q6 26 1 40",
    "7": "M0 0H36L13 64",
    "8": "M18 29C-4 26-2 0 18 0C38 0 40 26 18 29C-6 32-6 64 18 64C42 64 42 32 18 29",
    "9": "M6 62C40 70 46 0 18 0C-6 0-6 38 17 38Q30 38 35 24",
    "+": "M-2 32H38M18 12V52",
    "-": "M0 32H36",
}


def figures(text: str, x: float, y: float, height: float, colour: str, weight: float = 15) -> str:
    """Draw digits and signs, centred on (x, y)."""
    strokes, left = [], 0.0
    for glyph in text:
        strokes.append(placed(64 + left, 64, 1, line(_GLYPHS[glyph], colour, weight)))
        left += (26 if glyph == "1" else 40) + weight
    width = left - weight - 4
    return placed(x, y, height / 64, placed(128 - width / 2, 96, 1, *strokes))


def _edge(name: str, colour: str, blur: float) -> str:
    # Blurring a shape and then cutting the blur off sharply gives an outline with round corners.
    return (
        f'<filter id="{name}" filterUnits="userSpaceOnUse" x="-16" y="-16" width="160"'
        f' height="160" color-interpolation-filters="sRGB">'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{blur}"/><feComponentTransfer result="a">'
        f'<feFuncA type="linear" slope="16" intercept="-0.8"/></feComponentTransfer>'
        f'<feFlood flood-color="{colour}"/><feComposite in2="a" operator="in"/>'
        f'<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
    )


def svg(drawing: str) -> str:
    edges = _edge("ink", INK, 3.2) + _edge("halo", WHITE, 2.6)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{edges}{drawing}</svg>'
