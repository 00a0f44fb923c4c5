"""Ending a game before it is won: by leaving, by agreement, or as a moderator."""

from dataclasses import dataclass

from rules.engine.lobby import Lobbies
from rules.engine.matches import Matches, change
from rules.engine.turns import Turns
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Status, Stop, Vote
from rules.refusal import Refusal


@dataclass
class Endings:
    matches: Matches
    _turns: Turns
    _lobbies: Lobbies

    async def ask(self, match: Match, user_id: int, *, moderator: bool) -> Match | None:
        """End the match, or vote to, as far as this person may.

        Return None for a moderator who is playing, since they must confirm it first.
        """
        if match.status is Status.LOBBY:
            return await self._lobbies.cancel(match.id, user_id, moderator=moderator)
        if not moderator:
            return await self.vote(match.id, user_id)
        if user_id in match.people:
            return None
        return await self.as_moderator(match.id, user_id)

    @change
    async def resign(self, match: Match, user_id: int) -> Match:
        return await self._turns.remove(match, match.player(user_id))

    @change
    async def vote(self, match: Match, user_id: int) -> Match:
        """Vote to end the game. Votes lapse after two rounds, so an old one cannot avert a loss."""
        seat, lapses = match.player(user_id), match.turn + 2 * len(match.still_in) + 1
        asked_on = match.vote.asked_on if match.votes else match.turn
        seats = tuple(dict.fromkeys([*match.votes, seat]))
        voted = replace(match, vote=Vote(seats, lapses, asked_on))
        if voted.agreed_to_end:
            return voted.ended(self.matches.clock(), Stop.AGREED)
        if seat in match.votes:
            raise Refusal("already-voted")
        return voted

    @change
    async def play_on(self, match: Match, user_id: int) -> Match:
        """Turn down the proposal to end the game."""
        match.player(user_id)
        if not match.votes:
            raise Refusal("old-button")
        return replace(match, vote=Vote())

    @change
    async def as_moderator(self, match: Match, user_id: int) -> Match:
        """End the game. A moderator who plays in it counts as having left, and so still loses."""
        if match.status is not Status.PLAYING:
            raise Refusal("game-over")
        if seat := match.seat_of(user_id):
            match = match.with_seat(seat, left=True)
        return match.ended(self.matches.clock(), Stop.MODERATOR)

    @change
    async def close(self, match: Match) -> Match:
        """End a match because the bot has left the server, or cannot use the match's channel."""
        return match.ended(self.matches.clock(), Stop.CLOSED) if match.is_open else match

    @change
    async def void(self, match: Match) -> Match:
        """End a match because its event is cancelled, or cannot wait for it any longer."""
        return match.ended(self.matches.clock(), Stop.VOIDED) if match.is_open else match

    @change
    async def overdue(self, match: Match) -> Match:
        """End a match because the time that its event gave it is up."""
        return match.ended(self.matches.clock(), Stop.OVERDUE) if match.is_open else match
