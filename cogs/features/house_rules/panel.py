"""Changing house rules: a lobby's, or a server's defaults. One panel serves both."""

from cogs.cog import Cog, Services, click
from cogs.features.house_rules import actions
from cogs.features.house_rules.screens.panel import house_panel
from cogs.features.house_rules.screens.trial import trial_panel
from cogs.games import SCREENS
from cogs.games.tiles import with_unicode_icons
from cogs.platform.drafts import Drafts
from cogs.platform.permissions import require_manager
from cogs.platform.reply import Reply
from cogs.ui.custom_id import ButtonGone
from rules.engine.lobby import require_host
from rules.features.house_rules import Trials
from rules.games import GAMES
from rules.games.house_rules import HouseRules, TypedRule
from rules.playtest.report import usual_seats


class HouseRulesPanel(Cog):
    def __init__(self, services: Services, trials: Trials) -> None:
        super().__init__(services)
        self._trials = trials
        self._drafts = Drafts()

    @click(actions.house_rules)
    async def panel(self, reply: Reply, owner: str) -> None:
        await _panel(self, reply, owner, update=False)

    @click(actions.back_to_house_rules)
    async def back(self, reply: Reply, owner: str) -> None:
        await _panel(self, reply, owner, update=True)

    @click(actions.switch_rule)
    async def switch(self, reply: Reply, owner: str, rule: str, on: bool) -> None:
        await change(self, reply, owner, {rule: on})

    @click(actions.switch_format)
    async def switch_format(self, reply: Reply, owner: str, name: str, on: bool) -> None:
        """Switch all of a format's rules together, and leave the other house rules as they are."""
        game, _ = await current(self, reply, owner)
        await change(self, reply, owner, dict.fromkeys(GAMES[game].formats[name].house_rules, on))

    @click(actions.house_format)
    async def choose_format(self, reply: Reply, owner: str) -> None:
        rules = GAMES[(await current(self, reply, owner))[0]]
        await change(self, reply, owner, rules.only(rules.formats[reply.values[0]].house_rules))

    @click(actions.preset)
    async def preset(self, reply: Reply, owner: str, name: str, rule: str) -> None:
        game, _ = await current(self, reply, owner)
        self._drafts.drop(reply, actions.open_form(owner, rule))
        await change(self, reply, owner, {rule: _typed_rule(game, rule).presets[name]})

    @click(actions.choose_preset)
    async def choose_preset(self, reply: Reply, owner: str, rule: str) -> None:
        await self.preset(reply, owner, reply.values[0], rule)

    @click(actions.open_form)
    async def ask(self, reply: Reply, owner: str, rule: str) -> None:
        game, house_rules = await current(self, reply, owner)
        words = reply.words
        value, key = SCREENS[game].forms[rule].text(house_rules, words), f"type-{rule}"
        value = self._drafts.get(reply, actions.open_form(owner, rule), value)
        await reply.form(actions.send_form(owner, rule), words(key), words(f"{key}-help"), value)

    @click(actions.send_form)
    async def read(self, reply: Reply, owner: str, rule: str) -> None:
        game, _ = await current(self, reply, owner)
        async with self._drafts.kept_if_refused(reply, actions.open_form(owner, rule)):
            typed = with_unicode_icons(reply.typed, game, self.tiles.ids(game))
            value = SCREENS[game].forms[rule].read(typed, reply.words)
            await change(self, reply, owner, {rule: value})

    @click(actions.try_out)
    async def try_out(self, reply: Reply, owner: str) -> None:
        self.dispatcher.charge_heavy(reply)
        await reply.think()
        game, house_rules = await current(self, reply, owner)
        seated = len((await self.engine.matches.get(int(owner))).seats) if owner.isdecimal() else 0
        seats = seated if seated in GAMES[game].seats else usual_seats(game)
        trials = await self._trials.run(reply.asker, game, house_rules, seats)
        await self.show(reply, game, trial_panel(*trials, reply.words))


async def current(cog: Cog, reply: Reply, owner: str) -> tuple[str, HouseRules]:
    """The game and the house rules of `owner`. Refuses a person who may not change them."""
    if owner.isdecimal():
        match = await cog.engine.matches.get(int(owner))
        require_host(match, reply.user_id)
        return match.game, match.terms.house_rules
    require_manager(reply)
    settings = await cog.engine.settings.of_server(reply.guild_id)
    return owner, settings.house_rules.get(owner, {})


async def change(cog: Cog, reply: Reply, owner: str, changes: HouseRules) -> None:
    """Change the house rules of a lobby or of the server, and show the panel again."""
    if owner.isdecimal():
        match = await cog.engine.lobby.set_house_rules(int(owner), reply.user_id, changes)
        cog.publisher.deliver(match)
    else:
        require_manager(reply)
        await cog.engine.settings.change_house_rules(reply.guild_id, owner, changes)
    await _panel(cog, reply, owner, update=True)


async def _panel(cog: Cog, reply: Reply, owner: str, *, update: bool) -> None:
    game, house_rules = await current(cog, reply, owner)
    await cog.show(reply, game, house_panel(owner, game, house_rules, reply.words), update=update)


def _typed_rule(game: str, name: str) -> TypedRule:
    for rule in GAMES[game].house_rules:
        if isinstance(rule, TypedRule) and rule.name == name:
            return rule
    raise ButtonGone
