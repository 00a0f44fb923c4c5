"""The private panel and the DM that show a player their secret card."""

from cogs.games.choppa.jungle import CARD_FACES, COLOUR, PIECES
from cogs.games.choppa.previews import effect, landing_of, rest_risk, target_landing
from cogs.ui import match_actions
from cogs.ui.links import board_link
from cogs.ui.parts import GREEN, Component, Screen, button, option, panel, row, select, small, text
from cogs.ui.seat_labels import SeatLabels, seat_names
from cogs.ui.words import Words
from rules.games.choppa.race import COVER, FRAG, REST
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
    lines, seen, emoji = _face(view, card, words), assumed(view, seat), ""
    # A card cannot be played from Start, so where it will lead is not known yet.
    if square and (squares := view.house.moves(card)):
        landing, risk = landing_of(view, seat, squares), card == REST and rest_risk(view, seat)
        if risk != "late":
            emoji = landing.emoji
            lines.append(f"{emoji} {landing.told('card-lands', words)}")
        if risk:
            lines.append(f"⚠️ **{words('card-rest-warning', risk=risk)}**")
    play: Component | None
    if not square and view.house.moves(card):
        play = row(button(words("card-look-again"), match_actions.my_card(match.id)))
    elif card in (COVER, FRAG):
        targets = (_target(view, seat, card, other, labels) for other in view.targets(seat))
        play = select(
            match_actions.play_card_on(match.id, dealt, seen), words("card-choose-target"), targets
        )
        if not play:
            lines = [*_face(view, card, words), words("card-no-target")]
    else:
        label = words("choppa-play", card=words(f"card-{card}"))
        custom_id = match_actions.play_card(match.id, dealt, f"play {card}", seen)
        play = row(button(label, custom_id, GREEN, emoji))
    when = words("card-when" if square else "card-when-on-start", two_dice=int(view.house.two_dice))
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
    words, to_go = labels.words, len(view.tiles) - 1 - view.soldiers[seat - 1].square
    about = words("card-target-at", count=to_go)
    if (landing := target_landing(view, holder, card, seat)) and landing.kind != "plain":
        about = words("card-target-would", at=about, would=landing.told("card-target-lands", words))
    return option(labels.label(seat), f"play {card} {seat}", labels.piece(seat), about)
