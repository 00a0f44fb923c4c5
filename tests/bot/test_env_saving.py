import os

import pytest

from bot.errors import HostError
from bot.settings import env_file

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / ".env"


def save(file):
    env_file.save(file, "DISCORD_TOKEN", "a.b.c")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# é\nDISCORD_TOKEN=\nA=1\n", "# é\nDISCORD_TOKEN=a.b.c\nA=1\n"),
        ("A=é\nB=2", "A=é\nB=2\nDISCORD_TOKEN=a.b.c\n"),
        ("# DISCORD_TOKEN=\n", "# DISCORD_TOKEN=\nDISCORD_TOKEN=a.b.c\n"),
        ("DISCORD_TOKEN=${NONE}\n", "DISCORD_TOKEN=a.b.c\n"),
    ],
)
def test_the_other_lines_and_the_encoding_are_kept(file, before, after):
    for encoding in ENCODINGS:
        file.write_bytes(before.encode(encoding))
        save(file)
        assert file.read_bytes() == after.encode(encoding)
        assert env_file.read(file)["DISCORD_TOKEN"] == "a.b.c"


def test_only_the_owner_can_read_it_whether_new_or_not(file):
    for _ in range(2):
        save(file)
        assert file.stat().st_mode & 0o777 == 0o600
        file.chmod(0o644)
    assert list(file.parent.iterdir()) == [file]


def test_a_link_stays_a_link(file):
    file.symlink_to(target := file.with_name("secrets"))
    save(file)
    assert file.is_symlink()
    assert target.read_text() == "DISCORD_TOKEN=a.b.c\n"


def test_a_failed_write_leaves_the_file_as_it_was(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file.write_text("A=1\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HostError, match="No space left"):
        save(file)
    assert file.read_text() == "A=1\n"
    assert list(file.parent.iterdir()) == [file]
