"""The tiles of Get to da Choppa! show a sandy trail through dark jungle.

Only the plain trail is drawn once for each way in and out. Every other tile stands on a plate that
reaches all four edges, so it joins whichever neighbours it has. That is never misleading, because
the rules let a tile touch only the tiles before and after it.
"""

from art.pen import (
    INK,
    WHITE,
    box,
    circle,
    figures,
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
    turned,
)
from art.soldiers import SOLDIERS, helmet

_JUNGLE, _LEAF, _LIT_LEAF = "#14472f", "#1b5a39", "#236b41"
_SHADE, _FROND = "#0f3a27", "#2f8549"
_SAND, _BANK, _PRINT = "#e6c383", "#a97c42", "#a06f34"
_RED, _GOLD = "#c9252f", "#ffc928"
_WAYS = {"north": 0, "east": 90, "south": 180, "west": 270}


def _treetop(x: float, y: float, scale: float, turn: float = 0) -> str:
    lobes = [turned(turn + at, circle(64, 24, 22, "{0}")) for at in range(0, 360, 60)]
    crown = circle(64, 64, 44, "{0}") + "".join(lobes)
    layers = ((66, 74, 1, _SHADE), (64, 64, 1, _LEAF), (56, 52, 0.6, _LIT_LEAF))
    return placed(x, y, scale, *(placed(*at, crown.format(colour)) for *at, colour in layers))


def _palm(x: float, y: float, scale: float) -> str:
    fronds = pair(
        shape("M64 48Q30 14 6 58Q34 42 64 48Z", _FROND),
        shape("M64 48Q60 6 22 14Q48 24 64 48Z", _FROND),
        shape("M64 46Q26 46 28 90Q42 62 64 46Z", _FROND),
    )
    trunk = line("M64 52Q72 84 62 116", "#4f5a2c", 11)
    return placed(x, y, scale, oval(64, 118, 28, 8, _SHADE), trunk, fronds)


_GROUNDS = (
    _treetop(44, 42, 0.62) + _treetop(86, 84, 0.62, 20),
    _treetop(88, 38, 0.55, 15) + _treetop(48, 76, 0.72, 40),
    _treetop(64, 60, 0.92, 10),
    _treetop(98, 100, 0.4) + _palm(60, 62, 0.98),
)


def _trail(course: str, cap: str = "butt") -> str:
    return flood(_JUNGLE) + line(course, _BANK, 112, cap) + line(course, _SAND, 100, cap)


def _chevron(x: float = 64, y: float = 64, turn: float = 0) -> str:
    return placed(x, y, 1, turned(turn, line("M42 76L64 52L86 76", _PRINT, 15)))


# Each of these bends is drawn as if the trail entered it heading north.
_BENDS = {
    0: _trail("M64 130V-2") + _chevron(),
    90: _trail("M64 130V120A56 56 0 0 1 120 64H130") + _chevron(78, 69, 90),
    270: _trail("M64 130V120A56 56 0 0 0 8 64H-2") + _chevron(50, 69, 270),
}
_OPEN_END = _trail("M64 130V62", "round") + _chevron(64, 68)
_ARROW = shape("M64 20L102 62H78V104H50V62H26Z", _GOLD, 8)


def _plate(fill: str, rim: str, *marks: str) -> str:
    face = box(6, 6, 116, 116, fill, 17)
    return box(0, 0, 128, 128, rim, 22) + face + (inside(face, *marks) if marks else "")


_CLEARING = box(0, 0, 128, 128, _SAND, 22)
_OCTAGON = "M42 10H86L118 42V86L86 118H42L10 86V42Z"


def _danger(*marks: str) -> str:
    """Draw the marks on a stop sign, which is the shape that all four traps share."""
    sign = shape(_OCTAGON, _RED)
    return sign + inside(sign, *marks) + line(_OCTAGON, _RED, 9)


def _ripples(y: float, colour: str) -> str:
    return shape(f"M0 {y}q16-12 32 0t32 0t32 0t32 0V128H0Z", colour)


_STRIPES = (line(f"M{x} 140l150-150", "#4a0a12", 15) for x in range(-140, 140, 44))
_RAYS = (turned(at, shape("M64 64L48-40H80Z", "#fff2a8")) for at in range(0, 360, 40))
_STANDS = {
    "": _plate(WHITE, WHITE),
    "-trapped": _plate("#f0323c", _RED, *_STRIPES),
    "-aboard": _plate(_GOLD, "#f09a12", *_RAYS),
}

_HELICOPTER = inked(
    line("M26 26H118", "#39424f", 7),
    line("M74 26V44M60 88V104M92 88V104M46 105H106Q114 105 116 99", "#39424f", 7),
    shape("M8 44H17L25 58H56V80L14 70Z", "#7fae35", 3),
    shape("M44 62Q46 42 76 42Q116 42 119 74Q118 92 94 92H66Q44 90 44 62Z", "#7fae35"),
    shape("M84 50Q108 52 111 72H84Z", "#d5f3ff", 2),
)
_SQUAD = ((26, "#ffabc6"), (102, "#9aa7b8"), (64, "#ff9a3c"))
_ROTOR = line("M14 17H114M64 17V60M48 96V115M80 96V115M26 115H98Q108 115 110 107", INK, 9)
_TENT = inked(
    line("M64 40V12", INK, 4),
    shape("M66 10L94 19L66 29Z", _RED),
    shape("M64 34L116 110H12Z", "#7fa63a", 4),
    shape("M64 34L116 110H64Z", "#587a26"),
    shape("M64 64L83 112H45Z", INK),
)
_PREDATOR = (
    pair(line("M44 28Q12 36 13 96M42 44Q24 64 28 114", "#15121c", 13)),
    shape("M64 10Q104 10 102 54L90 96L74 118H54L38 96L26 54Q24 10 64 10Z", "#c5ced8"),
    shape("M64 10Q104 10 102 54L90 96L74 118H64Z", "#97a3b2"),
    shape("M28 44L64 60L100 44L95 70L64 78L33 70Z", INK),
    pair(shape("M37 55L58 65L55 71L39 66Z", "#ff3b30", 3), line("M52 92L58 110", INK, 6)),
)
_SIGNS = {
    "vines": _danger(
        line("M64 8C48 36 80 52 64 78C56 92 58 104 72 102", WHITE, 9),
        shape("M62 40Q70 16 98 30Q88 56 62 40Z", WHITE),
        shape("M64 58Q52 32 24 46Q36 74 64 58Z", WHITE),
        shape("M66 76Q82 54 106 70Q92 96 66 76Z", WHITE),
    ),
    "mud": _danger(
        shape("M38 26H68V56Q98 58 100 80V94H38Z", WHITE, 6),
        line("M60 42H74", _RED, 6),
        _ripples(92, "#5c3214"),
    ),
    "bridge": _danger(
        shape("M14 48H58L50 56L56 63Q36 66 36 92H14Z", WHITE),
        shape("M114 48H74L66 56L73 63Q92 66 92 92H114Z", WHITE),
        pair(line("M30 50V33M47 50V33M24 33H54", WHITE, 6, "butt")),
        shape("M0 92" + "q8 10 16 0" * 8 + "V128H0Z", "#62c0ff"),
    ),
    "lost": _danger(
        line("M44 46C45 19 87 21 85 46C84 62 64 60 64 75", WHITE, 16), circle(64, 99, 10, WHITE)
    ),
    "tunnel": shape("M10 114V64A54 54 0 0 1 118 64V114Z", "#7f62c9", 4)
    + line("M64 10V40M24 26L44 48M104 26L84 48M10 72H36M118 72H92", "#553c9a", 5, "butt")
    + shape("M32 116V68A32 32 0 0 1 96 68V116Z", "#160d2b"),
    "advance": figures("+1", 62, 64, 66, "#0b6b2c", 19),
    "retreat": figures("-1", 62, 64, 66, "#1f41b0", 19),
    "start": placed(64, 63, 1, _TENT),
}
_LANDMARKS = {
    "choppa": _STANDS["-aboard"] + placed(64, 63, 0.95, _HELICOPTER),
    "predator": _plate("#ff5a1f", "#15121c") + placed(64, 64, 0.95, inked(*_PREDATOR)),
}
_SQUARES = {name: _CLEARING + sign for name, sign in _SIGNS.items()} | _LANDMARKS


def _count(text: str) -> str:
    badge = circle(97, 96, 32, WHITE) + circle(97, 96, 28, INK)
    return badge + figures(text, 97, 96, 40 if text == "+" else 32, WHITE, 18)


def _soldier(name: str, stand: str, count: str = "") -> str:
    figure = haloed(SOLDIERS[name]) if stand == "-trapped" else SOLDIERS[name]
    if count:
        return _STANDS[stand] + placed(56, 56, 0.84, figure) + _count(count)
    return _STANDS[stand] + placed(64, 64, 0.82 if stand == "-trapped" else 0.97, figure)


def _plates() -> dict[str, str]:
    plates = dict(_SQUARES)
    for square in (5, 10, 15, 20):
        number = figures(str(square), 64, 64, 50, "#8a5c26")
        plates[f"mile-{square}"] = _CLEARING + number
    for count in range(4, 13):
        squad = "".join(inked(oval(x, 42, 15, 12, fur), helmet(x, 32, 0.5)) for x, fur in _SQUAD)
        plates[f"crowd-{count}"] = _STANDS[""] + squad + figures(str(count), 64, 91, 44, INK, 19)
    for name in SOLDIERS:
        plates[f"{name}-aboard"] = (
            _STANDS["-aboard"] + _ROTOR + placed(64, 72, 0.74, SOLDIERS[name])
        )
        for stand, most in (("", 3), ("-trapped", 2)):
            plates[f"{name}{stand}"] = _soldier(name, stand)
            plates[f"{name}{stand}-many"] = _soldier(name, stand, "+")
            for count in range(2, most + 1):
                plates[f"{name}{stand}-{count}"] = _soldier(name, stand, str(count))
    return plates


def tiles() -> dict[str, str]:
    drawn = {name: flood(_JUNGLE) + plate for name, plate in _plates().items()}
    drawn |= {f"ground-{at}": flood(_JUNGLE) + plants for at, plants in enumerate(_GROUNDS)}
    for way, heading in _WAYS.items():
        drawn[f"lay-{way}"] = flood(_JUNGLE) + turned(heading, _ARROW)
        drawn[f"path-{way}"] = turned(heading, _OPEN_END)
        for onward, after in _WAYS.items():
            if bend := _BENDS.get((after - heading) % 360):
                drawn[f"path-{way}-{onward}"] = turned(heading, bend)
    icons = _SQUARES | {name: _SIGNS[name] for name in ("vines", "mud", "bridge", "lost")}
    icons |= {name: icon(soldier) for name, soldier in SOLDIERS.items()}
    icons |= {"jungle": _CLEARING + _chevron(turn=90), "choppa": icon(_HELICOPTER)}
    return drawn | {f"icon-{name}": drawing for name, drawing in icons.items()}
