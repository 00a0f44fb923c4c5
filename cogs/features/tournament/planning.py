"""/tournament, and moving a tournament: from what an organiser types to one certain start."""

from typing import NamedTuple

import discord
from cachetools import LRUCache
from discord import app_commands

from cogs.cog import Cog, Services, chosen, click, command, game_option, servers_only, zone_option
from cogs.contests.permissions import contest_channel, contest_origin, require_organiser
from cogs.features.settings.schedule import back_button, change_zone
from cogs.features.tournament import actions, questions
from cogs.features.tournament.change_of_plan import tell_entrants
from cogs.features.tournament.organiser import organiser
from cogs.features.tournament.roles import role_to_ping
from cogs.features.tournament.schedule import Choice
from cogs.features.tournament.screens import standings
from cogs.features.tournament.when import LONGEST, ZoneNeeded, read_when, split_zone
from cogs.platform import places
from cogs.platform.drafts import Drafts
from cogs.platform.reply import Reply
from cogs.ui.zones import find_zone, zones_for
from rules.engine.local_time import UTC
from rules.features.tournament.state import LEAD_MINUTES, LENGTH_MINUTES, Plan, Snapshot
from rules.features.tournament.tournaments import Tournaments, possible_starts
from rules.games import GAMES
from rules.match.parts import Origin
from rules.refusal import Refusal

_USUAL_LEAD_MINUTES = 10


class _Request(NamedTuple):
    """What an organiser has asked for. It is kept while they answer a question about it."""

    subject: Plan | int
    """A new tournament, or the ID of the one to move."""
    when: str
    zone: str | None = None
    """The zone as it was typed."""
    is_servers_zone: bool = False
    """Whether `zone` was given for the server, and not only for this one time."""
    from_schedule: bool = False
    starts_at: float | None = None
    """The start, once it is certain."""


class TournamentPlanning(Cog):
    def __init__(self, services: Services, tournaments: Tournaments) -> None:
        super().__init__(services)
        self._tournaments = tournaments
        self._requests: LRUCache[int, _Request] = LRUCache(256)
        self._drafts = Drafts()

    @servers_only
    @app_commands.default_permissions(manage_events=True)
    @game_option
    @zone_option
    @command("tournament")
    async def tournament(
        self,
        reply: Reply,
        game: str | None = None,
        when: app_commands.Range[str, 1, LONGEST] | None = None,
        zone: app_commands.Range[str, 1, LONGEST] | None = None,
        weekly: bool = False,
        length: app_commands.Range[int, LENGTH_MINUTES[0], LENGTH_MINUTES[-1]] = 45,
        ping: discord.Role | None = None,
        start: app_commands.Range[int, LEAD_MINUTES[0], LEAD_MINUTES[-1]] | None = None,
    ) -> None:
        require_organiser(reply)
        if tournament := await self._tournaments.find(contest_channel(reply)):
            note = reply.words("refusal-tournament-here")
            snapshot = await self._tournaments.snapshot(tournament.id)
            await reply.private(organiser(snapshot, reply.words, note))
            return
        if when and start is not None:
            raise Refusal("tournament-when-and-start")
        lead = _USUAL_LEAD_MINUTES if start is None else start
        if lead not in LEAD_MINUTES:
            raise Refusal("tournament-start", most=LEAD_MINUTES[-1])
        game = chosen(game, GAMES) or next(iter(GAMES))
        plan = Plan(game, length, weekly, role_to_ping(reply, ping))
        self.dispatcher.charge_heavy(reply)
        await self._place(reply)  # Nobody should answer questions only to be refused.
        request = _Request(plan, when or "", zone, is_servers_zone=bool(zone))
        starts_at = None if when else self.engine.clock() + 60 * lead
        await self._settle(reply, request._replace(starts_at=starts_at))

    @click(actions.night_start)
    async def start_weekly(self, reply: Reply, game: str, weekday: int, hour: int) -> None:
        require_organiser(reply)
        self.dispatcher.charge_heavy(reply)
        when = Choice(game, weekday, hour).when
        await self._settle(reply, _Request(Plan(game, weekly=True), when, from_schedule=True))

    @click(actions.tournament_move)
    async def ask_for_time(self, reply: Reply, tournament_id: int) -> None:
        require_organiser(reply)
        words, draft = reply.words, self._drafts.get(reply, actions.tournament_move(tournament_id))
        form = actions.tournament_typed(tournament_id)
        await reply.form(form, words("tournament-move-title"), words("tournament-move-help"), draft)

    @click(actions.tournament_typed)
    async def read_time(self, reply: Reply, tournament_id: int) -> None:
        require_organiser(reply)
        async with self._drafts.kept_if_refused(reply, actions.tournament_move(tournament_id)):
            await self._settle(reply, _Request(tournament_id, reply.typed))

    @click(actions.tournament_zone)
    async def choose_zone(self, reply: Reply, request_id: int) -> None:
        request = self._request(reply, request_id)
        await self._settle(reply, request._replace(zone="".join(reply.values)))

    @click(actions.tournament_time)
    async def choose_time(self, reply: Reply, request_id: int, starts_at: int) -> None:
        await self._settle(reply, self._request(reply, request_id)._replace(starts_at=starts_at))

    @click(actions.tournament_moved)
    async def move(
        self, reply: Reply, tournament_id: int, starts_at: int, zone: str | None, for_good: bool
    ) -> None:
        require_organiser(reply)
        self.dispatcher.charge_heavy(reply)
        before = await self._tournaments.snapshot(tournament_id)
        snapshot = await self._tournaments.move(tournament_id, starts_at, zone, for_good=for_good)
        await reply.update(organiser(snapshot, reply.words, reply.words("tournament-move-done")))
        await tell_entrants(self, reply, before, snapshot.tournament)

    def _request(self, reply: Reply, request_id: int) -> _Request:
        require_organiser(reply)
        if request_id not in self._requests:
            raise Refusal("tournament-question-gone")
        return self._requests[request_id]

    async def _settle(self, reply: Reply, request: _Request) -> None:
        """Do what was asked, or ask about the first thing in it that is not certain."""
        words, now, request_id = reply.words, self.engine.clock(), reply.interaction.id
        answer = reply.turn_page if reply.interaction.message else reply.private
        when, zone_in_when = split_zone(request.when)
        request = request._replace(when=when, zone=zone_in_when or request.zone)
        self._requests[request_id] = request
        if request.zone and len(zones := zones_for(request.zone)) > 1:
            await answer(questions.which_zone(request_id, zones, now, words))
            return
        zone = find_zone(request.zone) if request.zone else await self._usual_zone(reply, request)
        if (starts_at := request.starts_at) is None:
            try:
                starts = possible_starts(read_when(when, zone, now, words.language), now)
            except ZoneNeeded:
                await answer(questions.which_zone(request_id, None, now, words))
                return
            if len(starts) > 1:
                await answer(questions.which_time(request_id, starts, zone or UTC, words))
                return
            starts_at = starts[0]
        settings = await self.engine.settings.of_server(reply.guild_id)
        if zone and request.zone and (request.is_servers_zone or not settings.zone):
            await change_zone(self, reply.guild_id, zone)
        if isinstance(request.subject, Plan):
            where = await self._place(reply)
            snapshot = await self._tournaments.open(where, request.subject, starts_at, zone)
            await self._announce(reply, snapshot, request)
        elif (await self._tournaments.snapshot(request.subject)).tournament.weeks_left:
            await answer(questions.once_or_for_good(request.subject, starts_at, zone, words))
        else:
            await self.move(reply, request.subject, round(starts_at), zone, for_good=True)

    async def _usual_zone(self, reply: Reply, request: _Request) -> str | None:
        own = ""
        if isinstance(request.subject, int):
            own = (await self._tournaments.snapshot(request.subject)).tournament.zone
        return own or (await self.engine.settings.of_server(reply.guild_id)).zone

    async def _announce(self, reply: Reply, snapshot: Snapshot, request: _Request) -> None:
        # After a question, the panel takes the question's place, and the runner posts the message.
        was_asked = reply.interaction.message is not None
        message_id = None if was_asked else await reply.post(standings(snapshot))
        snapshot = await self._tournaments.posted(snapshot.tournament.id, message_id or 0)
        back = back_button(reply.words) if request.from_schedule else None
        screen = organiser(snapshot, reply.words, back=back)
        await (reply.update if was_asked else reply.private)(screen)

    async def _place(self, reply: Reply) -> Origin:
        """The origin for a tournament in this channel. Refuses if none can be held here."""
        settings = await self.engine.settings.of_server(reply.guild_id)
        where = await contest_origin(reply, settings, self.pacer)
        # A channel that was deleted while the bot was down must not use up the server's limit.
        for other in await self._tournaments.in_server(reply.guild_id):
            if places.is_deleted(reply, other.channel_id):
                await self._tournaments.abandon(other)
        return where
