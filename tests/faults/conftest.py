import pytest
import pytest_asyncio

from tests.faults.stage import staged


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage():
    async with staged() as stage:
        yield stage


@pytest.fixture
def stage(shared_stage):
    """One bot for a whole module, whose tests must then run in the module's loop."""
    earlier = len(shared_stage.bot.log)
    yield shared_stage
    shared_stage.discord.faults.clear()
    log = shared_stage.bot.log[earlier:]
    print(log)  # pytest shows it if the test has failed.
    assert "Traceback" not in log
    assert shared_stage.discord.token not in log
    assert "token-" not in log  # As the loopback's interaction tokens begin.
