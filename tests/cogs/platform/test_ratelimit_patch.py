import asyncio

from discord import http

from cogs.platform import ratelimit_patch as windows


async def test_a_window_is_forgotten_once_it_is_idle_and_has_run_out(monkeypatch):
    windows.mend()
    monkeypatch.setattr(windows, "_IDLE_SECONDS", 0)
    async with http.Ratelimit(None) as window:
        assert not window.is_inactive()
    assert window.is_inactive()
    window.expires = asyncio.get_running_loop().time() + 300
    assert not window.is_inactive()
