"""One process for each shard of a SQLite file."""

import subprocess
import sys

import pytest

from data.db.database import CannotOpen
from data.db.lock import claim
from rules.engine.store import Shards

HOLD = """
import sys
from data.db.lock import Shards, claim
with claim(sys.argv[1], Shards()):
    print("held", flush=True)
    sys.stdin.read()
"""


def is_free(location, shards=Shards()):  # noqa: B008
    try:
        with claim(str(location), shards):
            return True
    except CannotOpen:
        return False


@pytest.mark.parametrize(
    ("other", "free"),
    [
        (Shards(4, (2, 3)), True),
        (Shards(4, (3, 1)), False),
        (Shards(8, (7,)), False),
        (Shards(), False),
    ],
)
def test_a_file_is_shared_only_by_different_shards_of_one_count(tmp_path, other, free):
    file = tmp_path / "new" / "stampede.db"
    with claim(str(file), Shards(4, (0, 1))):
        assert is_free(file, other) == free
        assert is_free(file, Shards(4, (3,)))
        assert is_free(tmp_path / "other.db")
    assert is_free(file, other)


def test_another_process_holds_the_file_by_any_name_until_it_is_killed(tmp_path, monkeypatch):
    file = tmp_path / "stampede.db"
    (tmp_path / "link.db").symlink_to(file)
    command = [sys.executable, "-c", HOLD, file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"held"
        monkeypatch.chdir(tmp_path)
        assert not any(map(is_free, (file, "link.db", "./stampede.db")))
        holder.kill()
        holder.wait()
        assert is_free(file)


def test_postgresql_is_not_held():
    with claim("postgresql://", Shards()):
        assert is_free("postgresql://")
