"""Run a throwaway PostgreSQL server for the tests, from the installed binaries.

Import the fixtures where they are needed: `postgres_url` is a fresh database, and `postgres` is the
server, to stop or restart. Each test process has one server, on a free loopback port.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NoReturn

import pytest

USER, PASSWORD = "stampede", "wildebeest-secret"
_START_SECONDS = 60
_SETTINGS = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off")


class Cluster:
    """This is one server.

    Its methods block, so use `asyncio.to_thread` if a loop must keep going.
    """

    def __init__(self, binaries: Path) -> None:
        self._binaries = binaries
        # The postgres user could not enter pytest's own folder, so this one is made elsewhere.
        self._folder = Path(tempfile.mkdtemp(prefix="stampede-postgres-"))
        self._as_owner: dict[str, Any] = {"cwd": self._folder}
        self._server: subprocess.Popen[bytes] | None = None
        self._numbers = count(1)
        self.port = free_port()

    def create(self) -> None:
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "postgres", "postgres")
            self._as_owner |= {"user": "postgres", "group": "postgres", "extra_groups": []}
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        options = ["--auth=password", "--pwfile=password", "--encoding=UTF8", "--locale=C"]
        command = [self._binaries / "initdb", "-D", "data", "-U", USER, "--no-sync", *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)

    def start(self) -> None:
        """Start the server unless it is running, and return once it accepts connections."""
        if self._server is not None:
            return
        command = [self._binaries / "postgres", "-D", "data", "-p", str(self.port)]
        command += [f"--{setting}" for setting in _SETTINGS]
        log = self._folder / "log"
        with log.open("ab") as output:
            self._server = subprocess.Popen(command, stdout=output, stderr=output, **self._as_owner)
        give_up = time.monotonic() + _START_SECONDS
        while not self._ready():
            if self._server.poll() is not None or time.monotonic() > give_up:
                self.stop(crash=True)
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def stop(self, *, crash: bool = False) -> None:
        """Stop the server. After a `crash`, the next start has to recover from the log."""
        if self._server is not None:
            self._server.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._server.wait()
            self._server = None

    def restart(self, *, crash: bool = False) -> None:
        self.stop(crash=crash)
        self.start()

    def destroy(self) -> None:
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def new_database(self, options: str = "") -> str:
        """Create an empty database, and return its URL."""
        name = f"test_{next(self._numbers)}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def url(self, name: str) -> str:
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def sql(self, url: str, sql: str) -> str:
        """Run `sql` through psql, apart from the code under test, and return a line per row."""
        command = [self._binaries / "psql", "-XAtq", "-c", sql, url]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    @contextmanager
    def behind_pgbouncer(self, url: str, mode: str) -> Iterator[str]:
        """Yield a URL that reaches the same database through a PgBouncer with default settings."""
        program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        if program is None:
            _missing("PgBouncer is not installed (apt install pgbouncer)")
        port, log = free_port(), self._folder / "pgbouncer.log"
        files = {
            "users": f'"{USER}" "{PASSWORD}"',
            "pgbouncer.ini": f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_file = users\npool_mode = {mode}\n",
        }
        for name, text in files.items():
            (self._folder / name).write_text(text)
            (self._folder / name).chmod(0o644)
        with log.open("wb") as output:
            pooler = subprocess.Popen([program, "pgbouncer.ini"], stderr=output, **self._as_owner)
        try:
            give_up = time.monotonic() + _START_SECONDS
            while "process up" not in log.read_text():
                if pooler.poll() is not None or time.monotonic() > give_up:
                    raise RuntimeError(f"PgBouncer did not start:\n{log.read_text()}")
                time.sleep(0.02)
            yield url.replace(f":{self.port}/", f":{port}/")
        finally:
            pooler.kill()
            pooler.wait()

    def _ready(self) -> bool:
        # The server's own status file is read, so that another program on the port is not mistaken
        # for it.
        try:
            return "ready" in (self._folder / "data" / "postmaster.pid").read_text().split()
        except FileNotFoundError:
            return False


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def find_binaries() -> Path | None:
    folders = []
    if initdb := shutil.which("initdb"):
        folders.append(Path(initdb).resolve().parent)
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        folders.append(Path(answer.stdout.strip()))
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    needed = ("initdb", "postgres", "psql")
    return next((f for f in folders if all((f / name).exists() for name in needed)), None)


def _missing(what: str) -> NoReturn:
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


_CLUSTER = pytest.StashKey[Cluster]()


@pytest.fixture
def postgres(pytestconfig: pytest.Config) -> Cluster:
    # The server is kept in the stash, because a session fixture would be set up once for each
    # module that imports it.
    if _CLUSTER not in pytestconfig.stash:
        binaries = find_binaries()
        if binaries is None:
            _missing("PostgreSQL's server is not installed (apt install postgresql)")
        cluster = Cluster(binaries)
        pytestconfig.add_cleanup(cluster.destroy)
        cluster.create()
        pytestconfig.stash[_CLUSTER] = cluster
    pytestconfig.stash[_CLUSTER].start()  # The test before may have left it stopped.
    return pytestconfig.stash[_CLUSTER]


@pytest.fixture
def postgres_url(postgres: Cluster) -> str:
    return postgres.new_database()
