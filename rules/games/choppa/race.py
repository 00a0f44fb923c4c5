"""The race: what tiles, cards and the Predator do to soldiers between one choice and the next."""

from collections.abc import Sequence

from msgspec import Struct

from rules.frozen import replace
from rules.games.choppa.pile import ADVANCE, CHOPPA, RETREAT, TRAPS, TUNNEL
from rules.games.game import Event

COVER, DECOY, REST, FRAG = CARDS = "cover", "decoy", "rest", "frag"
COPIES = 3
HIDDEN = "hidden"
"""In a player's view, this replaces a card that they may not see."""
SPOTTED = 6
"""A soldier who rolls this hides, and does not move."""
_OWN_MOVES = {COVER: 0, DECOY: 3, REST: 5, FRAG: 0}
_STRONG_MOVES = {COVER: 5, DECOY: 5, REST: 9, FRAG: 5}
_PUSH = 2
TUNNEL_BACK = "tunnel-back"
"""In an event, this stands for a tunnel that was taken towards Start."""
LEFT, CAUGHT = "left", "caught"
PREDATOR_PACE, PREDATOR_HEAD_START = 3, 4
"""The Predator appears on Start after the head start, in rounds. Its pace is squares a round."""


class House(Struct, frozen=True, omit_defaults=True, gc=False):
    """The house rules that are switched on."""

    exact_landing: bool = False
    new_cards: bool = False
    predator: bool = False
    two_dice: bool = False
    last_call: bool = False
    strong_cards: bool = False

    def moves(self, card: str) -> int:
        """Return how far a card moves the soldier who plays it."""
        return (_STRONG_MOVES if self.strong_cards else _OWN_MOVES)[card]

    def push(self, card: str) -> int:
        """Return how far a card moves its target. Only a strong Frag moves the target back."""
        if card == COVER:
            return _PUSH
        return -_PUSH if card == FRAG and self.strong_cards else 0


class Soldier(Struct, frozen=True, omit_defaults=True, gc=False):
    square: int = 0
    lost_turns: int = 0
    card: str | None = None
    resting: bool = False
    out: str | None = None
    """Why the soldier is out of the race, if they are: `LEFT` or `CAUGHT`."""
    spare: int | None = None
    """The movement left over on boarding under last call. It is None until they are aboard."""


def predator_square(rounds: int, tiles: tuple[str, ...]) -> int | None:
    """Return the Predator's square after `rounds` whole rounds. It never boards the Choppa."""
    if rounds < PREDATOR_HEAD_START:
        return None
    return min((rounds - PREDATOR_HEAD_START) * PREDATOR_PACE, len(tiles) - 2)


def landing(tiles: tuple[str, ...], square: int) -> list[int]:
    """Return the squares that a piece passes through after landing on `square`.

    The first is `square` itself, and the last is where the piece stops.
    """
    chain = [square]
    while (tile := tiles[square]) in (ADVANCE, RETREAT):
        square += 1 if tile == ADVANCE else -1
        chain.append(square)
    if tile == TUNNEL:
        mouth = tiles.index(TUNNEL)
        chain.append(tiles.index(TUNNEL, mouth + 1) if square == mouth else mouth)
    return chain


def best_aboard(soldiers: Sequence[Soldier]) -> tuple[int, ...]:
    """Return the seats that are aboard with the most movement to spare."""
    aboard = {seat: s.spare for seat, s in enumerate(soldiers, 1) if s.spare is not None}
    return tuple(seat for seat, spare in aboard.items() if spare == max(aboard.values()))


class Race(Struct):
    """A working copy of the race. One step changes it in place, and `Choppa` then freezes it."""

    house: House
    tiles: tuple[str, ...]
    order: tuple[int, ...]
    soldiers: list[Soldier]
    turn: int
    rounds: int
    events: list[Event]
    winner: int | None = None
    level: tuple[int, ...] = ()
    """The seats that must roll off for the win."""

    def roll(self, seat: int, die: int, other: int = 0) -> None:
        """Move `seat` by `die`. With two dice, `other` is the one that was not kept."""
        self.events.append(
            Event("kept", seat, die, str(other)) if other else Event("rolled", seat, die)
        )
        if die == SPOTTED:
            self.events.append(Event("hid", seat))
        else:
            self._move(seat, die)

    def play(self, seat: int, card: str, target: int) -> None:
        self.events.append(Event("played", seat, word=card, target=target))
        self.soldiers[seat - 1] = replace(self.soldiers[seat - 1], card=None, resting=card == REST)
        if card != REST and (squares := self.house.moves(card)):
            if target:
                self.events.append(Event("dashed", seat, squares))
            self._move(seat, squares)
        if self.winner or not target:
            return
        push = self.house.push(card)
        if not push:
            self._delay(target, 1)
        elif push > 0:
            self._move(target, push)
        elif self.soldiers[target - 1].square:
            self.events.append(Event("blasted", target))
            self._move(target, push)

    def settle(self, best: tuple[int, ...]) -> None:
        """Declare the winner if `best` is one seat. If it is several, start a roll-off."""
        if len(best) == 1:
            self._win(best[0])
        else:
            self.level = best
            self.events.append(Event("level", 0))

    def leave(self, seat: int) -> None:
        self.events.append(Event("left", seat))
        self._put_out(seat, LEFT)

    def next_turn(self) -> None:
        """Go on to the next player with a choice, playing out lost turns and Rest Ups."""
        while self.winner is None and not self.level:
            self.turn += 1
            if self.turn == len(self.order):
                self.turn = 0
                self._end_round()
            seat = self.order[self.turn]
            soldier = self.soldiers[seat - 1]
            if soldier.out or self.winner or self.level or soldier.spare is not None:
                continue
            if soldier.lost_turns:
                self.events.append(Event("skipped", seat))
                self._delay(seat, -1)
            elif soldier.resting:
                squares = self.house.moves(REST)
                self.events.append(Event("sprinted", seat, squares))
                self.soldiers[seat - 1] = replace(soldier, resting=False)
                self._move(seat, squares)
            else:
                return

    def _move(self, seat: int, squares: int) -> None:
        soldier = self.soldiers[seat - 1]
        square, lost_turns = soldier.square, soldier.lost_turns
        last = len(self.tiles) - 1
        if square + squares > last and self.house.exact_landing:
            self.events.append(Event("overshot", seat))
            return
        *through, square = landing(self.tiles, max(0, min(square + squares, last)))
        for touched in through:
            by = self.tiles[touched]
            way = TUNNEL_BACK if by == TUNNEL and square < touched else by
            self.events.append(Event("carried", seat, square, way))
        tile = self.tiles[square]
        if tile in TRAPS:
            lost_turns += 1
            self.events.append(Event("trapped", seat, word=tile))
        elif tile == CHOPPA and self.house.last_call:
            spare = max(0, soldier.square + squares - last)
            self.events.append(Event("boarded", seat, spare))
            soldier, lost_turns = Soldier(card=soldier.card, spare=spare), 0
        elif tile == CHOPPA:
            self._win(seat)
        self.soldiers[seat - 1] = replace(soldier, square=square, lost_turns=lost_turns)

    def _delay(self, seat: int, turns: int) -> None:
        soldier = self.soldiers[seat - 1]
        self.soldiers[seat - 1] = replace(soldier, lost_turns=soldier.lost_turns + turns)

    def _end_round(self) -> None:
        if self.tiles[-1] != CHOPPA:
            return  # Rounds of building are not rounds of the race.
        if self.house.last_call and (best := best_aboard(self.soldiers)):
            self.settle(best)
            return
        self.rounds += 1
        square = predator_square(self.rounds, self.tiles) if self.house.predator else None
        if square is None:
            return
        self.events.append(Event("prowled", 0, square))
        racing = {seat: s.square for seat, s in enumerate(self.soldiers, 1) if not s.out}
        lead = max(racing.values())
        for seat, at in racing.items():
            if at <= square and at < lead:  # Sparing the leaders leaves someone to win.
                self.events.append(Event("caught", seat))
                self._put_out(seat, CAUGHT)

    def _put_out(self, seat: int, how: str) -> None:
        self.soldiers[seat - 1] = Soldier(self.soldiers[seat - 1].square, out=how)
        remaining = [other for other, soldier in enumerate(self.soldiers, 1) if not soldier.out]
        if len(remaining) == 1:
            self._win(remaining[0])

    def _win(self, seat: int) -> None:
        self.winner = seat
        self.events.append(Event("won", seat))
