"""The result's button that keeps two people from being paired again."""

from collections.abc import Collection
from contextlib import suppress

from cogs.cog import Cog, Services, click
from cogs.features.pairing import actions
from cogs.games import seat_labels
from cogs.platform.reply import Reply
from cogs.ui.parts import GREY, RED, Screen, button, panel, rows, small, text
from cogs.ui.words import Words
from rules.features.pairing.people import People
from rules.match import Match, MatchView
from rules.refusal import Refusal


class Blocking(Cog):
    def __init__(self, services: Services, people: People) -> None:
        super().__init__(services)
        self._people = people

    @click(actions.avoid)
    async def avoid(self, reply: Reply, match_id: int) -> None:
        """A lone opponent is blocked at once. Among several, the person chooses."""
        match = await self.engine.matches.finished(reply.asker, match_id)
        opponents = _opponents(match, reply.user_id)
        if len(match.seats) == 2:
            (other_id,) = opponents.values()
            await self._set_blocked(reply.user_id, other_id, True)
        await reply.private(await self._panel(reply, match))

    @click(actions.block)
    async def block(self, reply: Reply, match_id: int, seat: int, on: bool) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        if (other_id := _opponents(match, reply.user_id).get(seat)) is None:
            raise Refusal("old-button")
        await self._set_blocked(reply.user_id, other_id, on)
        await reply.update(await self._panel(reply, match))

    async def _set_blocked(self, user_id: int, other_id: int, on: bool) -> None:
        """A block also takes the person out of any rematch that the two have yet to begin."""
        await self._people.set_blocked(user_id, other_id, on)
        for match in await self.engine.matches.of_person(user_id) if on else ():
            if match.origin.own_boards and other_id in match.people + match.awaited_ids:
                with suppress(Refusal):  # A game that has begun goes on.
                    self.publisher.deliver(await self.engine.lobby.leave(match.id, user_id))

    async def _panel(self, reply: Reply, match: Match) -> Screen:
        opponents = _opponents(match, reply.user_id)
        blocks = await self._people.blocks_among([reply.user_id, *opponents.values()])
        blocked = [seat for seat, other in opponents.items() if (reply.user_id, other) in blocks]
        return block_panel(match.seen_by(None), opponents, blocked, reply.words)


def block_panel(
    match: MatchView, opponents: Collection[int], blocked: Collection[int], words: Words
) -> Screen:
    """`opponents` and `blocked` are seats."""
    labels = seat_labels(match.game, match.seats, words)
    lines = [words("pairing-is-blocked", player=labels.tag(seat)) for seat in blocked]
    buttons = (
        button(
            words(
                "pairing-unblock" if seat in blocked else "pairing-block", player=labels.label(seat)
            ),
            actions.block(match.id, seat, seat not in blocked),
            GREY if seat in blocked else RED,
        )
        for seat in opponents
    )
    about = text(*lines or [words("pairing-block-whom")], small(words("pairing-block-secret")))
    return panel(about, *rows(buttons))


def _opponents(match: Match, user_id: int) -> dict[int, int]:
    """The other people's IDs, by seat."""
    if not (match.origin.own_boards and match.seat_of(user_id)):
        raise Refusal("not-a-player")
    opponents = {
        number: seat.user_id
        for number, seat in enumerate(match.seats, 1)
        if seat.user_id and seat.user_id != user_id
    }
    if not opponents:
        raise Refusal("nobody-to-block")
    return opponents
