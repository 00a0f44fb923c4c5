"""A person's open games, with the ones that wait for them first."""

from collections.abc import Sequence

from cogs.games import SCREENS, seat_labels
from cogs.ui import match_actions
from cogs.ui.links import board_url
from cogs.ui.parts import ROOM, Screen, button, fitting, notice, panel, small, text, timestamp
from cogs.ui.words import Words
from rules.engine.aside import MOST_ASIDE
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Status

MOST_GAMES_LISTED = 15
_MOST_BUTTONS = 10
"""Each Resume button takes three of the 40 components that a message may have."""


def my_games(matches: Sequence[MatchView], user_id: int, words: Words) -> Screen:
    if not matches:
        return notice(words("games-none"))
    ordered = sorted(matches, key=lambda match: (user_id not in match.awaited_ids, _due(match)))
    shared = [match for match in ordered if match.can_be_resumed and not match.alone]
    own = [match for match in ordered if match.can_be_resumed and match.alone][::-1][:MOST_ASIDE]
    aside = [*shared, *own][:_MOST_BUTTONS]
    resumable = {match.id: _listed(match, user_id, words) for match in aside}
    note = small(words("games-most-aside", count=MOST_ASIDE)) if len(own) == MOST_ASIDE else ""
    running = [match for match in ordered if not match.can_be_resumed][:MOST_GAMES_LISTED]
    lines = [_listed(match, user_id, words) for match in running]
    count = fitting(lines, ROOM - sum(map(len, [*resumable.values(), note])))
    unlisted = len(matches) - count - len(aside)
    rest = small(words("games-more", count=unlisted)) if unlisted else ""
    sections = (
        {
            "type": 9,  # Discord calls this a section: a text with a button beside it.
            "components": [text(line)],
            "accessory": button(words("resume"), match_actions.resume(match_id)),
        }
        for match_id, line in resumable.items()
    )
    heading = f"### {words('games-title')}"
    return panel(text(heading, *lines[:count], rest), *sections, text(note) if note else None)


def _due(match: MatchView) -> float:
    return match.timing.deadline or match.timing.idle_until or 0


def _listed(match: MatchView, user_id: int, words: Words) -> str:
    labels = seat_labels(match.game, match.seats, words)
    name, place = words(f"game-{match.game}"), words("games-channel-deleted")
    if not match.lost_channel:
        name = f"[{name}]({board_url(match)})"
        place = f"<#{match.origin.channel_id}>" if match.origin.guild_id != NO_SERVER else ""
    others = [labels.name(at) for at, seat in enumerate(match.seats, 1) if seat.user_id != user_id]
    company = ", ".join(others if len(others) <= 2 else [*others[:2], "…"])
    about = " · ".join(filter(None, [place, company]))
    return f"{SCREENS[match.game].icon} {name} · {_status(match, user_id, words)}\n{small(about)}"


def _status(match: MatchView, user_id: int, words: Words) -> str:
    if match.timing.aside:
        return words("games-aside", time=timestamp(match.timing.idle_until or 0))
    if match.timing.held:
        return words("games-held" if match.origin.traits.has_timers else "games-held-until-click")
    if match.status is Status.LOBBY:
        return words("games-challenged" if user_id in match.awaited_ids else "games-lobby")
    if user_id in match.awaited_ids:
        clock = "" if match.alone else f" · {timestamp(match.timing.deadline or 0)}"
        return f"**{words('games-your-turn')}**{clock}"
    return words(
        "games-waiting", player=seat_labels(match.game, match.seats, words).name(match.to_move or 1)
    )
