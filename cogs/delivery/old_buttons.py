"""A board that still shows a button which this bot no longer has is drawn again."""

from collections.abc import Sequence

from cogs.delivery.publisher import BoardPublisher
from cogs.platform.reply import Reply
from rules.engine import Engine
from rules.refusal import Refusal

_LARGEST_ID = 2**63 - 1


async def redraw_board(
    engine: Engine, publisher: BoardPublisher, reply: Reply, arguments: Sequence[str]
) -> bool:
    """Answer the click with today's board. Returns False if the message is no match's board.

    `arguments` are those of the button's custom_id. On a board, the first is the match's ID.
    """
    if not (arguments and arguments[0].isdecimal() and int(arguments[0]) <= _LARGEST_ID):
        return False
    try:
        match = await engine.matches.get(int(arguments[0]))
    except Refusal:
        return False
    if match.shown_to(reply.user_id).message_id != reply.message_id:
        return False
    await publisher.answer(reply, match)
    return True
