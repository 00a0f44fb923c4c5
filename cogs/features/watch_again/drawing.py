"""Draws a game's frames from its tiles, as one GIF."""

import io
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from cogs.features.watch_again.frames import Frame, Player
from cogs.platform.emoji import shipped
from cogs.ui.lettering import cut, drawable, font

_TILE, _ICON, _LINE, _MARGIN, _BAR = 56, 34, 42, 16, 6
_NARROWEST = 440
_GROUND, _LIT, _WHITE, _GREY, _AMBER = "#2c2c30", "#4e5058", "#ffffff", "#b5bac1", "#e8a33d"
_FONT = font(22)


def draw_gif(game: str, title: str, players: Sequence[Player], frames: Sequence[Frame]) -> bytes:
    canvas = _Canvas(game, title, players, frames)
    palette = canvas.palette(frames)
    # With one palette and no dithering, each frame stores only the pixels that have changed.
    pictures = (
        canvas.draw(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    durations = [frame.milliseconds for frame in frames]
    file = io.BytesIO()
    first = next(pictures)
    first.save(file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0)
    return file.getvalue()


class _Canvas:
    """From the top: the game's name, the board, the players, a caption and a progress bar."""

    def __init__(
        self, game: str, title: str, players: Sequence[Player], frames: Sequence[Frame]
    ) -> None:
        self._game, self._title, self._players = game, title, players
        board_width = _TILE * (1 + max(across for frame in frames for _, across in frame.tiles))
        board_height = _TILE * (1 + max(down for frame in frames for down, _ in frame.tiles))
        self._inner = max(board_width, _NARROWEST)
        self._board_left = _MARGIN + (self._inner - board_width) // 2
        self._players_top = _MARGIN + _LINE + board_height + _MARGIN
        self._columns = 2 if len(players) <= 6 else 3
        self._caption_top = self._players_top + _LINE * -(-len(players) // self._columns)
        self._size = self._inner + 2 * _MARGIN, self._caption_top + _LINE + _BAR + _MARGIN
        room = self._inner // self._columns - _ICON - 16
        self._names = [
            cut(drawable(each.name, _FONT) or each.piece_name, _FONT, room) for each in players
        ]

    def palette(self, frames: Sequence[Frame]) -> Image.Image:
        """Choose the colours from the final position and one of each tile that is ever shown."""
        names = sorted({name for frame in frames for name in frame.tiles.values()})
        sheet = Image.new("RGB", (self._size[0], self._size[1] + _TILE * len(names)), _GROUND)
        sheet.paste(self.draw(frames[0]))
        for at, name in enumerate(names):
            self._paste(sheet, name, _TILE, 0, self._size[1] + at * _TILE)
        # One colour is left free, to mark the pixels that have not changed.
        return sheet.quantize(255)

    def draw(self, frame: Frame) -> Image.Image:
        picture = Image.new("RGB", self._size, _GROUND)
        pen, middle = ImageDraw.Draw(picture), self._size[0] // 2
        pen.text((middle, _MARGIN + _LINE // 3), self._title, _GREY, _FONT, "mm")
        for (down, across), name in frame.tiles.items():
            left, top = self._board_left + across * _TILE, _MARGIN + _LINE + down * _TILE
            self._paste(picture, name, _TILE, left, top)
        self._draw_players(picture, frame.seat)
        caption = frame.caption.format(self._names[frame.seat - 1] if frame.seat else "")
        pen.text((middle, self._caption_top + _LINE // 2), caption, _WHITE, _FONT, "mm")
        top = self._caption_top + _LINE
        for colour, share in (_LIT, 1), (_AMBER, frame.progress):
            pen.rectangle((_MARGIN, top, _MARGIN + self._inner * share, top + _BAR), colour)
        return picture

    def _draw_players(self, picture: Image.Image, lit_seat: int | None) -> None:
        pen, width = ImageDraw.Draw(picture), self._inner // self._columns
        for at, (player, name) in enumerate(zip(self._players, self._names, strict=True)):
            down, across = divmod(at, self._columns)
            left, top = _MARGIN + across * width, self._players_top + down * _LINE
            if at + 1 == lit_seat:
                box = left, top, left + width - 2, top + _LINE - 1
                pen.rounded_rectangle(box, 10, _LIT, _AMBER, 2)
            self._paste(picture, player.tile, _ICON, left + 5, top + (_LINE - _ICON) // 2)
            pen.text((left + _ICON + 10, top + _LINE // 2), name, _WHITE, _FONT, "lm")

    def _paste(self, picture: Image.Image, name: str, size: int, left: int, top: int) -> None:
        tile = _tile(self._game, name, size)
        picture.paste(tile, (left, top), tile)


@cache
def _tile(game: str, name: str, size: int) -> Image.Image:
    whole = Image.open(io.BytesIO(shipped()[game][name])).convert("RGBA")
    return whole.resize((size, size), Image.Resampling.LANCZOS)
