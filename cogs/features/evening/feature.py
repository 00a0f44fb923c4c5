"""How evenings plug in."""

from cogs.board.board import board
from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.evening import screens
from cogs.features.evening.buttons import EveningButtons
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.evening import queue
from rules.features.evening.evenings import EveningData, Evenings
from rules.features.evening.score import after_round, is_among_friends
from rules.frozen import replace
from rules.match import Match, MatchView
from rules.match.parts import Origin, Person, Series, Status
from rules.refusal import Refusal


class EveningFeature(Feature):
    def __init__(self, engine: Engine) -> None:
        self._matches = engine.matches
        self.evenings = Evenings(engine.matches, engine.lobby)
        engine.matches.listeners.append(self.evenings.on_match_end)
        engine.lobby.when_full = queue.instead_of_seat
        engine.lobby.after_change = queue.moved_up
        engine.privacy.personal_data.append(EveningData(engine.privacy))

    def cogs(self, services: Services) -> list[Cog]:
        return [EveningButtons(services, self.evenings)]

    def table_parts(self, match: MatchView, words: Words) -> list[Component | None]:
        if not is_among_friends(match):
            return []
        if match.status is Status.LOBBY:
            return screens.in_lobby(match, words)
        if match.is_open:
            return screens.on_board(match, words)
        return screens.on_result(match, words) if match.series.played else []

    def board_buttons(self, match: MatchView, words: Words) -> list[Component]:
        return screens.queue_buttons(match, words)

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        return screens.why_it_does_not_count(match, words)

    def leave_warning(self, match: MatchView, words: Words) -> str:
        is_free = any(seat.unconfirmed for seat in match.seats)
        return words("evening-leave-unrated") if is_free else ""

    async def check_rematch(self, reply: Reply, match: MatchView) -> None:
        if match.series.played:
            await self.evenings.require_latest(await self._matches.get(match.id))
            if not match.seat_of(reply.user_id) and reply.user_id not in match.series.queued_ids:
                is_open = queue.takes_newcomers(match)
                raise Refusal("evening-join-first" if is_open else "evening-private")

    async def instead_of_rematch(self, reply: Reply, origin: Origin, match_id: int) -> Match | None:
        if not (await self._matches.get(match_id)).series.played:
            return None
        return await self.evenings.next_round(origin, match_id, reply.person)

    async def samples(self, games: SampleGames) -> Samples:
        game, friend = next(iter(games.by_name.values())), Person(99, "Friend")
        series = Series(first_to=1, queue=(friend,))
        lobby = replace(game.lobby, seats=game.started.seats, series=replace(series, first_to=2))
        playing = replace(game.playing, series=lobby.series)
        won = after_round(replace(game.finished, series=series))
        moments = {"lobby with a queue": lobby, "board with a queue": playing, "evening won": won}
        boards = {
            name: board(match.seen_by(None), "", game.tiles, games.features)
            for name, match in moments.items()
        }
        place = screens.own_place(playing.seen_by(None), friend.id, games.words)
        return {**boards, "place in the queue": place}
