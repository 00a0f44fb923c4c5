"""Laying a tile, and rolling."""

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.choppa.jungle import ARROWS, CARD, PREDATOR, TILES
from cogs.screens.parts import BLUE, Component, button, option, row, select, small
from cogs.words import Words
from rules.choppa.pile import CHOPPA, LOOSE_TILES, TRAPS, TUNNEL, obstacles
from rules.choppa.race import (
    COVER,
    COVER_MOVES,
    DECOY,
    DECOY_MOVES,
    PREDATOR_HEAD_START,
    PREDATOR_PACE,
    REST_MOVES,
    SPOTTED,
    landing,
    predator_square,
)
from rules.choppa.state import BUILD, ROLL, Choppa
from rules.engine.match import Table


def prompt(view: Choppa, cast: Cast) -> list[str]:
    words, tag = cast.words, cast.tag(view.mover)
    if view.phase == BUILD:
        number = len(view.tiles)
        lays = words("choppa-prompt-lay", number=number, of=number + view.to_lay - 1)
        return [f"{tag} {lays}"]
    square, rolls = view.soldiers[view.mover - 1].square, []
    for die, at in enumerate(range(square + 1, min(square + SPOTTED, len(view.tiles))), 1):
        chain = landing(view.tiles, at)
        out = f"→\u2060{chain[-1]}" if view.tiles[chain[-1]] == TUNNEL else ""
        rolls.append(f"{die}\u2060{TILES[view.tiles[at]]}\u2060{out}")
    return [
        f"{tag} {words('choppa-prompt-roll')} · {words('choppa-ahead')}",
        "\xa0 ".join(rolls),  # A line of its own, or it would break between a roll and its tile.
        *(small(f"{PREDATOR} {line}") for line in countdown(view, words)),
    ]


def notes(view: Choppa, cast: Cast) -> list[str]:
    """When the Predator comes; or why some tiles are not on offer, and some buttons disabled."""
    words = cast.words
    if view.phase != BUILD:
        rounds = PREDATOR_HEAD_START - view.rounds
        coming = words("choppa-predator-coming", count=rounds, pace=PREDATOR_PACE)
        return [f"{PREDATOR} {coming}"] if view.house.predator and rounds > 1 else []
    tiles = obstacles(view.tiles, view.pile).items()
    reasons = [(f"tile-{tile}", code) for tile, code in tiles if code]
    ways = ((way, view.path.obstacle(way, view.to_lay)) for way in ARROWS)
    reasons += [(f"way-{way}", code) for way, code in ways if code and code != "occupied"]
    barred: dict[str, list[str]] = {}
    for key, code in reasons:
        barred.setdefault(code, []).append(words(key))
    how = [words("choppa-how-to-lay")] if len(view.tiles) <= 2 * len(view.soldiers) else []
    return how + [
        words("choppa-barred", what=", ".join(what), why=words(f"choppa-why-{code}"))
        for code, what in barred.items()
    ]


def countdown(view: Choppa, words: Words) -> list[str]:
    """Once the Predator is to move at the end of this round. The board never leaves it out."""
    coming = predator_square(view.rounds + 1, view.tiles)
    if coming is None or not view.house.predator:
        return []
    turns = sum(not view.soldiers[seat - 1].out for seat in view.order[view.turn :])
    return [words("choppa-predator-next", square=coming, count=turns)]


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
            name, player = words(f"card-{card}"), cast.label(int(target))
            played = words("choppa-play-on", card=name, player=player)
            lands = card == COVER and lands_on(view, int(target), COVER_MOVES, words)
            return words("choppa-play", card=played, where=lands) if lands else played
        case ["play", card]:
            return own_card_label(view, view.mover, card, words)
    return words("choppa-roll")


def own_card_label(view: Choppa, seat: int, card: str, words: Words) -> str:
    where = lands_on(view, seat, DECOY_MOVES if card == DECOY else REST_MOVES, words)
    return words("choppa-play", card=words(f"card-{card}"), where=where)


def lands_on(view: Choppa, seat: int, squares: int, words: Words) -> str:
    """Where `seat` would end up by going so far, in two or three words."""
    goal, last = view.soldiers[seat - 1].square + squares, len(view.tiles) - 1
    if goal > last and view.house.exact_landing:
        return words("choppa-lands-nowhere")
    end = landing(view.tiles, min(goal, last))[-1]
    tile = view.tiles[end]
    kind = "trap" if tile in TRAPS else tile if tile in (TUNNEL, CHOPPA) else "plain"
    return words("choppa-lands", kind=kind, square=end, tile=words(f"tile-{tile}"))


def _with_count(view: Choppa, tile: str, cast: Cast) -> str:
    count = view.pile[LOOSE_TILES.index(tile)]
    return cast.words("choppa-tiles-left", tile=cast.words(f"tile-{tile}"), count=count)
