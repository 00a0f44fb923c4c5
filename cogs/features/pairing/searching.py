"""/play, and the search that it begins."""

import asyncio
from functools import partial

from cogs.cog import Cog, Services, chosen, click, command, game_option
from cogs.delivery.outbox import Dm
from cogs.delivery.side_messages import nonce
from cogs.features.pairing import actions, screens
from cogs.features.settings.screens import home
from cogs.platform.commands import can_use
from cogs.platform.periodic import every
from cogs.platform.permissions import require_manager
from cogs.platform.reply import Reply
from cogs.ui.names import plain
from cogs.ui.parts import Screen, notice
from cogs.ui.words import Words
from rules.engine.store import Shards
from rules.features.pairing.names import made_up_name
from rules.features.pairing.people import People
from rules.features.pairing.queue import Outcome, Queue
from rules.features.pairing.search import Search, Wish
from rules.frozen import replace
from rules.games import GAMES
from rules.match.parts import NO_SERVER, Pace, Person
from rules.refusal import Refusal

_LOOKS_AT_A_TIME = 50


class Searching(Cog):
    def __init__(self, services: Services, queue: Queue, people: People) -> None:
        super().__init__(services)
        self._queue = queue
        self._people = people

    @game_option
    @command("play")
    async def play(self, reply: Reply, game: str | None = None) -> None:
        """Someone who is waiting already sees their search, unless they name another game."""
        game, search = chosen(game, GAMES), await self._queue.of_person(reply.user_id)
        if search and game in (None, search.game):
            await reply.private(self._waiting(reply, search))
        else:
            await reply.private(await self._choices(reply, game or next(iter(GAMES)), Pace.LIVE))

    @click(actions.offer)
    async def offer(self, reply: Reply, game: str, pace: Pace) -> None:
        await reply.turn_page(await self._choices(reply, game, pace))

    @click(actions.show_name)
    async def show_name(self, reply: Reply, game: str, pace: Pace, on: bool) -> None:
        await self._people.show_name(reply.user_id, on)
        if not on:
            await self._queue.rename(reply.user_id, made_up_name())
        await self.offer(reply, game, pace)

    @click(actions.unblock_all)
    async def unblock_all(self, reply: Reply, game: str, pace: Pace, sure: bool) -> None:
        if not sure:
            await reply.update(screens.unblock_question(game, pace, reply.words))
            return
        await self._people.unblock_all(reply.user_id)
        await self.offer(reply, game, pace)

    @click(actions.search)
    async def search(self, reply: Reply, game: str, pace: Pace, anyone: bool) -> None:
        self.dispatcher.charge_heavy(reply)
        wish, words = Wish(game, pace, reply.guild_id, anyone), reply.words
        await self._queue.check(reply.user_id, wish)
        if not await self.outbox.is_open():
            raise Refusal("dms-stopped")
        await reply.update(notice(words("pairing-checking")))
        person, once = await self._shown(reply, wish), nonce("search", reply.interaction.id)
        first_dm = screens.first_dm(game, person.name, words)
        channel_id = await self.outbox.reach(_dm(person.id, first_dm, once))
        if channel_id is None:
            await reply.update(screens.dms_closed(game, pace, words))
            return
        search = await self._queue.begin(person, channel_id, wish)
        await self._look_and_answer(reply, search)

    @click(actions.still_here)
    async def still_here(self, reply: Reply) -> None:
        await self._look_and_answer(reply, await self._queue.confirm(reply.user_id))

    @click(actions.cancel)
    async def cancel(self, reply: Reply) -> None:
        await self._queue.cancel(reply.user_id)
        await reply.update(notice(reply.words("pairing-cancelled")))

    @click(actions.allow_anyone)
    async def allow_anyone(self, reply: Reply, on: bool) -> None:
        require_manager(reply)
        await self._queue.set_anyone(reply.guild_id, on)
        settings = await self.engine.settings.of_server(reply.guild_id)
        await reply.update(home(settings, reply.words, self.features))

    @every(5)
    async def look_again(self, shards: Shards) -> None:
        if 0 not in shards.ids:  # One process does this for everyone.
            return
        while due := await self._queue.to_look_at(_LOOKS_AT_A_TIME):
            outcomes = [await self._look(search) for search in due]
            await asyncio.gather(*map(self._ask, outcomes))

    @every(5)
    async def end_searches(self, shards: Shards) -> None:
        """The DMs go one by one, so that they never fill the outbox."""
        while 0 in shards.ids and (search := await self._queue.end_next()):
            screen = screens.ended(search, self._bot_id, Words(search.language))
            await self.outbox.send(_dm(search.user_id, screen, nonce("ended", search.revision)))

    @property
    def _bot_id(self) -> int:
        return self.client.user.id if self.client.user else 0

    async def _choices(self, reply: Reply, game: str, pace: Pace) -> Screen:
        anyone = await self._queue.allows_anyone(reply.guild_id)
        offer = screens.Offer(game, pace, anyone, reply.guild_id != NO_SERVER, self._bot_id)
        return screens.choices(offer, await self._people.player(reply.user_id), reply.words)

    def _waiting(self, reply: Reply, search: Search) -> Screen:
        if search.asked:
            return screens.still_there(search, reply.words)
        return screens.waiting(search, self.engine.clock(), reply.words, partial(can_use, reply))

    async def _shown(self, reply: Reply, wish: Wish) -> Person:
        """The person as their opponents will see them."""
        shows_name = not wish.anyone or (await self._people.player(reply.user_id)).shows_name
        # Some screens mention a person whose name cannot be shown, which would give away their ID.
        if shows_name and plain(reply.person.name):
            return reply.person
        return replace(reply.person, name=made_up_name())

    async def _look_and_answer(self, reply: Reply, search: Search) -> None:
        outcome = await self._look(search)
        screen = self._waiting(reply, search)
        if outcome.match:
            screen = screens.found(outcome.match.shown_to(reply.user_id), reply.words)
        await asyncio.gather(reply.update(screen), self._ask(outcome))

    async def _look(self, search: Search) -> Outcome:
        outcome = await self._queue.look(search.user_id)
        if outcome.match:
            self.publisher.deliver(outcome.match)
        return outcome

    async def _ask(self, outcome: Outcome) -> None:
        for search in outcome.to_ask:
            screen = screens.still_there(search, Words(search.language))
            await self.outbox.send(_dm(search.user_id, screen, nonce("asked", search.revision)))


def _dm(user_id: int, screen: Screen, once: str) -> Dm:
    """To begin a search is to ask for these DMs, so no preference has a say."""
    return Dm(user_id, screen, once, lambda _wants: True, urgent=True)
