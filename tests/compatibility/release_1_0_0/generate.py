"""Writes `released/`: what the first release stores, posts and exports, with games in every phase.

    python -m tests.compatibility.release_1_0_0.generate PATH_TO_A_CHECKOUT_OF_fcb2e80

It takes about 90 s, since two turns must run out, and the dice differ each time. Run it only to add
a scene, and never on a later release.
"""

import asyncio
import json
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.compatibility.release_1_0_0.scenes import Scene, controls
from tests.loopback import BotProcess, Loopback, until

RELEASED = Path(__file__).parent / "released"
SCENES = {}
RECORDS = {}
TURN_SECONDS = 30


def scene(script):
    SCENES[script.__name__] = script
    return script


async def press(person, message, action, ending=""):
    await asyncio.sleep(0.2)  # Below the release's limit on one person's clicks.
    return await person.click(message, controls(message, action, ending)[0])


async def choose(person, message, action, value, ending=""):
    return await person.choose(message, controls(message, action, ending)[0], value)


async def ask(s, person, command, **options):
    return (await person.command(s.hall, command, **options)).message


async def lobby(s, game, count=2, *switches, seconds=600, **options):
    await choose(s.ann, await ask(s, s.ann, "settings"), "set", str(seconds), "live_seconds")
    board = s.keep("board", await ask(s, s.ann, "newgame", game=game, **options))
    for person in list(s.people.values())[1:count]:
        await press(person, board, "join")
    for switch in switches:
        await press(s.ann, board, "switch", f"{switch}:1")
    return board


async def started(s, *args, **options):
    board = await lobby(s, *args, **options)
    await press(s.ann, board, "start")
    return board


async def move(s):
    forward = controls(s.board, "move", "self forward")
    dry = [control for control in forward if "river" not in control["label"]]
    await press(s.mover(s.board), s.board, "move", "self forward" if dry else "")


async def play_out(s):
    while not controls(s.board, "rematch"):
        await move(s)


async def resign(s, person):
    before = s.board.latest
    await press(person, await ask(s, person, "leave"), "resign")
    await until(lambda: s.board.latest is not before)


async def export(s, name):
    panel = (await press(s.ann, s.board, "replay")).message
    (RECORDS[name],) = (await press(s.ann, panel, "record")).message.files.values()
    return panel


async def until_a_card_can_be_played(s, action):
    while controls(s.board, "move"):
        mover = s.mover(s.board)
        panel = (await press(mover, s.board, "card")).message
        if controls(panel, action) and "off Start" not in panel.text:
            s.keep("card", panel)
            return
        await move(s)
    raise AssertionError(f"no card for {action!r} was dealt: run this again")


@scene
async def open_lobby(s):
    panel = s.keep("house", (await press(s.ann, await lobby(s, "choppa"), "house")).message)
    s.notes["form"] = (await press(s.ann, panel, "type")).answer_data


@scene
async def challenge(s):
    await lobby(s, "migration", 1, opponent=s.bob)
    s.keep("ping", (await until(lambda: s.bob.notifications))[0])


@scene
async def unaccepted_rule(s):
    panel = (await press(s.ann, await lobby(s, "migration"), "house")).message
    await press(s.ann, panel, "rule")


@scene
async def computer_lobby(s):
    await press(s.ann, await lobby(s, "choppa", 1), "computer", "hard:0")
    s.keep("offer", await ask(s, s.bob, "newgame", game="migration", pace="slow"))


@scene
async def chooser(s):
    s.keep("menu", await ask(s, s.ann, "newgame", pace="slow", opponent=s.bob))


@scene
async def migration(s):
    await started(s, "migration", 2, "coaching")
    for _ in range(6):
        await move(s)


@scene
async def building(s):
    await started(s, "choppa", 3)
    await move(s)
    s.notes["handed over"] = s.mover(s.board).name
    await press(s.mover(s.board), s.board, "finish")


@scene
async def in_a_dm(s):
    s.keep("board", (await s.ann.command(s.ann.dm, "newgame", game="choppa")).message)
    await press(s.ann, s.board, "pace")
    await press(s.ann, s.board, "switch", "quick_build:0")
    await press(s.ann, s.board, "start")
    await press(s.ann, s.board, "move")


@scene
async def slow_race(s):
    board = await lobby(s, "choppa", 1, pace="slow")
    panel = (await press(s.ann, board, "house")).message
    for rule in ("exact_landing", "new_cards"):
        await press(s.ann, panel, "rule", f"{rule}:1")
    for person in (s.bob, s.cleo, s.dev, s.eve):
        await press(person, board, "join")
    await press(s.ann, board, "start")
    await until_a_card_can_be_played(s, "play")


@scene
async def race_with_a_leaver(s):
    await started(s, "choppa", 5, "quick_build")
    await resign(s, s.eve)
    await until_a_card_can_be_played(s, "target")


@scene
async def open_vote(s):
    await started(s, "choppa", 2, "quick_build")
    s.keep("question", await ask(s, s.ann, "endgame"))
    await ask(s, s.bob, "endgame")


@scene
async def moderated(s):
    await started(s, "migration")
    s.keep("question", await ask(s, s.ann, "endgame"))
    s.keep("leaving", await ask(s, s.bob, "leave"))


@scene
async def second_game(s):
    await started(s, "migration")
    await resign(s, s.bob)
    await started(s, "migration")
    s.keep("leaving", await ask(s, s.bob, "leave"))


@scene
async def held_board(s):
    await started(s, "migration")
    s.hall.deny("view_channel")
    await ask(s, s.bob, "endgame")


@scene
async def won(s):
    await started(s, "choppa", 2, "quick_build")
    await play_out(s)
    s.keep("replay", await export(s, "choppa-won"))
    await press(s.ann, s.kept["replay"].message, "frame", "next")
    s.keep("log", (await press(s.cleo, s.board, "log")).message)
    s.keep("replays", await ask(s, s.cleo, "replay"))


@scene
async def stopped(s):
    await started(s, "choppa", 3, "quick_build")
    await move(s)
    await resign(s, s.cleo)
    await ask(s, s.bob, "endgame")
    await until(lambda: controls(s.board, "vote"))
    await press(s.ann, s.board, "vote")
    await export(s, "choppa-stopped")


@scene
async def erased(s):
    panel = (await press(s.ann, await lobby(s, "migration", 1), "house")).message
    await s.ann.submit(await press(s.ann, panel, "type"), {"text": "SGG.R.*.F"})
    await press(s.ann, panel, "rule")
    await press(s.bob, s.board, "join")
    await press(s.ann, s.board, "start")
    await play_out(s)
    privacy = await ask(s, s.bob, "privacy")
    await press(s.bob, privacy, "erase")
    await press(s.bob, privacy, "forget")
    await export(s, "migration-erased")


@scene
async def settings(s):
    panel = s.keep("settings", await ask(s, s.ann, "settings"))
    chosen = {"pace": "slow", "live_seconds": "120", "slow_seconds": "7200", "language": "de"}
    for name, value in chosen.items():
        await choose(s.ann, panel, "set", value, name)
    await choose(s.ann, panel, "channels", s.hall)
    await press(s.ann, panel, "threads")
    house = s.keep("house", (await press(s.ann, panel, "house", "migration")).message)
    await press(s.ann, house, "rule")


@scene
async def personal(s):
    await started(s, "migration")
    await resign(s, s.ann)
    notifications = s.keep("notifications", await ask(s, s.bob, "notifications"))
    await press(s.bob, notifications, "prefer", "pings:0")
    s.keep("privacy", await ask(s, s.bob, "privacy"))
    await press(s.bob, s.keep("erasing", await ask(s, s.bob, "privacy")), "erase")
    s.keep("help", await ask(s, s.bob, "help"))
    s.keep("rules", await ask(s, s.bob, "rules", game="migration"))


async def missed_turn(s):
    """Comes last: the bot must stop just before the same player's time runs out again."""
    await started(s, "choppa", seconds=TURN_SECONDS)
    absent = s.mover(s.board)
    s.notes["absent"] = absent.name
    await until(lambda: s.mover(s.board) is not absent, 2 * TURN_SECONDS)
    await move(s)
    await asyncio.sleep(TURN_SECONDS - 3)
    s.keep("ping", absent.notifications[-1])


async def main(checkout):
    env = {"PYTHONPATH": checkout, "PYTHONDONTWRITEBYTECODE": 1}
    async with Loopback() as discord:
        discord.deadline = 20
        scenes = {name: Scene(discord) for name in [*SCENES, "missed_turn"]}
        async with BotProcess(discord, env=env) as bot:
            await until(lambda: "is ready" in bot.log)
            await asyncio.gather(*(script(scenes[name]) for name, script in SCENES.items()))
            await missed_turn(scenes["missed_turn"])
            assert await bot.terminate() == 0
            assert "Traceback" not in bot.log
            with closing(sqlite3.connect(bot.env["STAMPEDE_DATABASE"])) as database:
                _write("database.sql", "\n".join(database.iterdump()) + "\n")
        _write("discord.json", _json(scenes))
        for name, record in RECORDS.items():
            path = _write(f"{name}.record.json", record.decode())
            argv = [sys.executable, "-m", "bot", "replay", "--json", path]
            async with BotProcess(discord, argv, env=env, start=False) as replay:
                assert await replay.run() == 0
                _write(f"{name}.position.json", replay.log)


def _json(scenes):
    """With a line for each message, as it stands at the end."""
    for one in scenes.values():
        one.kept = {name: version.message.latest for name, version in one.kept.items()}
    saved = {name: one.saved() for name, one in scenes.items()}
    text = json.dumps(saved, ensure_ascii=False, separators=(",", ":"))
    return re.sub(r'"\w+":\{"(guild|id)":\d{15}', r"\n\g<0>", text) + "\n"


def _write(name, text):
    RELEASED.mkdir(exist_ok=True)
    (RELEASED / name).write_text(text, encoding="utf-8", newline="\n")
    return (RELEASED / name).resolve()


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "bot", "__main__.py").is_file():
        sys.exit(__doc__)
    asyncio.run(main(Path(sys.argv[1]).resolve()))
