"""The tiles of Get to da Choppa! are rounded squares, and the ground between them is empty.

Plain jungle is green and quiet, so that whatever matters stands out from it. Red always means a
lost turn. A figure without a square is not on the path, but stands beside one of its tiles.
"""

from art.pen import (
    INK,
    WHITE,
    box,
    circle,
    figures,
    haloed,
    inked,
    line,
    oval,
    pair,
    placed,
    shape,
    tile,
    turned,
)
from art.soldiers import SOLDIERS
from art.stars import STARS

_JUNGLE, _LEAF = "#3d9a57", "#8fd694"
_RED, _GOLD, _SAND = "#d8323c", "#ffc928", "#f3dca6"
_GREY = "#8b909a"  # This shows on both of Discord's themes.
_WAYS = {"north": 0, "east": 90, "south": 180, "west": 270}
_EDGES = {"north": (64, 46), "east": (84, 64), "south": (64, 84), "west": (44, 64)}

_PALM = line("M64 54Q72 82 62 106", _LEAF, 11) + pair(
    shape("M64 54Q36 24 16 62Q40 50 64 54Z", _LEAF, 4),
    shape("M64 54Q62 16 30 24Q52 34 64 54Z", _LEAF, 4),
    shape("M64 52Q32 54 35 88Q46 66 64 52Z", _LEAF, 4),
)
_CHEVRON = line("M44 74L64 52L84 74", _LEAF, 13)
_VACANCY = (
    f'<rect x="9" y="9" width="110" height="110" rx="20" fill="none" stroke="{_GREY}"'
    ' stroke-width="8" stroke-dasharray="28 22.7" stroke-dashoffset="-21"/>'
)
_ARROW = shape("M64 32L92 64H73V94H55V64H36Z", "#f0a500", 7)
_SOLE = oval(64, 46, 19, 29, WHITE) + shape("M50 86H78V94A14 14 0 0 1 50 94Z", WHITE)
_FOOTPRINTS = placed(42, 74, 0.86, turned(-10, _SOLE)) + placed(86, 54, 0.86, turned(10, _SOLE))


def _waves(y: float, colour: str) -> str:
    return shape(f"M0 {y}q16-14 32 0t32 0t32 0t32 0V128H0Z", colour)


_HELICOPTER = inked(
    line("M26 26H118", "#39424f", 7),
    line("M74 26V44M60 88V104M92 88V104M46 105H106Q114 105 116 99", "#39424f", 7),
    shape("M8 44H17L25 58H56V80L14 70Z", "#6b8a32", 3),
    shape("M44 62Q46 42 76 42Q116 42 119 74Q118 92 94 92H66Q44 90 44 62Z", "#6b8a32"),
    shape("M84 50Q108 52 111 72H84Z", "#d5f3ff", 2),
)
_TENT = inked(
    line("M64 40V12", INK, 4),
    shape("M66 10L94 19L66 29Z", _RED),
    shape("M64 34L116 110H12Z", "#7fa63a", 4),
    shape("M64 34L116 110H64Z", "#587a26"),
    shape("M64 64L83 112H45Z", INK),
)
_PREDATOR = inked(
    pair(line("M44 28Q12 36 13 96M42 44Q24 64 28 114", "#15121c", 13)),
    shape("M64 10Q104 10 102 54L90 96L74 118H54L38 96L26 54Q24 10 64 10Z", "#c5ced8"),
    shape("M64 10Q104 10 102 54L90 96L74 118H64Z", "#97a3b2"),
    shape("M28 44L64 60L100 44L95 70L64 78L33 70Z", INK),
    pair(shape("M37 55L58 65L55 71L39 66Z", "#ff3b30", 3), line("M52 92L58 110", INK, 6)),
)
_VINE = (
    line("M56 14C50 36 78 44 66 72C58 90 56 110 74 112", WHITE, 10),
    shape("M60 36Q74 6 110 24Q94 56 60 36Z", WHITE),
    shape("M66 58Q50 28 14 46Q32 78 66 58Z", WHITE),
    shape("M64 80Q84 54 114 74Q94 102 64 80Z", WHITE),
)
_BOOT = (
    shape("M32 22H68V56Q104 58 106 84V100H32Z", WHITE, 6),
    line("M58 36H74M58 51H74", _RED, 6),
    _waves(95, "#5c3214"),
)
_BRIDGE = (
    shape("M15 110V48H113V110H97V100A33 34 0 0 0 31 100V110Z", WHITE, 2),
    line("M18 48V28H110V48M41 28V48M87 28V48", WHITE, 8),
    line("M70 16L57 42L71 54L60 76", _RED, 11, "butt"),
    _waves(102, "#4db4ff"),
)

_SQUARES = {
    "start": tile(_SAND, placed(64, 64, 0.86, _TENT)),
    "choppa": tile(_GOLD, placed(64, 63, 0.9, _HELICOPTER)),
    "jungle": tile(_JUNGLE, _PALM),
    "vines": tile(_RED, *_VINE),
    "mud": tile(_RED, *_BOOT),
    "bridge": tile(_RED, *_BRIDGE),
    "lost": tile(
        _RED,
        line("M42 46C43 16 88 18 86 46C85 63 64 60 64 76", WHITE, 17),
        circle(64, 102, 11, WHITE),
    ),
    "tunnel": tile(
        "#8465d6",
        shape("M18 128V66A46 46 0 0 1 110 66V128Z", "#cdbdfa"),
        shape("M34 128V68A30 30 0 0 1 94 68V128Z", "#160d2b"),
    ),
    "advance": tile("#2585e6", figures("+1", 62, 64, 58, WHITE, 18)),
    "retreat": tile("#ff9f2e", figures("-1", 62, 64, 58, INK, 18)),
    "predator": tile("#c6f432", placed(64, 64, 0.92, _PREDATOR)),
    "footprints": tile(_JUNGLE, inked(_FOOTPRINTS)),
}


def tiles() -> dict[str, str]:
    drawn = _SQUARES | {"ground": ""}
    for way, heading in _WAYS.items():
        drawn[f"jungle-{way}"] = tile(_JUNGLE, turned(heading, _CHEVRON))
        drawn[f"lay-{way}"] = _VACANCY + turned(heading, _ARROW)
    # These footprints keep to one edge, to show which of the neighbouring tiles they belong to.
    for way, (x, y) in _EDGES.items():
        drawn[f"footprints-{way}"] = inked(placed(x, y, 0.8, _FOOTPRINTS))
    for name, soldier in SOLDIERS.items():
        drawn[name] = tile(_JUNGLE, box(12, 12, 104, 104, WHITE, 17), placed(64, 64, 0.8, soldier))
    for name, soldier in SOLDIERS.items():
        drawn[f"{name}-beside"] = haloed(placed(64, 64, 0.86, soldier))
    return drawn | STARS
