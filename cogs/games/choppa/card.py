"""The private panel and the DM that show a player their secret card."""

from cogs.games.choppa.jungle import CARD_FACES, COLOUR, PIECES
from cogs.games.choppa.moves import effect, own_card_label, own_move, target_lands
from cogs.ui import match_actions
from cogs.ui.links import board_link
from cogs.ui.parts import GREEN, Component, Screen, button, option, panel, row, select, small, text
from cogs.ui.seat_labels import SeatLabels, seat_names
from cogs.ui.words import Words
from rules.games.choppa.race import COVER, FRAG
from rules.games.choppa.state import BUILD, Choppa
from rules.match import MatchView
from rules.refusal import Refusal


def panel_of(match: MatchView, seat: int, words: Words) -> Screen:
    """Build the panel. Its buttons stay enabled, as it may be opened before the player's turn."""
    view: Choppa = match.view
    labels = SeatLabels(match.seats, PIECES, words, seat_names(match.seats, words.language))
    card = view.soldiers[seat - 1].card
    if card is None:
        raise Refusal("no-card-yet" if view.phase == BUILD else "card-spent")
    dealt, square = match.seat(seat).dealt, view.soldiers[seat - 1].square
    if view.soldiers[seat - 1].spare is not None:
        raise Refusal("card-aboard")
    lines, dice = _face(view, card, words), int(view.house.two_dice)
    seen = assumed(view, seat)
    play: Component | None
    # A card cannot be played from Start, so where it will lead is not known yet.
    if not square and view.house.moves(card):
        play = row(button(words("card-look-again"), match_actions.my_card(match.id)))
    elif card in (COVER, FRAG):
        targets = (_target(view, seat, card, other, labels) for other in view.targets(seat))
        play = select(
            match_actions.play_card_on(match.id, dealt, seen), words("card-choose-target"), targets
        )
        if not play:
            lines.append(words("card-no-target"))
        elif own := own_move(view, seat, card, words):
            lines.append(f"**{own}**")
    else:
        label = own_card_label(view, seat, card, words)
        play = row(
            button(label, match_actions.play_card(match.id, dealt, f"play {card}", seen), GREEN)
        )
    key = "card-when" if square else "card-when-on-start"
    when = words(key, square=square, two_dice=dice)
    return panel(text(*lines, small(when)), play, colour=COLOUR)


def assumed(view: Choppa, seat: int) -> int:
    """Return the square that the panel's labels count from, or 0 if its holder will not move."""
    soldier = view.soldiers[seat - 1]
    return soldier.square if soldier.card and view.house.moves(soldier.card) else 0


def dm_of(match: MatchView, seat: int, words: Words) -> Screen | None:
    card = match.view.soldiers[seat - 1].card
    if card is None:
        return None
    return panel(
        text(words("card-dm"), *_face(match.view, card, words), small(words("card-dm-how"))),
        row(board_link(match, words)),
        colour=COLOUR,
    )


def _face(view: Choppa, card: str, words: Words) -> list[str]:
    return [f"### {CARD_FACES[card]} {words(f'card-{card}')}", effect(view, card, words)]


def _target(view: Choppa, holder: int, card: str, seat: int, labels: SeatLabels) -> Component:
    square = view.soldiers[seat - 1].square
    where = labels.words("standing-square", square=square)
    if lands := target_lands(view, holder, card, seat, labels.words):
        where = labels.words("choppa-play", card=where, where=lands)
    return option(labels.label(seat), f"play {card} {seat}", labels.piece(seat), where)
