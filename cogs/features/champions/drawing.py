"""Draws a podium as a PNG. This runs in a worker."""

import io
import math
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from cogs.features.champions.steps import Scene, Step
from cogs.ui.lettering import cut, drawable, font

# Pillow does not smooth the edges of shapes, so all is drawn at twice its final size.
_WIDTH, _HEIGHT, _STEP_WIDTH, _GAP = 1440, 1160, 440, 16
_SKY_TOP, _SKY_BOTTOM, _GLOW = "#1d1840", "#3b3470", "#7a62c9"
_WHITE, _PALE = "#fffdf7", "#cfc8f2"
_CONFETTI = "#ffd83d", "#ff7a8a", "#5fd4c4", "#8fb4ff"
_NAME_SIZES, _LINE = range(72, 47, -4), 76
_MOST_LINES = 3
_CROWN = (-62, 0), (-76, -84), (-34, -48), (0, -104), (34, -48), (76, -84), (62, 0)


class _Metal(NamedTuple):
    column: int
    height: int
    light: str
    body: str
    dark: str


_METALS = {
    1: _Metal(0, 360, "#ffe985", "#f7c22e", "#6b4700"),
    2: _Metal(-1, 295, "#f1f4fa", "#bfc7d6", "#3d4557"),
    3: _Metal(1, 245, "#f3bd8e", "#d98c50", "#5a2f10"),
}


def draw_podium(scene: Scene) -> bytes:
    picture = _sky()
    pen = ImageDraw.Draw(picture)
    _draw_confetti(pen, Random(scene.occasion))
    pen.text((_WIDTH // 2, 96), scene.title, _WHITE, font(88, bold=True), "mm")
    pen.text((_WIDTH // 2, 188), scene.occasion, _PALE, font(58), "mm")
    for place, metal in _METALS.items():
        middle, top = _WIDTH // 2 + metal.column * (_STEP_WIDTH + _GAP), _HEIGHT - metal.height
        step = scene.steps.get(place)
        _draw_step(pen, middle, top, metal, str(place), step.score if step else "")
        if step:
            _draw_people(pen, middle, top, metal, step, crowned=place == 1)
    file = io.BytesIO()
    picture.reduce(2).save(file, "PNG")
    return file.getvalue()


def _sky() -> Image.Image:
    """A dark gradient, with a soft light behind the winner."""
    sky = ImageOps.colorize(Image.linear_gradient("L"), _SKY_TOP, _SKY_BOTTOM)
    ImageDraw.Draw(sky).ellipse((84, 78, 172, 200), _GLOW)
    return sky.filter(ImageFilter.GaussianBlur(28)).resize((_WIDTH, _HEIGHT))


def _draw_confetti(pen: ImageDraw.ImageDraw, rng: Random) -> None:
    """It falls at the two sides, above the lower steps, where it covers no word."""
    for row in range(5):
        for left in (30, 130, 230, _WIDTH - 300, _WIDTH - 200, _WIDTH - 100):
            if row < 2 and left in (230, _WIDTH - 300):
                continue  # A long title reaches this far.
            x, y = left + rng.randrange(70), 24 + row * 84 + rng.randrange(56)
            corners, turn = rng.choice((3, 4)), rng.randrange(90)
            pen.regular_polygon((x, y, rng.randrange(9, 17)), corners, turn, rng.choice(_CONFETTI))


def _draw_step(
    pen: ImageDraw.ImageDraw, middle: int, top: int, metal: _Metal, place: str, score: str
) -> None:
    left, right = middle - _STEP_WIDTH // 2, middle + _STEP_WIDTH // 2
    pen.rounded_rectangle((left, top, right, _HEIGHT + 40), 32, metal.light)
    pen.rectangle((left, top + 34, right, _HEIGHT), metal.body)
    size = metal.height // 2
    pen.text((middle, (top + _HEIGHT - 44) // 2), place, metal.dark, font(size, bold=True), "mm")
    pen.text((middle, _HEIGHT - 46), score, metal.dark, font(50, bold=True), "mm")


def _draw_people(
    pen: ImageDraw.ImageDraw, middle: int, top: int, metal: _Metal, step: Step, *, crowned: bool
) -> None:
    """From the step upwards: the names, a medal with each initial, and the crown.

    A name that the font cannot draw gets a star and no line. The post's text names everyone.
    """
    names = [drawable(name, font(_LINE, bold=True)) for name in step.names]
    names.sort(key=lambda name: not name)
    lines = [*filter(None, names)]
    if len(names) > _MOST_LINES:
        lines = lines[: _MOST_LINES - 1]
    if len(names) > max(len(lines), 1):
        lines.append(f"+{len(names) - len(lines)}" if lines else f"× {len(names)}")
    bottom = top - 22
    for line in reversed(lines):
        _draw_name(pen, middle, bottom - _LINE // 2, line)
        bottom -= _LINE
    shown = names[:_MOST_LINES]
    radius = (112 if crowned else 92) if len(shown) == 1 else 66
    centre = bottom - 14 - radius
    for at, name in enumerate(shown):
        x = middle + (2 * at + 1 - len(shown)) * (radius + 4)
        pen.circle((x, centre), radius, metal.body, metal.light, radius // 8)
        initial = next(filter(str.isalnum, name), "★").upper()[0]
        pen.text((x, centre), initial, metal.dark, font(radius, bold=True), "mm")
        if crowned:
            _draw_crown(pen, x, centre - radius - 8, radius / 112, metal)


def _draw_name(pen: ImageDraw.ImageDraw, x: int, y: int, name: str) -> None:
    """A long name is first made smaller, and then cut."""
    room, faces = _STEP_WIDTH - 16, [font(size, bold=True) for size in _NAME_SIZES]
    face = next((each for each in faces if each.getlength(name) <= room), faces[-1])
    pen.text((x, y), cut(name, face, room), _WHITE, face, "mm")


def _draw_crown(pen: ImageDraw.ImageDraw, x: int, y: int, scale: float, metal: _Metal) -> None:
    corners = [(x + across * scale, y + down * scale) for across, down in _CROWN]
    pen.polygon(corners, metal.body)
    for tip in corners[1::2]:
        pen.circle(tip, math.ceil(13 * scale), metal.light)
    band = x - 66 * scale, y - 18 * scale, x + 66 * scale, y + 2
    pen.rounded_rectangle(band, 8 * scale, metal.light)
