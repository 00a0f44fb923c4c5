"""What /stats shows, where, and to whom."""

import pytest

from cogs.features.daily.feature import DailyFeature
from cogs.hooks import ProfileLine
from tests.compatibility.simulator import user_install
from tests.e2e.under_way import under_way


@pytest.fixture
def progress(monkeypatch):
    """Give everyone two lines of progress, which a feature supplies in the wrong order."""

    async def profile_lines(self, user_id, words):
        return [ProfileLine(2, "Second feat"), ProfileLine(1, "First feat")]

    monkeypatch.setattr(DailyFeature, "profile_lines", profile_lines)


async def test_a_newcomer_is_invited_and_told_of_nothing_that_they_lack(world):
    profile = await world.slash(world.ann, "stats")
    name, _invitation = profile.text.split("\n")
    assert profile.private
    assert name == "## Ann"
    assert not {"Results", "Show to everyone"} & {*profile.labels}


async def test_progress_comes_first_and_is_the_same_in_a_dm(world, progress):
    await under_way(world, "migration", [world.ann, world.bob])
    await world.resign(world.bob)
    text = (await world.slash(world.ann, "stats")).text
    assert text.startswith("## Ann\nFirst feat\nSecond feat\n")
    assert "On this server\n🌍 Rating **1069** in Migration" in text
    in_a_dm = await world.slash(world.ann.user, "stats")
    assert in_a_dm.text.startswith("## Ann\nFirst feat\nSecond feat")
    assert "1069" not in in_a_dm.text
    assert "Show to everyone" not in in_a_dm.labels


async def test_others_see_progress_only_where_the_person_plays(world, progress):
    ann, bob = world.ann, world.bob
    unknown = await world.slash(bob, "stats", player=ann)
    assert unknown.text == "## Ann\nThis person has not played on this server yet."
    await world.game("migration", [ann], "Add computer")
    await world.resign(ann)
    known = await world.slash(bob, "stats", player=ann)
    assert "First feat" in known.text
    assert "**1** game of Migration" in known.text
    assert "Show to everyone" not in known.labels
    assert "only on a server" in (await world.slash(bob.user, "stats", player=ann.user)).text


async def test_a_user_install_shows_only_ones_own_progress(world, progress):
    owner = world.person("Uma", use_external_apps=True)
    with user_install(owner):
        profile = await world.slash(owner, "stats")
        assert "First feat" in profile.text
        assert not (await world.click(owner, profile, "Show to everyone")).private
        assert "only on a server" in (await world.slash(owner, "stats", player=world.ann)).text


async def test_a_profile_can_be_shown_to_everyone(world, progress):
    shown = await world.click(world.ann, await world.slash(world.ann, "stats"), "Show to everyone")
    assert not shown.private
    assert shown.text == "## Ann\nFirst feat\nSecond feat"
    assert "Show to everyone" not in shown.labels
