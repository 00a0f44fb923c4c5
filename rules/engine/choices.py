"""Changing a server's settings or a person's preferences, so that quick clicks lose nothing."""

import asyncio
from typing import Any

from rules.engine.community import Preferences, ServerSettings
from rules.engine.store import CommunityStore
from rules.game import HouseRules
from rules.games import GAMES


class Choices:
    def __init__(self, store: CommunityStore) -> None:
        self._store = store
        self._lock = asyncio.Lock()  # These are too rare to need one for each server.

    async def change_settings(self, guild_id: int, **changes: Any) -> ServerSettings:
        async with self._lock:
            settings = (await self._store.settings(guild_id))._replace(**changes)
            await self._store.save_settings(guild_id, settings)
            return settings

    async def change_house_rules(self, guild_id: int, game: str, changes: HouseRules) -> HouseRules:
        async with self._lock:
            settings = await self._store.settings(guild_id)
            chosen = GAMES[game].house_rules({**settings.house_rules.get(game, {}), **changes})
            house_rules = {**settings.house_rules, game: chosen}
            await self._store.save_settings(guild_id, settings._replace(house_rules=house_rules))
            return chosen

    async def change_preferences(self, user_id: int, **changes: bool) -> Preferences:
        async with self._lock:
            preferences = (await self._store.preferences(user_id))._replace(**changes)
            await self._store.save_preferences(user_id, preferences)
            return preferences
