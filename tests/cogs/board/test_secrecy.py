"""Whatever the others hold, a viewer's table and screens are the same."""

from random import Random

import pytest

from cogs.board.describe import description
from cogs.board.turns import turns_of
from cogs.features.play.screens.log import log_page
from cogs.features.play.screens.more import more_panel
from cogs.features.play.screens.my_games import my_games
from cogs.ui.words import Words
from rules.games.choppa.race import CARDS
from rules.games.game import seen_by
from rules.games.record import Record
from tests.matches import changed
from tests.rig import BOB, CLEO, started
from tests.wired import FEATURES, full_board


def dealt_otherwise(match, viewer, rng):
    """The same game from another seed, in which the cards still hidden from `viewer` differ."""
    record, seed = match.record(), "5e" * 32
    steps, held = list(record.steps), {}
    for at, moment in enumerate(record.moments()):
        held |= {event.seat: at for event in moment.events if event.kind == "dealt"}
    for seat, at in held.items():
        if seat != viewer and (card := match.position.soldiers[seat - 1].card):
            steps[at] = f"deal {rng.choice([other for other in CARDS if other != card])}"
    other = Record(record.game, record.players, tuple(steps), record.house_rules)
    text = "".join(f"{step}\n" for step in steps)
    return changed(match, state=other.end(), steps=text, seed=seed)


def all_that_is_seen(match, seat):
    assert not any(event.secret for event in match.progress.recent)
    table, words = match.seen_by(seat), Words()
    turns = [seen_by(turn.events, seat) for turn in turns_of(match.record())]
    log = [log_page(table, turns, page, words) for page in (*range(1, 8), None)]
    games = my_games([match.seen_by(None)], seat or 0, match.origin.guild_id, words)
    said = description(table, seat, words)
    public = match.seen_by(None)
    return table, full_board(public), more_panel(public, words, FEATURES), said, log, games


@pytest.mark.parametrize("house_rules", [{}, {"new_cards": True, "predator": True}], ids=str)
async def test_nothing_seen_depends_on_the_others_cards(rig, house_rules):
    rng, engine, compared = Random(1), rig.engine, 0
    match = await started(engine, others=(BOB, CLEO), quick_set_up=True, house_rules=house_rules)
    while match.is_open and match.turn < 15:
        for viewer in (None, 1, 2, 3):
            other = dealt_otherwise(match, viewer, rng)
            assert all_that_is_seen(other, viewer) == all_that_is_seen(match, viewer)
            compared += other.position != match.position
        step = rng.choice(match.position.legal()[:2])
        match = await engine.play.move(match.id, match.awaited_ids[0], match.turn, step)
    assert compared > 10
