"""A game with only the required parts gets all that is shared, and is offered nothing it lacks."""

import json
import re
import shutil

import pytest

from cogs.ui.words import Words
from rules.engine.preferences import ServerSettings
from tests.faults.stage import controls, soon
from tests.third_game.table import (
    download,
    labels,
    lobby_of,
    move,
    play_out,
    press,
    start,
    turn,
    under_more,
)
from tests.third_game.trees import PROJECT, Tree

on_the_bot = pytest.mark.asyncio(loop_scope="module")
STEPS = [
    *("roll", "die 6", "hold"),
    *("roll", "die 5", "roll", "die 1"),
    *("roll", "die 6", "roll", "die 6", "roll", "die 2"),
]


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = Tree(tmp_path_factory.mktemp("three-games"))
    tree.add_game()
    return tree


@pytest.fixture
def people(stage):
    return [stage.discord.add_user(name) for name in ("Alice", "Bob")]


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "pig.json"
    path.write_text(json.dumps({"game": "pig", "players": ["Ann", "Ben"], "steps": STEPS}))
    return path


@on_the_bot
async def test_the_chooser_leads_to_a_lobby_without_what_pig_lacks(stage, people):
    alice = people[0]
    menu = (await alice.command(stage.channel(), "newgame")).message
    assert "Roll a die as often as you dare" in menu.text
    lobby = await press(alice, menu, "Play Pig")
    assert "First to 20 wins" in lobby.text
    assert "Players: 1 of 4" in lobby.text
    assert labels(lobby) == ["Join", "Start", "Leave", "Add computer", "Host's options", "More"]
    options = await press(alice, lobby, "Host's options")
    assert labels(options) == ["Live: 60 s a turn", "Add easy computer", "Cancel the lobby"]


@on_the_bot
async def test_a_rated_game_from_lobby_to_checked_record(stage, people, tree, tmp_path):
    channel, alice = stage.channel(), people[0]
    board = await lobby_of("pig", channel, *people)
    await start(board, alice)
    assert labels(board) == ["Roll", "Hold", "Describe", "More"]
    assert board.control("Hold")["disabled"]
    first = turn(board, people)[0]
    described = (await press(first, board, "Describe")).text
    assert "Bob: 0 points." in described
    assert "It is your turn. You may: Roll." in described
    assert "Pig is a traditional dice game." in (await under_more(alice, board, "Rules")).text

    await move(board, people)  # No single roll can win.
    (opening,) = re.findall(rf"{first.name} rolled a \d", board.text)
    await stage.bot.kill()
    await stage.start()
    await move(board, people)
    assert opening in (await under_more(alice, board, "Log")).text.replace("*", "")

    await play_out(board, people)
    (winner,) = [p for p in people if f"{p.name} brought home the bacon." in board.text]
    assert labels(board) == ["Next round", "Join", "Drop out", "Replay", "Describe", "More"]
    (rating,) = re.findall(r"Rating (\d+), up \d+", board.text)
    leaders = (await alice.command(channel, "leaderboard", game="pig")).text
    assert f"1\\. **{winner.name}** {rating}" in leaders
    stats = (await winner.command(channel, "stats")).text
    assert f"Rating **{rating}** in Pig" in stats

    replay = await press(alice, board, "Replay")
    assert "Turn 0 of" in replay.text
    assert opening in (await press(alice, replay, "Next")).text.replace("*", "")
    assert f"{winner.name} rolled" in (await press(alice, replay, "Last")).text.replace("*", "")
    path = await download(alice, board, tmp_path)
    (shown,) = re.findall(r"Dice hash: (\w+)", (await press(alice, board, "More")).text)
    assert "The seed matches its hash" in tree.stampede("verify", path, "--hash", shown)
    assert f"{winner.name} brought home the bacon." in tree.stampede("replay", path)


@on_the_bot
async def test_computers_fill_the_table_and_play(stage, people):
    alice = people[0]
    board = await lobby_of("pig", stage.channel(), alice)
    for _ in range(2):
        await alice.click(board, "Add computer")
    await alice.click(await press(alice, board, "Host's options"), "Add easy computer")
    await soon(lambda: "Players: 4 of 4" in board.text)
    await start(board, alice)
    await play_out(board, people)
    assert "brought home the bacon." in board.text
    assert all(f"Robo {piece}" in board.text for piece in ("Boar", "Truffle", "Acorn"))
    assert "Rating" not in board.text


@on_the_bot
async def test_a_computer_moves_for_whoever_runs_out_of_time(stage, people):
    channel = stage.channel()
    # Shorter than /settings offers.
    await stage.store.settings.save_settings(channel.guild.id, ServerSettings(live_seconds=1))
    board = await lobby_of("pig", channel, *people)
    await start(board, people[0])
    await soon(lambda: re.search(r"ran out of time \(1 of 3\)(,| and) rolled a \d", board.text))


@on_the_bot
async def test_a_language_that_pig_lacks_falls_back_to_english_for_its_words_only(stage):
    channel = stage.discord.add_guild(locale="de").add_channel()
    people = [stage.discord.add_user(name, locale="de") for name in ("Greta", "Hans")]
    board = await lobby_of("pig", channel, people[0])
    await people[1].click(board, "Beitreten")
    await start(board, people[0])
    assert labels(board) == ["Roll", "Hold", "Als Text", "Mehr"]
    mover = turn(board, people)[0]
    assert "Zur Wahl stehen: Roll." in (await press(mover, board, "Als Text")).text
    assert (
        "roll as often as you like"
        in (await press(mover, await press(mover, board, "Mehr"), "Regeln")).text
    )


@on_the_bot
async def test_the_last_player_left_wins(stage, people):
    channel, (alice, bob) = stage.channel(), people
    board = await lobby_of("pig", channel, *people)
    await start(board, alice)
    await bob.click((await bob.command(channel, "leave")).message, "Leave the game")
    await soon(lambda: controls(board, "rematch"))
    assert re.search(r"🥇 \S+ \*\*Alice\*\*", board.text)
    assert "**Bob** left the game" in board.text


def test_replay_tells_a_record(tree, record):
    told = tree.stampede("replay", record)
    for line in ("Ann held for 6.", "Ben rolled a 1 and lost the turn.", "Ann 20 points"):
        assert line in told
    assert json.loads(tree.stampede("replay", "--json", record)) == {
        "winner": 1,
        "to_move": None,
        "legal": [],
        "players": [{"score": 20}, {"score": 0}],
    }


@pytest.mark.parametrize("command", ["replay --odds", "review"])
def test_what_needs_analysis_is_refused_in_one_line(tree, record, command):
    done = tree.python("-m", "bot", *command.split(), record)
    assert done.returncode == 1
    assert done.stderr == f"{record}: {Words()('refusal-no-analysis')}\n"


def test_the_lab_plays_it_on_two_cores(tree):
    flags = ("--games", 200, "--cores", 2, "--players", 2, "--levels", "normal", "easy")
    report = tree.stampede("playtest", "pig", *flags)
    assert report.startswith("pig: 200 games, normal, easy")
    assert "Decisions: mean" in report
    wins = dict(re.findall(r"^  (normal|easy) +([\d.]+)%", report, re.MULTILINE))
    assert float(wins["normal"]) > float(wins["easy"])


def test_the_lab_has_no_hard_level_for_it(tree):
    done = tree.python("-m", "bot", "playtest", "pig", "--levels", "hard")
    assert done.returncode == 2
    assert "pig has no level 'hard'; choose from easy, normal, random" in done.stderr


def test_listing_it_enrols_it_in_the_conformance_suite(tree):
    suite = "tests/rules/games/test_conformance.py"
    (tree.root / suite).parent.mkdir(parents=True)
    for file in (suite, "tests/playing.py", "pyproject.toml"):
        shutil.copy(PROJECT / file, tree.root / file)
    done = tree.python("-m", "pytest", "-q", suite, "-k", "pig")
    assert done.returncode == 0, done.stdout  # It is 5 if no test was for Pig.


def test_it_is_strictly_typed(tree):
    done = tree.python("-m", "mypy", "--strict", "rules/games/pig", "cogs/games/pig")
    assert done.returncode == 0, done.stdout
