"""Choppa's prompt and buttons, for laying a tile and for rolling or keeping a die."""

from functools import cache
from random import Random

from cogs.games.choppa.jungle import ARROWS, CARD, DIE, PREDATOR, TILES, predator
from cogs.games.choppa.previews import die_landing, keep_label
from cogs.ui import match_actions
from cogs.ui.parts import BLUE, GREY, Component, button, option, row, select
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.choppa.laying import any_tile, lowest_way
from rules.games.choppa.pile import CHOPPA, JUNGLE, LOOSE_TILES, obstacles
from rules.games.choppa.race import PREDATOR_HEAD_START, best_aboard, predator_square
from rules.games.choppa.state import BUILD, ROLL, Choppa
from rules.match import MatchView


def prompt(view: Choppa, labels: SeatLabels) -> list[str]:
    turn = f"{labels.piece(view.mover)} **{_request(view, labels)}**"
    return [turn, *(f"{TILES[CHOPPA]} {line}" for line in last_call(view, labels))]


def _request(view: Choppa, labels: SeatLabels) -> str:
    words, player = labels.words, labels.name(view.mover)
    if view.phase == BUILD:
        number = len(view.tiles)
        return words("choppa-prompt-lay", player=player, number=number, of=number + view.to_lay - 1)
    if not view.rolls:
        return words("choppa-prompt-roll", player=player)
    low, high = sorted(view.rolls)
    return words("choppa-prompt-keep", player=player, low=low, high=high, doubles=int(low == high))


def last_call(view: Choppa, labels: SeatLabels) -> list[str]:
    """Once someone is aboard, say who would win as things stand, and what it takes to beat them."""
    if not view.last_round():
        return []
    best = best_aboard(view.soldiers)
    spare, names = view.soldiers[best[0] - 1].spare or 0, ", ".join(map(labels.name, best))
    if view.house.exact_landing:
        return [labels.words("choppa-last-round-exact", player=names, people=len(best))]
    counts = {"people": len(best), "count": spare, "needed": spare + 1}
    return [labels.words("choppa-last-round", player=names, **counts)]


def next_round(view: Choppa, seat: int) -> int:
    """Return the round of `seat`'s next choice. A lost turn and a Rest Up each delay it by one."""
    soldier = view.soldiers[seat - 1]
    has_moved = seat in view.order[: view.turn]
    return view.rounds + 1 + has_moved + soldier.lost_turns + soldier.resting


def notes(view: Choppa, labels: SeatLabels) -> list[str]:
    """Say when the Predator moves or, while building, how to lay and why a tile is not offered."""
    words = labels.words
    if view.phase != BUILD:
        hunted = view.house.predator and not view.last_round()
        return [f"{PREDATOR} {_predator_note(view, words)}"] if hunted else []
    barred: dict[str, list[str]] = {}
    for tile, code in obstacles(view.tiles, view.pile).items():
        if code:
            barred.setdefault(code, []).append(words(f"tile-{tile}"))
    how = [words("choppa-how-to-lay")] if len(view.tiles) <= len(view.soldiers) else []
    return how + [
        words("choppa-barred", what=", ".join(what), why=words(f"choppa-why-{code}"))
        for code, what in barred.items()
    ]


def _predator_note(view: Choppa, words: Words) -> str:
    now, coming = predator(view), predator_square(view.rounds + 1, view.tiles)
    if now is None or coming is None:
        return words("choppa-predator-coming", count=PREDATOR_HEAD_START - view.rounds)
    turns = sum(not view.soldiers[seat - 1].out for seat in view.order[view.turn :])
    return words("choppa-predator-next", squares=coming - now, count=turns)


def controls(match: MatchView, labels: SeatLabels, pick: str) -> list[Component | None]:
    view: Choppa = match.view
    words = labels.words
    if view.phase == BUILD:
        return _laying_controls(match, words, pick)
    my_card = button(words("my-card"), match_actions.my_card(match.id), emoji=CARD)
    if view.rolls:
        # Each die has a row to itself, so that a long label cannot push another button aside.
        return [*map(row, _dice_buttons(match, words)), row(my_card)]
    roll = button(words("choppa-roll"), match_actions.move(match.id, match.turn, ROLL), BLUE, DIE)
    return [row(roll, my_card)]


def _dice_buttons(match: MatchView, words: Words) -> list[Component]:
    view: Choppa = match.view
    buttons = [
        button(
            keep_label(view, die, words),
            match_actions.move(match.id, match.turn, step),
            BLUE,
            _picture(view, die),
        )
        for step, die in view.keeps().items()
    ]
    if len(buttons) == 1:
        unused = match_actions.move(match.id, match.turn, "keep again")
        buttons.append(button(words("choppa-same-die"), unused, emoji=DIE, disabled=True))
    return buttons


def _picture(view: Choppa, die: int) -> str:
    """Show the tile that a die leads to, or just the die if that tile does nothing."""
    emoji = die_landing(view, die).emoji
    return DIE if emoji == TILES[JUNGLE] else emoji


def _laying_controls(match: MatchView, words: Words, pick: str) -> list[Component | None]:
    view: Choppa = match.view
    tiles, left = view.legal_tiles(), dict(zip(LOOSE_TILES, view.pile, strict=True))
    if pick not in tiles:
        # The seed is public and fixed for the turn, so a redrawn board offers the same tile.
        pick = any_tile(view, Random(f"{match.seed_hash} {len(view.tiles)}"))
    options = [
        option(*_tile_option(tile, left.get(tile, 0), words.language), chosen=tile == pick)
        for tile in tiles
    ]
    suggested = lowest_way(view)

    def direction(way: str) -> Component:
        code = view.path.obstacle(way, view.to_lay)
        return button(
            words(f"choppa-why-{code}" if code else f"way-{way}"),
            match_actions.move(match.id, match.turn, f"lay {pick} {way}"),
            BLUE if way == suggested else GREY,
            ARROWS[way],
            disabled=bool(code),
        )

    return [
        select(match_actions.pick(match.id, match.turn), words("choppa-pick-tile"), options),
        row(direction("west"), direction("east")),
        row(direction("north"), direction("south")),
        row(
            button(words("choppa-lay-for-me"), match_actions.delegate_turn(match.id, match.turn)),
            button(words("choppa-finish-path"), match_actions.delegate_set_up(match.id)),
        ),
    ]


@cache
def _tile_option(tile: str, count: int, language: str) -> tuple[str, str, str, str]:
    words = Words(language)
    name = words(f"tile-{tile}")
    label = words("choppa-tiles-left", tile=name, count=count) if count else name
    return label, tile, TILES[tile], words(f"tile-{tile}-effect")
