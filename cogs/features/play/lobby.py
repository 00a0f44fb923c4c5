"""The lobby's buttons."""

from collections.abc import Awaitable
from contextlib import suppress

from cogs.cog import Cog, click
from cogs.features.play import actions
from cogs.features.play.screens.options import options
from cogs.platform.permissions import is_moderator
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.custom_id import ButtonGone
from cogs.ui.parts import Screen, confirmation, notice
from rules.engine.lobby import INVITATION, require_host
from rules.games.game import Level
from rules.games.rivals import Rival
from rules.match import Match
from rules.match.parts import Pace
from rules.refusal import Refusal


class Lobby(Cog):
    @click(match_actions.options)
    async def options(self, reply: Reply, match_id: int) -> None:
        await self._show_options(reply, match_id, update=False)

    @click(match_actions.join)
    async def join(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.lobby.join(match_id, reply.person))

    @click(match_actions.leave)
    async def leave(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.lobby.leave(match_id, reply.user_id))

    @click(match_actions.accept)
    async def accept(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.lobby.accept(match_id, reply.person))

    @click(match_actions.decline)
    async def decline(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.lobby.decline(match_id, reply.user_id))

    @click(match_actions.add_computer)
    async def add_computer(self, reply: Reply, match_id: int, level: Level, seen: int) -> None:
        change = self.engine.lobby.add_computer(match_id, reply.user_id, level, seen)
        await self._answer(reply, match_id, change)

    @click(actions.add_rival)
    async def add_rival(self, reply: Reply, match_id: int) -> None:
        await self._answer(reply, match_id, self._with_chosen_rival(reply, match_id))

    @click(actions.remove)
    async def remove(self, reply: Reply, match_id: int) -> None:
        piece, _, who = reply.values[0].partition(":")
        if not who and piece != INVITATION:
            raise ButtonGone
        change = self.engine.lobby.remove(match_id, reply.user_id, piece, int(who) if who else None)
        await self._answer(reply, match_id, change)

    @click(match_actions.piece)
    async def choose_piece(self, reply: Reply, match_id: int) -> None:
        change = self.engine.lobby.choose_piece(match_id, reply.user_id, reply.values[0])
        await self._answer(reply, match_id, change)

    @click(actions.pace)
    async def pace(self, reply: Reply, match_id: int, pace: Pace) -> None:
        change = self.engine.lobby.set_terms(match_id, reply.user_id, pace=pace)
        await self._answer(reply, match_id, change)

    @click(match_actions.lobby_format)
    async def choose_format(self, reply: Reply, match_id: int) -> None:
        rules = (await self.engine.matches.get(match_id)).rules
        changes = rules.only(rules.formats[reply.values[0]].house_rules)
        change = self.engine.lobby.set_house_rules(match_id, reply.user_id, changes)
        await self._answer(reply, match_id, change)

    @click(actions.switch)
    async def switch(
        self, reply: Reply, match_id: int, switch: actions.LobbySwitch, on: bool
    ) -> None:
        change = self.engine.lobby.set_terms(match_id, reply.user_id, **{switch.name.lower(): on})
        await self._answer(reply, match_id, change)

    @click(match_actions.start)
    async def start(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.lobby.start(match_id, reply.user_id))

    @click(actions.ask_to_cancel)
    async def ask_to_cancel(self, reply: Reply, match_id: int) -> None:
        await self._lobby_to_manage(reply, match_id)
        words, cancel = reply.words, actions.cancel(match_id)
        await reply.update(confirmation(words("cancel-confirm"), words("cancel"), cancel, words))

    @click(actions.cancel)
    async def cancel(self, reply: Reply, match_id: int) -> None:
        change = self.engine.lobby.cancel(match_id, reply.user_id, moderator=is_moderator(reply))
        await self._answer(reply, match_id, change)

    async def _answer(self, reply: Reply, match_id: int, change: Awaitable[Match]) -> None:
        """Make a change and answer. Its control may be on the lobby or in the host's options."""
        try:
            match = await change
        except Refusal:
            if not reply.on_public_message:  # Only a click can bring a private panel up to date.
                with suppress(Refusal):
                    await self._show_options(reply, match_id, update=True)
            raise
        if reply.on_public_message:
            await self.publisher.answer(reply, match)
        else:
            self.publisher.deliver(match)
            await self.show(reply, match.game, await self._options(reply, match), update=True)

    async def _show_options(self, reply: Reply, match_id: int, *, update: bool) -> None:
        match = await self._lobby_to_manage(reply, match_id)
        await self.show(reply, match.game, await self._options(reply, match), update=update)

    async def _lobby_to_manage(self, reply: Reply, match_id: int) -> Match:
        """Refuse anyone but the lobby's host and the moderators."""
        match = await self.engine.matches.get(match_id)
        require_host(match, match.lobby.host_id if is_moderator(reply) else reply.user_id)
        return match

    async def _with_chosen_rival(self, reply: Reply, match_id: int) -> Match:
        if reply.values[0] not in await self._unlocked_rivals(reply):
            raise Refusal("rival-locked")
        return await self.engine.lobby.add_rival(match_id, reply.user_id, Rival(reply.values[0]))

    async def _unlocked_rivals(self, reply: Reply) -> set[Rival]:
        found = [await feature.unlocked_rivals(reply.user_id) for feature in self.features]
        return {rival for rivals in found for rival in rivals}

    async def _options(self, reply: Reply, match: Match) -> Screen:
        if match.ending.stopped:
            return notice(reply.words(f"stopped-{match.ending.stopped}"))
        return options(
            match.seen_by(None),
            reply.words,
            self.features,
            host=reply.user_id == match.lobby.host_id,
            rivals=await self._unlocked_rivals(reply),
        )
