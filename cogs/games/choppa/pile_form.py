"""The form for the `tiles` house rule, which takes lines such as "Advance: 3" or "no tunnels"."""

import re
from difflib import get_close_matches
from unicodedata import combining, normalize

from cogs.games.choppa.jungle import TILES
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
_COUNT = re.compile(r"(-?\d{1,4})")
_WORD = re.compile(r"[^\W\d_]+")
# These hold the words of all five languages, because people mix theirs with English.
_NONE = re.compile(r"\b(no|none|without|kein\w*|ohne|sin|sem|sans|pas de)\b", re.IGNORECASE)
_FILLER = re.compile(r"x|and|und|y|et|e|de|tiles?|plättchen|losetas?|tuiles?|peças?")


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
    """Accept a tile's name in the player's language, its word in a record, or its emoji.

    A name need only be close, which covers plurals and slips of the thumb.
    """
    known = {_unaccented(words(f"tile-{tile}").casefold()): tile for tile in LOOSE_TILES}
    known |= {tile: tile for tile in LOOSE_TILES}
    typed = _PASTED.sub(lambda found: f" {found[2] or _DRAWN[found[1]] + ' '}", typed)
    counts: dict[str, int] = {}
    for line in re.split(r"[\n,;]", typed):
        for name, count in _pairs(line.strip()):
            close = get_close_matches(_unaccented(name), known, n=1, cutoff=0.8)
            tile = known[close[0]] if close else name
            if tile in counts:
                raise Refusal("tile-twice", name=name)
            counts[tile] = count
    if typed.strip() and not counts:
        raise Refusal("tile-line", name=typed.strip())
    return counts


def _pairs(line: str) -> list[tuple[str, int]]:
    """Pair each name in a line with its count. Either all counts lead, or all names do."""
    parts = _COUNT.split(line if _COUNT.search(line) else _NONE.sub(" 0 ", line, count=1))
    names, counts = [*map(_name, parts[::2])], [*map(int, parts[1::2])]
    names = names[:-1] if not names[-1] else names[1:] if not names[0] else names
    if len(names) != len(counts) or not all(names):
        raise Refusal("tile-line", name=line)
    return list(zip(names, counts, strict=True))


def _name(text: str) -> str:
    return " ".join(word for word in _WORD.findall(text.casefold()) if not _FILLER.fullmatch(word))


def _unaccented(name: str) -> str:
    return "".join(letter for letter in normalize("NFD", name) if not combining(letter))


def _drawing(house_rules: HouseRules, words: Words) -> str:
    """Name each tile with its count, in words that the form reads back."""
    counts = zip(LOOSE_TILES, read_pile(house_rules.get("tiles", {})), strict=True)
    return ", ".join(f"{words(f'tile-{tile}')}:\xa0{count}" for tile, count in counts if count)


FORM = TextForm(_text, _read, _drawing)
