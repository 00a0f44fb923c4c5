"""The house-rules panel for designers: Test this, saved variants and codes."""

import re
from dataclasses import replace

import pytest
from fluent.runtime import FluentResource

from cogs.games import SCREENS
from cogs.games.screens import TextForm
from cogs.ui import words
from rules.features import house_rules as trial
from rules.games import GAMES
from rules.games.house_rules import Format, Switch, TypedRule
from rules.games.variant_code import code_of

MORE_WORDS = """
format-sprint = Sprint
choppa-sprint-pitch = A short race.
choppa-classic-pitch = The designer's rules.
rule-laps = Laps
type-laps = Count the laps
type-laps-help = A number.
preset-laps-one = One lap
preset-laps-two = Two laps
""" + "".join(f"rule-{x} = Rule {x}\nrule-{x}-effect = It does {x}.\n" for x in "xyz")


@pytest.fixture(autouse=True)
def small_trials(monkeypatch):
    monkeypatch.setattr(trial, "MOST_GAMES", 40)


@pytest.fixture
def more_rules(monkeypatch):
    """Choppa with three more switches, a rule whose value is a number, and another format."""
    game = GAMES["choppa"]
    laps = TypedRule("laps", "", lambda n: n if n > 1 else None, {"one": 1, "two": 2}, int)
    more = replace(
        game,
        house_rules=(*game.house_rules, laps, *(Switch(x, "") for x in "xyz")),
        own_formats=(*game.own_formats, Format("sprint", {"x": True})),
    )
    form = TextForm(
        lambda *_: "", lambda text, _: int(text), lambda r, _: f"{r.get('laps', 1)} laps"
    )
    monkeypatch.setitem(GAMES, "choppa", more)
    monkeypatch.setitem(SCREENS["choppa"].forms, "laps", form)
    words._catalogue("en", "messages").bundle.add_resource(FluentResource(MORE_WORDS))
    yield
    words._catalogue.cache_clear()


@pytest.fixture
def mia(world):
    return world.person("Mia", manage_guild=True)


async def opened(world, host, game, *labels):
    """A lobby in a channel of its own, and its house-rules panel once `labels` are pressed."""
    channel = world.guild.create_text_channel("games")
    lobby = await world.lobby(game, [host], channel=channel)
    panel = await world.option(host, lobby, "House rules")
    for label in labels:
        await world.click(host, panel, label)
    return lobby, panel


def names(panel, action):
    return [each["label"] for menu in panel.controls(action) for each in menu["options"]]


def code_on(panel):
    return re.search("`(.+)`", panel.text)[1]


async def test_a_manager_saves_a_variant_and_any_host_uses_it(world, mia):
    _, panel = await opened(world, mia, "choppa", "Wilder", "Predator: off", "Variants")
    await world.fill(mia, panel, "Save as…", "Hunt")
    await world.restart()
    lobby, anns = await opened(world, world.ann, "choppa", "New cards: off", "Variants")
    assert (anns.labels, names(anns, "unname")) == (["Enter a code", "Back"], [])
    await world.choose(world.ann, anns, "variant", *anns.options("variant"))
    assert "House rules: Other tiles, Predator\n" in lobby.text
    assert "Predator: on" in anns.labels

    await world.click(world.ann, anns, "Variants")
    await world.choose(mia, panel, "unname", *panel.options("unname"))
    assert f"Deleted **Hunt**. Its code was `{code_on(anns)}`" in panel.text
    late = await world.choose(world.ann, anns, "variant", *anns.options("variant"))
    assert "has been deleted" in late.text


async def test_a_panel_does_not_outlive_the_permission_to_save_and_delete(world, mia):
    _, panel = await opened(world, mia, "choppa", "Variants")
    await world.fill(mia, panel, "Save as…", "Hunt")
    form = await mia.click(world._handle(panel), label="Save as…")
    world.env.backend.guilds[world.guild.id].members[mia.id].role_ids.clear()
    for refusal in (
        world.answer(await mia.submit_modal(form, {"text": "Other"})),
        await world.choose(mia, panel, "unname", *panel.options("unname")),
    ):
        assert "Manage Server" in refusal.text
    await world.click(mia, await world.click(mia, panel, "Back"), "Variants")
    assert names(panel, "variant") == ["Hunt"]


async def test_a_name_stays_text(world, mia):
    _, panel = await opened(world, mia, "migration", "Variants")
    for bad in ("🔥\u200b", "x" * 21):
        assert "1 to 20 characters" in (await world.fill(mia, panel, "Save as…", bad)).text
    await world.fill(mia, panel, "Save as…", " @everyone\n**a:b**\u202e")
    assert names(panel, "variant") == ["@everyone **a:b**"]
    assert "**@\u200beveryone \\*\\*a:\u200bb\\*\\***" in panel.text


@pytest.mark.usefixtures("more_rules")
async def test_ten_variants_and_many_rules_fit_and_an_eleventh_is_refused(world, mia):
    _, other = await opened(world, mia, "migration", "Variants")
    await world.fill(mia, other, "Save as…", "V0")
    panel = await world.click(mia, await world.slash(mia, "settings"), "Get to da Choppa!")
    assert "It does z." in panel.text
    await world.click(mia, panel, "Variants")
    for number in range(9):
        await world.fill(mia, panel, "Save as…", f"V{number}")
    assert "at most 10" in (await world.fill(mia, panel, "Save as…", "V9")).text
    assert (len(names(panel, "variant")), len(names(panel, "unname"))) == (9, 10)

    await world.click(mia, panel, "Back")
    for label in [label for label in panel.labels if label.endswith(": off")]:
        await world.click(mia, panel, label)
    await world.fill(mia, panel, "Count the laps", "60")
    everything = panel.text, panel.labels
    assert "60 laps" in panel.text
    assert "Rule z: on" in panel.labels
    await world.fill(mia, await world.click(mia, panel, "Variants"), "Save as…", "v1")
    assert names(panel, "variant")[:3] == ["V0", "v1", "V2"]
    await world.choose(mia, panel, "variant", "choppa:v0")
    assert "1 laps" in panel.text
    await world.choose(mia, await world.click(mia, panel, "Variants"), "variant", "choppa:v1")
    assert (panel.text, panel.labels) == everything


async def test_a_code_works_on_another_server_and_a_bad_one_is_kept(world, mia):
    _, panel = await opened(world, mia, "migration", "Short", "Gentle river: off", "Variants")
    await world.fill(mia, panel, "Save as…", "Ours")
    world.guild = world.env.create_guild()
    zoe, typo = world.person("Zoe"), code_on(panel)[:-1]
    lobby, theirs = await opened(world, zoe, "migration", "Variants")
    assert not names(theirs, "variant")
    refusal = await world.fill(zoe, theirs, "Enter a code", typo)
    assert "typo" in refusal.text
    assert typo in await world.form(zoe, refusal, "Mend it")
    await world.fill(zoe, refusal, "Mend it", f"Try `{code_on(panel).lower()}`, it is fun")
    assert "House rules: Another board, Gentle river" in lobby.text


async def test_commando_is_one_switch_that_leaves_the_other_rules_alone(world):
    lobby, panel = await opened(world, world.ann, "choppa", "Predator: off", "Commando: off")
    assert [label for label in panel.labels if ": o" in label] == [
        *("Commando: on", "Exact landing: off", "New cards: off", "Predator: on")
    ]
    assert "House rules: Commando, Predator\n" in lobby.text
    await world.click(world.ann, panel, "Predator: on")
    assert "Format: Commando" in lobby.text
    assert "Most movement to spare wins" in lobby.text


async def test_a_code_with_a_part_of_commando_is_shown_as_that_part(world):
    lobby, panel = await opened(world, world.ann, "choppa", "Variants")
    await world.fill(world.ann, panel, "Enter a code", code_of("choppa", {"two_dice": True}))
    assert "House rules: Two dice\n" in lobby.text
    assert {"Commando: off", "Two dice: on"} <= {*panel.labels}
    await world.click(world.ann, panel, "Two dice: on")
    assert "Two dice" not in lobby.text + str(panel.labels)


async def test_nightfall_is_chosen_from_a_menu(world):
    lobby, panel = await opened(world, world.ann, "migration")
    await world.choose(world.ann, panel, "presets", "30")
    assert "after 30 turns" in lobby.text
    await world.choose(world.ann, panel, "presets", "off")
    assert "Night falls" not in lobby.text


async def test_a_test_says_what_differs_from_classic_and_what_is_noise(world):
    _, panel = await opened(world, world.ann, "migration", "Short")
    result = await world.click(world.ann, panel, "Test this")
    assert result.private
    assert re.search(r"Length.*\n-# Classic has \d+\. This is \*\*shorter", result.text)
    assert re.search(r"Fairness.*\n-# Classic has \d+% and \d+%.*may be chance", result.text)
    assert re.search(r"Skill.*\n-# Classic has \d+%", result.text)
    assert "played 80 games" in result.text
    await world.press(world.ann, panel, panel.controls("preset")[1])
    classic = (await world.click(world.ann, panel, "Test this")).text
    assert "chance" not in classic
    assert re.search(r"(\d+) turns", classic)[1] == re.search(r"Classic has (\d+)", result.text)[1]


async def test_a_test_survives_games_that_do_not_end(world, monkeypatch):
    monkeypatch.setattr(trial, "STEPS_A_GAME", 5)
    _, panel = await opened(world, world.ann, "choppa", "Predator: off")
    result = await world.click(world.ann, panel, "Test this")
    assert "Too few games came to an end" in result.text
    assert "80 of 80 games" in result.text
