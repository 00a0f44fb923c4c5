"""A server's settings and a person's preferences."""

from typing import Any, NamedTuple

from msgspec import Struct

from rules.frozen import replace
from rules.match.parts import Pace, Terms
from rules.refusal import Refusal

_DEFAULTS = Terms()
MOST_VARIANTS = 10
"""How many variants one server can save, in all games together."""


class Variant(Struct, frozen=True):
    """House rules that a server has named."""

    game: str
    name: str
    code: str

    @property
    def key(self) -> str:
        return f"{self.game}:{self.name.casefold()}"


class ServerSettings(Struct, frozen=True):
    channels: tuple[int, ...] = ()
    """The channels in which games may be opened. If it is empty, they may be opened anywhere."""
    pace: Pace = _DEFAULTS.pace
    live_seconds: int = _DEFAULTS.live_seconds
    slow_seconds: int = _DEFAULTS.slow_seconds
    threads: bool = False
    language: str | None = None
    plain_emoji: bool = False
    house_rules: dict[str, dict[str, Any]] = {}
    variants: tuple[Variant, ...] = ()
    strangers: bool = True
    """Whether its members may ask here to play people from other servers."""
    zone: str | None = None
    """The server's time zone, such as "Europe/Berlin", once an organiser has named one."""

    def variant(self, key: str) -> Variant:
        for variant in self.variants:
            if variant.key == key:
                return variant
        raise Refusal("variant-gone")

    def terms(self, game: str, **asked: Any) -> Terms:
        """The terms of a new game: what its host `asked` for, and else the server's settings.

        A value of None means that the host did not ask.
        """
        times, house_rules = (self.live_seconds, self.slow_seconds), self.house_rules.get(game, {})
        asked = {name: value for name, value in asked.items() if value is not None}
        usual = Terms(self.pace, *times, house_rules=house_rules, chosen=frozenset(asked))
        return replace(usual, **asked)


class Preferences(NamedTuple):
    card_dms: bool = True
    pings: bool = True
