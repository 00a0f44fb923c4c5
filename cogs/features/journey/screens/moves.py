"""The player's moves. The board is private, so their card is on it, and not under My card."""

from collections.abc import Callable
from typing import Any

from cogs.board.position import prompt
from cogs.board.practice import practice_controls
from cogs.games.choppa.jungle import CARD_FACES
from cogs.games.choppa.previews import effect, step_label
from cogs.ui.custom_id import CustomId
from cogs.ui.names import escaped
from cogs.ui.parts import LONGEST_LABEL, Component, button, row, small, text
from cogs.ui.seat_labels import SeatLabels
from rules.features.journey.feats import PLAYER
from rules.games.choppa.state import Choppa


def moves(
    game: str, view: Any, labels: SeatLabels, id_of: Callable[[str], CustomId]
) -> list[Component | None]:
    ids = {step: id_of(step) for step in view.legal()}
    card = _card(view, labels, id_of) if isinstance(view, Choppa) else []
    return [prompt(game, view, labels), *practice_controls(game, view, labels, ids), *card]


def _card(
    view: Choppa, labels: SeatLabels, id_of: Callable[[str], CustomId]
) -> list[Component | None]:
    """Give each way to play the card a button. What its label has no room for is said below."""
    words, card = labels.words, view.soldiers[PLAYER - 1].card
    if card is None:
        return []
    name, buttons = words(f"card-{card}"), []
    notes = [f"{CARD_FACES[card]} **{name}** {effect(view, card, words)}"]
    if not view.soldiers[PLAYER - 1].square:
        notes.append(words("journey-card-waits"))
    for step in view.card_plays(PLAYER):
        label = step_label(view, step, labels)
        if len(label) > LONGEST_LABEL:
            notes.append(escaped(label))
            _, _, *target = step.split()
            label = name
            if target:
                label = words("choppa-play-on", card=name, player=labels.label(int(target[0])))
        buttons.append(row(button(label, id_of(step), emoji=CARD_FACES[card])))
    return [*buttons, text(*map(small, notes))]
