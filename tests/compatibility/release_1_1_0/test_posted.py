"""After an upgrade from release 1.1.0, people go on with the messages that it posted.

The scenes are those of `generate.py`. `use` sends the custom_id that the release posted.
"""

import json

import pytest

from tests.compatibility.release_1_1_0.files import facts, kept_custom_ids, released
from tests.compatibility.simulator import user_install

pytestmark = pytest.mark.simcord(settle_timeout=60)
RUNNING = ["migration classic", "migration nightfall", "choppa classic", "choppa commando"]


async def test_its_commands_are_offered_and_its_custom_ids_are_routed(upgrade):
    routes = upgrade.env.bot.dispatcher._routes
    assert {custom_id.split(":")[0] for custom_id in kept_custom_ids()} <= set(routes)
    commands = {each["name"]: each for each in upgrade.env.backend.commands[None].values()}
    for name, options in released("offered.json")["commands"].items():
        now = {option["name"]: option for option in commands[name].get("options", [])}
        assert not any(option.get("required") for option in now.values())
        for option, values in options.items():
            assert set(values) <= {choice["value"] for choice in now[option].get("choices", [])}


async def test_the_export_and_the_records_hold_all_that_they_held(upgrade):
    w, ann = upgrade, upgrade.ann
    export = await w.click(ann, await w.slash(ann, "privacy"), "Export my data")
    assert facts(released("export.json")) - facts(json.loads(w.file(export))) == set()
    for name in "commando", "nightfall":
        replay = await w.use(ann, f"finished {name}", "replay")
        record = await w.press(ann, replay, replay.controls("record")[0])
        assert facts(released(f"{name}.record.json")) <= facts(json.loads(w.file(record)))


async def test_games_in_every_phase_and_format_go_on(upgrade):
    w = upgrade

    async def takes_an_old_move(name):
        board, step = w.kept[name], w.old_controls(name, "move")[0]["custom_id"].split(":")[-1]
        before = (await w.match(board)).progress.steps
        await w.use(w.mover(board), name, "move")
        return (await w.match(board)).progress.steps.startswith(f"{before}{step}\n")

    for name in *RUNNING, "laying":
        assert await takes_an_old_move(name), name
    with user_install(w.ann):
        assert await takes_an_old_move("user install")

    await w.use(w.ann, "vote", "vote")
    assert "Next round" in w.kept["vote"].labels
    await w.use(w.bob, "slow lobby", "join")
    await w.use(w.cleo, "slow lobby", "start")
    assert w.kept["slow lobby"].controls("move")

    w.channel = w.guild.channels["aside"]
    await w.use(w.ann, "aside", "resume")
    assert any(message.controls("move") for message in w.messages())


async def test_a_premove_is_played_in_its_turn_and_auto_roll_stays_on(upgrade):
    w, board = upgrade, upgrade.kept["premove"]
    order = (await w.match(board)).position.order
    first, _, third = (w.people[seat - 1] for seat in order)
    assert "Keep rolling for me: on" in (await w.use(third, "premove", "card")).labels
    await w.use(first, "premove", "move")
    assert (await w.match(board)).record().steps.count("roll") >= 2


async def test_the_tournament_counts_the_games_at_its_tables_and_ends(upgrade):
    """Eve has won once, and plays Ann. Bob plays Cleo. Eve's second win in a row is worth 3."""
    w = upgrade
    # The finished tournament keeps its champion, and gets no second podium.
    assert await w.engine.titles.of_person(w.guild.id, w.ann.id) == [("migration", "tournament", 1)]
    assert not any("The podium" in m.text for m in w.messages(w.guild.channels["last-night"]))

    threads = {thread.id: thread for thread in w.guild.channels["tonight"].threads}
    await w.use(w.ann, "organiser", "arenaask")
    await w.click(w.ann, w.kept["organiser"], "End it now")
    for name in "table 1", "table 2":
        board = w.kept[name]
        await w.use(w.mover(board), name, "move")
        for _ in range(12):  # A resignation counts only after five turns each.
            await w.press(w.mover(board), board, board.controls("move")[0])
        loser = w.ann if w.ann.id in (await w.match(board)).people else w.cleo
        question = await w.slash(loser, "leave", threads[board.channel_id])
        await w.click(loser, question, "Leave the game")
    await w.wait(10)
    (podium,) = [m for m in w.messages(w.guild.channels["tonight"]) if "The podium" in m.text]
    assert "🥇 **Eve**\n-# 5 points from 2 wins in 2 games" in podium.text
    assert "🥈 **Bob**\n-# 2 points from 1 win in 1 game" in podium.text


async def test_the_daily_puzzles_and_their_post_go_on(upgrade):
    w, channel = upgrade, upgrade.guild.channels["daily"]
    assert "Puzzle 2 of 3" in (await w.use(w.bob, "daily post", "daily")).text
    assert "Your move, " in (await w.use(w.bob, "Bob's puzzles", "dailyanswer")).text
    assert "streak is 1 day" in (await w.use(w.ann, "Ann's puzzles", "dailyshare")).text

    def posts():
        return [message for message in w.messages(channel) if "Yesterday" in message.text]

    assert len(posts()) == 1
    await w.engine.settings.change_server(w.guild.id, zone="Asia/Tokyo")
    await w.restart(tick_seconds=8 * 60 * 60)
    await w.wait(24 * 60 * 60 + 60)
    _, next_days = posts()
    assert "1 player got 0 of 3 right" in next_days.text
    assert (await w.engine.daily_posts.of_server(w.guild.id)).due_at % (24 * 60 * 60) == 0


async def test_settings_variants_alerts_and_the_leaderboard_are_kept(upgrade):
    w, ann = upgrade, upgrade.ann
    w.channel = w.guild.channels["games"]
    lobby = await w.lobby("choppa", [w.dev], pace="slow")
    assert "slow game, with 2 h a turn" in lobby.text
    panel = await w.click(w.dev, await w.option(w.dev, lobby, "House rules"), "Variants")
    (saved,) = w.old_controls("variants", "variant")[0]["options"]
    await w.choose(w.dev, panel, "variant", saved["value"])
    assert "Other tiles" in lobby.text
    assert "Predator" in lobby.text

    assert "Pings: off" in (await w.slash(w.bob, "notifications")).labels
    assert "Open lobbies: on" in (await w.slash(ann, "notifications")).labels
    assert "Open lobbies: off" in (await w.use(ann, "alert", "notices")).labels

    page = await w.use(ann, "leaderboard", "ranking")
    assert "**Cleo** 1069" in page.text
    assert "Dev" not in page.text  # A moderator has taken him off.
    assert "**Ann** 2 points (won\xa01\xa0of\xa02)" in (await w.click(ann, page, "Month")).text
