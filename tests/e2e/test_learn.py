"""`/learn`: a private game that explains itself, and leads on to the Journey."""

import re
from random import Random

import pytest

from cogs.features.journey.lessons.coach import topics
from cogs.features.journey.lessons.screens import LESSONS, lesson
from cogs.platform.emoji import emoji_name, shipped
from cogs.ui.parts import BLUE, LONGEST_LABEL
from cogs.ui.words import LANGUAGES, Words
from rules.analysis.analyst import Asker
from rules.features.journey.lessons import LEARNER, MOST_CHOICES, stages
from rules.games import GAMES
from rules.match.parts import Person
from rules.refusal import Refusal
from tests.limits import check_message, walk

every_lesson = pytest.mark.parametrize("game", LESSONS)
MAIN_THINGS = {
    "migration": {"grazed", "wild", "crossed", "river", "won"},
    "choppa": {"hid", "trapped", "carried tunnel", "carried advance", "carried retreat", "played"},
}


def played(game, choose):
    """What a learner who takes `choose(steps)` at each turn has pressed, and their stages."""
    chosen = ""
    while choices := (so_far := stages(GAMES[game], LESSONS[game].script, chosen))[-1].choices:
        chosen += choices[choose([*choices])]
    return chosen, so_far


def met(so_far):
    events = [event for stage in so_far for event in stage.events]
    words = [(event.kind, event.word.removesuffix("-back")) for event in events]
    return {name for kind, word in words for name in (kind, f"{kind} {word}")}


async def finish(world, person, screen):
    """Press the first button until the lesson ends. Returns each screen's text."""
    texts = [screen.text]
    while steps := screen.controls("lesson"):
        await world.press(person, screen, steps[0])
        texts.append(screen.text)
    return texts


@every_lesson
async def test_a_lesson_says_each_thing_once_and_can_end_in_a_real_lobby(world, game):
    screen = await world.slash(world.ann, "learn", game=game)
    texts = await finish(world, world.ann, screen)
    for topic in LESSONS[game].topics:
        tip = Words()(f"{game}-lesson-{topic}", piece={"migration": "🐃", "choppa": "🦊"}[game])
        assert sum(tip in text for text in texts) == 1, topic
    assert "You won!" in texts[-1]
    assert [(message.id, message.private) for message in world.messages()] == [(screen.id, True)]
    assert not await world.engine.matches.of_person(world.ann.id)

    [other] = screen.controls("learn")
    assert game not in other["custom_id"]
    assert (await world.press(world.ann, screen, other)).controls("lesson")
    lobby = await world.press(world.ann, screen, screen.controls("choose")[0])
    assert not lobby.private
    assert (await world.match(lobby)).game == game


async def test_a_lesson_needs_no_free_channel_no_clock_and_no_memory(world):
    board = await world.lobby("choppa", [world.bob, world.cleo])
    screen = await world.slash(world.ann, "learn")
    assert "Players: 2" in board.text
    await world.press(world.ann, screen, screen.controls("lesson")[0])
    await world.wait(300)
    await world.restart()
    assert "You won!" in (await finish(world, world.ann, screen))[-1]


async def test_a_lesson_works_in_a_dm(world):
    dev = world.env.create_user("Dev")
    screen = await world.slash(dev, "learn", game="choppa")
    assert "You won!" in (await finish(world, dev, screen))[-1]
    assert "Start" in (await world.click(dev, screen, "Play Get to da Choppa!")).labels


async def test_anyone_can_learn_from_the_chooser_and_from_the_rules(world):
    menu = await world.slash(world.ann, "newgame")
    rows = [part["components"] for part in menu.parts if part["type"] == 1]
    assert [(row[0]["label"][:4], row[0]["style"]) for row in rows] == [("Play", BLUE)] * 2
    screen = await world.click(world.bob, menu, "Learn Migration")
    assert screen.private
    assert "**Bob**" in screen.text
    assert "What shall we play?" in menu.text
    books = await world.slash(world.ann, "rules")
    assert "lay the path" in (await world.click(world.ann, books, "Learn Get to da Choppa!")).text


async def test_the_learner_picks_a_tile_and_plays_their_card(world):
    ann = world.ann
    screen = await world.slash(ann, "learn", game="choppa")
    await world.choose(ann, screen, "lessonpick", "mud")
    assert "🥾" in (await world.click(ann, screen, "Down")).text
    await world.click(ann, screen, "Down")
    assert screen.labels == ["Roll", "Describe"]  # No card can be played from Start.
    assert re.findall(r"(\w+) drew [A-Z]", screen.text) == ["Ann"]  # The other card is secret.
    for _ in range(2):  # The first roll is a 6, which leaves her on Start.
        await world.click(ann, screen, "Roll")
    assert "play your secret card" in screen.text
    [card] = [label for label in screen.labels if "Decoy" in label]
    assert "Ann played Decoy" in (await world.click(ann, screen, card)).text


@pytest.mark.parametrize("so_far", ["Z", "é", "a" * 80])
async def test_choices_that_do_not_fit_the_game_are_refused(world, so_far):
    screen = await world.slash(world.ann, "learn")
    control = screen.controls("lesson")[0]
    control["custom_id"] = f"lesson:migration:{so_far}"
    assert "That lesson has changed" in (await world.press(world.ann, screen, control)).text


@every_lesson
def test_whatever_is_pressed_the_main_things_very_likely_happen(game):
    rng = Random(1)
    games = [played(game, rng.choice)[1] for _ in range(100)]
    for thing in MAIN_THINGS[game]:
        assert sum(thing in met(so_far) for so_far in games) >= 70, thing
    assert sum(len(topics(LESSONS[game], so_far)[1]) <= 2 for so_far in games) >= 90


def test_what_choppas_lines_take_for_granted_is_so():
    rng = Random(2)
    for _ in range(20):
        events = [event for stage in played("choppa", rng.choice)[1] for event in stage.events]
        told = [(e.kind, e.seat, e.word) for e in events if e.kind in ("dealt", "race")]
        assert told == [("dealt", LEARNER, "decoy"), ("race", LEARNER, "")]


def test_whoever_loses_is_offered_another_try_and_is_not_called_ready():
    rng = Random(1)
    games = (played("migration", rng.choice) for _ in range(200))
    chosen = next(chosen for chosen, so_far in games if so_far[-1].view.winner == 2)
    screen = lesson("migration", chosen, Person(1, "Ann"))
    assert "won this time" in str(screen)
    assert "You are ready" not in str(screen)
    labels = [part["label"] for part in walk(screen.components) if part["type"] == 2]
    assert labels[:2] == ["Play level 1", "Try again"]


async def test_a_move_is_judged_on_the_screen_and_in_describe(world):
    ann, start = world.ann, GAMES["migration"].start(2, LESSONS["migration"].script.house_rules)
    await world.analyst.odds(Asker(0, 0), "migration", start, 60)  # A lesson would not wait.
    grazed, gave = [await world.slash(ann, "learn", game="migration") for _ in range(2)]
    assert "Ann is on square 0" in await world.describe(ann, grazed)
    await world.press(ann, grazed, grazed.controls("lesson")[0])
    await world.press(ann, gave, gave.controls("lesson")[-1])
    for text in (grazed.text, await world.describe(ann, grazed)):
        assert "was a good move. You need 2 points to cross the river, and this grass" in text
    assert re.search(r"weak move\. It puts .* on grass.* “Forward.*” was better", gave.text)


async def test_a_lesson_goes_on_while_the_workers_are_busy(world, monkeypatch):
    async def busy(*_):
        raise Refusal("analysis-busy")

    monkeypatch.setattr("rules.analysis.workers.Lane.run", busy)
    screen = await world.slash(world.ann, "learn", game="migration")
    assert "You won!" in (await finish(world, world.ann, screen))[-1]


def test_a_game_that_drags_on_is_ended():
    rng = Random(1)
    games = (played("migration", rng.choice) for _ in range(200))
    chosen = next(chosen for chosen, so_far in games if not so_far[-1].view.winner)
    assert len(chosen) == MOST_CHOICES
    assert "enough practice" in str(lesson("migration", chosen, Person(1, "Ann")))


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_keeps_to_discords_limits(game, language):
    rng, learner = Random(3), Person(2**63 - 1, "<" * 32, language)
    ours = {name: f"<:{emoji_name(png)}:{2**63}>" for name, png in shipped()[game].items()}
    for tiles in (None, ours) * 3:
        chosen, _ = played(game, rng.choice)
        for count in range(len(chosen) + 1):
            screen = lesson(game, chosen[:count], learner, "", tiles)
            check_message({"components": screen.components})
            buttons = [part for part in walk(screen.components) if part["type"] == 2]
            assert max(len(button["label"]) for button in buttons) <= LONGEST_LABEL
