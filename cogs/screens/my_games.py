"""A person's open games, with the ones that wait for them first."""

from collections.abc import Sequence

from cogs import actions
from cogs.screens.cast import board_url
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.parts import ROOM, Screen, button, fitting, notice, panel, small, text, timestamp
from cogs.words import Words
from rules.engine.aside import MOST_ASIDE
from rules.engine.match import Table
from rules.engine.parts import NO_SERVER, Status

MOST_GAMES_LISTED = 15
_MOST_BUTTONS = 10
"""Each takes three of the 40 components that a message may have."""


def my_games(tables: Sequence[Table], user_id: int, words: Words) -> Screen:
    if not tables:
        return notice(words("games-none"))
    ordered = sorted(tables, key=lambda t: (user_id not in t.awaited_ids, _due(t)))
    shared = [table for table in ordered if table.timing.aside and not table.alone]
    own = [table for table in ordered if table.timing.aside and table.alone][::-1][:MOST_ASIDE]
    aside = [*shared, *own][:_MOST_BUTTONS]
    resumable = {table.id: _listed(table, user_id, words) for table in aside}
    note = small(words("games-most-aside", count=MOST_ASIDE)) if len(own) == MOST_ASIDE else ""
    running = [table for table in ordered if not table.timing.aside][:MOST_GAMES_LISTED]
    lines = [_listed(table, user_id, words) for table in running]
    count = fitting(lines, ROOM - sum(map(len, [*resumable.values(), note])))
    unlisted = len(tables) - count - len(aside)
    rest = small(words("games-more", count=unlisted)) if unlisted else ""
    sections = (
        {
            "type": 9,  # A text with its own button beside it.
            "components": [text(line)],
            "accessory": button(words("resume"), actions.resume(match_id)),
        }
        for match_id, line in resumable.items()
    )
    heading = f"### {words('games-title')}"
    return panel(text(heading, *lines[:count], rest), *sections, text(note) if note else None)


def _due(table: Table) -> float:
    return table.timing.deadline or table.timing.idle_until or 0


def _listed(table: Table, user_id: int, words: Words) -> str:
    cast = cast_of(table.game, table.seats, words)
    name, place = words(f"game-{table.game}"), words("games-channel-deleted")
    if not table.lost_channel:
        name = f"[{name}]({board_url(table)})"
        place = f"<#{table.origin.channel_id}>" if table.origin.guild_id != NO_SERVER else ""
    others = [cast.name(at) for at, seat in enumerate(table.seats, 1) if seat.user_id != user_id]
    company = ", ".join([*others[:2], *["…"] * (len(others) > 2)])
    about = " · ".join(filter(None, [place, company]))
    return f"{SCREENS[table.game].icon} {name} · {_status(table, user_id, words)}\n{small(about)}"


def _status(table: Table, user_id: int, words: Words) -> str:
    if table.timing.aside:
        return words("games-aside", time=timestamp(table.timing.idle_until or 0))
    if table.timing.held:
        return words("guest-held" if table.origin.guest else "games-held")
    if table.status is Status.LOBBY:
        return words("games-challenged" if user_id in table.awaited_ids else "games-lobby")
    if user_id in table.awaited_ids:
        clock = "" if table.alone else f" · {timestamp(table.timing.deadline or 0)}"
        return f"**{words('games-your-turn')}**{clock}"
    return words(
        "games-waiting", player=cast_of(table.game, table.seats, words).name(table.to_move or 1)
    )
