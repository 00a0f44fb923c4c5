"""A position in Get to da Choppa!, and which step each phase takes."""

from typing import Any

from msgspec import Struct

from rules.frozen import replace
from rules.games.choppa.path import DIRECTIONS, Path
from rules.games.choppa.pile import CHOPPA, START, Pile, layable, obstacles, without
from rules.games.choppa.race import (
    CARDS,
    CAUGHT,
    COPIES,
    COVER,
    FRAG,
    HIDDEN,
    LEFT,
    House,
    Race,
    Soldier,
    best_aboard,
)
from rules.games.game import Chances, Event, leaver, rank
from rules.refusal import Refusal

ORDER, BUILD, DEAL, RACE, ROLLING, REDRAW = "order", "build", "deal", "race", "rolling", "redraw"
ROLL_OFF = "roll-off"
ROLL = "roll"
_FACES = {f"die {face}": face for face in range(1, 7)}
_DIE: Chances = tuple((step, 1) for step in _FACES)

Outcome = tuple["Choppa", list[Event]]


class Choppa(Struct, frozen=True, gc=False):
    house: House
    soldiers: tuple[Soldier, ...]
    pile: Pile
    groups: tuple[tuple[int, ...], ...] = ()
    """The seats in groups of those still tied, best first, while they roll for the order.

    In a roll-off for the win, there is a single group of those who are level.
    """
    rolls: tuple[int, ...] = ()
    """The dice that the first tied group has rolled so far, or the mover's two dice."""
    phase: str = ORDER
    order: tuple[int, ...] = ()
    """The seats in turn order. Once cards are dealt, it begins with the race's first mover."""
    turn: int = 0
    """The mover's index in `order`."""
    tiles: tuple[str, ...] = (START,)
    path: Path = Path()
    played: tuple[str, ...] = ()
    """The cards that have been played and are out of the deck."""
    rounds: int = 0
    winner: int | None = None

    @property
    def mover(self) -> int:
        return self.order[self.turn]

    @property
    def to_move(self) -> int | None:
        deciding = self.winner is None and self.phase in (BUILD, RACE)
        return self.order[self.turn] if deciding else None

    @property
    def to_lay(self) -> int:
        """The tiles still to be laid, the Choppa included."""
        return sum(self.pile) + (self.tiles[-1] != CHOPPA)

    def legal_tiles(self) -> list[str]:
        return layable(self.tiles, self.pile)

    def legal_directions(self) -> list[str]:
        to_lay = self.to_lay
        return [way for way in DIRECTIONS if not self.path.obstacle(way, to_lay)]

    def keeps(self) -> dict[str, int]:
        """Map each legal `keep` step to its die. It is empty unless two dice were rolled."""
        return {f"keep {die}": die for die in sorted(self.rolls)}

    def last_round(self) -> bool:
        return self.house.last_call and bool(best_aboard(self.soldiers))

    def targets(self, seat: int) -> list[int]:
        """Return the seats on which `seat` may play a card."""
        return [s for s in self.playing() if s != seat and self.soldiers[s - 1].spare is None]

    def card_plays(self, seat: int) -> tuple[str, ...]:
        """Return the steps by which `seat` could play its card if it were its turn."""
        soldier = self.soldiers[seat - 1]
        if soldier.card in (None, HIDDEN) or not soldier.square or soldier.spare is not None:
            return ()
        if soldier.card in (COVER, FRAG):
            return tuple(f"play {soldier.card} {s}" for s in self.targets(seat))
        return (f"play {soldier.card}",)

    def legal(self) -> tuple[str, ...]:
        if self.to_move is None:
            return ()
        if self.phase == RACE:
            return (*(self.keeps() if self.rolls else [ROLL]), *self.card_plays(self.mover))
        ways = self.legal_directions()
        return tuple(f"lay {tile} {way}" for tile in self.legal_tiles() for way in ways)

    def chances(self) -> Chances:
        if self.winner or self.phase in (BUILD, RACE):
            return ()
        if self.phase in (ORDER, ROLLING, ROLL_OFF):
            return _DIE
        gone = [*self.played, *(soldier.card for soldier in self.soldiers)]
        return tuple((f"deal {card}", n) for card in CARDS if (n := COPIES - gone.count(card)))

    def apply(self, step: str) -> Outcome:
        if self.winner:
            raise Refusal("game-over")
        if seat := leaver(step, self):
            return self._leave(seat)
        if self.phase == RACE and self.rolls:
            return self._keep(step) if step in self.keeps() else self._play(step)
        if self.phase == RACE:
            return (replace(self, phase=ROLLING), []) if step == ROLL else self._play(step)
        if self.phase == BUILD:
            return self._lay(step)
        if self.phase in (DEAL, REDRAW):
            return self._deal(step)
        if step not in _FACES:
            raise Refusal("die-due")
        if self.phase == ORDER:
            return self._roll_for_order(_FACES[step])
        if self.phase == ROLL_OFF:
            return self._roll_off(_FACES[step])
        if self.house.two_dice:
            phase = RACE if self.rolls else ROLLING
            return replace(self, phase=phase, rolls=(*self.rolls, _FACES[step])), []
        return self._move_by_die(_FACES[step])

    def view(self, seat: int | None) -> "Choppa":
        soldiers = [
            replace(soldier, card=HIDDEN) if soldier.card and at != seat else soldier
            for at, soldier in enumerate(self.soldiers, 1)
        ]
        return replace(self, soldiers=tuple(soldiers))

    def playing(self) -> tuple[int, ...]:
        return tuple([seat for seat, soldier in enumerate(self.soldiers, 1) if not soldier.out])

    def places(self) -> tuple[int, ...]:
        scores: list[tuple[int, ...]] = []
        for seat, soldier in enumerate(self.soldiers, 1):
            if soldier.out == LEFT:
                scores.append((-1,))  # Those who left share last place.
            else:
                won, escaped = seat == self.winner, soldier.out != CAUGHT
                scores.append((won, escaped, soldier.square, soldier.spare or 0))
        return rank(scores)

    def summary(self) -> list[dict[str, Any] | None]:
        return [_summary(soldier) for soldier in self.soldiers]

    def _roll_for_order(self, die: int) -> Outcome:
        at, tied = next((at, group) for at, group in enumerate(self.groups) if len(group) > 1)
        rolls = (*self.rolls, die)
        events = [Event("rolled-off", tied[len(self.rolls)], die)]
        if len(rolls) < len(tied):
            return replace(self, rolls=rolls), events
        split = [
            tuple(seat for seat, roll in zip(tied, rolls, strict=True) if roll == face)
            for face in sorted(set(rolls), reverse=True)
        ]
        groups = (*self.groups[:at], *split, *self.groups[at + 1 :])
        if len(groups) < len(self.soldiers):
            return replace(self, groups=groups, rolls=()), events
        order = tuple(seat for (seat,) in groups)
        events.append(Event("first", order[0]))
        return replace(self, groups=(), rolls=(), phase=BUILD, order=order), events

    def _roll_off(self, die: int) -> Outcome:
        [level], rolls, race = self.groups, (*self.rolls, die), self._race()
        race.events.append(Event("rolled-to-win", level[len(self.rolls)], die))
        if len(rolls) < len(level):
            return replace(self, rolls=rolls), race.events
        race.settle(tuple(s for s, roll in zip(level, rolls, strict=True) if roll == max(rolls)))
        return self._freeze(race, RACE)

    def _keep(self, step: str) -> Outcome:
        die = self.keeps()[step]
        return self._move_by_die(die, sum(self.rolls) - die)

    def _move_by_die(self, die: int, other: int = 0) -> Outcome:
        race = self._race()
        race.roll(self.mover, die, other)
        race.next_turn()
        return self._freeze(race, RACE)

    def _lay(self, step: str) -> Outcome:
        verb, _, rest = step.partition(" ")
        tile, _, way = rest.partition(" ")
        if verb != "lay" or way not in DIRECTIONS:
            raise Refusal("tile-due")
        missing = "choppa-last" if tile == CHOPPA else "not-in-pile"
        code = obstacles(self.tiles, self.pile).get(tile, missing)
        if code := code or self.path.obstacle(way, self.to_lay):
            raise Refusal(code)
        events = [Event("laid", self.mover, len(self.tiles), tile)]
        order, turn, phase = self.order, self._next_in_order(), BUILD
        if tile == CHOPPA:
            order, turn, phase = order[turn:] + order[:turn], 0, DEAL
        tiles, path = (*self.tiles, tile), self.path.extended(way)
        pile = without(self.pile, tile)
        laid = replace(self, pile=pile, tiles=tiles, path=path)
        return replace(laid, phase=phase, order=order, turn=turn), events

    def _next_in_order(self) -> int:
        turn = (self.turn + 1) % len(self.order)
        while self.soldiers[self.order[turn] - 1].out:
            turn = (turn + 1) % len(self.order)
        return turn

    def _deal(self, step: str) -> Outcome:
        card = step.removeprefix("deal ")
        if card == step or card not in CARDS:
            raise Refusal("deal-due")
        if step not in dict(self.chances()):
            raise Refusal("none-in-deck")
        race, seat = self._race(), self.mover
        race.soldiers[seat - 1] = replace(race.soldiers[seat - 1], card=card)
        race.events.append(Event("dealt", seat, word=card, secret=True))
        if self.phase == REDRAW:
            race.next_turn()
            return self._freeze(race, RACE)
        race.turn = self._next_in_order()
        if race.turn:
            return self._freeze(race, DEAL)
        race.events.append(Event("race", self.order[0]))
        return self._freeze(race, RACE)

    def _play(self, step: str) -> Outcome:
        if step not in self.card_plays(self.mover):
            raise Refusal(self._why_not_played(step))
        _, card, *target = step.split()
        race = self._race()
        race.play(self.mover, card, int(target[0]) if target else 0)
        if self.house.new_cards and race.soldiers[self.mover - 1].spare is None:
            return self._freeze(race, REDRAW)
        race.next_turn()
        return replace(self, played=(*self.played, card))._freeze(race, RACE)

    def _why_not_played(self, step: str) -> str:
        soldier = self.soldiers[self.mover - 1]
        words = step.split()
        if words[:1] != ["play"]:
            return "keep-due" if self.rolls else "roll-due"
        if not soldier.square:
            return "card-on-start"
        if words[1:2] != [soldier.card]:
            return "card-not-held"
        aboard = [[str(seat)] for seat, s in enumerate(self.soldiers, 1) if s.spare is not None]
        if words[2:] in aboard:
            return "card-target-aboard"
        out = [[str(seat)] for seat, other in enumerate(self.soldiers, 1) if other.out]
        return "card-target-out" if words[2:] in out else "card-target"

    def _leave(self, seat: int) -> Outcome:
        race = self._race()
        race.leave(seat)
        if seat != self.mover:  # The mover's turn goes on, with the same dice.
            return replace(self, soldiers=tuple(race.soldiers), winner=race.winner), race.events
        race.next_turn()
        return self._freeze(race, self.phase)

    def _race(self) -> Race:
        soldiers = list(self.soldiers)
        return Race(self.house, self.tiles, self.order, soldiers, self.turn, self.rounds, [])

    def _freeze(self, race: Race, phase: str) -> Outcome:
        """Freeze `race` into the next position, in `phase`.

        A roll-off takes the place of that phase if one is due. With two dice, a turn begins by
        rolling them.
        """
        moved = replace(self, soldiers=tuple(race.soldiers), rounds=race.rounds, winner=race.winner)
        if race.level:
            moved, phase = replace(moved, groups=(race.level,)), ROLL_OFF
        elif phase == RACE and self.house.two_dice and not race.winner:
            phase = ROLLING
        return replace(moved, phase=phase, turn=race.turn, rolls=()), race.events


def _summary(soldier: Soldier) -> dict[str, Any] | None:
    if soldier.out == LEFT:
        return None
    summary = {"square": soldier.square, "lost_turns": soldier.lost_turns, "card": soldier.card}
    if soldier.out == CAUGHT:
        summary["caught"] = True
    if soldier.spare is not None:
        summary["spare"] = soldier.spare
    return summary
