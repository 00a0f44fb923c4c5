"""Fill an empty database quickly with a realistic history.

A few games are really played, then stored many times under other IDs and people. The standings
count those results exactly, but the ratings are only estimated from the share of wins.
"""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, permutations
from random import Random
from typing import NamedTuple, cast

from data.db.database import Database, Each, Row, placeholders
from data.engine import body
from rules.analysis.analyst import Analyst
from rules.engine.turns import Turns
from rules.features.rankings.leaderboards import month_of
from rules.features.rankings.standing import Standing
from rules.games import GAMES, dice
from rules.games.game import Level
from rules.match import Match
from rules.match.parts import Dice, Origin, Pace, Seat, Status, Terms
from tests.matches import changed

SERVERS = 1000
BIG_SERVER = (1 << 58) + (1 << 22)
"""This server usually has a tenth of the games, and `_BIG_SERVER_PEOPLE` people."""
REGULAR = 2 << 58
"""This person plays in a tenth of the big server's games, and so has met nearly everyone."""
CROWDED_SERVER = BIG_SERVER - (1 << 22)
"""This is the server that `crowd` fills."""

_BIG_SERVER_PEOPLE, _SERVER_PEOPLE, _FRIENDS = 5000, 20, 5
_CHANNELS, _MESSAGES = 3 << 58, 4 << 58
_TABLE_SIZES = (2, 2, 2, 2, 3, 3, 4, 4)
_BATCH = 20_000
_DAY = 24 * 60 * 60


class OpenGame(NamedTuple):
    """This holds all that is needed to click on a running game's board."""

    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    turn: int
    awaited_id: int | None


async def fill(
    database: Database,
    *,
    open_games: int,
    finished_games: int,
    now: float | None = None,
    seconds_apart: float = 1,
    big_share: float = 0.1,
) -> list[OpenGame]:
    """Store the games, and return the open ones.

    The open games are half played and shown, with a day on the clock. Their pace is live, because
    a bot that starts would look for the board of every slow game, and these have none.
    `big_share` of the games are on the big server.
    """
    now = time.time() if now is None else now
    rng, results, playing = Random(0), _Results(), list[OpenGame]()
    ended, halfway = await _samples(now, rng)
    total = finished_games + open_games
    for first in range(0, total, _BATCH):
        matches, members = list[Row](), list[Row]()
        for number in range(first, min(first + _BATCH, total)):
            sample = rng.choice(ended if number < finished_games else halfway)
            at = now - (total - number) * seconds_apart
            m = _copy_with_new_people(sample, number, at, big_share, rng)
            row = (
                m.id,
                m.origin.guild_id,
                m.origin.channel_id,
                m.status,
                m.revision,
                m.timing.wake_at,
                None,
            )
            matches.append((*row, body.encode(m), 2, m.game))
            members += [(m.id, user_id, int(m.is_open)) for user_id in m.member_ids]
            if m.is_open:
                playing.append(OpenGame(*row[:3], m.delivery.message_id, m.turn, m.awaited_ids[0]))
            else:
                results.add(m)
        await _insert(database, "matches", matches)
        await _insert(database, "members", members)
    await _insert(database, "servers", ((_guild(n), "{}", None) for n in range(SERVERS)))
    await _insert(database, "standings", results.standings())
    await _insert(database, "rivalries", results.rivalries())
    return playing


async def crowd(database: Database, *, people: int, months: int, now: float) -> None:
    """Fill one server with made-up totals that have no games behind them.

    Everyone has played this month, and a tenth of them in each month before. Everyone gets lobby
    alerts, and one in a hundred is taken off the leaderboard. `REGULAR` is ranked last.
    """
    rng, ids, first = Random(0), range(REGULAR, REGULAR + people), month_of(now)
    index = first // 100 * 12 + first % 100 - 1

    def score(user_id: int, most: int) -> int:
        return rng.randint(1, most) * (user_id != REGULAR)

    for game in GAMES:
        where = CROWDED_SERVER, game
        standings = (Standing(*where, n, _name(n), rating=score(n, 2000), games=9) for n in ids)
        await _insert(database, "standings", standings)
        for ago in range(months):
            year, month = divmod(index - ago, 12)
            totals = (
                (
                    *where,
                    100 * year + month + 1,
                    n,
                    score(n, 60),
                    score(n, 9),
                    9,
                    now - rng.random(),
                )
                for n in ids[:: 10 if ago else 1]
            )
            await _insert(database, "seasons", totals)
    await _insert(database, "taken_off", ((CROWDED_SERVER, n, now, None) for n in ids[1::100]))
    await _insert(database, "subscribers", ((CROWDED_SERVER, n, 0.0) for n in ids))


class _Results:
    def __init__(self) -> None:
        self._games = Counter[tuple[int, str, int]]()
        self._wins = Counter[tuple[int, str, int]]()
        self._beaten = Counter[tuple[int, str, int, int]]()

    def add(self, match: Match) -> None:
        where, ids = (
            (match.origin.guild_id, match.game),
            [seat.user_id or 0 for seat in match.seats],
        )
        self._games.update((*where, user_id) for user_id in ids)
        self._wins[*where, ids[(match.position.winner or 1) - 1]] += 1
        placed = zip(match.position.places(), ids, strict=True)
        for (place, user_id), (rival_place, rival_id) in permutations(placed, 2):
            self._beaten[match.origin.guild_id, match.game, user_id, rival_id] += (
                place < rival_place
            )

    def standings(self) -> Iterator[Standing]:
        for key, games in sorted(self._games.items()):
            wins = self._wins[key]
            rating = 1000 + 1000 * wins // (games + 5)
            yield Standing(*key, _name(key[2]), rating=rating, games=games, wins=wins)

    def rivalries(self) -> Iterator[Row]:
        for (guild_id, game, user_id, rival_id), ahead in sorted(self._beaten.items()):
            behind = self._beaten[guild_id, game, rival_id, user_id]
            yield guild_id, game, user_id, rival_id, ahead, behind


async def _samples(now: float, rng: Random) -> tuple[list[Match], list[Match]]:
    """Return some finished games, and the same games as they stood halfway through."""
    # Only hard computers and coaching need an analyst.
    turns = Turns(cast(Analyst, None), lambda: now, Random(1))
    ended, halfway = [], []
    for rules in GAMES.values():
        for size in _TABLE_SIZES:
            count, seed = min(size, rules.seats[-1]), rng.randbytes(dice.SEED_BYTES).hex()
            seats = tuple(Seat(rules.pieces[n], n + 1) for n in range(count))
            start = Match(
                id=0,
                game=rules.name,
                origin=Origin(0, 0),
                terms=Terms(Pace.LIVE, live_seconds=_DAY),
                seats=seats,
                dice=Dice(seed, dice.seed_hash(seed)),
                status=Status.PLAYING,
            )
            game = [await turns.begin(start)]
            while (match := game[-1]).is_open:
                step = rules.simple_players[Level.NORMAL](match.position.view(match.to_move), rng)
                game.append(await turns.take(match, step, match.to_move))
            ended.append(game[-1])
            halfway.append(game[(len(game) - 1) // 2])
    return ended, halfway


def _copy_with_new_people(
    sample: Match, number: int, at: float, big_share: float, rng: Random
) -> Match:
    server = 0 if rng.random() < big_share else rng.randrange(1, SERVERS)
    people = _SERVER_PEOPLE if server else _BIG_SERVER_PEOPLE
    circle = REGULAR + 1 + server * _BIG_SERVER_PEOPLE + rng.randrange(0, people, _FRIENDS)
    ids = rng.sample(range(circle, circle + _FRIENDS), len(sample.seats))
    if not server and rng.random() < 0.1:
        ids[0] = REGULAR
    seats = tuple(
        Seat(seat.piece, user_id, _name(user_id), "en", dealt=seat.dealt)
        for seat, user_id in zip(sample.seats, ids, strict=True)
    )
    return changed(
        sample,
        id=int(at * 1000) << 20,
        guild_id=_guild(server),
        channel_id=_CHANNELS + number,
        message_id=_MESSAGES + number,
        cards_told={at: seat.dealt for at, seat in enumerate(seats, 1)},
        seats=seats,
        revision=sample.turn,
        changed_at=at,
        wants_ping=False,
        ping_at=None,
    )


def _guild(server: int) -> int:
    return BIG_SERVER + (server << 22)


def _name(user_id: int) -> str:
    return f"Player {user_id - REGULAR}"


async def _insert(database: Database, table: str, rows: Iterable[Row]) -> None:
    rest = iter(rows)
    while batch := list(islice(rest, _BATCH)):
        sql = f"INSERT INTO {table} VALUES ({placeholders(1, len(batch[0]))})"
        await database.write(Each(sql, batch))
