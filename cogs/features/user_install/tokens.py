"""Making the most of each click's token, which may be the only way to reach a board."""

from contextlib import suppress
from functools import partial

from cogs.cog import Cog, Services
from cogs.features.user_install import actions
from cogs.features.user_install.surface import UserInstallSurface
from cogs.platform.periodic import every
from cogs.platform.reply import Reply
from cogs.ui.parts import notice
from rules.engine.store import Shards, StoreError, Unreadable
from rules.match import Match
from rules.refusal import Refusal


class Tokens(Cog):
    def __init__(self, services: Services, surface: UserInstallSurface) -> None:
        super().__init__(services)
        self._surface = surface
        self.dispatcher.before_click.append(self._use_click)

    @every(1)
    async def check_tokens(self, shards: Shards) -> None:
        self._surface.forget_lapsed()
        for shown in list(self._surface.awaiting_computer.values()):
            await self._follow_computer(shown)

    async def _follow_computer(self, shown: Match) -> None:
        """Another process may make a computer's late move, but only this one has the token."""
        with suppress(Refusal, Unreadable):
            match = await self.engine.matches.get(shown.id)
            if self._surface.can_edit(match.delivery.message_id):
                if match.revision != shown.revision and not self.publisher.is_publishing(match.id):
                    self.publisher.deliver(match)
                return
        self._surface.awaiting_computer.pop(shown.id, None)

    def _use_click(self, reply: Reply) -> None:
        if not reply.has_user_install:
            return
        if match_id := _board_clicked(reply):
            reply.before_private = partial(self._redraw, reply, match_id)
        if match_id or reply.bot_is_absent or not reply.on_public_message:
            self._surface.offer_follow_up(reply)

    async def _redraw(self, reply: Reply, match_id: int) -> None:
        """Answer with the board before any private answer.

        The bot can edit a message here only for 15 minutes after it has answered a click with
        that message. So every click first redraws the board, which renews that time.
        """
        try:
            await self.publisher.answer(reply, await self.engine.matches.get(match_id))
        except Refusal as refusal:
            if refusal.code == "blocked":
                await reply.private(notice(reply.words.refusal(refusal)))
        except (Unreadable, StoreError):
            pass  # The private answer matters more than the board.


def _board_clicked(reply: Reply) -> int | None:
    """The match's ID if the click was on a user install's board, which its More button shows."""
    for custom_id in reply.custom_ids_below:
        name, _, match_id = custom_id.partition(":")
        if name == actions.more.name:
            return int(match_id)
    return None
