"""A player's secret card: its private panel, and its DM."""

from cogs import actions
from cogs.screens.cast import Cast, board_link, called
from cogs.screens.choppa.jungle import CARD_FACES, COLOUR, PIECES
from cogs.screens.choppa.moves import effect, own_card_label, own_move, target_lands
from cogs.screens.parts import (
    GREEN,
    Component,
    Screen,
    button,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.words import Words
from rules.choppa.race import COVER, FRAG
from rules.choppa.state import BUILD, Choppa
from rules.engine.match import Table
from rules.refusal import Refusal


def panel_of(table: Table, seat: int, words: Words) -> Screen:
    """Its controls are never disabled: a panel opened early must work when the turn comes."""
    view: Choppa = table.view
    cast = Cast(table.seats, PIECES, words, called(table.seats, words.language))
    card = view.soldiers[seat - 1].card
    if card is None:
        raise Refusal("no-card-yet" if view.phase == BUILD else "card-spent")
    dealt, square = table.seat(seat).dealt, view.soldiers[seat - 1].square
    if view.soldiers[seat - 1].spare is not None:
        raise Refusal("card-aboard")
    lines, dice = _face(view, card, words), int(view.house.two_dice)
    seen = assumed(view, seat)
    play: Component | None
    if not square and view.house.moves(card):  # Nobody knows yet where it will land.
        play = row(button(words("card-look-again"), actions.my_card(table.id)))
    elif card in (COVER, FRAG):
        targets = (_target(view, seat, card, other, cast) for other in view.targets(seat))
        play = select(
            actions.play_card_on(table.id, dealt, seen), words("card-choose-target"), targets
        )
        if not play:
            lines.append(words("card-no-target"))
        elif own := own_move(view, seat, card, words):
            lines.append(f"**{own}**")
    else:
        label = own_card_label(view, seat, card, words)
        play = row(button(label, actions.play_card(table.id, dealt, f"play {card}", seen), GREEN))
    key = "card-when" if square else "card-when-on-start"
    when = words(key, square=square, two_dice=dice)
    return panel(text(*lines, small(when)), play, colour=COLOUR)


def assumed(view: Choppa, seat: int) -> int:
    """The square from which the panel reckons its holder's landing; 0 if they will not move."""
    soldier = view.soldiers[seat - 1]
    return soldier.square if soldier.card and view.house.moves(soldier.card) else 0


def dm_of(table: Table, seat: int, words: Words) -> Screen | None:
    card = table.view.soldiers[seat - 1].card
    if card is None:
        return None
    return panel(
        text(words("card-dm"), *_face(table.view, card, words), small(words("card-dm-how"))),
        row(board_link(table, words)),
        colour=COLOUR,
    )


def _face(view: Choppa, card: str, words: Words) -> list[str]:
    return [f"### {CARD_FACES[card]} {words(f'card-{card}')}", effect(view, card, words)]


def _target(view: Choppa, holder: int, card: str, seat: int, cast: Cast) -> Component:
    square = view.soldiers[seat - 1].square
    where = cast.words("standing-square", square=square)
    if lands := target_lands(view, holder, card, seat, cast.words):
        where = cast.words("choppa-play", card=where, where=lands)
    return option(cast.label(seat), f"play {card} {seat}", cast.piece(seat), where)
