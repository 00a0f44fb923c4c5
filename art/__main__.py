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
_COLOURS = 48  # Saving with a palette shrinks a file to a quarter of its size.


def render(drawing: str) -> Image.Image:
    # The outlines are SVG filters, which come out jagged unless they are drawn at twice the size.
    png = resvg_py.svg_to_bytes(svg_string=svg(drawing), width=2 * SIZE, height=2 * SIZE)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA").reduce(2)


def draw(game: str) -> None:
    folder = SCREENS / game / "tiles"
    folder.mkdir(exist_ok=True)
    tiles = import_module(f"art.{game}").tiles()
    for old in folder.glob("*.png"):
        if old.stem not in tiles:
            old.unlink()
    for name, drawing in tiles.items():
        image, path = render(drawing), folder / f"{name}.png"
        if image.getchannel("A").getextrema() == (255, 255):
            # Unlike the other methods this keeps flat colours exact, so that no seam shows.
            image = image.convert("RGB").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
        else:
            image = image.quantize(2 * _COLOURS)
        image.save(path, optimize=True)
    print(f"{game}: {len(tiles)} tiles")


def contact_sheet() -> None:
    paths, across, step = list(SCREENS.glob("*/tiles/*.png")), 21, 48
    paths.sort(key=lambda path: (path.stem.startswith("icon-"), path.parent, path.stem))
    sheet = Image.new("RGB", (across * step + 4, -(-len(paths) // across) * step + 4), "#313338")
    for at, path in enumerate(paths):
        tile = Image.open(path).convert("RGBA").resize((44, 44), Image.Resampling.LANCZOS)
        sheet.paste(tile, (at % across * step + 4, at // across * step + 4), tile)
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs/images/tiles.png", optimize=True
    )


if __name__ == "__main__":
    drawn = [path.parent.name for path in sorted(SCREENS.glob("*/art.py"))]
    if unknown := set(sys.argv[1:]) - set(drawn):
        sys.exit(f"There is no art for {', '.join(sorted(unknown))}. Choose from {drawn}.")
    for game in sys.argv[1:] or drawn:
        draw(game)
    contact_sheet()
