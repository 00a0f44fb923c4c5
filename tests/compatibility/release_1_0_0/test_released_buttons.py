"""Today's bot, on the first release's database, answers the buttons that the release posted.

Each case takes up the scene of its name in `generate.py`. `Scene.use` always sends the released
custom_id, however the message has been redrawn since.
"""

import json
import re
import time
from pathlib import Path

import pytest
import pytest_asyncio

from tests.compatibility.release_1_0_0.scenes import Scene, controls, outcome
from tests.compatibility.release_1_0_0.upgrade import soon, upgraded
from tests.loopback import Loopback

HERE = Path(__file__).parent
SAVED = json.loads((HERE / "released" / "discord.json").read_text(encoding="utf-8"))
CASES = {}
in_the_bots_loop = pytest.mark.asyncio(loop_scope="module")


def case(actions=""):
    """`actions` are the released ones whose effect the case checks."""

    def register(check):
        CASES[check.__name__] = (check, set(actions.split()))
        return check

    return register


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def upgrade():
    async with Loopback() as discord:
        scenes = {name: Scene(discord, saved) for name, saved in SAVED.items()}
        # Tiles would otherwise replace the boards' Unicode at a moment that no test can know.
        discord.faults.fail("POST */emojis", 400, times=10**6)
        async with upgraded(discord, HERE / "released" / "database.sql") as bot:
            yield bot, scenes


def labels(message):
    return [control.get("label") for control in message.controls]


def chosen(panel):
    options = (option for control in panel.controls for option in control.get("options", ()))
    return [option["value"] for option in options if option.get("default")]


def record(name):
    return json.loads((HERE / "released" / f"{name}.record.json").read_bytes())


def facts(text):
    """The players with their pieces, the house rules, the mover's task and the dice hash."""
    text = text.replace("\xa0", " ").replace(" → ", "\n")
    players = re.findall(r"^(?:▶️ )?([^->\s]\S*) \*\*([^,*]+)", text, re.MULTILINE)
    tasks = re.findall(r"move \d\b|tile \d+ of \d+", text)
    return {*players, *tasks, *re.findall(r"^-# Dice hash: .*", text, re.MULTILINE)}


def squares_to_go(released):
    """Read from a released board how far each player has to go, by name."""
    if found := re.findall(r"\*\*(\w+)\*\* · \S+ (\d+)/(\d+)", released):
        return {name: int(last) - int(square) for name, square, last in found}
    track = "".join(re.findall(r"^## (.*)", released, re.MULTILINE))
    players = re.findall(r"^(\S) \*\*(\w+)\*\* · \d+ point", released, re.MULTILINE)
    return {
        name: len(track) - 1 - track.index(piece if piece in track else "👥")
        for piece, name in players
    }


async def redrawn(s):
    """The downtime moves every deadline, so each open board is drawn again, as it stood."""
    was = s.kept["board"]
    await soon(lambda: s.board.latest is not was)
    more = await press(s.cleo if s.board.channel is s.hall else s.ann, s.board, "more")
    assert len(facts(was.text)) > 1
    assert facts(was.text) <= facts(f"{s.board.text}\n{more.text}")
    for name, count in squares_to_go(was.text).items():
        assert f"**{name}** {count} to go" in s.board.text
    for rules in re.findall(r"^House rules: (.*)", was.text, re.MULTILINE):
        assert all(rule in more.text for rule in re.split("[,;] ", rules))
    if "▶️" in was.text:
        assert s.mover(s.board) is s.mover(was)
    assert "ran out of time" not in s.board.text


async def ask(s, person, command):
    return await outcome(person.command(s.hall, command))


async def press(person, message, action):
    """Press one of today's buttons."""
    return await outcome(person.click(message, controls(message, action)[0]))


def attached(answer):
    (file,) = answer.files.values()
    return json.loads(file)


async def ended(s):
    await soon(lambda: controls(s.board, "replay"))
    return attached(await press(s.ann, await press(s.ann, s.board, "replay"), "record"))


async def steps_so_far(s):
    """End the game, since only then does the bot give out its record."""
    question = await ask(s, s.ann, "endgame")
    if controls(question, "end"):
        await press(s.ann, question, "end")
    return (await ended(s))["steps"]


@case("join piece remove leave computer pace switch house rule preset type start")
async def open_lobby(s):
    await redrawn(s)
    await s.use(s.bob, "board", "piece", "dragon")
    assert "🐲 **Bob**" in s.board.text
    await s.use(s.cleo, "board", "join")
    assert "**Cleo**" in s.board.text
    await s.use(s.cleo, "board", "leave")
    assert "**Cleo**" not in s.board.text
    await s.use(s.dev, "board", "join")  # He gets the frog, which the released menu offers.
    # That menu does not say whom it means, so it only brings today's lobby.
    assert await s.use(s.ann, "board", "remove", "frog") is s.board
    assert "**Dev**" in s.board.text
    await s.use(s.dev, "board", "leave")
    await s.use(s.bob, "board", "leave")
    await s.use(s.ann, "board", "computer", ending="easy:0")
    assert "easy computer" in s.board.text
    await s.use(s.ann, "board", "switch", ending="quick_build:1")
    assert "Quick build is on" in s.board.text
    await s.use(s.ann, "board", "pace")
    assert "Slow: 24 h a turn" in labels(await press(s.ann, s.board, "options"))

    assert "Predator: off" in labels(await s.use(s.ann, "board", "house"))
    panel = await s.use(s.ann, "house", "rule", ending="predator:1")
    assert "Predator: on" in labels(panel)
    # These do not say which house rule they mean.
    assert "no longer works" in (await s.use(s.ann, "house", "preset", ending="wild")).text
    assert "no longer works" in (await s.use(s.ann, "house", "type")).text
    await s.use(s.ann, "board", "start")
    await soon(lambda: "Roll" in labels(s.board))


@case("join start")
async def challenge(s):
    await redrawn(s)
    assert (await s.use(s.cleo, "board", "join")).ephemeral
    await s.use(s.bob, "board", "join")
    await soon(lambda: s.kept["ping"].message.deleted)
    await s.use(s.ann, "board", "start")
    assert controls(s.board, "move")


@case("join start")
async def unaccepted_rule(s):
    await redrawn(s)
    assert (await s.use(s.ann, "board", "start")).ephemeral
    await s.use(s.bob, "board", "join")
    await s.use(s.ann, "board", "start")
    assert controls(s.board, "move")
    assert "Gentle river" in (await press(s.ann, s.board, "more")).text


@case("computer thread cancel")
async def computer_lobby(s):
    await redrawn(s)
    await s.use(s.ann, "board", "computer", ending="normal:1")
    assert re.findall(r"(\w+) computer\)", s.board.text) == ["hard", "normal"]
    await s.use(s.bob, "offer", "thread")
    (lobby,) = await soon(lambda: s.hall.threads and s.hall.threads[0].messages)
    assert "Migration" in lobby.text
    assert "**Bob** (host)" in lobby.text
    assert "slow game, with 24 h a turn" in lobby.text
    await s.use(s.ann, "board", "cancel")
    assert not s.board.controls


@case("choose")
async def chooser(s):
    assert (await s.use(s.cleo, "menu", "choose")).ephemeral
    lobby = await s.use(s.ann, "menu", "choose")
    assert "Migration" in lobby.text
    assert "slow game, with 24 h a turn" in lobby.text
    await soon(lambda: s.bob.notifications)


@case("move hint describe log ownrules")
async def migration(s):
    await redrawn(s)
    mover, moves = s.mover(s.board), controls(s.kept["board"], "move")
    assert [m["custom_id"] for m in controls(s.board, "move")] == [m["custom_id"] for m in moves]
    assert (await s.use(mover, "board", "hint")).text.count("%**") == len(moves)
    assert f"You are {mover.name}" in (await s.use(mover, "board", "describe")).text
    assert "to open" in (await s.use(s.cleo, "board", "log")).text
    assert "Grass" in (await s.use(s.cleo, "board", "ownrules")).text

    step = moves[-1]["custom_id"].split(":")[-1]
    assert (await s.use(mover, "board", "move", ending=step)) is s.board
    assert moves[-1] not in s.board.controls
    await s.use(s.mover(s.board), "board", "move", ending=step)  # It is spent.
    choices = [one for one in await steps_so_far(s) if one.startswith(("self", "other"))]
    assert choices[6:] == [step]


@case("pick move finish")
async def building(s):
    await redrawn(s)
    assert "lay tile 3 of" in s.board.text
    first = s.mover(s.board)
    await s.use(first, "board", "pick", "tunnel")
    assert chosen(s.board) == ["tunnel"]
    await s.use(first, "board", "move")
    assert "lay tile 4 of" in s.board.text
    await s.use(s.mover(s.board), "board", "finish")
    assert "lay tile 6 of" in s.board.text  # The fifth was for the one who had handed over.
    assert s.mover(s.board) is first
    laid = [step for step in await steps_so_far(s) if step.startswith("lay")]
    assert laid[2] == controls(s.kept["board"], "move")[0]["custom_id"].split(":")[-1]


@case("lay finish")
async def in_a_dm(s):
    await redrawn(s)
    number = int(re.search(r"lay tile (\d+)", s.board.text)[1])
    await s.use(s.ann, "board", "lay")
    assert f"lay tile {number + 2} of" in s.board.text
    await s.use(s.ann, "board", "finish")
    assert "Roll" in labels(s.board)


@case("card play")
async def slow_race(s):
    await redrawn(s)
    assert "Exact landing, New cards" in (await press(s.ann, s.board, "more")).text
    deadline = int(re.search(r"<t:(\d+)", s.board.text)[1])
    assert deadline - time.time() == pytest.approx(24 * 60 * 60, abs=600)
    assert not any(person.dm.messages for person in s.people.values()), "a card was sent again"
    mover, face = s.mover(s.board), s.kept["card"].text.splitlines()[0]
    assert face in (await s.use(mover, "board", "card")).text
    await s.use(mover, "card", "play")
    played = [step for step in await steps_so_far(s) if step.startswith("play")]
    assert played == [controls(s.kept["card"], "play")[0]["custom_id"].split(":")[-1]]


@case("target")
async def race_with_a_leaver(s):
    await redrawn(s)
    step = controls(s.kept["card"], "target")[0]["options"][-1]["value"]
    await s.use(s.mover(s.board), "card", "target", step)
    steps = await steps_so_far(s)
    assert [one for one in steps if one.startswith(("leave", "play"))] == ["leave 5", step]


@case("playon propose vote")
async def open_vote(s):
    await redrawn(s)
    await s.use(s.ann, "board", "playon")
    assert not controls(s.board, "vote")
    await s.use(s.ann, "question", "propose")
    await soon(lambda: controls(s.board, "vote"))
    await s.use(s.bob, "board", "vote")
    assert (await ended(s))["stopped"] == "agreed"


@case("dismiss end")
async def moderated(s):
    await redrawn(s)
    assert not (await s.use(s.bob, "leaving", "dismiss")).controls
    await s.use(s.ann, "question", "end")
    assert (await ended(s))["stopped"] == "moderator"


@case("resign")
async def second_game(s):
    await redrawn(s)
    assert "**Ann** 1069" in (await ask(s, s.cleo, "leaderboard")).text
    await s.use(s.bob, "leaving", "resign")
    assert (await ended(s))["steps"][-1] == "leave 2"
    # Bob has given up before his fifth turn, so the game counts for him alone.
    stats = (await press(s.bob, await ask(s, s.bob, "stats"), "results")).text
    assert "0 wins in 2 games" in stats
    assert "Against Ann: won 0, lost 1" in stats


@case("move")
async def held_board(s):
    await redrawn(s)
    assert controls(s.board, "vote"), "the vote that could not be shown is still missing"
    assert (await s.use(s.mover(s.board), "board", "move")) is s.board
    assert controls(s.kept["board"], "move")[0] not in s.board.controls


@case("replay replays frame record logpage review rematch")
async def won(s):
    assert "Turn 0 of" in (await s.use(s.cleo, "board", "replay")).text
    (game,) = controls(s.kept["replays"], "replays")[0]["options"]
    assert "Turn 0 of" in (await s.use(s.cleo, "replays", "replays", game["value"])).text
    assert "Turn 2 of" in (await s.use(s.ann, "replay", "frame", ending="next")).text
    assert record("choppa-won").items() <= attached(await s.use(s.ann, "replay", "record")).items()
    page = int(re.search(r"page (\d+)", s.kept["log"].text)[1])
    assert f"page {page - 1} of" in (await s.use(s.cleo, "log", "logpage")).text
    assert "luck" in (await s.use(s.cleo, "board", "review")).text

    await s.use(s.bob, "board", "rematch")
    lobby = await soon(lambda: next((m for m in s.hall.messages if controls(m, "start")), None))
    assert "Choppa" in lobby.text
    assert "**Bob** (host)" in lobby.text


@case()
async def stopped(s):
    assert record("choppa-stopped").items() <= (await ended(s)).items()


@case()
async def erased(s):
    now = await ended(s)
    assert record("migration-erased").items() <= now.items()
    assert "Bob" not in str(now) + (await s.use(s.ann, "board", "log")).text


async def settings_page(s, label):
    return await outcome(s.ann.click(await ask(s, s.ann, "settings"), label))


async def chosen_settings(s):
    times, looks = [await settings_page(s, page) for page in ("Turn times", "Language and boards")]
    return chosen(times) + chosen(looks)


@case("set channels threads house rule")
async def settings(s):
    assert await chosen_settings(s) == ["slow", "120", "7200", "de"]
    panel = await settings_page(s, "Channels")
    assert controls(panel, "channels")[0]["default_values"][0]["id"] == str(s.hall.id)
    assert "Always start in a thread: on" in labels(panel)
    assert "Gentle river: on" in labels(await s.use(s.ann, "settings", "house"))

    changes = {"pace": "live", "live_seconds": "30", "slow_seconds": "21600", "language": "fr"}
    for name, value in changes.items():
        await s.use(s.ann, "settings", "set", value, ending=name)
    await s.use(s.ann, "settings", "channels", other := s.guild.add_channel())
    await s.use(s.ann, "settings", "threads")
    await s.use(s.ann, "house", "rule")
    assert await chosen_settings(s) == list(changes.values())
    panel = await settings_page(s, "Channels")
    assert controls(panel, "channels")[0]["default_values"][0]["id"] == str(other.id)
    assert "Always start in a thread: off" in labels(panel)
    assert "Gentle river" not in (await ask(s, s.ann, "settings")).text


@case("prefer rules rulebook export erase forget")
async def personal(s):
    assert labels(await ask(s, s.bob, "notifications"))[:2] == ["Card DMs: on", "Pings: off"]
    await s.use(s.bob, "notifications", "prefer", ending="pings:1")
    assert labels(await ask(s, s.bob, "notifications"))[:2] == ["Card DMs: on", "Pings: on"]
    assert "Grass" in (await s.use(s.bob, "help", "rules", ending="migration")).text
    assert "Tunnel" in (await s.use(s.bob, "rules", "rulebook")).text

    assert len(attached(await s.use(s.bob, "privacy", "export"))["finished_games"]) == 1
    assert controls((await s.use(s.bob, "privacy", "erase")), "forget")
    assert "Bob" in (await ask(s, s.ann, "leaderboard")).text
    await s.use(s.bob, "erasing", "forget")
    assert "Bob" not in (await ask(s, s.ann, "leaderboard")).text


@case()
async def missed_turn(s):
    """The release stopped seconds before a second miss: the clock goes on from there."""
    told = f"{s.notes['absent']} ran out of time (2 of 3)"
    await soon(lambda: any(told in version.text for version in s.board.versions))
    await soon(lambda: s.kept["ping"].message.deleted)


@in_the_bots_loop
@pytest.mark.parametrize("name", SAVED)
async def test_the_scene_goes_on(upgrade, name):
    (bot, scenes), (check, actions) = upgrade, CASES[name]
    earlier = len(bot.log)
    try:
        await check(scenes[name])
    finally:
        print(bot.log[earlier:])  # pytest shows it if the test has failed.
    assert "Traceback" not in bot.log[earlier:]
    assert actions <= scenes[name].clicked


def test_every_released_action_has_a_case():
    """The form that sent `typed` can no longer be opened."""
    offered = json.loads((HERE / "released" / "offered.json").read_text(encoding="utf-8"))[
        "buttons"
    ]
    assert set().union(*(CASES[name][1] for name in SAVED)) == set(offered) - {"typed"}
