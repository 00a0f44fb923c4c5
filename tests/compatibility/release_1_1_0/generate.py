"""Writes `released/`: what release 1.1.0 (commit b693ad9) stores, posts and exports.

The release's own code plays some games in its own simulator. From the project's folder:

    mkdir ../release && git archive b693ad9 | tar -x -C ../release
    PYTHONPATH=../release:. python tests/compatibility/release_1_1_0/generate.py

Run it only to add a scene, and never on other code. Never edit the files that it writes.

To add the next release:

1. Copy this file into a new folder that is named after that release.
2. Correct `VERSION` and the imports, and add a scene for whatever that release newly stores. The
   generator fails while one of its tables is empty, or one of its buttons has not been posted.
3. Run it on that release, as above.
4. Copy the tests from beside this file, and add a test for each new scene.
"""

# The imports are the release's, and ruff would take those that have since moved for libraries.
# ruff: noqa: I001

import asyncio
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import simcord

import bot
from bot.settings import NAMES
from bot.wiring import cache_dir
from cogs import actions
from data.store import open_database
from rules.analysis.analyst import Analyst
from rules.games import GAMES
from rules.variant_code import code_of, read_code
from tests.compatibility.simulator import user_install
from tests.e2e.world import World, build_bot

VERSION = "1.1.0"
RELEASED = Path(__file__).parent / "released"
MINUTE = 60
ACTIONS = {each.name: each for each in vars(actions).values() if isinstance(each, actions.Action)}
OPENERS = {
    *("more", "guestmore", "options", "card", "log", "replay", "review", "retry", "erase"),
    *("house", "variants", "code", "name", "type", "learn", "lesson", "rules"),
    *("ranking", "tidy", "arenaask", "arenapick"),
}
"""The actions that show further buttons and change no game."""


class Stage(World):
    """One server. Ann is its administrator, and takes part in nearly everything."""

    def __init__(self, *args):
        super().__init__(*args)
        self.crowd(6)
        self.dev, self.eve, self.finn = self.people[3:]
        self.kept = {}
        """The messages that the tests use, by name."""
        self.panels = []
        """Other messages of Ann's, from which `press_everything` starts."""

    def person(self, name, **permissions):
        return super().person(name, **({"administrator": True} if name == "Ann" else permissions))

    def go_to(self, name):
        self.channel = self.guild.create_text_channel(name)

    def keep(self, name, message):
        self.kept[name] = message
        return message

    async def use(self, person, message, action):
        return await self.press(person, message, message.controls(action)[0])

    async def moves(self, board, count):
        for _ in range(count):
            await self.move(board)

    async def save_record(self, name, board):
        replay = await self.use(self.ann, board, "replay")
        record = self.file(await self.use(self.ann, replay, "record")).decode()
        path = write(f"{name}.record.json", record)
        command = [sys.executable, "-P", "-m", "bot", "replay", "--json", path]
        position = await asyncio.to_thread(subprocess.check_output, command, text=True)
        write(f"{name}.position.json", position)

    def tables(self):
        messages = (m for thread in self.channel.threads for m in self.messages(thread))
        return [message for message in messages if message.controls("move")]


async def settings(s):
    s.go_to("settings")
    panel = await s.slash(s.ann, "settings")
    for nth, value in (1, "600"), (2, "7200"):
        await s.choose(s.ann, panel, "set", value, nth=nth)
    lobby = await s.lobby("choppa", [s.ann])
    house = await s.option(s.ann, lobby, "House rules")
    for label in "Wilder", "Predator: off", "Variants":
        await s.click(s.ann, house, label)
    await s.fill(s.ann, house, "Save as…", "Hunt")
    s.keep("variants", house)
    s.keep("lobby", lobby)
    await s.click(s.bob, await s.slash(s.bob, "notifications"), "Pings: on")


async def finished_games(s):
    s.go_to("finished")
    for name, game in ("commando", "choppa"), ("nightfall", "migration"):
        board = await s.lobby(game, [s.ann])
        await s.choose(s.ann, board, "format", name)
        await s.click(s.bob, board, "Join")
        await s.click(s.ann, board, "Start")
        await s.play_out(board)
        await s.save_record(name, s.keep(f"finished {name}", board))
    await s.game("migration", [s.cleo, s.dev])
    await s.resign(s.dev)
    await s.game("migration", [s.ann], "Add easy computer")
    await s.resign(s.ann)
    await s.use(s.ann, await s.lobby("migration", [s.ann]), "leave")
    s.panels.append(await s.slash(s.ann, "stats"))
    leaderboard = s.keep("leaderboard", await s.slash(s.ann, "leaderboard", game="migration"))
    page = await s.use(s.ann, await s.use(s.ann, leaderboard, "ranking"), "tidy")
    (dev,) = [value for value in page.options("takeoff") if str(s.dev.id) in value]
    await s.choose(s.ann, page, "takeoff", dev)


async def finished_tournament(s):
    s.go_to("last-night")
    panel = await s.slash(s.ann, "tournament", start=0)
    (message,) = [m for m in s.messages() if m.controls("arenajoin")]
    for person in s.ann, s.bob:
        await s.use(person, message, "arenajoin")
    await s.wait(20)
    panel = await s.slash(s.ann, "tournament")
    await s.click(s.ann, panel, "End it now")
    await s.click(s.ann, panel, "End it now")
    await s.wait(10)
    (board,) = s.tables()
    await s.moves(board, 11)
    await s.use(s.bob, await s.slash(s.bob, "leave", s.channel.threads[0]), "resign")
    await s.wait(20)


async def put_aside(s):
    s.go_to("aside")
    board = s.keep("aside", await s.game("migration", [s.ann], "Add easy computer"))
    await s.moves(board, 2)
    await s.wait(17 * MINUTE)


async def lobby_alert(s):
    s.go_to("alert")
    await s.use(s.ann, await s.slash(s.ann, "notifications"), "notices")
    s.keep("slow lobby", await s.lobby("choppa", [s.cleo], pace="slow"))
    await s.wait(2 * MINUTE)
    s.keep("alert", s.messages()[-1])


async def daily(s):
    s.go_to("daily")
    post = await s.use(s.ann, await s.slash(s.ann, "settings"), "dailypost")
    await s.use(s.ann, post, "dailyhere")
    await s.wait(2 * MINUTE)
    s.keep("daily post", next(m for m in s.messages() if not m.private))
    for person, answers in (s.ann, 3), (s.bob, 1):
        panel = s.keep(f"{person.name}'s puzzles", await s.slash(person, "daily"))
        for _ in range(answers):
            await s.use(person, panel, "dailyanswer")
            await s.use(person, panel, "dailypage")


async def running_games(s):
    for game in GAMES.values():
        for name in game.formats:
            s.go_to(f"{game.name}-{name}")
            board = await s.lobby(game.name, [s.ann], "Coaching: off")
            await s.choose(s.ann, board, "format", name)
            await s.click(s.bob, board, "Join")
            await s.click(s.ann, board, "Start")
            await s.moves(s.keep(f"{game.name} {name}", board), 2)


async def path_being_laid(s):
    s.go_to("laying")
    await s.move(s.keep("laying", await s.game("choppa", [s.ann, s.bob], quick_build=False)))


async def premove(s):
    s.go_to("premove")
    board = s.keep("premove", await s.game("choppa", s.crowd(3), quick_build=True))
    _, second, third = (s.people[seat - 1] for seat in (await s.match(board)).position.order)
    s.keep("premove note", await s.click(second, board, "Roll"))
    await s.use(third, await s.click(third, board, "My card"), "routine")


async def vote(s):
    s.go_to("vote")
    s.keep("vote", await s.game("migration", [s.bob, s.ann]))
    await s.slash(s.bob, "endgame")


async def in_a_user_install(s):
    s.go_to("elsewhere")
    with user_install(s.ann):
        await s.moves(s.keep("user install", await s.game("migration", [s.ann, s.bob])), 2)


async def running_tournament(s):
    """It comes last, since its turns are short. Eve has won a game, and two tables are playing."""
    s.go_to("tonight")
    await s.slash(s.ann, "tournament", start=0)
    message = s.keep("tournament", next(m for m in s.messages() if m.controls("arenajoin")))
    for person in s.eve, s.finn:
        await s.use(person, message, "arenajoin")
    await s.wait(15)
    (board,) = s.tables()
    await s.moves(board, 11)
    await s.use(s.finn, await s.slash(s.finn, "leave", s.channel.threads[0]), "resign")
    for person in s.ann, s.bob, s.cleo:
        await s.use(person, message, "arenajoin")
    await s.wait(15)
    for number, board in enumerate(s.tables(), 1):
        await s.moves(s.keep(f"table {number}", board), 2)
    s.keep("organiser", await s.slash(s.ann, "tournament"))
    await s.wait(5)


SCENES = [
    finished_games,
    finished_tournament,
    put_aside,
    lobby_alert,
    daily,
    settings,
    running_games,
    path_being_laid,
    premove,
    vote,
    in_a_user_install,
    running_tournament,
]


async def press_everything(s):
    """Have the release post its other buttons too. The database has been saved by now."""
    for command in "help", "learn", "rules", "replay", "privacy", "settings", "games", "newgame":
        s.go_to(command)
        s.panels.append(await s.slash(s.ann, command))
    s.panels.append(await s.slash(s.ann, "learn", game="choppa"))
    s.panels.append(await s.slash(s.ann, "daily"))
    await s.slash(s.ann, "newgame", game="choppa")
    await s.slash(s.ann, "newgame", game="choppa")
    for action in "endgame", "leave":
        s.go_to(action)
        await s.game("migration", [s.ann, s.bob])
        await s.slash(s.ann, action)
    s.go_to("cards")
    board = await s.game("choppa", s.people, quick_build=True)
    await s.moves(board, 2 * len(s.people))
    for person in s.people:
        await s.use(person, board, "card")
    s.go_to("review")
    board = await s.game("migration", [s.ann], "Add easy computer")
    await s.moves(board, 6)  # They are random, so her review will offer mistakes to try again.
    await s.resign(s.ann)
    s.panels.append(board)

    panels = [m for m in [*s.kept.values(), *s.panels] if m.stored.visible_to(s.ann.id)]
    await explore(s, [panel for panel in panels if panel is not s.kept["user install"]])
    with user_install(s.ann):
        board = s.kept["user install"]
        await s.slash(s.ann, "newgame", s.guild.channels["elsewhere"], game="migration")
        await explore(s, [board])
        await s.wait(MINUTE)
        await s.use(s.other(board), board, "overdue")


async def explore(s, panels):
    """Ann presses the controls that open further panels, and then the controls of those."""
    pressed = set()
    while panels:
        panel = panels.pop()
        for control in panel.parts:
            custom_id = control.get("custom_id", "")
            action = custom_id.split(":")[0]
            # A lesson's later steps have controls that its first steps lack.
            kind = custom_id if action in ("learn", "lesson", "ranking") else action
            if action not in OPENERS or kind in pressed or control.get("disabled"):
                continue
            pressed.add(kind)
            # An earlier press may have redrawn the panel.
            with patch("simcord.actors._find_component", return_value=control):
                if "options" in control:
                    values = [control["options"][0]["value"]]
                    result = await s.ann.select(s._handle(panel), values, custom_id=custom_id)
                else:
                    result = await s.ann.click(s._handle(panel), custom_id=custom_id)
            if result.modal is None:
                panels.append(s.answer(result))


def posted_custom_ids(s):
    """One custom_id of each shape that was posted, with the arguments that the release reads."""
    sent = json.dumps([request.json for request in s.env.http_requests], default=str)
    # These three appear only on rare screens, so the release is asked for them directly.
    rare = actions.refresh(7), actions.stats(s.ann.id, "choppa"), actions.retry_pick(7, 3)
    by_shape = {}
    for custom_id in [*re.findall(r'"custom_id": "(.*?)"', sent), *rare]:
        name, *texts = custom_id.split(":")
        if name in ACTIONS:  # A form's field has a custom_id too.
            shape = (name, *(bool(text) for text in texts))
            by_shape.setdefault(shape, (custom_id, ACTIONS[name].read(texts)))
    missing = set(ACTIONS) - {shape[0] for shape in by_shape}
    assert not missing, f"No scene posts these actions: {sorted(missing)}"
    return dict(by_shape[shape] for shape in sorted(by_shape))


def save_database(path):
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        empty = [t for (t,) in tables if not database.execute(f"SELECT 1 FROM {t}").fetchone()]
        assert set(empty) <= {"logins"}, f"No scene fills these tables: {empty}"
        write("database.sql", "\n".join(database.iterdump()) + "\n")


def save_server(s):
    channels = [c for c in s.env.backend.channels.values() if c.guild_id == s.guild.id]
    server = {
        "stopped_at": s.engine.clock(),
        "id": s.guild.id,
        "people": {person.name: person.id for person in s.people},
        "channels": [[channel.id, channel.name, channel.parent_id] for channel in channels],
    }
    write_json("server.json", server)
    messages = {
        name: {
            "id": message.id,
            "channel": message.channel_id,
            "viewer": message.stored.interaction_metadata["user"]["id"]
            if message.private
            else None,
            "flags": message.stored.flags,
            "content": message.stored.content,
            "components": message.stored.components,
        }
        for name, message in s.kept.items()
    }
    write_json("messages.json", messages)


def save_codes():
    """A code for each format, each switch and each preset, and one for all switches at once."""
    codes = {}
    for game in GAMES.values():
        variants = [dict(each.house_rules) for each in game.formats.values()]
        for rule in game.house_rules:
            values = rule.presets.values() if hasattr(rule, "presets") else [True]
            variants += [{rule.name: value} for value in values]
        variants.append({name: value for each in variants[2:] for name, value in each.items()})
        for variant in variants:
            code = code_of(game.name, game.tidy(variant))
            codes[code] = {"game": game.name, "house_rules": read_code(game.name, code)}
    write_json("codes.json", codes)


def save_offer(s):
    commands = {
        command["name"]: {
            option["name"]: [choice["value"] for choice in option.get("choices", [])]
            for option in command.get("options", [])
        }
        for command in s.env.backend.commands[None].values()
    }
    write_json("offered.json", {"commands": commands, "settings": NAMES})


def write(name, text):
    (RELEASED / name).write_text(text, encoding="utf-8", newline="\n")
    return RELEASED / name


def write_json(name, entries):
    """Each entry gets one line, which keeps the file both short and easy to search."""
    lines = (
        json.dumps({key: value}, ensure_ascii=False, separators=(",", ":"))[1:-1]
        for key, value in entries.items()
    )
    write(name, "{\n" + ",\n".join(lines) + "\n}\n")


async def main(path):
    RELEASED.mkdir(exist_ok=True)
    database = await open_database(str(path))
    try:
        with closing(Analyst(cache_dir())) as analyst:
            async with simcord.run(build_bot(database, analyst), settle_timeout=60) as env:
                await play(Stage(env, database, analyst), path)
    finally:
        await database.close()


async def play(s, path):
    await s.env.settle()
    for scene in SCENES:
        await scene(s)
    export = await s.use(s.ann, await s.slash(s.ann, "privacy"), "export")
    write_json("export.json", json.loads(s.file(export)))
    save_database(path)
    save_server(s)
    save_codes()
    save_offer(s)
    await press_everything(s)
    write_json("custom_ids.json", posted_custom_ids(s))


if __name__ == "__main__":
    project = Path(bot.__file__).parents[1] / "pyproject.toml"
    if f'version = "{VERSION}"' not in project.read_text(encoding="utf-8"):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "stampede.db")))
