"""Run the real bot in simcord, with people who read its screens and press its buttons."""

import itertools
import random
import re
from hashlib import sha256
from unittest.mock import patch

import discord
from discord.ext import tasks
from simcord import UserHandle
from simcord.results import ResponseMessage

from bot.client import Stampede, Tuning, now
from cogs.platform.rates import Rate
from data.engine.store import store_on
from rules.engine.store import Shards
from tests.limits import check_labels, check_message, walk
from tests.wired import WiredEngine

UNLIMITED = Rate(10**6, 10**6)
NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lou"]


async def simulated_sleep(seconds):
    """Sleep in a discord.py loop, because simcord takes a bot in `asyncio.sleep` to be busy."""

    @tasks.loop(seconds=seconds, count=1)
    async def wait_once():
        pass

    await wait_once.start()


def build_bot(database, analyst, seeds=None, **tuning):
    """Build the bot with fixed seeds, so that every run of a test plays the same games."""
    seeds = seeds or (sha256(b"%d" % number).hexdigest() for number in itertools.count())
    engine = WiredEngine(
        store_on(database), database, analyst, now, lambda: next(seeds), random.Random(1)
    )
    defaults = {"tick_seconds": 5, "clicks": UNLIMITED, "heavy": UNLIMITED, "keeps_tiles": False}
    defaults["dms_a_second"] = float("inf")
    tuning = Tuning(requests_a_second=float("inf"), sleep=simulated_sleep, **(defaults | tuning))
    return Stampede(engine, engine.features, Shards(), "https://example.org/privacy", tuning)


class Seen:
    """This wraps a message, and always shows it as it stands now."""

    def __init__(self, stored):
        self.stored, self.id, self.channel_id = stored, stored.id, stored.channel_id

    @property
    def parts(self):
        return list(walk(self.stored.components))

    @property
    def text(self):
        texts = [part["content"] for part in self.parts if part["type"] == 10]
        return "\n".join([self.stored.content, *texts]).strip()

    @property
    def private(self):
        return bool(self.stored.flags & 64)

    @property
    def labels(self):
        return [p["label"] for p in self.parts if p["type"] == 2 and not p.get("disabled")]

    def controls(self, action):
        return [
            part
            for part in self.parts
            if part.get("custom_id", "").split(":")[0] == action and not part.get("disabled")
        ]

    def options(self, action):
        return [option["value"] for option in self.controls(action)[0]["options"]]

    @property
    def links(self):
        return [part["url"] for part in self.parts if part["type"] == 2 and "url" in part]


class World:
    def __init__(self, env, database, analyst):
        self.env, self.database, self.analyst = env, database, analyst
        env.backend.bot_user.name = "Stampede"
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.rng = random.Random(1)
        self.people = []
        self.ann, self.bob, self.cleo = (self.person(name) for name in NAMES[:3])

    @property
    def engine(self):
        return self.env.bot.engine

    def person(self, name, **permissions):
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        member = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.people.append(member)
        return member

    def crowd(self, count):
        while len(self.people) < count:
            self.person(NAMES[len(self.people)])
        return self.people[:count]

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [Seen(message) for message in stored.values()]

    def dms(self, person):
        channel_id = self.env.backend.dm_channels.get(person.id)
        return [Seen(m) for m in self.env.backend.messages.get(channel_id, {}).values()]

    def pings(self):
        return [message.text for message in self.messages() if message.stored.content]

    def file(self, message):
        return self.env.backend.cdn.get(message.stored.attachments[0]["url"])

    async def match(self, board):
        custom_id = next(
            p["custom_id"] for p in board.parts if re.search(r":\d{15}", p.get("custom_id", ""))
        )
        return await self.engine.matches.get(int(custom_id.split(":")[1]))

    async def slash(self, person, name, channel=None, **options):
        """Run a command. simcord raises `SetupError` if a real client could not have sent it."""
        # This person is not a member of a server, so the command is sent in their DM.
        if isinstance(person, UserHandle):
            return self.answer(await person.slash(name, **options))
        return self.answer(await person.slash(channel or self.channel, name, **options))

    async def stale_slash(self, person, name, channel=None, **options):
        """Run a command from a client whose list is out of date, so that anything can be sent."""
        registered = self.env.backend.commands[None]
        kinds = {str: 3, int: 4, bool: 5}  # A value of any other type is a person.
        remembered = {
            "id": registered.get((name, 1), {"id": "1"})["id"],
            "type": 1,
            "name": name,
            "options": [{"name": k, "type": kinds.get(type(v), 6)} for k, v in options.items()],
        }
        with patch.dict(registered, {(name, 1): remembered}):
            return await self.slash(person, name, channel, **options)

    async def click(self, person, message, label):
        person = self._at(person, message)
        return self.answer(await person.click(self._handle(message), label=label))

    async def press(self, person, message, control):
        person = self._at(person, message)
        return self.answer(
            await person.click(self._handle(message), custom_id=control["custom_id"])
        )

    async def press_old(self, person, message, control):
        """Press a control from a client that still shows an earlier version of the message."""
        with patch("simcord.actors._find_component", return_value=control):
            return await self.press(person, message, control)

    async def choose(self, person, message, action, *values, nth=0):
        custom_id = message.controls(action)[nth]["custom_id"]
        return self.answer(await person.select(self._handle(message), values, custom_id=custom_id))

    async def fill(self, person, message, label, text):
        form = await person.click(self._handle(message), label=label)
        return self.answer(await person.submit_modal(form, {"text": text}))

    async def form(self, person, message, label):
        """Press a button, and return everything in the form that it opens, as text."""
        return str((await person.click(self._handle(message), label=label)).modal)

    def answer(self, result):
        """Return the last message that an interaction produced, other than a ping."""
        assert result.acknowledged
        followups = [message for message in result.followups if not message.content]
        message = (followups or [result.response])[-1]
        return Seen(self.env.backend.get_message(message.channel_id, message.id))

    async def lobby(self, game, people, *labels, quick_build=None, **options):
        """Open a lobby that `people` join, and in which the first of them presses `labels`.

        Quick build is left at its default, unless `quick_build` turns it on or off.
        """
        board = await self.slash(people[0], "newgame", game=game, **options)
        for person in people[1:]:
            await self.click(person, board, "Join")
        for label in labels:
            await (self.click if label in board.labels else self.option)(people[0], board, label)
        if quick_build is not None:
            panel = await self.options(people[0], board)
            if (label := f"Quick build: {'off' if quick_build else 'on'}") in panel.labels:
                await self.click(people[0], panel, label)
        return board

    async def options(self, person, lobby):
        return await self.click(person, lobby, "Host's options")

    async def option(self, person, lobby, label):
        """Press one of the host's options."""
        return await self.click(person, await self.options(person, lobby), label)

    async def accept(self, person, lobby):
        """Press the button that accepts an invitation or a change, whoever's name is on it."""
        return await self.press(person, lobby, *lobby.controls("accept"))

    async def cancel(self, person, lobby):
        question = await self.option(person, lobby, "Cancel the lobby")
        return await self.click(person, question, "Cancel the lobby")

    async def remove(self, host, lobby, piece):
        panel = await self.options(host, lobby)
        (value,) = [value for value in panel.options("remove") if value.split(":")[0] == piece]
        return await self.choose(host, panel, "remove", value)

    async def settings(self, person, page):
        return await self.click(person, await self.slash(person, "settings"), page)

    async def scheduled(self, person, action):
        """Open a feature's own page, by the action of its button on the schedule."""
        panel = await self.slash(person, "settings")
        for each in ("schedule", action):
            panel = await self.press(person, panel, panel.controls(each)[0])
        return panel

    async def more(self, person, board):
        return await self.click(person, board, "More")

    async def under_more(self, person, board, label):
        return await self.click(person, await self.more(person, board), label)

    async def game(self, game, people, *labels, **options):
        board = await self.lobby(game, people, *labels, **options)
        await self.click(people[0], board, "Start")
        return board

    async def resign(self, person):
        return await self.click(person, await self.slash(person, "leave"), "Leave the game")

    async def erase(self, person):
        panel = await self.slash(person, "privacy")
        await self.click(person, panel, "Erase my data")
        return await self.click(person, panel, "Erase my data")

    async def results(self, person, **options):
        """Open the results behind a profile."""
        return await self.click(person, await self.slash(person, "stats", **options), "Results")

    async def log(self, person, board):
        """Return the text of all the Log's pages."""
        log = await self.under_more(person, board, "Log")
        pages = [log.text]
        while "Earlier" in log.labels:
            pages.insert(0, (await self.click(person, log, "Earlier")).text)
        return "\n".join(pages)

    async def describe(self, person, board):
        return (await self.click(person, board, "Describe")).text

    def mover(self, board):
        """Return the person whose turn it is, according to the board."""
        # The prompt is the last line that begins with a piece and a name in bold. On the
        # boards of earlier releases, an arrow stands before it.
        name = re.findall(r"^(?:▶️ )?[^-\s]\S* \*\*([^,*]+)", board.text, re.MULTILINE)[-1]
        return next(person for person in self.people if person.name == name)

    def other(self, board):
        return self.bob if self.mover(board) is self.ann else self.ann

    async def move(self, board):
        """Have the mover press a legal button at random, favouring those that move them forward."""
        moves = board.controls("move")
        forward = [move for move in moves if move["custom_id"].endswith("self forward")]
        chosen = self.rng.choice(moves + 8 * forward)
        return await self.press(self.mover(board), board, chosen)

    async def play_out(self, board):
        for _ in range(600):
            if board.controls("rematch"):
                return
            await self.move(board)
        raise AssertionError("the game did not end")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, **tuning):
        await self.env.restart_bot(build_bot(self.database, self.analyst, **tuning))

    def check_limits(self):
        """Check every message that the bot has sent or edited against Discord's limits."""
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            if request.path.endswith("/callback"):
                body = body.get("data", {}) if body["type"] in (4, 7) else {}
            if body.get("components") or body.get("content"):
                check_message(body)
                check_labels(body)
                assert body["allowed_mentions"]["parse"] == []

    def _at(self, person, message):
        """simcord lets a server's member press buttons in their DM only as a plain user."""
        in_dm = message.channel_id == self.env.backend.dm_channels.get(person.id)
        return person.user if in_dm and not isinstance(person, UserHandle) else person

    def _handle(self, message):
        return ResponseMessage(self.env, message.stored)
