"""A quick way to have a champion, for tests that are not about how one wins."""

from rules.engine.podiums import Podium, Winner
from rules.features.rankings.months import end_of
from rules.match.parts import Source


async def crown(world, *people, game="migration", wait=15):
    """End a month with these people on the podium in this order, as the rankings would."""
    ((earlier,),) = await world.database.fetch("SELECT COUNT(*) FROM podiums")
    winners = [Winner(at, p.id, p.name, 14 - 3 * at, 7 - at, 7) for at, p in enumerate(people, 1)]
    month = 202501 + earlier
    podium = Podium(Source("month", month), world.guild.id, game, end_of(month), winners)
    await world.database.write(*world.engine.podiums.report(podium))
    await world.wait(wait)
