"""Changing house rules: a lobby's, or a server's defaults. One panel serves both."""

from cachetools import LRUCache

from cogs import actions
from cogs.edge.cog import Cog, Services, click
from cogs.edge.permissions import require_manager
from cogs.edge.reply import Reply
from cogs.screens.games import SCREENS
from cogs.screens.house import house_panel
from cogs.screens.parts import BLUE, button, notice
from cogs.screens.tiles import undressed
from rules.engine.lobby import require_host
from rules.games import GAMES
from rules.house_rules import HouseRules, TypedRule
from rules.refusal import Refusal


class HouseRulesPanel(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._drafts: LRUCache[tuple[int, str, str], str] = LRUCache(256)
        """What each person typed that was refused, for the form to open with next time."""

    @click(actions.house_rules)
    async def panel(self, reply: Reply, owner: str) -> None:
        await self._panel(reply, owner, update=False)

    @click(actions.switch_rule)
    async def switch(self, reply: Reply, owner: str, rule: str, on: bool) -> None:
        await self._change(reply, owner, {rule: on})

    @click(actions.house_format)
    async def choose_format(self, reply: Reply, owner: str) -> None:
        rules = GAMES[(await self._current(reply, owner))[0]]
        await self._change(reply, owner, rules.only(rules.formats[reply.values[0]].house_rules))

    @click(actions.preset)
    async def preset(self, reply: Reply, owner: str, name: str, rule: str = "") -> None:
        typed = _typed_rule((await self._current(reply, owner))[0], rule)
        self._drafts.pop((reply.user_id, owner, typed.name), None)
        await self._change(reply, owner, {typed.name: typed.presets[name]})

    @click(actions.open_form)
    async def ask(self, reply: Reply, owner: str, rule: str = "") -> None:
        game, house_rules = await self._current(reply, owner)
        words, rule = reply.words, _typed_rule(game, rule).name
        value, key = SCREENS[game].forms[rule].text(house_rules, words), f"type-{rule}"
        value = self._drafts.get((reply.user_id, owner, rule), value)
        await reply.form(actions.send_form(owner, rule), words(key), words(f"{key}-help"), value)

    @click(actions.send_form)
    async def read(self, reply: Reply, owner: str, rule: str = "") -> None:
        game, _ = await self._current(reply, owner)
        rule = _typed_rule(game, rule).name
        try:
            typed = undressed(reply.typed, game, self.tiles.ids(game))
            value = SCREENS[game].forms[rule].read(typed, reply.words)
            await self._change(reply, owner, {rule: value})
            self._drafts.pop((reply.user_id, owner, rule), None)
        except Refusal as refusal:
            self._drafts[reply.user_id, owner, rule] = reply.typed
            mend = button(reply.words("mend"), actions.open_form(owner, rule), BLUE)
            typed = "".join(c for c in reply.typed if c != "`" and (c.isprintable() or c == "\n"))
            await reply.private(notice(f"{reply.words.refusal(refusal)}\n```\n{typed}\n```", mend))

    async def _current(self, reply: Reply, owner: str) -> tuple[str, HouseRules]:
        if owner.isdecimal():
            match = await self.engine.matches.get(int(owner))
            require_host(match, reply.user_id)
            return match.game, match.terms.house_rules
        require_manager(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        return owner, settings.house_rules.get(owner, {})

    async def _change(self, reply: Reply, owner: str, changes: HouseRules) -> None:
        if owner.isdecimal():
            match = await self.engine.lobby.set_house_rules(int(owner), reply.user_id, changes)
            self.courier.deliver(match)
        else:
            require_manager(reply)
            await self.engine.settings.change_house_rules(reply.guild_id, owner, changes)
        await self._panel(reply, owner, update=True)

    async def _panel(self, reply: Reply, owner: str, *, update: bool) -> None:
        game, house_rules = await self._current(reply, owner)
        panel = house_panel(owner, game, house_rules, reply.words)
        await self.show(reply, game, panel, update=update)


def _typed_rule(game: str, name: str) -> TypedRule:
    """The first release's buttons name none, and mean the game's first."""
    typed = (rule for rule in GAMES[game].house_rules if isinstance(rule, TypedRule))
    return next(rule for rule in typed if name in ("", rule.name))
