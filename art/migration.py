"""Migration's tiles: the squares of the track, and the two animals that run along it."""

from art.pen import (
    INK,
    WHITE,
    box,
    circle,
    haloed,
    icon,
    inked,
    inside,
    line,
    oval,
    pair,
    placed,
    shape,
    tile,
    turned,
)
from art.stars import STARS

_SAND, _ARROW, _EARTH = "#e6c58a", "#b98d4a", "#5b3716"
_GREEN, _BLADE, _RED, _GOLD = "#2e9440", "#d4ff7a", "#d8402c", "#ffe55c"
_WATER, _FOAM, _ASH = "#1f86dd", "#d5f0ff", "#8a8794"
_SLATE, _INDIGO, _NAVY = "#5f6fc4", "#3f4ba8", "#2a3060"
_ORANGE, _RUST, _TAN = "#f58a1f", "#d9600a", "#ffd9a0"

# The two heads differ in outline as well as colour: one has wide horns, and the other has curls.
_HEADS = {
    "buffalo": inked(
        pair(oval(30, 64, 15, 8, _SLATE, -18)),
        shape("M38 38H90L93 66L82 100H46L35 66Z", _SLATE, 5),
        shape("M56 38H72L70 96H58Z", _NAVY),
        oval(64, 103, 24, 16, "#b4bdea"),
        pair(oval(54, 103, 4, 6, INK), circle(47, 68, 9, WHITE), circle(48, 69, 5.5, INK)),
        inked(pair(shape("M64 29Q48 23 37 34C24 40 17 28 26 7C-4 22 2 58 34 52L64 45Z", WHITE))),
    ),
    "ram": inked(
        shape("M40 44H88L91 76L80 108Q64 122 48 108L37 76Z", _TAN, 5),
        oval(64, 100, 19, 16, WHITE),
        pair(circle(50, 69, 9, WHITE), circle(51, 70, 5.5, INK), circle(54, 38, 11, WHITE)),
        circle(64, 31, 12, WHITE),
        shape("M57 94H71L64 102Z", INK, 5) + line("M64 102V110", INK, 5),
        inked(pair(circle(26, 44, 23, _ORANGE), line("M28 28Q42 20 50 30", _ORANGE, 16))),
        pair(line("M45 46C40 26 14 30 15 47C17 60 34 57 30 46", "#a34405", 6)),
    ),
}
_OUTLINES = {
    "buffalo": shape("M40 46H88L90 70L80 112H48L38 70Z", _INDIGO, 6)
    + pair(shape("M64 38H34C16 40 12 30 18 12C-16 28-4 66 34 62H64Z", _INDIGO, 4)),
    "ram": shape("M40 36H88L91 76L80 108Q64 122 48 108L37 76Z", _RUST, 5)
    + pair(circle(26, 44, 26, _RUST), circle(26, 46, 9, _SAND)),
}
_COLOURS = {"buffalo": _SLATE, "ram": _ORANGE}


def _tuft(colour: str) -> str:
    blades = "M44 106Q40 76 18 58Q52 62 62 106ZM52 106Q54 62 38 32Q68 54 68 106Z"
    return pair(shape(blades, colour, 3)) + shape("M56 106Q54 52 65 18Q76 56 72 106Z", colour, 3)


def _star(colour: str) -> str:
    return shape("M64 22L77 50L107 53L84 74L91 104L64 88L37 104L44 74L21 53L51 50Z", colour, 8)


def _wave(y: float) -> str:
    return line(f"M20 {y}q11 -12 22 0t22 0t22 0t22 0", _FOAM, 10)


def _hoofprints(colour: str) -> str:
    hoof = pair(shape("M57 18C30 36 18 76 26 98Q40 114 57 100Z", colour))
    return placed(42, 80, 0.54, hoof) + placed(86, 48, 0.54, hoof)


def _clover(colour: str, stalk: str) -> str:
    leaf = shape("M64 64C26 50 34 10 54 14Q62 16 64 24Q66 16 74 14C94 10 102 50 64 64Z", colour)
    return line("M64 64Q68 100 92 116", stalk, 9) + leaf + pair(turned(115, leaf))


_SYMBOLS = {"grass": _tuft(_BLADE), "wild": _star(_GOLD)}
_GROUNDS = {"grass": tile(_GREEN), "wild": tile(_RED), "river": tile(_WATER)}
_FLAG = line("M40 24V106", _EARTH, 9) + shape("M46 22L104 45L46 68Z", _RED, 5)
_CHEQUERS = [
    box(4 + x * 30, 4 + y * 30, 30, 30, INK) for x in range(4) for y in range(4) if (x + y) % 2
]
_FINISH = tile(_ASH) + inside(box(8, 8, 112, 112, INK, 18), tile(WHITE), *_CHEQUERS)
_CHEVRON = line("M55 42L77 64L55 86", _ARROW, 14)
_TICK = line("M82 36L92 47L110 23", _EARTH, 11)


def _squares() -> dict[str, str]:
    drawn = {
        "blank": "",
        "plain": tile(_SAND),
        "start": tile(_SAND) + _FLAG,
        "river": _GROUNDS["river"] + _wave(36) + _wave(64) + _wave(92),
        "finish": _FINISH,
    }
    for way, degrees in (("east", 0), ("south", 90), ("west", 180)):
        drawn[f"plain-{way}"] = tile(_SAND) + turned(degrees, _CHEVRON)
    for kind, symbol in _SYMBOLS.items():
        drawn[kind] = _GROUNDS[kind] + symbol
        drawn[f"{kind}-spent"] = tile(_SAND) + (_tuft if kind == "grass" else _star)(_ARROW)
        for name, outline in _OUTLINES.items():
            # A small face would look like a third player, so this is a flat stamp with a tick.
            stamp = box(0, 0, 128, 60, _SAND) + placed(42, 32, 0.48, outline) + _TICK
            drawn[f"{kind}-used-{name}"] = (
                _GROUNDS[kind] + inside(tile(INK), stamp) + placed(64, 92, 0.62, symbol)
            )
    return drawn


def _left_behind() -> dict[str, str]:
    """Draw each kind of square with the hoofprints of an animal that has just left it."""
    drawn = {"from-plain": tile(_SAND) + _hoofprints(_EARTH)}
    for kind, symbol in (_SYMBOLS | {"river": placed(50, 64, 1, _wave(46), _wave(82))}).items():
        prints = placed(52, 52, 0.84, _hoofprints(WHITE))
        drawn[f"from-{kind}"] = _GROUNDS[kind] + prints + placed(96, 96, 0.48, symbol)
    return drawn


def _standing(under: str, *names: str) -> str:
    """Draw one animal, or both, on a square. The kind of square shows by a shape as well."""
    if len(names) == 1:
        herd, rim = placed(64, 64, 0.9, _HEADS[names[0]]), _COLOURS[names[0]]
    else:
        herd = placed(44, 44, 0.68, _HEADS[names[0]]) + placed(84, 84, 0.68, _HEADS[names[1]])
        rim = _EARTH
    ground = box(0, 0, 128, 128, rim, 26) + box(6, 6, 116, 116, WHITE, 20)
    if under == "river":
        surface = "M-2 98q11 -12 22 0t22 0t22 0t22 0t22 0t22 0"
        water = shape(f"{surface}V128H-2Z", _WATER) + line(surface, _FOAM, 7)
        return _GROUNDS["river"] + inside(_GROUNDS["river"], haloed(herd), water)
    if under == "finish":
        return _FINISH + haloed(placed(64, 64, 0.84, herd))
    if under in _SYMBOLS:
        corner = placed(25, 103, 0.42, _GROUNDS[under], placed(64, 64, 1.1, _SYMBOLS[under]))
        return ground + herd + corner
    return ground + herd


def tiles() -> dict[str, str]:
    drawn = _squares() | _left_behind() | STARS
    for under in ("plain", "river", "grass", "wild"):
        drawn[f"both-on-{under}"] = _standing(under, *_HEADS)
        drawn |= {f"{name}-on-{under}": _standing(under, name) for name in _HEADS}
    for name, head in _HEADS.items():
        drawn |= {name: icon(head), f"{name}-on-finish": _standing("finish", name)}
    drawn["point"] = inked(placed(64, 62, 1.06, _clover("#4fcf4a", _GREEN)))
    # A point that is still needed is an empty place for one, with a dashed rim.
    rim = (turned(degrees, line("M55 10Q64 8 73 10", _ASH, 8)) for degrees in range(0, 360, 40))
    return drawn | {"point-needed": "".join(rim) + placed(64, 64, 0.62, _clover(_ASH, _ASH))}
