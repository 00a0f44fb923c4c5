import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.loopback import Loopback


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    """The stand-in, with this process's own settings pointing at it."""
    async with Loopback() as discord:
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", discord.gateway_url)
        monkeypatch.setenv("STAMPEDE_DATABASE", "stampede.db")
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        # The doctor sets it; this puts it back.
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        yield discord
