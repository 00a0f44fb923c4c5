"""Making the most of a click's token, which may be the only way to a guest's board."""

from functools import partial

from cogs.delivery.publisher import BoardPublisher
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.parts import notice
from rules.engine import Engine
from rules.engine.store import StoreError, Unreadable
from rules.refusal import Refusal


def heard(engine: Engine, publisher: BoardPublisher, reply: Reply, match_id: int) -> None:
    if match_id and reply.on_message_with(match_actions.guest_more(match_id)):
        reply.opening = partial(_mend, engine, publisher, reply, match_id)
    if reply.opening or reply.guest or not reply.on_public_message:
        publisher.guests.lend(reply)


async def _mend(engine: Engine, publisher: BoardPublisher, reply: Reply, match_id: int) -> None:
    """Answer with the board before any private answer, so that the token can edit it later."""
    try:
        await publisher.answer(reply, await engine.matches.get(match_id))
    except Refusal as refusal:
        if refusal.code == "blocked":
            await reply.private(notice(reply.words.refusal(refusal)))
    except (Unreadable, StoreError):
        pass  # The private answer matters more.
