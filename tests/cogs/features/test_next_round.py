"""The round that a note names is the one in which the player next has a choice."""

from cogs.games.choppa.moves import next_round
from rules.games.choppa.state import RACE, ROLL
from tests.playing import random_record


def test_it_allows_for_lost_turns():
    rounds_ahead = set()
    for seed in range(20):
        named = {}
        for moment in random_record("choppa", 4, {}, seed).moments():
            state = moment.before
            if state.phase != RACE:
                continue
            for seat in state.playing():
                named.setdefault(seat, next_round(state.view(seat), seat))
                rounds_ahead.add(named[seat] - state.rounds - 1)
            assert named.pop(state.mover) == state.rounds + 1
            # A card, or the tile that a sprint ends on, can cost a turn that is not yet known of.
            if moment.step != ROLL or any(soldier.resting for soldier in state.soldiers):
                named.clear()
    assert rounds_ahead >= {0, 1, 2}


def test_it_allows_for_a_sprint():
    moments = (m for seed in range(5) for m in random_record("choppa", 4, {}, seed).moments())
    rested = next(moment for moment in moments if moment.step == "play rest")
    played_in = rested.before.rounds + 1
    assert next_round(rested.after, rested.before.mover) == played_in + 2
