"""Making the most of each click's token, which may be the only way to reach a board."""

from functools import partial

from cogs.cog import Cog, Services
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.parts import notice
from rules.engine.store import StoreError, Unreadable
from rules.refusal import Refusal


class Tokens(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.dispatcher.before_click.append(self._use_click)

    def _use_click(self, reply: Reply) -> None:
        if not reply.has_user_install:
            return
        if match_id := _board_clicked(reply):
            reply.opening = partial(self._redraw, reply, match_id)
        if match_id or reply.bot_is_absent or not reply.on_public_message:
            self.publisher.guests.lend(reply)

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
        if name == match_actions.guest_more.name:
            return int(match_id)
    return None
