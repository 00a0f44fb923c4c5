"""Changing settings and preferences one at a time, so that no quick click undoes another."""

import asyncio
from typing import Any

from rules.engine.preferences import MOST_VARIANTS, Preferences, ServerSettings, Variant
from rules.engine.store import SettingsStore
from rules.frozen import replace
from rules.games import GAMES
from rules.games.house_rules import HouseRules
from rules.refusal import Refusal


class StoredSettings:
    def __init__(self, store: SettingsStore) -> None:
        self.of_server, self.of_person = store.settings, store.preferences
        self._store = store
        self._lock = asyncio.Lock()  # Changes are so rare that all servers can share one lock.

    async def change_server(self, guild_id: int, **changes: Any) -> ServerSettings:
        async with self._lock:
            settings = replace(await self.of_server(guild_id), **changes)
            await self._store.save_settings(guild_id, settings)
            return settings

    async def change_house_rules(self, guild_id: int, game: str, changes: HouseRules) -> HouseRules:
        async with self._lock:
            settings = await self.of_server(guild_id)
            chosen = GAMES[game].amended(settings.house_rules.get(game, {}), changes)
            house_rules = {**settings.house_rules, game: chosen}
            await self._store.save_settings(guild_id, replace(settings, house_rules=house_rules))
            return chosen

    async def save_variant(self, guild_id: int, variant: Variant) -> None:
        """Save a variant, replacing any of the same game and name."""
        async with self._lock:
            settings = await self.of_server(guild_id)
            kept = tuple({each.key: each for each in (*settings.variants, variant)}.values())
            if len(kept) > MOST_VARIANTS:
                raise Refusal("variants-full", most=MOST_VARIANTS)
            await self._store.save_settings(guild_id, replace(settings, variants=kept))

    async def delete_variant(self, guild_id: int, key: str) -> Variant:
        async with self._lock:
            settings = await self.of_server(guild_id)
            gone = settings.variant(key)
            kept = tuple(each for each in settings.variants if each is not gone)
            await self._store.save_settings(guild_id, replace(settings, variants=kept))
            return gone

    async def change_person(self, user_id: int, **changes: bool) -> Preferences:
        async with self._lock:
            preferences = (await self.of_person(user_id))._replace(**changes)
            await self._store.save_preferences(user_id, preferences)
            return preferences
