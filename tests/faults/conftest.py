import pytest
import pytest_asyncio

from tests.faults.stage import staged


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage():
    async with staged() as stage:
        yield stage


@pytest.fixture
def stage(shared_stage):
    """Share one bot among a module's tests, which must then run in the module's event loop."""
    earlier = len(shared_stage.bot.log)
    yield shared_stage
    shared_stage.discord.faults.clear()
    log = shared_stage.bot.log[earlier:]
    print(log)  # pytest shows it if the test has failed.
    assert "Traceback" not in log
    assert shared_stage.discord.token not in log
    assert "token-" not in log  # All of the loopback's interaction tokens begin with "token-".
