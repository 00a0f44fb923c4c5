"""`stampede demo`, played in real Chromium on a phone's screen. The tests share one demo."""

import asyncio
import re
import sys
from datetime import timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from cogs.delivery.buried_boards import BURIED_UNDER
from tests.browser import needs_chromium, phone
from tests.e2e.visitor import Visitor

pytestmark = [
    needs_chromium,
    pytest.mark.asyncio(loop_scope="module"),
]
expect.set_options(timeout=30_000)
# `python -m bot`, with a deck in which every card needs a target.
STAMPEDE = """
import runpy, rules.games.choppa.state
rules.games.choppa.state.CARDS = ("frag",)
runpy.run_module("bot", run_name="__main__")
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def visitor():
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", STAMPEDE, "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    page_errors = []
    try:
        url = re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
        async with phone(touch=True) as page:
            page.on("pageerror", lambda error: page_errors.append(error))
            await page.goto(url)
            visitor = Visitor(page)
            await visitor.settle()
            yield visitor
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
    assert (demo.returncode, errors, page_errors) == (0, b"", []), errors.decode()


@pytest_asyncio.fixture(loop_scope="module")
async def player(visitor):
    """The visitor in a running game, which may be that of the test before.

    Under two more messages and a ping, its board must not yet come down as a new one.
    """
    if visitor.said + 3 >= BURIED_UNDER or not (visitor.board and await visitor.mover()):
        await visitor.start_choppa()
    return visitor


async def test_the_toolbar_fits_a_phone(visitor):
    for control in visitor.seat, visitor.skip, visitor.clock, visitor.place("@Stampede"):
        await expect(control).to_be_in_viewport(ratio=0.99)


async def test_a_game_is_played_to_its_end(visitor):
    await visitor.start_choppa(alone=True)
    await visitor.finish_path("Ada")
    await visitor.sees_tiles()
    await a_late_tap_is_refused(visitor)
    while await visitor.mover():
        await visitor.move()
    await expect(visitor.board).to_contain_text("got to da Choppa")
    await visitor.press("watch")
    gif = visitor.answers.last.locator("img.gallery-image")
    await expect(gif).to_be_in_viewport(ratio=0.99)
    await expect(gif).not_to_have_js_property("naturalWidth", 0)


async def a_late_tap_is_refused(visitor):
    """Ada moves in another tab, while the finger is already on its way to the same button."""
    other = Visitor(await visitor.page.context.new_page())
    await other.page.goto(visitor.page.url)
    await other.settle()
    button, this_turn = await visitor.control("move"), await visitor.custom_id("move")
    await button.dispatch_event("pointerdown")
    await other.move()
    await other.page.close()
    await visitor.hears_of_a_turn_after(this_turn)
    next_turn, answers = await visitor.custom_id("move"), await visitor.answers.count()
    await visitor.draws_latest()
    await (await visitor.control("move")).dispatch_event("click")
    await expect(visitor.answers).to_have_count(answers + 1)
    assert await visitor.custom_id("move") == next_turn


async def test_the_menus_and_the_board_keep_up_with_a_game(visitor):
    """These three share a game, because starting one in the browser costs more than they do."""
    await visitor.start_choppa()
    await the_tile_menu_follows_the_board(visitor)
    await a_target_picked_too_early_can_be_picked_again(visitor)
    await a_board_that_no_click_draws_is_drawn(visitor)


async def the_tile_menu_follows_the_board(visitor):
    await visitor.sit_as(await visitor.mover())
    await visitor.pick(await visitor.control("pick"), "Tunnel")
    await expect(await visitor.control("pick")).to_contain_text("Tunnel")
    await visitor.press("move")
    await expect(await visitor.control("pick")).to_contain_text(await visitor.default_of("pick"))


async def a_target_picked_too_early_can_be_picked_again(visitor):
    await visitor.finish_path("Ben", "Ada")
    await visitor.press("card")
    picker = await visitor.control("target")
    for _ in range(2):
        before = await visitor.answers.count()
        await visitor.pick(picker, "Ben")
        await expect(visitor.answers).to_have_count(before + 1)
        await expect(picker).not_to_contain_text("Ben")


async def a_board_that_no_click_draws_is_drawn(visitor):
    await visitor.command("endgame")
    await visitor.press("end")
    await expect(visitor.board).to_contain_text("Next round")


async def test_a_countdown_runs(player):
    countdown = player.board.locator("time.discord-timestamp")
    await expect(countdown).to_contain_text("seconds")
    first = await countdown.inner_text()
    await expect(countdown).not_to_have_text(first)
    assert int(first.split()[1]) > int((await countdown.inner_text()).split()[1])


async def test_the_clock_stands_still_while_the_page_hears_nothing(player):
    frozen, thaw = asyncio.Event(), asyncio.Event()

    async def freeze(route):
        frozen.set()
        await thaw.wait()
        await route.continue_()

    await player.page.route("**/api/state", freeze, times=1)
    await frozen.wait()
    before = await player.bots_time()
    await asyncio.sleep(6)
    after = await player.bots_time()
    thaw.set()
    assert after - before <= timedelta(seconds=2)


async def test_the_card_comes_by_dm_and_leads_back_to_the_board(visitor):
    await visitor.start_choppa()
    await visitor.finish_path("Ada", "Ben")
    await expect(visitor.place("@Stampede")).to_have_class("unread")
    await visitor.go_to("@Stampede")
    await expect(visitor.newest).to_contain_text("Frag")
    bens = await visitor.pinned(visitor.newest)
    await visitor.sit_as("Ada")
    await expect(visitor.newest).to_contain_text("Frag")
    await expect(bens).to_have_count(0)
    await visitor.tap_in_view(visitor.newest.get_by_role("link"))
    await visitor.sees(visitor.board)


async def test_commands_and_buttons_work_in_the_dm_and_a_reload_stays_there(visitor):
    await visitor.go_to("@Stampede")
    await visitor.command("newgame")
    await visitor.press("choose:choppa")
    await visitor.page.reload()
    await visitor.settle()
    await expect(visitor.here).to_have_text("@Stampede")
    assert await visitor.control("start")
    await visitor.go_to("#games")


async def test_a_second_game_opens_in_a_thread(player):
    await player.sit_as("Cleo")
    await player.command("newgame")
    await player.press("thread")
    if "choose" in await player.actions_of_newest():
        await player.press("choose:choppa")
    await player.tap_in_view(player.answers.last.locator("[data-goes-to]").first)
    await expect(player.here).to_contain_text("🧵")
    await player.sit_as("Dev")
    await player.press("join")
    await expect(player.messages.filter(has_text="Dev")).to_have_count(1)
    await player.say("Hello, thread")
    await expect(player.newest).to_contain_text("Hello, thread")
    await player.go_to("#games")
    await expect(player.page.get_by_text("Hello, thread").filter(visible=True)).to_have_count(0)


async def test_skipping_an_hour_ends_a_game_that_nobody_plays(player):
    before = await player.bots_time()
    await player.skip.select_option(label="An hour")
    await expect(player.board).to_contain_text("Next round")
    assert timedelta(hours=1) <= await player.bots_time() - before < timedelta(minutes=61)


async def test_a_private_answer_comes_into_view_and_can_be_dismissed(player):
    await player.bury_board()
    await player.press("describe")
    answer = await player.pinned(player.newest)
    await expect(answer).to_contain_text("Only you can see this")
    await player.sees(answer)
    await player.tap_in_view(answer.get_by_role("button", name="Dismiss message"))
    await expect(answer).to_be_hidden()


@pytest.mark.parametrize("command", ["newgame", "games"], ids=["button", "text"])
async def test_a_link_to_the_board_goes_there(player, command):
    await player.bury_board()
    await player.command(command)
    await player.tap_in_view(player.newest.get_by_role("link").first)
    await player.sees(player.board)
    assert player.page.context.pages == [player.page]


async def test_a_bare_address_as_in_a_ping_goes_to_its_message(player):
    await player.bury_board()
    board_id = await player.board.get_attribute("data-message-id")
    channel_id = (await player.read("state"))["channelId"]
    await player.say(f"https://discord.com/channels/1/{channel_id}/{board_id}")
    said = player.messages.filter(has_not_text="Stampede").last  # A ping has such a link too.
    await player.tap_in_view(said.get_by_role("link", name="#games"))
    await player.sees(player.board)


async def test_a_command_mention_is_shown_and_starts_the_command(visitor):
    catalog = await visitor.read("commands")
    command = next(entry for entry in catalog["entries"] if entry["invocation"] == "help")
    await visitor.say(f"Try </help:{command['commandId']}>.")
    await expect(visitor.newest).to_contain_text("Try /help.")
    await visitor.tap_in_view(visitor.newest.get_by_text("/help"))
    await visitor.run_offered("help")
    await expect(visitor.newest).to_contain_text("used /help")


async def test_people_can_be_picked_after_a_form_is_cancelled(visitor):
    page = visitor.page
    form = await visitor.open_form()
    await visitor.tap_in_view(form.get_by_role("button", name="Cancel"))
    await visitor.composer.fill("/newgame")
    await visitor.tap_in_view(page.locator(".command-entry"))
    await visitor.tap_in_view(page.locator(".command-suggestion", has_text="opponent"))
    await visitor.tap_in_view(page.locator(".command-suggestion", has_text="Cleo"))
    await expect(visitor.send).to_be_in_viewport(ratio=0.99)
    await visitor.tap_in_view(page.locator(".command-context-close"))


async def test_a_form_is_sent(visitor):
    form = await visitor.open_form()
    await form.get_by_role("textbox").fill("Nonsense")
    before = await visitor.answers.count()
    await visitor.tap_in_view(form.get_by_role("button", name="Submit"))
    await expect(visitor.answers).to_have_count(before + 1)
    await visitor.sees(visitor.answers.last)


async def test_a_change_of_seat_shows_the_board(player):
    await player.sit_as("Ada")
    await player.command("help")
    await player.sit_as("Ben")
    await player.bury_board()
    await player.sit_as("Ada")
    await player.sees(player.board)


async def test_a_reload_keeps_the_seat_and_shows_the_newest_message(player):
    await player.sit_as("Ben")
    await player.bury_board()
    await player.say("The newest")
    await player.page.reload()
    await player.settle()
    await expect(player.page.get_by_text("The newest").last).to_be_in_viewport()
    await expect(player.seat.locator("option:checked")).to_have_text("Ben")


async def test_a_tab_that_the_server_has_let_go_comes_back(visitor):
    await visitor.say("Still here")
    said = await visitor.pinned(visitor.messages.filter(has_text="Still here"))
    async with visitor.page.expect_navigation():
        await visitor.page.route("**/api/state", lambda route: route.fulfill(status=410), times=1)
    await visitor.settle()
    await visitor.sees(said)  # Not simply the newest, which a ping can become at any moment.


async def test_a_role_menu_does_not_show_the_value_of_the_menu_that_it_replaces(visitor):
    await visitor.sit_as("Ada")
    await visitor.command("settings")
    for action in "schedule", "night", "nightstart":
        await visitor.press(action)
    await visitor.pick(await visitor.control("arenazone"), "Berlin")
    await expect(await visitor.control("arenarole")).to_have_text("Choose a role to ping")
