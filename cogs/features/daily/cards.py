"""The mover's card in a Choppa puzzle. In a game, it is played from a panel of its own."""

from collections.abc import Iterator, Mapping

from cogs.games.choppa.jungle import CARD_FACES
from cogs.games.choppa.previews import effect, step_label
from cogs.ui.custom_id import CustomId
from cogs.ui.names import escaped
from cogs.ui.parts import BLUE, LONGEST_LABEL, Component, button, row, small, text
from cogs.ui.seat_labels import SeatLabels
from rules.games.choppa.state import Choppa


def card_parts(
    view: Choppa, ids: Mapping[str, CustomId], labels: SeatLabels
) -> Iterator[Component | None]:
    """A button for each way to play the card, above what the card does."""
    words, card = labels.words, view.soldiers[view.mover - 1].card
    if not card:
        return
    name = words(f"card-{card}")
    notes = [words("choppa-describe-card", card=name, effect=effect(view, card, words))]
    for step in view.card_plays(view.mover):
        label, (_, _, *target) = step_label(view, step, labels), step.split()
        if target and len(label) > LONGEST_LABEL:  # A phone would cut off what it does.
            notes.append(f"{escaped(label)}.")
            label = words("choppa-play-on", card=name, player=labels.label(int(target[0])))
        yield row(button(label, ids[step], BLUE, CARD_FACES[card]))
    yield text(*map(small, notes))
