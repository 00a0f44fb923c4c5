"""The form for the `tiles` house rule, which takes lines such as "Advance: 3"."""

import re

from cogs.games.choppa.jungle import TILES, pile_line
from cogs.games.screens import TextForm
from cogs.ui.words import Words
from rules.games.choppa.pile import JUNGLE, LOOSE_TILES, read_pile
from rules.games.house_rules import HouseRules
from rules.refusal import Refusal

# Copying a message from desktop Discord gives the names of its emoji, such as :herb:.
_SHORTCODES = "green_square herb hiking_boot wood question cyclone zap leftwards_arrow_with_hook"
_DRAWN = {TILES[tile].rstrip("\ufe0f"): tile for tile in LOOSE_TILES}
_DRAWN |= {f":{code}:": tile for code, tile in zip(_SHORTCODES.split(), LOOSE_TILES, strict=True)}
_PASTED = re.compile(rf"({'|'.join(_DRAWN)})[\ufe0f\u2060]*(\s*[^\W\d_]{{2}})?")
_COUNT = re.compile(r"(?P<tile>.*?)[\s:=×]*(?:\bx\s*)?(?P<count>-?\d{1,4})")


def _text(house_rules: HouseRules, words: Words) -> str:
    """Fill in the form. On a path of the usual length the jungle count is left out, so that jungle
    still fills up the path after the player has changed another count.
    """
    counts = dict(zip(LOOSE_TILES, read_pile(house_rules.get("tiles", {})), strict=True))
    specials = {tile: count for tile, count in counts.items() if tile != JUNGLE}
    if sum(counts.values()) == sum(read_pile({})):
        counts = specials
    return "\n".join(f"{words(f'tile-{tile}')}: {count}" for tile, count in counts.items())


def _read(typed: str, words: Words) -> dict[str, int]:
    """Accept a tile's name in the player's language, its word in a record, or its emoji."""
    known = {words(f"tile-{tile}").casefold(): tile for tile in LOOSE_TILES}
    typed = _PASTED.sub(lambda found: f"\n{found[2] or _DRAWN[found[1]] + ' '}", typed)
    counts: dict[str, int] = {}
    for line in filter(None, map(str.strip, re.split(r"[\n,;]", typed))):
        found = _COUNT.fullmatch(line)
        if found is None:
            raise Refusal("tile-line", name=line)
        name = " ".join(found["tile"].casefold().split())
        tile = known.get(name, name)
        if tile in counts:
            raise Refusal("tile-twice", name=found["tile"])
        counts[tile] = int(found["count"])
    return counts


def _drawing(house_rules: HouseRules, words: Words) -> str:
    return pile_line(read_pile(house_rules.get("tiles", {})))


FORM = TextForm(_text, _read, _drawing)
