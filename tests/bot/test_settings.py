import re
from pathlib import Path

import pytest

from bot.errors import HostError
from bot.settings import NAMES, load_settings, unknown_names

PROJECT = Path(__file__).parents[2]
PLAIN = "DISCORD_TOKEN=abc.def\nSTAMPEDE_DATABASE=café.db\n"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "cp1252")),
        *(PLAIN.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
        PLAIN.replace("\n", "\r\n").encode(),
        "export DISCORD_TOKEN='abc.def'\nexport STAMPEDE_DATABASE=\"café.db\"".encode(),
        "# Mine\n\n discord_token = abc.def  # new\nstampede_database=café.db \n".encode(),
        "DISCORD_TOKEN=“Bot abc.def”\nSTAMPEDE_DATABASE=café.db\nSTAMPEDE_HTTP_PORT=".encode(),
        f"{PLAIN}DATABASE=another.db\nTOKEN=another\nHTTP_PORT=another\n".encode(),
    ],
)
def test_the_file_is_read_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    settings = load_settings()
    assert (settings.required_token(), settings.database) == ("abc.def", "café.db")


def test_another_programs_names_are_not_taken_for_ours(env_file):
    env_file.write_text("DATABASE=another.db\nTOKEN=another\nHTTP_PORT=80\n")
    settings = load_settings()
    assert Path(settings.database).name == "stampede.db"
    assert (settings.token, settings.http_port) == (None, None)


def test_the_environment_wins_and_may_keep_its_quotes(env_file, monkeypatch):
    env_file.write_text(PLAIN, "utf-8")
    monkeypatch.setenv("DISCORD_TOKEN", '"from.docker"')
    assert load_settings().required_token() == "from.docker"


@pytest.mark.parametrize(
    ("saved", "told"),
    [
        (b"# Mine\n\nDISCORD_TOKEN: hunter2\n", "Line 3"),
        (b"hunter2\n", "Line 1"),
        (b'A=1\nDISCORD_TOKEN="hunter2\n', "Line 2"),
        (b"A=1\n" + "DISCORD_TOKEN=hunter2".encode("utf-16-le"), "UTF-8"),
        (rb'STAMPEDE_DATABASE="C:\new\hunter2.db"', "single quotes"),
        (b"STAMPEDE_DATABASE=mysql://me:hunter2@db/games", "STAMPEDE_DATABASE"),
        (b"STAMPEDE_HTTP_PORT=hunter2", "STAMPEDE_HTTP_PORT"),
        (b"DISCORD_API_URL=hunter2", "DISCORD_API_URL"),
        (b"STAMPEDE_SHARD_IDS=0", "STAMPEDE_SHARD_COUNT"),
        (b"STAMPEDE_SHARD_IDS=1,2\nSTAMPEDE_SHARD_COUNT=2", "from 0 to 1"),
    ],
)
def test_a_mistake_is_named_and_never_quoted(env_file, saved, told):
    env_file.write_bytes(saved)
    with pytest.raises(HostError, match=told) as caught:
        load_settings()
    assert "hunter2" not in str(caught.value)


def test_misspelt_names_are_noticed(env_file):
    env_file.write_text("stampede_databse=x\nSTAMPEDE_LOG_LEVEL=DEBUG\nEDITOR=vi\n")
    assert unknown_names() == ["STAMPEDE_DATABSE"]


@pytest.mark.parametrize("page", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented_and_no_other(page):
    text = (PROJECT / page).read_text("utf-8")
    assert set(re.findall(r"\b(?:STAMPEDE|DISCORD)_[A-Z_]+", text)) == set(NAMES)
