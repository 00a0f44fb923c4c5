"""What follows a game is committed with its ending, or not at all."""

import pytest

from rules.engine.store import StoreError
from rules.features.rankings.standing import Standing
from tests.rig import ANN, BOB, move, started


def trophy_listener(rig, asked, meanwhile=None):
    """It counts each ending in a row of its own."""

    async def listener(match):
        asked.append(match.revision)
        if meanwhile and len(asked) == 1:
            await meanwhile()
        (trophies,) = await rig.store.ratings.standings(9, "cup", [BOB.id])
        one_more = trophies._replace(unrated_games=trophies.unrated_games + 1)
        return match, rig.store.ratings.results([one_more], ())

    return listener


async def written(rig):
    """The trophies, and the rated games."""
    (cup,), (game,) = [
        await rig.store.ratings.standings(9, name, [BOB.id]) for name in ("cup", "choppa")
    ]
    return cup.unrated_games, game.games


async def test_a_listener_hears_only_of_the_ending_and_only_once(rig):
    asked = []
    rig.engine.matches.listeners.append(trophy_listener(rig, asked))
    match = await move(rig.engine, await started(rig.engine))
    assert not asked
    await rig.engine.endings.resign(match.id, BOB.id)
    await rig.engine.deliveries.board_posted(match.id, 5)
    assert (len(asked), await written(rig)) == (1, (1, 1))


async def test_a_write_that_fails_takes_the_ending_and_the_others_writes_with_it(rig):
    async def faulty(match):
        return match, rig.store.ratings.results([Standing(9, "cup", ANN.id, name=None)], ())

    rig.engine.matches.listeners += [trophy_listener(rig, []), faulty]
    match = await started(rig.engine)
    with pytest.raises(StoreError):
        await rig.engine.endings.resign(match.id, BOB.id)
    assert await rig.store.matches.get(match.id) == match
    assert await written(rig) == (0, 0)


async def test_after_a_conflict_a_listener_is_asked_again_and_writes_once(rig):
    match, asked = await started(rig.engine), []
    listener = trophy_listener(rig, asked, lambda: move(rig.another_process(), match))
    rig.engine.matches.listeners.append(listener)
    await rig.engine.endings.resign(match.id, BOB.id)
    assert asked == [match.revision, match.revision + 1]
    assert await written(rig) == (1, 1)
