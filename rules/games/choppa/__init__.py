"""Get to da Choppa!: soldiers lay a jungle path, then race along it."""

import re

from rules.games.choppa import players, rivals
from rules.games.choppa.outlook import hopeless_step
from rules.games.choppa.pile import CLASSIC_PILE, LOOSE_TILES, TRAPS, read_pile
from rules.games.choppa.race import CARDS, House, Soldier
from rules.games.choppa.state import BUILD, RACE, ROLL, Choppa
from rules.games.game import Game, Level
from rules.games.house_rules import Format, HouseRules, Switch, TypedRule


def _tidy_tiles(counts: object) -> dict[str, int] | None:
    pile = read_pile(counts)
    return None if pile == CLASSIC_PILE else dict(zip(LOOSE_TILES, pile, strict=True))


def _read_tiles_flag(text: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*(\w+)\s*=\s*(\d+)\s*", part)):
            raise ValueError(f"{part!r} is not a tile and a count, such as mud=3")
        if (tile := match[1].lower()) in counts:
            raise ValueError(f"{tile} is counted twice")
        counts[tile] = int(match[2])
    return counts


def _start(count: int, house_rules: HouseRules) -> Choppa:
    return Choppa(
        house=House(**{name: on for name, on in house_rules.items() if name != "tiles"}),
        soldiers=(Soldier(),) * count,
        pile=read_pile(house_rules.get("tiles", {})),
        groups=(tuple(range(1, count + 1)),),
    )


def _premove_steps(state: Choppa, seat: int) -> tuple[str, ...]:
    """Return the steps that `seat` may choose before its turn.

    With two dice there are none, because there is nothing to choose until they are rolled.
    """
    if state.phase != RACE or state.house.two_dice or state.soldiers[seat - 1].spare is not None:
        return ()
    if state.last_round() and seat in state.order[: state.turn]:
        return ()
    return (ROLL, *state.card_plays(seat))


GAME = Game(
    name="choppa",
    seats=range(2, 13),
    pieces=(
        *("fox", "frog", "panda", "tiger", "owl", "octopus"),
        *("unicorn", "monkey", "penguin", "crab", "bee", "koala"),
        *("pig", "whale", "rabbit", "dragon"),
    ),
    state=Choppa,
    start_state=_start,
    simple_players={Level.EASY: players.easy, Level.NORMAL: players.normal},
    rival_players=rivals.PLAYERS,
    house_rules=(
        TypedRule(
            "tiles",
            "such as mud=3,tunnel=0; jungle fills up",
            _tidy_tiles,
            presets={"classic": {}, "wild": dict.fromkeys(TRAPS, 2)},
            read_flag=_read_tiles_flag,
        ),
        Switch("exact_landing", "the Choppa needs the exact count"),
        Switch("new_cards", "a played card is replaced"),
        Switch("predator", "the Predator follows the soldiers up the path"),
        Switch("two_dice", "each turn rolls two dice and keeps one"),
        Switch("last_call", "the last round is played out, and most movement to spare wins"),
        Switch("strong_cards", "every card moves its player, and Frag throws its target back"),
    ),
    own_formats=(
        Format(
            "commando",
            {"two_dice": True, "last_call": True, "strong_cards": True},
            quick_set_up=True,
        ),
    ),
    in_set_up=lambda state: state.phase == BUILD,
    premove_steps=_premove_steps,
    squares=lambda state: [soldier.square for soldier in state.soldiers],
    hopeless_step=hopeless_step,
    secrets=CARDS,
    analysed=True,
)
