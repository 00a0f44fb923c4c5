"""Photograph every screen at phone width.

python -m tests.screenshots FOLDER [LANGUAGE [plain]]
"""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import simcord

from bot.places import cache_dir
from cogs.features.house_rules import actions as house_rules_actions
from cogs.features.lessons import actions as lessons_actions
from data.engine.store import open_database
from rules.analysis.analyst import Analyst
from tests.browser import phone
from tests.e2e.world import World, build_bot
from tests.gallery import Gallery


class Studio:
    """This takes the screenshots. It finds controls by their action, to work in any language."""

    def __init__(self, gallery, folder):
        self.world, self.gallery, self.folder = gallery.world, gallery, folder

    async def snap(self, name, message, viewer=None):
        async with self.gallery.opened(self.world.channel, viewer or self.world.ann):
            await self.gallery.element(message).screenshot(path=self.folder / f"{name}.png")
        return message

    async def snap_dm(self, name, person):
        components = self.world.dms(person)[-1].stored.components
        await self.snap(name, await self.gallery.copy(self.world.channel, components))

    async def snap_form(self, name, message, action):
        label, page = message.controls(action)[0]["label"], self.gallery.page
        async with self.gallery.opened(self.world.channel, self.world.ann):
            await self.gallery.element(message).get_by_role("button", name=label).click()
            await page.get_by_role("dialog").first.screenshot(path=self.folder / f"{name}.png")

    async def press(self, person, message, action, nth=0):
        return await self.world.press(person, message, message.controls(action)[nth])

    async def table(self, game, people, **options):
        self.world.channel = self.world.guild.create_text_channel("games")
        board = await self.world.slash(people[0], "newgame", game=game, **options)
        for person in people[1:]:
            await self.press(person, board, "join")
        return board

    async def moves(self, board, count):
        for _ in range(count):
            if board.controls("move"):
                await self.world.move(board)


async def migration(studio):
    world, snap, press = studio.world, studio.snap, studio.press
    ann, bob = world.ann, world.bob
    await snap("chooser", await world.slash(ann, "newgame"))
    board = await snap("migration-lobby", await studio.table("migration", [ann]))
    options = await snap("options", await press(ann, board, "options"))
    house_rules = await snap("migration-house-rules", await press(ann, options, "house"))
    await studio.snap_form("migration-form", house_rules, "type")
    await press(bob, board, "join")
    await press(ann, board, "start")
    await snap("migration-opening", board)
    await studio.moves(board, 13)
    await snap("migration", board)
    await snap("describe", await press(world.mover(board), board, "describe"), world.mover(board))
    await snap("more", await press(ann, board, "more"))
    await snap("taken", await world.slash(ann, "newgame"))
    await snap("leave", await world.slash(ann, "leave"))
    await snap("games", await world.slash(ann, "games"))
    await world.slash(ann, "endgame")
    await snap("vote", board)
    await studio.moves(board, 600)
    await snap("migration-result", board)
    await snap("review", await press(ann, board, "review"))
    await snap("log", await press(ann, board, "log"))
    board = await studio.table("migration", [ann])
    await press(ann, await press(ann, board, "options"), "computer", -1)
    await press(ann, board, "start")
    await studio.moves(board, 6)
    await snap("coaching", board)
    await snap("hint", await press(ann, board, "hint"))
    await world.wait(16 * 60)
    await snap("put-aside", board)
    await snap("games-aside", await world.slash(ann, "games"))


async def choppa(studio, count):
    world, press, ann = studio.world, studio.press, studio.world.ann

    async def snap(name, message):
        return await studio.snap(f"choppa{count}-{name}", message)

    board = await snap("lobby", await studio.table("choppa", world.crowd(count)))
    options = await snap("options", await press(ann, board, "options"))
    house_rules = await snap("house-rules", await press(ann, options, "house"))
    await studio.snap_form("choppa-form", house_rules, "type")
    await press(ann, board, "start")
    await snap("opening", board)
    for _ in range(13):
        await press(world.mover(board), board, "lay")
    await snap("building", board)
    while board.controls("lay"):
        await press(world.mover(board), board, "lay")
    await snap("deal", board)
    await snap("card", await press(ann, board, "card"))
    await world.wait(5)
    await studio.snap_dm("card-dm", ann)
    await studio.moves(board, 3 * count + 1)
    await snap("race", board)
    early = next(person for person in world.people if person is not world.mover(board))
    await studio.snap(f"choppa{count}-ahead", await press(early, board, "move"), early)
    await studio.moves(board, 600)
    await snap("result", board)
    await snap("review", await press(ann, board, "review"))
    await snap("replay", await press(ann, await press(ann, board, "replay"), "frame", -1))


async def formats(studio):
    world, snap, press, ann = studio.world, studio.snap, studio.press, studio.world.ann
    for game, name, count in (("migration", "nightfall", 2), ("choppa", "commando", 4)):
        board = await snap(f"{name}-lobby", await studio.table(game, [ann], format=name))
        panel = await press(ann, await press(ann, board, "options"), "house")
        await snap(f"{name}-house-rules", panel)
        await snap(f"{name}-test", await press(ann, panel, house_rules_actions.try_out.name))
        await snap(f"{name}-variants", await press(ann, panel, house_rules_actions.variants.name))
        for person in world.crowd(count)[1:]:
            await press(person, board, "join")
        await press(ann, board, "start")
        await studio.moves(board, 9)
        await snap(name, board)
        await snap(f"{name}-rules", await press(ann, board, "ownrules"))
        if board.controls("card"):
            await snap(f"{name}-card", await press(ann, board, "card"))
        await studio.moves(board, 600)
        await snap(f"{name}-result", board)


async def daily(studio):
    ann = studio.world.ann
    panel = await studio.world.slash(ann, "daily")
    for number in 1, 2, 3:
        await studio.snap(f"daily{number}", panel)
        await studio.press(ann, panel, "dailyanswer")
        await studio.snap(f"daily{number}-answer", panel)
        await studio.press(ann, panel, "dailypage")
    await studio.snap("daily-result", panel)


async def tournament(studio):
    world = studio.world
    world.channel = world.guild.create_text_channel("tournament")
    organiser = world.person("Olga", manage_events=True)
    await studio.snap("tournament-manage", await world.slash(organiser, "tournament"), organiser)
    (announcement,) = [message for message in world.messages() if message.controls("arenajoin")]
    for person in world.crowd(4):
        await studio.press(person, announcement, "arenajoin")
    await world.wait(60)
    await studio.snap("tournament", announcement)
    await studio.snap("tournament-board", await world.slash(world.ann, "board"))


async def panels(studio):
    world = studio.world
    manager = world.person("Mod", manage_guild=True)
    for name in ("help", "leaderboard", "stats", "replay", "settings", "notifications", "privacy"):
        viewer = manager if name == "settings" else world.ann
        await studio.snap(name, await world.slash(viewer, name), viewer)
    for game in ("migration", "choppa"):
        lesson = await studio.snap(
            f"{game}-learn", await world.slash(world.ann, "learn", game=game)
        )
        while steps := lesson.controls(lessons_actions.lesson_step.name):
            await world.press(world.ann, lesson, steps[0])
        await studio.snap(f"{game}-learnt", lesson)
        await studio.snap(f"{game}-rules", await world.slash(world.ann, "rules", game=game))


async def main(folder, language=None, plain=False):
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database, analyst = await open_database(str(scratch / "db")), Analyst(cache_dir())
        stack.push_async_callback(database.close)
        stack.callback(analyst.close)
        page = await stack.enter_async_context(phone(height=1800, scale=2))
        bot = build_bot(database, analyst)
        world = World(
            await stack.enter_async_context(simcord.run(bot, settle_timeout=120)), database, analyst
        )
        await world.engine.settings.change_server(world.guild.id, language=language)
        studio = Studio(Gallery(world, page), Path(folder))
        if not plain:
            await studio.gallery.hang_tiles()
        await migration(studio)
        await choppa(studio, 4)
        await choppa(studio, 12)
        await formats(studio)
        await daily(studio)
        await panels(studio)
        await tournament(studio)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
