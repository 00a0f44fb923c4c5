"""The soldiers are sixteen animals in helmets, each with a different silhouette."""

from art.pen import INK, WHITE, box, circle, inked, inside, line, oval, pair, placed, shape, turned

_PINK, _GOLD = "#ff8fb1", "#ffc928"


def helmet(x: float, y: float, scale: float, tilt: float = 0) -> str:
    """Draw a helmet with the middle of its brim at (x, y)."""
    dome = shape("M28 64C26 18 102 18 100 64Z", "#6b8a32")
    shine = line("M43 49Q47 40 58 38", "#a9c465", 7)
    brim = box(21, 57, 86, 11, "#465e1f", 5.5)
    return turned(tilt, placed(x, y, scale, dome, shine, brim), x, y)


def _eye(x: float, y: float, r: float = 7) -> str:
    return oval(x, y, r, r * 1.15, INK) + circle(x + r / 4, y - r / 2.5, r / 3, WHITE)


_FOX = shape("M26 44H102L122 80Q92 96 72 118H56Q36 96 6 80Z", "#ff7a1a")
_TIGER = shape("M24 40H104L110 66L122 80L110 86L114 98Q64 138 14 98L18 86L6 80L18 66Z", "#ffb01f")
_BEE = oval(62, 84, 50, 34, _GOLD)
_WHALE = shape(
    "M122 82C122 38 66 36 48 68Q38 82 32 66L32 52Q48 46 48 26Q32 26 26 36Q18 26 5 28Q4 46 17 52"
    "C8 100 40 118 78 118Q122 118 122 82Z",
    "#3b9cff",
)

_FIGURES = {
    "fox": (
        pair(shape("M18 60L14 8L56 38Z", "#ff7a1a", 4), shape("M24 44L22 21L40 35Z", INK)),
        _FOX,
        inside(_FOX, pair(shape("M0 76Q48 70 62 106L64 128H0Z", WHITE))),
        pair(_eye(44, 72)),
        oval(64, 109, 10, 8, INK),
        helmet(64, 50, 0.8),
    ),
    "frog": (
        helmet(64, 42, 0.8),
        oval(64, 84, 57, 35, "#6fdc3c"),
        pair(circle(29, 50, 22, "#6fdc3c"), circle(29, 50, 15, WHITE), _eye(31, 51, 8)),
        shape("M26 84Q64 96 102 84Q92 110 64 110Q36 110 26 84Z", INK),
        oval(64, 104, 15, 6, _PINK),
    ),
    "panda": (
        pair(circle(24, 32, 18, "#34323f")),
        oval(64, 78, 52, 42, WHITE),
        pair(oval(41, 77, 13, 17, INK, 28), circle(43, 74, 4.5, WHITE)),
        oval(64, 97, 10, 7, INK),
        line("M55 109Q64 113 73 109", INK, 4),
        helmet(64, 47, 0.85),
    ),
    "tiger": (
        pair(circle(24, 36, 15, "#ffb01f"), circle(24, 36, 7, INK)),
        _TIGER,
        inside(_TIGER, pair(shape("M8 58L34 68L8 72ZM2 82L36 85L8 96Z", INK))),
        pair(oval(52, 102, 16, 14, WHITE), _eye(46, 71)),
        shape("M55 89H73L64 100Z", INK, 4),
        line("M52 109Q64 111 64 98Q64 111 76 109", INK, 4),
        helmet(64, 48, 0.85),
    ),
    "owl": (
        pair(shape("M20 62L8 20L50 40Z", "#9a6234", 4)),
        shape("M18 44H110Q122 120 64 120Q6 120 18 44Z", "#9a6234"),
        pair(circle(41, 74, 23, WHITE), circle(41, 74, 16, _GOLD), circle(41, 74, 10, INK)),
        shape("M55 90H73L64 110Z", "#ff9a1f", 4),
        helmet(64, 43, 0.8),
    ),
    "octopus": (
        pair(line("M40 76Q28 102 13 88M52 84Q52 118 32 113", "#b866ff", 15)),
        line("M64 84V114", "#b866ff", 13),
        oval(64, 58, 39, 36, "#b866ff"),
        pair(circle(48, 65, 12, WHITE), _eye(49, 66, 6.5)),
        helmet(64, 42, 0.95),
    ),
    "unicorn": (
        shape("M56 28C14 24 4 70 8 118H44Z", "#ff5fb0"),
        line("M36 50Q18 76 20 112", "#8f6bff", 9),
        shape("M72 40L110 6L90 52Z", _GOLD, 4),
        shape("M32 118Q28 70 44 44Q72 28 90 52L118 82Q126 106 102 106L74 94L78 118Z", WHITE),
        shape("M108 71L118 82Q126 106 102 106L92 102Q90 82 108 71Z", "#ffb8d2"),
        _eye(76, 68),
        helmet(54, 45, 0.68, -14),
    ),
    "monkey": (
        pair(circle(20, 72, 16, "#8a4f2a"), circle(19, 72, 9, "#ffd1a1")),
        oval(64, 74, 39, 45, "#8a4f2a"),
        pair(circle(51, 69, 16, "#ffd1a1")),
        oval(64, 95, 29, 20, "#ffd1a1"),
        pair(_eye(51, 70, 6)),
        line("M49 96Q64 110 79 96", INK, 6),
        helmet(64, 43, 0.95),
    ),
    "penguin": (
        pair(oval(22, 88, 10, 25, "#2c3a63", 30)),
        oval(64, 72, 39, 46, "#2c3a63"),
        pair(circle(52, 60, 14, WHITE)),
        oval(64, 90, 27, 27, WHITE),
        pair(_eye(51, 60, 6), oval(45, 117, 15, 6, "#ff9a1f")),
        shape("M53 72H75L64 87Z", "#ff9a1f", 4),
        helmet(64, 37, 0.85),
    ),
    "crab": (
        pair(
            line("M34 84Q16 76 20 50M36 96L11 101M42 104L26 118", "#ff4b3e", 9),
            shape("M20 56C0 50 2 18 16 9L24 34L38 13C50 30 44 54 20 56Z", "#ff4b3e"),
        ),
        oval(64, 90, 39, 26, "#ff4b3e"),
        pair(circle(50, 86, 11, WHITE), _eye(51, 87, 6)),
        line("M56 104Q64 109 72 104", INK, 5),
        helmet(64, 68, 0.72),
    ),
    "bee": (
        oval(28, 34, 15, 25, "#c8ecff", -32),
        oval(54, 31, 14, 24, "#eaf8ff", 6),
        shape("M18 76L3 88L18 96Z", INK),
        _BEE,
        inside(_BEE, line("M34 44Q22 84 34 124M63 44Q51 84 63 124", INK, 14)),
        _eye(92, 83),
        line("M86 101Q95 105 102 97", INK, 5),
        helmet(92, 62, 0.66, 16),
    ),
    "koala": (
        pair(circle(25, 46, 22, "#9aa7b8"), circle(15, 62, 10, "#9aa7b8")),
        pair(circle(24, 50, 12, "#f3e4ee")),
        oval(64, 81, 43, 38, "#9aa7b8"),
        pair(_eye(40, 79, 6)),
        oval(64, 90, 13, 19, INK),
        helmet(64, 53, 0.78),
    ),
    "pig": (
        pair(shape("M44 36Q20 18 7 34Q8 56 24 66Z", "#f2709c")),
        oval(64, 78, 48, 42, "#ffabc6"),
        pair(_eye(40, 71, 6.5)),
        oval(64, 94, 24, 17, "#ee5f90"),
        pair(oval(55, 94, 5, 7.5, INK)),
        helmet(64, 48, 0.88),
    ),
    "whale": (
        _WHALE,
        inside(_WHALE, shape("M20 108Q70 94 128 92V128H20Z", "#e2f4ff")),
        oval(56, 100, 8, 14, "#1f68c9", 40),
        _eye(92, 78),
        helmet(88, 54, 0.76, 8),
    ),
    "rabbit": (
        pair(oval(42, 36, 13, 32, "#f4ead9", -10), oval(42, 34, 6, 22, _PINK, -10)),
        oval(64, 92, 40, 30, "#f4ead9"),
        pair(_eye(46, 92, 6.5)),
        shape("M58 101H70L64 108Z", "#ee5f90", 5),
        helmet(64, 73, 0.8),
    ),
    "dragon": (
        shape("M40 44L12 8L58 32Z", _GOLD, 4),
        shape("M34 48L6 54L24 70L5 84L22 94L8 114L40 118Z", "#ff6b35"),
        shape(
            "M26 118Q18 62 44 42Q72 30 86 58L104 56Q122 48 122 70V82L78 90L114 100"
            "Q110 114 70 110L68 118Z",
            "#17c3a5",
        ),
        shape("M90 87L97 97L103 85ZM106 84L113 94L119 82Z", WHITE),
        circle(68, 68, 11, _GOLD),
        oval(70, 68, 5, 9, INK),
        circle(111, 66, 4, INK),
        helmet(62, 46, 0.7, -6),
    ),
}
SOLDIERS = {name: inked(*parts) for name, parts in _FIGURES.items()}
