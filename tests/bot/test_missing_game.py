"""The bot does not start on a database that holds a game which it does not have."""

import time

import pytest

from bot.wiring import running_engine
from data.db.database import CannotOpen, Statement
from tests.data.samples import contents, opened, use_every_table


@pytest.mark.parametrize(
    "change", ["UPDATE matches SET game = 'pig' WHERE id = 3", "UPDATE arenas SET game = 'pig'"]
)
async def test_the_refusal_names_the_game_and_changes_nothing(tmp_path, change):
    location = str(tmp_path / "stampede.db")
    async with opened(location) as database:
        await use_every_table(database)
        await database.write(Statement(change))
        before = await contents(database)
        with pytest.raises(CannotOpen, match="holds games of pig, which"):
            async with running_engine(location, time.time):
                pass
        assert await contents(database) == before
