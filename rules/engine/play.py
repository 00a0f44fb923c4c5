"""What a person may do on their turn, or before it."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import Hint
from rules.engine.matches import Matches, change
from rules.engine.turns import Turns
from rules.frozen import replace
from rules.games.game import Level, leaver
from rules.games.moment import Chooser
from rules.match import Match
from rules.refusal import Refusal


@dataclass
class Play:
    matches: Matches
    _turns: Turns
    _analyst: Analyst

    @change
    async def move(self, match: Match, user_id: int, turn: int, step: str) -> Match:
        """Make a move, or store it as a premove if it is not yet this person's turn.

        A premove may be pressed on any board since the player's last decision. Any other move must
        be pressed on the board of the present turn.
        """
        seat = match.player(user_id)
        last_decided = match.progress.decided[seat - 1]
        if last_decided < turn <= match.turn and step in match.premove_steps(seat):
            return await self._take_or_premove(match, seat, step)
        return await self._take(match, match.mover(user_id, turn), step)

    @change
    async def play_card(
        self,
        match: Match,
        user_id: int,
        dealt: int,
        step: str,
        as_shown: Callable[[Match, int], bool] = lambda _match, _seat: True,
    ) -> Match:
        """Play a card now, or store it as a premove.

        `dealt` says which of their cards the player was looking at. `as_shown` checks that the card
        would still do what they were told.
        """
        seat = match.player(user_id)
        if not as_shown(match, seat):
            raise Refusal("card-moved")
        if match.seat(seat).dealt != dealt:
            raise Refusal("card-not-held")
        if step in match.premove_steps(seat):
            return await self._take_or_premove(match, seat, step)
        return await self._take(match, match.mover(user_id), step)

    @change
    async def take_back(self, match: Match, user_id: int) -> Match:
        seat = match.player(user_id)
        if seat not in match.premoves.steps:
            raise Refusal("no-premove")
        return replace(match, premoves=match.premoves.without(seat))

    @change
    async def set_auto_roll(self, match: Match, user_id: int, on: bool) -> Match:
        """Turn auto-roll on or off. It takes the turns that offer no choice, including this one."""
        seat = match.player(user_id)
        premoves = replace(match.premoves, auto_roll=match.premoves.auto_roll | {seat: on})
        match = replace(match.attended(seat), premoves=premoves)
        return await self._turns.take(match, None, seat) if seat == match.to_move else match

    @change
    async def delegate_turn(self, match: Match, user_id: int, turn: int) -> Match:
        seat = match.mover(user_id, turn)
        if not match.in_set_up:
            raise Refusal("old-button")
        step = self._turns.simple_step(match, Level.NORMAL)
        return await self._take(match, seat, step, Chooser.COMPUTER)

    @change
    async def delegate_set_up(self, match: Match, user_id: int) -> Match:
        """Let the computer take this person's remaining set-up turns, or everyone's for the host.

        They may ask at any time. The host may do so in a rated game too, as they could have chosen
        a quick set-up in the lobby, and the computer favours no seat.
        """
        seat = match.player(user_id)
        if not match.in_set_up:
            raise Refusal("old-button")
        if user_id == match.host_in_play:
            seats = tuple(replace(each, delegates=True) for each in match.seats)
            match = replace(match, seats=seats).attended(seat)
            return await self._turns.take(match, None, seat)
        if match.seat(seat).delegates:
            raise Refusal(f"{match.game}-already-delegated")
        match = match.with_seat(seat, delegates=True).attended(seat)
        return await self._turns.take(match, None, seat) if seat == match.to_move else match

    @change
    async def set_small_tiles(self, match: Match, user_id: int, on: bool) -> Match:
        """Choose the size of the tiles for everyone at this table. A rematch keeps it."""
        match.player(user_id)
        chosen = match.terms.chosen | {"small_tiles"}
        return replace(match, terms=replace(match.terms, small_tiles=on, chosen=chosen))

    async def hint(self, match: Match, user_id: int) -> Hint:
        if not match.coaching:
            raise Refusal("no-coaching")
        view = match.position.view(match.mover(user_id))
        return await self._analyst.hint(Asker(match.origin.guild_id, user_id), match.game, view)

    async def _take_or_premove(self, match: Match, seat: int, step: str) -> Match:
        if seat == match.to_move:
            return await self._take(match, seat, step)
        stored, roll = match.premoves.steps.get(seat), match.premove_steps(seat)[0]
        # Roll is pressed out of habit, so it must not replace a card that was chosen with care.
        if stored and step in (stored, roll):
            return match
        premoves = replace(match.premoves, steps=match.premoves.steps | {seat: step})
        return replace(match.attended(seat), premoves=premoves)

    async def _take(
        self, match: Match, seat: int, step: str, chooser: Chooser = Chooser.PLAYER
    ) -> Match:
        if leaver(step, match.position):
            # Leaving is a step in the rules, but no move button may carry it.
            raise Refusal("old-button")
        return await self._turns.take(match.attended(seat), step, seat, chooser)
