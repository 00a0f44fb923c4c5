import asyncio
import os
import re
import sqlite3
from contextlib import closing

import pytest

from bot import doctor
from bot.client import Stampede, connection, now
from bot.wiring import running_engine
from data.db.sqlite_file import prepare
from rules.engine.store import Shards
from tests.loopback import ANY
from tests.postgres import PASSWORD, postgres, postgres_url  # noqa: F401


async def report():
    findings = []
    well = await doctor.examine(findings.append)
    assert well == all(finding.verdict != "FAIL" for finding in findings)
    assert not any("\n" in str(finding) for finding in findings)
    return {finding.subject: f"{finding.verdict} {finding.text}" for finding in findings}


async def start_once(discord):
    """All that `stampede run` does before it opens the gateway."""
    async with (
        running_engine(os.environ["STAMPEDE_DATABASE"], now) as (engine, features),
        Stampede(engine, features, Shards()) as bot,
    ):
        await bot.login(discord.token)
        await bot.logins.try_to_take_turn(0)
        await bot.finish_work()


async def test_before_the_first_start_nothing_fails_and_nothing_changes(discord, tmp_path):
    found = await report()
    verdicts = [line.split()[0] for line in found.values()]
    assert verdicts[:6] == ["ok", "ok", "ok", "ok", "note", "note"]
    assert "client_id=" in found["invite"]
    assert "These are optional" in found["optional"]
    usual, wider = (
        int(re.search(r"permissions=(\d+)", found[k])[1]) for k in ("invite", "optional")
    )
    assert wider - usual == (1 << 44) + (1 << 28)  # These are Create Events and Manage Roles.
    assert os.listdir(tmp_path) == []  # noqa: PTH208
    assert {request.method for request in discord.traffic.log} == {"GET"}
    assert not discord.gateway.identifies


async def test_tiles_that_are_missing_are_only_a_note(discord):
    discord.emoji.add_tiles()
    assert (await report())["tiles"].startswith("ok")
    discord.emoji.delete(max(discord.emoji.by_id))
    assert (await report())["tiles"].startswith("note A game is drawn in plain emoji")


async def test_commands_that_have_gone_missing(discord, tmp_path):
    await start_once(discord)
    before = (tmp_path / "stampede.db").read_bytes()
    assert (await report())["commands"].startswith("ok")
    discord.commands.pop()
    assert (await report())["commands"].startswith("FAIL")
    assert (tmp_path / "stampede.db").read_bytes() == before
    await start_once(discord)
    assert (await report())["commands"].startswith("ok")


@pytest.mark.parametrize(
    ("name", "value", "subject", "told"),
    [
        ("DISCORD_TOKEN", "", "token", "FAIL DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "wrong", "token", "FAIL Discord refused DISCORD_TOKEN"),
        ("STAMPEDE_HTTP_PORT", "0", "settings", "FAIL STAMPEDE_HTTP_PORT"),
        ("STAMPEDE_DATABSE", "x", "settings", "Did you mean STAMPEDE_DATABASE?"),
        ("STAMPEDE_DATABASE", ".", "database", "is a folder"),
        ("STAMPEDE_DATABASE", "notes.txt/x.db", "database", "is not a folder"),
        ("STAMPEDE_DATABASE", "notes.txt", "database", "not a database"),
    ],
)
async def test_a_bad_setting(discord, tmp_path, monkeypatch, name, value, subject, told):
    (tmp_path / "notes.txt").write_text("Not a database.\n" * 20)
    monkeypatch.setenv(name, value)
    assert told in (await report())[subject]


async def test_commands_are_not_judged_without_the_database(discord, monkeypatch):
    monkeypatch.setenv("STAMPEDE_DATABASE", ".")
    assert (await report())["commands"].startswith("skip")


@pytest.mark.parametrize(
    ("sql", "told"),
    [
        ("DELETE FROM migrations WHERE number > 1", "will be upgraded"),
        ("INSERT INTO migrations VALUES (999)", "FAIL The database is from a newer release"),
    ],
)
async def test_another_releases_database_is_left_as_it_is(discord, tmp_path, sql, told):
    path = tmp_path / "stampede.db"
    prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)
    before = path.read_bytes()
    assert told in (await report())["database"]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("portal", "told"),
    [
        ({"interactions_endpoint_url": "https://example.org"}, "FAIL An Interactions Endpoint"),
        ({"bot_require_code_grant": True}, "FAIL The invite link cannot work"),
        ({"privacy_policy_url": "https://example.org"}, "ok"),
    ],
)
async def test_the_portals_switches(discord, monkeypatch, portal, told):
    discord.application |= portal
    monkeypatch.setenv("STAMPEDE_PRIVACY_URL", "https://example.org")
    assert (await report())["portal"].startswith(told)


BOTH_SCOPES = ["applications.commands", "bot"]
FOR_THREADS = ["send_messages_in_threads", "create_public_threads"]
FOR_BOARDS = ["view_channel", "send_messages", "attach_files"]


@pytest.mark.parametrize(
    ("scopes", "permissions", "told"),
    [
        (BOTH_SCOPES, FOR_BOARDS + FOR_THREADS, "ok Add App brings the bot"),
        (BOTH_SCOPES, ["administrator"], "ok Add App brings the bot"),
        (None, [], "ok .* invite link"),
        (["applications.commands"], [], "FAIL .* Installation tab, add the scope `bot`.* Attach"),
        (BOTH_SCOPES, FOR_BOARDS, "note .* add Create Public Threads, Send Messages In Threads u"),
    ],
)
async def test_the_default_install_settings(discord, scopes, permissions, told):
    discord.set_installation(scopes, permissions)
    assert re.match(told, (await report())["install"])


async def test_guild_install_turned_off(discord):
    discord.set_installation(["applications.commands"], guild_install=False)
    assert re.match("FAIL .* tick Guild Install", (await report())["install"])


async def test_a_custom_install_link_makes_the_defaults_moot(discord):
    discord.set_installation(["applications.commands"])
    discord.application["custom_install_url"] = "https://example.org/invite"
    assert (await report())["install"].startswith("ok")


async def test_an_api_that_never_answers(discord, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 0.05)
    discord.faults.hold(ANY)
    assert (await report())["token"].startswith("FAIL Discord cannot be reached")


async def test_postgres(discord, monkeypatch, postgres, postgres_url):  # noqa: F811
    monkeypatch.setenv("STAMPEDE_DATABASE", postgres_url)
    assert "will be set up" in (await report())["database"]
    assert await asyncio.to_thread(postgres.sql, postgres_url, "SELECT to_regclass('notes')") == ""
    await start_once(discord)
    assert (await report())["commands"].startswith("ok")
    monkeypatch.setenv("STAMPEDE_DATABASE", postgres_url.replace(PASSWORD, "hunter2"))
    found = await report()
    assert "refused the user or the password" in found["database"]
    assert "hunter2" not in str(found)
