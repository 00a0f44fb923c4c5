"""The buttons of a tournament's players and organisers."""

from cogs.cog import Cog, Services, click
from cogs.contests.permissions import require_organiser
from cogs.features.tournament import actions
from cogs.features.tournament.change_of_plan import tell_entrants
from cogs.features.tournament.explanations import how_it_works
from cogs.features.tournament.organiser import organiser
from cogs.features.tournament.roles import role_to_ping
from cogs.features.tournament.screens import own_place
from cogs.platform.reply import Reply
from cogs.ui.parts import confirmation, full_date
from rules.features.tournament.state import REMINDER_SECONDS, Order, Snapshot
from rules.features.tournament.tournaments import Tournaments
from rules.refusal import Refusal


class TournamentButtons(Cog):
    def __init__(self, services: Services, tournaments: Tournaments) -> None:
        super().__init__(services)
        self._tournaments = tournaments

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

    @click(actions.tournament_role)
    async def choose_role(self, reply: Reply, tournament_id: int) -> None:
        require_organiser(reply)
        guild = reply.interaction.guild
        role = guild.get_role(int(reply.values[0])) if guild and reply.values else None
        snapshot = await self._tournaments.choose_role(tournament_id, role_to_ping(reply, role))
        words = reply.words
        note = words("tournament-role-off")
        if role:
            ahead = words.duration(REMINDER_SECONDS)
            note = words("tournament-role-on", mention=role.mention, time=ahead)
        await reply.update(organiser(snapshot, words, note))

    @click(actions.tournament_ask)
    async def ask(self, reply: Reply, tournament_id: int, order: Order) -> None:
        require_organiser(reply)
        words = reply.words
        match order:
            case Order.CANCEL:
                question, yes = words("tournament-cancel-confirm"), words("tournament-cancel")
            case Order.SKIP:
                tournament = (await self._tournaments.snapshot(tournament_id)).tournament
                skipped, following = map(full_date, (tournament.starts_at, tournament.following))
                question = words("tournament-skip-confirm", date=skipped, time=following)
                yes = words("tournament-skip")
            case _:
                question, yes = words("tournament-end-confirm"), words("tournament-end")
        await reply.update(
            confirmation(question, yes, actions.tournament_order(tournament_id, order), words)
        )

    @click(actions.tournament_order)
    async def order(self, reply: Reply, tournament_id: int, order: Order) -> None:
        require_organiser(reply)
        before = await self._tournaments.snapshot(tournament_id)
        snapshot = await self._tournaments.order(tournament_id, order)
        await reply.update(organiser(snapshot, reply.words))
        if order is not Order.START:  # Their first game pings them then.
            await tell_entrants(self, reply, before, snapshot.tournament)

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

    async def _own_place(
        self, reply: Reply, snapshot: Snapshot, page: int | None = None, note: str = ""
    ) -> None:
        own, left = snapshot.entrant(reply.user_id), False
        if own and own.match_id:
            left = own.user_id not in (await self.engine.matches.get(own.match_id)).people
        await reply.turn_page(
            own_place(snapshot, reply.user_id, page, reply.words, note, left=left)
        )
