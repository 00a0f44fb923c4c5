"""Choppa's prompt and buttons, for laying a tile and for rolling or keeping a die."""

from collections.abc import Callable
from functools import cache

from cogs.games.choppa.jungle import ARROWS, CARD, DIE, PREDATOR, TILES
from cogs.ui import match_actions
from cogs.ui.parts import BLUE, Component, button, option, row, select, small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.choppa.pile import CHOPPA, LOOSE_TILES, TRAPS, TUNNEL, obstacles
from rules.games.choppa.race import (
    PREDATOR_HEAD_START,
    PREDATOR_PACE,
    REST,
    SPOTTED,
    best_aboard,
    landing,
    predator_square,
)
from rules.games.choppa.state import BUILD, ROLL, Choppa
from rules.match import MatchView


def prompt(view: Choppa, labels: SeatLabels) -> list[str]:
    words, tag = labels.words, labels.tag(view.mover)
    if view.phase == BUILD:
        number = len(view.tiles)
        lays = words("choppa-prompt-lay", number=number, of=number + view.to_lay - 1)
        return [f"{tag} {lays}"]
    return [
        *([f"{tag} {dice(view, words)}"] if view.rolls else _roll_prompt(view, labels)),
        *(small(f"{TILES[CHOPPA]} {line}") for line in last_call(view, words, labels.piece)),
        *(small(f"{PREDATOR} {line}") for line in countdown(view, words)),
    ]


def next_round(view: Choppa, seat: int) -> int:
    """Return the round of `seat`'s next choice. A lost turn and a Rest Up each delay it by one."""
    soldier = view.soldiers[seat - 1]
    has_moved = seat in view.order[: view.turn]
    return view.rounds + 1 + has_moved + soldier.lost_turns + soldier.resting


def dice(view: Choppa, words: Words) -> str:
    return words("choppa-prompt-keep", first=view.rolls[0], second=view.rolls[1])


def last_call(view: Choppa, words: Words, name_of: Callable[[int], str]) -> list[str]:
    """Return the line that announces the last round, once someone is aboard."""
    if not view.last_round():
        return []
    best = best_aboard(view.soldiers)
    spare = view.soldiers[best[0] - 1].spare or 0
    return [words("choppa-last-round", player=", ".join(map(name_of, best)), count=spare)]


def _roll_prompt(view: Choppa, labels: SeatLabels) -> list[str]:
    """Ask the mover to roll, and show the tile that each roll would land on."""
    words, tag = labels.words, labels.tag(view.mover)
    square, rolls = view.soldiers[view.mover - 1].square, []
    for die, at in enumerate(range(square + 1, min(square + SPOTTED, len(view.tiles))), 1):
        chain = landing(view.tiles, at)
        out = f"→\u2060{chain[-1]}" if view.tiles[chain[-1]] == TUNNEL else ""
        rolls.append(f"{die}\u2060{TILES[view.tiles[at]]}\u2060{out}")
    return [
        f"{tag} {words('choppa-prompt-roll')} · {words('choppa-ahead')}",
        "\xa0 ".join(rolls),  # On a shared line, the list could break between a roll and its tile.
    ]


def notes(view: Choppa, labels: SeatLabels) -> list[str]:
    """Say when the Predator comes or, while building, why a tile or direction is not allowed."""
    words = labels.words
    if view.phase != BUILD:
        rounds = PREDATOR_HEAD_START - view.rounds
        coming = words("choppa-predator-coming", count=rounds, pace=PREDATOR_PACE)
        return [f"{PREDATOR} {coming}"] if _hunted(view) and rounds > 1 else []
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
    """Return the warning that the Predator moves at the end of this round, if it does."""
    coming = predator_square(view.rounds + 1, view.tiles)
    if coming is None or not _hunted(view):
        return []
    turns = sum(not view.soldiers[seat - 1].out for seat in view.order[view.turn :])
    return [words("choppa-predator-next", square=coming, count=turns)]


def _hunted(view: Choppa) -> bool:
    """Return whether the Predator can still move. After the last round it does not."""
    return view.house.predator and not view.last_round()


def controls(match: MatchView, labels: SeatLabels, pick: str) -> list[Component | None]:
    view: Choppa = match.view
    words = labels.words
    if view.phase != BUILD:
        moves = [
            button(
                _keep_label(view, die, words), match_actions.move(match.id, match.turn, step), BLUE
            )
            for step, die in view.keeps().items()
        ] or [
            button(words("choppa-roll"), match_actions.move(match.id, match.turn, ROLL), BLUE, DIE)
        ]
        # Without its emoji, My card usually fits on a phone beside a button for a die.
        emoji = "" if view.rolls else CARD
        return [row(*moves, button(words("my-card"), match_actions.my_card(match.id), emoji=emoji))]
    tiles, ways = view.legal_tiles(), view.legal_directions()
    pick = pick if pick in tiles else tiles[0]  # Jungle comes first, while there is any.
    left = dict(zip(LOOSE_TILES, view.pile, strict=True))
    options = [
        option(*_tile_option(tile, left.get(tile, 0), words.language), chosen=tile == pick)
        for tile in tiles
    ]
    directions = [
        button(
            words(f"way-{way}"),
            match_actions.move(match.id, match.turn, f"lay {pick} {way}"),
            BLUE,
            disabled=way not in ways,
        )
        for way in ARROWS
    ]
    return [
        select(match_actions.pick(match.id, match.turn), words("choppa-pick-tile"), options),
        row(*directions),
        row(
            button(words("choppa-lay-for-me"), match_actions.delegate_turn(match.id, match.turn)),
            button(words("choppa-finish-path"), match_actions.delegate_set_up(match.id)),
        ),
    ]


def step_label(view: Choppa, step: str, labels: SeatLabels) -> str:
    words = labels.words
    match step.split():
        case ["lay", tile, way]:
            return words("choppa-lay", tile=words(f"tile-{tile}"), way=words(f"way-{way}"))
        case ["play", card, target]:
            name, player = words(f"card-{card}"), labels.label(int(target))
            label = words("choppa-play-on", card=name, player=player)
            if lands := target_lands(view, view.mover, card, int(target), words):
                label = words("choppa-play", card=label, where=lands)
            if squares := view.house.moves(card):
                own = lands_on(view, view.mover, squares, words)
                label = words("choppa-play-and-move", play=label, where=own)
            return label
        case ["keep", die]:
            return _keep_label(view, int(die), words)
        case ["play", card]:
            return own_card_label(view, view.mover, card, words)
    return words("choppa-roll")


def effect(view: Choppa, card: str, words: Words) -> str:
    strong = int(view.house.strong_cards)
    return words(f"card-{card}-effect", count=view.house.moves(card), strong_cards=strong)


def own_card_label(view: Choppa, seat: int, card: str, words: Words) -> str:
    where = lands_on(view, seat, view.house.moves(card), words)
    if card == REST and view.last_round():
        where = words("choppa-lands-too-late")
    key = "choppa-play-later" if card == REST and not view.last_round() else "choppa-play"
    return words(key, card=words(f"card-{card}"), where=where)


def target_lands(view: Choppa, seat: int, card: str, target: int, words: Words) -> str:
    """Say where the card moves its target.

    It is empty if the target will not move, which is also so when the player's own move wins the
    game first.
    """
    own, push = view.house.moves(card), view.house.push(card)
    wins = own and not view.house.last_call and _end(view, seat, own) == len(view.tiles) - 1
    return lands_on(view, target, push, words) if push and not wins else ""


def own_move(view: Choppa, seat: int, card: str, words: Words) -> str:
    """Say where a strong Cover Fire or Frag takes the one who plays it."""
    squares = view.house.moves(card)
    return words("choppa-own-move", where=lands_on(view, seat, squares, words)) if squares else ""


def _keep_label(view: Choppa, die: int, words: Words) -> str:
    """Label a die's button. A warning comes first, so that it is read before the click."""
    end, where = _end(view, view.mover, die), lands_on(view, view.mover, die, words)
    if die == SPOTTED:
        where = words("choppa-lands-hidden")
    elif end is not None and view.tiles[end] not in TRAPS:
        if end <= view.soldiers[view.mover - 1].square:
            where = words("choppa-lands-back", square=end)
        elif view.tiles[end] in (TUNNEL, CHOPPA):
            return words("choppa-keep", die=die, where=where)
        else:  # This label is short, so that the buttons take fewer rows.
            return words("choppa-keep-plain", die=die, square=end)
    return words("choppa-keep-warned", die=die, where=where[0].upper() + where[1:])


def lands_on(view: Choppa, seat: int, squares: int, words: Words) -> str:
    """Say in a few words where `seat` would end up after moving `squares`."""
    if (end := _end(view, seat, squares)) is None:
        return words("choppa-lands-nowhere")
    tile = view.tiles[end]
    if tile == CHOPPA and view.house.last_call:
        spare = max(0, view.soldiers[seat - 1].square + squares - end)
        return words("choppa-aboard", count=spare)
    kind = "trap" if tile in TRAPS else tile if tile in (TUNNEL, CHOPPA) else "plain"
    return words("choppa-lands", kind=kind, square=end, tile=words(f"tile-{tile}"))


def _end(view: Choppa, seat: int, squares: int) -> int | None:
    """Return the square where `seat` would stop, or None if it would overshoot the Choppa."""
    goal, last = view.soldiers[seat - 1].square + squares, len(view.tiles) - 1
    if goal > last and view.house.exact_landing:
        return None
    return landing(view.tiles, max(0, min(goal, last)))[-1]


@cache
def _tile_option(tile: str, count: int, language: str) -> tuple[str, str, str, str]:
    words = Words(language)
    name = words(f"tile-{tile}")
    label = words("choppa-tiles-left", tile=name, count=count) if count else name
    return label, tile, TILES[tile], words(f"tile-{tile}-effect")
