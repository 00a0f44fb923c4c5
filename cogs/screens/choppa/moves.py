"""Laying a tile, and rolling."""

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.choppa.jungle import ARROWS, CARD, PREDATOR, TILES, pile_line, predator
from cogs.screens.parts import BLUE, Component, button, option, row, select, small
from rules.choppa.pile import CHOPPA, LOOSE_TILES, obstacles
from rules.choppa.race import SPOTTED
from rules.choppa.state import BUILD, ROLL, Choppa
from rules.engine.match import Table


def prompt(view: Choppa, cast: Cast) -> list[str]:
    words, tag = cast.words, cast.tag(view.mover)
    if view.phase == BUILD:
        number = len(view.tiles)
        lays = words("choppa-prompt-lay", number=number, of=number + view.to_lay - 1)
        lines = [f"{tag} {lays}", small(words("choppa-how-to-lay"))]
        if any(view.pile):
            lines.append(words("choppa-pile", tiles=pile_line(view.pile)))
        return lines
    square = view.soldiers[view.mover - 1].square
    ahead = view.tiles[square + 1 : square + SPOTTED]
    rolls = "  ".join([f"{die}{TILES[tile]}" for die, tile in enumerate(ahead, 1)])
    lines = [f"{tag} {words('choppa-prompt-roll')}", words("choppa-ahead", tiles=rolls)]
    if (prowling := predator(view)) is not None:
        lines.append(f"{PREDATOR} {words('choppa-predator-at', square=prowling)}")
    return lines


def notes(view: Choppa, cast: Cast) -> list[str]:
    """Why some tiles are not on offer, and why some buttons are disabled."""
    if view.phase != BUILD:
        return []
    words = cast.words
    tiles = obstacles(view.tiles, view.pile).items()
    reasons = [(f"tile-{tile}", code) for tile, code in tiles if code]
    ways = ((way, view.path.obstacle(way, view.to_lay)) for way in ARROWS)
    reasons += [(f"way-{way}", code) for way, code in ways if code and code != "occupied"]
    return [
        words("choppa-barred", what=words(key), why=words(f"choppa-why-{code}"))
        for key, code in reasons
    ]


def controls(table: Table, cast: Cast, pick: str) -> list[Component | None]:
    view: Choppa = table.view
    words = cast.words
    if view.phase != BUILD:
        roll = button(words("choppa-roll"), actions.move(table.id, table.turn, ROLL), BLUE, "🎲")
        return [row(roll, button(words("my-card"), actions.my_card(table.id), emoji=CARD))]
    tiles, ways = view.legal_tiles(), view.legal_directions()
    pick = pick if pick in tiles else tiles[0]  # Jungle comes first, while there is any.
    options = [
        option(
            words(f"tile-{tile}") if tile == CHOPPA else _with_count(view, tile, cast),
            tile,
            TILES[tile],
            words(f"tile-{tile}-effect"),
            chosen=tile == pick,
        )
        for tile in tiles
    ]
    directions = [
        button(
            words(f"way-{way}"),
            actions.move(table.id, table.turn, f"lay {pick} {way}"),
            BLUE,
            disabled=way not in ways,
        )
        for way in ARROWS
    ]
    return [
        select(actions.pick(table.id, table.turn), words("choppa-pick-tile"), options),
        row(*directions),
        row(
            button(words("choppa-lay-for-me"), actions.delegate_turn(table.id, table.turn)),
            button(words("choppa-finish-path"), actions.delegate_set_up(table.id)),
        ),
    ]


def step_label(view: Choppa, step: str, cast: Cast) -> str:
    words = cast.words
    match step.split():
        case ["lay", tile, way]:
            return words("choppa-lay", tile=words(f"tile-{tile}"), way=words(f"way-{way}"))
        case ["play", card, target]:
            player = cast.label(int(target))
            return words("choppa-play-on", card=words(f"card-{card}"), player=player)
        case ["play", card]:
            return words("choppa-play", card=words(f"card-{card}"))
    return words("choppa-roll")


def _with_count(view: Choppa, tile: str, cast: Cast) -> str:
    count = view.pile[LOOSE_TILES.index(tile)]
    return cast.words("choppa-tiles-left", tile=cast.words(f"tile-{tile}"), count=count)
