"""The power fails while games are being played. No move that anyone was shown may be lost.

POWER_CUTS=200 pytest -s tests/faults/test_power.py
"""

import asyncio
import math
import os
import sqlite3
import sys
from collections import Counter
from contextlib import closing, suppress
from random import Random

from data.engine import body
from rules.games import GAMES
from tests.faults.disk import cut_power
from tests.faults.stage import PATIENCE, controls, soon
from tests.loopback import BotProcess, Loopback

ON_THE_DISK = [sys.executable, "-m", "tests.faults.disk"]
TABLES = 12


class Pair:
    """Two people who press whatever the board offers. Only the bot has the database open."""

    def __init__(self, discord, game, rng):
        self.channel, self._game, self._rng = discord.add_guild().add_channel(), game, rng
        self._people_by_last_board = {}

    async def play(self):
        while True:
            boards = [message for message in self.channel.messages if message.controls]
            if not boards or controls(boards[-1], "rematch"):
                self.people = self._people_after(boards[-1].id if boards else None)
                await _answer(self.people[0].command(self.channel, "newgame", game=self._game))
                continue
            for action in "join", "start", "move":
                for person in self.people:
                    if offered := controls(boards[-1], action):
                        await _answer(person.click(boards[-1], self._rng.choice(offered)))
            await asyncio.sleep(0.1)

    def _people_after(self, board_id):
        """Each game has new people, who therefore stay within their rate of clicks.

        If /newgame is slow, the same people ask again, since only its host can start the lobby.
        """
        if board_id not in self._people_by_last_board:
            people = [self.channel.discord.add_user(name) for name in ("Ann", "Bob")]
            self._people_by_last_board[board_id] = people
        return self._people_by_last_board[board_id]

    def shown(self):
        """Each match and turn that a board has had. A result is beyond every turn."""
        for version in (each for sent in self.channel.sent.values() for each in sent.versions):
            for control in controls(version, "move") + controls(version, "rematch"):
                _, match_id, *turn = control["custom_id"].split(":")
                yield int(match_id), int(turn[0]) if turn else math.inf


async def _answer(interaction):
    with suppress(TimeoutError):
        await asyncio.wait_for(interaction.answered(), 1)


async def cut(times, **env):
    """Stops at the first cut that loses a move."""
    rng, figures = Random(1), Counter()
    async with Loopback() as discord, BotProcess(discord, ON_THE_DISK, env=env, start=False) as bot:
        discord.deadline, database = PATIENCE, bot.env["STAMPEDE_DATABASE"]
        discord.windows.enabled = False
        discord.emoji.add_tiles()  # Otherwise the bot would be busy uploading them.
        pairs = [Pair(discord, [*GAMES][n % len(GAMES)], Random(n)) for n in range(TABLES)]

        def shown():
            return {each for pair in pairs for each in pair.shown()}

        while figures["cuts"] < times and not figures["turns lost"]:
            await bot.start()
            playing = asyncio.gather(*(pair.play() for pair in pairs))
            enough = len(shown()) + rng.randint(TABLES, 4 * TABLES)
            await soon(lambda enough=enough: len(shown()) >= enough)
            await bot.kill()
            playing.cancel()
            discord.gateway.sessions.clear()
            figures["cuts"] += 1
            figures["sectors dropped"] += cut_power(database, rng)
            turns = _stored_turns(database)
            figures["turns shown"] = len(shown())
            figures["turns lost"] = sum(turn > turns.get(at, 0) for at, turn in shown())
        assert "Traceback" not in bot.log
    print(dict(figures))
    return figures


def _stored_turns(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        matches = [body.decode(text) for (text,) in db.execute("SELECT body FROM matches")]
        db.execute("DELETE FROM logins")  # Or the next start would wait its turn.
    for path in database, database.with_name(f"{database.name}-wal"):  # Closing has synced all.
        path.with_name(f"{path.name}.synced").write_bytes(
            path.read_bytes() if path.exists() else b""
        )
    assert all(match.record().end() == match.position for match in matches if match.to_move)
    return {match.id: match.turn if match.is_open else math.inf for match in matches}


async def test_no_move_that_was_shown_is_lost():
    times = int(os.getenv("POWER_CUTS", "2"))
    figures = await cut(times)
    assert (figures["cuts"], figures["turns lost"]) == (times, 0)


async def test_a_bot_that_synced_less_would_lose_moves():
    assert (await cut(10, CARELESS=1))["turns lost"]
