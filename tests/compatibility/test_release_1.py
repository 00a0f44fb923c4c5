"""What the first release offered and stored goes on working. Never edit the files beside this."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.client import Stampede
from bot.settings.environment import NAMES
from bot.wiring import running_engine
from cogs.screens.board import board
from rules import dice
from rules.engine.community import Preferences, ServerSettings
from rules.engine.match import LOBBY
from rules.engine.store import Shards
from tests.limits import check_message

HERE = Path(__file__).parent
OFFERED = json.loads((HERE / "release-1.json").read_text(encoding="utf-8"))


@pytest.fixture
async def engine(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as old:
        old.executescript((HERE / "release-1.sql").read_text(encoding="utf-8"))
    async with running_engine(str(tmp_path / "db"), lambda: 1.8e9) as engine:
        yield engine


async def test_its_commands_buttons_and_settings_are_still_there(engine):
    bot = Stampede(engine, Shards())
    await bot.add_commands()
    for name, options in OFFERED["commands"].items():
        now = {option.name: option for option in bot.tree.get_command(name).parameters}
        assert not any(option.required for option in now.values())
        for option, values in options.items():
            assert set(values) <= {choice.value for choice in now[option].choices}
    for action, arguments in OFFERED["buttons"].items():
        assert [kind.__name__ for kind in bot.router.routes[action].readers] == arguments.split()
    assert set(OFFERED["settings"]) <= set(NAMES)


async def test_its_database_opens_whole_and_its_games_go_on(engine):
    matches, community, _ = engine.store
    (guild_id,) = await community.servers(Shards())
    finished, running = (
        await matches.finished_in_server(guild_id, 9),
        await matches.open_in_server(guild_id),
    )
    assert (len(finished), len(running)) == (2, 4)
    for match in finished + running:
        check_message({"components": board(match.seen_by(None))})
        assert match.status == LOBBY or match.position == match.record().end()
    assert all(dice.verify(match.record()) for match in finished)

    for match in running:
        if match.status == LOBBY:
            after = await engine.lobby.start(match.id, match.host_id)
        else:
            step = match.position.legal()[0]
            after = await engine.play.move(match.id, match.awaited_id, match.turn, step)
        assert after.turn == match.turn + 1

    ann, bob = await community.leaders(guild_id, "migration", 10)
    assert (ann.name, ann.rating, ann.wins, bob.rating) == ("Ann", 1069, 1, 963)
    assert (await community.rivalries(ann.user_id, guild_id, "migration"))[0].ahead == 1
    assert await community.preferences(ann.user_id) == Preferences(pings=False)
    settings, gentle = await community.settings(guild_id), {"migration": {"gentle_river": True}}
    assert settings == ServerSettings(settings.channels, "slow", 120, 7200, True, "de", gentle)
