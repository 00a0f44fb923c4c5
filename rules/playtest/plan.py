"""What the lab is asked to play."""

from pathlib import Path
from typing import NamedTuple

from rules.game import HouseRules


class Plan(NamedTuple):
    game: str
    levels: tuple[str, ...]
    """One for each seat. They move round by a seat from each game to the next."""
    house_rules: HouseRules
    games: int
    seed: int
    cache_dir: Path

    def seating(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.levels)
        return self.levels[shift:] + self.levels[:shift]
