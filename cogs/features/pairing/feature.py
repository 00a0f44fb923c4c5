"""How /play plugs in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.pairing import actions, samples
from cogs.features.pairing.blocking import Blocking
from cogs.features.pairing.searching import Searching
from cogs.features.settings.screens import switch_button
from cogs.games import seat_labels
from cogs.hooks import NEW_GAME_PLACE, HelpLine, ProfileLine
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, button, row, small, text
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.fair_play import GAMES_A_DAY
from rules.engine.preferences import ServerSettings
from rules.engine.walkover import LEAST_TURNS
from rules.features.pairing.people import People, PeopleStore
from rules.features.pairing.queue import Queue, SearchStore
from rules.features.pairing.ratings import LEFT_EARLY, MET_TOO_OFTEN, BotRatings, StrengthStore
from rules.match import MatchView
from rules.refusal import Refusal


class PairingFeature(Feature):
    def __init__(
        self,
        engine: Engine,
        searches: SearchStore,
        people: PeopleStore,
        strengths: StrengthStore,
        strangers: bool,
    ) -> None:
        self.people = People(people)
        self.ratings = BotRatings(strengths, engine.fair_play)
        self.queue = Queue(searches, engine, self.people, self.ratings, strangers=strangers)
        engine.matches.listeners += [self.ratings.on_match_end, self.people.on_match_end]
        engine.privacy.personal_data += [self.queue, self.people, self.ratings]

    def cogs(self, services: Services) -> list[Cog]:
        return [Searching(services, self.queue, self.people), Blocking(services, self.people)]

    def table_parts(self, match: MatchView, words: Words) -> list[Component | None]:
        """Under a made-up name, people would forget which of the players they are."""
        if not (match.origin.own_boards and (seat := match.seat_of(match.viewer_id))):
            return []
        player = seat_labels(match.game, match.seats, words).tag(seat)
        return [text(small(words("pairing-you-are", player=player)))]

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        lines = []
        if match.origin.own_boards and match.ending.walkover and not match.unrated_because:
            lines.append(words("pairing-walkover", turns=LEAST_TURNS))
        if match.ending.notes.get(LEFT_EARLY):
            lines.append(words("pairing-left-early", turns=LEAST_TURNS))
        if match.ending.notes.get(MET_TOO_OFTEN):
            lines.append(words("pairing-met-too-often", games=GAMES_A_DAY))
        return lines

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        if not match.origin.own_boards:
            return []
        return [
            button(words("pairing-new-opponent"), actions.offer(match.game, match.terms.pace)),
            button(words("pairing-avoid"), actions.avoid(match.id)),
        ]

    async def check_rematch(self, reply: Reply, match: MatchView) -> None:
        """The refusal is the usual one, so that it tells nobody who has blocked whom."""
        user_ids = [seat.user_id for seat in match.seats if seat.user_id]
        if match.origin.own_boards and user_ids and await self.people.blocks_among(user_ids):
            raise Refusal("no-rematch")

    def settings_parts(self, settings: ServerSettings, words: Words) -> list[Component | None]:
        if not self.queue.strangers:
            return []
        on = settings.strangers
        switch = switch_button("pairing-setting", on, actions.allow_anyone(not on), words)
        about = text(words("pairing-setting-title"), small(words("pairing-setting-about")))
        return [about, row(switch)]

    async def profile_lines(self, user_id: int, words: Words) -> list[ProfileLine]:
        lines = (
            words(
                "pairing-profile", game=words(f"game-{each.game}"), rating=str(each.rating.rating)
            )
            for each in await self.ratings.of_person(user_id)
        )
        return [ProfileLine(25, f"🌐 {line}") for line in lines]

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(NEW_GAME_PLACE - 1, words("help-play"))]

    async def stored_games(self) -> set[str]:
        return await self.queue.games()

    async def samples(self, games: SampleGames) -> Samples:
        return samples.all_screens(games)
