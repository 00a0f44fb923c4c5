"""The race: what tiles, cards and the Predator do to soldiers, until someone must decide."""

from msgspec import Struct

from rules.choppa.pile import ADVANCE, CHOPPA, RETREAT, TRAPS, TUNNEL
from rules.frozen import replace
from rules.game import Event

COVER, DECOY, REST, FRAG = CARDS = "cover", "decoy", "rest", "frag"
COPIES = 3
HIDDEN = "hidden"
"""Stands in a view for a card that the viewer may not see."""
COVER_MOVES, DECOY_MOVES, REST_MOVES, SPOTTED = 2, 3, 5, 6
LEFT, CAUGHT = "left", "caught"
PREDATOR_PACE, PREDATOR_HEAD_START = 3, 4
"""The Predator's squares a round, and the rounds after which it appears on Start."""


class House(Struct, frozen=True, gc=False):
    exact_landing: bool = False
    new_cards: bool = False
    predator: bool = False


class Soldier(Struct, frozen=True, omit_defaults=True, gc=False):
    square: int = 0
    lost_turns: int = 0
    card: str | None = None
    resting: bool = False
    out: str | None = None
    """LEFT or CAUGHT, once out of the race."""


def predator_square(rounds: int, tiles: tuple[str, ...]) -> int | None:
    """Where the Predator is after `rounds` whole rounds. It never boards the Choppa."""
    if rounds < PREDATOR_HEAD_START:
        return None
    return min((rounds - PREDATOR_HEAD_START) * PREDATOR_PACE, len(tiles) - 2)


def landing(tiles: tuple[str, ...], square: int) -> list[int]:
    """The squares that a piece landing on `square` touches, ending where it stops."""
    chain = [square]
    while (tile := tiles[square]) in (ADVANCE, RETREAT):
        square += 1 if tile == ADVANCE else -1
        chain.append(square)
    if tile == TUNNEL:
        mouth = tiles.index(TUNNEL)
        chain.append(tiles.index(TUNNEL, mouth + 1) if square == mouth else mouth)
    return chain


class Race(Struct):
    """A scratch copy of the race, changed in place during one step and then frozen again."""

    house: House
    tiles: tuple[str, ...]
    order: tuple[int, ...]
    soldiers: list[Soldier]
    turn: int
    rounds: int
    events: list[Event]
    winner: int | None = None

    def roll(self, seat: int, die: int) -> None:
        self.events.append(Event("rolled", seat, die))
        if die == SPOTTED:
            self.events.append(Event("hid", seat))
        else:
            self._move(seat, die)

    def play(self, seat: int, card: str, target: int) -> None:
        self.events.append(Event("played", seat, word=card, target=target))
        self.soldiers[seat - 1] = replace(self.soldiers[seat - 1], card=None, resting=card == REST)
        if card == DECOY:
            self._move(seat, DECOY_MOVES)
        elif card == COVER:
            self._move(target, COVER_MOVES)
        elif card == FRAG:
            self._delay(target, 1)

    def leave(self, seat: int) -> None:
        self.events.append(Event("left", seat))
        self._put_out(seat, LEFT)

    def next_turn(self) -> None:
        """Pass the turn on, through every turn that plays itself."""
        while self.winner is None:
            self.turn += 1
            if self.turn == len(self.order):
                self.turn = 0
                self._end_round()
            seat = self.order[self.turn]
            soldier = self.soldiers[seat - 1]
            if soldier.out or self.winner:
                continue
            if soldier.lost_turns:
                self.events.append(Event("skipped", seat))
                self._delay(seat, -1)
            elif soldier.resting:
                self.events.append(Event("sprinted", seat, REST_MOVES))
                self.soldiers[seat - 1] = replace(soldier, resting=False)
                self._move(seat, REST_MOVES)
            else:
                return

    def _move(self, seat: int, squares: int) -> None:
        soldier = self.soldiers[seat - 1]
        square, lost_turns = soldier.square, soldier.lost_turns
        last = len(self.tiles) - 1
        if square + squares > last and self.house.exact_landing:
            self.events.append(Event("overshot", seat))
            return
        *through, square = landing(self.tiles, min(square + squares, last))
        for touched in through:
            self.events.append(Event("carried", seat, square, self.tiles[touched]))
        tile = self.tiles[square]
        if tile in TRAPS:
            lost_turns += 1
            self.events.append(Event("trapped", seat, word=tile))
        elif tile == CHOPPA:
            self._win(seat)
        self.soldiers[seat - 1] = replace(soldier, square=square, lost_turns=lost_turns)

    def _delay(self, seat: int, turns: int) -> None:
        soldier = self.soldiers[seat - 1]
        self.soldiers[seat - 1] = replace(soldier, lost_turns=soldier.lost_turns + turns)

    def _end_round(self) -> None:
        if self.tiles[-1] != CHOPPA:
            return  # Rounds of building are not rounds of the race.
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
