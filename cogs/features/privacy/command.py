"""What is stored about a person: telling, exporting and erasing it."""

import asyncio

from cogs.cog import Cog, Services, anywhere, click, command
from cogs.features.privacy import actions
from cogs.features.privacy.export import export_files
from cogs.features.privacy.screens import privacy
from cogs.games import named_record
from cogs.platform.periodic import every
from cogs.platform.reply import Reply
from cogs.ui.parts import confirmation, download, notice
from rules.engine.store import Shards
from rules.refusal import Refusal

MOST_EXPORTS = 10
"""This counts the export that is being made and those that wait for it."""


class Privacy(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._one_export = asyncio.Lock()
        self._exporting: set[int] = set()
        """The people whose export is being made, or is waiting."""

    @anywhere
    @command("privacy")
    async def privacy(self, reply: Reply) -> None:
        stored = "".join(feature.privacy_text(reply) for feature in self.features)
        await reply.private(privacy(self.policy_url, reply.words, stored))

    @click(actions.export)
    async def export(self, reply: Reply) -> None:
        if reply.user_id in self._exporting:
            raise Refusal("export-under-way")
        if len(self._exporting) >= MOST_EXPORTS:
            raise Refusal("exports-busy")
        self.dispatcher.charge_heavy(reply)
        self._exporting.add(reply.user_id)
        try:
            if len(self._exporting) > 1:
                await reply.say("privacy-export-waits")
            async with self._one_export:
                await self._send_export(reply)
        finally:
            self._exporting.remove(reply.user_id)

    async def _send_export(self, reply: Reply) -> None:
        summary = await self.engine.privacy.export(reply.user_id)
        games = self.engine.privacy.export_games(reply.user_id, named_record)
        async for file in export_files(summary, games):
            key = "privacy-exported" if file.is_last else "privacy-export-goes-on"
            await reply.private(download(reply.words(key), file.name, file.data))

    @click(actions.ask_to_erase)
    async def ask_to_erase(self, reply: Reply) -> None:
        words = reply.words
        question, yes = words("privacy-confirm"), words("privacy-erase")
        await reply.update(confirmation(question, yes, actions.erase(), words))

    @click(actions.erase)
    async def erase(self, reply: Reply) -> None:
        for match in await self.engine.privacy.erase(reply.user_id):
            self.publisher.deliver(match)
        await reply.update(notice(reply.words("privacy-erased")))

    @every(60 * 60)
    async def purge(self, shards: Shards) -> None:
        if 0 in shards.ids:  # One process does this for all of them.
            await self.engine.privacy.forget_old_servers()
