"""The buttons of a league's organisers."""

from cogs.cog import Cog, Services, click
from cogs.contests.permissions import require_organiser
from cogs.features.league import actions
from cogs.features.league.organiser_screens import organiser, result_question
from cogs.features.league.screens import page_button
from cogs.features.league.set_up import picked
from cogs.platform.reply import Reply
from cogs.ui.parts import confirmation, notice
from rules.features.league.fixtures import Result
from rules.features.league.leagues import Leagues
from rules.refusal import Refusal


class LeagueOrganising(Cog):
    def __init__(self, services: Services, leagues: Leagues) -> None:
        super().__init__(services)
        self._leagues = leagues

    @click(actions.league_start)
    async def start(self, reply: Reply, season_id: int) -> None:
        require_organiser(reply)
        await self._leagues.start_now(season_id)
        words = reply.words
        await reply.update(notice(words("league-starting"), page_button(season_id, words)))

    @click(actions.league_ask_to_end)
    async def ask_to_end(self, reply: Reply, season_id: int) -> None:
        require_organiser(reply)
        words, end = reply.words, actions.league_end(season_id)
        await reply.update(
            confirmation(words("league-end-confirm"), words("league-end"), end, words)
        )

    @click(actions.league_end)
    async def end(self, reply: Reply, season_id: int) -> None:
        require_organiser(reply)
        await reply.update(organiser(await self._leagues.cancel(season_id), reply.words))

    @click(actions.league_pick_fixture)
    async def pick_fixture(self, reply: Reply, season_id: int, week: int) -> None:
        require_organiser(reply)
        snapshot = await self._leagues.snapshot(season_id)
        if (fixture := snapshot.fixture(week, picked(reply))) is None:
            raise Refusal("old-button")
        await reply.update(result_question(snapshot, fixture, reply.words))

    @click(actions.league_correct)
    async def correct(
        self, reply: Reply, season_id: int, week: int, home: int, result: Result
    ) -> None:
        require_organiser(reply)
        snapshot = await self._leagues.correct(season_id, week, home, result)
        division = fixture.division if (fixture := snapshot.fixture(week, home)) else 0
        await reply.update(organiser(snapshot, reply.words, division, week))

    @click(actions.league_pick_player)
    async def pick_player(self, reply: Reply, season_id: int) -> None:
        require_organiser(reply)
        snapshot, words = await self._leagues.snapshot(season_id), reply.words
        if (who := snapshot.entrant(picked(reply))) is None:
            raise Refusal("league-no-such-player")
        question = words("league-remove-confirm", player=words.person_name(who.name))
        remove = actions.league_remove(season_id, who.user_id)
        await reply.update(confirmation(question, words("league-remove"), remove, words))

    @click(actions.league_remove)
    async def remove(self, reply: Reply, season_id: int, user_id: int) -> None:
        require_organiser(reply)
        snapshot = await self._leagues.remove(season_id, user_id)
        division = entrant.division if (entrant := snapshot.entrant(user_id)) else 0
        note = reply.words("league-removed")
        await reply.update(organiser(snapshot, reply.words, division, note=note))
