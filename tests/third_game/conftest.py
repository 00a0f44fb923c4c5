"""In these tests, each module's bot runs from the copy of the source in its `tree` fixture."""

import pytest_asyncio

from tests.faults.conftest import stage as stage
from tests.faults.stage import staged


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage(tree):
    async with staged(PYTHONPATH=tree.root) as running:
        yield running
