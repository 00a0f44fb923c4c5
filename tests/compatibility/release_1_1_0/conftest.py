"""Run today's bot in the simulator, on the server and the database that release 1.1.0 left."""

import logging
from copy import deepcopy
from types import SimpleNamespace
from unittest.mock import patch

import discord
import pytest

from tests.compatibility.release_1_1_0.files import released, released_database
from tests.data.samples import opened
from tests.e2e.world import Seen, World, build_bot
from tests.rig import ScriptedAnalyst, open_unsynced

DOWNTIME = 5 * 60
"""The bot is down for longer than a tournament game's turn, but not for the whole tournament."""


class UpgradedWorld(World):
    def __init__(self, env, database, analyst):
        self.env, self.database, self.analyst = env, database, analyst
        server, backend = released("server.json"), env.backend
        backend.advance_clock(server["stopped_at"] + DOWNTIME - env.now().timestamp())
        # The simulator counts its IDs up, so one of today's commands may have the server's.
        with patch.object(backend, "reserve_id", return_value=server["id"]):
            self.guild, self.people = env.create_guild(id=server["id"]), []
        for name, user_id in server["people"].items():
            with self._with_id(user_id):
                user = env.create_user(name)
            self.people.append(self.guild.add_member(user, roles=self._roles_of(name)))
        self.ann, self.bob, self.cleo, self.dev, self.eve, self.finn = self.people
        for channel_id, name, parent_id in server["channels"]:
            with self._with_id(channel_id):
                if parent_id:
                    backend.create_thread(parent_id, name, backend.bot_user.id)
                else:
                    self.channel = self.guild.create_text_channel(name)
        self.posted = released("messages.json")
        self.kept = {name: self._put_back(message) for name, message in self.posted.items()}

    def old_controls(self, name, action):
        """Return a message's controls as the old release posted them, whatever it shows now."""
        return Seen(SimpleNamespace(**self.posted[name], channel_id=None)).controls(action)

    async def use(self, person, name, action):
        return await self.press_old(person, self.kept[name], self.old_controls(name, action)[0])

    def _roles_of(self, name):
        if name != "Ann":
            return []
        return [self.guild.create_role(name, permissions=discord.Permissions(administrator=True))]

    def _put_back(self, message):
        backend, viewer = self.env.backend, message["viewer"]
        with self._with_id(message["id"]):
            stored = backend.create_message(
                message["channel"],
                backend.bot_user.id,
                message["content"],
                components=deepcopy(message["components"]),
                flags=message["flags"],
                interaction_metadata=viewer and {"id": "1", "type": 3, "user": _user(viewer)},
                broadcast=False,
            )
        return Seen(stored)

    def _with_id(self, snowflake):
        return patch.object(self.env.backend, "snowflake", return_value=snowflake)


def _user(user_id):
    return {"id": user_id, "username": "", "discriminator": "0", "avatar": None}


@pytest.fixture
async def simcord_bot(tmp_path):
    """Start on an empty database, because the server must exist before the real one is opened."""
    async with opened(tmp_path / "empty.db") as empty:
        yield build_bot(empty, ScriptedAnalyst())


@pytest.fixture
async def database(tmp_path):
    database = await open_unsynced(released_database(tmp_path / "stampede.db"))
    yield database
    await database.close()


@pytest.fixture
async def upgrade(database, simcord_env, caplog):
    world = UpgradedWorld(simcord_env, database, ScriptedAnalyst())
    await world.restart()
    await world.wait(6)
    yield world
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
