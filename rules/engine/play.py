"""What a person may do in a running game."""

from rules.engine.match import NORMAL, PLAYING, Match
from rules.engine.matches import Matches, change
from rules.engine.turns import Turns
from rules.game import Event, seen_by
from rules.refusal import Refusal


class Play:
    def __init__(self, matches: Matches, turns: Turns) -> None:
        self.matches = matches
        self._turns = turns

    @change
    async def move(self, match: Match, user_id: int, turn: int, step: str) -> Match:
        return await self._take(match, match.mover(user_id, turn), step)

    @change
    async def play_card(self, match: Match, user_id: int, dealt: int, step: str) -> Match:
        """Judged against the present turn. `dealt` says which of their cards was on show."""
        if match.seats[match.player(user_id) - 1].dealt != dealt:
            raise Refusal("card-not-held")
        return await self._take(match, match.mover(user_id), step)

    @change
    async def build_once(self, match: Match, user_id: int, turn: int) -> Match:
        seat = match.mover(user_id, turn)
        if not match.building:
            raise Refusal("old-button")
        return await self._take(match, seat, self._turns.simple_step(match, NORMAL))

    @change
    async def finish_building(self, match: Match, user_id: int) -> Match:
        """Hand over all of one's remaining building turns, on one's own turn or before it."""
        seat = match.player(user_id)
        if not match.building:
            raise Refusal("old-button")
        if match.seats[seat - 1].hands_off:
            raise Refusal("already-hands-off")
        match = match.with_seat(seat, hands_off=True, missed=0)
        return await self._turns.take(match, None, seat) if seat == match.to_move else match

    @change
    async def resign(self, match: Match, user_id: int) -> Match:
        return await self._turns.remove(match, match.player(user_id))

    @change
    async def vote_to_end(self, match: Match, user_id: int) -> Match:
        """The votes stand for two more rounds, so that an old one is no way out of a loss."""
        seat = match.player(user_id)
        voted = match.with_seat(seat, votes_to_end=True)
        if voted.agreed_to_end:
            return voted.ended(self.matches.clock(), "agreed")
        if match.seats[seat - 1].votes_to_end:
            raise Refusal("already-voted")
        return voted._replace(vote_lapses=match.turn + 2 * len(match.still_in) + 1)

    @change
    async def play_on(self, match: Match, user_id: int) -> Match:
        """Turn down the proposal to end the game."""
        match.player(user_id)
        if not any(seat.votes_to_end for seat in match.seats):
            raise Refusal("old-button")
        return match.without_votes()

    @change
    async def end_as_moderator(self, match: Match, user_id: int) -> Match:
        """A moderator who is playing counts as having left, and so cannot escape a loss."""
        if match.status != PLAYING:
            raise Refusal("game-over")
        if seat := match.seat_of(user_id):
            match = match.with_seat(seat, left=True)
        return match.ended(self.matches.clock(), "moderator")

    @change
    async def close(self, match: Match) -> Match:
        """The channel is gone, or the bot is no longer in the server."""
        return match.ended(self.matches.clock(), "closed") if match.is_open else match

    async def _take(self, match: Match, seat: int, step: str) -> Match:
        if step.startswith("leave"):
            raise Refusal("old-button")  # A step of the rules, but nobody's move.
        if match.seats[seat - 1].missed:
            match = match.with_seat(seat, missed=0)
        return await self._turns.take(match, step, seat)


def story(match: Match, seat: int | None) -> list[Event]:
    """The whole game so far, as `seat` may know it."""
    return [event for moment in match.record().moments() for event in seen_by(moment.events, seat)]
