"""The journal is written by triggers in the bot's transactions, so it holds exactly the commits."""

from typing import NamedTuple

from data.db.database import Each, Statement

# Each table has the column whose update causes an entry, and the columns that the entry records.
_WATCHED = {
    "matches": ("body", ["body"]),
    "arenas": ("ends_at", ["id", "starts_at", "ends_at", "outcome"]),
    "entrants": ("presence", ["arena_id", "user_id", "presence"]),
}


class Entry(NamedTuple):
    number: int
    at: float
    """This time is read from the database's clock."""
    table: str
    text: str
    """This holds the recorded columns, with spaces between them."""


async def keep(database, *, postgres):
    key = "BIGSERIAL" if postgres else "INTEGER"
    now = "extract(epoch FROM clock_timestamp())"
    if not postgres:
        now = "(julianday('now') - 2440587.5) * 86400"
    script = [
        f"CREATE TABLE journal (number {key} PRIMARY KEY {'' if postgres else 'AUTOINCREMENT'},"
        " at DOUBLE PRECISION, source TEXT, body TEXT)"
    ]
    for table, (written, noted) in _WATCHED.items():
        text = " || ' ' || ".join(f"COALESCE(CAST(new.{name} AS TEXT), '')" for name in noted)
        note = f"INSERT INTO journal (at, source, body) VALUES ({now}, '{table}', {text});"
        if postgres:
            script.append(
                f"CREATE FUNCTION note_{table}() RETURNS trigger LANGUAGE plpgsql"
                f" AS $body$ BEGIN {note} RETURN NULL; END $body$"
            )
        action = f"EXECUTE FUNCTION note_{table}()" if postgres else f"BEGIN {note} END"
        script += [
            f"CREATE TRIGGER {table}_{name} AFTER {event} ON {table} FOR EACH ROW {action}"
            for name, event in (("inserted", "INSERT"), ("updated", f"UPDATE OF {written}"))
        ]
    await database.write(*map(Statement, script))


async def take(database):
    """Remove and return the entries since the last call. Those of any one row are in order."""
    rows = await database.fetch("SELECT number, at, source, body FROM journal ORDER BY number")
    if rows:
        await database.write(Each("DELETE FROM journal WHERE number = $1", [r[:1] for r in rows]))
    return [Entry(*row) for row in rows]
