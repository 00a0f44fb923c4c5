"""The host's private options for a lobby."""

from collections.abc import Sequence

from cogs.board.lobby import _add_computer, _pace
from cogs.features.play import actions
from cogs.features.play.actions import LobbySwitch
from cogs.games import SCREENS, seat_labels
from cogs.hooks import Hooks
from cogs.ui.parts import RED, Component, Screen, button, option, panel, row, select, text
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.engine.lobby import INVITATION
from rules.games.game import Level
from rules.match import MatchView
from rules.match.parts import Pace


def options(match: MatchView, words: Words, features: Sequence[Hooks], *, host: bool) -> Screen:
    """The host gets every option. A moderator who is not the host gets only Cancel."""
    cancel = row(button(words("cancel"), actions.cancel(match.id), RED))
    heading, colour = text(f"### {words('options')}"), SCREENS[match.game].colour
    if not host:
        return panel(heading, cancel, colour=colour)

    def switch(which: LobbySwitch, key: str, on: bool) -> Component:
        return button(words(key, on=int(on)), actions.switch(match.id, which, not on))

    rules, quick = match.rules, f"{match.game}-quick-set-up"
    other_pace = Pace.SLOW if match.terms.pace is Pace.LIVE else Pace.LIVE
    added = [button for each in features for button in each.option_buttons(match, words)]
    return panel(
        heading,
        row(
            *(_add_computer(match, level, words) for level in rules.levels if level != Level.NORMAL)
        ),
        row(
            button(_pace(match, words), actions.pace(match.id, other_pace)),
            switch(LobbySwitch.QUICK_SET_UP, quick, match.quick_set_up)
            if rules.in_set_up
            else None,
            switch(LobbySwitch.COACHING, "switch-coaching", match.coaching)
            if rules.analysed
            else None,
            *added,
        ),
        _remove_select(match, seat_labels(match.game, match.seats, words)),
        cancel,
        colour=colour,
    )


def _remove_select(match: MatchView, labels: SeatLabels) -> Component | None:
    """Each option names the person as well as the piece, which may change hands meanwhile."""
    others = [
        option(labels.label(number), f"{seat.piece}:{seat.user_id or 0}", labels.piece(number))
        for number, seat in enumerate(match.seats, 1)
        if seat.user_id != match.lobby.host_id
    ]
    if match.lobby.invited:
        others.append(option(labels.words("remove-challenge"), INVITATION))
    return select(actions.remove(match.id), labels.words("remove"), others)
