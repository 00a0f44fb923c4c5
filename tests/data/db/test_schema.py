"""The numbering of the migrations."""

from importlib import resources

import pytest

from data.db.schema import latest, numbered


def test_no_number_is_left_out():
    names = [file.name for file in (resources.files("data") / "migrations").iterdir()]
    numbers = sorted(int(name[:4]) for name in names if name[0].isdigit())
    assert numbers == list(range(1, latest() + 1))


def test_two_migrations_with_one_number_are_refused():
    with pytest.raises(ValueError, match=r"0002_cheers\.sql and 0002_hosting\.py"):
        numbered(["0001_matches.sql", "0002_hosting.py", "__pycache__", "0002_cheers.sql"])
