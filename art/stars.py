"""One, two and three stars, for a score. Every game ships them, and they are uploaded once."""

from art.pen import placed, shape, tile

_NIGHT, _GOLD, _AMBER, _WHITE = "#3b3470", "#ffd83d", "#e89a12", "#fffdf7"
_STAR = "M64 22L77 50L107 53L84 74L91 104L64 88L37 104L44 74L21 53L51 50Z"


def _stars(colour: str, scale: float, *places: tuple[int, int]) -> str:
    return "".join(placed(x, y, scale, shape(_STAR, colour, 8)) for x, y in places)


STARS = {
    "stars-1": tile(_NIGHT, _stars(_GOLD, 0.72, (64, 64))),
    "stars-2": tile(_NIGHT, _stars(_GOLD, 0.62, (43, 44), (85, 85))),
    "stars-3": tile(_AMBER, _stars(_WHITE, 0.54, (64, 38), (37, 86), (91, 86))),
}
