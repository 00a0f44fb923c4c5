"""Play games at random, for tests that need many positions."""

from random import Random

from hypothesis import strategies as st

from rules.games import GAMES
from rules.games.choppa.pile import LOOSE_TILES
from rules.games.game import PASS
from rules.games.record import Record

TABLES = [
    ("migration", 2, {}),
    ("migration", 2, {"board": "SG*G.R.G*G.F", "gentle_river": True}),
    ("choppa", 2, {}),
    ("choppa", 5, {}),
    ("choppa", 12, {}),
    ("choppa", 12, {"exact_landing": True, "new_cards": True, "predator": True}),
    ("choppa", 3, {"tiles": {"advance": 6, "retreat": 6, "tunnel": 0}, "predator": True}),
    *(
        (game.name, seats, dict(own.house_rules))
        for game in GAMES.values()
        for own in game.own_formats
        for seats in {game.seats[0], game.seats[-1]}
    ),
]


def random_record(game, players, house_rules, seed, *, leaving=0.0, names=None):
    """Play a whole game. The easy player makes half the choices, or Migration would take ages."""
    rules, rng, steps = GAMES[game], Random(seed), []
    state = rules.start(players, house_rules)
    while not state.winner:
        assert len(steps) < 20_000, "the game does not end"
        if chances := state.chances():
            step = rng.choices(*zip(*chances, strict=True))[0]
        elif rng.random() < leaving:
            step = f"leave {rng.choice(state.playing())}"
        elif rng.random() < 0.5 or state.legal() == (PASS,):
            step = rng.choice(state.legal())
        else:
            step = rules.simple_players["easy"](state.view(state.to_move), rng)
        state, _ = state.apply(step)
        steps.append(step)
    names = names or [f"P{seat}" for seat in range(1, players + 1)]
    return Record(game, tuple(names[:players]), tuple(steps), rules.tidy(house_rules))


def after(game, steps, players=2, **house_rules):
    """Return the position after `steps`, which are separated by commas."""
    names = ("P",) * players
    return Record(game, names, tuple(s.strip() for s in steps.split(",")), house_rules).end()


_STRETCH = st.text(".G*", min_size=3, max_size=9)
boards = st.lists(_STRETCH, min_size=1, max_size=4).map(lambda parts: f"SGG{'R'.join(parts)}F")
tile_counts = st.fixed_dictionaries(
    {"tunnel": st.sampled_from([0, 2])},
    optional={tile: st.integers(0, 9) for tile in LOOSE_TILES if tile != "tunnel"},
)
