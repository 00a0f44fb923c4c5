"""A match in which each player has a board in their own DM."""

import pytest

from data.engine import body
from rules.analysis.analyst import Asker
from rules.engine.deliveries import ping_due, vote_ping_due
from rules.match.parts import NO_SERVER, Origin, Pace, Person, Terms
from rules.refusal import Refusal
from tests.rig import ANN, move

FOX, OWL, ELK = Person(7001, "Fox", "en"), Person(7002, "Owl", "de"), Person(7003, "Elk", "fr")
DMS = {FOX: 555001, OWL: 555002, ELK: 555003}


async def in_dms(engine, people=(FOX, OWL), game="migration", **terms):
    dms = {person: DMS[person] for person in people}
    return await engine.matches.add(await engine.lobby.on_own_boards(game, dms, Terms(**terms)))


async def test_each_player_sees_their_own_dm_and_language_and_anyone_else_sees_none(rig):
    match = await in_dms(rig.engine)
    await rig.engine.deliveries.board_posted(match.id, 42, OWL.id)
    match = await rig.another_process().matches.get(match.id)

    def place(view):
        return view.origin.channel_id, view.origin.language, view.message_id

    assert place(match.shown_to(FOX.id)) == (555001, "en", None)
    assert place(match.shown_to(OWL.id)) == place(match.seen_by(2)) == (555002, "de", 42)
    assert place(match.shown_to(ELK.id)) == place(match.seen_by(None)) == (0, "en", None)
    assert (match.unrated_because, match.host_in_play) == (None, None)


async def test_a_ping_is_due_only_at_the_board_of_the_person_whom_it_concerns(rig):
    match = await in_dms(rig.engine, pace=Pace.SLOW)
    for _ in range(4):
        due = [one for one in match.people if ping_due(match, one)]
        assert due == (match.awaited_ids if match.timing.wants_ping else [])
        match = await move(rig.engine, match)
    match = await rig.engine.endings.vote(match.id, FOX.id)
    assert [one for one in match.people if vote_ping_due(match, one)] == [OWL.id]


async def test_several_games_and_one_against_a_computer_share_a_dm(rig):
    engine = rig.engine
    games = [await in_dms(engine), await in_dms(engine, (FOX, ELK))]
    alone = await engine.lobby.open(Origin(NO_SERVER, DMS[FOX]), "migration", FOX)
    found = await engine.aside.games_for_command(DMS[FOX], FOX.id)
    assert {match.id for match in found} == {match.id for match in (*games, alone)}
    assert await engine.aside.games_for_command(DMS[OWL], OWL.id) == games[:1]
    with pytest.raises(Refusal, match="no-game-here"):
        await engine.aside.games_for_command(DMS[OWL], FOX.id)


async def test_only_its_players_may_review_it(rig):
    match = await in_dms(rig.engine)
    await rig.engine.endings.resign(match.id, FOX.id)
    assert await rig.engine.matches.finished(Asker(NO_SERVER, OWL.id), match.id)
    with pytest.raises(Refusal, match="match-gone"):
        await rig.engine.matches.finished(Asker(NO_SERVER, ELK.id), match.id)


async def test_a_rematch_is_offered_once_and_keeps_the_made_up_names(rig):
    lobbies = rig.engine.lobby
    earlier = await in_dms(rig.engine, (FOX, OWL, ELK), "choppa")
    earlier = await rig.engine.endings.void(earlier.id)
    with pytest.raises(Refusal, match="not-a-player"):
        await lobbies.rematch_on_own_boards(earlier, ANN.id)
    lobby = await lobbies.rematch_on_own_boards(earlier, OWL.id)
    await lobbies.join_rematch(earlier, DMS[FOX], Person(FOX.id, "A real name"))
    await lobbies.decline(lobby.id, ELK.id)
    with pytest.raises(Refusal, match="no-rematch"):
        await lobbies.join(lobby.id, Person(ELK.id, "Another real name"))
    with pytest.raises(Refusal, match="no-rematch"):
        await lobbies.rematch_on_own_boards(earlier, ELK.id)

    rig.now += 300
    match = await lobbies.start(lobby.id, OWL.id)
    assert [seat.name for seat in match.seats] == ["Owl", "Fox"]
    called = {board.channel_id: board.delivery.start_ping_seats for board in match.boards}
    assert called == {DMS[OWL]: (), DMS[FOX]: (2,)}


@pytest.mark.parametrize(("waited", "unrated"), [(120, None), (121, "unconfirmed")])
async def test_a_rematch_begins_when_accepted_and_costs_nothing_to_one_who_has_gone(
    rig, waited, unrated
):
    engine = rig.engine
    earlier = await engine.endings.void((await in_dms(engine)).id)
    lobby = await engine.lobby.rematch_on_own_boards(earlier, OWL.id)
    rig.now += waited
    assert (await engine.lobby.accept(lobby.id, FOX)).to_move
    assert (await engine.endings.resign(lobby.id, OWL.id)).unrated_because == unrated


async def test_erasure_takes_a_persons_dm_out_of_every_match(rig):
    engine = rig.engine
    finished = await engine.endings.void((await in_dms(engine)).id)
    declined = await engine.lobby.rematch_on_own_boards(finished, OWL.id)
    await engine.lobby.decline(declined.id, FOX.id)
    running = await in_dms(engine, (FOX, OWL, ELK), "choppa")
    alone = await engine.lobby.open(Origin(NO_SERVER, DMS[FOX]), "migration", FOX)
    await engine.lobby.start(alone.id, FOX.id)

    await engine.privacy.erase(FOX.id)
    for match in finished, declined, running, alone:
        stored = await engine.matches.get(match.id)
        assert f":{DMS[FOX]}," not in body.encode(stored)
        assert FOX.id not in stored.member_ids
    assert not await rig.database.fetch("SELECT 1 FROM matches WHERE channel_id = $1", DMS[FOX])
    running = await move(engine, await engine.matches.get(running.id))
    assert [board.owner_id for board in running.boards] == [OWL.id, ELK.id]
