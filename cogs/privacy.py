"""What is stored about a person: telling, exporting and erasing it."""

import asyncio
import gzip

import msgspec

from cogs import actions
from cogs.edge.cog import Cog, anywhere, click, command, every
from cogs.edge.reply import Reply
from cogs.screens.games import named_record
from cogs.screens.parts import confirmation, download, notice
from cogs.screens.privacy import privacy
from rules.engine.store import Shards

_LARGEST_PLAIN_EXPORT = 4_000_000  # Discord takes 10 MB, and records pack to a tenth.


class Privacy(Cog):
    @anywhere
    @command("privacy")
    async def privacy(self, reply: Reply) -> None:
        await reply.private(privacy(self.policy_url, reply.words, guest=reply.guest))

    @click(actions.export)
    async def export(self, reply: Reply) -> None:
        self.dispatcher.charge_heavy(reply)
        data = msgspec.json.encode(await self.engine.privacy.export(reply.user_id, named_record))
        filename = "stampede-data.json"
        if len(data) > _LARGEST_PLAIN_EXPORT:
            filename, data = f"{filename}.gz", await asyncio.to_thread(gzip.compress, data)
        await reply.private(download(reply.words("privacy-exported"), filename, data))

    @click(actions.ask_to_erase)
    async def ask_to_erase(self, reply: Reply) -> None:
        words = reply.words
        question, yes = words("privacy-confirm"), words("privacy-erase")
        await reply.update(confirmation(question, yes, actions.erase(), words))

    @click(actions.erase)
    async def erase(self, reply: Reply) -> None:
        for match in await self.engine.privacy.erase(reply.user_id):
            self.courier.deliver(match)
        await reply.update(notice(reply.words("privacy-erased")))

    @every(60 * 60)
    async def purge(self, shards: Shards) -> None:
        if 0 in shards.ids:  # One process does it for all.
            await self.engine.privacy.forget_old_servers()
