from tests.e2e.conftest import analyst, database, simcord_bot, world  # noqa: F401
