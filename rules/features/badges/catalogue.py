"""Every badge, and which of them a game has earned.

Each is earned within one game, so that playing a great deal earns none by itself.
"""

from collections.abc import Callable
from typing import NamedTuple

from rules.analysis.results import Review
from rules.features.badges import choppa, migration
from rules.features.badges.played import Played


class Badge(NamedTuple):
    name: str
    """It is stored for ever. It needs the keys `badge-NAME` and `badge-NAME-about`."""
    emoji: str
    game: str
    test: Callable[[Played], bool] | None = None
    review_test: Callable[[Played, Review], bool] | None = None
    """A test that needs the game's review, and so is made a moment after the game has ended."""
    in_levels: bool = False
    """Whether a set level can earn it. Its short board or set position makes the others cheap."""

    def is_earned(self, played: Played) -> bool:
        if self.review_test and played.review:
            return self.review_test(played, played.review)
        return bool(self.test and self.test(played))


_ALL = (
    Badge("comeback", "🧗", "migration", review_test=migration.comeback),
    Badge("rollercoaster", "🎢", "migration", review_test=migration.rollercoaster),
    Badge("steady", "🎯", "migration", review_test=migration.steady),
    Badge("flawless", "💎", "migration", review_test=migration.flawless),
    Badge("giant-slayer", "🤖", "migration", migration.giant_slayer),
    Badge("crocodile", "🐊", "migration", migration.crocodile, in_levels=True),
    Badge("soaked", "💦", "migration", migration.soaked, in_levels=True),
    Badge("rain-dancer", "🌈", "migration", migration.rain_dancer, in_levels=True),
    Badge("lucky-hooves", "🔮", "migration", migration.lucky_hooves, in_levels=True),
    Badge("photo-finish", "📸", "migration", migration.photo_finish),
    Badge("dust", "💨", "migration", migration.dust),
    Badge("last-light", "🌙", "migration", migration.last_light),
    Badge("last-to-first", "🚀", "choppa", choppa.last_to_first),
    Badge("wrong-way", "🧭", "choppa", choppa.wrong_way, in_levels=True),
    Badge("muddy-boots", "🥾", "choppa", choppa.muddy_boots, in_levels=True),
    Badge("hide-and-seek", "🙈", "choppa", choppa.hide_and_seek, in_levels=True),
    Badge("friendly-fire", "😈", "choppa", choppa.friendly_fire, in_levels=True),
    Badge("one-seat", "💺", "choppa", choppa.one_seat),
    Badge("dead-heat", "🎲", "choppa", choppa.dead_heat, in_levels=True),
    Badge("close-shave", "🪒", "choppa", choppa.close_shave),
)
BADGES = {badge.name: badge for badge in _ALL}


def earned(played: Played) -> list[Badge]:
    return [each for each in BADGES.values() if each.game == played.game and each.is_earned(played)]
