"""Migration's tiles show a golden plain under an evening sky, with a river down its right side."""

from art.pen import (
    INK,
    WHITE,
    box,
    circle,
    flood,
    haloed,
    icon,
    inked,
    inside,
    line,
    oval,
    pair,
    placed,
    shape,
)

_PLAIN, _DUST, _SLATE, _RUST = "#dfa23c", "#f5cb6b", "#5568a3", "#d2601a"
_TAWNY, _MANE = "#fff0d4", "#8a3a16"
_LYRE = "M65 34Q56 31 50 34C40 35 40 22 47 7C22 18 24 50 50 47L65 45Z"
_WATER, _FOAM = "#1f86dd", "#bfe8ff"

# The two pieces must be easy to tell apart, so one is a dark head under wide horns, and the other
# is a whole pale animal seen from the side.
_HERD = {
    "buffalo": inked(
        pair(oval(31, 60, 16, 7, _SLATE, -22)),
        shape("M44 90L46 116L56 112L64 124L72 112L82 116L84 90Z", "#2a3050"),
        shape("M40 36H88L92 62L81 94H47L36 62Z", _SLATE, 4),
        shape("M54 36H74L72 94H56Z", "#2a3050"),
        oval(64, 100, 21, 14, "#8d9bbd"),
        pair(oval(55, 100, 4, 5.5, INK), circle(47, 64, 8, WHITE), circle(48, 65, 4.8, INK)),
        shape("M50 32L54 14L61 22L65 9L70 22L76 15L78 32Z", "#2a3050"),
        inked(pair(shape("M63 28Q48 24 36 34C22 40 16 28 26 7C-4 22 2 58 34 50L63 42Z", WHITE))),
    ),
    "ram": inked(
        line("M18 64Q7 68 8 90", _MANE, 8),
        line("M25 86L19 102L22 117M38 88L41 117M60 88L57 117M70 88L77 104L74 117", _MANE, 8),
        shape("M26 56L30 43L39 46L43 33L52 39L59 29L74 46L60 64Z", _MANE),
        shape("M14 74Q14 58 32 56Q48 40 76 46L82 90Q54 100 22 92Q14 86 14 74Z", _TAWNY),
        line("M37 62Q34 70 36 78M50 57Q46 68 49 79", "#e0a868", 6),
        inked(
            shape("M74 76L76 104L85 99L92 114L102 94Z", _TAWNY),
            shape("M70 40H104L109 60L118 84Q120 100 104 99Q91 98 84 85L69 66Z", "#e07a28"),
            shape("M112 70L118 84Q120 100 104 99Q96 98 92 94Q94 76 112 70Z", "#5a2a16"),
            circle(87, 63, 8.5, WHITE),
            circle(89, 64, 5, INK),
        ),
        inked(placed(87, 64, 1, pair(shape(_LYRE, WHITE)))),
    ),
}


def _square(fill: str, *marks: str) -> str:
    face = box(3, 3, 122, 116, fill, 16)
    return face + (inside(face, *marks) if marks else "")


def _tuft(colour: str) -> str:
    blades = pair(
        shape("M46 112Q40 76 14 56Q50 62 62 112ZM52 112Q54 62 36 26Q68 52 68 112Z", colour)
    )
    return blades + shape("M56 112Q54 50 66 12Q76 56 72 112Z", colour)


def _star(colour: str) -> str:
    return shape("M64 18L77 50L111 52L85 74L93 107L64 89L35 107L43 74L17 52L51 50Z", colour, 7)


def _wave(y: float, colour: str, width: float) -> str:
    return line(f"M16 {y}q12 14 24 0q12 14 24 0q12 14 24 0q12 14 24 0", colour, width)


_GREEN, _RED = "#2f9a3c", "#d8402c"
_FACES = {
    "grass": (_square(_GREEN) + _tuft("#d4ff7a"), _square("#b9c072") + _tuft("#8f9c4e")),
    "wild": (_square(_RED) + _star("#ffe55c"), _square("#e2ab84") + _star("#c4805c")),
}
_SIDES = {"buffalo": 45, "ram": 83}
_TICK = "M50 65L61 76L79 52"
_MARKS = {
    "buffalo": placed(
        33, 95, 1, circle(64, 64, 32, WHITE), circle(64, 64, 28, "#2c3658"), line(_TICK, WHITE, 10)
    ),
    "ram": placed(
        95,
        95,
        1,
        box(34, 34, 60, 60, INK, 9),
        box(39, 39, 50, 50, WHITE, 5),
        line(_TICK, _RUST, 10),
    ),
}
_LANE = flood(_PLAIN) + box(0, 119, 128, 9, "#8f5420")
_RIVER = (
    flood(_WATER)
    + shape("M0 0H8Q16 32 8 64T8 128H0Z", _FOAM)
    + shape("M0 0H2Q10 32 2 64T2 128H0Z", _PLAIN)
)
_WAVES = "".join(placed(69, 64, 0.86, _wave(y, _FOAM, 10)) for y in (22, 60, 98))
_CHEQUERS = [
    box(3 + x * 30.5, 3 + y * 29, 30.5, 29, INK) for x in range(4) for y in range(4) if (x + y) % 2
]
_GROUNDS = {
    "plain": _square(_DUST),
    "grass": _square(_GREEN),
    "wild": _square(_RED),
    "finish": _square(WHITE, *_CHEQUERS),
}
_SQUARES = {
    "plain": _square(_DUST) + line("M55 46L73 64L55 82", "#d39632", 13),
    "start": _square(_DUST)
    + oval(44, 108, 22, 7, _PLAIN)
    + inked(line("M42 22V106", "#6b4020", 5), shape("M46 20L108 44L46 68Z", _RED, 3)),
    "finish": _GROUNDS["finish"],
    "grass": _FACES["grass"][0],
    "wild": _FACES["wild"][0],
}
_DUSK, _SHADOW = ("#b8433f", "#d65c36", "#ea7c35", "#f59e3d", "#fbbd55"), "#4a2410"
_SKY = "".join(box(0, 21 * at, 128, 44, band) for at, band in enumerate(_DUSK))
_LAND = shape("M0 106Q32 100 64 106T128 106V128H0Z", _SHADOW)
_FAR_BEAST = (
    shape("M16 58Q20 48 44 48Q68 30 90 46L104 48L120 76L110 82L94 70L84 84H24Z", _SHADOW, 4)
    + line("M28 78L12 108M38 80L44 108M76 80L66 108M84 78L104 104M18 56L4 70", _SHADOW, 10)
    + line("M98 48Q84 36 92 26M102 48Q116 42 112 28", _SHADOW, 8)
)
_SCENERY = {
    "sky-herd": _SKY + placed(34, 86, 0.46, _FAR_BEAST) + placed(95, 88, 0.5, _FAR_BEAST) + _LAND,
    "sky-sun": _SKY + circle(64, 86, 52, "#fdd070") + circle(64, 86, 42, "#fff3c2") + _LAND,
    "sky-tree": _SKY
    + line("M62 108V76L38 46M62 82L90 44", _SHADOW, 9)
    + shape("M6 48Q10 30 36 30Q62 12 90 26Q118 28 122 46Z", _SHADOW, 4)
    + _LAND,
    "rocks": flood(_SHADOW)
    + shape("M18 92L28 52L56 38L80 56L86 92Z", "#6b3b1b", 8)
    + shape("M28 52L56 38L62 60L34 72Z", "#865026", 8)
    + shape("M70 104L78 80L100 76L112 104Z", "#79461f", 8),
}


def _beasts(under: str, *names: str) -> str:
    """Draw one or two animals on a square, with the first in front.

    The kind of square shows by a shape too, so that nobody has to rely on its colour.
    """
    figures = [haloed(_HERD[name]) if under == "finish" else _HERD[name] for name in names]
    if len(names) == 1:
        herd = placed(64, 62, 0.96, figures[0])
    else:
        # Each animal keeps to its own side, where the other does not hide its head.
        front, back = (_SIDES[name] for name in names)
        herd = placed(back, 43, 0.68, figures[1]) + placed(front, 79, 0.72, haloed(figures[0]))
    if under == "river":
        surface = "M12 98q14 14 29 0q14 14 29 0q14 14 29 0q14 14 29 0"
        return _RIVER + herd + shape(f"{surface}V128H12Z", _WATER) + line(surface, _FOAM, 8)
    # The square's symbol goes in the bottom corner that the animals leave free.
    x, y = (25, 100) if names in (("buffalo",), ("ram", "buffalo")) else (103, 104)
    token = {"grass": _tuft("#d4ff7a"), "wild": _star("#ffe55c")}.get(under)
    return _GROUNDS[under] + herd + (inked(placed(x, y, 0.46, token)) if token else "")


def tiles() -> dict[str, str]:
    drawn = _SQUARES | _SCENERY | {"river": _RIVER + _WAVES}
    for kind, (fresh, spent) in _FACES.items():
        drawn[f"{kind}-used-both"] = spent + "".join(_MARKS.values())
        drawn |= {f"{kind}-used-{name}": fresh + mark for name, mark in _MARKS.items()}
    for name, other in (("buffalo", "ram"), ("ram", "buffalo")):
        drawn[f"{name}-on-finish"] = _beasts("finish", name)
        for under in ("plain", "river", "grass", "wild"):
            drawn[f"{name}-on-{under}"] = _beasts(under, name)
            drawn[f"{name}-{other}-on-{under}"] = _beasts(under, name, other)
        for kind in _FACES:
            mark = placed(56 if other == "buffalo" else 72, 72, 0.85, _MARKS[other])
            drawn[f"{name}-on-{kind}-used-{other}"] = _beasts(kind, name) + mark
    icons = _SQUARES | {name: icon(beast) for name, beast in _HERD.items()}
    icons |= {
        f"used-{name}": placed(64 + (64 - x) * 1.7, 11, 1.7, _MARKS[name])
        for name, x in (("buffalo", 33), ("ram", 95))
    }
    icons["river"] = _square(_WATER) + placed(59, 64, 0.95, _WAVES)
    return {name: _LANE + drawing for name, drawing in drawn.items()} | {
        f"icon-{name}": drawing for name, drawing in icons.items()
    }
