"""The live board's move buttons, for a position that belongs to no running match."""

from collections.abc import Mapping

from cogs.games import SCREENS
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Component, row
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Origin, Status, Terms


def practice_controls(
    game: str,
    view: State,
    labels: SeatLabels,
    step_ids: Mapping[str, CustomId],
    pick_id: CustomId | None = None,
    pick: str = "",
) -> list[Component]:
    """Draw the game's controls with these custom_ids, and leave out those that need a match."""
    ours = {match_actions.move(0, 0, step): custom_id for step, custom_id in step_ids.items()}
    if pick_id:
        ours[match_actions.pick(0, 0)] = pick_id

    def redirected(control: Component) -> Component | None:
        if control.get("disabled"):
            return control
        custom_id = ours.get(control["custom_id"])
        return {**control, "custom_id": custom_id} if custom_id else None

    real = filter(None, SCREENS[game].controls(_match_view(game, view, labels), labels, pick))
    return [*filter(None, (row(*map(redirected, each["components"])) for each in real))]


def _match_view(game: str, view: State, labels: SeatLabels) -> MatchView:
    """A made-up match, because a game draws its controls from a match."""
    return MatchView(
        id=0,
        game=game,
        origin=Origin(NO_SERVER, 0),
        terms=Terms(),
        seats=tuple(labels.seats),
        status=Status.PLAYING,
        view=view,
        turn=0,
        recent=(),
        new_events=0,
        odds=None,
        votes=(),
        seed_hash="",
        seed=None,
        message_id=None,
    )
