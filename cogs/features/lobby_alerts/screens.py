"""The alert about an open lobby, and the button that offers such alerts."""

from collections.abc import Sequence

from cogs.features.lobby_alerts import actions
from cogs.games import seat_labels
from cogs.ui.links import board_url
from cogs.ui.parts import Component, Screen, button, link, notice, small
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Status


def lobby_alert(match: MatchView, user_ids: Sequence[int]) -> Screen:
    """The alert is never edited or deleted, so it says only what stays true."""
    words = Words(match.origin.language)
    host = seat_labels(match.game, match.seats, words).name(match.seat_of(match.lobby.host_id) or 1)
    news = words("alert-lobby", player=host, game=words(f"game-{match.game}"))
    return notice(
        f"{news}\n{small(' '.join(f'<@{user_id}>' for user_id in user_ids))}",
        link(words("alert-go"), board_url(match)),
        button(words("alert-stop"), actions.lobby_alerts(False)),
    )


def offer_alerts(match: MatchView, words: Words) -> Component | None:
    on_server = match.origin.guild_id != NO_SERVER and match.origin.surface == "channel"
    offered = on_server and match.status is Status.LOBBY
    return button(words("alerts-offer"), actions.lobby_alerts(True)) if offered else None
