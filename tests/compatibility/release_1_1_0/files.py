"""Reading the files that `generate.py` wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parent / "released"


def released(name):
    return json.loads((RELEASED / name).read_bytes())


def kept_custom_ids():
    """The released custom_ids, without those of buttons that now get the general answer."""
    removed = {"explain"}  # The house-rules panel now explains its switches itself.
    custom_ids = released("custom_ids.json").items()
    return {key: arguments for key, arguments in custom_ids if key.split(":")[0] not in removed}


def released_database(path):
    """Make a SQLite file at `path` that is just as the release left it."""
    script = (RELEASED / "database.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.executescript(script)
        database.execute("PRAGMA journal_mode = WAL")  # A file in any other mode is a backup.
    return path


def facts(value, path=()):
    """Each plain value in some JSON, with the keys that lead to it.

    Later JSON may gain keys, so the tests ask whether the old facts are among the new ones.
    """
    if isinstance(value, dict):
        return {fact for key, each in value.items() for fact in facts(each, (*path, key))}
    if isinstance(value, list):
        items = (fact for at, each in enumerate(value) for fact in facts(each, (*path, at)))
        return {((*path, "length"), len(value)), *items}
    return {(path, value)}
