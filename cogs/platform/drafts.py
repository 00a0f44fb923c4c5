"""Forms that keep what was typed when it is refused."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache

from cogs.platform.reply import Reply
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, button, notice
from rules.refusal import Refusal


class Drafts:
    """Each draft is kept by its person and by its `opener`, the button that opens its form."""

    def __init__(self) -> None:
        self._typed: LRUCache[tuple[int, CustomId], str] = LRUCache(256)

    def get(self, reply: Reply, opener: CustomId, otherwise: str = "") -> str:
        return self._typed.get((reply.user_id, opener), otherwise)

    def drop(self, reply: Reply, opener: CustomId) -> None:
        self._typed.pop((reply.user_id, opener), None)

    @asynccontextmanager
    async def kept_if_refused(self, reply: Reply, opener: CustomId) -> AsyncIterator[None]:
        """If the block raises a `Refusal`, show it with the typed text and a button to edit it."""
        try:
            yield
            self.drop(reply, opener)
        except Refusal as refusal:
            self._typed[reply.user_id, opener] = reply.typed
            mend = button(reply.words("mend"), opener, BLUE)
            typed = "".join(c for c in reply.typed if c != "`" and (c.isprintable() or c == "\n"))
            await reply.private(notice(f"{reply.words.refusal(refusal)}\n```\n{typed}\n```", mend))
