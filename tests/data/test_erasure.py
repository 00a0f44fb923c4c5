"""These guard new tables and columns. They ask the real database, and look at every value.

If one fails after a migration, store something in the new column in `use_every_table`, as Ann on
`GUILD`. Then make your feature's `erase`, `erase_server` and `people` cover it.
"""

import time

import pytest

from data.db.database import Statement
from data.db.location import is_postgres
from data.engine.store import store_on
from tests.data.samples import ANN, BOB, GUILD, NOW, use_every_table
from tests.rig import ScriptedAnalyst
from tests.wired import WiredEngine

OF_THE_HOST = {"migrations", "heartbeats", "outages", "logins", "notes"}
LEFT_BLANK = {
    "arenas": "ended_early message_id moved_at old_ends_at old_starts_at outcome places wake_at"
    " weeks_left",
    "champion_settings": "due_at",
    "computer_results": "behind",
    "daily_posts": "last_posted refused tried_at",
    "daily_progress": "best_streak last_finished streak",
    "entrants": "free_since games match_id opponents place points scored_at streak thread_id wins",
    "league_fixtures": "reason result",
    "league_seasons": "outcome wake_at",
    "podiums": "due_at erasures message_id tried_at",
    "preferences": "pings",
    "servers": "removed_at",
    "standings": "best_streak streak unrated_games unrated_wins",
    "taken_off": "back_in",
}
"""The samples store nothing in these columns. None may ever hold a person's ID or name."""


@pytest.fixture
async def privacy(database):
    await use_every_table(database)
    return WiredEngine(store_on(database), database, ScriptedAnalyst(), time.time).privacy


@pytest.fixture
def values(database, location):
    """A function that returns the values in each (table, column), but for the host's tables."""
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    if is_postgres(location):
        columns = (
            "SELECT table_name, column_name FROM information_schema.columns"
            " WHERE table_schema = current_schema()"
        )

    async def values():
        return {
            (table, column): [v for (v,) in await database.fetch(f"SELECT {column} FROM {table}")]
            for table, column in await database.fetch(columns)
            if table not in OF_THE_HOST
        }

    return values


def holding(values, *needles):
    return {place for place, held in values.items() if any(str(n) in str(held) for n in needles)}


async def test_the_samples_fill_every_column(privacy, values):
    blank = {place for place, held in (await values()).items() if not any(held)}
    excused = {(table, name) for table, names in LEFT_BLANK.items() for name in names.split()}
    assert blank - excused == set()


async def test_an_erased_person_is_in_no_column(privacy, values):
    before = await values()
    assert ("rivalries", "rival_id") in holding(before, ANN)
    await privacy.erase(ANN)
    after = await values()
    assert holding(after, ANN, "Ann") == set()
    assert BOB in after["standings", "user_id"]
    await privacy.erase(BOB)
    assert holding(await values(), BOB, "Bob") == set()


async def test_an_erased_server_leaves_only_what_people_keep_on_any_server(privacy, values, store):
    columns = await values()
    # A row belongs to a server if it names the server, or one of its matches or contests.
    of_servers = {
        table
        for table, name in columns
        if name in ("guild_id", "match_id", "arena_id", "contest_id")
    }
    on_any_server = {table for table, _ in columns} - of_servers
    assert "preferences" in on_any_server
    await store.privacy.set_removed(GUILD, NOW)
    await privacy.erase_servers(NOW)
    after = await values()
    assert {table for (table, _), held in after.items() if held} == on_any_server
    assert holding(after, GUILD) == set()


async def test_a_restore_can_find_a_person_who_is_in_only_one_column(privacy, values, database):
    # Whoever is in a rivalry also has a standing.
    places = [place for place, held in (await values()).items() if ANN in held]
    for stranger, (table, column) in enumerate(places, 1):
        sql = f"UPDATE {table} SET {column} = $1 WHERE {column} = $2"
        await database.write(Statement(sql, (stranger, ANN)))
        assert table == "rivalries" or stranger in await privacy.people(), (table, column)
    assert len(places) > 10
