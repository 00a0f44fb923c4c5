"""Strangers meet through /play on two bot processes, which are killed by turns.

    python -m tests.soak.strangers --people 24 --kills 8 --seed 1

Each process serves one shard, on one throwaway PostgreSQL server. Each person has a server of their
own. Either process pairs people and posts their boards, and Discord sends every click in a DM to
the first. The people act only on what their own DM shows them.
"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import combinations
from random import Random

from data.engine.store import open_database
from rules.games import GAMES, dice
from rules.games.game import Level
from rules.match.parts import Status
from tests.faults.stage import OwnBoards, Stage, controls
from tests.loopback import BotProcess, Loopback
from tests.postgres import Cluster, find_binaries
from tests.soak.players import answer

_LIFE_SECONDS = 15
"""The mean time from one process's login to the next kill."""
_FINISH_SECONDS = 600


class Stranger:
    def __init__(self, stage, number, rng):
        self.person = stage.discord.add_user(f"Realname{number}x")
        self.channel = stage.channel()
        self._stage, self._rng = stage, rng
        self._game = [*GAMES][number // 2 % len(GAMES)]
        self._searched_at = -60.0

    async def play(self, another_game):
        store = self._stage.store
        while True:
            await asyncio.sleep(self._rng.uniform(0.1, 0.5))
            search = await store.searches.get(self.person.id)
            if matches := await store.matches.of_person(self.person.id, is_open=True, most=5):
                await self._move(matches[0])
            elif search and search.asked:
                await self._press(self.person.dm.messages[-1], "pairhere")
            elif another_game() and not search:
                await self._search()
            elif search and not another_game():
                await self._press(await self._command(), "paircancel")
            elif not search:
                return

    async def _search(self):
        # A search is stored only after its DM, which waits its turn.
        if (now := asyncio.get_running_loop().time()) > self._searched_at + 30:
            self._searched_at = now
            await self._press(await self._command(game=self._game), "pairsearch")

    async def _move(self, match):
        boards = OwnBoards(self._stage, None, [], match.id).boards_of(self.person)
        if self.person.id in match.awaited_ids and boards:
            view = match.position.view(match.to_move)
            wanted = match.rules.simple_players[Level.NORMAL](view, self._rng)
            moves = controls(boards[-1], "move")
            sensible = [move for move in moves if move["custom_id"].endswith(f":{wanted}")]
            for move in (sensible or moves)[:1] * self._rng.choice([1, 1, 1, 2]):
                await answer(self.person.click(boards[-1], move))

    async def _command(self, **options):
        return await answer(self.person.command(self.channel, "play", **options))

    async def _press(self, message, action):
        for control in controls(message, action)[:1] if message else ():
            await answer(self.person.click(message, control))


async def soak(url, people, kills, seed):
    """Return the figures, and a line for each problem."""
    rng = Random(seed)
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(Loopback(seed=seed))
        database = await open_database(url)
        stack.push_async_callback(database.close)
        bots = []
        for shard in range(2):
            env = {"STAMPEDE_DATABASE": url, "STAMPEDE_SHARD_COUNT": 2, "STAMPEDE_SHARD_IDS": shard}
            bots.append(await stack.enter_async_context(BotProcess(discord, env=env, start=False)))
        stage = Stage(discord, bots[0], database)
        strangers = [Stranger(stage, number, Random(rng.random())) for number in range(people)]
        for bot in bots:
            await bot.start()

        async def kill():
            for number in range(kills):
                await asyncio.sleep(rng.uniform(0.5, 1.5) * _LIFE_SECONDS)
                await bots[number % 2].kill()
                await bots[number % 2].start()

        killing = asyncio.create_task(kill())
        playing = asyncio.gather(*(each.play(lambda: not killing.done()) for each in strangers))
        await killing
        with suppress(TimeoutError):  # The audit will name the games that are stuck.
            await asyncio.wait_for(playing, _FINISH_SECONDS)
        ids = await database.fetch("SELECT id FROM matches")
        matches = [await stage.store.matches.get(match_id) for (match_id,) in ids]
        found = [problem async for problem in _problems(stage, strangers, matches)]
        found += [
            bot.log[bot.log.index("Traceback") :][:3000] for bot in bots if "Traceback" in bot.log
        ]
        shard_of = {each.person.id: (each.channel.guild.id >> 22) % 2 for each in strangers}
        spanning = [m for m in matches if len({shard_of[seat.user_id] for seat in m.seats}) == 2]
        figures = {"games": len(matches), "with players from both processes": len(spanning)}
        return figures, found if spanning else [*found, "no game spanned both processes"]


async def _problems(stage, strangers, matches):
    users = stage.discord.users
    for match in matches:
        if match.status is not Status.FINISHED:
            yield f"match {match.id} did not end: {match.timing}"
            continue
        dice.verify(match.record(), [match.dice.seed_hash])
        try:
            await OwnBoards(
                stage, None, [users[s.user_id] for s in match.seats], match.id
            ).caught_up()
        except AssertionError:
            yield f"match {match.id}: a player has not exactly one board that shows how it ended"
    for one, other in combinations(matches, 2):
        overlap = one.opened_at < other.ending.at and other.opened_at < one.ending.at
        if overlap and one.member_ids & other.member_ids:
            yield f"somebody was in the matches {one.id} and {other.id} at once"
    due = Counter(match.seat(seat).user_id for match in matches for seat in match.ending.ratings)
    stored = await stage.database.fetch(
        "SELECT user_id, SUM(games) FROM pairing_ratings GROUP BY 1"
    )
    if not due or due != dict(map(tuple, stored)):
        yield "the ratings do not count each rated game once"
    people = [each.person for each in strangers]
    for person in people:
        sent = json.dumps([message.latest.payload for message in person.dm.sent.values()])
        if any(str(n) in sent for o in people if o is not person for n in (o.id, o.name, o.dm.id)):
            yield f"{person.name} was told who a stranger is"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.strangers")
    parser.add_argument("--people", type=int, default=24)
    parser.add_argument("--kills", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    cluster = Cluster(find_binaries() or parser.error("PostgreSQL is not installed"))
    try:
        cluster.create()
        cluster.start()
        figures, found = asyncio.run(
            soak(cluster.new_database(), args.people, args.kills, args.seed)
        )
    finally:
        cluster.destroy()
    for name, figure in {**figures, "problems": len(found)}.items():
        print(f"{name:40}{figure:>10,}")
    print(*found, sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
