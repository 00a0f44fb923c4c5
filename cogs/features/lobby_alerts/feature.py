"""How lobby alerts plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.lobby_alerts import actions, samples
from cogs.features.lobby_alerts.screens import offer_alerts
from cogs.features.lobby_alerts.sender import LobbyAlertSender
from cogs.features.settings.screens import switch_button
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, divider, row, text
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.lobby_alerts import PERSON_GAP_HOURS, AlertStore, LobbyAlerts
from rules.match import MatchView


class LobbyAlertsFeature(Feature):
    def __init__(self, engine: Engine, store: AlertStore) -> None:
        self.alerts = LobbyAlerts(store, engine.matches)
        engine.privacy.personal_data.append(self.alerts)

    def cogs(self, services: Services) -> list[Cog]:
        return [LobbyAlertSender(services, self.alerts)]

    def more_buttons(self, match: MatchView, words: Words) -> list[Component]:
        offer = offer_alerts(match, words)
        return [offer] if offer else []

    async def notification_parts(self, reply: Reply) -> list[Component | None]:
        if not reply.interaction.client.get_guild(reply.guild_id):
            return []
        on, words = await self.alerts.wanted(reply.guild_id, reply.user_id), reply.words
        switch = switch_button("alerts-switch", on, actions.lobby_alerts(not on), words)
        return [divider(), text(words("alerts-about", hours=PERSON_GAP_HOURS)), row(switch)]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
