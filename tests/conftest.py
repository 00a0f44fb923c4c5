import gc
import os
from pathlib import Path

import pytest
import simcord
from hypothesis import settings

from cogs.ui import words
from tests.rig import rigged

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


# These take longest, so they start first. The short tests then fill the cores while these wait,
# and no long one is left to run alone at the end.
SLOW = ("test_demo.py", "soak", "season", "faults", "third_game", "bot")


def pytest_xdist_auto_num_workers(config):
    """`--numprocesses auto` gets more workers than there are cores, since many tests only wait."""
    cores = os.cpu_count() or 1
    return cores + 3 if config.option.numprocesses == "auto" else cores


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Turn off garbage collection while tests are imported, since they stay for the whole run.

    After that, collect as seldom as the running bot does.
    """
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


def pytest_collection_modifyitems(items):
    def rank(item):
        names = (item.path.name, item.path.parent.name)
        return next((at for at, slow in enumerate(SLOW) if slow in names), len(SLOW))

    items.sort(key=rank)


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test reads the developer's settings, or writes to their data or cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("STAMPEDE_", "DISCORD_")) and name != "DISCORD_OPENAPI":
                patch.delenv(name)
        # All the workers of a run share one cache, so that the classic board is solved only once.
        base = tmp_path_factory.getbasetemp()
        shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        patch.setenv("XDG_DATA_HOME", str(base / "data"))
        # No test calls a public host, so no process needs to spend its start on reading the
        # certificates of every authority.
        patch.setenv("SSL_CERT_FILE", os.devnull)
        # Without bytecode, each of the hundreds of processes would compile the source again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv(
            "PYTHONPATH", str(Path(__file__).with_name("every_process")), prepend=os.pathsep
        )
        yield


@pytest.fixture(scope="session", autouse=True)
def simulator_looks_often():
    """Have simcord look every 3 ms whether the bot has come to rest, and not every 50 ms.

    A test would otherwise sit out those 50 ms at each tick of the bot's clock, which is most of
    its time. simcord's clicks and `advance_time` have no public option for this.
    """
    settle = simcord.Env._settle_internal

    async def settle_sooner(env, **options):
        await settle(env, **options | {"idle": 0.003})

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(simcord.Env, "_settle_internal", settle_sooner)
        yield


@pytest.fixture(autouse=True)
def commands_not_yet_registered():
    """Forget the command mentions that an earlier test's bot registered for the whole process."""
    if words._mentions:
        words._mentions.clear()
        words._message.cache_clear()


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as made:
        yield made
