"""Open pages in a real Chromium, at the width of a phone."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

PHONE, DESKTOP = 360, 800
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
needs_chromium = pytest.mark.skipif(
    CHROMIUM is None and "CI" not in os.environ, reason="no Chromium or Chrome on the PATH"
)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@asynccontextmanager
async def phone(height=780, scale=1, touch=False, width=PHONE):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            size = {"width": width, "height": height}
            context = await browser.new_context(
                viewport=size, device_scale_factor=scale, is_mobile=touch, has_touch=touch
            )
            yield await context.new_page()
        finally:
            await browser.close()
