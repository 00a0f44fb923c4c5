"""Get to da Choppa!: soldiers lay a jungle path, then race along it."""

from typing import Any

from rules.choppa import players
from rules.choppa.pile import CLASSIC_PILE, LOOSE_TILES, read_pile
from rules.choppa.race import House, Soldier
from rules.choppa.state import BUILD, Choppa
from rules.game import Game, HouseRules, switches

SWITCHES = House._fields


def _house_rules(given: HouseRules) -> dict[str, Any]:
    chosen = switches(given, SWITCHES, besides="tiles")
    pile = read_pile(given.get("tiles", {}))
    if pile == CLASSIC_PILE:
        return chosen
    return {"tiles": dict(zip(LOOSE_TILES, pile, strict=True)), **chosen}


def _set_up(count: int, house_rules: HouseRules) -> Choppa:
    return Choppa(
        house=House(*(name in house_rules for name in SWITCHES)),
        soldiers=(Soldier(),) * count,
        pile=read_pile(house_rules.get("tiles", {})),
        groups=(tuple(range(1, count + 1)),),
    )


CHOPPA = Game(
    name="choppa",
    seats=range(2, 13),
    pieces=(
        *("fox", "frog", "panda", "tiger", "owl", "octopus"),
        *("unicorn", "monkey", "penguin", "crab", "bee", "koala"),
        *("pig", "whale", "rabbit", "dragon"),
    ),
    house_rules=_house_rules,
    set_up=_set_up,
    load=Choppa.load,
    simple_players={"easy": players.easy, "normal": players.normal},
    building=lambda state: state.phase == BUILD,
)
