"""Saving house rules as a server's named variants, and sharing them as codes."""

import unicodedata

from cogs.cog import Cog, Services, click
from cogs.features.house_rules import actions
from cogs.features.house_rules.panel import change, current
from cogs.features.house_rules.screens.variants import variants_panel
from cogs.platform.drafts import Drafts
from cogs.platform.permissions import is_manager, require_manager
from cogs.platform.reply import Reply
from cogs.ui.names import LONGEST, plain, safe
from rules.engine.preferences import Variant
from rules.games import GAMES
from rules.games.variant_code import code_of, read_code
from rules.refusal import Refusal


class Variants(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._drafts = Drafts()

    @click(actions.variants)
    async def panel(self, reply: Reply, owner: str) -> None:
        await self._panel(reply, owner)

    @click(actions.use_variant)
    async def use(self, reply: Reply, owner: str) -> None:
        game, _ = await current(self, reply, owner)
        settings = await self.engine.settings.of_server(reply.guild_id)
        house_rules = read_code(game, settings.variant(reply.values[0]).code)
        await change(self, reply, owner, GAMES[game].only(house_rules))

    @click(actions.ask_code)
    async def ask_code(self, reply: Reply, owner: str) -> None:
        await current(self, reply, owner)
        words, draft = reply.words, self._drafts.get(reply, actions.ask_code(owner))
        await reply.form(actions.send_code(owner), words("code-enter"), words("code-help"), draft)

    @click(actions.send_code)
    async def use_code(self, reply: Reply, owner: str) -> None:
        game, _ = await current(self, reply, owner)
        async with self._drafts.kept_if_refused(reply, actions.ask_code(owner)):
            await change(self, reply, owner, GAMES[game].only(read_code(game, reply.typed)))

    @click(actions.ask_variant_name)
    async def ask_name(self, reply: Reply, owner: str) -> None:
        require_manager(reply)
        await current(self, reply, owner)
        title, advice = reply.words("variant-save"), reply.words("variant-help", most=LONGEST)
        draft = self._drafts.get(reply, actions.ask_variant_name(owner))
        await reply.form(actions.save_variant(owner), title, advice, draft)

    @click(actions.save_variant)
    async def save(self, reply: Reply, owner: str) -> None:
        require_manager(reply)
        game, house_rules = await current(self, reply, owner)
        async with self._drafts.kept_if_refused(reply, actions.ask_variant_name(owner)):
            variant = Variant(game, _name(reply.typed), code_of(game, house_rules))
            await self.engine.settings.save_variant(reply.guild_id, variant)
            await self._panel(reply, owner, reply.words("variant-saved", name=safe(variant.name)))

    @click(actions.delete_variant)
    async def delete(self, reply: Reply, owner: str) -> None:
        require_manager(reply)
        await current(self, reply, owner)
        gone = await self.engine.settings.delete_variant(reply.guild_id, reply.values[0])
        news = reply.words("variant-deleted", name=safe(gone.name), code=gone.code)
        await self._panel(reply, owner, news)

    async def _panel(self, reply: Reply, owner: str, news: str = "") -> None:
        game, house_rules = await current(self, reply, owner)
        saved = (await self.engine.settings.of_server(reply.guild_id)).variants
        panel = variants_panel(
            owner, game, house_rules, saved, reply.words, news, manager=is_manager(reply)
        )
        await self.show(reply, game, panel, update=True)


def _name(typed: str) -> str:
    """Clean up a variant's name.

    A long name is refused, since cut short it might replace another.
    """
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(line) > LONGEST or not plain(line):
        raise Refusal("variant-name", most=LONGEST)
    return plain(line)
