"""A sample of the alert about an open lobby."""

from cogs.features.lobby_alerts.screens import lobby_alert
from cogs.samples import PLAYER, SampleGames, Samples


def screens(games: SampleGames) -> Samples:
    lobby = next(iter(games.by_name.values())).lobby
    return {"lobby alert": lobby_alert(lobby.seen_by(None), [PLAYER.id])}
