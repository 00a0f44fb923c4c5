"""`stampede demo`, played in real Chromium."""

import asyncio
import os
import re
import sys

import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, phone

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and "CI" not in os.environ, reason="no Chromium or Chrome on the PATH"
)
expect.set_options(timeout=60_000)


async def test_a_game_is_played_in_the_demo():
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        url = re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
        async with phone() as page:
            await page.goto(url)
            await play(page)
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
    assert (demo.returncode, errors.decode()) == (0, "")


async def play(page):
    board = page.locator(".channel-message").first

    async def press(label):
        before = await board.inner_text()
        await board.get_by_role("button", name=label).click()
        await expect(board).not_to_have_text(before, use_inner_text=True)
        await page.wait_for_function("() => window.simcordPreview.ready")

    async def sit_as(name):
        await page.get_by_label("Viewing as").select_option(label=name)
        await page.wait_for_function("() => window.simcordPreview.ready")

    await press("Play Get to da Choppa!")
    await sit_as("Ben")
    await press("Join")
    await sit_as("Ada")
    await press("Add computer")
    await press("Quick build: off")
    await press("Start")
    for _ in range(100):
        mover = re.search(r"(Ada|Ben) is up", await board.inner_text())
        if mover is None:
            break
        await sit_as(mover[1])
        await press("Roll")
    await expect(board).to_contain_text("gets to da Choppa!")
