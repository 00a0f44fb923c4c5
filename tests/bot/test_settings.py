import re
from pathlib import Path

import pytest

from bot.errors import HostError
from bot.settings import NAMES, HostSettings, load_settings, unknown_names

PROJECT = Path(__file__).parents[2]
PLAIN = "DISCORD_TOKEN=abc.def\nSTAMPEDE_DATABASE=café.db\n"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig")),
        *(PLAIN.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
        PLAIN.replace("\n", "\r\n").encode(),
        f"{PLAIN}OTHER=${{UNSET}}/bin\n".encode(),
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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"{home}/s.db", "/home/ann/s.db") for home in ("$HOME", "${HOME}", "~")),
        *((f"'{home}/s.db'", "/home/ann/s.db") for home in ("$HOME", "${HOME}")),
        ("${DIR}/s.db", "/srv/s.db"),
        ("${UNSET:-/opt}/s.db", "/opt/s.db"),
        pytest.param(f"${{UNSET:-{'/d' * 600}}}", "/d" * 600, id="long default"),
        ("'postgresql://u:a #1@h/db'", "postgresql://u:a #1@h/db"),
        ("${URL}", "postgres://db/games"),
        (r"'\\nas\share\s.db'", r"\\nas\share\s.db"),
        (r"\\nas\c$\s.db", r"\\nas\c$\s.db"),
        (r'"C:\new\table.db" # mine', r"C:\new\table.db"),
        (r'"C:\\new\\table.db"', r"C:\new\table.db"),
        (r"'ann\'s.db'", "ann's.db"),
        ("./host=h", "./host=h"),
        ("'postgresql://u:a${b}c@h/db'", "postgresql://u:a${b}c@h/db"),
        ("postgresql://u:a$HOME@h/db", "postgresql://u:a$HOME@h/db"),
    ],
)
def test_a_database_is_read_as_meant(env_file, monkeypatch, typed, meant):
    monkeypatch.setenv("HOME", "/home/ann")
    env_file.write_text(f"DIR=/srv\nURL=postgres://db/games\nSTAMPEDE_DATABASE={typed}\n")
    assert load_settings().database == meant


def test_games_already_kept_in_a_folder_called_home_are_not_left_behind(env_file):
    Path("$HOME").mkdir()
    Path("$HOME/s.db").touch()
    env_file.write_text("STAMPEDE_DATABASE=$HOME/s.db")
    assert load_settings().database == "$HOME/s.db"


def test_an_unset_variable_is_no_fault_where_it_does_no_harm(env_file, monkeypatch):
    env_file.write_text("STAMPEDE_HTTP_PORT=${UNSET}\nSTAMPEDE_DATABASE=${UNSET}/s.db")
    monkeypatch.setenv("STAMPEDE_DATABASE", "s.db")
    assert load_settings() == HostSettings(database="s.db")


def test_every_setting_reaches_its_field(env_file, monkeypatch):
    env_file.write_text(
        "DISCORD_TOKEN='a${b}c'\nDISCORD_API_URL=http://proxy/api/v10/\nDISCORD_GATEWAY_URL=ws://p\n"
        "STAMPEDE_DATABASE=s.db\nSTAMPEDE_SHARD_COUNT=4\nSTAMPEDE_SHARD_IDS=[0, 3]\n"
        "STAMPEDE_LOG_LEVEL=DEBUG\nSTAMPEDE_LOG_FORMAT=Json\nSTAMPEDE_HTTP_PORT=8080\n"
        "STAMPEDE_PRIVACY_URL=https://example.org/#privacy\n"
        "STAMPEDE_DAILY_BACKUPS=7\nSTAMPEDE_BACKUP_FOLDER=copies\n"
    )
    monkeypatch.setenv("stampede_http_host", "::")
    monkeypatch.setenv("STAMPEDE_HTTP_PORT", "")
    assert load_settings() == HostSettings(
        *("a${b}c", "s.db", "http://proxy/api/v10", "ws://p", 4, (0, 3)),
        *("debug", "json", 8080, "::", "https://example.org/#privacy", 7, "copies"),
    )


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
        (b"A=1\n" + "DISCORD_TOKEN=hunter2".encode("utf-16-le"), "Line 2"),
        ("DISCORD_TOKEN=hunter2 # café".encode("cp1252"), "Save it again as UTF-8"),
        ("A=1\n\u200bSTAMPEDE_DATABASE=hunter2.db".encode(), "Line 2"),
        (b'STAMPEDE_DATABASE="hunter2\n.db"', "Line 1"),
        (b"STAMPEDE_DATABASE=postgresql:/me:hunter2@db/games", "postgresql://USER"),
        (b"STAMPEDE_DATABASE=postgresql//me:hunter2@db/games", "postgresql://USER"),
        (b"STAMPEDE_DATABASE=u:hunter2@db/games", "postgresql://USER"),
        (b"STAMPEDE_DATABASE=host=db password=hunter2", "postgresql://USER"),
        (b"STAMPEDE_DATABASE=Server=db;Password=hunter2", "postgresql://USER"),
        (b"STAMPEDE_DATABASE=sqlite:hunter2.db", "a file's path"),
        (b"STAMPEDE_DATABASE=:memory:", "a file's path"),
        (b'STAMPEDE_DATABASE=hunter2.db"', "stray quote"),
        (b"STAMPEDE_DATABASE=$hunter2/s.db", "variable"),
        (b"STAMPEDE_DATABASE='${hunter2}/s.db'", "variable"),
        (rb"STAMPEDE_DATABASE=%hunter2%\s.db", "variable"),
        (b"STAMPEDE_DATABASE=~hunter2/s.db", "home folder"),
        (b"\nSTAMPEDE_DATABASE=${hunter2}", "Line 2 .* not set"),
        (b"STAMPEDE_DATABASE=postgresql://me:a${hunter2}c@db/games", "Line 1 .* single quotes"),
        (b"DIR=${hunter2}/games\nSTAMPEDE_DATABASE=${DIR}/s.db", "Line 2 .* not set"),
        (b'$env:STAMPEDE_DATABASE="hunter2.db"', "Line 1"),
        (b'"STAMPEDE_DATABASE"=hunter2.db', "Line 1"),
        (b"STAMPEDE_DATABASE:postgresql://me:hunter2@db/games?sslmode=require", "Line 1"),
        (b"STAMPEDE_HTTP_PORT=65536", "from 1 to 65535"),
        (b"STAMPEDE_LOG_LEVEL=hunter2", "debug, info, warning or error"),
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


@pytest.mark.parametrize(("typed", "on"), [("", True), ("Off", False), ("0", False), ("yes", True)])
def test_strangers_can_be_turned_off(env_file, typed, on):
    env_file.write_text(f"STAMPEDE_STRANGERS={typed}\n")
    assert load_settings().strangers is on


def test_misspelt_names_are_noticed(env_file):
    env_file.write_text("stampede_databse=x\nSTAMPEDE_LOG_LEVEL=DEBUG\nEDITOR=vi\n")
    assert unknown_names() == ["STAMPEDE_DATABSE"]


@pytest.mark.parametrize("page", [".env.example", "docs/hosts/hosting.md"])
def test_every_setting_is_documented_and_no_other(page):
    text = (PROJECT / page).read_text("utf-8")
    assert set(re.findall(r"\b(?:STAMPEDE|DISCORD)_[A-Z_]+", text)) == set(NAMES)


@pytest.mark.parametrize(
    "saved", ["A=x\n" + "A=${A}${A}\n" * 40, "#" * 1_000_001], ids=["grown", "long"]
)
def test_a_file_beyond_the_limit_is_refused(env_file, saved):
    env_file.write_text(saved)
    with pytest.raises(HostError, match="1 MB"):
        load_settings()


def test_the_last_line_counts_whatever_the_case_of_those_before(env_file):
    env_file.write_text("DISCORD_TOKEN=a\ndiscord_token=b\nDISCORD_TOKEN=c\n")
    assert load_settings().token == "c"
