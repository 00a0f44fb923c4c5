"""The font of the pictures that we draw, and fitting names to it. Only workers import this."""

import unicodedata
from functools import cache

from matplotlib.font_manager import FontProperties, findfont, get_font
from PIL import ImageFont


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    # Matplotlib brings this font, so every host has it.
    file = findfont(FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal"))
    return ImageFont.truetype(file, size)


def drawable(name: str, face: ImageFont.FreeTypeFont) -> str:
    """Return the name without what the font lacks, such as emoji, or "" if a letter is lacking."""
    glyphs, kept = get_font(str(face.path)), ""
    for letter in unicodedata.normalize("NFKC", name):  # This makes decorative letters ordinary.
        # Pillow can draw right-to-left text only where the host has a further library.
        backward = unicodedata.bidirectional(letter) in ("R", "AL")
        if letter.isprintable() and glyphs.get_char_index(ord(letter)) and not backward:
            kept += letter
        elif letter.isalnum():
            return ""
    return kept.strip()


def cut(name: str, face: ImageFont.FreeTypeFont, room: int) -> str:
    while face.getlength(name) > room:
        name = f"{name[:-2]}…"
    return name
