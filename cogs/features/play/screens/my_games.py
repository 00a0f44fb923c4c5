"""A person's open games, with the ones that wait for them first."""

from collections.abc import Callable, Sequence

from cogs.features.play.screens.company import company
from cogs.games import SCREENS, seat_labels
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.links import board_url
from cogs.ui.parts import (
    ROOM,
    Component,
    Screen,
    button,
    fitting,
    notice,
    panel,
    small,
    text,
    timestamp,
)
from cogs.ui.words import Words
from rules.engine.aside import MOST_ASIDE
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Status

MOST_GAMES_LISTED = 15
_MOST_BUTTONS = 10
"""Each Resume button takes three of the 40 components that a message may have."""


def my_games(matches: Sequence[MatchView], user_id: int, guild_id: int, words: Words) -> Screen:
    """`guild_id` is where the person is. Only a game that began there can be resumed there."""
    if not matches:
        return notice(words("games-none"))
    ordered = _urgent_first(matches, user_id)
    here = [m for m in ordered if m.can_be_resumed and m.origin.guild_id == guild_id]
    shared = [match for match in here if not match.alone]
    own = [match for match in here if match.alone][::-1][:MOST_ASIDE]
    aside = [*shared, *own][:_MOST_BUTTONS]
    resumable = {match.id: _listed(match, user_id, words) for match in aside}
    at_limit = sum(match.can_be_resumed and match.alone for match in matches) >= MOST_ASIDE
    note = small(words("games-most-aside", count=MOST_ASIDE)) if at_limit else ""
    elsewhere = f" {words('games-resume-elsewhere')}"
    lines = [
        _listed(match, user_id, words) + (elsewhere if match.can_be_resumed else "")
        for match in [match for match in ordered if match not in here][:MOST_GAMES_LISTED]
    ]
    count = fitting(lines, ROOM - sum(map(len, [*resumable.values(), note])))
    unlisted = len(matches) - count - len(aside)
    rest = small(words("games-more", count=unlisted)) if unlisted else ""
    sections = (
        _section(line, button(words("resume"), match_actions.resume(match_id)))
        for match_id, line in resumable.items()
    )
    heading = f"### {words('games-title')}"
    return panel(text(heading, *lines[:count], rest), *sections, text(note) if note else None)


def which_game(
    matches: Sequence[MatchView], user_id: int, choose: Callable[[int], CustomId], words: Words
) -> Screen:
    """Ask which of the games in a DM a command is meant for."""
    listed = _urgent_first(matches, user_id)[:_MOST_BUTTONS]
    lines = [_listed(match, user_id, words) for match in listed]
    sections = [
        _section(line, button(words("games-this-one"), choose(match.id)))
        for match, line in zip(listed, lines, strict=True)
    ][: fitting(lines, ROOM)]
    unlisted = len(matches) - len(sections)
    rest = text(small(words("games-more", count=unlisted))) if unlisted else None
    return panel(text(f"### {words('games-which')}"), *sections, rest)


def _section(line: str, beside: Component) -> Component:
    """Discord calls this a section: a text with a button beside it."""
    return {"type": 9, "components": [text(line)], "accessory": beside}


def _urgent_first(matches: Sequence[MatchView], user_id: int) -> list[MatchView]:
    return sorted(matches, key=lambda match: (user_id not in match.awaited_ids, _due(match)))


def _due(match: MatchView) -> float:
    return match.timing.deadline or match.timing.idle_until or 0


def _listed(match: MatchView, user_id: int, words: Words) -> str:
    game = words(f"game-{match.game}")
    if not match.lost_channel:
        game = f"[{game}]({board_url(match)})"
    if others := company(match, user_id, words):
        game = words("games-with", game=game, player=others)
    if match.origin.guild_id != NO_SERVER and not match.lost_channel:
        game = words("games-in", game=game, channel=f"<#{match.origin.channel_id}>")
    return f"{SCREENS[match.game].icon} {game}\n{small(_status(match, user_id, words))}"


def _status(match: MatchView, user_id: int, words: Words) -> str:
    if match.timing.aside:
        ends = timestamp(match.timing.idle_until or 0)
        return words("games-channel-deleted" if match.lost_channel else "games-aside", time=ends)
    if match.timing.held:
        return words("games-held" if match.origin.traits.has_timers else "games-held-until-click")
    if match.status is Status.LOBBY:
        if user_id in match.lobby.to_accept and user_id != match.lobby.host_id:
            return words("games-to-accept")
        return words("games-challenged" if user_id in match.awaited_ids else "games-lobby")
    if user_id not in match.awaited_ids:
        mover = seat_labels(match.game, match.seats, words).name(match.to_move or 1)
        return words("games-waiting", player=mover)
    if match.alone:
        return words("games-turn")
    return words("games-turn-until", time=timestamp(match.timing.deadline or 0))
