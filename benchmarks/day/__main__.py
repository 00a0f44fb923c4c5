"""Count the requests of a simulated day, and work out how many servers the global limit allows.

The real bot runs in the demo's simulator. The requests of each activity are counted, but how often
it happens in an average server is an assumption. Answers and edits by an interaction's token are
exempt from the limit, and so are left out.
"""

import argparse
import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from benchmarks.day.club import HOUR, Club
from bot.demo import simulated_bot
from cogs.platform.rates import REQUESTS_A_SECOND

DAY = 24 * HOUR
PEAK = 3
"""The busiest hour is assumed to have this many times the average hour's requests."""
_EXEMPT = ("/interactions/", "/webhooks/")


class Activity(NamedTuple):
    what: str
    times_a_day: float
    """How often it happens in an average server."""
    run: Callable[[Club], Awaitable[None]]
    repeats: int = 1


ACTIVITIES = (
    Activity("A club's posts and reminders", 0.2, lambda club: club.env.skip(DAY)),
    Activity("A live game of Migration", 0.4, Club.migration, repeats=3),
    Activity("The same, with chat at every turn", 0.1, Club.migration_under_chat, repeats=2),
    Activity("A live race of four", 0.8, Club.race, repeats=3),
    Activity("A live game through /play", 0.3, Club.strangers, repeats=3),
    Activity("A lobby that nobody joins", 0.2, Club.waiting_lobby),
    Activity("Puzzles, profiles and a report", 1, Club.private_screens),
    Activity("A game night for four", 0.05 / 7, Club.game_night),
    Activity("A league's week for four", 0.05 / 7, Club.league_week),
    Activity("Four moves of a slow game", 0.2, Club.slow_moves),
)


async def counted(club: Club, activity: Activity) -> Counter[str]:
    earlier = len(club.env.http_requests)
    for _ in range(activity.repeats):
        club.welcome_four()
        await activity.run(club)
    sent = (each for each in club.env.http_requests[earlier:] if not each.path.startswith(_EXEMPT))
    return Counter(re.sub(r"\d+", "ID", f"{each.method} {each.path}") for each in sent)


async def main(by_route: bool) -> None:
    print(f"{'':36}{'requests':>10}{'times a day':>13}")
    a_day = 0.0
    async with simulated_bot() as env:
        club = Club(env)
        await club.set_up()
        for activity in ACTIVITIES:
            routes = await counted(club, activity)
            each = routes.total() / activity.repeats
            a_day += each * activity.times_a_day
            print(f"{activity.what:36}{each:10.1f}{activity.times_a_day:13.3f}", flush=True)
            for route, times in routes.most_common() if by_route else ():
                print(f"{times / activity.repeats:46.1f}  {route}")
    servers = REQUESTS_A_SECOND * DAY / (PEAK * a_day)
    print(f"\nAn average server takes {a_day:.1f} requests a day.")
    print(f"At the peak, {REQUESTS_A_SECOND} a second serve {round(servers, -3):,.0f} servers.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.day", description=__doc__)
    parser.add_argument("--routes", action="store_true", help="list each activity's requests")
    asyncio.run(main(parser.parse_args().routes))
