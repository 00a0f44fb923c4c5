"""Run a real bot on the loopback, play games on it, and look into its database."""

import asyncio
import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from unittest.mock import patch

from cogs.ui.words import Words
from data.db.database import Statement
from data.engine.store import open_database
from rules.engine import Engine
from rules.engine.preferences import ServerSettings
from rules.engine.store import Conflict
from rules.match.parts import Person, Terms
from tests.loopback import BotProcess, Loopback, until
from tests.loopback.process import STAMPEDE
from tests.matches import changed
from tests.rig import ScriptedAnalyst
from tests.wired import all_stores, full_board

PATIENCE = 30
"""A wait fails after this many seconds. The limit is generous, to allow for a busy machine."""
DISCORDS_PATIENCE = 3
"""Discord waits this many seconds for an answer.

Only the tests of slow work enforce it, because a busy machine can stall for as long.
"""


class Stage:
    def __init__(self, discord, bot, database):
        self.discord = discord
        self.bot = bot
        self.database = database
        self.store = all_stores(database)

    def channel(self, kind="text"):
        """Add a channel in a new server, so that tests sharing a bot cannot disturb each other."""
        return self.discord.add_guild().add_channel(kind)

    async def settle(self, guild, **settings):
        unhurried = ServerSettings(**{"live_seconds": 600, **settings})
        await self.store.settings.save_settings(guild.id, unhurried)

    async def lobby(self, channel=None, game="migration", **settings):
        channel = channel or self.channel()
        await self.settle(channel.guild, **settings)
        people = [self.discord.add_user(name) for name in ("Alice", "Bob")]
        await people[0].command(channel, "newgame", game=game)
        return await self.table_in(channel, people)

    async def table_in(self, channel, people):
        match = await eventually(lambda: self.store.matches.open_in_channel(channel.id))
        table = Table(self, channel, people, match.id)
        await table.caught_up()
        return table

    async def game(self, channel=None, game="migration", **settings):
        table = await self.lobby(channel, game, **settings)
        await table.start()
        return table

    async def game_in_dms(self, people=None, game="migration", **terms):
        """Store a game in which each player has their own board, and wait for those boards."""
        people = people or [
            self.discord.add_user("Alice"),
            self.discord.add_user("Bob", locale="de"),
        ]
        dms = {
            Person(one.id, f"Stranger {number}", Words(one.locale).language): one.dm.id
            for number, one in enumerate(people, 1)
        }
        engine = Engine(self.store, ScriptedAnalyst(), time.time)
        match = await engine.lobby.on_own_boards(game, dms, Terms(**{"live_seconds": 600, **terms}))
        # The bot takes up at once a match that has been unshown for long.
        await engine.matches.add(changed(match, changed_at=match.changed_at - 3600))
        table = OwnBoards(self, None, people, match.id)
        await table.caught_up()
        return table

    @contextmanager
    def locked(self):
        """Keep the bot from writing to its SQLite file. It must still answer in Discord's time."""
        with (
            closing(sqlite3.connect(self.bot.env["STAMPEDE_DATABASE"], timeout=PATIENCE)) as db,
            patch.object(self.discord, "deadline", DISCORDS_PATIENCE),
        ):
            db.execute("BEGIN IMMEDIATE")
            yield

    async def start(self, bot=None):
        """Start a bot, without the wait that keeps logins apart."""
        await self.forget_logins()
        await (bot or self.bot).start()

    async def forget_logins(self):
        await self.database.write(Statement("DELETE FROM logins"))

    async def expire_upload_lease(self):
        """A killed process keeps the right to upload tiles for five minutes."""
        await self.store.hosting.drop_note("emoji-lease")


class Table:
    """This gives a test one match, both as its players see it and as the database holds it."""

    def __init__(self, stage, channel, people, match_id):
        self.stage = stage
        self.channel = channel
        self.people = people
        self.id = match_id

    @property
    def boards(self):
        """Return the messages in the channel that have this match's controls."""
        return [message for message in self.channel.messages if _is_board(message, self.id)]

    @property
    def board(self):
        return self.boards[-1]

    async def match(self):
        return await self.stage.store.matches.get(self.id)

    async def mover(self):
        return self.stage.discord.users[(await self.match()).awaited_ids[0]]

    def click(self, person, action, message=None):
        message = message or self.board
        return person.click(message, controls(message, action)[0])

    async def options(self):
        """Open the host's private panel of options."""
        return (await self.click(self.people[0], "options")).message

    async def house_rules(self):
        return (await self.click(self.people[0], "house", await self.options())).message

    async def start(self):
        if self.channel.guild:
            await self.click(self.people[1], "join")
        await self.click(self.people[0], "start")
        await self.caught_up()

    async def move(self):
        """Make a move, and check that it counted once and is on the board."""
        before = await self.match()
        click = await self.click(await self.mover(), "move")
        await self.moved_once(before)
        return click

    async def past_set_up(self):
        await self.click(self.people[0], "finish")  # The host finishes the path for everyone.
        await self.reaches(lambda match: not match.in_set_up)
        await self.caught_up()

    async def resign(self, person):
        question = (await person.command(self.channel, "leave")).message
        await self.click(person, "resign", question)
        await self.reaches(lambda match: not match.is_open)
        return await self.caught_up()

    async def moved_once(self, before):
        await self.reaches(lambda match: match.turn > before.turn)
        after = await self.caught_up()
        assert after.turn == before.turn + 1
        assert after.progress.steps.startswith(before.progress.steps)
        return after

    async def reaches(self, condition):
        async def reached():
            match = await self.match()
            return match if condition(match) else None

        return await eventually(reached)

    async def caught_up(self):
        """Wait until the match has one board, knows its ID, and is shown up to date on it."""
        return await self.reaches(
            lambda match: (
                [message.id for message in self.boards] == [match.delivery.message_id]
                and shows(self.board, match)
            )
        )

    async def at_rest(self):
        """Wait until the bot has noted that it has nothing left to send for this match."""
        sql = "SELECT 1 FROM matches WHERE id = $1 AND unshown_since IS NULL"
        await eventually(lambda: self.stage.database.fetch(sql, self.id))

    async def rewrite(self, **changes):
        """Change the stored match behind the bot's back, which is how tests make time pass."""
        while True:
            before = await self.match()
            after = changed(before, revision=before.revision + 1, **changes)
            with suppress(Conflict):  # If the bot has written in the meantime, try again.
                await self.stage.store.matches.save(before, after, show=False)
                return after

    def let_tokens_lapse(self):
        """End the fifteen minutes of the clicks so far, so that the bot must use the channel."""
        for interaction in self.stage.discord.interactions.values():
            if interaction.user in self.people:
                interaction.expire()

    async def run_out_of_time(self, within=0):
        now = time.time()
        return await self.rewrite(deadline=now + within, since=now + within, ping_at=None)

    async def idle_until_pinged(self):
        now = time.time()
        return await self.rewrite(ping_at=now, since=now)


class OwnBoards(Table):
    """A match in which each player has a board in their DM."""

    def boards_of(self, person):
        return [
            message
            for message in person.dm.messages
            if not message.ephemeral and _is_board(message, self.id)
        ]

    def click(self, person, action, message=None):
        return super().click(person, action, message or self.boards_of(person)[-1])

    async def caught_up(self):
        def is_current(match, person):
            boards, known = self.boards_of(person), match.board_of(person.id).delivery.message_id
            return [each.id for each in boards] == [known] and shows(boards[0], match, person.id)

        return await self.reaches(lambda match: all(is_current(match, p) for p in self.people))


@asynccontextmanager
async def staged(discord=None, *, start=True, argv=STAMPEDE, uploads=False, **env):
    env = {"STAMPEDE_LOG_LEVEL": "debug", **env}
    async with (
        discord or Loopback() as discord,
        BotProcess(discord, argv, env=env, start=False, uploads=uploads) as bot,
    ):
        discord.deadline = PATIENCE
        database = await open_database(str(bot.env["STAMPEDE_DATABASE"]))
        try:
            if start:
                await bot.start()
            yield Stage(discord, bot, database)
        finally:
            await database.close()


async def eventually(ask):
    """Wait for `await ask()` to give something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (value := await ask()):
        assert time.monotonic() < deadline, f"still not so after {PATIENCE} s"
        await asyncio.sleep(0.02)
    return value


async def soon(condition):
    return await until(condition, PATIENCE)


async def together(work):
    """Run cases side by side, so that their waits overlap. `work` holds them by name."""

    async def named(name, case):
        try:
            return await case
        except Exception as error:
            error.add_note(f"In the case: {name}")
            raise

    async with asyncio.TaskGroup() as group:
        tasks = {name: group.create_task(named(name, case)) for name, case in work.items()}
    return {name: task.result() for name, task in tasks.items()}


def says(answer, key, **args):
    """Say whether an answer or a message contains this text from the catalogue."""
    return _unmentioned(Words()(key, **args)) in _unmentioned(answer.text)


async def told(interaction, key, **args):
    """Wait until the answer, or a follow-up, says this."""
    await interaction
    try:
        await soon(lambda: says(interaction, key, **args))
    except AssertionError as error:
        error.add_note(f"Instead of {key}, it says: {interaction.text}")
        raise
    return interaction


def controls(message, action):
    """Return the enabled controls whose custom_id begins with this action."""
    return [
        control
        for control in message.controls
        if control["custom_id"].split(":")[0] == action and not control.get("disabled")
    ]


def shows(message, match, viewer_id=0):
    """Say whether the message shows the match: in tiles if Discord has all, else in Unicode."""
    tiles = message.channel.discord.emoji.tiles(match.game)
    return plain(message.latest.payload["components"]) == plain(
        full_board(match.shown_to(viewer_id), tiles=tiles).components
    )


def _is_board(message, match_id):
    return any(str(match_id) in control["custom_id"].split(":") for control in message.controls)


def _unmentioned(text):
    """Turn command mentions into plain names, since their IDs differ on each loopback."""
    return re.sub(r"</(\w+):\d+>", r"`/\1`", text)


def plain(value):
    """Return a copy without the IDs that Discord gives to components and commands."""
    if isinstance(value, str):
        return _unmentioned(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if key != "id"}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value
