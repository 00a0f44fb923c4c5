"""The tests of the badges of Get to da Choppa! Its odds are estimates, so none relies on them."""

from itertools import takewhile

from rules.features.badges.played import Played
from rules.games.choppa.race import COVER, FRAG, LEFT, TUNNEL_BACK, predator_square
from rules.games.choppa.state import Choppa


def last_to_first(played: Played) -> bool:
    def far_behind(race: Choppa) -> bool:
        squares = [soldier.square for soldier in race.soldiers if not soldier.out]
        own = race.soldiers[played.seat - 1].square
        return own == min(squares) and max(squares) - own >= 12

    return played.won and any(map(far_behind, played.positions))


def wrong_way(played: Played) -> bool:
    return played.won and any(each.word == TUNNEL_BACK for each in played.events("carried"))


def muddy_boots(played: Played) -> bool:
    return played.won and len(played.events("trapped")) >= 3


def hide_and_seek(played: Played) -> bool:
    return played.won and len(played.events("hid")) >= 3


def friendly_fire(played: Played) -> bool:
    """Cover Fire and a strong Frag both move their target."""
    for moment in played.moments:
        cards = [e for e in moment.events if e.kind == "played" and e.seat == played.seat]
        if cards and cards[0].word in (COVER, FRAG):
            # What follows the first skipped turn or sprint is no longer the card's doing.
            effects = takewhile(lambda e: e.kind not in ("skipped", "sprinted"), moment.events)
            if any(e.seat == cards[0].target and e.word == TUNNEL_BACK for e in effects):
                return True
    return False


def one_seat(played: Played) -> bool:
    return played.won and sum(soldier.out != LEFT for soldier in played.end.soldiers) >= 8


def dead_heat(played: Played) -> bool:
    return played.won and bool(played.events("rolled-to-win"))


def close_shave(played: Played) -> bool:
    def at_heels(race: Choppa) -> bool:
        predator = predator_square(race.rounds, race.tiles) if race.house.predator else None
        return predator is not None and race.soldiers[played.seat - 1].square - predator <= 3

    return played.won and any(map(at_heels, played.positions))
