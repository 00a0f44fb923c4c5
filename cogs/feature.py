"""What a feature gives the bot. `bot/wiring.py` lists the features."""

from typing import Any

from discord import app_commands

from cogs.cog import Cog, Services
from cogs.delivery.surface import Surface
from cogs.hooks import Hooks
from cogs.samples import SampleGames, Samples


class Feature(Hooks):
    """Each feature has a subclass of this in its `feature.py`.

    Its constructor builds the feature's rules on the engine, and registers their listeners and
    their personal data there.
    """

    def cogs(self, services: Services) -> list[Cog]:
        """The cogs that hold its commands, its button handlers and its work by the clock."""
        raise NotImplementedError

    def surfaces(self) -> dict[str, Surface]:
        """Its own ways of showing a board, by the name that a match's origin gives them."""
        return {}

    def adjust_command(self, command: app_commands.Command[Any, ..., Any]) -> None:
        """Change any feature's command before Discord is told of it."""

    async def stored_games(self) -> set[str]:
        """The games that its stored data needs. The bot refuses to start without one of them."""
        return set()

    async def samples(self, games: SampleGames) -> Samples:
        """One of each of its screens, by name, for `stampede doctor --channel` to try out."""
        return {}
