"""Over whole seeded games, the board tells what its reader has not yet seen, and fits a message."""

from random import Random

import pytest

from cogs.board import story
from cogs.board.describe import description, spoken
from cogs.games import seat_labels
from cogs.ui.words import Words
from rules.games.choosers import moments_as_played
from rules.games.game import Event, seen_by
from rules.match.parts import Person
from tests.cogs.test_screens import check, decisions, lobby_of, text_of, tiles_of
from tests.matches import changed
from tests.playing import random_record
from tests.rig import BOB, started
from tests.wired import full_board

EVERY_RULE = {"exact_landing": True, "new_cards": True, "predator": True}
COMMANDO = {"two_dice": True, "last_call": True, "strong_cards": True}
EARLIER = "Earlier turns are in the Log."
CROWD = [Person(number, f"Guest{number}") for number in range(2, 13)]


def history(match):
    return seen_by((e for moment in moments_as_played(match.record()) for e in moment.events), None)


async def play(rig, game, others, computers, house_rules, seed=1):
    """Yield each position that waits for a person or is the end, with two lists of events.

    The first has what came of the last press. The second has what happened after the turn that the
    mover last chose, up to the last press. Nobody's board should lack them.
    """
    rng, engine = Random(seed), rig.engine

    async def spiteful_and_slow(asker, game, view, seconds):
        at_ann = [step for step in view.legal() if step.endswith(" 1")]
        return None if rng.random() < 0.3 else rng.choice(at_ann or view.legal())

    rig.analyst.choose = spiteful_and_slow
    terms = {"house_rules": house_rules} if house_rules else {}
    terms |= {"quick_set_up": True} if game == "choppa" else {}
    match = await started(engine, game, others, computers, **terms)
    pressed_at, seen_up_to, presser = 0, {}, 0
    while True:
        while match.is_open and match.awaits_computer:
            match = await engine.timers.wake(match.id, lambda _: True) or match
        events = history(match)
        seen_up_to[presser] = len(events)
        yield match, events[pressed_at:], events[seen_up_to.get(match.to_move, pressed_at) :]
        if not match.is_open:
            return
        pressed_at, presser = len(events), match.to_move
        legal = match.position.legal()
        step = (
            rng.choice(legal)
            if game == "choppa"
            else match.rules.simple_players["normal"](match.position, rng)
        )
        match = await engine.play.move(match.id, match.awaited_ids[0], match.turn, step)


def shown(match):
    """Check the board with and without our tiles, and return its text without them."""
    check(full_board(match.seen_by(None), tiles=tiles_of(match.game)))
    screen = full_board(match.seen_by(None))
    check(screen)
    return text_of(screen)


def sentences(match, events, *, terse=True):
    return story.told(
        match.game, events, seat_labels(match.game, match.seats, Words(), terse=terse)
    )


def assert_told(match, events, text):
    wanted = sentences(match, events)
    for line in wanted:
        assert text.count(line) >= wanted.count(line), line
    return len(wanted)


@pytest.mark.parametrize(
    ("game", "others", "computers", "house_rules"),
    [
        ("migration", [], ["normal"], {}),
        ("migration", [], ["hard"], {"nightfall": 20}),
        ("migration", [BOB], [], {}),
        ("choppa", [], ["hard"], EVERY_RULE),
        ("choppa", [BOB], [], COMMANDO),
        ("choppa", CROWD[:3], [], {}),
        ("choppa", [BOB], ["easy", "normal"], COMMANDO),
    ],
)
async def test_up_to_four_players_are_told_the_round(rig, game, others, computers, house_rules):
    told = 0
    async for match, new, unseen in play(rig, game, others, computers, house_rules):
        text = shown(match)
        if EARLIER in text:
            assert len(match.seats) > 2
            assert len(sentences(match, max(new, unseen, key=len))) >= 7
        else:
            told += assert_told(match, new, text) + assert_told(match, unseen, text)
        assert "moved." not in text
    assert told > 5
    assert match.position.winner


async def test_in_a_duel_of_people_the_board_tells_only_the_rivals_move(rig):
    match = await started(rig.engine, "migration")
    for _ in range(2):
        mover = match.to_move
        match = await rig.engine.play.move(match.id, mover, match.turn, "self forward")
    labels = seat_labels("migration", match.seats, Words(), terse=True)
    assert match.to_move == 3 - mover
    (line,) = story.latest(match.seen_by(None), labels)
    assert line.startswith(labels.name(mover))


async def test_after_a_long_wait_a_player_is_told_their_part_and_everyones_latest_turn(rig):
    match = await started(rig.engine, "choppa", CROWD[:3], quick_set_up=True)
    me = match.to_move
    first, second, third = (seat for seat in range(1, 5) if seat != me)
    events = [Event("played", first, word="frag", target=me), Event("rolled", second, 1)]
    events += [Event("rolled", third, 1), Event("skipped", me)]
    events += [Event("rolled", seat, 2) for seat in (first, second, third)] + [Event("skipped", me)]
    events += [Event("rolled", seat, 3) for seat in (first, second, third)]
    match = changed(match, recent=tuple(events), new_events=1, since_choice={me: len(events)})
    labels = seat_labels("choppa", match.seats, Words(), terse=True)
    name = labels.name
    assert story.latest(match.seen_by(None), labels) == [
        EARLIER,
        f"{name(first)} played Frag on {name(me)}.",
        *[f"{name(me)} missed a turn."] * 2,
        *(f"{name(seat)} rolled 3." for seat in (first, second, third)),
    ]


@pytest.mark.parametrize("house_rules", [EVERY_RULE, COMMANDO], ids=["every rule", "commando"])
@pytest.mark.parametrize(
    ("others", "computers"), [([], ["hard"] * 11), (CROWD, [])], ids=["computers", "people"]
)
async def test_twelve_are_summed_up_but_a_person_is_told_their_part(
    rig, others, computers, house_rules
):
    summed_up = 0
    async for match, new, unseen in play(rig, "choppa", others, computers, house_rules):
        text, seat = shown(match), match.to_move or 1
        name = match.seat(seat).name
        summed_up += "others moved." in text
        for line in sentences(match, max(new, unseen, key=len)):
            assert line in text or name not in line or not match.is_open
        assert all(seat.name in text for seat in match.seats)
        assert sentences(match, new)[-1] in text
        said = text_of(description(match.seen_by(seat), seat, Words()))
        assert spoken(sentences(match, new, terse=False)[-1]) in said
    assert summed_up


@pytest.mark.parametrize("players", [2, 12])
def test_the_winning_move_and_every_roll_off_are_told(players):
    """The winner of a last round may have boarded eleven turns before the end."""
    table, roll_offs = ("choppa", players, COMMANDO), 0
    lobby = lobby_of(*table, name="")
    for seed in range(40 if players == 2 else 8):
        record = random_record(*table, seed=seed)
        first, *_, end = decisions(lobby, record)
        assert sentences(first, first.progress.recent)[0] in shown(first)
        events = end.progress.recent
        level = [at for at, event in enumerate(events) if event.kind == "level"]
        end = changed(end, new_events=len(events) - level[0] if level else 1)
        text, winner = shown(end), end.position.winner
        boarded = events.index(Event("boarded", winner, end.position.soldiers[winner - 1].spare))
        assert sentences(end, events[: boarded + 1])[-1].rstrip(".") in text
        if level:
            roll_offs += 1
            assert_told(end, events[level[0] :], text)
    assert roll_offs
