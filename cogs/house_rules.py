"""Changing house rules: a lobby's, or a server's defaults. One panel serves both.

An `owner` is a lobby's ID, or a game's name for the server's defaults in that game.
"""

from cogs.edge.cog import Cog, click
from cogs.edge.permissions import require_manager
from cogs.edge.reply import Reply
from cogs.screens.games import SCREENS
from cogs.screens.house import house_panel
from cogs.screens.parts import address, notice
from rules.engine.lobby import require_host
from rules.game import HouseRules
from rules.games import GAMES
from rules.refusal import Refusal


class HouseRulesPanel(Cog):
    @click("house")
    async def show(self, reply: Reply, owner: str) -> None:
        await reply.private(house_panel(owner, *await self._current(reply, owner), reply.words))

    @click("rule")
    async def switch(self, reply: Reply, owner: str, rule: str, on: int) -> None:
        await self._change(reply, owner, {rule: bool(on)})

    @click("preset")
    async def preset(self, reply: Reply, owner: str, name: str) -> None:
        screens = SCREENS[(await self._current(reply, owner))[0]]
        await self._change(reply, owner, {screens.TYPED_RULE: screens.PRESETS[name]})

    @click("type")
    async def ask(self, reply: Reply, owner: str) -> None:
        game, house_rules = await self._current(reply, owner)
        words, key = reply.words, f"type-{SCREENS[game].TYPED_RULE}"
        value = SCREENS[game].typed_rule_text(house_rules, words)
        await reply.form(address("typed", owner), words(key), words(f"{key}-help"), value)

    @click("typed")
    async def read(self, reply: Reply, owner: str) -> None:
        screens = SCREENS[(await self._current(reply, owner))[0]]
        try:
            value = screens.read_typed_rule(reply.typed, reply.words)
            await self._change(reply, owner, {screens.TYPED_RULE: value})
        except Refusal as refusal:
            # The form is closed by now, so hand the text back to be copied and mended.
            typed = "".join(c for c in reply.typed if c != "`" and (c.isprintable() or c == "\n"))
            await reply.private(notice(f"{reply.words.refusal(refusal)}\n```\n{typed}\n```"))

    async def _current(self, reply: Reply, owner: str) -> tuple[str, HouseRules]:
        if owner in GAMES:
            require_manager(reply)
            settings = await self.engine.store.community.settings(reply.guild_id)
            return owner, settings.house_rules.get(owner, {})
        match = await self.engine.matches.get(int(owner))
        require_host(match, reply.user_id)
        return match.game, match.options.house_rules

    async def _change(self, reply: Reply, owner: str, changes: HouseRules) -> None:
        if owner in GAMES:
            require_manager(reply)
            game = owner
            house_rules = await self.engine.choices.change_house_rules(
                reply.guild_id, game, changes
            )
        else:
            match = await self.engine.lobby.set_house_rules(int(owner), reply.user_id, changes)
            self.courier.deliver(match)
            game, house_rules = match.game, match.options.house_rules
        await reply.update(house_panel(owner, game, house_rules, reply.words))
