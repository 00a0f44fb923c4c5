"""The notice of an open lobby, and the offer of them."""

from collections.abc import Sequence

from cogs import actions
from cogs.screens.cast import board_url
from cogs.screens.games import cast_of
from cogs.screens.parts import Component, Screen, button, link, notice, small
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import NO_SERVER, Status


def lobby_notice(table: Table, user_ids: Sequence[int]) -> Screen:
    """It stays in the channel, so it says only what stays true."""
    words = Words(table.origin.language)
    host = cast_of(table.game, table.seats, words).name(table.seat_of(table.lobby.host_id) or 1)
    news = words("notice-lobby", player=host, game=words(f"game-{table.game}"))
    return notice(
        f"{news}\n{small(' '.join(f'<@{user_id}>' for user_id in user_ids))}",
        link(words("notice-go"), board_url(table)),
        button(words("notice-stop"), actions.lobby_notices(False)),
    )


def offer_notices(table: Table, words: Words) -> Component | None:
    on_server = table.origin.guild_id != NO_SERVER and table.origin.surface == "channel"
    offered = on_server and table.status is Status.LOBBY
    return button(words("notices-offer"), actions.lobby_notices(True)) if offered else None
