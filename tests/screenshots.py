"""Photograph the bot's screens at the sizes at which Discord draws them.

A picture is called SCENE-NAME.png. Each scene is a function here that plays through some screens.
"""

import argparse
import asyncio
import traceback
from functools import partial
from pathlib import Path

from cogs.features.house_rules import actions as house_rules_actions
from cogs.features.journey.lessons import actions as lessons_actions
from cogs.ui.parts import Screen
from cogs.ui.words import LANGUAGES
from tests.browser import DESKTOP, PHONE
from tests.e2e.podiums import crown
from tests.e2e.searching import board_in_dm
from tests.gallery import open_gallery


class Studio:
    """This takes one scene's pictures. It finds controls by action, to work in any language."""

    def __init__(self, gallery, folder, scene, wanted):
        self.world, self.gallery, self.folder = gallery.world, gallery, folder
        self.scene, self.wanted = scene, wanted

    def path(self, name):
        """Return where to save the picture, or None if it was not asked for."""
        name = f"{self.scene}-{name}"
        return self.folder / f"{name}.png" if name.startswith(self.wanted) else None

    async def snap(self, name, message, viewer=None):
        if path := self.path(name):
            async with self.gallery.opened(self.world.channel, viewer or self.world.ann):
                await self.gallery.save(self.gallery.element(message), path)
        return message

    async def snap_dm(self, name, person):
        if path := self.path(name):
            screen = Screen(self.world.dms(person)[-1].stored.components)
            await self.gallery.photograph({path.stem: screen}, self.folder)

    async def snap_form(self, name, message, action):
        if path := self.path(name):
            label, page = message.controls(action)[0]["label"], self.gallery.page
            async with self.gallery.opened(self.world.channel, self.world.ann):
                await self.gallery.element(message).get_by_role("button", name=label).click()
                await self.gallery.save(page.get_by_role("dialog").first, path)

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
    board = await snap("lobby", await studio.table("migration", [ann]))
    options = await snap("options", await press(ann, board, "options"))
    house_rules = await snap("house-rules", await press(ann, options, "house"))
    await studio.snap_form("form", house_rules, "type")
    await press(bob, board, "join")
    await press(ann, board, "start")
    await snap("opening", board)
    await studio.moves(board, 13)
    await snap("board", board)
    await snap("describe", await press(world.mover(board), board, "describe"), world.mover(board))
    await snap("more", await press(ann, board, "more"))
    await snap("taken", await world.slash(ann, "newgame"))
    await snap("leave", await world.slash(ann, "leave"))
    await snap("games", await world.slash(ann, "games"))
    await world.slash(ann, "endgame")
    await snap("vote", board)
    await studio.moves(board, 600)
    await snap("result", board)
    await snap("review", await press(ann, board, "review"))
    await snap("log", await press(ann, await press(ann, board, "more"), "log"))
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
    world, snap, press, ann = studio.world, studio.snap, studio.press, studio.world.ann
    board = await snap("lobby", await studio.table("choppa", world.crowd(count)))
    options = await snap("options", await press(ann, board, "options"))
    house_rules = await snap("house-rules", await press(ann, options, "house"))
    await studio.snap_form("form", house_rules, "type")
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
    await snap("ahead", await press(early, board, "move"), early)
    await studio.moves(board, 600)
    await snap("result", board)
    await snap("review", await press(ann, board, "review"))
    await snap("replay", await press(ann, await press(ann, board, "replay"), "frame", -1))


async def game_format(studio, game, name, count):
    world, snap, press, ann = studio.world, studio.snap, studio.press, studio.world.ann
    board = await snap("lobby", await studio.table(game, [ann], format=name))
    panel = await press(ann, await press(ann, board, "options"), "house")
    await snap("house-rules", panel)
    await snap("test", await press(ann, panel, house_rules_actions.try_out.name))
    await snap("variants", await press(ann, panel, house_rules_actions.variants.name))
    for person in world.crowd(count)[1:]:
        await press(person, board, "join")
    await press(ann, board, "start")
    await studio.moves(board, 9)
    await snap("board", board)
    await snap("rules", await press(ann, await press(ann, board, "more"), "ownrules"))
    if board.controls("card"):
        await snap("card", await press(ann, board, "card"))
    await studio.moves(board, 600)
    await snap("result", board)


async def daily(studio):
    ann = studio.world.ann
    panel = await studio.world.slash(ann, "daily")
    for number in 1, 2, 3:
        await studio.snap(f"{number}", panel)
        await studio.press(ann, panel, "dailyanswer")
        await studio.snap(f"{number}-answer", panel)
        await studio.press(ann, panel, "dailypage")
    await studio.snap("result", panel)
    await studio.snap("reminder", await studio.press(ann, panel, "dailyreminder"))
    panel = await studio.press(ann, panel, "practice")
    for number in 1, 2, 3:
        await studio.snap(f"practice-{number}", panel)
        await studio.press(ann, panel, "practiceanswer")
        await studio.snap(f"practice-{number}-answer", panel)
        await studio.press(ann, panel, "practice")


async def tournament(studio):
    world = studio.world
    world.channel = world.guild.create_text_channel("tournament")
    organiser = world.person("Olga", manage_events=True)
    await studio.snap("manage", await world.slash(organiser, "tournament"), organiser)
    (announcement,) = [message for message in world.messages() if message.controls("arenajoin")]
    for person in world.crowd(4):
        await studio.press(person, announcement, "arenajoin")
    await world.wait(60)
    await studio.snap("announcement", announcement)
    await studio.snap("board", await world.slash(world.ann, "board"))
    await world.wait(9 * 60 + 15)
    for _ in range(2):
        for thread in world.channel.threads:
            for board in world.messages(thread):
                await studio.moves(board, 600)
        await world.wait(25)
    await studio.snap("standings", announcement)


async def night(studio):
    world, snap = studio.world, studio.snap
    world.channel = world.guild.create_text_channel("night")
    olga = world.person("Olga", manage_events=True, manage_guild=True)
    await snap("set-up", await world.scheduled(olga, "night"), olga)
    question = await world.slash(olga, "tournament", when="Friday 7:15", weekly=True)
    await snap("zone", question, olga)
    await world.choose(olga, question, "arenazone", "Europe/Berlin")
    await snap("time", question, olga)
    await studio.press(olga, question, "arenatime")
    await snap("manage", question, olga)
    await world.wait(10)
    (announcement,) = [message for message in world.messages() if message.controls("arenajoin")]
    await snap("announcement", announcement)
    await snap("remind", await studio.press(world.ann, announcement, "arenaremind"))
    await studio.press(olga, question, "arenaorder")
    await world.wait(10)
    await snap("reminder", [each for each in world.messages() if each.controls("arenaremind")][-1])


async def league(studio):
    world, snap, press = studio.world, studio.snap, studio.press
    world.channel = world.guild.create_text_channel("league")
    olga = world.person("Olga", manage_events=True, manage_guild=True)
    schedule = await press(olga, await world.slash(olga, "settings"), "schedule")
    await snap("set-up", await press(olga, schedule, "leagueschedule"), olga)
    panel = await world.slash(olga, "league")
    (message,) = [each for each in world.messages() if each.controls("leaguejoin")]
    for person in reversed(world.crowd(7)):
        page = await press(person, message, "leaguejoin")
    await snap("joined", page)
    await snap("manage", panel, olga)
    await world.wait(10)
    await snap("sign-up", message)
    await press(olga, panel, "leaguestart")
    await world.wait(20)
    boards = [next(iter(world.messages(thread))) for thread in world.channel.threads]
    if path := studio.path("board"):
        await studio.gallery.photograph(
            {path.stem: Screen(boards[0].stored.components)}, path.parent
        )
    await studio.moves(boards[0], 30)
    if path := studio.path("result"):
        await studio.gallery.photograph(
            {path.stem: Screen(boards[0].stored.components)}, path.parent
        )
    await world.wait(10)
    await snap("standings", message)
    await snap("rules", await press(world.ann, message, "leaguerules"))
    page = await snap("own", await world.slash(world.ann, "league"))
    await snap("leave", await press(world.ann, page, "leagueaskleave"))
    panel = await world.slash(olga, "league")
    await snap("organise", await press(olga, panel, "leaguepage"), olga)
    await snap("correct", await world.choose(olga, panel, "leaguefixture", "1"), olga)


async def play(studio):
    world, snap, press = studio.world, studio.snap, studio.press
    ann, bob, cleo = world.crowd(3)
    await snap("commando", await world.slash(ann, "play", game="choppa"))
    panel = await snap("choices", await world.slash(ann, "play"))
    await snap("waiting", await press(ann, panel, "pairsearch"))
    await world.wait(3 * 60)
    await press(bob, await world.slash(bob, "play"), "pairsearch")
    await studio.snap_dm("still-there", ann)
    await press(ann, world.dms(ann)[-1], "pairhere")
    board = board_in_dm(world, ann)
    while (match := await world.match(board)).is_open:
        mover = ann if ann.id in match.awaited_ids else bob
        await press(mover, board_in_dm(world, mover), "move")
    await studio.snap_dm("result", ann)
    await press(ann, board, "pairavoid")
    await studio.snap_dm("blocked", ann)
    await press(cleo, await world.slash(cleo, "play"), "pairsearch")
    await world.wait(6 * 60)
    await studio.snap_dm("nobody", cleo)


async def panels(studio):
    world = studio.world
    manager = world.person("Mod", manage_guild=True)
    ann, bob, cleo = world.crowd(3)
    for game, people in (
        ("migration", [ann, bob]),
        ("migration", [cleo, ann]),
        ("choppa", [ann, bob, cleo]),
    ):
        board = await studio.table(game, people)
        await studio.press(people[0], board, "start")
        await studio.moves(board, 600)
    for name in ("help", "leaderboard", "stats", "replay", "settings", "notifications", "privacy"):
        viewer = manager if name == "settings" else world.ann
        await studio.snap(name, await world.slash(viewer, name), viewer)
    report = await studio.press(manager, await world.slash(manager, "settings"), "report")
    await studio.snap("report", report, manager)
    organiser = world.person("Olga", manage_guild=True, manage_events=True)
    panel = await studio.press(organiser, await world.slash(organiser, "settings"), "schedule")
    await world.fill(organiser, panel, panel.controls("askzone")[0]["label"], "Berlin")
    for page, start in (
        ("night", "nightstart"),
        ("leagueschedule", "leagueopen"),
        ("dailypost", "dailyhere"),
    ):
        for action in (page, start, "schedule"):
            await studio.press(organiser, panel, action)
    await studio.snap("schedule", panel, organiser)


async def lessons(studio):
    world = studio.world
    for game in ("migration", "choppa"):
        lesson = await studio.snap(
            f"{game}-learn", await world.slash(world.ann, "learn", game=game)
        )
        while steps := lesson.controls(lessons_actions.lesson_step.name):
            await world.press(world.ann, lesson, steps[0])
        await studio.snap(f"{game}-learnt", lesson)
        await studio.snap(f"{game}-rules", await world.slash(world.ann, "rules", game=game))


async def journey(studio):
    world, snap, press, ann = studio.world, studio.snap, studio.press, studio.world.ann
    screen = await snap("map-new", await world.slash(ann, "journey"))
    for name in ("level", "mission"):
        await snap(f"{name}-start", await press(ann, screen, "journeyplay"))
        await snap(f"{name}-board", await press(ann, screen, "journeymove", -1))
        await snap(f"{name}-more", await press(ann, screen, "journeymore"))
        while screen.controls("journeymove"):
            await press(ann, screen, "journeymove")
        await snap(f"{name}-result", screen)
        if screen.controls("journeyretry"):
            await snap(f"{name}-retry", await press(ann, screen, "journeyretry"))
            await snap(f"{name}-retried", await press(ann, screen, "journeyretry"))
            await press(ann, screen, "journeyresult")
        for _ in range(5):
            await press(ann, screen, "journeyplay")
            while screen.controls("journeymove"):
                await press(ann, screen, "journeymove")
        await snap(f"{name}-map", await press(ann, screen, "journeymap"))
        await press(ann, screen, "journeymap")


async def watch_again(studio):
    world, ann = studio.world, studio.world.ann
    board = await studio.table("choppa", world.crowd(4))
    await studio.press(ann, board, "start")
    await studio.press(ann, board, "finish")
    await studio.moves(board, 600)
    answer = await studio.snap("answer", await studio.press(ann, board, "watch"))
    if path := studio.path("film"):
        path.with_suffix(".gif").write_bytes(world.file(answer))


async def champions(studio):
    world = studio.world
    world.channel = world.guild.create_text_channel("champions")
    olga = world.person("Olga", manage_guild=True, manage_roles=True)
    schedule = await studio.press(olga, await world.slash(olga, "settings"), "schedule")
    panel = await studio.snap("set-up", await studio.press(olga, schedule, "champions"), olga)
    await world.choose(olga, panel, "champions-channel", world.channel)
    await studio.press(olga, panel, "champions-new-role")
    await crown(world, *world.crowd(3))
    await studio.snap("podium", world.messages()[-1])


SCENES = {
    "migration": migration,
    "nightfall": partial(game_format, game="migration", name="nightfall", count=2),
    "choppa4": partial(choppa, count=4),
    "choppa12": partial(choppa, count=12),
    "commando": partial(game_format, game="choppa", name="commando", count=4),
    "watch": watch_again,
    "daily": daily,
    "play": play,
    "panels": panels,
    "lessons": lessons,
    "journey": journey,
    "tournament": tournament,
    "night": night,
    "league": league,
    "champions": champions,
}


async def take(folder, wanted, **how):
    """Take the pictures whose names begin with one of `wanted`. Returns the scenes that failed."""
    failed = []
    folder.mkdir(parents=True, exist_ok=True)
    async with open_gallery(**how) as gallery:
        for name, scene in SCENES.items():
            if any(name.startswith(each) or each.startswith(f"{name}-") for each in wanted):
                gallery.clear()
                try:
                    await scene(Studio(gallery, folder, name, tuple(wanted)))
                except Exception:
                    traceback.print_exc()
                    failed.append(name)
    return failed


def main():
    parser = argparse.ArgumentParser("python -m tests.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "names", nargs="*", help=f"how the wanted pictures' names begin: {', '.join(SCENES)}"
    )
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--plain", action="store_true", help="use plain emoji instead of tiles")
    parser.add_argument("--desktop", action="store_true", help="instead of a phone 360 px wide")
    args = parser.parse_args()
    for name in args.names:
        if not any(scene.startswith(name) or name.startswith(f"{scene}-") for scene in SCENES):
            parser.error(f"no scene has a picture called {name}")
    width = DESKTOP if args.desktop else PHONE
    how = {"language": args.language, "plain": args.plain, "width": width}
    if failed := asyncio.run(take(args.folder, args.names or [""], **how)):
        raise SystemExit(f"These scenes broke off: {', '.join(failed)}")


if __name__ == "__main__":
    main()
