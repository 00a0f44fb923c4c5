"""This module simulates the gateway: its sessions, its shards, and how a connection can fail."""

import asyncio
import contextlib
import secrets
import time
from collections import deque
from dataclasses import dataclass

import orjson
import zstandard
from aiohttp import WSMsgType, web

from tests.loopback.protocol import APPLICATION_ID, BOT_USER

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
REQUEST_MEMBERS, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 8, 9, 10, 11
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
REPLAYABLE_EVENTS = 2000


@dataclass
class Identify:
    at: float
    shard: int
    shard_count: int
    intents: int
    accepted: bool = False


class Connection:
    """This is one socket. Frames are queued, so that events are sent in order without awaiting."""

    def __init__(self, request, socket):
        self.socket = socket
        self.session = None
        self._transport = request.transport
        self._frames = asyncio.Queue()
        self._compressed = request.query.get("compress") == "zstd-stream"

    def send(self, frame):
        self._frames.put_nowait(frame)

    def say(self, op, data=None):
        self.send(orjson.dumps({"op": op, "d": data, "s": None, "t": None}))

    def detach(self):
        if self.session and self.session.connection is self:
            self.session.connection = None

    def abort(self):
        self.detach()
        self._transport.abort()

    async def write(self):
        # Unpacking is part of what a click costs a bot, so benchmarks should pay for it.
        stream = zstandard.ZstdCompressor(level=1).compressobj()
        with contextlib.suppress(ConnectionError):
            while True:
                frame = await self._frames.get()
                if self._compressed:
                    packed = stream.compress(frame) + stream.flush(
                        zstandard.COMPRESSOBJ_FLUSH_BLOCK
                    )
                    await self.socket.send_bytes(packed)
                else:
                    await self.socket.send_frame(frame, WSMsgType.TEXT)


class Session:
    """A session is one shard's login. It outlives its connection, and keeps events for a resume."""

    def __init__(self, identify, connection):
        self.id = secrets.token_hex(8)
        self.identify = identify
        self.connection = connection
        self.sequence = 0
        self.recent = deque(maxlen=REPLAYABLE_EVENTS)

    def serves(self, guild):
        shard = (guild.id >> 22) % self.identify.shard_count if guild else 0
        return shard == self.identify.shard

    def send(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, discord):
        self.shards = 1  # This is the number of shards that /gateway/bot recommends.
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        }
        self.heartbeat_interval = 41.25
        # If this is set, every process on a shard gets its events. Otherwise only the newest does.
        self.overlap = False
        self.answers_member_requests = True
        self.identifies = []
        self.resumes = 0
        self.sessions = []
        self._discord = discord
        self._connections = set()
        self._latest = None

    def dispatch(self, event, data, guild=None, intent=GUILDS):
        if guild and guild.removed and event != "INTERACTION_CREATE":
            return
        holders = [session for session in self.sessions if session.serves(guild)]
        if len(holders) > 1 and not self.overlap:
            holders = ([session for session in holders if session.connection] or holders)[-1:]
        for session in holders:
            if session.identify.intents & intent == intent:
                session.send(event, data)
                self._latest = (event, data, guild, intent)

    def repeat(self):
        """Deliver the latest event a second time, if there has been one."""
        if self._latest:
            self.dispatch(*self._latest)

    def drop(self, shard=None):
        """Cut the connection without a word. The bot may resume, and is sent what it missed."""
        for session in self._connected(shard):
            session.connection.abort()

    def ask_to_reconnect(self, shard=None):
        """Ask the bot to resume at once. After `drop`, it would wait a little first."""
        for session in self._connected(shard):
            session.connection.say(RECONNECT)
            session.connection.detach()

    def invalidate(self, shard=None):
        """End the session. The bot must identify again, and events until then are lost."""
        for session in self._connected(shard):
            session.connection.say(INVALID_SESSION, False)
            self.sessions.remove(session)

    def lose_sessions(self, guild):
        """End every session that serves this server, whether or not it is connected."""
        for session in [one for one in self.sessions if one.serves(guild)]:
            if session.connection:
                session.connection.say(INVALID_SESSION, False)
            self.sessions.remove(session)

    def close(self):
        for connection in self._connections:
            connection.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        try:
            await socket.prepare(request)
        except ConnectionError:  # The bot was killed as it connected.
            return web.Response(status=400)
        connection = Connection(request, socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.say(HELLO, {"heartbeat_interval": int(self.heartbeat_interval * 1000)})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                if close_code := self._receive(connection, orjson.loads(frame.data)):
                    await socket.close(code=close_code)
            goodbye = frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001)
            if goodbye and connection.session in self.sessions:
                self.sessions.remove(connection.session)
        finally:
            writer.cancel()
            connection.detach()
            self._connections.remove(connection)
        return socket

    def _connected(self, shard):
        return [s for s in self.sessions if s.connection and shard in (None, s.identify.shard)]

    def _receive(self, connection, frame):
        """Act on a frame. Return a close code if it is refused."""
        op, data = frame["op"], frame.get("d")
        if op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            return 4004
        if op == IDENTIFY:
            return self._identify(connection, data)
        if op == RESUME:
            self._resume(connection, data)
        elif op == HEARTBEAT:
            connection.say(HEARTBEAT_ACK)
        elif op == REQUEST_MEMBERS and self.answers_member_requests:
            self._send_members(connection.session, data)
        return None

    def _send_members(self, session, data):
        """Answer a request for members by their IDs, which needs no privileged intent."""
        guild, asked = self._discord.guilds[int(data["guild_id"])], data.get("user_ids") or []
        if not 1 <= len(asked) <= 100:
            self._discord.checks.report(f"{len(asked)} members were asked for (allowed: 1 to 100)")
        present = {*map(int, asked)} & self._discord.users.keys() - guild.outsiders
        chunk = {
            "guild_id": str(guild.id),
            "members": [guild.member_payload(self._discord.users[one]) for one in present],
            "not_found": [str(one) for one in asked if int(one) not in present],
            "chunk_index": 0,
            "chunk_count": 1,
            "nonce": data.get("nonce"),
        }
        session.send("GUILD_MEMBERS_CHUNK", chunk)

    def _identify(self, connection, data):
        shard, count = data.get("shard") or (0, 1)
        identify = Identify(time.monotonic(), shard, count, data.get("intents", 0))
        self.identifies.append(identify)
        self.session_start_limit["remaining"] -= 1
        if self.session_start_limit["remaining"] < 0:
            self.session_start_limit["remaining"] = 0
            self._discord.checks.report("identified with no logins left, which resets the token")
            return 4004
        if not 0 <= shard < count:
            return 4010
        if identify.intents & PRIVILEGED:
            return 4014

        identify.accepted = True
        # Without this, every killed process would leave a session that collects events for ever.
        self.sessions = [s for s in self.sessions if s.connection or s.identify.shard != shard]
        connection.session = Session(identify, connection)
        self.sessions.append(connection.session)
        self._welcome(connection.session)
        return None

    def _welcome(self, session):
        guilds = [g for g in self._discord.guilds.values() if session.serves(g) and not g.removed]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [session.identify.shard, session.identify.shard_count],
            "application": {"id": str(APPLICATION_ID), "flags": 0},
        }
        session.send("READY", ready)
        for guild in guilds:
            if guild.available and session.identify.intents & GUILDS:
                session.send("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, connection, data):
        session = next((s for s in self.sessions if s.id == data["session_id"]), None)
        seen = data["seq"] or 0
        if not session or session.sequence - seen > len(session.recent):
            connection.say(INVALID_SESSION, False)
            return
        self.resumes += 1
        connection.session, session.connection = session, connection
        for sequence, frame in session.recent:
            if sequence > seen:
                connection.send(frame)
        session.send("RESUMED", {})
