"""The host's private options for a lobby."""

from collections.abc import Collection, Iterator, Sequence

from cogs.board.lobby import add_computer_button
from cogs.features.play import actions
from cogs.features.play.actions import LobbySwitch
from cogs.games import SCREENS, seat_labels
from cogs.hooks import Hooks
from cogs.ui.parts import (
    Component,
    Screen,
    button,
    divider,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.ui.rivals import FACES, rival_name, style
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.engine.lobby import INVITATION
from rules.games.game import Level
from rules.games.rivals import Rival
from rules.match import MatchView
from rules.match.parts import Pace


def options(
    match: MatchView,
    words: Words,
    features: Sequence[Hooks],
    *,
    host: bool,
    rivals: Collection[Rival] = (),
) -> Screen:
    """The host gets every option. A moderator who is not the host can only cancel the lobby.

    `rivals` are those whom the host may add.
    """
    cancel = row(button(words("cancel"), actions.ask_to_cancel(match.id)))
    heading, colour = f"### {words('options')}", SCREENS[match.game].colour
    if not host:
        return panel(text(heading, words("options-moderator")), cancel, colour=colour)
    levels = [level for level in match.rules.levels if level != Level.NORMAL]
    added = [button for each in features for button in each.option_buttons(match, words)]
    return panel(
        text(heading, words("options-about")),
        *(part for setting in _settings(match, words) for part in setting),
        row(*added),
        divider(),
        row(*(add_computer_button(match, level, words) for level in levels)),
        _rival_select(match, rivals, words),
        _remove_select(match, seat_labels(match.game, match.seats, words)),
        cancel,
        colour=colour,
    )


def _settings(match: MatchView, words: Words) -> Iterator[tuple[Component | None, Component]]:
    """Each setting's button, and the sentence below it that explains the setting."""

    def switch(which: LobbySwitch, key: str, on: bool) -> tuple[Component | None, Component]:
        flip = button(words(key, on=int(on)), actions.switch(match.id, which, not on))
        return row(flip), text(small(words(f"{key}-about")))

    pace = match.terms.pace
    label = words(f"pace-{pace}", time=words.duration(match.turn_seconds))
    other = actions.pace(match.id, Pace.SLOW if pace is Pace.LIVE else Pace.LIVE)
    yield row(button(label, other)), text(small(words("pace-about")))
    if match.rules.in_set_up:
        yield switch(LobbySwitch.QUICK_SET_UP, f"{match.game}-quick-set-up", match.quick_set_up)
    if match.rules.analysed:
        yield switch(LobbySwitch.COACHING, "switch-coaching", match.coaching)


def _rival_select(match: MatchView, rivals: Collection[Rival], words: Words) -> Component | None:
    if not (match.has_room or match.computers):
        return None
    seated = {seat.rival for seat in match.seats}
    free = [
        option(rival_name(rival, words), rival, FACES[rival], style(rival, match.game, words))
        for rival in Rival
        if rival in rivals and rival in match.rules.rival_players and rival not in seated
    ]
    prompt = words("rival-add" if match.has_room else "rival-swap")
    return select(actions.add_rival(match.id), prompt, free)


def _remove_select(match: MatchView, labels: SeatLabels) -> Component | None:
    """Each option names the person as well as the piece, which may change hands meanwhile.

    People on boards of their own may be strangers, whose IDs stay hidden, so they are not listed.
    """
    others = [
        option(labels.label(number), f"{seat.piece}:{seat.user_id or 0}", labels.piece(number))
        for number, seat in enumerate(match.seats, 1)
        if seat.user_id != match.lobby.host_id and not (seat.user_id and match.origin.own_boards)
    ]
    if match.lobby.invited:
        others.append(option(labels.words("remove-challenge"), INVITATION))
    return select(actions.remove(match.id), labels.words("remove"), others)
