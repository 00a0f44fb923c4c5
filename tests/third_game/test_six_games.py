"""The shared screens take six games. The loopback refuses whatever breaks Discord's limits."""

import json

import pytest

from cogs.ui.words import Words
from data.db.database import Statement
from tests.third_game.table import download, labels, lobby_of, play_out, press, start
from tests.third_game.trees import Tree

on_the_bot = pytest.mark.asyncio(loop_scope="module")
ADDED = ("pig", "piglet", "swine", "porker")
NAMES = ("migration", "choppa", *ADDED)
TITLES = ("Migration", "Get to da Choppa!", "Pig", "Piglet", "Swine", "Porker")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """Porker alone has a house rule: its declaration, its effect and its two texts."""
    tree = Tree(tmp_path_factory.mktemp("six-games"))
    for name in ADDED:
        tree.add_game(name)
    rules, words = "rules/games/porker/__init__.py", "cogs/games/porker/locales/en.ftl"
    declared = 'house_rules=(Switch("head_start", "everyone starts on 18"),),'
    tree.edit(rules, "import HouseRules", "import HouseRules, Switch")
    tree.edit(rules, "start_state=_start,", f"start_state=_start, {declared}")
    tree.edit(rules, "(0,)", '(18 if "head_start" in house_rules else 0,)')
    texts = "rule-head-start = Head start\nrule-head-start-effect = Everyone starts on 18.\n"
    tree.edit(words, "porker-pitch =", f"{texts}porker-pitch =")
    return tree


@pytest.fixture
def alice(stage):
    return stage.discord.add_user("Alice", permissions=["manage_guild"])


def headings(text):
    return [line.split(" ", 2)[2] for line in text.splitlines() if line.startswith("### ")]


@on_the_bot
@pytest.mark.parametrize(("command", "label"), [("rules", "Rules: {}"), ("newgame", "Play {}")])
async def test_a_menu_offers_all_six(stage, alice, command, label):
    menu = (await alice.command(stage.channel(), command)).message
    lessons = [each for each in labels(menu) if each.startswith("Learn")]
    assert lessons == ["Learn Migration", "Learn Get to da Choppa!"]  # The others have none.
    others = [each for each in labels(menu) if each not in lessons]
    assert others == [label.format(title) for title in TITLES]


@on_the_bot
async def test_each_rule_book_leads_to_the_other_five(stage, alice):
    channel = stage.channel()
    for name, title in zip(NAMES, TITLES, strict=True):
        book = (await alice.command(channel, "rules", game=name)).message
        assert headings(book.text)[0] == title
        assert labels(book) == ["Special cases", *(other for other in TITLES if other != title)]


@on_the_bot
@pytest.mark.parametrize("locale", ["en-US", "de", "es-ES", "fr", "pt-BR"])
async def test_full_leaderboards_and_statistics_fit(stage, locale):
    channel = stage.discord.add_guild(locale=locale).add_channel()
    person = stage.discord.add_user("Alice", locale=locale)
    await fill_ratings(stage, channel.guild.id, person.id)
    text = (await person.command(channel, "leaderboard")).text
    assert headings(text)[2:] == list(TITLES[2:])
    assert [section.count("Rival") >= 1 for section in text.split("### ")[1:]] == [True] * 6
    profile = (await person.command(channel, "stats")).message
    stats = await press(person, profile, Words(locale)("stats-results"))
    assert "Rival" in stats.text
    assert labels(stats)[2:] == list(TITLES[2:])


async def fill_ratings(stage, guild_id, user_id):
    """Ten veterans of every game, whose names are as long as can be once escaped."""
    standing = (
        "INSERT INTO standings VALUES ($1, $2, $3, $4, 25, 1, 1500, 999, 500, 10, 10, 999, 500)"
    )
    rivalry = "INSERT INTO rivalries VALUES ($1, $2, $3, $4, 100, 100)"
    rows = []
    for game in NAMES:
        rows.append(Statement(standing, (guild_id, game, user_id, "Alice")))
        for rival in range(1, 11):
            rows.append(Statement(standing, (guild_id, game, rival, "Rival" + "<" * 27)))
            rows.append(Statement(rivalry, (guild_id, game, user_id, rival)))
    await stage.database.write(*rows)


@on_the_bot
async def test_a_lobby_and_its_record_follow_from_a_declared_rule(stage, alice, tree, tmp_path):
    bob = stage.discord.add_user("Bob")
    board = await lobby_of("porker", stage.channel(), alice)
    panel = await press(alice, await press(alice, board, "Host's options"), "House rules")
    assert labels(panel) == ["Head start: off", "Test this", "Variants"]
    assert labels(await press(alice, panel, "Head start"))[0] == "Head start: on"
    await bob.click(board, "Join")
    assert "House rules: Head start\n-# **Head start:** Everyone starts on 18." in board.text
    await start(board, alice)
    assert "**Bob** 18 points" in board.text
    await play_out(board, [alice, bob])
    path = await download(alice, board, tmp_path)
    assert json.loads(path.read_bytes())["house_rules"] == {"head_start": True}
    assert "House rules: Head start" in tree.stampede("replay", path)


@on_the_bot
async def test_settings_follow_from_a_declared_rule(stage, alice):
    channel = stage.channel()
    settings = (await alice.command(channel, "settings")).message
    assert [label for label in labels(settings) if label in TITLES] == [*TITLES[:2], "Porker"]
    await alice.click(await press(alice, settings, "Porker"), "Head start")
    assert "Porker (House rules: Head start)" in (await alice.command(channel, "settings")).text
    assert "House rules: Head start" in (await lobby_of("porker", channel, alice)).text


def test_the_labs_flag_follows_from_a_declared_rule(tree):
    assert "everyone starts on 18" in tree.stampede("playtest", "--help")
    flags = ("--head-start", "--games", 20, "--json")
    report = json.loads(tree.stampede("playtest", "porker", *flags))
    assert report["house_rules"] == {"head_start": True}
    assert report["turns"]["median"] == 1  # From 18, any roll but a 1 wins.
    refused = tree.python("-m", "bot", "playtest", "pig", *flags)
    assert "--head-start is not a house rule of pig" in refused.stderr
