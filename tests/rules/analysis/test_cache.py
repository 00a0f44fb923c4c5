import os

import pytest

from rules.analysis.judge import Judge
from rules.analysis.migration import cache
from rules.analysis.migration.cache import Cache
from rules.migration import MIGRATION

TINY = MIGRATION.start(2, {"board": "SGG.R...F"})


def test_a_solution_is_kept_by_board_and_rules(tmp_path):
    packed = Cache(tmp_path).solved(TINY)
    assert Cache(tmp_path).read(TINY) == packed
    assert Cache(tmp_path).read(TINY._replace(gentle_river=True)) is None
    assert Cache(tmp_path).read(MIGRATION.start(2)) is None
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda good: good[:-9], lambda good: good[:-9] + b"one digit"]
)
def test_a_damaged_file_is_solved_again(tmp_path, damage):
    packed = Cache(tmp_path).solved(TINY)
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert Cache(tmp_path).read(TINY) is None
    assert Cache(tmp_path).solved(TINY) == packed == Cache(tmp_path).read(TINY)


def test_a_folder_that_cannot_be_written_only_costs_a_warning(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert Judge(tmp_path / "file" / "cache").odds(TINY).exact
    assert "Cannot keep a solved board" in caplog.text


def test_the_least_recently_used_goes_when_the_cache_is_full(tmp_path, monkeypatch):
    boards = Cache(tmp_path)
    used, unused, new = (MIGRATION.start(2, {"board": b}) for b in ("SGG.F", "SG.GF", "S.GGF"))
    boards.solved(used)
    boards.solved(unused)
    files = list(tmp_path.iterdir())
    for file in files:
        os.utime(file, (1, 1))
    (tmp_path / "notes.txt").touch()
    boards.read(used)
    monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * max(file.stat().st_size for file in files))
    boards.solved(new)
    assert [bool(boards.read(start)) for start in (used, unused, new)] == [True, False, True]
    assert (tmp_path / "notes.txt").exists()
