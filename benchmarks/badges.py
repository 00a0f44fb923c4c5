"""Measure how often each badge is earned, in seeded games between computer players."""

import argparse
from collections import Counter
from random import Random
from typing import NamedTuple

from bot.places import cache_dir
from rules.analysis import questions
from rules.features.badges.catalogue import BADGES, earned
from rules.features.badges.played import Played
from rules.games import GAMES
from rules.games.game import Level
from rules.games.house_rules import HouseRules
from rules.games.record import Record
from rules.playtest import lab


class Table(NamedTuple):
    """The first player stands in for a person, and only their badges are counted."""

    game: str
    players: tuple[str, ...]
    house_rules: HouseRules


TABLES = {
    "careless": Table("migration", ("easy", "easy"), {}),
    "casual": Table("migration", ("normal", "normal"), {}),
    "careful": Table("migration", ("memo", "normal"), {}),
    "v hard": Table("migration", ("byte", "hard"), {}),
    "perfect": Table("migration", ("hard", "normal"), {}),
    "nightfall": Table("migration", ("byte", "byte"), {"nightfall": 60}),
    "duel": Table("choppa", ("normal",) * 2, {}),
    "four": Table("choppa", ("normal",) * 4, {}),
    "eight": Table("choppa", ("normal",) * 8, {}),
    "commando": Table("choppa", ("normal",) * 4, GAMES["choppa"].formats["commando"].house_rules),
    "predator": Table("choppa", ("normal",) * 4, {"predator": True}),
}


def play(table: Table, seed: int) -> Played:
    levels = lab.levels(table.game, cache_dir())
    start = GAMES[table.game].start(len(table.players), table.house_rules)
    moments = lab.play(start, [levels[name] for name in table.players], Random(seed))
    record = Record(table.game, table.players, tuple(m.step for m in moments), table.house_rules)
    review = questions.review(cache_dir(), record) if record.rules.solved else None
    computers = [Level.HARD] if "hard" in table.players[1:] else []
    return Played(table.game, moments, 1, computers=computers, review=review)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="at each table")
    games = parser.parse_args().games
    for game in GAMES:
        counts = {
            name: Counter(each.name for seed in range(games) for each in earned(play(table, seed)))
            for name, table in TABLES.items()
            if table.game == game
        }
        print(f"{game:14}", *(f"{name:>10}" for name in counts))
        for badge in BADGES.values():
            if badge.game == game:
                shares = (f"{count[badge.name] / games:10.1%}" for count in counts.values())
                print(f"{badge.name:14}", *shares)


if __name__ == "__main__":
    main()
