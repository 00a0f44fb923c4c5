"""Draw the tiles into each game's folder, and the contact sheet: `python -m art [GAME...]`."""

import io
import sys
from importlib import import_module
from pathlib import Path

import resvg_py
from PIL import Image

from art.pen import svg

ROOT = Path(__file__).parent.parent
SCREENS = ROOT / "cogs" / "games"
SIZE = 128
_ACROSS = 12


def games() -> list[str]:
    return [path.parent.name for path in sorted(SCREENS.glob("*/art.py"))]


def drawings(game: str) -> dict[str, str]:
    tiles: dict[str, str] = import_module(f"art.{game}").tiles()
    return tiles


def render(drawing: str) -> Image.Image:
    # The outlines are SVG filters, which come out jagged unless they are drawn at twice the size.
    png = resvg_py.svg_to_bytes(svg_string=svg(drawing), width=2 * SIZE, height=2 * SIZE)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA").reduce(2)


def draw(game: str) -> None:
    folder = SCREENS / game / "tiles"
    folder.mkdir(exist_ok=True)
    tiles = drawings(game)
    for old in folder.glob("*.png"):
        if old.stem not in tiles:
            old.unlink()
    for name, drawing in tiles.items():
        render(drawing).save(folder / f"{name}.png", optimize=True)
    print(f"{game}: {len(tiles)} tiles")


def contact_sheet() -> None:
    """Show every tile for the manual, in the order in which it is drawn, with a block per game."""
    rows: list[list[Path]] = []
    for game in games():
        paths = [SCREENS / game / "tiles" / f"{name}.png" for name in drawings(game)]
        rows += [paths[at : at + _ACROSS] for at in range(0, len(paths), _ACROSS)]
    sheet = Image.new("RGBA", (_ACROSS * SIZE, len(rows) * SIZE), "#313338")
    for y, row in enumerate(rows):
        for x, path in enumerate(row):
            sheet.alpha_composite(Image.open(path).convert("RGBA"), (x * SIZE, y * SIZE))
    sheet.reduce(2).convert("RGB").save(ROOT / "docs/images/tiles.png", optimize=True)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(games()):
        sys.exit(f"There is no art for {', '.join(sorted(unknown))}. Choose from {games()}.")
    for game in sys.argv[1:] or games():
        draw(game)
    contact_sheet()
