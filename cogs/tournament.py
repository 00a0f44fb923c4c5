"""/tournament, and the buttons of its players and organisers."""

import discord
from discord import app_commands

from cogs import actions
from cogs.edge import places
from cogs.edge.cog import Cog, chosen, click, command, game_option, servers_only
from cogs.edge.permissions import named, require_organiser
from cogs.edge.reply import Reply
from cogs.screens.arena import organiser, own_place, standings
from cogs.screens.parts import confirmation
from rules.engine.arena import LEAD_MINUTES, LENGTH_MINUTES, Order, Sheet
from rules.engine.parts import Origin
from rules.games import GAMES
from rules.refusal import Refusal


class Tournament(Cog):
    @servers_only
    @app_commands.default_permissions(manage_events=True)
    @game_option
    @command("tournament")
    async def tournament(
        self,
        reply: Reply,
        game: str | None = None,
        start: app_commands.Range[int, LEAD_MINUTES[0], LEAD_MINUTES[-1]] = 10,
        length: app_commands.Range[int, LENGTH_MINUTES[0], LENGTH_MINUTES[-1]] = 45,
        weekly: bool = False,
    ) -> None:
        require_organiser(reply)
        arenas, words = self.engine.arenas, reply.words
        channel = reply.interaction.channel  # An organiser who plays is in a table's thread.
        here = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
        if arena := await arenas.find(here):
            note = words("refusal-arena-here")
            await reply.private(organiser(await arenas.sheet(arena.id), words, note))
            return
        game = chosen(game, GAMES) or next(iter(GAMES))
        sheet = await arenas.open(await self._place(reply), game, start, length, weekly=weekly)
        message_id = await reply.post(standings(sheet))
        await reply.private(organiser(await arenas.posted(sheet.arena.id, message_id or 0), words))

    @click(actions.arena_join)
    async def join(self, reply: Reply, arena_id: int) -> None:
        sheet = await self.engine.arenas.join(arena_id, reply.person)
        pinged = (await self.engine.settings.of_person(reply.user_id)).pings
        await self._own_place(reply, sheet, note="" if pinged else reply.words("arena-no-pings"))

    @click(actions.arena_pause)
    async def pause(self, reply: Reply, arena_id: int) -> None:
        await self._own_place(reply, await self.engine.arenas.pause(arena_id, reply.user_id))

    @click(actions.arena_place)
    async def place(self, reply: Reply, arena_id: int, page: int | None = None) -> None:
        await self._own_place(reply, await self.engine.arenas.sheet(arena_id), page)

    @click(actions.arena_weekly)
    async def weekly(self, reply: Reply, arena_id: int, on: bool) -> None:
        require_organiser(reply)
        sheet = await self.engine.arenas.repeat(arena_id, weekly=on)
        await reply.update(organiser(sheet, reply.words))

    @click(actions.arena_ask)
    async def ask(self, reply: Reply, arena_id: int, order: Order) -> None:
        require_organiser(reply)
        words, cancel = reply.words, order is Order.CANCEL
        question = words("arena-cancel-confirm" if cancel else "arena-end-confirm")
        yes = words("arena-cancel" if cancel else "arena-end")
        await reply.update(confirmation(question, yes, actions.arena_order(arena_id, order), words))

    @click(actions.arena_order)
    async def order(self, reply: Reply, arena_id: int, order: Order) -> None:
        require_organiser(reply)
        await reply.update(organiser(await self.engine.arenas.order(arena_id, order), reply.words))

    @click(actions.arena_pick)
    async def pick(self, reply: Reply, arena_id: int, menu: int) -> None:
        require_organiser(reply)
        sheet, words = await self.engine.arenas.sheet(arena_id), reply.words
        who = next((each for each in sheet.entrants if [str(each.user_id)] == reply.values), None)
        if who is None:
            raise Refusal("old-button")
        player = f"{words.called(who.name)} (<@{who.user_id}>)"  # Two may have one name.
        question = words("arena-remove-confirm", player=player)
        remove = actions.arena_remove(arena_id, who.user_id)
        await reply.update(confirmation(question, words("arena-remove"), remove, words))

    @click(actions.arena_remove)
    async def remove(self, reply: Reply, arena_id: int, user_id: int) -> None:
        require_organiser(reply)
        sheet = await self.engine.arenas.remove(arena_id, user_id)
        await reply.update(organiser(sheet, reply.words, reply.words("arena-removed")))

    async def _place(self, reply: Reply) -> Origin:
        """This channel, if an arena can be held in it."""
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        places.require_allowed(reply, settings)
        await places.require_access(reply, self.budget, new_thread=True)
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Refusal("arena-channel")
        threads = await self.engine.arenas.threads(reply.channel_id)
        has = reply.interaction.app_permissions
        if lacking := places.lacking_for_arena(has, reply.channel_id, threads):
            raise Refusal("missing-permissions", permissions=named(lacking, reply.words))
        return Origin(reply.guild_id, reply.channel_id, reply.server_language(settings))

    async def _own_place(
        self, reply: Reply, sheet: Sheet, page: int | None = None, note: str = ""
    ) -> None:
        own, left = sheet.entrant(reply.user_id), False
        if own and own.match_id:
            left = own.user_id not in (await self.engine.matches.get(own.match_id)).people
        await reply.turn_page(own_place(sheet, reply.user_id, page, reply.words, note, left=left))
