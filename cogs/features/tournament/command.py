"""/tournament, and the buttons of its players and organisers."""

from discord import app_commands

from cogs.cog import Cog, Services, chosen, click, command, game_option, servers_only
from cogs.contests.permissions import contest_channel, contest_origin, require_organiser
from cogs.features.tournament import actions
from cogs.features.tournament.explanations import how_it_works
from cogs.features.tournament.screens import organiser, own_place, standings
from cogs.platform import places
from cogs.platform.reply import Reply
from cogs.ui.parts import confirmation
from rules.features.tournament.state import LEAD_MINUTES, LENGTH_MINUTES, Order, Snapshot
from rules.features.tournament.tournaments import Tournaments
from rules.games import GAMES
from rules.match.parts import Origin
from rules.refusal import Refusal


class TournamentCommand(Cog):
    def __init__(self, services: Services, tournaments: Tournaments) -> None:
        super().__init__(services)
        self._tournaments = tournaments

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
        tournaments, words = self._tournaments, reply.words
        if tournament := await tournaments.find(contest_channel(reply)):
            note = words("refusal-tournament-here")
            await reply.private(organiser(await tournaments.snapshot(tournament.id), words, note))
            return
        game = chosen(game, GAMES) or next(iter(GAMES))
        snapshot = await tournaments.open(
            await self._place(reply), game, start, length, weekly=weekly
        )
        message_id = await reply.post(standings(snapshot))
        await reply.private(
            organiser(await tournaments.posted(snapshot.tournament.id, message_id or 0), words)
        )

    @click(actions.tournament_join)
    async def join(self, reply: Reply, tournament_id: int) -> None:
        snapshot = await self._tournaments.join(tournament_id, reply.person)
        pinged = (await self.engine.settings.of_person(reply.user_id)).pings
        await self._own_place(
            reply, snapshot, note="" if pinged else reply.words("tournament-no-pings")
        )

    @click(actions.tournament_pause)
    async def pause(self, reply: Reply, tournament_id: int) -> None:
        await self._own_place(reply, await self._tournaments.pause(tournament_id, reply.user_id))

    @click(actions.tournament_place)
    async def place(self, reply: Reply, tournament_id: int, page: int | None = None) -> None:
        await self._own_place(reply, await self._tournaments.snapshot(tournament_id), page)

    @click(actions.tournament_rules)
    async def explain(self, reply: Reply, tournament_id: int) -> None:
        snapshot = await self._tournaments.snapshot(tournament_id)
        await reply.private(how_it_works(snapshot.tournament, reply.words))

    @click(actions.tournament_weekly)
    async def weekly(self, reply: Reply, tournament_id: int, on: bool) -> None:
        require_organiser(reply)
        snapshot = await self._tournaments.repeat(tournament_id, weekly=on)
        await reply.update(organiser(snapshot, reply.words))

    @click(actions.tournament_ask)
    async def ask(self, reply: Reply, tournament_id: int, order: Order) -> None:
        require_organiser(reply)
        words, cancel = reply.words, order is Order.CANCEL
        question = words("tournament-cancel-confirm" if cancel else "tournament-end-confirm")
        yes = words("tournament-cancel" if cancel else "tournament-end")
        await reply.update(
            confirmation(question, yes, actions.tournament_order(tournament_id, order), words)
        )

    @click(actions.tournament_order)
    async def order(self, reply: Reply, tournament_id: int, order: Order) -> None:
        require_organiser(reply)
        await reply.update(
            organiser(await self._tournaments.order(tournament_id, order), reply.words)
        )

    @click(actions.tournament_pick)
    async def pick(self, reply: Reply, tournament_id: int, menu: int) -> None:
        require_organiser(reply)
        snapshot, words = await self._tournaments.snapshot(tournament_id), reply.words
        who = next(
            (each for each in snapshot.entrants if [str(each.user_id)] == reply.values), None
        )
        if who is None:
            raise Refusal("old-button")
        # Two people may have the same name.
        player = f"{words.person_name(who.name)} (<@{who.user_id}>)"
        question = words("tournament-remove-confirm", player=player)
        remove = actions.tournament_remove(tournament_id, who.user_id)
        await reply.update(confirmation(question, words("tournament-remove"), remove, words))

    @click(actions.tournament_remove)
    async def remove(self, reply: Reply, tournament_id: int, user_id: int) -> None:
        require_organiser(reply)
        snapshot = await self._tournaments.remove(tournament_id, user_id)
        await reply.update(organiser(snapshot, reply.words, reply.words("tournament-removed")))

    async def _place(self, reply: Reply) -> Origin:
        """The origin for a tournament in this channel. Refuses if none can be held here."""
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        where = await contest_origin(reply, settings, self.pacer)
        # A channel that was deleted while the bot was down must not use up the server's limit.
        for other in await self._tournaments.in_server(reply.guild_id):
            if places.is_deleted(reply, other.channel_id):
                await self._tournaments.abandon(other)
        return where

    async def _own_place(
        self, reply: Reply, snapshot: Snapshot, page: int | None = None, note: str = ""
    ) -> None:
        own, left = snapshot.entrant(reply.user_id), False
        if own and own.match_id:
            left = own.user_id not in (await self.engine.matches.get(own.match_id)).people
        await reply.turn_page(
            own_place(snapshot, reply.user_id, page, reply.words, note, left=left)
        )
