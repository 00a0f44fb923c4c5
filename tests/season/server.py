"""The bot in simcord, with a clock that the simulation moves, and a note of all that it sends."""

import itertools
import math
import re
from hashlib import sha256
from random import Random

from bot.client import Stampede, Tuning, now
from bot.demo.simulator import Simulator
from data.engine import body
from data.engine.store import store_on
from rules.engine.store import Shards
from tests.e2e.world import UNLIMITED, World
from tests.rig import ScriptedAnalyst
from tests.season.games import Games
from tests.season.history import Ping, Post
from tests.soak import journal
from tests.wired import WiredEngine

_BUSY_STEP = 6
"""While the bot has more to send, time passes in steps of this many seconds."""


class Server:
    def __init__(self, database, seed, longest_step, began):
        self._database, self._analyst, self._longest_step = (
            database,
            ScriptedAnalyst(),
            longest_step,
        )
        self._seeds = (sha256(b"%d %d" % (seed, n)).hexdigest() for n in itertools.count())
        self._rng, self._posted = Random(seed), set()
        self.env, self.games = Simulator(self._new_bot()), Games()
        self.env.backend.clock._epoch = began

    async def open(self, history):
        self.history, history.downtimes = history, self.games.downtimes
        self.world = World(self.env, self._database, self._analyst)
        create = self.world.guild.create_text_channel
        self.channels = {name: create(name) for name in ("night", "league", "news")}
        await journal.keep(self._database, postgres=False)

    @property
    def now(self):
        return self.env.now().timestamp()

    def messages(self, channel, containing):
        found = self.world.messages(self.channels[channel])
        return [each for each in found if not each.private and containing in each.text]

    async def step(self, seconds):
        """Let time pass, and the bot tick once. Returns whether it sent anything."""
        await self.env.step(seconds)
        return await self.take_notes()

    async def go_to(self, moment):
        """Move on to this moment, and then wait until the bot has nothing more to send."""
        busy = await self.step(max(moment - self.now, _BUSY_STEP))
        while busy:
            busy = await self.step(_BUSY_STEP)

    async def restart(self, down_for=0):
        """A bot that gets no tick does nothing, so it is as good as down until it is replaced."""
        await self.step(1)
        if down_for:
            self.games.downtimes.append((self.now, self.now + down_for))
            await self.env.advance_time(down_for)
        await self.env.restart_bot(self._new_bot())
        await self.step(1)  # Until its first tick, the new bot rightly counts itself as down.
        self.history.figures["restarts"] += 1

    async def take_notes(self):
        for entry in await journal.take(self._database):
            if entry.table == "matches":
                self.games.read(body.decode(entry.text))
        if not (requests := self.env.http_requests):
            return False
        self.world.check_limits()
        for request in requests:
            sent = re.fullmatch(r"/channels/(\d+)/messages", request.path)
            if sent and request.method == "POST":
                self._note_post(int(sent[1]), request.json)
        requests.clear()
        return True

    def _note_post(self, channel_id, payload):
        channel = self.env.backend.channels[channel_id]
        names = {each.id: name for name, each in self.channels.items()}
        place = names.get(channel.parent_id or channel_id, "dm")
        mentions, people = payload["allowed_mentions"], self.env.backend.users
        pinged = [people[int(user_id)].name for user_id in mentions.get("users", ())]
        pinged += [f"role {role_id}" for role_id in mentions.get("roles", ())]
        for name in ["somebody"] if place == "dm" else pinged:
            self.history.pings.append(Ping(self.now, place, name))
        for message in self.messages(place, "") if channel_id in names else ():
            if message.id not in self._posted:
                self._posted.add(message.id)
                self.history.posts.append(Post(self.now, place, message.text))

    def _new_bot(self):
        how = self._analyst, now, lambda: next(self._seeds), self._rng
        engine = WiredEngine(store_on(self._database), self._database, *how)
        tuning = Tuning(
            tick_seconds=self._longest_step,
            requests_a_second=math.inf,
            dms_a_second=math.inf,
            clicks=UNLIMITED,  # All the tables are read while the clock stands still.
            keeps_tiles=False,
            sleep=lambda _: self.env.next_tick(),
        )
        return Stampede(engine, engine.features, Shards(), tuning=tuning)
