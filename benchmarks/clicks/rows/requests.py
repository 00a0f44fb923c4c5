"""Count the requests to Discord that a move on the board takes."""

from benchmarks.clicks import loads
from benchmarks.clicks.report import Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import OURS, fresh

_GAMES = 4
_OPEN_DM = "POST /users/@me/channels"


async def requests(scratch: Scratch, sizes: Sizes) -> list[Line]:
    """Count the requests per move. No turn here lasts long enough to cause a ping."""
    async with fresh(scratch, OURS) as venue:
        discord = venue.discord
        discord.traffic.clear()
        tables = await busy_tables(scratch, venue, _GAMES)
        run = await loads.for_moves(venue, tables, sizes.counted_moves)
        await venue.stop()  # The bot sends everything that is still pending before it stops.
        routes = discord.traffic.routes
        cards = routes[_OPEN_DM] + sum(len(user.dm.sent) for user in discord.users.values())
        for_moves = routes.total() - cards - sum(table.lobby_clicks for table in tables)
    target = Target("=", 1, of_ratio=False)
    return [
        Line("Requests for a move in a live game", for_moves / run.moves, target=target),
        Line("besides, for cards by DM", cards / run.moves),
    ]
