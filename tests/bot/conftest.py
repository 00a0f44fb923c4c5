import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.loopback import Loopback


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    """Start the loopback Discord, and point this process's own settings at it."""
    async with Loopback() as discord:
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", discord.gateway_url)
        monkeypatch.setenv("STAMPEDE_DATABASE", "stampede.db")
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        # The doctor command changes this value, so monkeypatch is asked to restore it afterwards.
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        yield discord
