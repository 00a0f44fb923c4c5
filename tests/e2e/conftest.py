import logging

import pytest

from bot.places import cache_dir
from rules.analysis.analyst import Analyst
from tests.e2e.shared_workers import SharedWorker
from tests.e2e.world import World, build_bot
from tests.rig import open_unsynced


def pytest_collection_modifyitems(items):
    for item in items:
        if "world" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(settle_timeout=60))


@pytest.fixture
async def database(tmp_path):
    opened = await open_unsynced(tmp_path / "stampede.db")
    yield opened
    await opened.close()


@pytest.fixture
def analyst(monkeypatch):
    monkeypatch.setattr("rules.analysis.workers.Worker", SharedWorker)
    made = Analyst(cache_dir())
    yield made
    made.close()


@pytest.fixture
def simcord_bot(database, analyst, request):
    marker = request.node.get_closest_marker("tuning")
    return build_bot(database, analyst, **(marker.kwargs if marker else {}))


@pytest.fixture
async def world(simcord_env, database, analyst, caplog, request):
    made = World(simcord_env, database, analyst)
    await simcord_env.settle()
    yield made
    made.check_limits()
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors
