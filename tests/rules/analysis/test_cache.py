import os

import pytest

from rules.analysis import cache, questions
from rules.games.migration import GAME as MIGRATION

TINY = {"board": "SGG.R...F"}


def test_a_solution_is_kept_by_board_and_rules(tmp_path):
    for house_rules in (TINY, TINY, TINY | {"gentle_river": True}, {"board": "SGG.F"}):
        start = MIGRATION.start(2, house_rules)
        for state in (start, start.apply("card 1")[0]):
            questions.odds(tmp_path, "migration", state)
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda good: good[:-9], lambda good: good[:-9] + b"one digit"]
)
def test_a_damaged_file_is_solved_again(tmp_path, damage):
    file, start = cache.path_for(tmp_path, "migration", "tiny"), MIGRATION.start(2, TINY)
    solution = questions.solve(file, "migration", start)
    file.write_bytes(damage(file.read_bytes()))
    assert cache.read(file) is None
    assert questions.solve(file, "migration", start) == solution == cache.read(file)


def test_a_folder_that_cannot_be_written_only_costs_a_warning(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert questions.odds(tmp_path / "file" / "cache", "migration", MIGRATION.start(2, TINY)).exact
    assert "Cannot keep a solved board" in caplog.text


def test_the_least_recently_used_goes_when_the_cache_is_full(tmp_path, monkeypatch):
    used, unused, new = files = [cache.path_for(tmp_path, "game", problem) for problem in "abc"]
    monkeypatch.setattr(cache, "MOST_BYTES", 25_000)
    for file in (used, unused):
        cache.keep(file, bytes(10_000))
        os.utime(file, (1, 1))
    (tmp_path / "notes.txt").touch()
    cache.read(used)
    cache.keep(new, bytes(10_000))
    assert [file.exists() for file in files] == [True, False, True]
    assert (tmp_path / "notes.txt").exists()
